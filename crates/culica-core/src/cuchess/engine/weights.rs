//! The evaluation: the learned weight of each term, and the file that holds them.

use std::array::from_fn;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::Score;
use super::terms::{self, FULL_PHASE, TERMS, Tally};
use super::value::{DECIDED, MATE, is_decided};
use crate::cuchess::exchange::{CHESS_WORTH, Worth};
use crate::cuchess::tables::{Tables, tables};
use crate::cuchess::{Position, Role};

/// The first line of a file. The second holds the values of pawn to queen, and then each term has a line.
const HEADER: &str = "CuChess weights, format 1";
/// A file of weights is far shorter than this many bytes.
const LONGEST_FILE: u64 = 1 << 16;

/// For each term, its weight with all the pieces on the board and with none, counted in parts.
pub(in crate::cuchess) type TermWeights = [[i16; 2]; TERMS];
pub(in crate::cuchess) const PARTS: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// For exchanges, and for the unit of scores. The evaluation's own count of pieces is among its terms.
    worth: Worth,
    terms: [Pair; TERMS],
}

/// A term's two weights in one number, so that one addition serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pair(i64);

impl Pair {
    fn new([early, late]: [i16; 2]) -> Pair {
        Pair((i64::from(late) << 32) + i64::from(early))
    }

    #[inline(always)]
    fn parts(self) -> [i64; 2] {
        let early = i64::from(self.0 as i32);
        [early, (self.0 - early) >> 32]
    }
}

struct Weigher<'a> {
    terms: &'a [Pair; TERMS],
    total: Pair,
}

impl Tally for Weigher<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: usize) {
        self.total.0 += self.terms[term].0 * count as i64;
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
        Weights::new(CHESS_WORTH, &terms::material(&CHESS_WORTH).map(|weight| [(weight * PARTS) as i16; 2]))
    }

    pub(in crate::cuchess) fn new(worth: Worth, terms: &TermWeights) -> Weights {
        Weights { worth, terms: terms.map(Pair::new) }
    }

    pub fn read(path: &Path) -> io::Result<Weights> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LONGEST_FILE).read_to_end(&mut bytes)?;
        String::from_utf8_lossy(&bytes).parse().map_err(io::Error::other)
    }

    /// What a piece is worth on average, in hundredths of a pawn. A king is worth 0.
    pub fn centipawns(&self, role: Role) -> i32 {
        self.worth[role.index()] * 100 / self.worth[Role::Pawn.index()]
    }

    /// The position as it looks with no search.
    pub fn glance(&self, position: &Position) -> Score {
        self.score(self.evaluate(tables(), position))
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

    pub(super) fn evaluate(&self, tables: &Tables, position: &Position) -> i32 {
        tables.cpu.run(
            #[inline(always)]
            || {
                let mut weigher = Weigher { terms: &self.terms, total: Pair(0) };
                terms::count(tables, position, &mut weigher);
                let ([early, late], phase) = (weigher.total.parts(), terms::phase(position));
                let sum = early * i64::from(phase) + late * i64::from(FULL_PHASE - phase);
                ((sum / i64::from(FULL_PHASE * PARTS)) as i32).clamp(-DECIDED / 2, DECIDED / 2)
            },
        )
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pawn, knight, bishop, rook, queen, _] = self.worth;
        writeln!(f, "{HEADER}\n{pawn} {knight} {bishop} {rook} {queen}")?;
        self.terms.iter().map(|pair| pair.parts()).try_for_each(|[early, late]| writeln!(f, "{early} {late}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("the first line is not \"{HEADER}\"")]
    Header,
    #[error("line {0} holds something other than whole numbers up to 32,767")]
    Number(usize),
    #[error("there are {0} numbers, where there should be {all}", all = 5 + 2 * TERMS)]
    Count(usize),
    #[error("the piece values on line 2 must be above 0")]
    Worth,
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        lines.next().filter(|line| line.trim() == HEADER).ok_or(WeightsError::Header)?;
        let words = lines.zip(2..).flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)));
        let numbers: Vec<i16> =
            words.map(|(word, line)| word.parse().map_err(|_| WeightsError::Number(line))).collect::<Result<_, _>>()?;
        if numbers.len() != 5 + 2 * TERMS {
            return Err(WeightsError::Count(numbers.len()));
        }
        let (worth, terms) = numbers.split_at(5);
        if worth.iter().any(|&worth| worth <= 0) {
            return Err(WeightsError::Worth);
        }
        let worth = from_fn(|role| worth.get(role).map_or(0, |&worth| worth.into()));
        Ok(Weights::new(worth, &from_fn(|term| terms.as_chunks().0[term])))
    }
}
