//! The cross net: where each face lies for any roll and turn, which edges are cut, and where ghosts go.

use culica_core::geometry::{Edge, Face, Heading, Rotation, Solid, Square};
use glam::{Affine2, Mat2, Vec2};

use super::{Cut, Panel, Projection};

/// The space between two faces, in squares.
pub(super) const GAP: f32 = 0.16;
/// The room round the net for its twin marks, in squares.
const MARGIN: f32 = 0.34;

/// How the solid was opened out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// The long face in the middle of the cross.
    pub middle: Face,
    /// Whether Black's base is at the bottom.
    pub turned: bool,
}

impl Default for Orientation {
    fn default() -> Orientation {
        Orientation { middle: Face::Abc, turned: false }
    }
}

impl Orientation {
    /// All eight.
    pub fn all() -> impl Iterator<Item = Orientation> {
        Face::LONG.into_iter().flat_map(|middle| [false, true].map(|turned| Orientation { middle, turned }))
    }

    /// With the face that is shown on one side of the middle, left or right, brought to the middle.
    pub fn rolled(self, towards: Heading) -> Orientation {
        Orientation { middle: self.middle.beyond(towards.turned(self.turn())), ..self }
    }

    fn turn(self) -> Rotation {
        if self.turned { Rotation::HALF } else { Rotation::NONE }
    }
}

/// A face laid flat, in squares with y upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
struct FlatFace {
    face: Face,
    turn: Rotation,
    centre: Vec2,
}

impl FlatFace {
    /// The face's own side that points this way in the net.
    fn side(self, shown: Heading) -> Heading {
        shown.turned(self.turn.inverse())
    }

    fn neighbour(self, solid: Solid, shown: Heading) -> FlatFace {
        let hinge = solid.hinge(self.face, self.side(shown));
        let centre = self.centre + self.turn.rotate_point(hinge.centre) + shown.step().as_vec2() * GAP;
        FlatFace { face: hinge.face, turn: self.turn.then(hinge.turn), centre }
    }
}

/// The solid, opened out. The cross has the same outline in every orientation, so rolling moves nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    solid: Solid,
    /// In the order of [`Face::ALL`].
    faces: [FlatFace; 6],
    cuts: [Cut; 7],
}

impl Net {
    pub fn new(solid: Solid, orientation: Orientation) -> Net {
        let centre = Vec2::new(-(3.0 + GAP) / 2.0, 0.0);
        let middle = FlatFace { face: orientation.middle, turn: orientation.turn(), centre };
        let [right, top, left, bottom] = Heading::ALL.map(|shown| middle.neighbour(solid, shown));
        let far = right.neighbour(solid, Heading::Right);
        let sides = [(left, Heading::Left)]
            .into_iter()
            .chain([Heading::Up, Heading::Down].into_iter().flat_map(|end| [left, right, far].map(|flat| (flat, end))));
        let edges: Vec<Edge> = sides.map(|(flat, shown)| Edge::of(flat.face, flat.side(shown))).collect();
        let mut faces = [middle, right, top, left, bottom, far];
        faces.sort_by_key(|flat| flat.face);
        Net { solid, faces, cuts: std::array::from_fn(|i| Cut { number: i as u8 + 1, edge: edges[i] }) }
    }

    /// The width and height in squares, with the margin.
    pub fn size(solid: Solid) -> Vec2 {
        Vec2::new(12.0 + 3.0 * GAP, f32::from(solid.rows()) + 6.0 + 2.0 * GAP) + 2.0 * MARGIN
    }

    pub fn cuts(&self) -> [Cut; 7] {
        self.cuts
    }

    /// The square that an arrow key reaches, over an edge if need be.
    pub fn walk(&self, from: Square, shown: Heading) -> Square {
        self.solid.step(from, self.faces[from.face().index()].side(shown)).0
    }

    /// The squares that touch this one across a cut edge.
    pub fn across_cuts(&self, square: Square) -> impl Iterator<Item = Square> {
        let neighbours = Heading::ALL.map(|heading| self.solid.step(square, heading).0);
        neighbours.into_iter().filter(move |other| {
            self.cuts.iter().any(|cut| Some(cut.edge) == Edge::between(square.face(), other.face()))
        })
    }

    /// An edge in words: `edge 6` for a cut one.
    pub fn edge_name(&self, edge: Edge) -> String {
        let cut = self.cuts.iter().find(|cut| cut.edge == edge);
        cut.map_or_else(|| "an edge".to_owned(), |cut| format!("edge {}", cut.number))
    }

    /// Fits the net into a rectangle. Ghosts take only the room that is left over, so they never move the net.
    pub fn project(&self, corner: Vec2, size: Vec2, ghosts_of: Option<Face>) -> Projection {
        let unit = (size / Net::size(self.solid)).min_element().max(1.0);
        let view = Affine2::from_mat2_translation(Mat2::from_diagonal(Vec2::new(unit, -unit)), corner + size / 2.0);
        let panel = |flat: FlatFace, ghost: bool| {
            let turned = Mat2::from_cols(flat.turn.rotate_point(Vec2::X), flat.turn.rotate_point(Vec2::Y));
            let place = view * Affine2::from_mat2_translation(turned, flat.centre);
            let fits = |square: &Square| {
                let from_middle = place.transform_point2(self.solid.local_centre(*square)) - view.translation;
                !ghost || (from_middle.abs() + unit / 2.0).cmple(size / 2.0).all()
            };
            let squares = self.solid.squares_of(flat.face).filter(fits).collect();
            let (outward, nearness) = (Vec2::ZERO, (0.0, Vec2::ZERO));
            Panel { face: flat.face, place, squares, ghost, outward, facing: 1.0, nearness }
        };
        let ghosts = ghosts_of.into_iter().flat_map(|face| self.ghosts(face)).map(|flat| panel(flat, true));
        let real = self.faces.into_iter().map(|flat| panel(flat, false));
        let panels = real.chain(ghosts).filter(|panel| !panel.squares.is_empty()).collect();
        Projection { solid: self.solid, panels, unit, cuts: self.cuts, is_net: true }
    }

    fn ghosts(&self, face: Face) -> impl Iterator<Item = FlatFace> {
        let flat = self.faces[face.index()];
        let is_cut = move |shown: &Heading| self.cuts.iter().any(|cut| cut.edge == Edge::of(face, flat.side(*shown)));
        Heading::ALL.into_iter().filter(is_cut).map(move |shown| flat.neighbour(self.solid, shown))
    }
}
