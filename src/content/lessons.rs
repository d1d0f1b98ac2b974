//! The lessons of both games, as `assets/lessons/` has them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Diagram, Rule, Squares};
use crate::record::{AnyMove, GameKind};

/// A titled series of exercises.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    id: String,
    pub title: String,
    pub summary: String,
    /// The letter of a piece or of a colour.
    pub icon: char,
    pub teaches: Vec<Rule>,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

/// One board with a task, and the words that go with it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Once loaded, the game's, the lesson's and its own: `cuchess/rook/edge`. Progress is kept under it.
    pub id: String,
    pub goal: String,
    pub board: Diagram,
    pub task: Challenge,
    /// Whether the moves must be typed.
    #[serde(default)]
    pub typed: bool,
    /// Said after a wrong try, beside what the board itself shows to be wrong with it.
    #[serde(default)]
    pub wrong: String,
    pub hint: String,
    /// Said once it is solved.
    pub done: String,
}

/// What an exercise asks for.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Challenge {
    /// Fold the net, and open it again.
    Fold,
    /// Click these squares.
    Find(Squares),
    /// Click every square that the pieces on these squares can go to.
    Reach(Squares),
    /// Land on every star, with no answer from Black.
    Collect {
        stars: Squares,
        par: usize,
    },
    /// Mate against the best defence, which takes this many moves.
    Mate(usize),
    Steps(Vec<ExerciseStep>),
}

/// One move of the learner's, and the other side's reply.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExerciseStep {
    /// Follows the exercise's goal.
    #[serde(default)]
    pub say: String,
    #[serde(default)]
    pub aim: Aim,
    /// One of the moves that meet the aim. A draw names the colour that comes out of the bag.
    pub answer: AnyMove,
    pub reply: Option<AnyMove>,
}

/// What makes a legal move right.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// It is the step's answer.
    #[default]
    Answer,
    Any,
    /// In CuChess it ends on one of these squares; in CuBar it fills them all.
    To(Squares),
    Check,
    Mate,
    Draw,
    /// Nothing can be taken after it.
    Safe,
    /// It places this many pegs, which is the most that can be placed.
    Pegs(usize),
    Win,
    /// The next player cannot place after it.
    Deny,
}

/// A game's lessons, in the order in which to take them.
pub fn lessons(game: GameKind) -> &'static [Lesson] {
    static CUCHESS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| read(GameKind::CuChess, include_str!("../../assets/lessons/cuchess.toml")));
    static CUBAR: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| read(GameKind::CuBar, include_str!("../../assets/lessons/cubar.toml")));
    match game {
        GameKind::CuChess => &CUCHESS,
        GameKind::CuBar => &CUBAR,
    }
}

fn read(game: GameKind, text: &str) -> Vec<Lesson> {
    #[derive(Deserialize)]
    struct LessonsFile {
        lesson: Vec<Lesson>,
    }
    let mut lessons = super::parse::<LessonsFile>(text).lesson;
    for Lesson { id, exercises, .. } in &mut lessons {
        for exercise in exercises {
            exercise.id = format!("{}/{id}/{}", game.word(), exercise.id);
        }
    }
    lessons
}
