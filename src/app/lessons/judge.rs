//! Whether a legal move meets a step's aim, and what the board shows to be wrong with it.

use culica_core::cubar::{Placement, State, Turn};
use culica_core::cuchess::{Ending, Move, Position};
use culica_core::geometry::Evidence;

use crate::app::StatusMessage;
use crate::app::board::cubar_words;
use crate::app::words::counted;
use crate::content::{Aim, ExerciseStep};
use crate::record::{AnyMove, AnyPosition};

/// None if the move, which led to `after`, is right.
pub(super) fn mistake(step: &ExerciseStep, mv: AnyMove, after: &AnyPosition) -> Option<StatusMessage> {
    let unless = |is_right: bool| (!is_right).then(|| StatusMessage::error("Not quite"));
    match (&step.aim, mv, after) {
        (Aim::Answer, ..) => unless(mv == step.answer),
        (Aim::Any, ..) => None,
        (Aim::To(squares), AnyMove::CuChess(mv), _) => unless(squares.0.contains(&mv.to())),
        (Aim::To(slots), AnyMove::CuBar(turn), _) => {
            unless(slots.0.iter().all(|&at| placed(turn).peg_at(at).is_some()))
        }
        (aim, _, AnyPosition::CuChess(position)) => cuchess_mistake(aim, position),
        (aim, AnyMove::CuBar(turn), AnyPosition::CuBar(state)) => cubar_mistake(aim, turn, state),
        _ => unless(false),
    }
}

/// Why a position, with Black to move, is not checkmate.
pub(super) fn no_mate(position: &Position) -> Option<StatusMessage> {
    let takes = |mv: &Move| position.captured(*mv).is_some();
    match (position.ending(), position.legal_moves().into_iter().max_by_key(takes)) {
        (Some(Ending::Checkmate), _) => None,
        (Some(Ending::Stalemate), _) => Some(StatusMessage::error("That is stalemate, and so only a draw")),
        (_, Some(mv)) if position.in_check() => Some(answered("That is check, but Black gets out of it", mv)),
        _ => Some(StatusMessage::error("That is not check, so it cannot be mate")),
    }
}

/// A fault that a move of Black's shows up.
pub(super) fn answered(words: &str, mv: Move) -> StatusMessage {
    let evidence = Evidence { routes: vec![(mv.from(), mv.to())], ..Evidence::default() };
    StatusMessage::error(format!("{words}: {} to {}", mv.from(), mv.to())).with_evidence(evidence)
}

fn cuchess_mistake(aim: &Aim, after: &Position) -> Option<StatusMessage> {
    match aim {
        Aim::Check => (!after.in_check()).then(|| StatusMessage::error("That does not attack Black's king")),
        Aim::Draw if after.ending() == Some(Ending::Checkmate) => {
            Some(StatusMessage::error("That is checkmate, which is better! But this time, find the draw"))
        }
        Aim::Draw => after.ending().is_none().then(|| StatusMessage::error("That is no draw: the game goes on")),
        Aim::Safe => after.legal_moves().into_iter().find_map(|mv| {
            let (_, taken) = after.captured(mv)?;
            Some(answered(&format!("Black takes your {}", taken.role), mv))
        }),
        _ => no_mate(after),
    }
}

fn cubar_mistake(aim: &Aim, turn: Turn, after: &State) -> Option<StatusMessage> {
    let learner = culica_core::cubar::Seat::FIRST;
    match aim {
        &Aim::Pegs(most) => (placed(turn).len() < most).then(|| {
            StatusMessage::error(format!("You placed {}, but {most} can go down", counted(placed(turn).len(), "peg")))
        }),
        Aim::Deny => after.steps().into_iter().max_by_key(Placement::len).map(|step| {
            let evidence = Evidence { squares: step.occupied().sorted(), ..Evidence::default() };
            StatusMessage::error(format!("The next player can now {}", cubar_words::turn_as_advice(&Turn::Place(step))))
                .with_evidence(evidence)
        }),
        _ => after.ending().is_none_or(|ending| !ending.winners.contains(&learner)).then(|| {
            StatusMessage::error(format!(
                "That does not win: you still hold {}",
                cubar_words::rack_in_words(after.rack(learner))
            ))
        }),
    }
}

pub(super) fn placed(turn: Turn) -> Placement {
    if let Turn::Place(pegs) = turn { pegs } else { Placement::NONE }
}
