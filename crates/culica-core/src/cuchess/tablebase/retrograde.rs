//! Builds a table backwards from its mates, a half-move at a time and a group of positions at once.
//!
//! At an odd distance, a position is won if a move leads to one that was lost at the distance before. At an even
//! distance, it is lost if no move leads to one that is not yet won. What is never decided is drawn. A capture or a
//! promotion leaves the table, so its value is looked up beforehand and comes into play at its own distance.

use std::sync::atomic::{AtomicBool, Ordering};

use super::group_moves::{GroupMoves, GroupTurn};
use super::layout::{Layout, entry_index};
use super::value::{DRAW, Entry, ILLEGAL, mate_entry};
use super::{Tablebases, Value};
use crate::cuchess::solver::Stopped;
use crate::cuchess::tables::tables;
use crate::cuchess::{Side, SquareSet};
use crate::geometry::Square;

/// The longest mate is not known until the end, so progress is taken to be half way at this distance.
const HALF_WAY_PLIES: f32 = 30.0;

/// A position whose best capture or promotion ends in mate.
#[derive(Clone, Copy)]
struct Conversion {
    group_number: u32,
    black_king: Square,
}

/// What is known of the positions with one side to move. Each list of sets has one for each group.
struct SideState {
    in_check: Vec<SquareSet>,
    undecided: Vec<SquareSet>,
    /// Legal and not yet won, so the other side can still move there without loss.
    not_won: Vec<SquareSet>,
    /// Lost at the last even distance.
    just_lost: Vec<SquareSet>,
    /// With a capture or promotion that does not lose so soon.
    can_convert: Vec<SquareSet>,
    /// By their distance to mate.
    conversions: Vec<Vec<Conversion>>,
}

struct Retrograde {
    layout: Layout,
    moves: GroupMoves,
    entries: Vec<Entry>,
}

/// The entries of a table. `successors` must hold the tables of the material's successors.
pub(super) fn solve(
    layout: Layout,
    successors: &Tablebases,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Stopped> {
    let mut work = Retrograde { layout, moves: GroupMoves::new(layout), entries: vec![ILLEGAL; layout.entry_count()] };
    let mut states = [work.start(Side::White, successors, stop)?, work.start(Side::Black, successors, stop)?];
    let mut had_news = [true; 2];
    for plies in 0.. {
        if stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        progress(plies as f32 / (plies as f32 + HALF_WAY_PLIES));
        had_news = Side::ALL.map(|side| {
            let [own, other] = states.get_disjoint_mut([side.index(), (!side).index()]).expect("two sides");
            let has_conversions = own.conversions.get(plies).is_some_and(|list| !list.is_empty());
            if plies % 2 == 0 {
                own.just_lost.fill(SquareSet::EMPTY);
            }
            (had_news[(!side).index()] || has_conversions) && work.decide(side, plies, own, other)
        });
        if had_news == [false; 2] && states.iter().all(|state| plies >= state.conversions.len()) {
            break;
        }
    }
    Ok(work.entries)
}

impl Retrograde {
    /// Enters every legal position as a draw, and looks up its captures and promotions.
    fn start(&mut self, side: Side, successors: &Tablebases, stop: &AtomicBool) -> Result<SideState, Stopped> {
        let no_positions = vec![SquareSet::EMPTY; self.layout.group_count()];
        let mut state = SideState {
            in_check: no_positions.clone(),
            undecided: no_positions.clone(),
            not_won: no_positions.clone(),
            just_lost: no_positions.clone(),
            can_convert: no_positions,
            conversions: Vec::new(),
        };
        for number in 0..self.layout.group_count() {
            if stop.load(Ordering::Relaxed) {
                return Err(Stopped);
            }
            let Some(group) = self.layout.group(number) else { continue };
            let legal = self.moves.legal(group, side);
            let turn = GroupTurn { group, side, in_check: self.moves.checks(group, side) };
            state.in_check[number] = turn.in_check;
            state.undecided[number] = legal;
            state.not_won[number] = legal;
            self.enter(number, side, legal, DRAW);

            let mut best = [Value::Loss(0); Square::COUNT];
            self.moves.conversions(turn, legal, |black_king, next| {
                if let Some(value) = successors.placement_value(next) {
                    best[black_king.index()] = best[black_king.index()].max(value.before_move());
                    state.can_convert[number] |= SquareSet::of(black_king);
                }
            });
            for black_king in state.can_convert[number] {
                let Some(plies) = best[black_king.index()].plies() else { continue };
                if state.conversions.len() <= plies {
                    state.conversions.resize_with(plies + 1, Vec::new);
                }
                state.conversions[plies].push(Conversion { group_number: number as u32, black_king });
            }
        }
        Ok(state)
    }

    /// Enters the positions that are `plies` from mate with `side` to move, and says whether there are any.
    fn decide(&mut self, side: Side, plies: usize, own: &mut SideState, other: &SideState) -> bool {
        let is_win = plies % 2 == 1;
        let mut converting = vec![SquareSet::EMPTY; self.layout.group_count()];
        for conversion in own.conversions.get(plies).into_iter().flatten() {
            converting[conversion.group_number as usize] |= SquareSet::of(conversion.black_king);
        }
        let mut has_news = false;
        tables().cpu.run(
            #[inline(always)]
            || {
                for (number, converting) in converting.into_iter().enumerate() {
                    let undecided = own.undecided[number];
                    if undecided.is_empty() {
                        continue;
                    }
                    let Some(group) = self.layout.group(number) else { continue };
                    let turn = GroupTurn { group, side, in_check: own.in_check[number] };
                    let mut decided;
                    if is_win {
                        decided = undecided ^ self.moves.not_reaching(turn, undecided & !converting, &other.just_lost);
                        own.not_won[number] ^= decided;
                        own.undecided[number] ^= decided;
                    } else {
                        own.can_convert[number] ^= converting;
                        decided = self.moves.not_reaching(turn, undecided & !own.can_convert[number], &other.not_won);
                        own.undecided[number] ^= decided;
                        if plies == 0 {
                            // The others are stalemates, and stay draws.
                            decided &= turn.in_check;
                        }
                        own.just_lost[number] = decided;
                    }
                    if !decided.is_empty() {
                        self.enter(number, side, decided, mate_entry(plies));
                        has_news = true;
                    }
                }
            },
        );
        has_news
    }

    #[inline(always)]
    fn enter(&mut self, group_number: usize, side: Side, positions: SquareSet, entry: Entry) {
        for black_king in positions {
            self.entries[entry_index(group_number, side, black_king)] = entry;
        }
    }
}
