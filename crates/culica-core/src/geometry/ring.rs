//! The nine rings of twelve slots that go round the cube.

use std::sync::LazyLock;

use super::{Heading, Solid, Square};

#[doc(hidden)]
pub const RING_LENGTH: usize = 12;

/// The slots met by walking straight round the cube, in order. CuBar's rows lie along rings.
///
/// ```
/// use culica_core::geometry::{Ring, Square};
///
/// let slot: Square = "b2".parse()?;
/// assert_eq!(Ring::all().iter().filter(|ring| ring.slots().contains(&slot)).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring([Square; RING_LENGTH]);

static RINGS: LazyLock<Vec<Ring>> = LazyLock::new(|| {
    let mut rings: Vec<Ring> = Vec::new();
    for slot in Solid::Cube.squares() {
        for heading in [Heading::Right, Heading::Up] {
            let ring = Ring::walk(slot, heading);
            if !rings.iter().any(|known| ring.0.iter().all(|slot| known.0.contains(slot))) {
                rings.push(ring);
            }
        }
    }
    rings
});

impl Ring {
    /// The cube's nine rings.
    pub fn all() -> &'static [Ring] {
        &RINGS
    }

    /// The two rings that a slot lies on, each with the slot's place in it.
    #[doc(hidden)]
    pub fn through(slot: Square) -> impl Iterator<Item = (&'static Ring, usize)> {
        RINGS.iter().filter_map(move |ring| Some((ring, ring.0.iter().position(|&other| other == slot)?)))
    }

    /// The twelve slots, each next to the one before, and the last next to the first.
    pub fn slots(&self) -> &[Square; RING_LENGTH] {
        &self.0
    }

    /// The slot at a place, which wraps round.
    #[doc(hidden)]
    pub fn at(&self, place: usize) -> Square {
        self.0[place % RING_LENGTH]
    }

    fn walk(start: Square, heading: Heading) -> Ring {
        let mut next = (start, heading);
        Ring(std::array::from_fn(|_| {
            let (slot, heading) = next;
            next = Solid::Cube.step(slot, heading);
            slot
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nine_rings_cover_each_slot_twice() {
        assert_eq!(Ring::all().len(), 9);
        assert!(Solid::Cube.squares().all(|slot| Ring::through(slot).count() == 2));
        let listed: Vec<String> = Ring::all().iter().map(|ring| format!("{:?}", ring.0).replace(',', "")).collect();
        for ring in [
            "[a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1]",
            "[a1 a2 a3 s3 s2 s1 i3 i2 i1 x1 x2 x3]",
            "[d1 d2 d3 u3 t3 s3 l3 l2 l1 x3 y3 z3]",
        ] {
            assert!(listed.iter().any(|other| other == ring), "{ring}");
        }
    }
}
