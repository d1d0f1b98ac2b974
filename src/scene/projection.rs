//! Where the faces lie in a picture, and which square a point of it shows.

use culica_core::geometry::{Edge, Face, Solid, Square};
use glam::{Vec2, Vec3};

use super::Frame;

/// The radius of a peg on the solid, in squares.
pub(super) const PEG_RADIUS: f32 = 0.39;
/// How far a peg stands out of the solid, in squares.
pub(super) const PEG_HEIGHT: f32 = 0.22;

/// One face in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub face: Face,
    /// At the face's centre.
    pub frame: Frame,
    /// The squares that are shown: a ghost may be cropped, and a face that is turned away shows none.
    pub squares: Vec<Square>,
    /// Whether this is a faded copy, laid beside a neighbour.
    pub ghost: bool,
    /// Where the viewer is, in the face's own frame.
    pub(super) eye: Vec3,
    /// How far the face is turned from the light, from 0 to 1.
    pub(super) shade: f32,
}

impl Panel {
    pub fn point(&self, local: Vec2) -> Vec2 {
        self.frame.point(local)
    }

    pub fn centre(&self) -> Vec2 {
        self.frame.origin()
    }

    /// Where the top of a peg is seen.
    pub fn peg_top(&self, local: Vec2) -> Vec2 {
        self.frame.raised(PEG_HEIGHT).point(local)
    }

    /// How squarely the face looks at the viewer, from -1 to 1.
    pub fn facing(&self) -> f32 {
        self.eye.normalize().z
    }

    pub fn is_shown(&self) -> bool {
        !self.squares.is_empty()
    }
}

/// An edge that the net cuts open. Its two sides are twins, and carry the edge's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub number: u8,
    pub edge: Edge,
}

/// The square under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub square: Square,
    pub on_ghost: bool,
}

/// A rectangle in a corner of the net that holds something else, such as a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub min: Vec2,
    pub max: Vec2,
}

/// The net or the solid, fitted to a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Projection {
    pub solid: Solid,
    /// The six faces in the order of [`Face::ALL`], then any ghosts.
    pub panels: Vec<Panel>,
    /// The width of a square that faces the viewer.
    pub unit: f32,
    /// The net's cut edges, which the solid shows too.
    pub cuts: [Cut; 7],
    /// 0 for the net and 1 for the solid.
    pub folded: f32,
    /// No arc is drawn through these.
    pub obstacles: Vec<Obstacle>,
    /// Whether this is the smaller of two views, which leaves the many small marks to the other.
    pub is_secondary: bool,
}

impl Projection {
    pub fn is_net(&self) -> bool {
        self.folded == 0.0
    }

    pub fn panel(&self, face: Face) -> &Panel {
        &self.panels[face.index()]
    }

    pub fn shown_panels(&self) -> impl Iterator<Item = &Panel> + Clone {
        self.panels.iter().filter(|panel| panel.is_shown())
    }

    pub(super) fn cut(&self, edge: Edge) -> Option<Cut> {
        self.cuts.into_iter().find(|cut| cut.edge == edge)
    }

    /// Whether a line through these points, which lie close together, meets no obstacle.
    pub(super) fn is_clear(&self, points: &[Vec2]) -> bool {
        let is_inside =
            |point: &Vec2, obstacle: &Obstacle| point.cmpge(obstacle.min).all() && point.cmple(obstacle.max).all();
        !self.obstacles.iter().any(|obstacle| points.iter().any(|point| is_inside(point, obstacle)))
    }

    /// The centre of a square on its real face.
    pub fn centre(&self, square: Square) -> Vec2 {
        self.panel(square.face()).point(self.solid.local_centre(square))
    }

    /// The square under a point. On the solid, a peg's top counts for its own square, not the one that it hides.
    pub fn hit(&self, point: Vec2, has_peg: impl Fn(Square) -> bool) -> Option<Hit> {
        let under = |panel: &Panel, local| {
            let square = self.solid.square_under(panel.face, local).filter(|square| panel.squares.contains(square))?;
            Some(Hit { square, on_ghost: panel.ghost })
        };
        let on_peg = self.shown_panels().find_map(|panel| {
            let local = panel.frame.raised(PEG_HEIGHT).local(point);
            under(panel, local)
                .filter(|hit| has_peg(hit.square) && local.distance(self.solid.local_centre(hit.square)) <= PEG_RADIUS)
        });
        on_peg.or_else(|| self.shown_panels().find_map(|panel| under(panel, panel.frame.local(point))))
    }
}
