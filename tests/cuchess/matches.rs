//! The levels, measured by matches.

use culica::tools::cuchess::matches::Match;

fn score(first: &str, second: &str, games: usize) -> f64 {
    let players = [first, second].map(|player| player.parse().unwrap());
    Match { players, games, opening: 4, clocks: None, seed: 1, threads: 1 }.play(|_| ()).unwrap().score()
}

#[test]
fn the_first_level_beats_chance_and_loses_to_greed() {
    assert!(score("1", "random", 40) > 0.7);
    assert!(score("1", "greedy", 100) < 0.4);
    assert!(score("4", "2", 10) > 0.7);
}
