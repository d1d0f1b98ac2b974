//! The six faces, the edges between them, and directions on a face.

use glam::{IVec2, IVec3, Vec2};

/// A face of the solid. The long faces are named by their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// Columns a, b and c.
    Abc,
    /// Columns d, e and f.
    Def,
    /// Columns g, h and i.
    Ghi,
    /// Columns j, k and l.
    Jkl,
    /// Columns x, y and z, beyond row 1: White's base.
    Bottom,
    /// Columns s, t and u, beyond the last row: Black's base.
    Top,
}

impl Face {
    /// The long faces in order, and then the bases.
    pub const ALL: [Face; 6] = [Face::Abc, Face::Def, Face::Ghi, Face::Jkl, Face::Bottom, Face::Top];
    #[doc(hidden)]
    pub const LONG: [Face; 4] = [Face::Abc, Face::Def, Face::Ghi, Face::Jkl];

    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether this is the bottom or the top.
    pub const fn is_base(self) -> bool {
        matches!(self, Face::Bottom | Face::Top)
    }

    /// The face's first and last column, as in `a–c`.
    #[doc(hidden)]
    pub const fn columns(self) -> &'static str {
        ["a–c", "d–f", "g–i", "j–l", "x–z", "s–u"][self.index()]
    }

    /// The outward direction in space, where y runs from the bottom base to the top and z comes out of face a–c.
    #[doc(hidden)]
    pub const fn normal(self) -> IVec3 {
        [IVec3::Z, IVec3::X, IVec3::NEG_Z, IVec3::NEG_X, IVec3::NEG_Y, IVec3::Y][self.index()]
    }

    /// Where a heading on this face points in space. Headings are as the standard net shows them.
    #[doc(hidden)]
    pub fn axis(self, heading: Heading) -> IVec3 {
        let up = match self {
            Face::Bottom => IVec3::Z,
            Face::Top => IVec3::NEG_Z,
            _ => IVec3::Y,
        };
        let step = heading.step();
        up.cross(self.normal()) * step.x + up * step.y
    }

    /// The face reached by walking off this one.
    #[doc(hidden)]
    pub fn beyond(self, heading: Heading) -> Face {
        Face::facing(self.axis(heading))
    }

    /// The way to a neighbouring face; none for this face or the opposite one.
    #[doc(hidden)]
    pub fn heading_to(self, other: Face) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.axis(heading) == other.normal())
    }

    pub(super) fn facing(normal: IVec3) -> Face {
        Face::ALL.into_iter().find(|face| face.normal() == normal).expect("every unit axis has a face")
    }
}

/// A direction on a face, as the standard net shows that face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Heading {
    Right,
    Up,
    Left,
    Down,
}

impl Heading {
    /// Anticlockwise.
    pub const ALL: [Heading; 4] = [Heading::Right, Heading::Up, Heading::Left, Heading::Down];

    /// One step this way, with y upwards.
    pub const fn step(self) -> IVec2 {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][self as usize]
    }

    pub const fn turned(self, turn: Rotation) -> Heading {
        Heading::ALL[(self as usize + turn.0 as usize) % 4]
    }

    pub const fn opposite(self) -> Heading {
        self.turned(Rotation::HALF)
    }

    /// The turn that takes this heading to `other`.
    pub const fn turn_to(self, other: Heading) -> Rotation {
        Rotation((4 + other as u8 - self as u8) % 4)
    }
}

/// A number of anticlockwise quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Rotation(u8);

impl Rotation {
    pub const NONE: Rotation = Rotation(0);

    pub const HALF: Rotation = Rotation(2);

    pub const fn then(self, other: Rotation) -> Rotation {
        Rotation((self.0 + other.0) % 4)
    }

    pub const fn inverse(self) -> Rotation {
        Rotation((4 - self.0) % 4)
    }

    pub fn rotate(self, vector: IVec2) -> IVec2 {
        Heading::Right.turned(self).step().rotate(vector)
    }

    pub fn rotate_point(self, point: Vec2) -> Vec2 {
        Heading::Right.turned(self).step().as_vec2().rotate(point)
    }
}

/// One of the twelve edges, named by the two faces that meet at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(Face, Face);

impl Edge {
    /// The edge where two faces meet; none if they are the same or opposite.
    ///
    /// ```
    /// use culica_core::geometry::{Edge, Face};
    ///
    /// assert!(Edge::between(Face::Abc, Face::Top).is_some());
    /// assert!(Edge::between(Face::Abc, Face::Ghi).is_none());
    /// ```
    pub fn between(one: Face, other: Face) -> Option<Edge> {
        one.heading_to(other).map(|heading| Edge::of(one, heading))
    }

    /// The edge on one side of a face.
    #[doc(hidden)]
    pub fn of(face: Face, side: Heading) -> Edge {
        let other = face.beyond(side);
        Edge(face.min(other), face.max(other))
    }

    /// The two faces that meet at this edge.
    pub const fn faces(self) -> [Face; 2] {
        [self.0, self.1]
    }
}
