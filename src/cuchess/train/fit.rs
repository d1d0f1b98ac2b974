//! Fits the piece values to samples, and then the network to what those leave unexplained.

use std::array::from_fn;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::samples::Sample;
use crate::cuchess::cpu::Cpu;
use crate::cuchess::engine::Network;
use crate::cuchess::engine::features::{HOMES, INPUTS, VIEWS};
use crate::cuchess::engine::network::{INPUT_ONE, OUTPUT_ONE, Row, WIDTH};
use crate::cuchess::engine::value::{LOGIT, win_chance};
use crate::cuchess::exchange::Worth;
use crate::cuchess::parallel::job_rng;
use crate::cuchess::{Piece, Role, Side};
use crate::surface::Square;

const EPOCHS: usize = 12;
const BATCH: usize = 2048;
const RATE: f32 = 0.004;
/// How hard weights are pulled to 0, in the order of [`Model::weights`]. Few games speak for a special case, so
/// its weights are kept close to those of the general one.
const DECAYS: [f32; 4] = [0.02, 1.0, 0.3, 0.02];
/// One game in so many is kept out of the fit, to measure it.
const KEPT_OUT: usize = 40;
/// No sum of weights so small overflows 16 bits, even on a full board.
const LARGEST_WEIGHT: f32 = 1.4;

/// The biases and the two rows of output weights come before the rows of the inputs.
const HEAD: usize = 3;
const ROWS: usize = HEAD + HOMES * INPUTS;
/// Where the kinds of row in [`Model::weights`] end.
const ENDS: [usize; 4] = [HEAD, ROWS, ROWS + INPUTS, ROWS + 2 * INPUTS];

type Floats = [f32; WIDTH];

pub(super) struct Fitted {
    pub network: Network,
    pub material_error: f32,
    pub error: f32,
}

pub(super) fn fit(games: &[Vec<Sample>], seed: u64) -> Fitted {
    let (kept_out, used) = games.split_at(games.len() / KEPT_OUT);
    let (mut samples, mut rng): (Vec<_>, _) = (used.iter().flatten().collect(), job_rng(seed, usize::MAX));
    samples.shuffle(&mut rng);
    let mut model = Model::new(fit_worth(&samples), &mut rng);
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut rng);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let done = (epoch as f32 + (index * BATCH) as f32 / samples.len() as f32) / EPOCHS as f32;
            Cpu::detected().run(
                #[inline(always)]
                || model.learn(batch, RATE * (1.0 - done), &mut rng),
            );
        }
    }
    let tests: Vec<_> = if kept_out.is_empty() { used } else { kept_out }.iter().flatten().collect();
    let error = |value: &mut dyn FnMut(&Sample) -> f32| {
        let squares = tests.iter().map(|sample| (win_chance(value(sample)) - sample.target).powi(2));
        squares.sum::<f32>() / tests.len().max(1) as f32
    };
    let mut pass = Pass::default();
    Fitted {
        material_error: error(&mut |sample| material(&model.worth, sample)),
        error: error(&mut |sample| model.forward(sample, &mut pass, &mut rng)),
        network: model.rounded(),
    }
}

/// For each role, how many more the mover has.
#[inline(always)]
fn surplus(sample: &Sample) -> [i32; 6] {
    let mut surplus = [0; 6];
    for (piece, _) in &sample.pieces {
        surplus[piece.role.index()] += if piece.side == sample.mover { 1 } else { -1 };
    }
    surplus
}

#[inline(always)]
fn material(worth: &Worth, sample: &Sample) -> f32 {
    surplus(sample).iter().zip(worth).map(|(count, worth)| count * worth).sum::<i32>() as f32
}

/// A logistic regression on the surplus of each role. The samples must be shuffled.
fn fit_worth(samples: &[&Sample]) -> Worth {
    const STEPS: usize = 2000;
    let mut worth = Network::untrained().worth().map(|worth| worth as f32);
    let mut moments = [Moments::default(); 6];
    for (step, batch) in samples.chunks(BATCH).cycle().take(STEPS).enumerate() {
        let mut slopes = [0.0; 6];
        for sample in batch {
            let surplus = surplus(sample).map(|count| count as f32);
            let miss = win_chance(surplus.iter().zip(worth).map(|(count, worth)| count * worth).sum()) - sample.target;
            slopes = from_fn(|role| slopes[role] + miss * surplus[role]);
        }
        let rate = 4.0 * (1.0 - step as f32 / STEPS as f32);
        worth = from_fn(|role| worth[role] - rate * moments[role].step(slopes[role]));
    }
    from_fn(|role| if role < 5 { (worth[role].round() as i32).max(10) } else { 0 })
}

/// The running means of a slope and of its square, for the method called Adam.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

impl Moments {
    #[inline(always)]
    fn step(&mut self, slope: f32) -> f32 {
        // The small terms keep unused weights clear of subnormal numbers, which are slow.
        *self = Moments(0.9 * self.0 + 0.1 * slope + 1e-20, 0.99 * self.1 + 0.01 * slope * slope + 1e-20);
        self.0 / (self.1.sqrt() + 1e-4)
    }
}

struct Model {
    worth: Worth,
    /// The network's head and its inputs' rows; then two sets of rows that are added to several of those.
    weights: Vec<Floats>,
    slopes: Vec<Floats>,
    moments: Vec<[Moments; WIDTH]>,
    /// For each of the inputs' rows, the one that it shares with the other homes, and the one that it shares with
    /// all squares that a symmetry joins.
    shared: Vec<[usize; 2]>,
    /// The network's rows, with the shared ones added.
    rows: Vec<Floats>,
}

/// What going forward leaves for going back, for the mover's view and then the other's.
struct Pass {
    rows: [Vec<usize>; 2],
    clipped: [Floats; 2],
}

impl Default for Pass {
    fn default() -> Pass {
        Pass { rows: Default::default(), clipped: [[0.0; WIDTH]; 2] }
    }
}

impl Model {
    fn new(worth: Worth, rng: &mut impl Rng) -> Model {
        let mut weights = vec![[0.0; WIDTH]; ENDS[3]];
        weights[0] = [0.3; WIDTH];
        for row in (1..HEAD).chain(ENDS[1]..ENDS[3]) {
            weights[row] = from_fn(|_| rng.random_range(-0.05..0.05));
        }
        let (slopes, moments) = (vec![[0.0; WIDTH]; weights.len()], vec![[Moments::default(); WIDTH]; weights.len()]);
        let standard = |square: usize| {
            VIEWS[0][square][0].input(Piece::new(Side::White, Role::Pawn), Square::from_index(square)) % INPUTS
        };
        let shared =
            |input: usize| [ENDS[1] + input, ENDS[2] + input - input % Square::COUNT + standard(input % Square::COUNT)];
        let shared = (0..INPUTS).map(shared).cycle().take(HOMES * INPUTS).collect();
        let mut model = Model { worth, shared, rows: weights[..ROWS].to_vec(), weights, slopes, moments };
        model.descend(0.0);
        model
    }

    /// Where several symmetries put a king in its standard place, one is picked by chance.
    #[inline(always)]
    fn forward(&self, sample: &Sample, pass: &mut Pass, rng: &mut impl Rng) -> f32 {
        let mut outputs = [0.0; WIDTH];
        for (nth, side) in [sample.mover, !sample.mover].into_iter().enumerate() {
            let view = VIEWS[side.index()][sample.kings[side.index()].index()].choose(rng).expect("there is a view");
            pass.rows[nth].clear();
            pass.rows[nth].extend(sample.pieces.iter().map(|&(piece, square)| HEAD + view.input(piece, square)));
            let mut sums = self.rows[0];
            for &row in &pass.rows[nth] {
                add(&mut sums, &self.rows[row]);
            }
            for index in 0..WIDTH {
                let clipped = sums[index].clamp(0.0, 1.0);
                pass.clipped[nth][index] = clipped;
                outputs[index] += clipped * clipped * self.rows[1 + nth][index];
            }
        }
        LOGIT * outputs.iter().sum::<f32>() + material(&self.worth, sample)
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[&Sample], rate: f32, rng: &mut impl Rng) {
        let mut pass = Pass::default();
        for sample in batch {
            let chance = win_chance(self.forward(sample, &mut pass, rng));
            let slope = (chance - sample.target) * chance * (1.0 - chance);
            for (nth, clipped) in pass.clipped.iter().enumerate() {
                let (mut inward, mut outward) = ([0.0; WIDTH], [0.0; WIDTH]);
                for index in 0..WIDTH {
                    let rising = if clipped[index] < 1.0 { clipped[index] } else { 0.0 };
                    inward[index] = slope * 2.0 * rising * self.rows[1 + nth][index];
                    outward[index] = slope * clipped[index] * clipped[index];
                }
                add(&mut self.slopes[0], &inward);
                add(&mut self.slopes[1 + nth], &outward);
                for &row in &pass.rows[nth] {
                    add(&mut self.slopes[row], &inward);
                }
            }
        }
        self.descend(rate);
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        for (row, shared) in (HEAD..).zip(&self.shared) {
            let slopes = self.slopes[row];
            for &shared in shared {
                add(&mut self.slopes[shared], &slopes);
            }
        }
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let (slopes, moments) = (&mut self.slopes[row], &mut self.moments[row]);
            let decay = DECAYS[ENDS.partition_point(|&end| end <= row)];
            for index in 0..WIDTH {
                let step = moments[index].step(std::mem::take(&mut slopes[index])) + decay * weights[index];
                weights[index] = (weights[index] - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        self.rows.copy_from_slice(&self.weights[..ROWS]);
        for (row, shared) in self.rows[HEAD..].iter_mut().zip(&self.shared) {
            for &shared in shared {
                add(row, &self.weights[shared]);
            }
        }
    }

    fn rounded(&self) -> Network {
        let rounded = |(row, weights): (usize, &Floats)| {
            let one = f32::from(if (1..HEAD).contains(&row) { OUTPUT_ONE } else { INPUT_ONE });
            Row(weights.map(|weight| (weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) * one).round() as i16))
        };
        Network::from_rows(self.worth, &Vec::from_iter(self.rows.iter().enumerate().map(rounded)))
    }
}

#[inline(always)]
fn add(sums: &mut Floats, terms: &Floats) {
    for index in 0..WIDTH {
        sums[index] += terms[index];
    }
}
