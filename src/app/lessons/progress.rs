//! The stars that each player has earned, and the order of the exercises.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::MAX_STARS;
use crate::app::players::Person;
use crate::content::{Exercise, Lesson, lessons};
use crate::record::GameKind;
use crate::storage::{Folders, Stored};

/// Where an exercise stands in its game's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExerciseIndex {
    pub game: GameKind,
    pub lesson: usize,
    pub exercise: usize,
}

impl ExerciseIndex {
    pub fn all(game: GameKind) -> impl Iterator<Item = ExerciseIndex> + Clone {
        let of_lesson = move |(lesson, Lesson { exercises, .. }): (usize, &Lesson)| {
            (0..exercises.len()).map(move |exercise| ExerciseIndex { game, lesson, exercise })
        };
        lessons(game).iter().enumerate().flat_map(of_lesson)
    }

    pub fn lesson(self) -> &'static Lesson {
        &lessons(self.game)[self.lesson]
    }

    pub fn exercise(self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise]
    }

    /// None after the game's last exercise.
    pub fn next(self) -> Option<ExerciseIndex> {
        ExerciseIndex::all(self.game).skip_while(|&place| place != self).nth(1)
    }
}

/// The file `lessons.json`: for each player's id, the best stars by exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonProgress {
    players: BTreeMap<String, BTreeMap<String, u8>>,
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

    pub fn player_ids(&self) -> impl Iterator<Item = &str> {
        self.players.keys().map(String::as_str)
    }

    /// The first of these exercises that is not solved.
    pub fn first_open(
        &self,
        player: &Person,
        mut places: impl Iterator<Item = ExerciseIndex>,
    ) -> Option<ExerciseIndex> {
        places.find(|place| self.stars(player, place.exercise()) == 0)
    }

    /// Keeps the stars, unless the player has done better.
    pub fn record(&mut self, player: &Person, exercise: &Exercise, stars: u8) {
        let best = self.stars(player, exercise).max(stars);
        self.players.entry(player.id.clone()).or_default().insert(exercise.id.clone(), best);
    }

    /// Forgets one player's stars in one game.
    pub fn reset(&mut self, player: &Person, game: GameKind) {
        for id in player.ids() {
            if let Some(stars) = self.players.get_mut(id) {
                stars.retain(|exercise, _| exercise.split('/').next() != Some(game.word()));
            }
        }
    }
}
