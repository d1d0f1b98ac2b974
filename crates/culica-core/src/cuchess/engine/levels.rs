//! The ten levels: how much each may work, and how the weak ones go wrong.

use super::rating::level_for_move;
use super::style::is_on_far_side;
use super::{LEVELS, Limits, PlayingStyle, Techniques};
use crate::cuchess::{Move, Position};

/// Games vary because even the top level misjudges a little in its first moves, by this much in each.
const OPENING_NOISE: [u64; 3] = [110, 30, 30];
/// The weakest level that prunes, extends and uses the tablebases.
const FIRST_FULL_SEARCH: u8 = 5;

/// The percentage of captures and checks from the far side that [`PlayingStyle::ForgetsFarSide`] overlooks.
const FAR_SIDE_OVERLOOKS: u64 = 65;

/// The work and the deliberate errors of one level.
pub(super) struct Level {
    pub nodes: u64,
    pub depth: u32,
    /// The most that is added to or taken from an evaluation.
    noise: u64,
    /// The percentage of captures and checks that it overlooks, when they come round an edge and when they do not.
    overlooks: [u64; 2],
}

const fn level(nodes: u64, depth: u32, noise: u64, overlooks: [u64; 2]) -> Level {
    Level { nodes, depth, noise, overlooks }
}

/// Each step is as wide as it may be, about 85%, so more work for one level means more levels.
const LEVEL_SETTINGS: [Level; LEVELS as usize] = [
    level(2_000, 1, 3500, [55, 30]),
    level(2_000, 1, 1050, [50, 22]),
    level(2_000, 1, 530, [44, 11]),
    level(3_000, 2, 390, [26, 0]),
    level(3_000, 2, 180, [13, 0]),
    level(600, 3, 90, [5, 0]),
    level(900, 99, 45, [1, 0]),
    level(1_200, 99, 0, [0, 0]),
    level(4_200, 99, 0, [0, 0]),
    level(16_000, 99, 0, [0, 0]),
];

impl Level {
    /// The nearest level to `number`.
    pub fn numbered(number: u8) -> &'static Level {
        &LEVEL_SETTINGS[usize::from(number.clamp(1, LEVELS)) - 1]
    }
}

/// The level that plays this move; none for full strength.
pub(super) fn playing(limits: &Limits, position: &Position) -> Option<u8> {
    limits.rating.map(|rating| level_for_move(rating, mix(mix(!limits.seed) ^ position.key()))).or(limits.level)
}

/// The techniques that a search at `level` may use.
pub(super) fn techniques(limits: &Limits, level: Option<u8>) -> Techniques {
    match level {
        Some(level) if level < FIRST_FULL_SEARCH => Techniques::NONE,
        Some(_) if !limits.is_full_strength() => Techniques::OF_LEVELS,
        _ => Techniques::default(),
    }
}

/// The deliberate errors of one search. The same seed and position give the same errors.
#[derive(Clone, Copy, Default)]
pub(super) struct Weakening {
    /// Mixed into every key of the table too, so that no other search uses what a weakened one found.
    pub salt: u64,
    noise: u64,
    overlooks: [u64; 2],
    pub basic_search: bool,
    style: PlayingStyle,
}

impl Weakening {
    pub fn new(limits: &Limits, level: Option<u8>, position: &Position) -> Weakening {
        let Some(number) = level else { return Weakening::default() };
        let Level { mut noise, overlooks, .. } = *Level::numbered(number);

        if let Some(&least) = OPENING_NOISE.get(position.move_number() as usize - 1)
            && position.occupied().len() > 36
        {
            noise = noise.max(least);
        }
        let salt = if noise == 0 { 0 } else { mix(mix(limits.seed) ^ position.key() ^ u64::from(number)) };
        Weakening { salt, noise, overlooks, basic_search: number < FIRST_FULL_SEARCH, style: limits.style }
    }

    /// What the style adds to the value of a move at the root.
    pub fn bonus(&self, root: &Position, mv: Move) -> i32 {
        if self.style.prefers(root, mv) { self.style.bonus(self.noise as i32) } else { 0 }
    }

    #[inline(always)]
    pub fn noise_in(&self, position: &Position) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        (mix(self.salt ^ position.key()) % (2 * self.noise + 1)) as i32 - self.noise as i32
    }

    #[inline(always)]
    pub fn overlooks_any(&self) -> bool {
        self.overlooks[0] > 0
    }

    /// Whether this capture or check goes unseen, wherever in the search it comes up.
    pub fn overlooks(&self, mv: Move) -> bool {
        let route = (mv.from().index() << 8 | mv.to().index()) as u64;
        let forgotten = self.style == PlayingStyle::ForgetsFarSide && is_on_far_side(mv.from());
        let percentage = if forgotten { FAR_SIDE_OVERLOOKS } else { self.overlooks[usize::from(!mv.crosses_edge())] };
        mix(self.salt ^ route) % 100 < percentage
    }
}

/// A 64-bit hash function.
#[inline(always)]
fn mix(number: u64) -> u64 {
    let wide = u128::from(number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (wide as u64 ^ (wide >> 64) as u64).wrapping_mul(0xd134_2543_de82_ef95).rotate_left(32)
}
