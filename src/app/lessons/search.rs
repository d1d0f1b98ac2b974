//! The searches behind an exercise's par, its hints and Black's defence.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::AtomicBool;

use culica_core::cuchess::solver::Solver;
use culica_core::cuchess::{Arrangement, Move, Position, Setup, SquareSet};

use super::judge::{self, Verdict};
use crate::locale::tr;

/// A move counts as long as it leaves a mate in this many more.
const PATIENCE: u32 = 3;

/// The fewest moves that land on every star; none if that cannot be done.
pub fn shortest_tour(start: &Setup, stars: SquareSet) -> Option<Vec<Move>> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([(start.clone(), stars, Vec::new())]);
    while let Some((setup, left, tour)) = waiting.pop_front() {
        for mv in setup.legal_moves() {
            let (next, left) = (setup.after(mv), left & !SquareSet::of(mv.to()));
            if left.is_empty() || seen.insert((next.clone(), left)) {
                let tour = [tour.as_slice(), &[mv]].concat();
                if left.is_empty() {
                    return Some(tour);
                }
                waiting.push_back((next, left, tour));
            }
        }
    }
    None
}

/// The first move of a shortest mate.
pub(super) fn mating_move(position: &Position, stop: &AtomicBool) -> Option<Move> {
    Solver::new(stop).solve(position, PATIENCE).ok()??.keys.first().copied()
}

/// Black's toughest defence, or the move by which Black escapes the mate.
pub(super) fn defence(position: &Position, stop: &AtomicBool) -> Option<Verdict> {
    let defence = Solver::new(stop).toughest_defence(position, PATIENCE).ok()??;
    Some(match defence.reply {
        Some(_) => Verdict::Reply(defence.mv),
        None => {
            let words = tr!("exercise-escapes-mate", from = defence.mv.from(), to = defence.mv.to());
            Verdict::Mistake(judge::answered(words, defence.mv))
        }
    })
}
