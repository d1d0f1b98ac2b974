#[cfg(feature = "engine")]
mod advice;
#[cfg(feature = "engine")]
mod characters;
mod common;
#[cfg(feature = "engine")]
mod engine;
mod notation;
#[cfg(feature = "engine")]
mod problems;
mod properties;
mod reference;
#[cfg(feature = "engine")]
mod review;
mod setup;
#[cfg(feature = "engine")]
mod solver;
#[cfg(feature = "engine")]
mod tablebase;
#[cfg(feature = "engine")]
mod tactics;
mod vectors;
mod why_not;
