//! The explorer: one piece on any square, its reach, and blockers to put in its way.

use culica_core::cuchess::{Arrangement, Piece, Role, Setup, Side};
use culica_core::geometry::Square;

use crate::app::{StatusMessage, chess};
use crate::scene::{Gesture, Net, Pointing, Scene, Standing};

pub struct Explorer {
    setup: Setup,
    /// Where the piece that is studied stands. Every other piece is a blocker.
    at: Square,
    /// The blocker that a click puts down.
    blocker: Option<Piece>,
    notice: Option<StatusMessage>,
}

impl Default for Explorer {
    fn default() -> Explorer {
        let (mut setup, at) = (Setup::empty(), Square::named('b', 3).expect("b3 is a square"));
        setup.set(at, Some(Piece::new(Side::White, Role::Queen)));
        Explorer { setup, at, blocker: None, notice: None }
    }
}

impl Explorer {
    pub fn piece(&self) -> Piece {
        self.setup.piece_at(self.at).expect("the studied piece is never removed")
    }

    pub fn blocker(&self) -> Option<Piece> {
        self.blocker
    }

    /// Changes the piece that is studied.
    pub fn study(&mut self, piece: Piece) {
        self.blocker = None;
        self.put_studied(piece, self.at);
    }

    /// Takes a blocker in hand, or lays it down if it is in hand already.
    pub fn choose_blocker(&mut self, piece: Piece) {
        (self.blocker, self.notice) = (Some(piece).filter(|&piece| self.blocker != Some(piece)), None);
    }

    pub fn has_blockers(&self) -> bool {
        self.setup.pieces().count() > 1
    }

    pub fn clear_blockers(&mut self) {
        let piece = self.piece();
        self.setup = Setup::empty();
        self.study(piece);
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.notice = None;
        match gesture {
            Gesture::Click(square) if square == self.at => self.blocker = None,
            Gesture::Click(square) if self.setup.piece_at(square).is_some() => self.setup.set(square, None),
            Gesture::Click(square) if self.blocker.is_some() => self.setup.set(square, self.blocker),
            Gesture::Click(square) => self.put_studied(self.piece(), square),
            Gesture::Drop { from, to } if from == self.at => self.put_studied(self.piece(), to.unwrap_or(from)),
            Gesture::Drop { from, to } if to != Some(self.at) => {
                let blocker = self.setup.piece_at(from);
                self.setup.set(from, None);
                to.into_iter().for_each(|to| self.setup.set(to, blocker));
            }
            Gesture::Bring { to, .. } if self.blocker.is_some() && to != self.at => {
                self.setup.set(to, self.blocker.take());
            }
            Gesture::Bring { art, to } if self.blocker.is_none() => {
                self.put_studied(chess::piece_of(art).unwrap_or(self.piece()), to);
            }
            Gesture::Cancel => self.blocker = None,
            _ => {}
        }
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let mut scene = chess::plain_scene(&self.setup, None, true);
        scene.pegs.iter_mut().for_each(|peg| peg.standing = Standing::Movable);
        let mut hand = chess::Hand::default();
        hand.gesture(&self.setup, Gesture::Click(self.at));
        hand.decorate(&mut scene, &self.setup, pointing);
        let why_not = |to| {
            self.setup
                .why_not(self.at, to)
                .filter(|_| to != self.at)
                .map(|why| StatusMessage::plain(why).with(why.evidence()))
        };
        let status = (self.notice.clone())
            .or_else(|| {
                self.blocker.map(|_| StatusMessage::plain("Click squares to put blockers there, then press Escape"))
            })
            .or_else(|| hand.describe_pointed(&self.setup, pointing, net))
            .or_else(|| pointing.square.and_then(why_not))
            .or_else(|| hand.describe_held(&self.setup, net));
        (scene, status.unwrap_or_default())
    }

    fn put_studied(&mut self, piece: Piece, square: Square) {
        self.notice = (piece.role == Role::Pawn && square.face().is_base())
            .then(|| StatusMessage::error("A pawn never stands on a base").under(crate::content::Rule::Promotion));
        if self.notice.is_none() {
            self.setup.set(self.at, None);
            self.setup.set(square, Some(piece));
            (self.at, self.setup.side_to_move) = (square, piece.side);
        }
    }
}
