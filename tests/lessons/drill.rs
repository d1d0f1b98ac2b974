//! The timed drill.

use std::collections::HashSet;
use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::lessons::{DrillPhase, TimedDrill};
use culica::content::Question;
use culica_core::cuchess::{Arrangement, Move, Side};
use culica_core::geometry::Square;

/// Whether a choice is right, by the legal moves and not by the quiz's own reckoning.
fn is_right(drill: &TimedDrill, choice: Square) -> bool {
    let quiz = drill.quiz();
    let mut setup = quiz.setup.clone();
    if quiz.question == Question::Safe {
        setup = setup.after(Move::new(quiz.subject.unwrap(), choice, None));
    }
    setup.side_to_move = Side::Black;
    let moves = setup.legal_moves();
    match quiz.question {
        Question::Attacked => moves.iter().any(|mv| mv.to() == choice),
        Question::Attackers => moves.contains(&Move::new(choice, quiz.subject.unwrap(), None)),
        Question::Safe => moves.iter().all(|mv| mv.to() != choice),
    }
}

#[test]
fn each_question_is_new_and_has_one_answer_round_an_edge() {
    let (mut drill, mut seen) = (TimedDrill::new(1), HashSet::new());
    drill.go_on();
    for asked in 0..45 {
        let quiz = drill.quiz().clone();
        let right: Vec<Square> = quiz.choices().iter().filter(|&choice| is_right(&drill, choice)).collect();
        assert!(right.len() == 1 && quiz.choices().len() >= 3, "{quiz:?}");
        assert!(quiz.attacks().iter().all(|attack| attack.crosses_edge()) && seen.insert(quiz.setup));
        let scene = drill.picture().scene;
        assert!(scene.is_quiz && scene.trails.is_empty());
        drill.input(&BoardInput::click(right[0]));
        drill.tick(Duration::from_secs(asked));
        drill.tick(Duration::from_secs(asked + 1));
    }
    assert_eq!((drill.score(), drill.time_left()), (45, TimedDrill::LENGTH));
}

#[test]
fn the_clock_runs_only_while_a_question_is_in_sight_and_a_miss_costs_time() {
    let (mut drill, seconds) = (TimedDrill::new(2), Duration::from_secs);
    drill.tick(seconds(5));
    drill.go_on();
    drill.tick(seconds(100));
    drill.tick(seconds(110));
    drill.pause();
    drill.tick(seconds(200));
    assert_eq!(drill.time_left(), seconds(50));
    let wrong = drill.quiz().choices().iter().find(|&choice| !is_right(&drill, choice)).unwrap();
    drill.input(&BoardInput::click(wrong));
    drill.tick(seconds(300));
    drill.tick(seconds(400));
    assert_eq!((drill.phase(), drill.time_left()), (DrillPhase::Missed(wrong), seconds(45)));
    drill.go_on();
    drill.tick(seconds(500));
    drill.tick(seconds(545));
    assert_eq!((drill.phase(), drill.score()), (DrillPhase::Over, 0));
}
