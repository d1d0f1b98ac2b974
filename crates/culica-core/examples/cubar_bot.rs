//! A CuBar bot that sheds all that it can, in a game from the first seat against the computer's top level.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::player::{self, LEVELS, Limits};
use culica_core::cubar::{HouseRules, IllegalMove, PublicTurn, Seat, SeatView, State, Turn, solver};

/// The bot is given a view, so it cannot see another rack.
fn choose(view: &SeatView) -> Turn {
    if view.can_place() { Turn::Place(solver::solve(view, &AtomicBool::new(false)).best) } else { view.draw_or_pass() }
}

fn main() -> Result<(), IllegalMove> {
    let start = State::new(2, HouseRules::default(), 7);
    let mut state = start.clone();
    let mut turns = Vec::new();
    loop {
        if let Some(ending) = state.ending() {
            for seat in ending.winners {
                println!("Seat {} wins.", seat.number());
            }
            return Ok(());
        }
        let seat = state.to_move();
        let view = state.view(seat);
        let turn = if seat == Seat::FIRST {
            choose(&view)
        } else {
            let history = PublicTurn::history(&start, turns.iter().copied(), Some(seat));
            player::choose(&view, &history, LEVELS, Limits::default(), &AtomicBool::new(false))
        };
        println!("{seat}: {turn}");
        let (next, played) = state.play(&turn)?;
        turns.push(played);
        state = next;
    }
}
