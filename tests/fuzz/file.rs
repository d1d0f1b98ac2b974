//! Fuzzes the reading of a whole file: its encoding, PGN, lists of moves and `.culica`.

#![no_main]

#[path = "../files/faithful.rs"]
mod faithful;

libfuzzer_sys::fuzz_target!(|input: &[u8]| faithful::assert_refused_or_kept(input));
