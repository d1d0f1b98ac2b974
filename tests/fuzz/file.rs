//! Fuzzes the reading of a whole file: its encoding, PGN, lists of moves and `.culica`. What is accepted is played.

#![no_main]

#[path = "../files/faithful.rs"]
mod faithful;
#[path = "../files/playable.rs"]
mod playable;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    faithful::assert_refused_or_kept(input);
    playable::play_accepted_games(input);
});
