//! The lessons and the rules reference, with no window.

mod exercises;
mod reference;
