//! The search's use of the tables of endings.
//!
//! The solid has no rim to drive a king to, so even the mates with a queen or a rook are too long to search for. Those
//! two tables are built when they are first met, and are the only ones that a repeatable search uses.

use super::Limits;
use super::value::mate_at;
use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::tablebase::{MOST_MEN, Material, MoveValue, Tablebases, Value};
use crate::cuchess::{Move, Position};

/// Mixed into the keys of a search that has more tables, so that no search without them uses what it found.
pub(super) const SALT: u64 = 0x7ab1_eba5_e5a1_7ed5;

static QUEEN_AND_ROOK: Tablebases = Tablebases::new();

impl Limits {
    /// Whether the search may use whichever tables happen to be built. One at a level or a rating may not, and nor may
    /// one that is limited by nodes, since each must play the same on every machine.
    #[doc(hidden)]
    pub fn allows_tablebases(&self) -> bool {
        let is_repeatable = self.nodes.is_some() || self.level.is_some() && self.time.is_none();
        self.is_full_strength() && !is_repeatable
    }
}

/// The exact value of a position of three men, if one is a queen or a rook.
pub(super) fn probe(position: &Position, ply: usize) -> Option<i32> {
    let role = position.role_at(position.straight_sliders().first()?)?;
    QUEEN_AND_ROOK.get_or_build(Material::against_lone_king(role));
    probe_built(Some(&QUEEN_AND_ROOK), position, ply)
}

/// The exact value of a position, if its table is there and the fifty moves leave no doubt.
#[inline(always)]
pub(super) fn probe_built(tablebases: Option<&Tablebases>, position: &Position, ply: usize) -> Option<i32> {
    let tablebases = tablebases?;
    if position.occupied().len() > MOST_MEN {
        return None;
    }
    let value = tablebases.value(position)?.under_fifty_moves(position)?;
    let sign = if value > Value::Draw { 1 } else { -1 };
    Some(value.plies().map_or(0, |plies| sign * mate_at(ply + plies)))
}

/// The legal moves that the search is to choose among; none for all.
///
/// Where a table gives no mate within the fifty moves, many moves score alike, though some give a piece or the chance
/// of a win away. The search is then left only those that keep the other side in the most trouble.
pub(super) fn root_moves(tablebases: Option<&Tablebases>, position: &Position, limits: &Limits) -> Vec<Move> {
    let asked = Vec::from_iter(limits.among.iter().copied().filter(|&mv| position.is_legal(mv)));
    if !asked.is_empty() || limits.lines > 1 {
        return asked;
    }
    let moves = tablebases.and_then(|tablebases| tablebases.moves(position)).unwrap_or_default();
    let Some(&MoveValue { value, .. }) = moves.first() else { return Vec::new() };
    let best = moves.iter().take_while(|other| other.value == value).map(|best| best.mv);
    if value == Value::Draw {
        let (safe, others): (Vec<Move>, Vec<Move>) = best.partition(|&mv| !can_capture(&position.after(mv)));
        if safe.is_empty() { others } else { safe }
    } else if value.under_fifty_moves(position) == Some(value) {
        Vec::new()
    } else {
        let racing = moves_that_race_the_count(position, &moves, value);
        if racing.is_empty() { best.collect() } else { racing }
    }
}

/// While the fifty moves are being counted: the loser's moves that end them, or the winner's best that starts them again.
fn moves_that_race_the_count(position: &Position, moves: &[MoveValue], value: Value) -> Vec<Move> {
    if !position.rules().chess_fifty_moves {
        return Vec::new();
    }
    let count_after = |next: &MoveValue| position.after(next.mv).fifty_count();
    let found = if value > Value::Draw {
        moves.iter().find(|next| next.value > Value::Draw && count_after(next) == 0)
    } else {
        moves.iter().find(|next| count_after(next) >= FIFTY_MOVES)
    };
    Vec::from_iter(found.map(|next| next.mv))
}

fn can_capture(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.captured(mv).is_some())
}
