//! CuBar's first course works for a child who hardly reads.

use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::lessons::{ExerciseController, HandTarget};
use culica::app::{Effect, Phase};
use culica::content::Challenge;

use crate::support::{click, exercise, exercises, picture, start, wait};

#[track_caller]
fn assert_is_one_short_sentence(words: &str) {
    let has_notation = words.contains(|character: char| character.is_ascii_digit());
    assert!(words.len() <= 36 && !has_notation && words.matches(['.', '!', '?']).count() <= 1, "{words}");
}

#[track_caller]
fn assert_says(attempt: &ExerciseController, sentence: &str, hand: Option<HandTarget>) {
    assert_eq!((picture(attempt).headline.title.as_str(), attempt.hand()), (sentence, hand));
}

fn slot(name: &str) -> Option<HandTarget> {
    Some(HandTarget::Slot(name.parse().unwrap()))
}

#[test]
fn following_the_hand_solves_each_exercise_with_one_short_sentence_at_a_time() {
    let for_children: Vec<_> = exercises().filter(|exercise| exercise.is_for_children).collect();
    assert!(for_children.len() >= 15);
    for exercise in for_children.into_iter().filter(|exercise| !matches!(exercise.task, Challenge::Fold)) {
        for words in [exercise.goal.get(), exercise.wrong_words(), exercise.hint.get(), exercise.done.get()] {
            assert_is_one_short_sentence(words);
        }
        let mut attempt = start(exercise);
        for _ in 0..40 {
            let picture = picture(&attempt);
            assert_is_one_short_sentence(&picture.headline.title);
            assert!(picture.status.text.is_empty() && picture.scene.hides_coordinates);
            match attempt.hand() {
                Some(HandTarget::Slot(slot)) => _ = attempt.input(&BoardInput::click(slot)),
                Some(HandTarget::Rack(colour)) => _ = attempt.input(&BoardInput::ChooseColour(colour)),
                Some(HandTarget::EndTurn) => _ = attempt.input(&BoardInput::EndTurn),
                Some(HandTarget::DrawOrPass) => _ = attempt.input(&BoardInput::DrawOrPass),
                Some(HandTarget::MainButton) => break,
                Some(HandTarget::Hint) | None => attempt.hint(),
            }
            wait(&mut attempt, |attempt| attempt.phase() != Phase::Waiting);
        }
        assert_eq!(attempt.phase(), Phase::Solved, "{}", exercise.id);
    }
}

#[test]
fn a_stray_peg_is_pointed_at_until_it_is_taken_back_and_costs_nothing() {
    let mut attempt = start(exercise("cubar/rows/three"));
    click(&mut attempt, "a2");
    click(&mut attempt, "e3");
    attempt.input(&BoardInput::EndTurn);
    assert_says(&attempt, "Not on a star: click it to lift it.", slot("e3"));
    for name in ["e3", "b2", "c2"] {
        click(&mut attempt, name);
    }
    assert_says(&attempt, "Now press End turn.", Some(HandTarget::EndTurn));
    attempt.input(&BoardInput::EndTurn);
    assert_eq!(attempt.stars(), Some(3));

    let mut attempt = start(exercise("cubar/adding/diagonal"));
    click(&mut attempt, "c3");
    assert_says(&attempt, "No row there: click it to lift it.", slot("c3"));
    click(&mut attempt, "c3");
    assert_says(&attempt, "Make a straight row, not a slant.", None);
}

#[test]
fn a_screen_reader_is_told_once_to_take_a_stray_peg_back() {
    let take_back = |attempt: &mut ExerciseController| {
        let is_take_back = |effect: &&Effect| matches!(effect, Effect::Announce(words) if words == "Not on a star: click it to lift it.");
        attempt.take_effects().iter().filter(is_take_back).count()
    };
    let mut attempt = start(exercise("cubar/rows/three"));
    assert_eq!(take_back(&mut attempt), 0);
    click(&mut attempt, "e3");
    assert_eq!(take_back(&mut attempt), 1);
    assert_eq!(take_back(&mut attempt), 0);
    assert_eq!(take_back(&mut start(exercise("cubar/take-back/place"))), 1);
}

#[test]
fn a_child_who_finds_nothing_is_pointed_to_the_hint_and_then_to_the_place() {
    let mut attempt = start(exercise("cubar/adding/one"));
    for started in [0, 100] {
        attempt.tick(Duration::from_secs(started));
        assert_eq!(attempt.hand(), None);
        attempt.tick(Duration::from_secs(started + 20));
        assert_eq!(attempt.hand(), Some(HandTarget::Hint));
        attempt.hint();
    }
    assert_eq!(attempt.hand(), slot("d2"));
}
