//! Marks the turns of a game where the player could have gone out, or had a clearly better turn on what was known.

use std::fmt;

pub use super::illegal_move::describe_pegs;
use super::player::expert::better_turn;
use super::rules::StepFinder;
use super::{Budget, Colour, IllegalMove, Placement, PublicTurn, Rack, Seat, SeatView, State, Turn, solver};

/// The gain in the chance of winning that makes a turn clearly better.
const CLEAR_GAIN: f32 = 0.05;
const WAY_OUT_NODES: u64 = 2_000_000;
/// What a missed way out is taken to cost when the rack is too large for an estimate.
const UNKNOWN_LOSS: f32 = 0.5;

/// The verdict on one turn, made from what its player knew and never from the other racks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reviewed {
    pub seat: Seat,
    /// Before the turn.
    pub rack: Rack,
    pub played: Turn,
    /// The chance of winning that the turn gave up. None if no peg could be placed, or there is no estimate.
    pub loss: Option<f32>,
    pub miss: Option<Miss>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// This would have emptied the rack.
    WayOut(Placement),
    /// This would have added `gain` to the chance of winning, by the top level's estimate.
    BetterTurn { better: Placement, gain: f32 },
}

/// Why a turn was worse than another. It rests on the cube and the player's own rack alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The other turn empties the rack.
    MissesWayOut,
    /// The player is left with pegs of this colour and no place for any of them.
    Strands { colour: Colour },
    /// A single peg of this colour, which an opponent may hold, now has a place.
    Opens { colour: Colour },
    /// The other turn places `more` pegs more.
    PlacesTooFew { more: usize },
    /// The other turn keeps more pegs for later.
    PlacesTooMany,
    /// Only the estimate tells them apart.
    Positional,
}

impl Reason {
    /// Compares the turn that was played with a better one. Both must be legal for the seat of `view`.
    pub fn of(view: &SeatView, played: &Turn, better: &Placement) -> Reason {
        let played = &if let Turn::Place(pegs) = *played { pegs } else { Placement::NONE };
        let left = |turn: &Placement| view.rack - turn.counts();
        let fits =
            |turn: &Placement, colour, pegs| StepFinder::new(&(view.cube | *turn), colour, view.rules).fits(pegs);
        let is_stuck = |turn: &Placement, colour| left(turn)[colour] > 0 && !fits(turn, colour, left(turn)[colour]);
        let is_opened = |colour| view.unseen()[colour] > 0 && fits(played, colour, 1) && !fits(better, colour, 1);
        if left(better).is_empty() {
            Reason::MissesWayOut
        } else if let Some(colour) = view.rack.colours().find(|&own| is_stuck(played, own) && !is_stuck(better, own)) {
            Reason::Strands { colour }
        } else if better.len() > played.len() {
            Reason::PlacesTooFew { more: better.len() - played.len() }
        } else if let Some(colour) = Colour::ALL.into_iter().find(|&colour| is_opened(colour)) {
            Reason::Opens { colour }
        } else if better.len() < played.len() {
            Reason::PlacesTooMany
        } else {
            Reason::Positional
        }
    }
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
            let unjudged = Reviewed { seat, rack: before.rack(seat), played, loss: None, miss: None };
            if has_won {
                Reviewed { loss: Some(0.0), ..unjudged }
            } else {
                judge(unjudged, &before.view(seat), &history)
            }
        }))
    })
}

fn judge(turn: Reviewed, view: &SeatView, history: &[PublicTurn]) -> Reviewed {
    // A draw is judged before its colour is known.
    let best = better_turn(view, history, PublicTurn::new(view.seat(), turn.played, None).turn());
    let loss = best.map(|(_, gain)| gain.max(0.0));
    if let Some(way_out) = solver::way_out(view, &mut Budget::of(WAY_OUT_NODES)).found {
        let loss = loss.unwrap_or(UNKNOWN_LOSS).max(CLEAR_GAIN);
        return Reviewed { loss: Some(loss), miss: Some(Miss::WayOut(way_out)), ..turn };
    }
    let miss = match best {
        Some((Turn::Place(better), gain)) if gain >= CLEAR_GAIN => Some(Miss::BetterTurn { better, gain }),
        _ => None,
    };
    Reviewed { loss, miss, ..turn }
}
