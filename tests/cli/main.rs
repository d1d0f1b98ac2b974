//! `culica-cli` as a user runs it: the commands that take any game, and how all of them fail.

mod commands;
mod convert;
mod failures;
mod printing;
mod run;
