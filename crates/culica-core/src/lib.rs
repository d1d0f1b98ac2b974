#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
// The rules keep some tables and set operations that only the engines use.
#![cfg_attr(not(feature = "engine"), allow(dead_code))]

pub mod cubar;
pub mod cuchess;
pub mod geometry;
mod text;

use std::sync::atomic::AtomicBool;

/// A stop flag for a search that nobody will stop.
#[doc(hidden)]
pub static NEVER: AtomicBool = AtomicBool::new(false);
