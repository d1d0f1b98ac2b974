//! Hints in words.

use culica_core::cubar::player::{Hint, HintReason, Holding};
use culica_core::cubar::{Colour, Turn};
use culica_core::cuchess::coach::Purpose;
use culica_core::cuchess::{Move, Role};
use culica_core::geometry::Square;

use crate::app::board::{cubar_words, cuchess_words};
use crate::locale::{and_list, sentences, tr};
use crate::scene::Net;

/// A [`Purpose`] as the arguments of a message.
struct PurposeArguments {
    reason: &'static str,
    /// The piece that the purpose is about, or else the one that moves.
    other: Role,
    moves: i32,
}

impl PurposeArguments {
    fn new(purpose: Purpose, mover: Role) -> PurposeArguments {
        let about = |reason, other| PurposeArguments { reason, other, moves: 0 };
        match purpose {
            Purpose::Checkmates => about("checkmates", mover),
            Purpose::ForcesMate { moves } => PurposeArguments { reason: "forces-mate", other: mover, moves },
            Purpose::HoldsOut => about("holds-out", mover),
            Purpose::Promotes(role) => about("promotes", role),
            Purpose::Wins(role) => about("wins", role),
            Purpose::Takes(role) => about("takes", role),
            Purpose::EscapesCheck => about("escapes-check", mover),
            Purpose::StopsMate => about("stops-mate", mover),
            Purpose::Saves(role) => about("saves", role),
            Purpose::Checks => about("checks", mover),
            Purpose::ThreatensMate => about("threatens-mate", mover),
            Purpose::Threatens(role) => about("threatens", role),
            Purpose::AdvancesPawn => about("advances-pawn", mover),
            Purpose::Develops(role) => about("develops", role),
            Purpose::Improves(role) => about("improves", role),
        }
    }
}

/// CuChess's first hint, which keeps the move back.
pub(super) fn piece(role: Role, square: Square, purpose: Purpose) -> String {
    let PurposeArguments { reason, other, moves } = PurposeArguments::new(purpose, role);
    let hint = tr!("hint-piece", piece = role, square = square, reason = reason, other = other, moves = moves);
    sentences([hint.as_str(), tr!("hint-ask-again")])
}

pub(super) fn whole_move(net: &Net, role: Role, mv: Move, purpose: Purpose) -> String {
    let PurposeArguments { reason, other, moves } = PurposeArguments::new(purpose, role);
    let route = cuchess_words::way_in_words(net, mv);
    sentences([
        tr!("hint-move", piece = role, from = mv.from(), to = mv.to(), route = route),
        tr!("hint-move-reason", reason = reason, other = other, moves = moves),
    ])
}

pub(super) fn turn(hint: &Hint) -> String {
    let advice = tr!("hint-turn", advice = cubar_words::turn_as_advice(&hint.turn));
    let next_step = match hint.turn {
        Turn::Place(pegs) if pegs.len() == 1 => tr!("hint-again-places-one"),
        Turn::Place(_) => tr!("hint-again-places"),
        Turn::Draw(_) | Turn::Pass => "",
    };
    sentences([advice.as_str(), &turn_reason(&hint.reason), next_step])
}

fn turn_reason(reason: &HintReason) -> String {
    match *reason {
        HintReason::MustDraw => tr!("hint-must-draw").to_owned(),
        HintReason::MustPass => tr!("hint-must-pass").to_owned(),
        HintReason::GoesOut => tr!("hint-goes-out").to_owned(),
        HintReason::OnlyPegs => tr!("hint-only-pegs").to_owned(),
        HintReason::Saves { ref colours, blocks } => saving_reason(colours, blocks),
        HintReason::Blocks(holding) => blocking_reason(holding),
        HintReason::Sheds { pegs, left, is_most: true } => tr!("hint-sheds-most", count = pegs, left = left),
        HintReason::Sheds { pegs, left, is_most: false } => tr!("hint-sheds", count = pegs, left = left),
    }
}

fn saving_reason(saved: &[Colour], blocks: Option<Holding>) -> String {
    let colours = and_list(saved.iter().map(|&colour| tr!("hint-saved-colour", colour = colour)));
    let saves = tr!("hint-saves", colours = colours);
    sentences([saves].into_iter().chain(blocks.map(blocking_reason)))
}

fn blocking_reason(Holding { colour, pegs }: Holding) -> String {
    if pegs == 1 { tr!("hint-blocks-one", colour = colour) } else { tr!("hint-blocks-pair", colour = colour) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_hint_names_the_piece_and_the_purpose() {
        assert_eq!(
            piece(Role::Rook, "b1".parse().unwrap(), Purpose::Wins(Role::Queen)),
            "Hint: the rook on b1 has a move that wins a queen. Ask again to see it."
        );
    }

    #[test]
    fn a_turn_can_save_and_block_at_once() {
        assert_eq!(
            saving_reason(&[Colour::Red, Colour::Blue], Some(Holding { colour: Colour::Green, pegs: 2 })),
            "You can still play red and blue later. A player with two greens cannot play them next."
        );
    }
}
