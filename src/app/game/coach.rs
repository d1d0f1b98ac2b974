//! The coach, who holds back a person's move of CuChess if it loses a piece or allows mate, and shows the threat.

use culica_core::cuchess::coach::{self, Warning};
use culica_core::cuchess::engine::Engine;
use culica_core::cuchess::{Move, Position};

use super::GameState;
use crate::app::board::{ChosenMove, Picture, cuchess_scene};
use crate::app::{Job, StatusMessage, Waker};
use crate::locale::{Describe, tr};
use crate::record::AnyMove;

/// Looks at a move before it enters the record.
#[derive(Default)]
pub(super) struct Coach {
    pub is_on: bool,
    held: Option<HeldMove>,
}

struct HeldMove {
    before: Position,
    mv: Move,
    slides: bool,
    job: Job<Option<Warning>>,
    warning: Option<Warning>,
}

pub(super) enum CoachVerdict {
    Sound,
    Warn(Warning),
}

impl Coach {
    pub fn holds_a_move(&self) -> bool {
        self.held.is_some()
    }

    pub fn has_warned(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.warning.is_some())
    }

    /// Starts to look at a move, if the coach is on, and says whether it did.
    pub fn hold(&mut self, state: &GameState, chosen: ChosenMove, waker: &Waker) -> bool {
        if self.is_on
            && state.allows_help()
            && let AnyMove::CuChess(mv) = chosen.mv
            && let Some((position, earlier)) = state.search_root(state.shown())
        {
            let before = position.clone();
            let job = Job::spawn(waker, move |worker| {
                coach::warning(&mut Engine::new(), &position, &earlier, mv, worker.stop())
            });
            self.held = Some(HeldMove { before, mv, slides: chosen.slides, job, warning: None });
            return true;
        }
        false
    }

    /// Gives the move up. One that was warned of has been shown made, and does not slide again.
    pub fn release(&mut self) -> Option<ChosenMove> {
        let held = self.held.take()?;
        Some(ChosenMove { mv: AnyMove::CuChess(held.mv), slides: held.slides && held.warning.is_none() })
    }

    /// The verdict, when it comes.
    pub fn poll(&mut self) -> Option<CoachVerdict> {
        let held = self.held.as_mut().filter(|held| held.warning.is_none())?;
        held.warning = held.job.poll().flatten();
        held.warning.map(CoachVerdict::Warn).or(held.job.is_finished().then_some(CoachVerdict::Sound))
    }

    /// The board as the move would leave it. A piece that is to slide stays where it is until the coach has looked.
    pub fn picture(&self) -> Option<Picture> {
        let held = self.held.as_ref()?;
        let position =
            if held.slides && held.warning.is_none() { held.before.clone() } else { held.before.after(held.mv) };
        let status = match held.warning {
            Some(warning) => StatusMessage::error(warning.describe()).with_evidence(warning.evidence()),
            None => StatusMessage::plain(tr!("coach-looking")),
        };
        Some(Picture::new(cuchess_scene::scene(&position, Some(held.mv), false), status))
    }
}

impl Describe for Warning {
    fn describe(&self) -> String {
        let route = |threat: Move| if threat.crosses_edge() { "edge" } else { "flat" };
        match *self {
            Warning::AllowsMate { moves: 1, threat } => {
                tr!("coach-allows-checkmate", from = threat.from(), to = threat.to(), route = route(threat))
            }
            Warning::AllowsMate { moves, threat } => {
                tr!("coach-allows-mate", moves = moves, from = threat.from(), to = threat.to(), route = route(threat))
            }
            Warning::LosesPiece { role, square, threat } => {
                let (from, to, route) = (threat.from(), threat.to(), route(threat));
                tr!("coach-loses-piece", piece = role, square = square, from = from, to = to, route = route)
            }
            Warning::Stalemates { .. } => tr!("coach-stalemates").to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use culica_core::cuchess::Role;

    use super::*;

    #[test]
    fn a_warning_names_the_piece_and_its_taker() {
        let (square, threat) = ("a4".parse().unwrap(), "l5a4".parse().unwrap());
        let warning = Warning::LosesPiece { role: Role::Queen, square, threat };
        assert_eq!(warning.describe(), "That loses your queen on a4: look at l5 to a4, round an edge.");
    }
}
