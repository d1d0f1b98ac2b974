//! A mate puzzle: proved to have one key, then named, tagged and graded by what the solver finds in it.

use std::fmt;
use std::str::FromStr;

use super::solver::Solver;
use super::tactics::{Theme, themes};
use super::{Move, Position};
use crate::NEVER;
use crate::geometry::{Solid, Symmetry};

/// The hardest grade; the easiest is 1.
pub const GRADES: u8 = 5;

/// The themes that a puzzle's line of text can name, in the order in which it names them.
pub const WRITTEN_THEMES: [Theme; 8] = [
    Theme::Edge,
    Theme::FaceRule,
    Theme::QuietKey,
    Theme::Sacrifice,
    Theme::Promotion,
    Theme::Discovery,
    Theme::Pin,
    Theme::Endgame,
];

/// It is written as one line, `POSITION;N;KEY;GRADE;THEME THEME;ID`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// See [`puzzle_id`].
    pub id: String,
    pub position: Position,
    /// The length of the shortest mate.
    pub moves: u32,
    /// The only first move that mates so soon.
    pub key: Move,
    /// From 1 to [`GRADES`].
    pub grade: u8,
    /// Those of [`WRITTEN_THEMES`] that the main line shows.
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// The position as a puzzle, if it has a mate in at most `within` moves whose shortest form has one key.
    pub fn prove(position: &Position, within: u32) -> Option<Puzzle> {
        let line = main_line(position, within)?;
        let found = themes(position, &line);
        Some(Puzzle {
            id: puzzle_id(position),
            position: position.clone(),
            moves: line.len().div_ceil(2) as u32,
            key: line[0],
            grade: grade(position, &line, &found),
            themes: WRITTEN_THEMES.into_iter().filter(|theme| found.contains(theme)).collect(),
        })
    }
}

/// The key, the toughest defence each time, and so on to the mate. None unless the shortest mate has one key.
pub fn main_line(position: &Position, within: u32) -> Option<Vec<Move>> {
    let mut solver = Solver::new(&NEVER);
    let mate = solver.solve(position, within).ok()??;
    if mate.keys.len() > 1 {
        return None;
    }
    solver.main_line(position, mate.moves).ok()?
}

fn grade(start: &Position, line: &[Move], themes: &[Theme]) -> u8 {
    let mut position = start.clone();
    let mut quiet_moves = 0;
    for (ply, &mv) in line.iter().enumerate() {
        position = position.after(mv);
        quiet_moves += usize::from(ply % 2 == 0 && !position.in_check());
    }
    let points = 3 * (line.len() / 2)
        + 2 * quiet_moves
        + 2 * usize::from(themes.contains(&Theme::Sacrifice))
        + usize::from(themes.contains(&Theme::QuietKey))
        + usize::from(themes.contains(&Theme::Discovery))
        + usize::from(line[0].crosses_edge())
        + (start.checking_moves().len() / 4).min(2);
    (1 + points / 3).min(GRADES.into()) as u8
}

/// Eight hexadecimal digits that depend on the position alone, however it is turned or mirrored. Keep a player's
/// progress under it. It is the FNV-1a hash of the least of the position's sixteen texts, without the counters.
pub fn puzzle_id(position: &Position) -> String {
    let text = |symmetry| {
        let mut setup = position.to_setup().transformed(symmetry);
        setup.fifty_count = 0;
        setup.move_number = 1;
        setup.to_string()
    };
    let least = Symmetry::all(Solid::Tower).iter().map(text).min().unwrap_or_default();
    format!(
        "{:08x}",
        least.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    )
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.word()).collect();
        write!(f, "{};{};{};{};{};{}", self.position, self.moves, self.key, self.grade, themes.join(" "), self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle is written POSITION;N;KEY;GRADE;THEMES;ID")]
pub struct ParsePuzzleError;

/// Reads the line, and proves nothing.
impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, ParsePuzzleError> {
        let read = || {
            let [position, moves, key, grade, themes, id] = text.split(';').collect::<Vec<_>>().try_into().ok()?;
            Some(Puzzle {
                id: id.to_owned(),
                position: position.parse().ok()?,
                moves: moves.parse().ok()?,
                key: key.parse().ok()?,
                grade: grade.parse().ok()?,
                themes: themes.split_whitespace().map(Theme::from_word).collect::<Option<_>>()?,
            })
        };
        read().ok_or(ParsePuzzleError)
    }
}
