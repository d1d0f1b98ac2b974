//! Ratings, characters, thinking times and resigning.

use std::collections::HashSet;
use std::time::Duration;

use culica_core::cuchess::characters::{CHARACTERS, Character};
use culica_core::cuchess::engine::{Clock, Engine, LEVELS, Limits, MAX_RATING, rating_of_level};
use culica_core::cuchess::manner::{should_resign, thinking_time};
use culica_core::cuchess::{Ending, Playout, Position, Side};

use super::common::{placed, position, random_positions, recorded_mates};

#[test]
fn the_rating_of_a_level_plays_exactly_as_that_level() {
    let think = |position, limits| Engine::with_memory(1).think(position, &[], &limits).lines;
    let positions = random_positions(31, 40);
    for (position, level) in positions.iter().zip((1..=LEVELS).cycle()) {
        assert_eq!(
            think(position, Limits::rating(rating_of_level(level), 3)),
            think(position, Limits::level(level, 3))
        );
    }
}

#[test]
fn more_time_does_not_strengthen_a_rating() {
    let limits = Limits { time: Some(Duration::from_secs(60)), ..Limits::rating(MAX_RATING, 1) };
    assert!(Engine::new().think(&Position::start(), &[], &limits).nodes <= 16_001);
}

#[test]
fn the_characters_span_the_range_and_keep_their_ids() {
    let ids = CHARACTERS.map(|character| character.id).join(" ");
    assert_eq!(ids, "pip clover mo duchess hopper bramble penny moss twist ember bruno sage");
    assert_eq!(HashSet::from(CHARACTERS.map(|character| character.name)).len(), CHARACTERS.len());
    assert!((0..=MAX_RATING).all(|rating| Character::nearest(rating).rating.abs_diff(rating) <= 150));
    assert!(CHARACTERS.is_sorted_by_key(|character| character.rating));
    assert_eq!(Character::by_id("mo").map(|character| character.rating), Some(500));
}

#[test]
fn no_style_puts_a_strong_character_off_a_mate() {
    let mut engine = Engine::with_memory(1);
    for (position, ..) in recorded_mates().filter(|&(_, moves, _)| moves == 1) {
        for character in CHARACTERS.iter().filter(|character| character.rating >= 1500) {
            let mv = engine.think(&position, &[], &character.limits(1)).best.unwrap();
            assert_eq!(position.after(mv).ending(), Some(Ending::Checkmate), "{} in {position}", character.name);
        }
    }
}

#[test]
fn a_hard_move_takes_longer_than_an_obvious_one() {
    let sharp = position("1br/1k1/3/1pp2ppp1R1p/1b1pp4Q2/12/3P2P5/1P3P1P2P1/q3P1BP1P1P/3/1K1/1R1 b - 0 23");
    let raid = sharp.read_move("a1b2").unwrap();
    let trade = placed("Ky1 Pb2 Ph1 kt1 pc3 pg6", Side::White);
    let start = Position::start();
    for seed in 0..20 {
        let hard = thinking_time(&sharp, None, raid, None, seed);
        let recapture = thinking_time(&trade, "c4c3".parse().ok(), "b2c3".parse().unwrap(), None, seed);
        let opening = thinking_time(&start, None, "b1b3".parse().unwrap(), None, seed);
        assert!(hard > 2 * recapture && hard > 2 * opening, "{hard:?} {recapture:?} {opening:?}");
    }
}

#[test]
fn thinking_stays_within_its_bounds_and_never_runs_out_the_clock() {
    for increment in [0, 2, 600].map(Duration::from_secs) {
        let mut remaining = Duration::from_secs(15);
        for (position, seed) in random_positions(32, 200).iter().zip(0..) {
            let Some(&mv) = position.legal_moves().first() else { continue };
            let free = thinking_time(position, None, mv, None, seed);
            assert!((300..=6000).contains(&free.as_millis()), "{free:?}");
            let timed =
                thinking_time(position, None, mv, Some(Clock { remaining, increment, moves_to_go: None }), seed);
            assert!(timed <= free && timed < remaining / 5, "{timed:?} of {remaining:?}");
            remaining = remaining - timed + increment;
        }
        assert!(remaining > Duration::from_millis(100), "{remaining:?}");
    }
}

#[test]
fn only_a_game_that_stays_hopeless_is_resigned() {
    let resigns = |pieces: &str, plies| {
        let mut game = Playout::new(placed(&format!("Ky1 kt1 {pieces}"), Side::White));
        for text in ["Kz1", "Ku1", "Ky1", "Kt1", "Kz1", "Ku1"].into_iter().take(plies) {
            game.play(game.position().read_move(text).unwrap());
        }
        should_resign(game.positions())
    };
    assert!(resigns("rk4", 6) && resigns("Na1 qe4 nl4", 6));
    assert!(!resigns("rk4", 4), "too soon");
    assert!(!resigns("Na1 rk4 nl4", 6), "a rook behind, with a piece left");
    assert!(!resigns("Pj3 rk4 pa4", 6), "the rook can be taken");
    assert!(!resigns("Rk4", 6) && !resigns("nk4", 6) && !should_resign(&[]));
}
