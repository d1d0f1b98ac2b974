//! The evaluation: learned piece values, plus a small network that is kept up to date move by move.

use std::array::from_fn;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::Score;
use super::features::{HOMES, INPUTS, VIEWS, View, Views};
use super::value::{DECIDED, LOGIT, MATE, is_decided};
use crate::cuchess::exchange::Worth;
use crate::cuchess::{Move, Piece, Position, Role, Side};

/// The neurons of one view.
pub(in crate::cuchess) const WIDTH: usize = 64;
/// What stands for 1 in the weights into the neurons, and in those out of them.
pub(in crate::cuchess) const INPUT_ONE: i16 = 255;
pub(in crate::cuchess) const OUTPUT_ONE: i16 = 64;

/// A file of weights opens with this, whose last byte is the format's number. Little-endian 16-bit numbers follow:
/// the six piece values, the biases, the mover's and the other's output weights, and a row for each input.
const HEADER: &[u8; 8] = b"CuChess\x01";
const ROWS: usize = 3 + HOMES * INPUTS;
const BODY_BYTES: usize = 2 * (6 + ROWS * WIDTH);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(in crate::cuchess) struct Row(pub [i16; WIDTH]);

#[derive(Clone)]
pub struct Network {
    worth: Worth,
    biases: Row,
    outputs: [Row; 2],
    inputs: Vec<Row>,
    views: &'static Views,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a file of CuChess weights in format 1")]
pub struct NotWeights;

/// The network's first layer for one position.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Sums {
    by_side: [Row; 2],
    /// White's less Black's.
    material: i32,
}

static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::from_bytes(include_bytes!("../../../assets/cuchess/weights.bin")).expect("the shipped weights"))
});

impl Network {
    pub fn shipped() -> &'static Arc<Network> {
        &SHIPPED
    }

    /// Where learning starts: it knows chess's piece values and nothing else.
    pub fn untrained() -> Network {
        Network::from_rows([100, 300, 300, 500, 900, 0], &[Row([0; WIDTH]); ROWS])
    }

    /// The rows are in the order of the file.
    pub(in crate::cuchess) fn from_rows(worth: Worth, rows: &[Row]) -> Network {
        Network { worth, biases: rows[0], outputs: [rows[1], rows[2]], inputs: rows[3..].to_vec(), views: &VIEWS }
    }

    pub fn read(path: &Path) -> io::Result<Network> {
        let mut bytes = Vec::new();
        File::open(path)?.take((HEADER.len() + BODY_BYTES + 1) as u64).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes).map_err(io::Error::other)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NotWeights> {
        let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == BODY_BYTES).ok_or(NotWeights)?;
        let numbers: Vec<i16> = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        if numbers[..5].iter().any(|&worth| worth <= 0) {
            return Err(NotWeights);
        }
        let rows: Vec<Row> = numbers[6..].as_chunks().0.iter().map(|&row| Row(row)).collect();
        Ok(Network::from_rows(from_fn(|role| numbers[role].into()), &rows))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = [&self.biases].into_iter().chain(&self.outputs).chain(&self.inputs);
        let numbers = self.worth.iter().map(|&worth| worth as i16).chain(rows.flat_map(|row| row.0));
        HEADER.iter().copied().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }

    /// What a piece is worth on average, in hundredths of a pawn. A king is worth 0.
    pub fn centipawns(&self, role: Role) -> i32 {
        self.worth[role.index()] * 100 / self.worth[Role::Pawn.index()]
    }

    /// The position as it looks with no search.
    pub fn glance(&self, position: &Position) -> Score {
        self.score(self.evaluate(&self.sums(position), position.side_to_move()))
    }

    #[inline(always)]
    pub(in crate::cuchess) fn worth(&self) -> &Worth {
        &self.worth
    }

    pub(super) fn score(&self, value: i32) -> Score {
        if is_decided(value) {
            Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
        } else {
            Score::Centipawns(value * 100 / self.worth[Role::Pawn.index()])
        }
    }

    pub(in crate::cuchess) fn value_of(&self, centipawns: i32) -> i32 {
        centipawns.saturating_mul(self.worth[Role::Pawn.index()]) / 100
    }

    pub(super) fn sums(&self, position: &Position) -> Sums {
        let material = position.pieces().map(|(_, piece)| self.signed_worth(piece)).sum();
        Sums { by_side: Side::ALL.map(|side| self.view_sum(position, side)), material }
    }

    /// Turns the sums of `before` into those of `after`, which `mv` made from it.
    #[inline(always)]
    pub(super) fn advance(&self, sums: &mut Sums, before: &Position, mv: Move, after: &Position) {
        let mover = before.side_to_move();
        let piece = Piece::new(mover, before.role_at(mv.from()).unwrap_or(Role::Pawn));
        let landed = Piece::new(mover, mv.promotion().unwrap_or(piece.role));
        let victim_square = before.victim_square(mv);
        let victim = before.role_at(victim_square).map(|role| Piece::new(!mover, role));
        sums.material += [1, -1][mover.index()] * before.spoils(&self.worth, mv);
        for side in Side::ALL {
            let (view, sum) = (self.view(after, side), &mut sums.by_side[side.index()]);
            if piece == Piece::new(side, Role::King) && view != self.view(before, side) {
                *sum = self.view_sum(after, side);
                continue;
            }
            sum.add(&self.inputs[view.input(landed, mv.to())]);
            sum.subtract(&self.inputs[view.input(piece, mv.from())]);
            if let Some(victim) = victim {
                sum.subtract(&self.inputs[view.input(victim, victim_square)]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, sums: &Sums, mover: Side) -> i32 {
        const DIVISOR: i32 = (INPUT_ONE as i32).pow(2) * OUTPUT_ONE as i32 / LOGIT as i32;
        let own = sums.by_side[mover.index()].fire(&self.outputs[0]);
        let output = own.wrapping_add(sums.by_side[(!mover).index()].fire(&self.outputs[1]));
        (output / DIVISOR + [1, -1][mover.index()] * sums.material).clamp(-DECIDED / 2, DECIDED / 2)
    }

    fn signed_worth(&self, piece: Piece) -> i32 {
        [1, -1][piece.side.index()] * self.worth[piece.role.index()]
    }

    #[inline(always)]
    fn view(&self, position: &Position, side: Side) -> &View {
        &self.views[side.index()][position.king(side).index()][0]
    }

    #[inline(always)]
    fn view_sum(&self, position: &Position, side: Side) -> Row {
        let (view, mut sum) = (self.view(position, side), self.biases);
        for owner in Side::ALL {
            for square in position.of_side(owner) {
                let piece = Piece::new(owner, position.role_at(square).unwrap_or(Role::Pawn));
                sum.add(&self.inputs[view.input(piece, square)]);
            }
        }
        sum
    }
}

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for index in 0..WIDTH {
            self.0[index] = self.0[index].wrapping_add(other.0[index]);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Row) {
        for index in 0..WIDTH {
            self.0[index] = self.0[index].wrapping_sub(other.0[index]);
        }
    }

    /// Each sum is clipped to 0..=1, squared and weighed. The first product fits in 16 bits, which vectorises well.
    #[inline(always)]
    fn fire(&self, weights: &Row) -> i32 {
        let mut total = 0_i32;
        for index in 0..WIDTH {
            let clipped = self.0[index].clamp(0, INPUT_ONE);
            total = total.wrapping_add(i32::from(clipped.wrapping_mul(weights.0[index])) * i32::from(clipped));
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::cuchess::Playout;

    #[test]
    fn sums_kept_move_by_move_equal_those_made_afresh() {
        let (network, mut rng) = (Network::shipped(), Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..5 {
            for before in Playout::random(&Position::start(), 150, &mut rng).positions() {
                let sums = network.sums(before);
                for mv in before.legal_moves() {
                    let (after, mut sums) = (before.after(mv), sums.clone());
                    network.advance(&mut sums, before, mv, &after);
                    assert!(sums == network.sums(&after), "{mv} in {before}");
                }
            }
        }
    }
}
