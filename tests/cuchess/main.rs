//! CuChess's commands, matches and shipped puzzles. The rules and the engine are tested in `culica-core`.

mod commands;
#[allow(dead_code, reason = "shared with the library's tests")]
#[path = "../../crates/culica-core/tests/core/cuchess/common.rs"]
mod common;
mod endings;
mod matches;
mod puzzles;
mod uci;
