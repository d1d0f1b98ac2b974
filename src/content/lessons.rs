//! The courses and lessons of both games, as `assets/lessons/` has them. A game's files are read when first needed.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Diagram, Exercise, Rule};
use crate::record::GameKind;

const CUCHESS_FILES: [&str; 6] = [
    include_str!("../../assets/lessons/cuchess/basics.toml"),
    include_str!("../../assets/lessons/cuchess/from-chess.toml"),
    include_str!("../../assets/lessons/cuchess/edges.toml"),
    include_str!("../../assets/lessons/cuchess/tactics.toml"),
    include_str!("../../assets/lessons/cuchess/openings.toml"),
    include_str!("../../assets/lessons/cuchess/endings.toml"),
];
const CUBAR_FILES: [&str; 3] = [
    include_str!("../../assets/lessons/cubar/first-steps.toml"),
    include_str!("../../assets/lessons/cubar/all-rules.toml"),
    include_str!("../../assets/lessons/cubar/strategy.toml"),
];

/// The lessons on one subject, which make one file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub title: String,
    pub summary: String,
    /// The letter of a piece or of a colour.
    pub icon: char,
    /// The position on its cover.
    pub board: Diagram,
    /// Whether it stands in for the game's first course, so that a learner needs only one of the two.
    #[serde(default)]
    pub is_shortcut: bool,
    /// Whether it is for a child who hardly reads.
    #[serde(default)]
    pub is_for_children: bool,
    #[serde(default)]
    pub has_timed_drill: bool,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

/// A titled series of exercises.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    id: String,
    pub title: String,
    pub summary: String,
    /// The letter of a piece or of a colour.
    pub icon: char,
    /// For those of its exercises that have none of their own.
    headline: Option<String>,
    #[serde(default)]
    pub teaches: Vec<Rule>,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

/// A game's courses, in the order in which to take them.
pub fn courses(game: GameKind) -> &'static [Course] {
    static CUCHESS: LazyLock<[Course; 6]> = LazyLock::new(|| CUCHESS_FILES.map(|text| read(GameKind::CuChess, text)));
    static CUBAR: LazyLock<[Course; 3]> = LazyLock::new(|| CUBAR_FILES.map(|text| read(GameKind::CuBar, text)));
    match game {
        GameKind::CuChess => &*CUCHESS,
        GameKind::CuBar => &*CUBAR,
    }
}

fn read(game: GameKind, text: &str) -> Course {
    let mut course: Course = super::parse(text);
    for Lesson { id, headline, exercises, .. } in &mut course.lessons {
        for exercise in exercises {
            // The course is no part of the id, so a lesson can move to another without loss of progress.
            exercise.id = format!("{}/{id}/{}", game.word(), exercise.id);
            exercise.is_for_children = course.is_for_children;
            if exercise.headline.is_none() {
                exercise.headline.clone_from(headline);
            }
        }
    }
    course
}
