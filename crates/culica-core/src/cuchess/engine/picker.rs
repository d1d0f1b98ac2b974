//! Hands out a position's moves, the likeliest first, and lists no more of them than are asked for.

use super::Technique;
use super::search::Searcher;
use crate::cuchess::checks::Checks;
use crate::cuchess::movegen::{Sink, Wanted};
use crate::cuchess::{Move, Position, Role, SquareSet};

const KILLER_BONUS: i32 = 30_000;
const CHECK_BONUS: i32 = 5_000;
/// No position has 2,048 moves: an empty square is reached by at most 16 pieces.
const PLACE_BITS: u32 = 11;
const LAST_PLACE: i32 = (1 << PLACE_BITS) - 1;

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    mv: Move,
    rank: i32,
}

impl Sink for Vec<Ranked> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(Ranked { mv, rank: 0 });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    ListQuiet,
    Quiet,
    BadCaptures,
}

/// Which quiet moves are still wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quiet {
    All,
    Checks,
    None,
}

/// Its moves lie at the end of the searcher's list, from `first`; the searcher drops them when it is done.
pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    quiet: Quiet,
    first: usize,
    /// The captures that lose material are set aside in `first..bad_end`.
    bad_end: usize,
    next: usize,
}

/// A capture or a promotion.
#[inline(always)]
pub(super) fn is_loud(position: &Position, mv: Move) -> bool {
    mv.promotion().is_some() || position.role_at(position.victim_square(mv)).is_some()
}

/// Where the loud moves end.
#[inline(always)]
fn loud_targets(position: &Position) -> Wanted {
    let victims = position.of_side(!position.side_to_move());
    let by_pawns = victims | SquareSet::BASES | position.en_passant().map_or(SquareSet::EMPTY, SquareSet::of);
    Wanted { by_pawns, ..Wanted::ending_on(victims) }
}

impl Picker {
    /// `remembered` must be legal.
    #[inline(always)]
    pub fn new(searcher: &Searcher, remembered: Option<Move>, quiet: Quiet) -> Picker {
        let first = searcher.listed.len();
        Picker { stage: Stage::Remembered, remembered, quiet, first, bad_end: first, next: first }
    }

    #[inline(always)]
    pub fn finish(self, searcher: &mut Searcher) {
        searcher.listed.truncate(self.first);
    }

    /// Whether the last move was a capture that loses material.
    #[inline(always)]
    pub fn gave_bad_capture(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    /// From now on, of the quiet moves only these are given.
    #[inline(always)]
    pub fn narrow(&mut self, searcher: &mut Searcher, checks: &Checks, quiet: Quiet) {
        if self.quiet != quiet && self.stage == Stage::Quiet {
            let mut kept = self.next;
            for index in self.next..searcher.listed.len() {
                if quiet == Quiet::Checks && checks.given_by(searcher.listed[index].mv) {
                    searcher.listed[kept] = searcher.listed[index];
                    kept += 1;
                }
            }
            searcher.listed.truncate(kept);
        }
        self.quiet = quiet;
    }

    #[inline(always)]
    pub fn next(&mut self, searcher: &mut Searcher, position: &Position, ply: usize) -> Option<Move> {
        loop {
            let (mv, then) = match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                    continue;
                }
                Stage::ListCaptures => {
                    searcher.list_loud(position);
                    (None, Stage::GoodCaptures)
                }
                Stage::GoodCaptures => match self.take_best(&mut searcher.listed) {
                    Some(mv) if !searcher.exchange_wins(position, mv, 0) => {
                        searcher.listed[self.bad_end].mv = mv;
                        self.bad_end += 1;
                        continue;
                    }
                    mv => (mv, Stage::ListQuiet),
                },
                Stage::ListQuiet => {
                    if self.quiet != Quiet::None {
                        searcher.list_quiet(position, ply, self.quiet);
                    }
                    (None, Stage::Quiet)
                }
                Stage::Quiet => {
                    let mv = self.take_best(&mut searcher.listed);
                    self.next = if mv.is_some() { self.next } else { self.first };
                    (mv, Stage::BadCaptures)
                }
                Stage::BadCaptures if self.next == self.bad_end => return None,
                Stage::BadCaptures => {
                    self.next += 1;
                    (Some(searcher.listed[self.next - 1].mv), Stage::BadCaptures)
                }
            };
            match mv {
                None => self.stage = then,
                _ if mv != self.remembered => return mv,
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self, listed: &mut [Ranked]) -> Option<Move> {
        let rest = &mut listed[self.next..];
        rest.first()?;
        // With the place in its low bits, the best rank is a plain maximum, which is found without branches.
        let keys =
            rest.iter().enumerate().map(|(place, ranked)| ranked.rank << PLACE_BITS | (LAST_PLACE - place as i32));
        rest.swap(0, (LAST_PLACE - (keys.fold(i32::MIN, i32::max) & LAST_PLACE)) as usize);
        self.next += 1;
        Some(rest[0].mv)
    }
}

impl Searcher<'_> {
    fn list_loud(&mut self, position: &Position) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let first = self.listed.len();
                position.generate(self.tables, loud_targets(position), &mut self.listed);
                for Ranked { mv, rank } in &mut self.listed[first..] {
                    let taker = position.role_at(mv.from()).map_or(0, Role::index);
                    *rank = 8 * position.spoils(self.weights.worth(), *mv) - taker as i32;
                }
            },
        );
    }

    fn list_quiet(&mut self, position: &Position, ply: usize, quiet: Quiet) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let (first, checks) = (self.listed.len(), Checks::new(self.tables, position));
                if quiet == Quiet::All {
                    let loud = loud_targets(position);
                    let wanted = Wanted { by_pawns: !loud.by_pawns, ..Wanted::ending_on(!loud.by_pieces) };
                    position.generate(self.tables, wanted, &mut self.listed);
                } else {
                    self.scratch.clear();
                    checks.generate(&mut self.scratch);
                    self.scratch.iter().filter(|&&mv| !is_loud(position, mv)).for_each(|&mv| self.listed.add(mv));
                }
                let (frame, spare) = (&self.frames[ply], self.techniques.has(Technique::SpareChecks));
                for Ranked { mv, rank } in &mut self.listed[first..] {
                    *rank = self.history.merit(position, *mv)
                        + KILLER_BONUS * i32::from(frame.killer == Some(*mv))
                        + CHECK_BONUS * i32::from(spare && checks.given_by(*mv));
                }
            },
        );
    }

    pub(super) fn exchange_wins(&self, position: &Position, mv: Move, least: i32) -> bool {
        self.tables.cpu.run(
            #[inline(always)]
            || position.exchange_wins(self.tables, self.weights.worth(), mv, least),
        )
    }
}
