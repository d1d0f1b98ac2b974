#[cfg(feature = "engine")]
mod advice;
mod illegal_moves;
#[cfg(feature = "engine")]
mod opponent;
mod plain;
mod properties;
#[cfg(feature = "engine")]
mod solver;
mod support;
mod vectors;
