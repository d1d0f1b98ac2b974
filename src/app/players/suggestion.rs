//! The one thing that a player's page suggests doing next.

use super::{GameResult, LessonTally, RecentGame};
use crate::app::puzzles::PuzzleTally;
use crate::record::GameKind;

/// So many losses in a row call for practice.
const LOSING_RUN: usize = 3;
const PUZZLES_WORTH_RETRYING: usize = 3;

/// What to do next, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    FirstLesson,
    LessonAfterLosses(GameKind),
    PuzzlesAfterLosses,
    RetryPuzzles(usize),
    TryGame(GameKind),
    EvenGame(GameKind),
}

impl Suggestion {
    /// `recent` has the latest game first.
    pub(super) fn choose(recent: &[RecentGame], lessons: &[LessonTally; 2], puzzles: PuzzleTally) -> Suggestion {
        let Some(last) = recent.first() else {
            return match lessons.iter().filter(|course| course.solved > 0).max_by_key(|course| course.solved) {
                Some(course) => Suggestion::TryGame(course.kind),
                None if puzzles.solved > 0 => Suggestion::TryGame(GameKind::CuChess),
                None => Suggestion::FirstLesson,
            };
        };
        let losses = recent.iter().take_while(|game| game.kind == last.kind && game.result == GameResult::Lost).count();
        let has_lessons_left =
            lessons.iter().any(|course| course.kind == last.kind && course.solved < course.exercises);
        if losses >= LOSING_RUN && has_lessons_left {
            Suggestion::LessonAfterLosses(last.kind)
        } else if losses >= LOSING_RUN {
            Suggestion::PuzzlesAfterLosses
        } else if puzzles.missed >= PUZZLES_WORTH_RETRYING {
            Suggestion::RetryPuzzles(puzzles.missed)
        } else {
            Suggestion::EvenGame(last.kind)
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Suggestion::FirstLesson => "A first lesson shows how the pieces go round the cube.".to_owned(),
            Suggestion::LessonAfterLosses(kind) => {
                format!("The last few games were hard. The next {game} lesson may help.", game = kind.name())
            }
            Suggestion::PuzzlesAfterLosses => "The last few games were hard. Puzzles sharpen the eye.".to_owned(),
            Suggestion::RetryPuzzles(count) => format!("{count} puzzles are waiting for another try."),
            Suggestion::TryGame(kind) => format!("Try what you have learnt in a game of {game}.", game = kind.name()),
            Suggestion::EvenGame(kind) => {
                format!("Play {game} against an opponent of your own strength.", game = kind.name())
            }
        }
    }

    /// The words on its button.
    pub fn action(self) -> &'static str {
        match self {
            Suggestion::FirstLesson | Suggestion::LessonAfterLosses(_) => "Start the lesson",
            Suggestion::PuzzlesAfterLosses | Suggestion::RetryPuzzles(_) => "Solve puzzles",
            Suggestion::TryGame(_) | Suggestion::EvenGame(_) => "Play the computer",
        }
    }
}
