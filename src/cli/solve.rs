//! `solve`: the exact answer to a puzzle.

use std::io::Write;
use std::time::{Duration, Instant};

use culica_core::NEVER;
use culica_core::cubar::{self, State, Turn};
use culica_core::cuchess::solver::{self, Defence, LONGEST_MATE, Mate, Refutation, Solver, Try};
use culica_core::cuchess::{Move, Position};

use super::{Failure, ProgressReporter, Source};
use crate::record::Game;

/// Find CuChess's shortest forced mate and its keys, or the most that a CuBar rack can shed
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// For CuChess, look for a mate in at most this many of the mover's moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LONGEST_MATE)))]
    mate: Option<u32>,

    /// Print the reply to each defence too, and the tries with what defeats them
    #[arg(long, requires = "mate")]
    explain: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let Some(mate) = self.mate else {
            return match self.source.open()? {
                Game::CuChess(_) => Err(Failure::Usage("solve needs --mate N for CuChess".to_owned())),
                Game::CuBar(record) => run_cubar(&record.position(), out),
            };
        };
        run_cuchess(&self.source.open_cuchess("solve --mate")?.position(), mate, self.explain, out)
    }
}

/// A quicker answer needs no progress shown.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

fn run_cuchess(position: &Position, within: u32, explain: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let started = Instant::now();
    let mut shown: Option<ProgressReporter> = None;
    let mut solver = Solver::new(&NEVER).with_progress(move |solver::SolverProgress { done, total, .. }| {
        match &mut shown {
            None if started.elapsed() < PROGRESS_DELAY => {}
            None => shown.insert(ProgressReporter::new(total, "first moves")).advance(done),
            Some(progress) => progress.advance(1),
        }
        if done == total {
            shown = None;
        }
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
                let replies = Vec::from_iter(keys.iter().map(Move::to_string)).join(" or ");
                writeln!(out, "  if {mv}, mate in {moves} by {replies}")?;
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

fn run_cubar(state: &State, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(ending) = state.ending() {
        return Err(Failure::refused(format_args!("the game is already over ({})", ending.kind.name())));
    }
    let solution = cubar::solver::solve(&state.view(state.to_move()), &NEVER);
    writeln!(out, "{solution}")?;
    let mut turns = [solution.best].into_iter().chain(solution.other_way_out).filter(|turn| !turn.is_empty());
    Ok(turns.try_for_each(|turn| writeln!(out, "{}", Turn::Place(turn)))?)
}
