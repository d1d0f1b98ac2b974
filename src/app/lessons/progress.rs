//! The stars and the drill's best score of each player, and what each should do next.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{CourseIndex, ExerciseIndex, MAX_STARS};
use crate::app::players::Person;
use crate::content::Exercise;
use crate::record::GameKind;
use crate::storage::{Folders, Stored};

/// The file `lessons.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonProgress {
    /// For each player's id, the best stars by exercise.
    players: BTreeMap<String, BTreeMap<String, u8>>,
    /// For each player's id, the best score in the timed drill.
    drill_scores: BTreeMap<String, u32>,
}

impl Stored for LessonProgress {
    const KEEPS_HIGHEST: bool = true;

    fn path(folders: &Folders) -> PathBuf {
        folders.data("lessons.json")
    }
}

impl LessonProgress {
    /// Nought for an exercise that is not solved.
    pub fn stars(&self, player: &Person, exercise: &Exercise) -> u8 {
        let earned = player.ids().filter_map(|id| self.players.get(id)?.get(&exercise.id));
        earned.max().map_or(0, |&stars| stars.min(MAX_STARS))
    }

    /// How many of these exercises are solved.
    pub fn solved(&self, player: &Person, exercises: impl Iterator<Item = ExerciseIndex>) -> usize {
        exercises.filter(|index| self.stars(player, index.exercise()) > 0).count()
    }

    pub fn player_ids(&self) -> impl Iterator<Item = &str> {
        self.players.keys().map(String::as_str)
    }

    /// The first of these exercises that is not solved.
    pub fn first_open(
        &self,
        player: &Person,
        mut exercises: impl Iterator<Item = ExerciseIndex>,
    ) -> Option<ExerciseIndex> {
        exercises.find(|index| self.stars(player, index.exercise()) == 0)
    }

    /// The exercise to do next: in a course that is begun, or else in the first that is not.
    ///
    /// Of the first course and its shortcut, only the one in which more is solved counts.
    pub fn suggestion(&self, player: &Person, game: GameKind) -> Option<ExerciseIndex> {
        let solved = |course: CourseIndex| self.solved(player, course.exercises());
        let first = CourseIndex::first(game);
        let passed_over = CourseIndex::shortcut(game).map(|shortcut| {
            let took_shortcut = solved(shortcut) > solved(first) || self.is_finished(player, shortcut);
            if took_shortcut { first } else { shortcut }
        });
        let courses = CourseIndex::all(game).filter(|&course| Some(course) != passed_over);
        let begun = courses.clone().filter(|&course| solved(course) > 0);
        self.first_open(player, begun.chain(courses).flat_map(CourseIndex::exercises))
    }

    fn is_finished(&self, player: &Person, course: CourseIndex) -> bool {
        self.first_open(player, course.exercises()).is_none()
    }

    /// Keeps the stars, unless the player has done better.
    pub fn record(&mut self, player: &Person, exercise: &Exercise, stars: u8) {
        let best = self.stars(player, exercise).max(stars);
        self.players.entry(player.id.clone()).or_default().insert(exercise.id.clone(), best);
    }

    /// Nought for a player who has not tried the timed drill.
    pub fn best_drill_score(&self, player: &Person) -> u32 {
        player.ids().filter_map(|id| self.drill_scores.get(id)).copied().max().unwrap_or(0)
    }

    /// Keeps the score, unless the player has done better.
    pub fn record_drill_score(&mut self, player: &Person, score: u32) {
        let best = self.best_drill_score(player).max(score);
        self.drill_scores.insert(player.id.clone(), best);
    }

    /// Forgets all that one player has earned in one game.
    pub fn reset(&mut self, player: &Person, game: GameKind) {
        for id in player.ids() {
            if let Some(stars) = self.players.get_mut(id) {
                stars.retain(|exercise, _| exercise.split('/').next() != Some(game.word()));
            }
            if game == GameKind::CuChess {
                self.drill_scores.remove(id);
            }
        }
    }
}
