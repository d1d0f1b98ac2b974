//! The explorer: one piece on any square, its reach, and blockers to put in its way.

use culica_core::cuchess::{Arrangement, Piece, Role, Setup, Side};
use culica_core::geometry::Square;

use crate::app::StatusMessage;
use crate::app::board::{BoardController, BoardInput, Picture, cuchess_scene};
use crate::locale::{Describe, tr};
use crate::record::AnyPosition;
use crate::scene::{Gesture, Net, Pointing, Standing};

/// A board with one piece to study, and blockers.
pub struct Explorer {
    setup: Setup,
    /// Where the piece that is studied stands. Every other piece is a blocker.
    at: Square,
    /// The blocker that a click puts down.
    blocker: Option<Piece>,
    message: Option<StatusMessage>,
}

impl Default for Explorer {
    fn default() -> Explorer {
        let (mut setup, at) = (Setup::empty(), Square::named('b', 3).expect("b3 is a square"));
        setup.set(at, Some(Piece::new(Side::White, Role::Queen)));
        Explorer { setup, at, blocker: None, message: None }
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
        self.blocker = (self.blocker != Some(piece)).then_some(piece);
        self.message = None;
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
        self.message = None;
        match gesture {
            Gesture::Click(square) if square == self.at => self.blocker = None,
            Gesture::Click(square) if self.setup.piece_at(square).is_some() => self.setup.set(square, None),
            Gesture::Click(square) if self.blocker.is_some() => self.setup.set(square, self.blocker),
            Gesture::Click(square) => self.put_studied(self.piece(), square),
            Gesture::Drop { from, to } if from == self.at => self.put_studied(self.piece(), to.unwrap_or(from)),
            Gesture::Drop { from, to } if to != Some(self.at) => {
                let blocker = self.setup.piece_at(from);
                self.setup.set(from, None);
                if let Some(to) = to {
                    self.setup.set(to, blocker);
                }
            }
            Gesture::Bring { to, .. } if self.blocker.is_some() && to != self.at => {
                self.setup.set(to, self.blocker.take());
            }
            Gesture::Bring { art, to } if self.blocker.is_none() => {
                self.put_studied(cuchess_scene::piece_of(art).unwrap_or(self.piece()), to);
            }
            Gesture::Cancel => self.blocker = None,
            _ => {}
        }
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let mut board = BoardController::new(AnyPosition::Drill(self.setup.clone()));
        board.input(&BoardInput::click(self.at));
        let mut scene = board.scene(pointing, true);
        for peg in &mut scene.pegs {
            peg.standing = Standing::Movable;
        }
        if let Some(message) = &self.message {
            return Picture::new(scene, message.clone());
        }
        if self.blocker.is_some() {
            return Picture::new(scene, StatusMessage::plain(tr!("explorer-put-blockers")));
        }
        let why_not = pointing.square.filter(|&to| to != self.at).and_then(|to| self.setup.why_not(self.at, to));
        let status = why_not
            .map(|why| StatusMessage::plain(why.describe()).with_evidence(why.evidence()))
            .or_else(|| board.guidance(net));
        board.picture(scene, status.unwrap_or_default(), pointing, net)
    }

    fn put_studied(&mut self, piece: Piece, square: Square) {
        self.message = (piece.role == Role::Pawn && square.face().is_base())
            .then(|| StatusMessage::error(tr!("explorer-pawn-on-base")).with_rule(crate::content::Rule::Promotion));
        if self.message.is_none() {
            self.setup.set(self.at, None);
            self.setup.set(square, Some(piece));
            self.at = square;
            self.setup.side_to_move = piece.side;
        }
    }
}
