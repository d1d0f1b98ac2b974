//! Words for the typed reasons and errors of the rules.
//!
//! The library's enums are non-exhaustive, so each match ends with an arm that gives a new variant in English.

mod cubar;
mod cubar_text;
mod cuchess;
mod cuchess_text;

use std::fmt::Debug;

pub use cubar::describe_pegs;

use super::tr;

/// Says in the current language what the library's `Display` says in English.
pub trait Describe {
    fn describe(&self) -> String;
}

fn join_with_semicolons(parts: impl Iterator<Item = String>) -> String {
    parts.reduce(|first, second| tr!("reason-semicolon", first = first, second = second)).unwrap_or_default()
}

/// A string or a character as `Debug` writes it, but for the quotation marks, which belong to the message.
fn escaped(text: impl Debug) -> String {
    let quoted = format!("{text:?}");
    quoted[1..quoted.len() - 1].to_owned()
}
