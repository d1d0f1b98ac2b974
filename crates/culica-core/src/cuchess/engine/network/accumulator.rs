//! The sums of the piece inputs, which are updated by what has changed since the position before.

use super::inputs::Perspective;
use super::{HALF, Network};
use crate::cuchess::{Position, Role, Side};

/// Each side's sums for the position that was evaluated last. That is nearly always a move or two away.
#[derive(Default)]
pub(in crate::cuchess::engine) struct Accumulator(Option<Sums>);

struct Sums {
    position: Position,
    halves: [Half; 2],
}

struct Half {
    perspective: &'static Perspective,
    values: [i16; HALF],
}

impl Accumulator {
    /// The mover's sums and the other side's. It must always be given the same network.
    #[inline(always)]
    pub(super) fn update(&mut self, network: &Network, position: &Position) -> [&[i16; HALF]; 2] {
        let sums = self.0.get_or_insert_with(|| Sums {
            position: position.clone(),
            halves: Side::ALL.map(|side| Half::new(network, position, side)),
        });
        let before = &sums.position;
        let mut changed = before.of_side(Side::White) ^ position.of_side(Side::White);
        for role in Role::ALL {
            changed |= before.role(role) ^ position.role(role);
        }
        let [white, black] = &mut sums.halves;
        for square in changed & before.occupied() {
            let Some(piece) = before.piece_at(square) else { continue };
            white.add(&network.pieces[white.perspective.input(piece, square)], -1);
            black.add(&network.pieces[black.perspective.input(piece, square)], -1);
        }
        for square in changed & position.occupied() {
            let Some(piece) = position.piece_at(square) else { continue };
            white.add(&network.pieces[white.perspective.input(piece, square)], 1);
            black.add(&network.pieces[black.perspective.input(piece, square)], 1);
        }
        for side in Side::ALL {
            let half = &mut sums.halves[side.index()];
            let king = position.king(side);
            if king != before.king(side) && !std::ptr::eq(half.perspective, Perspective::of(side, king, 0)) {
                *half = Half::new(network, position, side);
            }
        }
        sums.position.clone_from(position);
        let mover = position.side_to_move();
        [&sums.halves[mover.index()].values, &sums.halves[(!mover).index()].values]
    }
}

impl Half {
    #[inline(always)]
    fn new(network: &Network, position: &Position, side: Side) -> Half {
        let mut half = Half { perspective: Perspective::of(side, position.king(side), 0), values: [0; HALF] };
        for (square, piece) in position.pieces() {
            half.add(&network.pieces[half.perspective.input(piece, square)], 1);
        }
        half
    }

    #[inline(always)]
    fn add(&mut self, row: &[i16; HALF], times: i16) {
        self.values = add_row(self.values, row, times);
    }
}

/// It wraps, so that a crowded board or an odd file cannot panic, and taking a row away always undoes adding it.
#[inline(always)]
pub(super) fn add_row<const N: usize>(mut sums: [i16; N], row: &[i16; N], times: i16) -> [i16; N] {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight.wrapping_mul(times));
    }
    sums
}
