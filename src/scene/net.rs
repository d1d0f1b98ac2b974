//! The cross net: where each face lies for any roll and turn, which edges are cut, and where ghosts go.

use culica_core::geometry::{Edge, Face, Heading, Rotation, Solid, Square};
use glam::{Affine2, Mat2, Vec2, Vec3};

use super::{Cut, Finish, Frame, Panel, Projection, Scene};

/// The width of the border round the faces, which carries the coordinates, in squares.
pub(super) const BORDER: f32 = 0.3;
/// The space between two faces: a seam between the long ones, and room for letters beside a base.
pub(super) const GAP: Vec2 = Vec2::new(0.09, BORDER);
/// The room outside the border for the edges' numbers.
pub(super) const NUMBER_ROOM: f32 = 0.3;
/// A ghost in a corner is smaller than its face, so that it stands apart from the face beside it.
const GHOST_SCALE: f32 = 0.76;
/// It is shrunk towards a point this far from the face that it is joined to.
const GHOST_ANCHOR: f32 = 1.0;
/// The room round the faces.
const MARGIN: f32 = BORDER + NUMBER_ROOM;

/// The twelve edges, in the order of their numbers. The first seven are the cuts of the standard net.
const NUMBERED_EDGES: [[Face; 2]; 12] = {
    use Face::{Abc, Bottom, Def, Ghi, Jkl, Top};
    [
        [Ghi, Jkl],
        [Jkl, Top],
        [Def, Top],
        [Ghi, Top],
        [Jkl, Bottom],
        [Def, Bottom],
        [Ghi, Bottom],
        [Abc, Top],
        [Abc, Bottom],
        [Abc, Jkl],
        [Abc, Def],
        [Def, Ghi],
    ]
};

/// From 1 to 12, however the net is rolled.
fn edge_number(edge: Edge) -> u8 {
    NUMBERED_EDGES.iter().position(|&faces| faces == edge.faces()).expect("every edge is listed") as u8 + 1
}

pub(super) fn numbered_edge(number: usize) -> Option<Edge> {
    let &[one, other] = NUMBERED_EDGES.get(number.checked_sub(1)?)?;
    Edge::between(one, other)
}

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

    fn edge(self, shown: Heading) -> Edge {
        Edge::of(self.face, self.side(shown))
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
        use Heading::{Down, Left, Right, Up};
        let centre = Vec2::new(-(3.0 + GAP.x) / 2.0, 0.0);
        let middle = FlatFace { face: orientation.middle, turn: orientation.turn(), centre };
        let [right, top, left, bottom] = Heading::ALL.map(|shown| middle.neighbour(solid, shown));
        let far = right.neighbour(solid, Right);
        let cuts = [(left, Left), (left, Up), (right, Up), (far, Up), (left, Down), (right, Down), (far, Down)]
            .map(|(flat, shown)| flat.edge(shown))
            .map(|edge| Cut { number: edge_number(edge), edge });
        let mut faces = [middle, right, top, left, bottom, far];
        faces.sort_by_key(|flat| flat.face);
        Net { solid, faces, cuts }
    }

    /// The width and height in squares, with the margin.
    pub fn size(solid: Solid) -> Vec2 {
        Vec2::new(12.0, f32::from(solid.rows()) + 6.0) + Vec2::new(3.0, 2.0) * GAP + 2.0 * MARGIN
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
        neighbours
            .into_iter()
            .filter(move |other| Edge::between(square.face(), other.face()).is_some_and(|edge| self.is_cut(edge)))
    }

    /// The number that an edge shows, if it is cut.
    pub fn cut_number(&self, edge: Edge) -> Option<u8> {
        self.is_cut(edge).then(|| edge_number(edge))
    }

    /// Fits the net into a rectangle, with those of a scene's ghosts that have a square to go to.
    pub fn project_scene(&self, corner: Vec2, size: Vec2, scene: &Scene) -> Projection {
        // A phone shows a diagram, and a finger needs squares of the full size.
        let ghost_scale = if scene.finish == Finish::Diagram { 1.0 } else { GHOST_SCALE };
        let mut projection = self.lay_out(corner, size, scene.ghosts_of, ghost_scale);
        let has_target =
            |panel: &Panel| scene.marks.iter().any(|(square, mark)| mark.is_target() && panel.squares.contains(square));
        projection.panels.retain(|panel| !panel.ghost || has_target(panel));
        projection
    }

    /// Fits the net into a rectangle. Ghosts take only the room that is left over, so they never move the net.
    pub fn project(&self, corner: Vec2, size: Vec2, ghosts_of: Option<Face>) -> Projection {
        self.lay_out(corner, size, ghosts_of, GHOST_SCALE)
    }

    fn lay_out(&self, corner: Vec2, size: Vec2, ghosts_of: Option<Face>, ghost_scale: f32) -> Projection {
        let unit = self.unit(size);
        let view = Affine2::from_mat2_translation(Mat2::from_diagonal(Vec2::new(unit, -unit)), corner + size / 2.0);
        let panel = |flat: FlatFace, ghost: Option<Affine2>| {
            let turned = Mat2::from_cols(flat.turn.rotate_point(Vec2::X), flat.turn.rotate_point(Vec2::Y));
            let place = Affine2::from_mat2_translation(turned, flat.centre);
            let frame = Frame::flat(view * ghost.unwrap_or(Affine2::IDENTITY) * place);
            let fits = |square: &Square| {
                let from_middle = frame.point(self.solid.local_centre(*square)) - view.translation;
                (from_middle.abs() + unit / 2.0).cmple(size / 2.0).all()
            };
            let squares = self.solid.squares_of(flat.face).filter(|square| ghost.is_none() || fits(square)).collect();
            Panel { face: flat.face, frame, squares, ghost: ghost.is_some(), eye: Vec3::Z, shade: 0.0 }
        };
        let ghosts = ghosts_of
            .into_iter()
            .flat_map(|face| self.ghosts(face, ghost_scale))
            .map(|(flat, shrink)| panel(flat, Some(shrink)));
        let real = self.faces.into_iter().map(|flat| panel(flat, None));
        let panels = real.chain(ghosts).filter(Panel::is_shown).collect();
        Projection {
            solid: self.solid,
            panels,
            unit,
            cuts: self.cuts,
            folded: 0.0,
            obstacles: Vec::new(),
            is_secondary: false,
        }
    }

    /// The width of a square when the net fits a picture of this size.
    pub(super) fn unit(&self, size: Vec2) -> f32 {
        (size / Net::size(self.solid)).min_element().max(1.0)
    }

    fn is_cut(&self, edge: Edge) -> bool {
        self.cuts.iter().any(|cut| cut.edge == edge)
    }

    /// Each with the map that shrinks it. One at an end of the band has no face beside it, and keeps its size.
    fn ghosts(&self, face: Face, scale: f32) -> impl Iterator<Item = (FlatFace, Affine2)> {
        let flat = self.faces[face.index()];
        let cut_sides = Heading::ALL.into_iter().filter(move |&shown| self.is_cut(flat.edge(shown)));
        let half = flat.turn.rotate_point(self.solid.size(face).as_vec2()).abs() / 2.0;
        cut_sides.map(move |shown| {
            let ghost = flat.neighbour(self.solid, shown);
            let scale = if face.is_base() || ghost.face.is_base() { scale } else { 1.0 };
            let anchor = flat.centre + shown.step().as_vec2() * (half + GHOST_ANCHOR);
            (ghost, Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, anchor * (1.0 - scale)))
        })
    }
}
