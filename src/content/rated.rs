//! The shipped puzzles of both games, with their answers and ratings, as `puzzles --json` prints them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use culica_core::cubar::puzzle::start;
use culica_core::cuchess::{Move, Position};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CubarGoal, CuchessGoal, Tactic, TacticAim, Task, written_line};
use crate::record::GameKind;

/// The ratings that a puzzle can have.
pub const MIN_PUZZLE_RATING: u16 = 100;
pub const MAX_PUZZLE_RATING: u16 = 3000;

static CUCHESS: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
    let mut puzzles = read(include_str!("../../assets/puzzles/cuchess.jsonl"));
    // An id is a hash, so it mixes the kinds of puzzle that have one rating.
    puzzles.sort_by(|one, other| (one.rating, &one.id).cmp(&(other.rating, &other.id)));
    puzzles
});

static CUBAR: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
    let mut puzzles = read(include_str!("../../assets/puzzles/cubar.jsonl"));
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    puzzles
});

/// Every shipped puzzle of a game, the easiest first. The first call reads them, so make it off the UI thread.
pub fn shipped_puzzles(game: GameKind) -> &'static [RatedPuzzle] {
    match game {
        GameKind::CuChess => &CUCHESS,
        GameKind::CuBar => &CUBAR,
    }
}

fn read(lines: &str) -> Vec<RatedPuzzle> {
    lines.lines().map(|line| serde_json::from_str(line).expect("a test reads every puzzle")).collect()
}

/// What a rated puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum RatedGoal {
    Mate(u32),
    Win,
    Defend,
    GoOut,
}

impl From<RatedGoal> for String {
    fn from(goal: RatedGoal) -> String {
        match goal {
            RatedGoal::Mate(moves) => format!("mate in {moves}"),
            RatedGoal::Win => "win".to_owned(),
            RatedGoal::Defend => "defend".to_owned(),
            RatedGoal::GoOut => "go out".to_owned(),
        }
    }
}

impl TryFrom<String> for RatedGoal {
    type Error = String;

    fn try_from(text: String) -> Result<RatedGoal, String> {
        match text.as_str() {
            "win" => Ok(RatedGoal::Win),
            "defend" => Ok(RatedGoal::Defend),
            "go out" => Ok(RatedGoal::GoOut),
            _ => match text.strip_prefix("mate in ").map(str::parse) {
                Some(Ok(moves)) => Ok(RatedGoal::Mate(moves)),
                _ => Err(format!("{text:?} is no goal")),
            },
        }
    }
}

/// A puzzle as text. It displays as one line of JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPuzzle {
    /// Keep a player's progress under this, and not under the index.
    pub id: String,
    #[serde(serialize_with = "write_game", deserialize_with = "read_game")]
    pub game: GameKind,
    pub position: String,
    pub goal: RatedGoal,
    /// Plain moves of both sides, the solver's first, or one turn of CuBar.
    pub line: Vec<String>,
    /// Estimated from which computer strengths solve it.
    pub rating: u16,
    /// The words of its themes, the most telling first.
    pub themes: Vec<String>,
    /// The other side's move that led to the position, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<String>,
    /// Moves that win too, but less, by the index in the line of the move that beats them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub also_wins: BTreeMap<usize, Vec<String>>,
}

impl RatedPuzzle {
    /// None if the text is faulty. The line is not checked.
    pub fn task(&self) -> Option<Task> {
        let tactic = |aim| {
            let mut tactic = Tactic::new(aim, read_moves(&self.line)?);
            for (&index, moves) in &self.also_wins {
                tactic.also_wins.insert(index, read_moves(moves)?);
            }
            Some(CuchessGoal::Tactic(tactic))
        };
        let goal = match self.goal {
            RatedGoal::GoOut => return Some(Task::CuBar(start(&self.position.parse().ok()?).ok()?, CubarGoal::GoOut)),
            RatedGoal::Mate(moves) => CuchessGoal::Mate(moves),
            RatedGoal::Win => tactic(TacticAim::Win)?,
            RatedGoal::Defend => tactic(TacticAim::Defend)?,
        };
        Some(Task::CuChess(Box::new(self.position.parse::<Position>().ok()?), goal))
    }

    /// The stored answer, as it is written for people. None if the text is faulty.
    pub fn written_solution(&self) -> Option<String> {
        match self.game {
            GameKind::CuChess => Some(written_line(&self.position.parse().ok()?, &read_moves(&self.line)?)),
            GameKind::CuBar => self.line.first().cloned(),
        }
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last.as_ref()?.parse().ok()
    }
}

impl fmt::Display for RatedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

fn read_moves(moves: &[String]) -> Option<Vec<Move>> {
    moves.iter().map(|mv| mv.parse().ok()).collect()
}

fn write_game<S: Serializer>(game: &GameKind, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(game.word())
}

fn read_game<'de, D: Deserializer<'de>>(from: D) -> Result<GameKind, D::Error> {
    let word = String::deserialize(from)?;
    GameKind::of_word(&word).ok_or_else(|| D::Error::custom(format!("{word:?} is no game")))
}
