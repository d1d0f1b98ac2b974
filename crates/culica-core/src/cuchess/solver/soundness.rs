//! What a composer asks of a problem besides its solution: cooks, duals, the threat, set play and idle pieces.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{Defence, Mate, MateKind, Solver, SolverProgress, Stopped};
use crate::cuchess::{Move, Position, Role};
use crate::geometry::Square;

/// A report lists at most this many duals, and this many lines of a helpmate.
#[doc(hidden)]
pub const MOST_LISTED: usize = 100;
/// The search for duals remembers this many positions, so as not to name one twice.
const MOST_REMEMBERED: usize = 100_000;

/// The solution of a problem, with all that bears on whether it is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Soundness {
    /// The moves that the problem asks for, and those that its shortest solution takes.
    pub asked: u32,
    pub moves: u32,
    /// For a direct mate or a selfmate, each key with its play.
    pub keys: Vec<KeyPlay>,
    /// For a helpmate, each solution.
    pub lines: Vec<Vec<Move>>,
    /// They are looked for only if there is one key. The earliest are first.
    pub duals: Vec<Dual>,
    /// The lines that would reach the goal in time if the other side had to start: its move and a reply to it, or the
    /// whole of a helpmate.
    pub set_play: Vec<Vec<Move>>,
}

/// A key, what it threatens, and every defence to it, the toughest first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct KeyPlay {
    pub key: Move,
    pub threat: Threat,
    pub defences: Vec<Defence>,
}

/// What would follow a key if the defender could pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Threat {
    /// The key gives check, so there is no passing.
    Check,
    /// Nothing: the defender loses only by having to move.
    Zugzwang,
    Mate(Mate),
}

/// A place in a line of full length where the attacker has a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Dual {
    /// From the key to the defence.
    pub line: Vec<Move>,
    pub choices: Vec<Move>,
}

/// What keeps a problem that has a solution from being sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Flaw {
    /// It can be done in fewer moves.
    Short,
    /// It has a second key, or as a helpmate a second line.
    Cook,
    Dual,
}

impl Soundness {
    /// The gravest flaw. None if the problem is sound.
    pub fn flaw(&self) -> Option<Flaw> {
        if self.moves < self.asked { Some(Flaw::Short) } else { self.flaw_of_solution() }
    }

    /// The same for a problem that asks for just the moves that the solution takes.
    pub fn flaw_of_solution(&self) -> Option<Flaw> {
        if self.solutions() > 1 { Some(Flaw::Cook) } else { (!self.duals.is_empty()).then_some(Flaw::Dual) }
    }

    /// The number of keys, or of a helpmate's listed lines.
    pub fn solutions(&self) -> usize {
        self.keys.len() + self.lines.len()
    }

    /// Whether a defence lets the goal be reached before the last move.
    pub fn is_short(&self, defence: &Defence) -> bool {
        defence.reply.as_ref().is_some_and(|reply| reply.moves + 1 < self.moves)
    }

    /// Each key with each set of replies that some defence of full length needs.
    fn replies(&self) -> BTreeSet<String> {
        let mut replies = BTreeSet::new();
        for KeyPlay { key, defences, .. } in &self.keys {
            replies.insert(key.to_string());
            for defence in defences.iter().filter(|defence| !self.is_short(defence)) {
                replies.insert(format!("{key} {:?}", defence.reply));
            }
        }
        replies
    }
}

#[doc(hidden)]
impl Solver<'_> {
    /// Solves a problem that asks for so many moves, and examines the solution. None if there is none.
    pub fn examine(&mut self, position: &Position, asked: u32) -> Result<Option<Soundness>, Stopped> {
        let Some(mate) = self.solve(position, asked)? else { return Ok(None) };
        let mut soundness = self.play_of(position, asked, &mate)?;
        soundness.set_play = self.set_play(position, mate.moves)?;
        Ok(Some(soundness))
    }

    /// The pieces that can each be taken off with no effect on the solution, its replies or its duals. This solves the
    /// problem again for each piece, and tells `progress` how many of how many are done.
    pub fn removable_pieces(
        &mut self,
        position: &Position,
        soundness: &Soundness,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Square>, Stopped> {
        let squares = position.occupied() & !position.role(Role::King);
        let mut removable = Vec::new();
        progress(0, squares.len());
        for (square, done) in squares.iter().zip(1..) {
            if self.quietly(|solver| solver.is_removable(position, square, soundness))? {
                removable.push(square);
            }
            progress(done, squares.len());
        }
        Ok(removable)
    }

    fn is_removable(&mut self, position: &Position, square: Square, with: &Soundness) -> Result<bool, Stopped> {
        let mut setup = position.to_setup();
        setup.set(square, None);
        let Ok(position) = Position::from_setup(&setup) else { return Ok(false) };
        // Most pieces are needed for the key to work, which is much quicker to learn than the whole solution.
        let key = with.keys.first().map(|play| play.key).or_else(|| with.lines.first()?.first().copied());
        let Some(key) = key.filter(|&key| position.is_legal(key)) else { return Ok(false) };
        if !self.pool.prover(with.moves).wins_after_move(&position.after(key), with.moves - 1)? {
            return Ok(false);
        }
        let Some(mate) = self.solve_quietly(&position, with.moves)? else { return Ok(false) };
        let without = self.play_of(&position, with.asked, &mate)?;
        Ok(without.moves == with.moves
            && without.lines == with.lines
            && without.replies() == with.replies()
            && without.duals.is_empty() == with.duals.is_empty())
    }

    /// All of the report but the set play.
    fn play_of(&mut self, position: &Position, asked: u32, mate: &Mate) -> Result<Soundness, Stopped> {
        let moves = mate.moves;
        let mut report =
            Soundness { asked, moves, keys: Vec::new(), lines: Vec::new(), duals: Vec::new(), set_play: Vec::new() };
        if self.kind() == MateKind::Helpmate {
            report.lines = self.helpmates(position, 2 * moves, MOST_LISTED)?;
            return Ok(report);
        }
        for &key in &mate.keys {
            let after = position.after(key);
            let threat = match after.after_null_move() {
                None => Threat::Check,
                Some(passed) => self.solve_quietly(&passed, moves - 1)?.map_or(Threat::Zugzwang, Threat::Mate),
            };
            report.keys.push(KeyPlay { key, threat, defences: self.defences(&after, moves - 1)? });
        }
        if let [key] = mate.keys[..] {
            let mut search = DualSearch { line: vec![key], seen: FxHashSet::default(), duals: Vec::new() };
            search.run(self, &position.after(key), moves - 1)?;
            report.duals = search.duals;
            report.duals.sort_by_key(|dual| dual.line.len());
        }
        Ok(report)
    }

    fn set_play(&mut self, position: &Position, moves: u32) -> Result<Vec<Vec<Move>>, Stopped> {
        let Some(passed) = position.after_null_move() else { return Ok(Vec::new()) };
        if self.kind() == MateKind::Helpmate {
            return self.helpmates(&passed, 2 * moves - 1, MOST_LISTED);
        }
        let line = |Defence { mv, reply }| Some([mv].into_iter().chain(reply?.keys.first().copied()).collect());
        Ok(self.defences(&passed, moves - 1)?.into_iter().filter_map(line).collect())
    }
}

/// A walk through the lines of full length. It does not go on past a dual.
struct DualSearch {
    line: Vec<Move>,
    seen: FxHashSet<u64>,
    duals: Vec<Dual>,
}

impl DualSearch {
    /// The defender is to move, and the attacker has `left` moves.
    fn run(&mut self, solver: &mut Solver, position: &Position, left: u32) -> Result<(), Stopped> {
        if left == 0 || self.duals.len() == MOST_LISTED || self.seen.contains(&position.key()) {
            return Ok(());
        }
        if self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(position.key());
        }
        let mut unique = Vec::new();
        for Defence { mv, reply } in solver.quietly(|solver| solver.defences(position, left))? {
            let Some(Mate { keys, .. }) = reply.filter(|reply| reply.moves == left) else { continue };
            if let [only] = keys[..] {
                unique.push([mv, only]);
            } else if self.duals.len() < MOST_LISTED {
                self.duals.push(Dual { line: [&self.line[..], &[mv]].concat(), choices: keys });
            }
        }
        let total = unique.len();
        for ([defence, reply], done) in unique.into_iter().zip(1..) {
            self.line.extend([defence, reply]);
            self.run(solver, &position.after(defence).after(reply), left - 1)?;
            self.line.truncate(self.line.len() - 2);
            if self.line.len() == 1 {
                (solver.progress)(SolverProgress { moves: left + 1, done, total });
            }
        }
        Ok(())
    }
}
