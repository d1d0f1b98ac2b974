//! Picking a piece up and putting it down: from gestures to a legal move, or to the reason that there is none.

use culica_core::cuchess::{Arrangement, Move, Role};
use culica_core::geometry::Square;

use super::cuchess_words::{reach_in_words, route_in_words};
use crate::app::StatusMessage;
use crate::locale::tr;
use crate::scene::{Gesture, Mark, Net, Pointing, Scene, TrailKind};

/// The CuChess piece in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PieceInput {
    held: Option<Square>,
    /// Where the held pawn goes, once the player has said what it becomes.
    promoting: Option<Square>,
}

impl PieceInput {
    /// The square at which a promotion picker should be shown.
    pub fn promoting(&self) -> Option<Square> {
        self.promoting
    }

    pub fn gesture(&mut self, position: &dyn Arrangement, gesture: Gesture) -> Result<Option<Move>, StatusMessage> {
        self.promoting = None;
        let is_own = |square| position.piece_at(square).is_some_and(|piece| piece.side == position.side_to_move());
        match (gesture, self.held) {
            (Gesture::Click(square), Some(held)) if square == held => self.held = None,
            (Gesture::Click(square) | Gesture::Lift(square), _) if is_own(square) => self.held = Some(square),
            (Gesture::Click(to), Some(from)) => return self.put_down(position, from, to),
            (Gesture::Drop { from, to: Some(to) }, Some(held)) if from == held && to != from => {
                return self.put_down(position, from, to);
            }
            (Gesture::Click(square), None) if let Some(why) = position.why_not(square, square) => {
                return Err((&why).into());
            }
            (Gesture::Cancel, _) => self.held = None,
            _ => {}
        }
        Ok(None)
    }

    /// Answers the promotion picker.
    pub fn promote(&mut self, role: Role) -> Option<Move> {
        let PieceInput { held, promoting } = std::mem::take(self);
        Some(Move::new(held?, promoting?, Some(role)))
    }

    /// Adds the held piece's destinations, and the route to the one pointed at.
    pub fn decorate(&self, scene: &mut Scene, position: &dyn Arrangement, pointing: Pointing) {
        let Some(from) = self.held else { return };
        scene.mark(from, Mark::Selected);
        scene.ghosts_of = Some(from.face());
        for mv in self.moves(position) {
            scene.mark(mv.to(), if position.captured(mv).is_some() { Mark::Capture } else { Mark::Destination });
        }
        if let Some(mv) = self.pointed_move(position, pointing) {
            scene.join(from, mv.to(), TrailKind::Move);
        }
    }

    /// What pointing at a square would tell: the route there.
    pub fn describe_pointed(&self, position: &dyn Arrangement, pointing: Pointing, net: &Net) -> Option<StatusMessage> {
        if self.promoting.is_some() {
            return Some(StatusMessage::plain(tr!("board-choose-promotion")));
        }
        let mv = self.pointed_move(position, pointing)?;
        let (from, to) = (mv.from(), mv.to());
        let role = position.piece_at(from)?.role;
        let route = route_in_words(net, from, to);
        Some(StatusMessage::plain(match position.captured(mv) {
            None => tr!("board-pointed-move", piece = role, from = from, to = to, route = route),
            Some((square, taken)) if square == to => {
                tr!("board-pointed-capture", piece = role, from = from, to = to, route = route, victim = taken.role)
            }
            Some((square, _)) => tr!("board-pointed-en-passant", from = from, to = to, route = route, square = square),
        }))
    }

    /// What the held piece can do.
    pub fn describe_held(&self, position: &dyn Arrangement, net: &Net) -> Option<StatusMessage> {
        let from = self.held?;
        let mut targets: Vec<Square> = self.moves(position).map(Move::to).collect();
        targets.sort();
        targets.dedup();
        let role = position.piece_at(from)?.role;
        Some(StatusMessage::plain(if !targets.is_empty() {
            reach_in_words(net, role, from, &targets)
        } else if position.in_check() {
            tr!("board-held-no-move-in-check", piece = role, from = from)
        } else {
            tr!("board-held-no-move", piece = role, from = from)
        }))
    }

    fn moves(&self, position: &dyn Arrangement) -> impl Iterator<Item = Move> {
        let legal = if self.held.is_some() { position.legal_moves() } else { Vec::new() };
        legal.into_iter().filter(|mv| Some(mv.from()) == self.held)
    }

    fn pointed_move(&self, position: &dyn Arrangement, pointing: Pointing) -> Option<Move> {
        self.moves(position).find(|mv| Some(mv.to()) == self.promoting.or(pointing.square))
    }

    fn put_down(
        &mut self,
        position: &dyn Arrangement,
        from: Square,
        to: Square,
    ) -> Result<Option<Move>, StatusMessage> {
        if let Some(why) = position.why_not(from, to) {
            return Err((&why).into());
        }
        let mv = Move::new(from, to, None);
        if position.legal_moves().contains(&mv) {
            self.held = None;
            return Ok(Some(mv));
        }
        self.promoting = Some(to);
        Ok(None)
    }
}
