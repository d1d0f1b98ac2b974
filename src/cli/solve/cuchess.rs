//! `solve` for CuChess: the shortest mate and its keys.

use std::io::Write;
use std::time::{Duration, Instant};

use culica_core::cuchess::engine::NEVER;
use culica_core::cuchess::solver::{self, Defence, Mate, Refutation, Solver, Try};
use culica_core::cuchess::{Move, Position};

use crate::cli::{Failure, Progress};

/// A quicker answer needs no progress shown.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) fn run(position: &Position, within: u32, explain: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (started, mut shown) = (Instant::now(), None);
    let mut solver = Solver::new(&NEVER).with_progress(move |solver::Progress { done, total, .. }| {
        match &mut shown {
            None if started.elapsed() < PATIENCE => {}
            None => shown.insert(Progress::new(total, "first moves")).advance(done),
            Some(progress) => Progress::advance(progress, 1),
        }
        shown.take_if(|_| done == total);
    });
    let Some(Mate { moves, keys }) = solver.solve(position, within).map_err(Failure::refused)? else {
        return Ok(writeln!(out, "no mate in {within}")?);
    };
    writeln!(out, "mate in {moves}")?;
    for key in keys {
        writeln!(out, "{key}")?;
        if explain {
            for Defence { mv, reply } in solver.defences(&position.after(key), moves - 1).map_err(Failure::refused)? {
                let Mate { moves, keys } = reply.expect("no defence holds against a key");
                writeln!(
                    out,
                    "  if {mv}, mate in {moves} by {}",
                    Vec::from_iter(keys.iter().map(Move::to_string)).join(" or ")
                )?;
            }
        }
    }
    if explain {
        for Try { mv, refutation } in solver.tries(position, moves).map_err(Failure::refused)? {
            match refutation {
                Refutation::Stalemate => writeln!(out, "try {mv} stalemates")?,
                Refutation::Defence(defence) => writeln!(out, "try {mv} fails to {defence} alone")?,
            }
        }
    }
    Ok(())
}
