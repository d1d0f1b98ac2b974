//! The lessons and the rules reference, with no window.

mod children;
mod drill;
mod exercises;
mod progress;
mod reference;
mod secrets;
mod support;
mod tactics;
mod texts;
