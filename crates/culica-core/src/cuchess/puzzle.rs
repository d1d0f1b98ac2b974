//! A mate puzzle: proved to have one key, then named, tagged and graded by what the solver finds in it.

use std::fmt;
use std::str::FromStr;

use super::exchange::CHESS_VALUES;
use super::solver::{Solver, Stopped};
use super::tables::tables;
use super::{Move, Position, Role, SquareSet};
use crate::NEVER;
use crate::geometry::{Solid, Symmetry};

/// The hardest grade; the easiest is 1.
pub const GRADES: u8 = 5;

/// A feature of the main line: the key, the toughest defence each time, and the mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Edge,
    FaceRule,
    QuietKey,
    Sacrifice,
    Promotion,
    Discovery,
    Pin,
    Endgame,
}

/// Each theme with its word, its title and its meaning.
const THEMES: [(Theme, &str, &str, &str); 8] = [
    (Theme::Edge, "edge", "Round an edge", "The mating check comes from another face."),
    (Theme::FaceRule, "face-rule", "Trapped on a face", "The king could flee, if check did not keep it on its face."),
    (Theme::QuietKey, "quiet-key", "Quiet move", "The first move neither checks, takes nor promotes."),
    (Theme::Sacrifice, "sacrifice", "Sacrifice", "A piece is given up on the way."),
    (Theme::Promotion, "promotion", "Promotion", "A pawn is promoted on the way."),
    (Theme::Discovery, "discovery", "Discovered check", "One piece steps aside to let another give check."),
    (Theme::Pin, "pin", "Pin", "A defender could take or block the mating piece, if it were not pinned."),
    (Theme::Endgame, "endgame", "Endgame", "At most four pieces are left, besides kings and pawns."),
];

impl Theme {
    pub fn all() -> impl Iterator<Item = Theme> {
        THEMES.iter().map(|about| about.0)
    }

    /// As files spell it: `face-rule`.
    pub fn word(self) -> &'static str {
        THEMES[self as usize].1
    }

    /// For a label: `Trapped on a face`.
    pub fn title(self) -> &'static str {
        THEMES[self as usize].2
    }

    /// A sentence for a tooltip.
    pub fn meaning(self) -> &'static str {
        THEMES[self as usize].3
    }
}

/// It is written as one line, `POSITION;N;KEY;GRADE;THEME THEME;ID`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Eight hexadecimal digits that depend on the position alone, however it is turned or mirrored.
    /// Keep a player's progress under it.
    pub id: String,
    pub position: Position,
    /// The length of the shortest mate.
    pub moves: u32,
    /// The only first move that mates so soon.
    pub key: Move,
    /// From 1 to [`GRADES`].
    pub grade: u8,
    /// In the order of [`Theme::all`].
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// The position as a puzzle, if it has a mate in at most `within` moves whose shortest form has one key.
    pub fn prove(position: &Position, within: u32) -> Option<Puzzle> {
        analyse(&mut Solver::new(&NEVER), position, within).ok()?
    }
}

fn analyse(solver: &mut Solver, position: &Position, within: u32) -> Result<Option<Puzzle>, Stopped> {
    let Some(mate) = solver.solve(position, within)?.filter(|mate| mate.keys.len() == 1) else { return Ok(None) };
    let moves = mate.moves;
    let key = mate.keys[0];
    let mut line = vec![(position.clone(), key)];
    let mut end = position.after(key);
    while let Some(defence) = solver.toughest_defence(&end, moves - line.len() as u32)? {
        let before = end.after(defence.mv);
        let mv = defence.reply.expect("the key mates").keys[0];
        end = before.after(mv);
        line.push((before, mv));
    }
    let themes: Vec<Theme> = Theme::all().filter(|&theme| has_theme(theme, &line, &end)).collect();
    let quiet_moves = line.iter().filter(|(before, mv)| !before.after(*mv).in_check()).count();
    let points = 3 * (moves as usize - 1)
        + 2 * quiet_moves
        + 2 * usize::from(themes.contains(&Theme::Sacrifice))
        + usize::from(themes.contains(&Theme::QuietKey))
        + usize::from(themes.contains(&Theme::Discovery))
        + usize::from(key.crosses_edge())
        + (position.checking_moves().len() / 4).min(2);
    let grade = (1 + points / 3).min(GRADES.into()) as u8;
    Ok(Some(Puzzle { id: puzzle_id(position), position: position.clone(), moves, key, grade, themes }))
}

/// `line` holds each of the attacker's moves with the position before it, and `end` is the mate.
fn has_theme(theme: Theme, line: &[(Position, Move)], end: &Position) -> bool {
    let tables = tables();
    let values = &CHESS_VALUES;
    let (start, key) = &line[0];
    let loser = end.side_to_move();
    let king = end.king(end.side_to_move());
    match theme {
        Theme::Edge => end.checkers().iter().any(|checker| checker.face() != king.face()),
        Theme::FaceRule => (tables.reach(king).king & !end.of_side(loser))
            .iter()
            .any(|to| end.attackers_with(tables, to, !loser, end.occupied() ^ SquareSet::of(king)).is_empty()),
        Theme::QuietKey => start.material_gain(values, *key) == 0 && !start.after(*key).in_check(),
        Theme::Sacrifice => line.array_windows().any(|[(before, mv), (next, _)]| {
            let role = before.role_at(mv.from());
            let taken = next.of_side(loser).contains(mv.to());
            taken
                && role > Some(Role::Pawn)
                && role.map(|role| values[role.index()]) > Some(before.material_gain(values, *mv))
        }),
        Theme::Promotion => line.iter().any(|(_, mv)| mv.promotion().is_some()),
        Theme::Discovery => line.iter().any(|(before, mv)| before.after(*mv).checkers().iter().any(|by| by != mv.to())),
        Theme::Pin => {
            !end.checkers().more_than_one()
                && end.checkers().first().is_some_and(|checker| {
                    let interpositions = tables.between(king, checker) | end.checkers();
                    end.pinned().iter().any(|from| match end.piece_at(from) {
                        Some(piece) if piece.role != Role::Pawn => {
                            tables.attacks(piece, from, end.occupied()).intersects(interpositions)
                        }
                        _ => end.pawn_targets(tables, loser, from).intersects(interpositions),
                    })
                })
        }
        Theme::Endgame => (start.occupied() & !start.role(Role::Pawn)).len() <= 6,
    }
}

/// The FNV-1a hash of the least of the position's sixteen texts, without the counters.
fn puzzle_id(position: &Position) -> String {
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
            let theme = |word| Theme::all().find(|theme| theme.word() == word);
            Some(Puzzle {
                id: id.to_owned(),
                position: position.parse().ok()?,
                moves: moves.parse().ok()?,
                key: key.parse().ok()?,
                grade: grade.parse().ok()?,
                themes: themes.split_whitespace().map(theme).collect::<Option<_>>()?,
            })
        };
        read().ok_or(ParsePuzzleError)
    }
}
