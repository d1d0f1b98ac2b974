//! The two solids, and how to get from square to square on them.

use glam::{IVec2, IVec3, Vec2, Vec3};

use super::{Face, Heading, Rotation, Square};

/// A place on a face, from its bottom left square as the standard net shows it. It may lie beyond the face.
#[doc(hidden)]
pub type Cell = IVec2;

/// The shape that a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solid {
    /// One cube of 54 slots, for CuBar.
    Cube,
    /// Two joined cubes with 90 squares, for CuChess.
    Tower,
}

/// A neighbouring face, laid flat beside another one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Hinge {
    /// The neighbour.
    pub face: Face,
    /// How far the neighbour is turned from the way that the standard net shows it.
    pub turn: Rotation,
    /// The neighbour's centre, from the centre of the face that it is laid beside.
    pub centre: Vec2,
}

impl Solid {
    /// The rows of a long face.
    pub const fn rows(self) -> u8 {
        match self {
            Solid::Cube => 3,
            Solid::Tower => 6,
        }
    }

    /// Whether the solid has this square. The cube lacks rows 4 to 6.
    pub const fn contains(self, square: Square) -> bool {
        square.row() <= self.rows()
    }

    /// Every square, by index.
    ///
    /// ```
    /// use culica_core::geometry::Solid;
    ///
    /// assert_eq!(Solid::Cube.squares().count(), 54);
    /// assert_eq!(Solid::Tower.squares().count(), 90);
    /// ```
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..Square::COUNT).map(Square::from_index).filter(move |&square| self.contains(square))
    }

    /// The squares of one face.
    pub fn squares_of(self, face: Face) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(move |square| square.face() == face)
    }

    /// The groups of position text: the net's rows from top to bottom, each long row from column a.
    #[doc(hidden)]
    pub fn groups(self) -> Vec<Vec<Square>> {
        let row_of = |columns: &str, row| columns.chars().filter_map(|column| Square::named(column, row)).collect();
        let top = (1..=3).map(|row| row_of("stu", row));
        let long = (1..=self.rows()).rev().map(|row| row_of("abcdefghijkl", row));
        let bottom = (1..=3).rev().map(|row| row_of("xyz", row));
        top.chain(long).chain(bottom).collect()
    }

    /// The width and height of a face, in squares.
    #[doc(hidden)]
    pub const fn size(self, face: Face) -> IVec2 {
        IVec2::new(3, if face.is_base() { 3 } else { self.rows() as i32 })
    }

    /// Where a square lies on its face.
    #[doc(hidden)]
    pub fn cell(self, square: Square) -> Cell {
        let x = square.index() as i32 % 3;
        let row = i32::from(square.row());
        Cell::new(x, if square.face() == Face::Top { 3 - row } else { row - 1 })
    }

    /// The square at a cell of a face, if the cell is on that face.
    #[doc(hidden)]
    pub fn square_at(self, face: Face, cell: Cell) -> Option<Square> {
        if cell.min_element() < 0 || cell.cmpge(self.size(face)).any() {
            return None;
        }
        let first_column = b"adgjxs"[face.index()];
        let row = if face == Face::Top { 3 - cell.y } else { cell.y + 1 };
        Square::named((first_column + cell.x as u8) as char, row as u8)
    }

    /// The centre of a square, from the centre of its face.
    #[doc(hidden)]
    pub fn local_centre(self, square: Square) -> Vec2 {
        self.cell(square).as_vec2() + 0.5 - self.size(square.face()).as_vec2() / 2.0
    }

    /// The square that covers a point of a face, given from the centre of that face.
    #[doc(hidden)]
    pub fn square_under(self, face: Face, local: Vec2) -> Option<Square> {
        self.square_at(face, (local + self.size(face).as_vec2() / 2.0).floor().as_ivec2())
    }

    /// A point of a face in space, where the solid's centre is the origin and a square is one unit wide.
    #[doc(hidden)]
    pub fn in_space(self, face: Face, local: Vec2) -> Vec3 {
        let half_extent = Vec3::new(1.5, f32::from(self.rows()) / 2.0, 1.5);
        face.normal().as_vec3() * half_extent
            + face.axis(Heading::Right).as_vec3() * local.x
            + face.axis(Heading::Up).as_vec3() * local.y
    }

    /// The centre of a square in space, doubled so that it is whole.
    pub(super) fn doubled_centre(self, square: Square) -> IVec3 {
        (self.in_space(square.face(), self.local_centre(square)) * 2.0).round().as_ivec3()
    }

    /// The neighbour on one side of a face, opened out flat.
    #[doc(hidden)]
    pub fn hinge(self, face: Face, side: Heading) -> Hinge {
        let neighbour = face.beyond(side);
        let back = neighbour.heading_to(face).expect("neighbours are mutual");
        let turn = back.turn_to(side.opposite());
        let reach = (self.size(face) + turn.rotate(self.size(neighbour)).abs()).as_vec2() / 2.0;
        Hinge { face: neighbour, turn, centre: reach * side.step().as_vec2() }
    }

    /// The square `by` away from `from`, with `from`'s face and one neighbour laid flat.
    ///
    /// None if that place is past a second edge, or in the gap at a corner.
    #[doc(hidden)]
    pub fn offset(self, from: Square, by: IVec2) -> Option<Square> {
        let face = from.face();
        let point = self.local_centre(from) + by.as_vec2();
        self.square_under(face, point).or_else(|| {
            Heading::ALL.into_iter().find_map(|side| {
                let hinge = self.hinge(face, side);
                self.square_under(hinge.face, hinge.turn.inverse().rotate_point(point - hinge.centre))
            })
        })
    }

    /// The inverse of [`Solid::offset`]; none if the squares are on opposite faces.
    #[doc(hidden)]
    pub fn displacement(self, from: Square, to: Square) -> Option<IVec2> {
        let mut target = self.local_centre(to);
        if from.face() != to.face() {
            let hinge = self.hinge(from.face(), from.face().heading_to(to.face())?);
            target = hinge.centre + hinge.turn.rotate_point(target);
        }
        Some((target - self.local_centre(from)).round().as_ivec2())
    }

    /// One step straight on, over an edge if need be, and the heading that goes on from there.
    #[doc(hidden)]
    pub fn step(self, from: Square, heading: Heading) -> (Square, Heading) {
        let to = self.offset(from, heading.step()).expect("every square has four neighbours");
        let onward = to.face().heading_to(from.face()).map_or(heading, Heading::opposite);
        (to, onward)
    }

    /// The squares along a line from `from`, nearest first, as far as its second edge or a corner.
    #[doc(hidden)]
    pub fn line(self, from: Square, direction: IVec2) -> impl Iterator<Item = Square> {
        (1..).map_while(move |distance| self.offset(from, direction * distance))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn names(squares: impl Iterator<Item = Square>) -> String {
        squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn columns_run_into_the_bases() {
        let beyond = |row, heading| {
            names(('a'..='l').map(|column| Solid::Tower.step(Square::named(column, row).unwrap(), heading).0))
        };
        assert_eq!(beyond(1, Heading::Down), "x3 y3 z3 z3 z2 z1 z1 y1 x1 x1 x2 x3");
        assert_eq!(beyond(6, Heading::Up), "s3 t3 u3 u3 u2 u1 u1 t1 s1 s1 s2 s3");
    }

    #[test]
    fn a_line_ends_at_its_second_edge_or_a_corner() {
        let line = |x, y| names(Solid::Tower.line(square("a1"), IVec2::new(x, y)));
        assert_eq!(line(1, 0), "b1 c1 d1 e1 f1");
        assert_eq!(line(-1, 0), "l1 k1 j1");
        assert_eq!(line(0, -1), "x3 x2 x1");
        assert_eq!(line(1, -1), "y3 z2");
        assert_eq!(line(-1, -1), "");
    }

    #[test]
    fn names_cells_steps_and_displacements_invert() {
        for (solid, count) in [(Solid::Cube, 54), (Solid::Tower, 90)] {
            assert_eq!(solid.squares().count(), count);
            assert_eq!(solid.groups().concat().len(), count);
            for from in solid.squares() {
                assert_eq!(from.to_string().parse(), Ok(from));
                assert_eq!(solid.square_at(from.face(), solid.cell(from)), Some(from));
                for heading in Heading::ALL {
                    let (to, onward) = solid.step(from, heading);
                    assert_eq!(solid.step(to, onward.opposite()), (from, heading.opposite()));
                }
                for to in solid.squares() {
                    match solid.displacement(from, to) {
                        Some(by) => assert_eq!(solid.offset(from, by), Some(to)),
                        None => assert_eq!(from.face().normal(), -to.face().normal()),
                    }
                }
            }
        }
    }
}
