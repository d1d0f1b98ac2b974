//! The levels, ratings and characters, measured by matches.

use culica::tools::cuchess::matches::{Match, MatchScore};
use culica_core::cuchess::characters::CHARACTERS;
use culica_core::cuchess::engine::PlayingStyle;

fn play(first: &str, second: &str, games: usize) -> MatchScore {
    let players = [first, second].map(|player| player.parse().unwrap());
    Match { players, games, opening: 4, clocks: None, seed: 1, threads: 1, sprt: None, adjudicates: false }
        .play(|_| ())
        .unwrap()
}

fn score(first: &str, second: &str, games: usize) -> f64 {
    play(first, second, games).score()
}

#[test]
fn the_first_level_beats_chance_and_loses_to_greed() {
    assert!(score("1", "random", 40) > 0.7);
    assert!(score("1", "greedy", 100) < 0.4);
    assert!(score("4", "2", 10) > 0.7);
}

#[test]
fn a_higher_rating_between_two_levels_wins() {
    assert!(score("rating=590", "rating=360", 60) > 0.6);
}

#[test]
fn each_style_shows_in_play() {
    // The strongest characters share their styles with weaker ones, whose games are quicker.
    for character in CHARACTERS.iter().filter(|one| one.style != PlayingStyle::Balanced && one.rating <= 2000) {
        let score = play(&format!("character={}", character.name), &format!("rating={}", character.rating), 20);
        let [own, plain] = score.style_shares();
        assert!(own > 1.15 * plain, "{}: {own} against {plain}", character.name);
    }
}
