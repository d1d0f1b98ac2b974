//! CuBar's commands, tools and shipped puzzles. The rules and the opponent are tested in `culica-core`.

mod commands;
#[allow(dead_code, reason = "shared with the library's tests")]
#[path = "../../crates/culica-core/tests/core/cubar/plain.rs"]
mod plain;
mod puzzles;
#[allow(dead_code, reason = "shared with the library's tests")]
#[path = "../../crates/culica-core/tests/core/cubar/support.rs"]
mod support;
mod tools;
