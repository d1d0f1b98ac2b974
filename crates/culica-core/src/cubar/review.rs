//! Marks the turns of a game where the player could have gone out, or had a clearly better turn on what he knew.

use std::fmt;

use super::illegal_move::describe_pegs;
use super::player::expert::better_turn;
use super::{Budget, IllegalMove, Placement, PublicTurn, Rack, Seat, State, Turn, solver};

/// The gain in the chance of winning that makes a turn clearly better.
const CLEAR_GAIN: f32 = 0.05;
const WAY_OUT_NODES: u64 = 2_000_000;

/// The verdict on one turn, made from what its player knew and never from the other racks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reviewed {
    pub seat: Seat,
    /// Before the turn.
    pub rack: Rack,
    pub played: Turn,
    pub miss: Option<Miss>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// This would have emptied the rack.
    WayOut(Placement),
    /// This would have added `gain` to the chance of winning, by the top level's estimate.
    BetterTurn { better: Placement, gain: f32 },
}

impl Miss {
    /// The turn that should have been played.
    pub fn placement(&self) -> Placement {
        match *self {
            Miss::WayOut(placement) | Miss::BetterTurn { better: placement, .. } => placement,
        }
    }
}

/// To follow the player's name.
impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pegs = describe_pegs(&self.placement());
        match self {
            Miss::WayOut(_) => write!(f, "could have gone out with {pegs}"),
            Miss::BetterTurn { gain, .. } => {
                write!(f, "had a better turn, worth about {:.0} more wins in 100: {pegs}", gain * 100.0)
            }
        }
    }
}

/// Judges the turns played from a start, one for each call of `next`, so that the caller can show progress or stop.
/// It ends after a turn that is refused.
pub fn review<'a>(start: &'a State, turns: &'a [Turn]) -> impl Iterator<Item = Result<Reviewed, IllegalMove>> + 'a {
    turns.iter().enumerate().scan(Some(start.clone()), move |state, (index, turn)| {
        let before = state.take()?;
        Some(before.play(turn).map(|(after, played)| {
            let seat = before.to_move();
            let history = PublicTurn::history(start, turns[..index].iter().copied(), Some(seat));
            let has_won = after.ending().is_some_and(|ending| ending.winners == [seat]);
            *state = Some(after);
            let miss = if has_won { None } else { miss(&before, &history, played) };
            Reviewed { seat, rack: before.rack(seat), played, miss }
        }))
    })
}

fn miss(state: &State, history: &[PublicTurn], played: Turn) -> Option<Miss> {
    let view = state.view(state.to_move());
    if let Some(way_out) = solver::way_out(&view, &mut Budget::of(WAY_OUT_NODES)).found {
        return Some(Miss::WayOut(way_out));
    }
    // A draw is judged before its colour is known.
    match better_turn(&view, history, PublicTurn::new(view.seat(), played, None).turn())? {
        (Turn::Place(better), gain) if gain >= CLEAR_GAIN => Some(Miss::BetterTurn { better, gain }),
        _ => None,
    }
}
