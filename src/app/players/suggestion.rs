//! The one thing that a player's page suggests doing next.

use super::{GameResult, LessonTally, RecentGame};
use crate::app::puzzles::PuzzleTally;
use crate::locale::tr;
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
            Suggestion::FirstLesson => tr!("players-next-first-lesson").to_owned(),
            Suggestion::LessonAfterLosses(kind) => {
                tr!("players-next-lesson", game = kind.name())
            }
            Suggestion::PuzzlesAfterLosses => tr!("players-next-puzzles").to_owned(),
            Suggestion::RetryPuzzles(count) => tr!("players-next-retry", count = count),
            Suggestion::TryGame(kind) => tr!("players-next-first-game", game = kind.name()),
            Suggestion::EvenGame(kind) => {
                tr!("players-next-even-game", game = kind.name())
            }
        }
    }

    /// The words on its button.
    pub fn action(self) -> &'static str {
        match self {
            Suggestion::FirstLesson | Suggestion::LessonAfterLosses(_) => tr!("players-start-lesson"),
            Suggestion::PuzzlesAfterLosses | Suggestion::RetryPuzzles(_) => tr!("players-solve-puzzles"),
            Suggestion::TryGame(_) | Suggestion::EvenGame(_) => tr!("home-play-computer"),
        }
    }
}
