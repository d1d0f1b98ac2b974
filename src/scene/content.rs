//! A board's contents: pegs, marks on squares, and lines between them.

use culica_core::geometry::{Edge, Evidence, Face, Solid, Square};

use super::{Hue, PegArt};

/// Everything that one picture of the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub solid: Solid,
    pub pegs: Vec<Peg>,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<(Square, Mark)>,
    pub trails: Vec<Trail>,
    pub lit_edges: Vec<Edge>,
    pub outlined_faces: Vec<Face>,
    /// The face whose cut-off neighbours the net lays beside it.
    pub ghosts_of: Option<Face>,
    pub slide: Option<Slide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peg {
    pub square: Square,
    pub art: PegArt,
    pub standing: Standing,
}

/// How firmly a peg stands on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Fixed,
    /// The player may drag it.
    Movable,
    /// Put down in this turn; it can be lifted or dragged.
    Provisional,
    /// Not really there: a suggestion, or what a drag has left behind.
    Faint,
}

/// A sign on one square. Each has a shape of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    LastMove,
    Selected,
    Check,
    /// Named by a refusal or a fault.
    Fault,
    Hint,
    /// A hint under a faint peg, whose colour a tinted tile would change.
    Suggestion,
    /// On a ring through the slot that is pointed at.
    OnRing,
    Destination,
    Capture,
    /// A peg here completes a row.
    Finish,
    /// A row can start here.
    Start,
    /// A lesson's goal.
    Star,
    /// Placed since the viewer's last turn.
    Recent,
    Attacked,
    Undefended,
    /// Ringed by the user.
    Ringed(Ink),
    Pointed,
    /// Across a cut edge from the square that is pointed at.
    Across,
    /// Where the keyboard is.
    Cursor,
}

/// The colours of a user's arrows and rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

/// A line through squares, following the surface over its edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub through: Vec<Square>,
    pub kind: TrailKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailKind {
    /// The move that is pointed at or suggested.
    Move,
    LastMove,
    /// A check or another attack.
    Attack,
    Arrow(Ink),
    /// The first move of one of the engine's lines.
    Line {
        is_best: bool,
    },
    /// A row of pegs.
    Run(Hue),
}

/// The peg on `to`, caught on its way there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub from: Square,
    pub to: Square,
    /// From 0 to 1.
    pub progress: f32,
}

impl Scene {
    pub fn empty(solid: Solid) -> Scene {
        Scene {
            solid,
            pegs: Vec::new(),
            marks: Vec::new(),
            trails: Vec::new(),
            lit_edges: Vec::new(),
            outlined_faces: Vec::new(),
            ghosts_of: None,
            slide: None,
        }
    }

    pub fn put(&mut self, square: Square, art: PegArt, standing: Standing) {
        self.pegs.push(Peg { square, art, standing });
    }

    pub fn peg_at(&self, square: Square) -> Option<&Peg> {
        self.pegs.iter().find(|peg| peg.square == square)
    }

    pub fn mark(&mut self, square: Square, mark: Mark) {
        if !self.has_mark(square, mark) {
            self.marks.push((square, mark));
        }
    }

    pub fn mark_all(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        for square in squares {
            self.mark(square, mark);
        }
    }

    pub fn has_mark(&self, square: Square, mark: Mark) -> bool {
        self.marks.contains(&(square, mark))
    }

    pub fn join(&mut self, from: Square, to: Square, kind: TrailKind) {
        self.trails.push(Trail { through: vec![from, to], kind });
    }

    pub fn show_evidence(&mut self, evidence: &Evidence) {
        self.mark_all(evidence.squares.iter().copied(), Mark::Fault);
        self.lit_edges.extend(&evidence.edges);
        self.outlined_faces.extend(&evidence.faces);
        for &(from, to) in &evidence.routes {
            self.join(from, to, TrailKind::Attack);
        }
    }

    /// A square as a screen reader says it: `b3, white pawn`.
    pub fn label(&self, square: Square) -> String {
        let peg = self.peg_at(square).filter(|peg| peg.standing != Standing::Faint);
        format!("{square}, {}", peg.map_or_else(|| "empty".to_owned(), |peg| peg.art.name()))
    }

    /// What the marks on a square say, for a screen reader.
    pub fn notes(&self, square: Square) -> String {
        let words = self.marks.iter().filter(|(at, _)| *at == square).filter_map(|(_, mark)| match mark {
            Mark::LastMove => Some("last move"),
            Mark::Selected => Some("picked up"),
            Mark::Check => Some("in check"),
            Mark::Fault => Some("at fault"),
            Mark::Hint | Mark::Suggestion => Some("hint"),
            Mark::Destination => Some("can move here"),
            Mark::Capture => Some("can capture here"),
            Mark::Finish => Some("finishes a row"),
            Mark::Start => Some("can start a row"),
            Mark::Star => Some("star"),
            Mark::Recent => Some("newly placed"),
            Mark::Attacked => Some("attacked"),
            Mark::Undefended => Some("undefended"),
            Mark::Ringed(_) => Some("ringed"),
            Mark::OnRing | Mark::Pointed | Mark::Across | Mark::Cursor => None,
        });
        words.collect::<Vec<_>>().join(", ")
    }
}
