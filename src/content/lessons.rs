//! The courses and lessons of both games, as `assets/lessons/` has them. A game's files are read when first needed.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Diagram, Exercise, LessonText, Rule};
use crate::record::GameKind;
use crate::scene::Icon;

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
    pub id: String,
    #[serde(skip)]
    pub title: LessonText,
    #[serde(skip)]
    pub summary: LessonText,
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
    #[serde(skip)]
    pub title: LessonText,
    #[serde(skip)]
    pub summary: LessonText,
    /// The letter of a piece or of a colour.
    pub icon: char,
    /// For its card, if it is not about that piece. The card keeps the piece's colour.
    pub picture: Option<Icon>,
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
    let owner = format!("course-{}", course.id);
    course.title = LessonText::new(&owner, "title");
    course.summary = LessonText::new(&owner, "summary");
    // The course is no part of the ids below, so a lesson can move to another without loss of progress.
    for lesson in &mut course.lessons {
        let owner = match game {
            GameKind::CuChess => format!("lesson-{}", lesson.id),
            GameKind::CuBar => format!("lesson-cubar-{}", lesson.id),
        };
        lesson.title = LessonText::new(&owner, "title");
        lesson.summary = LessonText::new(&owner, "summary");
        for exercise in &mut lesson.exercises {
            exercise.name_texts(&owner);
            exercise.id = format!("{}/{}/{}", game.word(), lesson.id, exercise.id);
            exercise.is_for_children = course.is_for_children;
        }
    }
    course
}
