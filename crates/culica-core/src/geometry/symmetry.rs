//! The ways to turn or mirror a solid onto itself.

use std::sync::LazyLock;

use glam::IVec3;

use super::{Face, Solid, Square};

/// A turn or mirroring of a solid, as a rearrangement of its squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Symmetry([Square; Square::COUNT]);

static OF_CUBE: LazyLock<Vec<Symmetry>> = LazyLock::new(|| Symmetry::find_all(Solid::Cube));
static OF_TOWER: LazyLock<Vec<Symmetry>> = LazyLock::new(|| Symmetry::find_all(Solid::Tower));

impl Symmetry {
    /// All 48 of the cube or 16 of the tower, the identity first.
    pub fn all(solid: Solid) -> &'static [Symmetry] {
        match solid {
            Solid::Cube => &OF_CUBE,
            Solid::Tower => &OF_TOWER,
        }
    }

    /// The mirror that swaps columns a and c.
    pub fn left_right(solid: Solid) -> &'static Symmetry {
        &Symmetry::all(solid)[0b001]
    }

    /// The mirror that swaps the bases and keeps every long column: x goes to s, and a1 to the end of column a.
    pub fn end_to_end(solid: Solid) -> &'static Symmetry {
        &Symmetry::all(solid)[0b010]
    }

    pub fn apply(&self, square: Square) -> Square {
        self.0[square.index()]
    }

    /// Whether the bottom base lands on the top one, so that CuChess's colours must swap too.
    pub fn swaps_ends(&self) -> bool {
        Solid::Cube.squares_of(Face::Bottom).all(|square| self.apply(square).face() == Face::Top)
    }

    /// Tries each order of the three axes with each choice of signs; a sign is a bit of the symmetry's index.
    fn find_all(solid: Solid) -> Vec<Symmetry> {
        let centres: Vec<(Square, IVec3)> = solid.squares().map(|at| (at, solid.doubled_centre(at))).collect();
        let mapping = |order: [usize; 3], signs: usize| {
            let mut images = std::array::from_fn(Square::from_index);
            for &(square, centre) in &centres {
                let image = IVec3::from_array(std::array::from_fn(|axis| {
                    centre[order[axis]] * if signs >> axis & 1 == 1 { -1 } else { 1 }
                }));
                images[square.index()] = centres.iter().find(|(_, other)| *other == image)?.0;
            }
            Some(Symmetry(images))
        };
        let orders = [[0, 1, 2], [2, 1, 0], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1]];
        orders.into_iter().flat_map(|order| (0..8).filter_map(move |signs| mapping(order, signs))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Heading;

    #[test]
    fn symmetries_keep_neighbours_together() {
        for (solid, count) in [(Solid::Cube, 48), (Solid::Tower, 16)] {
            assert_eq!(Symmetry::all(solid).len(), count);
            for (symmetry, square) in Symmetry::all(solid).iter().flat_map(|s| solid.squares().map(move |q| (s, q))) {
                let around = Heading::ALL.map(|heading| solid.step(symmetry.apply(square), heading).0);
                assert!(Heading::ALL.iter().all(|&h| around.contains(&symmetry.apply(solid.step(square, h).0))));
            }
        }
    }

    #[test]
    fn the_named_mirrors() {
        let image = |symmetry: &Symmetry, name: &str| symmetry.apply(name.parse().unwrap()).to_string();
        let across = Symmetry::left_right(Solid::Tower);
        let along = Symmetry::end_to_end(Solid::Tower);
        assert_eq!(["a1", "x3", "e4"].map(|name| image(across, name)), ["c1", "z3", "k4"]);
        assert_eq!(["a1", "x3", "z1"].map(|name| image(along, name)), ["a6", "s3", "u1"]);
        assert!(along.swaps_ends() && !across.swaps_ends());
    }
}
