//! Where the faces lie in a picture, and which square a point of it shows.

use culica_core::geometry::{Edge, Face, Heading, Solid, Square};
use glam::{Affine2, Mat2, Vec2};

/// The radius of a peg, in squares.
pub(super) const PEG_RADIUS: f32 = 0.385;
/// How far a peg stands out of the solid, in squares.
pub(super) const PEG_HEIGHT: f32 = 0.3;

/// One face in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub face: Face,
    /// From the face's own points to the picture's.
    pub place: Affine2,
    /// The squares that are shown: a ghost may be cropped, and a face that is turned away shows none.
    pub squares: Vec<Square>,
    /// Whether this is a faded copy, laid beside a neighbour.
    pub ghost: bool,
    /// Where one unit straight out of the face goes in the picture; zero in the net.
    pub outward: Vec2,
    /// How squarely the face looks at the viewer, from -1 to 1.
    pub facing: f32,
    /// How much nearer the viewer the face's centre is than the solid's, and how that changes along the face.
    pub nearness: (f32, Vec2),
}

impl Panel {
    pub fn point(&self, local: Vec2) -> Vec2 {
        self.place.transform_point2(local)
    }

    /// A frame round a point of the face, turned by quarters to stand as upright in the picture as it can.
    pub fn frame_at(&self, local: Vec2) -> Affine2 {
        let rise = |heading: &Heading| -self.place.transform_vector2(heading.step().as_vec2()).normalize_or_zero().y;
        let up = Heading::ALL.into_iter().max_by(|one, other| rise(one).total_cmp(&rise(other))).unwrap_or(Heading::Up);
        let up = up.step().as_vec2();
        self.place * Affine2::from_mat2_translation(Mat2::from_cols(-up.perp(), up), local)
    }

    pub(super) fn nearness_at(&self, local: Vec2) -> f32 {
        self.nearness.0 + self.nearness.1.dot(local)
    }

    fn local(&self, point: Vec2) -> Vec2 {
        self.place.inverse().transform_point2(point)
    }
}

/// An edge that the net cuts open. Its two sides are twins, and carry the same number.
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
    pub is_net: bool,
}

impl Projection {
    pub fn panel(&self, face: Face) -> &Panel {
        &self.panels[face.index()]
    }

    pub fn cut(&self, edge: Edge) -> Option<Cut> {
        self.cuts.into_iter().find(|cut| cut.edge == edge)
    }

    /// The centre of a square on its real face.
    pub fn centre(&self, square: Square) -> Vec2 {
        self.panel(square.face()).point(self.solid.local_centre(square))
    }

    /// The square under a point. On the solid, a peg's top counts for its own square, not the one that it hides.
    pub fn hit(&self, point: Vec2, has_peg: impl Fn(Square) -> bool) -> Option<Hit> {
        let under = |panel: &Panel, point| {
            let local = panel.local(point);
            let square = self.solid.square_under(panel.face, local).filter(|square| panel.squares.contains(square))?;
            Some((Hit { square, on_ghost: panel.ghost }, local))
        };
        let shown = || self.panels.iter().filter(|panel| !panel.squares.is_empty());
        let on_peg = shown().find_map(|panel| {
            let (hit, local) = under(panel, point - panel.outward * PEG_HEIGHT)?;
            (has_peg(hit.square) && local.distance(self.solid.local_centre(hit.square)) <= PEG_RADIUS).then_some(hit)
        });
        on_peg.or_else(|| shown().find_map(|panel| Some(under(panel, point)?.0)))
    }
}
