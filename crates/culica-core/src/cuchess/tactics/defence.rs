//! The themes of a move that meets a threat.

use super::Theme;
use super::attack::is_endgame;
use super::patterns::{attacks, is_kept_on_its_face, rank, targets, wins_at_least};
use crate::cuchess::tables::tables;
use crate::cuchess::{Move, Position, SquareSet};

/// A capture is a threat if it wins this much: two pawns, or a rook for a knight.
const THREAT: i32 = 200;

/// What the side to move must meet: the checks that it is in, else a mate in one, else the captures that would win
/// material. Each is given as the other side's move, and a check as the capture of the king.
pub fn threats(position: &Position) -> Vec<Move> {
    let Some(passed) = position.after_null_move() else {
        let king = position.king(position.side_to_move());
        return position.checkers().iter().map(|checker| Move::new(checker, king, None)).collect();
    };
    if let Some(mate) = passed.mating_move() {
        return vec![mate];
    }
    let mut captures = passed.legal_moves();
    captures.retain(|&mv| wins_at_least(&passed, mv, THREAT));
    captures
}

/// The themes of a legal move that defends, the most telling first. There are none if nothing is threatened.
pub fn defence_themes(position: &Position, mv: Move) -> Vec<Theme> {
    let threats = threats(position);
    if threats.is_empty() {
        return Vec::new();
    }
    let after = position.after(mv);
    let is_mate_threat = position.after_null_move().is_some_and(|passed| passed.mating_move().is_some());
    let threatened: SquareSet = threats.iter().map(|threat| threat.to()).collect();
    let greatest = threatened.iter().map(|square| rank(position, square)).max().unwrap_or_default();
    let new_targets = targets(&after, mv.to()) & !attacks(position, mv.from());
    let threatens_as_much = !is_mate_threat && new_targets.iter().any(|target| rank(&after, target) >= greatest);
    let hits_back = after.in_check() || position.is_tactical(mv) || threatens_as_much;
    let blocks = |threat: &Move| tables().between(threat.from(), threat.to()).contains(mv.to());
    let flees = threatened.contains(mv.from()) && !position.in_check() && !is_mate_threat;
    let rules = [
        (Theme::StopMate, is_mate_threat),
        (Theme::OutOfCheck, position.in_check()),
        (Theme::SafeSquare, flees && !hits_back),
        (Theme::Block, !threatened.contains(mv.from()) && threats.iter().any(blocks)),
        (Theme::Counterattack, hits_back),
        (Theme::FaceRule, is_kept_on_its_face(position)),
        (Theme::HiddenThreat, threats.iter().all(|threat| threat.crosses_edge())),
        (Theme::Endgame, is_endgame(position)),
    ];
    rules.into_iter().filter(|&(_, holds)| holds).map(|(theme, _)| theme).collect()
}
