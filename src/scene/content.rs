//! A board's contents: pegs, marks on squares, and lines between them.

use culica_core::geometry::{Edge, Evidence, Face, Solid, Square};

use super::{Hue, PegArt, Rgba};

/// Everything that one picture of the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub solid: Solid,
    pub pegs: Vec<Peg>,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<(Square, Mark)>,
    pub trails: Vec<Trail>,
    /// The edges that a refusal blames.
    pub lit_edges: Vec<Edge>,
    pub outlined_faces: Vec<Face>,
    /// The squares that show their names, because a message uses them.
    pub named_squares: Vec<Square>,
    /// The edges that show their colours and numbers, for the same reason.
    pub named_edges: Vec<Edge>,
    /// The face whose cut-off neighbours the net lays beside it.
    pub ghosts_of: Option<Face>,
    /// The colour of the peg in hand, in which the slots with [`Mark::Start`] glow.
    pub hue_in_hand: Option<Hue>,
    /// Whether that glow is left out. A screen reader is still told of the slots.
    pub hides_starts: bool,
    pub slide: Option<Slide>,
    pub falling: Vec<Falling>,
    pub celebration: Option<Celebration>,
    /// Whether a question is open, so that pointing must not name a square or light its neighbour across a cut.
    pub is_quiz: bool,
    /// Whether there are no coordinates, whatever the settings say.
    pub hides_coordinates: bool,
    pub finish: Finish,
}

/// How the net is dressed for the place where it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// For a file or a page.
    Diagram,
    /// With seams between the cube's faces, and a bolder line for the last move.
    Window,
    /// The same with each face of the cube as a tile, and only those names and numbers that are pointed at or spoken of.
    Bare,
}

/// A CuBar peg or a CuChess piece, on its square.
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
    /// Tells whose peg this was.
    LaidBy(SeatBadge),
    /// The other side could take a piece here.
    Attacked,
    /// The piece here stands to be lost.
    InDanger,
    /// A review's sign for the move that came here.
    Judged(&'static str),
    /// Ringed by the user.
    Ringed(Ink),
    Pointed,
    /// Across a cut edge from the square that is pointed at.
    Across,
    /// Where the keyboard is.
    Cursor,
}

impl Mark {
    /// Whether the mark invites a click on its square.
    pub fn is_target(self) -> bool {
        matches!(self, Mark::Destination | Mark::Capture | Mark::Finish | Mark::Star)
    }
}

/// A player's initial on a disc of that player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatBadge {
    pub initial: char,
    pub colour: Rgba,
}

impl TrailKind {
    /// Whether a cut edge that it crosses is lit along its whole length.
    pub(super) fn lights_edges(self) -> bool {
        matches!(self, TrailKind::Move | TrailKind::Attack | TrailKind::Threat)
    }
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

/// What a [`Trail`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailKind {
    /// The move that is pointed at or suggested.
    Move,
    LastMove,
    /// A check or another attack.
    Attack,
    /// An attack on a piece in danger, drawn more quietly.
    Threat,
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

/// The peg on a square, caught as it is dropped in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub square: Square,
    /// From 0, not yet in sight, to 1, at rest.
    pub progress: f32,
}

/// The squares that won the game, lit one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Celebration {
    pub squares: Vec<Square>,
    /// From 0 to 1, where only a steady golden light is left.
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
            named_squares: Vec::new(),
            named_edges: Vec::new(),
            ghosts_of: None,
            hue_in_hand: None,
            hides_starts: false,
            slide: None,
            falling: Vec::new(),
            celebration: None,
            is_quiz: false,
            hides_coordinates: false,
            finish: Finish::Diagram,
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

    /// Shows the peg on a square part of the way down, with a `progress` from 0 to 1.
    pub fn drop_in(&mut self, square: Square, progress: f32) {
        if progress < 1.0 {
            self.falling.push(Falling { square, progress: progress.max(0.0) });
        }
    }

    /// Lights a winning row or a mating pattern, with a `progress` from 0 to 1.
    pub fn celebrate(&mut self, squares: impl IntoIterator<Item = Square>, progress: f32) {
        self.celebration =
            Some(Celebration { squares: squares.into_iter().collect(), progress: progress.clamp(0.0, 1.0) });
    }
}
