//! No exercise gives its answer away before a hint is asked for.

use culica::app::board::BoardInput;
use culica::app::lessons::{ExerciseController, HandTarget};
use culica::content::{Aim, Challenge};
use culica::scene::{Mark, Scene};
use culica_core::cubar::Colour;

use crate::support::{click, exercise, exercises, picture, start};

/// The scene with the labels that the window adds for the status line.
fn labelled_scene(attempt: &ExerciseController) -> Scene {
    let mut picture = picture(attempt);
    picture.scene.label_names_in(&picture.status.text);
    picture.scene
}

#[test]
fn pointing_names_no_square_and_lights_no_neighbour_until_a_hint() {
    for exercise in exercises().filter(|exercise| !matches!(exercise.task, Challenge::Fold)) {
        let mut attempt = start(exercise);
        assert!(picture(&attempt).scene.is_quiz, "{}", exercise.id);
        attempt.hint();
        assert!(!picture(&attempt).scene.is_quiz, "{}", exercise.id);
    }
}

#[test]
fn a_square_to_find_has_no_label_and_no_mark_even_after_a_wrong_click() {
    for exercise in exercises() {
        let Challenge::Find(answers) = &exercise.task else { continue };
        let mut attempt = start(exercise);
        click(&mut attempt, "l3");
        assert_eq!(attempt.moves(), 1, "{}", exercise.id);
        let scene = labelled_scene(&attempt);
        for answer in &answers.0 {
            let is_marked = scene.marks.iter().any(|(square, _)| square == answer);
            assert!(!is_marked && !scene.named_squares.contains(answer), "{}: {answer}", exercise.id);
        }
    }
}

#[test]
fn no_tick_hand_or_refusal_shows_where_a_peg_fits() {
    for exercise in exercises().filter(|exercise| exercise.board.position.cubar().is_some()) {
        if exercise.task.steps().first().is_none_or(|step| matches!(step.aim, Aim::To(_))) {
            continue;
        }
        let mut attempt = start(exercise);
        let can_place = attempt.board().mover_view().unwrap().can_place();
        for input in
            Colour::ALL.map(BoardInput::ChooseColour).into_iter().chain(can_place.then_some(BoardInput::DrawOrPass))
        {
            attempt.input(&input);
            let scene = labelled_scene(&attempt);
            let shows_a_place = scene.marks.iter().any(|(_, mark)| matches!(mark, Mark::Finish | Mark::Start));
            assert!(!shows_a_place && scene.named_squares.is_empty(), "{}", exercise.id);
            assert!(!matches!(attempt.hand(), Some(HandTarget::Slot(_) | HandTarget::Rack(_))), "{}", exercise.id);
        }
    }
    let mut attempt = start(exercise("cubar/limit/full"));
    attempt.hint();
    assert!(picture(&attempt).scene.has_mark("f1".parse().unwrap(), Mark::Finish));
}
