//! Picking a piece up and putting it down: from gestures to a legal move, or to the reason that there is none.

use culica_core::cuchess::{Arrangement, Move, Role};
use culica_core::geometry::{Edge, Face, Square};

use super::cuchess_words::{face_name, route_in_words};
use crate::app::StatusMessage;
use crate::app::words::{counted, listed};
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
            return Some(StatusMessage::plain("Choose what the pawn becomes: Q, R, B or N"));
        }
        let mv = self.pointed_move(position, pointing)?;
        let (from, to) = (mv.from(), mv.to());
        let takes = position.captured(mv).map_or_else(String::new, |(at, taken)| {
            if at == to {
                format!(", taking the {}", taken.role)
            } else {
                format!(", taking the pawn on {at} en passant")
            }
        });
        let role = position.piece_at(from)?.role;
        Some(StatusMessage::plain(format!("{role} {from} to {to}: {}{takes}", route_in_words(net, from, to))))
    }

    /// What the held piece can do.
    pub fn describe_held(&self, position: &dyn Arrangement, net: &Net) -> Option<StatusMessage> {
        let from = self.held?;
        let mut targets: Vec<Square> = self.moves(position).map(Move::to).collect();
        targets.sort();
        targets.dedup();
        let role = position.piece_at(from)?.role;
        if targets.is_empty() {
            let why = if position.in_check() { " that gets the king out of check" } else { "" };
            return Some(StatusMessage::plain(format!("The {role} on {from} has no move{why}")));
        }
        let on_face = |face: Face| {
            let count = Some(targets.iter().filter(|to| to.face() == face).count()).filter(|&count| count > 0)?;
            Some(match Edge::between(from.face(), face) {
                Some(edge) if net.cuts().iter().any(|cut| cut.edge == edge) => {
                    format!("{count} on {} over {}", face_name(face), net.edge_name(edge))
                }
                Some(_) => format!("{count} on {}", face_name(face)),
                None => format!("{count} on its own face"),
            })
        };
        let faces = [from.face()].into_iter().chain(Face::ALL.into_iter().filter(|&face| face != from.face()));
        let (total, parts) = (counted(targets.len(), "square"), listed(faces.filter_map(on_face), "and"));
        let stays = targets.iter().all(|to| to.face() == from.face());
        let parts = if stays { " on its own face".to_owned() } else { format!(": {parts}") };
        let limit = if stays || matches!(role, Role::Pawn | Role::King) { "" } else { ". No move crosses two edges" };
        Some(StatusMessage::plain(format!("The {role} on {from} can go to {total}{parts}{limit}")))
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
