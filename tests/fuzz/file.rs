//! Fuzzes the reading of a whole file: its encoding, PGN, lists of moves and `.culica`. What is accepted is played,
//! and its review is worded.

#![no_main]

#[path = "../files/faithful.rs"]
mod faithful;
#[path = "../files/playable.rs"]
mod playable;

use culica::record::{GameReview, read};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    faithful::assert_refused_or_kept(input);
    playable::play_accepted_games(input);
    if let Ok(game) = read(input, &faithful::SEEDED).and_then(|games| games.game(0))
        && let Some(review) = GameReview::of(&game)
    {
        review.summary(&game);
    }
});
