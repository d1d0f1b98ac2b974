//! A small neural network (NNUE) that corrects the weighted sum of the features.
//!
//! One hidden layer sees each side's pieces and the features' counts. All arithmetic is in integers, written as plain
//! loops over arrays, which the compiler turns into SIMD for whichever processor `Cpu::run` chooses.

mod accumulator;
mod inputs;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub(super) use accumulator::Accumulator;
use accumulator::add_row;
pub use inputs::{PIECE_INPUTS, piece_inputs};

use super::features::{self, FEATURES, FULL_PHASE, FeatureCounts};
pub use super::value::LOGIT;
use crate::cuchess::Position;

/// The hidden units that see the pieces as one side does.
pub const HALF: usize = 32;
/// The mover's hidden units, and then the other side's.
pub const HIDDEN: usize = 2 * HALF;
/// The integer that stands for a weight of 1. A hidden unit is clipped to between 0 and this, and squared.
pub const ONE: i32 = 1024;

/// A file is this line, and then the weights as little-endian `i16`: a row for each piece input, a row for each feature,
/// the hidden units' biases, and their output weights with all the pieces on the board and with none.
const HEADER: &str = "CuChess network, format 1\n";
/// The number of weights.
pub const WEIGHTS: usize = PIECE_INPUTS * HALF + (FEATURES + 3) * HIDDEN;

/// A network is far shorter than this many bytes.
const LONGEST_FILE: u64 = 1 << 20;

/// The learned weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pieces: Vec<[i16; HALF]>,
    features: Vec<[i16; HIDDEN]>,
    biases: [i16; HIDDEN],
    outputs: [[i16; HIDDEN]; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("the first line is not \"{}\"", HEADER.trim_end())]
    Header,
    #[error("it has {0} bytes of weights, where there should be {all}", all = 2 * WEIGHTS)]
    Length(usize),
}

static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../assets/cuchess/network.bin");
    Arc::new(Network::from_bytes(bytes).expect("every search in the tests reads the shipped network"))
});

impl Network {
    pub fn shipped() -> &'static Arc<Network> {
        &SHIPPED
    }

    pub fn read(path: &Path) -> io::Result<Network> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LONGEST_FILE).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes).map_err(io::Error::other)
    }

    pub fn from_bytes(file: &[u8]) -> Result<Network, NetworkError> {
        let bytes = file.strip_prefix(HEADER.as_bytes()).ok_or(NetworkError::Header)?;
        if bytes.len() != 2 * WEIGHTS {
            return Err(NetworkError::Length(bytes.len()));
        }
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (pieces, rest) = weights.split_at(PIECE_INPUTS * HALF);
        let rows = rest.as_chunks().0;
        Ok(Network {
            pieces: pieces.as_chunks().0.to_vec(),
            features: rows[..FEATURES].to_vec(),
            biases: rows[FEATURES],
            outputs: [rows[FEATURES + 1], rows[FEATURES + 2]],
        })
    }

    /// The file for [`WEIGHTS`] trained weights, in the file's order.
    pub fn encode(weights: &[f32]) -> Vec<u8> {
        let numbers = weights.iter().flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes());
        HEADER.bytes().chain(numbers).collect()
    }

    /// What to add to the weighted sum, for the side to move.
    #[inline(always)]
    pub(super) fn correction(&self, accumulator: &mut Accumulator, position: &Position, counts: &FeatureCounts) -> i32 {
        let mut pieces = [0; HIDDEN];
        let [mover, other] = accumulator.update(self, position);
        pieces[..HALF].copy_from_slice(mover);
        pieces[HALF..].copy_from_slice(other);
        let mut hidden = add_row(pieces, &self.biases, 1);
        for &(feature, count) in counts.as_slice() {
            hidden = add_row(hidden, &self.features[usize::from(feature)], count);
        }
        for unit in &mut hidden {
            // Scaled so that the square is the high half of a 16-bit product, which is one instruction.
            let scaled = i32::from((*unit).clamp(0, ONE as i16) * 8);
            *unit = ((scaled * scaled) >> 16) as i16;
        }
        let phase = i64::from(features::phase(position));
        let tapered =
            dot(&hidden, &self.outputs[0]) * phase + dot(&hidden, &self.outputs[1]) * (i64::from(FULL_PHASE) - phase);
        (tapered * LOGIT as i64 / i64::from(FULL_PHASE * ONE * ONE)) as i32
    }
}

#[inline(always)]
fn dot(units: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i64 {
    let mut sum = 0_i32;
    for (&unit, &weight) in units.iter().zip(weights) {
        sum = sum.wrapping_add(i32::from(unit) * i32::from(weight));
    }
    sum.into()
}
