//! The order of the courses and of their exercises.

use crate::content::{Course, Exercise, Lesson, courses};
use crate::record::GameKind;

/// Where a course stands among those of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseIndex {
    pub game: GameKind,
    number: usize,
}

/// Where an exercise stands in its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExerciseIndex {
    pub course: CourseIndex,
    pub lesson: usize,
    pub exercise: usize,
}

impl CourseIndex {
    pub fn all(game: GameKind) -> impl Iterator<Item = CourseIndex> + Clone {
        (0..courses(game).len()).map(move |number| CourseIndex { game, number })
    }

    pub fn first(game: GameKind) -> CourseIndex {
        CourseIndex { game, number: 0 }
    }

    /// The course that stands in for the first, if the game has one.
    pub fn shortcut(game: GameKind) -> Option<CourseIndex> {
        CourseIndex::all(game).find(|index| index.get().is_shortcut)
    }

    pub fn get(self) -> &'static Course {
        &courses(self.game)[self.number]
    }

    /// The course to take after this one. That is never a shortcut, which would only repeat the first.
    pub fn next(self) -> Option<CourseIndex> {
        CourseIndex::all(self.game).skip(self.number + 1).find(|index| !index.get().is_shortcut)
    }

    pub fn start(self) -> ExerciseIndex {
        ExerciseIndex { course: self, lesson: 0, exercise: 0 }
    }

    pub fn exercises(self) -> impl Iterator<Item = ExerciseIndex> + Clone {
        (0..self.get().lessons.len()).flat_map(move |lesson| self.exercises_of(lesson))
    }

    pub fn exercises_of(self, lesson: usize) -> impl Iterator<Item = ExerciseIndex> + Clone {
        let count = self.get().lessons[lesson].exercises.len();
        (0..count).map(move |exercise| ExerciseIndex { course: self, lesson, exercise })
    }
}

impl ExerciseIndex {
    pub fn all(game: GameKind) -> impl Iterator<Item = ExerciseIndex> + Clone {
        CourseIndex::all(game).flat_map(CourseIndex::exercises)
    }

    pub fn lesson(self) -> &'static Lesson {
        &self.course.get().lessons[self.lesson]
    }

    pub fn exercise(self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise]
    }

    /// None after the last exercise of the course.
    pub fn next(self) -> Option<ExerciseIndex> {
        self.course.exercises().skip_while(|&index| index != self).nth(1)
    }
}
