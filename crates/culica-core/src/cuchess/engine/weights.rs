//! The evaluation: the learned weight of each feature, and the file that holds them.

use std::array::from_fn;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::Score;
use super::features::{self, FEATURES, FULL_PHASE, FeatureCounts};
use super::value::{DECIDED, MATE, is_decided};
use crate::cuchess::exchange::{CHESS_VALUES, PieceValues};
use crate::cuchess::{Position, Role};

/// The first line of a file. The second holds the values of pawn to queen, and then each feature has a line.
const HEADER: &str = "CuChess weights, format 1";
/// A file of weights is far shorter than this many bytes.
const LONGEST_FILE: u64 = 1 << 16;

/// For each feature, its weight with all the pieces on the board and with none, times [`WEIGHT_SCALE`].
pub type FeatureWeights = [[i16; 2]; FEATURES];
#[doc(hidden)]
pub const WEIGHT_SCALE: i32 = 4;

/// The learned evaluation: piece values, and two weights for each feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Weights {
    /// For exchanges, and for the unit of scores. The evaluation's own count of pieces is among its features.
    values: PieceValues,
    features: [TaperedWeight; FEATURES],
}

/// A feature's two weights in one number, so that one addition serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TaperedWeight(i64);

impl TaperedWeight {
    fn new([early, late]: [i16; 2]) -> TaperedWeight {
        TaperedWeight((i64::from(late) << 32) + i64::from(early))
    }

    #[inline(always)]
    fn parts(self) -> [i64; 2] {
        let early = i64::from(self.0 as i32);
        [early, (self.0 - early) >> 32]
    }
}

static SHIPPED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    Arc::new(include_str!("../../../assets/cuchess/weights.txt").parse().expect("a test reads the shipped weights"))
});

impl Weights {
    pub fn shipped() -> &'static Arc<Weights> {
        &SHIPPED
    }

    /// Where learning starts: chess's piece values and nothing else.
    pub fn untrained() -> Weights {
        Weights::new(CHESS_VALUES, &features::material(&CHESS_VALUES).map(|weight| [(weight * WEIGHT_SCALE) as i16; 2]))
    }

    pub fn new(values: PieceValues, features: &FeatureWeights) -> Weights {
        Weights { values, features: features.map(TaperedWeight::new) }
    }

    pub fn read(path: &Path) -> io::Result<Weights> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LONGEST_FILE).read_to_end(&mut bytes)?;
        String::from_utf8_lossy(&bytes).parse().map_err(io::Error::other)
    }

    /// What a piece is worth on average, in hundredths of a pawn. A king is worth 0.
    pub fn centipawns(&self, role: Role) -> i32 {
        self.values[role.index()] * 100 / self.values[Role::Pawn.index()]
    }

    /// The position as evaluated with no search.
    pub fn static_score(&self, position: &Position) -> Score {
        let mut counts = FeatureCounts::default();
        counts.fill(position);
        self.score(self.evaluate(position, &counts))
    }

    #[inline(always)]
    pub fn piece_values(&self) -> &PieceValues {
        &self.values
    }

    pub(super) fn score(&self, value: i32) -> Score {
        if is_decided(value) {
            Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
        } else {
            Score::Centipawns(value * 100 / self.values[Role::Pawn.index()])
        }
    }

    pub fn value_of(&self, centipawns: i32) -> i32 {
        centipawns.saturating_mul(self.values[Role::Pawn.index()]) / 100
    }

    /// The weighted sum of a position's features, for the side to move.
    #[inline(always)]
    pub fn evaluate(&self, position: &Position, counts: &FeatureCounts) -> i32 {
        let mut total = TaperedWeight(0);
        for &(feature, count) in counts.as_slice() {
            total.0 += self.features[usize::from(feature)].0 * i64::from(count);
        }
        let [early, late] = total.parts();
        let phase = features::phase(position);
        let sum = early * i64::from(phase) + late * i64::from(FULL_PHASE - phase);
        ((sum / i64::from(FULL_PHASE * WEIGHT_SCALE)) as i32).clamp(-DECIDED / 2, DECIDED / 2)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pawn, knight, bishop, rook, queen, _] = self.values;
        writeln!(f, "{HEADER}\n{pawn} {knight} {bishop} {rook} {queen}")?;
        self.features.iter().map(|pair| pair.parts()).try_for_each(|[early, late]| writeln!(f, "{early} {late}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum WeightsError {
    #[error("the first line is not \"{HEADER}\"")]
    Header,
    #[error("line {0} holds something other than whole numbers up to 32,767")]
    Number(usize),
    #[error("there are {0} numbers, where there should be {all}", all = 5 + 2 * FEATURES)]
    Count(usize),
    #[error("the piece values on line 2 must be above 0")]
    PieceValues,
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        lines.next().filter(|line| line.trim() == HEADER).ok_or(WeightsError::Header)?;
        let words = lines.zip(2..).flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)));
        let numbers: Vec<i16> =
            words.map(|(word, line)| word.parse().map_err(|_| WeightsError::Number(line))).collect::<Result<_, _>>()?;
        if numbers.len() != 5 + 2 * FEATURES {
            return Err(WeightsError::Count(numbers.len()));
        }
        let (values, features) = numbers.split_at(5);
        if values.iter().any(|&values| values <= 0) {
            return Err(WeightsError::PieceValues);
        }
        let values = from_fn(|role| values.get(role).map_or(0, |&values| values.into()));
        Ok(Weights::new(values, &from_fn(|feature| features.as_chunks().0[feature])))
    }
}
