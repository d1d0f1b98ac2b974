//! Styles of play. A style is a kind of move that the engine gives a bonus to when it chooses.

use crate::cuchess::tables::tables;
use crate::cuchess::{CHESS_VALUES, Move, Position, Role};
use crate::geometry::{Face, Square};

/// A move that lands this many king's steps from the other king, or fewer, attacks it.
const ATTACK_DISTANCE: usize = 2;

/// The kind of move that a computer player prefers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum PlayingStyle {
    #[default]
    Balanced,
    Attacks,
    Trades,
    PushesPawns,
    /// It also overlooks many of the captures and checks that start on the far side.
    ForgetsFarSide,
    LovesQueen,
    LovesKnights,
    StaysHome,
    CrossesEdges,
}

impl PlayingStyle {
    /// Whether a legal move is of the kind that this style prefers.
    pub fn prefers(self, position: &Position, mv: Move) -> bool {
        let side = position.side_to_move();
        let role = position.role_at(mv.from());
        let value = |role: Role| CHESS_VALUES[role.index()];
        match self {
            PlayingStyle::Balanced => false,
            PlayingStyle::Attacks => {
                tables().distance(mv.to(), position.king(!side)) <= ATTACK_DISTANCE || position.after(mv).in_check()
            }
            PlayingStyle::Trades => position.captured(mv).is_some_and(|(_, victim)| {
                role.map(value) == Some(value(victim.role)) && !position.attackers(mv.to(), !side).is_empty()
            }),
            PlayingStyle::PushesPawns => role == Some(Role::Pawn),
            PlayingStyle::ForgetsFarSide => !is_on_far_side(mv.from()) && !is_on_far_side(mv.to()),
            PlayingStyle::LovesQueen => role == Some(Role::Queen),
            PlayingStyle::LovesKnights => role == Some(Role::Knight),
            PlayingStyle::StaysHome if mv.to().face().is_base() => mv.to().face() == side.base(),
            PlayingStyle::StaysHome => side.row(mv.to().row()) <= 3,
            PlayingStyle::CrossesEdges => mv.crosses_edge(),
        }
    }

    /// What the preferred moves are called; none for the style that has none.
    pub fn preferred_moves(self) -> Option<&'static str> {
        Some(match self {
            PlayingStyle::Balanced => return None,
            PlayingStyle::Attacks => "checks and moves near the other king",
            PlayingStyle::Trades => "even trades",
            PlayingStyle::PushesPawns => "pawn moves",
            PlayingStyle::ForgetsFarSide => "moves that keep off columns g to l",
            PlayingStyle::LovesQueen => "queen moves",
            PlayingStyle::LovesKnights => "knight moves",
            PlayingStyle::StaysHome => "moves that end in the mover's own half",
            PlayingStyle::CrossesEdges => "moves over an edge",
        })
    }

    /// The bonus of a preferred move, in the search's values, for a player whose evaluation has this much noise.
    pub(super) fn bonus(self, noise: i32) -> i32 {
        let base = if self == PlayingStyle::Trades { 90 } else { 40 };
        base + noise / 2
    }
}

/// The far side is the two long faces that are turned away when faces a–c and d–f are in view.
pub(super) fn is_on_far_side(square: Square) -> bool {
    matches!(square.face(), Face::Ghi | Face::Jkl)
}
