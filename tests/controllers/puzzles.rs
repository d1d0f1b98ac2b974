//! The trainer: tactics, the rating and the choice of puzzles, the day's puzzle, the run and the themes.

use std::collections::BTreeSet;
use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::players::{Person, PlayerList};
use culica::app::puzzles::{
    Collection, PuzzleController, PuzzleProgress, PuzzleStatus, RUN_TIME, Trainer, TrainingMode, puzzle_of_the_day,
};
use culica::app::{Phase, Tone, Waker};
use culica::content::{CuchessGoal, RatedGoal, RatedPuzzle, Tactic, TacticAim, Task, shipped_puzzles};
use culica::record::GameKind;
use culica::scene::{Net, Orientation, Pointing};
use culica::storage::{Folders, Persisted};
use culica_core::cuchess::{Move, Position};
use culica_core::geometry::Solid;
use jiff::civil::date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::seconds;

fn guest() -> Person {
    PlayerList::default().person("Guest")
}

fn waker() -> Waker {
    Waker::new(|| {})
}

/// A trainer with its progress and its clock.
struct Session {
    trainer: Trainer,
    progress: PuzzleProgress,
    now: Duration,
}

impl Session {
    fn new(game: GameKind) -> Session {
        let progress = PuzzleProgress::default();
        let trainer = Trainer::new(Collection::shipped(game).clone(), guest(), &progress, &waker());
        Session { trainer, progress, now: Duration::ZERO }
    }

    fn rated(&self) -> &'static RatedPuzzle {
        &shipped_puzzles(self.trainer.collection().source.game().unwrap())[self.trainer.index().unwrap()]
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.trainer.tick(self.now, &self.progress);
        self.trainer.settle(&mut self.progress);
    }

    fn solve(&mut self) {
        for mv in self.rated().line.iter().step_by(2) {
            assert!(self.trainer.input(&BoardInput::Typed(mv.clone())), "{mv}");
            finish_waiting(self.trainer.controller_mut().unwrap());
        }
        assert_eq!(self.trainer.open().unwrap().controller.phase(), Phase::Solved);
        self.trainer.settle(&mut self.progress);
    }

    fn give_up(&mut self) {
        self.trainer.controller_mut().unwrap().show_solution();
        assert_eq!(self.trainer.settle(&mut self.progress), Some(false));
    }

    fn rating(&self, game: GameKind) -> u16 {
        self.progress.rating(&guest(), game).value()
    }
}

fn finish_waiting(controller: &mut PuzzleController) {
    let mut now = Duration::ZERO;
    while controller.phase() == Phase::Waiting {
        now += seconds(1);
        controller.tick(now);
        std::thread::yield_now();
    }
}

/// Plays a move, and gives the phase and the status after the answer.
fn answer(controller: &mut PuzzleController, mv: &str) -> (Phase, String) {
    assert!(controller.input(&BoardInput::Typed(mv.into())), "{mv}");
    finish_waiting(controller);
    let status = controller.picture(Pointing::default(), &Net::new(Solid::Tower, Orientation::default())).status;
    assert_eq!(status.tone == Tone::Error, controller.phase() == Phase::Wrong, "{}", status.text);
    (controller.phase(), status.text)
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

fn attempt(position: &str, tactic: Tactic) -> PuzzleController {
    PuzzleController::new(&Task::CuChess(Box::new(position.parse().unwrap()), CuchessGoal::Tactic(tactic)), &waker())
}

fn tactic(position: &str, aim: TacticAim, line: &str) -> PuzzleController {
    attempt(position, Tactic::new(aim, moves(line)))
}

#[test]
fn a_move_that_wins_too_is_taken_back_and_is_no_miss() {
    let mut tactic = Tactic::new(TacticAim::Win, moves("a1e1 e3d3 e1e6"));
    tactic.also_wins.insert(2, moves("e1e2"));
    let mut skewer = attempt("3/3/3/4q7/12/12/4k7/12/R11/3/3/1K1 w", tactic);
    answer(&mut skewer, "a1e1");
    assert_eq!(answer(&mut skewer, "e1e2"), (Phase::Solving, "That wins too; find the best.".into()));
    assert_eq!((skewer.line().0.len(), skewer.take_result()), (2, None));
    assert_eq!((answer(&mut skewer, "e1e6").0, skewer.take_result()), (Phase::Solved, Some(true)));
}

#[test]
fn a_mistake_is_never_mended_by_the_same_move() {
    let tactic = Tactic { mistake: moves("b1b3").pop(), ..Tactic::new(TacticAim::Improve, moves("c1c2")) };
    let mut controller = attempt(&Position::start().to_string(), tactic);
    assert_eq!(answer(&mut controller, "b1b3").0, Phase::Wrong);
    assert!(controller.line().1.starts_with("b1-b3"), "a move from the middle of a game has no number");
}

#[test]
fn a_tactic_takes_its_own_moves_and_answers_any_other() {
    let mut skewer = tactic("3/3/3/4q7/12/12/4k7/12/R11/3/3/1K1 w", TacticAim::Win, "a1e1 e3d3 e1e6");
    let (phase, why) = answer(&mut skewer, "a1a2");
    assert!(phase == Phase::Wrong && why.starts_with("Not Ra1-a2: Black "), "{why}");
    assert_eq!(skewer.line().0.len(), 2);
    assert_eq!(answer(&mut skewer, "a1e1"), (Phase::Solving, "Right. Now find White's next move.".into()));
    let (phase, praise) = answer(&mut skewer, "e1e6");
    assert!(phase == Phase::Solved && praise.starts_with("That wins a queen. Solved!"), "{praise}");
    assert_eq!(skewer.take_result(), Some(false));
}

#[test]
fn any_mate_solves_a_tactic() {
    let mut controller = tactic("3/3/3/7k4/12/7K4/12/12/12/3/3/Q2 w", TacticAim::Win, "x1x2");
    assert_eq!(answer(&mut controller, "x1f6"), (Phase::Solved, "Checkmate. Solved!".into()));
}

#[test]
fn shipped_wins_and_defences_are_solved_by_their_lines() {
    let mut session = Session::new(GameKind::CuChess);
    let puzzles = shipped_puzzles(GameKind::CuChess).iter().enumerate();
    for (index, _) in puzzles.filter(|(_, puzzle)| !matches!(puzzle.goal, RatedGoal::Mate(_))).step_by(100) {
        session.trainer.choose(index, &session.progress);
        session.solve();
        assert_eq!(session.trainer.status(index, &session.progress), PuzzleStatus::Solved);
    }
}

/// Players of fixed strength solve by Elo's formula. Each tries 90 puzzles, and the first 20 find their level.
#[test]
fn a_player_of_any_strength_solves_about_two_new_puzzles_in_three() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let cases = [(GameKind::CuChess, [450.0, 900.0, 1600.0]), (GameKind::CuBar, [400.0, 800.0, 1200.0])];
    for (game, strengths) in cases {
        for strength in strengths {
            let mut session = Session::new(game);
            let mut chances = Vec::new();
            while chances.len() < 90 {
                let RatedPuzzle { id, rating, .. } = session.rated();
                let chance = 1.0 / (1.0 + 10f64.powf((f64::from(*rating) - strength) / 400.0));
                let is_solved = rng.random_bool(chance);
                if session.progress.status(&guest(), id) == PuzzleStatus::New {
                    session.progress.rate(&guest(), game, *rating, is_solved);
                    chances.push(chance);
                }
                session.progress.record(&guest(), id, is_solved);
                session.trainer.next(&session.progress);
            }
            let share = chances[20..].iter().sum::<f64>() / 70.0;
            println!("{game:?} at {strength}: {share:.2}");
            assert!((0.56..0.77).contains(&share), "{game:?} at {strength}: {share}");
        }
    }
}

#[test]
fn only_a_first_try_moves_the_rating_of_its_game() {
    let mut session = Session::new(GameKind::CuChess);
    let first = session.trainer.index().unwrap();
    session.give_up();
    let lowered = session.rating(GameKind::CuChess);
    assert_eq!(session.trainer.open().unwrap().rating_change, Some(i32::from(lowered) - 500));
    session.trainer.choose(first, &session.progress);
    session.solve();
    assert!(lowered < 500 && session.rating(GameKind::CuChess) == lowered);
    session.trainer.next(&session.progress);
    session.solve();
    assert!(session.rating(GameKind::CuChess) > lowered && session.rating(GameKind::CuBar) == 100);
}

#[test]
fn a_skipped_puzzle_does_not_come_straight_back() {
    let mut session = Session::new(GameKind::CuBar);
    assert_eq!(session.trainer.index(), Some(0));
    let mut seen = BTreeSet::new();
    for _ in 0..10 {
        assert!(seen.insert(session.trainer.index()));
        session.trainer.next(&session.progress);
    }
}

#[test]
fn each_day_has_its_own_puzzle_of_middling_difficulty() {
    for game in [GameKind::CuChess, GameKind::CuBar] {
        let collection = Collection::shipped(game);
        let third = collection.puzzles.len() / 3;
        let days = date(2027, 12, 20).series(jiff::Span::new().days(1)).take(third);
        let chosen: BTreeSet<usize> = days.map(|day| puzzle_of_the_day(collection, day)).collect();
        assert!(chosen.into_iter().eq(third..2 * third));
    }
}

#[test]
fn a_run_gets_harder_ends_after_three_minutes_and_keeps_only_its_score() {
    let mut session = Session::new(GameKind::CuBar);
    session.trainer.start_run(session.now, &session.progress);
    let mut indices = Vec::new();
    for _ in 0..4 {
        indices.push(session.trainer.index().unwrap());
        session.solve();
        session.wait(seconds(1));
        session.wait(seconds(1));
    }
    assert!(indices.is_sorted_by(|one, next| one < next), "{indices:?}");
    session.wait(RUN_TIME - seconds(9));
    assert_eq!(session.trainer.timed_run().map(|run| (run.time_left, run.is_over())), Some((seconds(1), false)));
    session.wait(seconds(1));
    assert!(!session.trainer.input(&BoardInput::Typed(session.rated().line[0].clone())));
    assert_eq!(session.trainer.timed_run().map(|run| (run.solved, run.is_over())), Some((4, true)));
    assert_eq!(session.progress.best_run(&guest(), GameKind::CuBar), 4);
    assert_eq!((session.rating(GameKind::CuBar), session.progress.tally(&guest()).solved), (100, 0));
}

#[test]
fn three_misses_end_a_run_and_none_gets_a_second_try() {
    let mut session = Session::new(GameKind::CuChess);
    session.trainer.start_run(session.now, &session.progress);
    for missed in 1..=3 {
        let Task::CuChess(position, _) = session.rated().task().unwrap() else { panic!() };
        let right = &session.rated().line[0];
        let mut moves = position.legal_moves().into_iter();
        let is_good =
            |mv: String| mv == *right || session.rated().also_wins.values().flatten().any(|other| *other == mv);
        let wrong = moves.find(|&mv| !is_good(mv.to_string()) && position.after(mv).ending().is_none()).unwrap();
        session.trainer.input(&BoardInput::Typed(wrong.to_string()));
        finish_waiting(session.trainer.controller_mut().unwrap());
        session.wait(seconds(1));
        assert!(!session.trainer.input(&BoardInput::Typed(right.clone())));
        assert_eq!(session.trainer.timed_run().map(|run| (run.missed, run.is_over())), Some((missed, missed == 3)));
        session.wait(seconds(2));
    }
}

#[test]
fn the_weakest_theme_is_judged_by_first_tries_and_can_be_practised() {
    let mut session = Session::new(GameKind::CuChess);
    let themes = &Collection::shipped(GameKind::CuChess).themes;
    let [pin, mate] = ["Pin", "Mate in 1"].map(|title| themes.iter().find(|theme| theme.title() == title).unwrap());
    assert_eq!(session.trainer.summary().weakest(), None);
    for theme in [mate, pin] {
        session.trainer.practise(Some(*theme), &session.progress);
        for _ in 0..4 {
            assert!(session.trainer.open().unwrap().listed.themes.contains(theme));
            if theme == pin {
                session.give_up();
                let id = &session.rated().id;
                session.progress.record(&guest(), id, true);
            } else {
                session.solve();
            }
            session.trainer.next(&session.progress);
        }
    }
    session.trainer.refresh(&session.progress);
    let weakest = session.trainer.summary().weakest().unwrap();
    assert_eq!((weakest.right, weakest.tried), (0, 4));
    assert_eq!(*weakest, session.trainer.summary().themes[0]);
    assert!(weakest.theme == *pin || weakest.theme.title().contains("pin"), "{weakest:?}");
    assert_eq!(*session.trainer.mode(), TrainingMode::Theme(*pin));
}

#[test]
fn stored_ratings_retries_and_runs_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let text = include_str!("../data/puzzle-progress-1-rated.json");
    std::fs::write(home.path().join("puzzle-progress.json"), text).unwrap();
    let (progress, error) = Persisted::<PuzzleProgress>::load(&Folders::at(home.path()));
    assert_eq!(error, None);
    assert_eq!([GameKind::CuChess, GameKind::CuBar].map(|game| progress.rating(&guest(), game).value()), [812, 240]);
    assert_eq!(["1a691805", "f8278bb6"].map(|id| progress.took_another_try(&guest(), id)), [true, false]);
    assert_eq!(progress.best_run(&guest(), GameKind::CuChess), 14);
}

fn wait_for_progress(controller: &mut PuzzleController) {
    while !controller.search().unwrap().progress.text.contains(": move ") {
        assert!(controller.search().unwrap().begun.elapsed() < Duration::from_secs(60), "no progress came");
        std::thread::yield_now();
        controller.tick(Duration::ZERO);
    }
}

#[test]
fn the_search_for_a_hint_or_the_solution_has_progress() {
    for goal in [CuchessGoal::Mate(20), CuchessGoal::Selfmate(20)] {
        let task = Task::CuChess(Box::new(Position::start()), goal);
        for ask in [PuzzleController::hint, PuzzleController::show_solution] {
            let mut controller = PuzzleController::new(&task, &waker());
            ask(&mut controller);
            wait_for_progress(&mut controller);
            controller.cancel_search();
            assert_eq!(controller.phase(), Phase::Solving);
        }
    }
}

#[test]
fn the_judging_of_a_move_has_progress_and_can_be_cancelled() {
    let task = Task::CuChess(Box::new(culica_core::cuchess::Position::start()), CuchessGoal::Mate(20));
    let mut controller = PuzzleController::new(&task, &waker());
    assert!(controller.input(&BoardInput::Typed("b1b3".to_owned())));
    wait_for_progress(&mut controller);
    controller.cancel_search();
    assert!(controller.search().is_none() && controller.line().0.is_empty());
    assert_eq!((controller.phase(), controller.take_result()), (Phase::Solving, None));
}
