//! Maps a whole set of squares at once, by table look-ups.

use crate::cuchess::SquareSet;
use crate::geometry::Square;

/// With so few bits to a look-up, the maps of all the symmetries stay in the processor's cache.
const CHUNK_BITS: usize = 6;
const CHUNKS: usize = Square::COUNT.div_ceil(CHUNK_BITS);
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;

/// A function from a square to a set of squares, extended to give the union over a set.
pub(super) struct SetMap(Box<[[SquareSet; CHUNK_VALUES]; CHUNKS]>);

impl SetMap {
    pub fn new(image: impl Fn(Square) -> SquareSet) -> SetMap {
        let mut chunks = Box::new([[SquareSet::EMPTY; CHUNK_VALUES]; CHUNKS]);
        for square in SquareSet::ALL {
            let chunk = &mut chunks[square.index() / CHUNK_BITS];
            let bit = 1 << (square.index() % CHUNK_BITS);
            let image = image(square);
            for lower_bits in 0..bit {
                chunk[bit + lower_bits] = chunk[lower_bits] | image;
            }
        }
        SetMap(chunks)
    }

    #[inline(always)]
    pub fn apply(&self, set: SquareSet) -> SquareSet {
        let mut union = SquareSet::EMPTY;
        for (index, chunk) in self.0.iter().enumerate() {
            union |= chunk[(set.0 >> (index * CHUNK_BITS)) as usize % CHUNK_VALUES];
        }
        union
    }
}
