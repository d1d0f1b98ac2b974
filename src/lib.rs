//! Culica plays CuChess and CuBar, two peg games on the surface of a cube.
//!
//! The product is its two programs, `culica` and `culica-cli`. The modules here serve those programs, the tests
//! and the benchmarks; they are hidden, and may change in any release.

// A module may import only those listed after it.

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod server;

#[doc(hidden)]
pub mod tools;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod content;

#[doc(hidden)]
pub mod record;

#[doc(hidden)]
pub mod print;

#[doc(hidden)]
pub mod scene;

#[doc(hidden)]
pub mod locale;
