//! One exercise of a lesson: its board, what it asks for, and its words.

use serde::Deserialize;

use super::{Diagram, LessonText, Squares};
use crate::record::AnyMove;

/// One board with a task, and the words that go with it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Once loaded, the game's, the lesson's and its own: `cuchess/rook/edge`. Progress is kept under it.
    pub id: String,
    /// The task in a few words, where the usual words for its kind would not do.
    #[serde(skip)]
    pub headline: Option<LessonText>,
    #[serde(skip)]
    pub goal: LessonText,
    pub board: Diagram,
    pub task: Challenge,
    /// Whether the moves must be typed.
    #[serde(default)]
    pub typed: bool,
    /// Said after a wrong try, beside what the board itself shows to be wrong with it.
    #[serde(skip)]
    pub wrong: Option<LessonText>,
    #[serde(skip)]
    pub hint: LessonText,
    /// Said once it is solved.
    #[serde(skip)]
    pub done: LessonText,
    /// Whether it is told in one sentence at a time and by a pointing hand. It comes from the course.
    #[serde(skip)]
    pub is_for_children: bool,
}

impl Exercise {
    /// Empty if its author has no words for a wrong try.
    pub fn wrong_words(&self) -> &'static str {
        self.wrong.as_ref().map_or("", LessonText::get)
    }

    /// Makes the ids of its messages from its own id and its lesson's, which is as in `lesson-board`.
    pub(super) fn name_texts(&mut self, lesson: &str) {
        let owner = format!("{lesson}-{}", self.id);
        self.headline = LessonText::optional(&owner, "headline").or_else(|| LessonText::optional(lesson, "headline"));
        self.goal = LessonText::new(&owner, "goal");
        self.wrong = LessonText::optional(&owner, "wrong");
        self.hint = LessonText::new(&owner, "hint");
        self.done = LessonText::new(&owner, "done");
        if let Challenge::Steps(steps) = &mut self.task {
            for (index, step) in steps.iter_mut().enumerate() {
                step.say = LessonText::optional(&owner, format_args!("step-{}", index + 1));
            }
        }
    }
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
    /// Click the answer to a question about Black's attacks.
    Spot(Question),
    /// Land on every star, with no answer from Black.
    Collect {
        stars: Squares,
        par: usize,
    },
    /// Mate against the best defence, which takes this many moves.
    Mate(usize),
    /// Play three men out against the tables. Best play takes `par` moves.
    Ending {
        goal: EndingGoal,
        par: usize,
    },
    Steps(Vec<ExerciseStep>),
}

impl Challenge {
    /// Whether it is answered by clicking squares, and not by moving.
    pub fn is_clicked(&self) -> bool {
        matches!(self, Challenge::Find(_) | Challenge::Reach(_) | Challenge::Spot(_))
    }

    /// Empty unless it is made of steps.
    pub fn steps(&self) -> &[ExerciseStep] {
        if let Challenge::Steps(steps) = self { steps } else { &[] }
    }
}

/// A question about what Black attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Which of White's pieces are attacked?
    Attacked,
    /// Which pieces attack the one that is held?
    Attackers,
    /// On which of the ringed squares would the held piece be safe?
    Safe,
}

/// What White must do in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EndingGoal {
    Mate,
    /// Promote the pawn, with the game still won.
    Promote,
    /// Keep the draw until the game ends, or for `par` moves.
    Hold,
}

/// One move of the learner's, and the other side's reply.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExerciseStep {
    /// Follows the exercise's goal. For a child it takes the goal's place.
    #[serde(skip)]
    pub say: Option<LessonText>,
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
    /// It is the step's answer, which the words dictate. Another move may be just as good.
    #[default]
    Answer,
    /// It is the step's answer, and search finds no other move that is nearly as good.
    Best,
    Any,
    /// In CuChess it ends on one of these squares; in CuBar it fills them all.
    To(Squares),
    Check,
    Mate,
    Draw,
    /// Nothing can be taken after it.
    Safe,
    /// It brings a piece of one of these kinds off its base, to a square where it is in no danger. As in `NB`.
    Develop(String),
    /// It is a pawn's move that gives the piece on one of these squares a new way off its base.
    Free(Squares),
    /// It places this many pegs, which is the most that can be placed.
    Pegs(usize),
    Win,
    /// The next player cannot place after it.
    Deny,
    /// The next player cannot go out after it.
    Stop,
}
