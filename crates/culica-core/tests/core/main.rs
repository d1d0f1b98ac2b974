//! Both games through the library's surface: rules, notation, the computer's play and the solvers.

// Some helpers serve only the tests of the engines.
#![cfg_attr(not(feature = "engine"), allow(dead_code))]

mod cubar;
mod cuchess;
