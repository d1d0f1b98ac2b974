//! Matches between the levels, and training.

use culica::tools::cubar::matches::{Match, MatchScore};
use culica::tools::cubar::train::Trainer;
use culica_core::cubar::HouseRules;
use culica_core::cubar::player::LEVELS;

fn play(players: usize, level: u8, against: u8, deals: usize) -> MatchScore {
    let plan = Match { players, rules: HouseRules::default(), level, against, seed: 5 };
    let mut score = MatchScore::default();
    for _ in 0..deals {
        plan.play_deal(&mut score);
    }
    score
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=LEVELS {
        let score = play(2, level, level - 1, 700);
        assert!(score.win_rate() - score.margin() > 0.5, "level {level}: {} ± {}", score.win_rate(), score.margin());
    }
}

#[test]
fn equals_share_the_wins_exactly() {
    let score = play(3, 1, 1, 30);
    assert_eq!(score.games, 90);
    assert!((score.win_rate() - 1.0 / 3.0).abs() < 1e-9 && score.margin() < 1e-9);
}

#[test]
fn training_repeats_itself_and_writes_a_file_of_the_shipped_size() {
    let train = |seed| {
        let mut training = Trainer::new(2, 30, seed);
        let before = training.weights();
        assert_eq!((training.advance(), training.advance()), (Some(30), None));
        assert_ne!(training.weights(), before);
        training.weights()
    };
    assert_eq!(train(1), train(1));
    assert_eq!(train(2).len(), include_bytes!("../../crates/culica-core/assets/cubar/2-seats.weights").len());
}
