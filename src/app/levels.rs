//! The computer's strengths, as the window offers them.

use std::time::Duration;

use culica_core::cubar;
use culica_core::cuchess::engine::{LEVELS, Limits};

use crate::record::GameKind;

/// Beyond CuChess's ladder, whose steps are too narrow to reach it: the engine with time to think.
const FULL_STRENGTH: u8 = LEVELS + 1;
const FULL_THOUGHT: Duration = Duration::from_secs(2);

/// The strongest that a seat can be.
pub fn strongest(kind: GameKind) -> u8 {
    match kind {
        GameKind::CuChess => FULL_STRENGTH,
        GameKind::CuBar => cubar::player::LEVELS,
    }
}

/// As in `level 3`. A file's number that is out of range stands for the nearest.
pub fn name(kind: GameKind, level: u8) -> String {
    match level.clamp(1, strongest(kind)) {
        FULL_STRENGTH => "full strength".to_owned(),
        level => format!("level {level}"),
    }
}

pub(super) fn chess_limits(level: u8, seed: u64) -> Limits {
    let time = (level == FULL_STRENGTH).then_some(FULL_THOUGHT);
    Limits { time, threads: super::job::spare_cores(), ..Limits::level(level.min(LEVELS), seed) }
}
