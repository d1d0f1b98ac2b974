//! `solve` for CuBar: whether the mover's rack can go out, and the most that it can shed.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use culica_core::cubar::{State, Turn, solver};

use crate::cli::Failure;

pub(super) fn run(state: &State, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(ending) = state.ending() {
        return Err(Failure::refused(format_args!("the game is already over ({})", ending.kind.name())));
    }
    let verdict = solver::solve(&state.view(state.to_move()), &AtomicBool::new(false));
    writeln!(out, "{verdict}")?;
    let mut turns = [verdict.best].into_iter().chain(verdict.other_way_out).filter(|turn| !turn.is_empty());
    Ok(turns.try_for_each(|turn| writeln!(out, "{}", Turn::Place(turn)))?)
}
