//! Move ordering: yields a position's moves in stages, the likeliest first, and generates each stage only when needed.

use super::history::History;
use crate::cuchess::checks::Checks;
use crate::cuchess::exchange::PieceValues;
use crate::cuchess::movegen::{MoveSink, TargetMasks};
use crate::cuchess::tables::AttackTables;
use crate::cuchess::{Move, Position, Role, SquareSet};

const KILLER_BONUS: i32 = 30_000;
const CHECK_BONUS: i32 = 5_000;
/// No position has 2,048 moves: an empty square is reached by at most 16 pieces.
const INDEX_BITS: u32 = 11;
const LAST_INDEX: i32 = (1 << INDEX_BITS) - 1;

#[derive(Clone, Copy)]
struct ScoredMove {
    mv: Move,
    score: i32,
}

impl MoveSink for Vec<ScoredMove> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(ScoredMove { mv, score: 0 });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PickerStage {
    TableMove,
    ListCaptures,
    GoodCaptures,
    ListQuiet,
    Quiet,
    BadCaptures,
}

/// Which quiet moves are still wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum QuietMoves {
    All,
    Checks,
    None,
}

/// What all the pickers of one search thread share.
pub(super) struct MoveOrdering<'a> {
    tables: &'a AttackTables,
    values: &'a PieceValues,
    pub history: &'a mut History,
    checks_early: bool,
    /// The moves of every node on the current line.
    stack: Vec<ScoredMove>,
    scratch: Vec<Move>,
}

/// The moves of one node. They lie at the end of [`MoveOrdering::stack`], from `first`, until [`MovePicker::finish`].
pub(super) struct MovePicker {
    stage: PickerStage,
    table_move: Option<Move>,
    killer: Option<Move>,
    quiet: QuietMoves,
    first: usize,
    /// The captures that lose material are set aside in `first..bad_end`.
    bad_end: usize,
    next: usize,
}

/// Where captures and promotions end.
#[inline(always)]
fn tactical_targets(position: &Position) -> TargetMasks {
    let victims = position.of_side(!position.side_to_move());
    let by_pawns = victims | SquareSet::BASES | position.en_passant().map_or(SquareSet::EMPTY, SquareSet::of);
    TargetMasks { by_pawns, ..TargetMasks::ending_on(victims) }
}

impl MovePicker {
    /// `table_move` must be legal.
    #[inline(always)]
    pub fn new(
        ordering: &MoveOrdering,
        table_move: Option<Move>,
        killer: Option<Move>,
        quiet: QuietMoves,
    ) -> MovePicker {
        let first = ordering.stack.len();
        MovePicker { stage: PickerStage::TableMove, table_move, killer, quiet, first, bad_end: first, next: first }
    }

    #[inline(always)]
    pub fn finish(self, ordering: &mut MoveOrdering) {
        ordering.stack.truncate(self.first);
    }

    /// Whether the last move was a capture that loses material.
    #[inline(always)]
    pub fn gave_bad_capture(&self) -> bool {
        self.stage == PickerStage::BadCaptures
    }

    /// From now on, of the quiet moves only these are given.
    #[inline(always)]
    pub fn narrow(&mut self, ordering: &mut MoveOrdering, checks: &Checks, quiet: QuietMoves) {
        if self.quiet != quiet && self.stage == PickerStage::Quiet {
            let mut kept = self.next;
            for index in self.next..ordering.stack.len() {
                if quiet == QuietMoves::Checks && checks.given_by(ordering.stack[index].mv) {
                    ordering.stack[kept] = ordering.stack[index];
                    kept += 1;
                }
            }
            ordering.stack.truncate(kept);
        }
        self.quiet = quiet;
    }

    #[inline(always)]
    pub fn next(&mut self, ordering: &mut MoveOrdering, position: &Position) -> Option<Move> {
        loop {
            let (mv, next_stage) = match self.stage {
                PickerStage::TableMove => {
                    self.stage = PickerStage::ListCaptures;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                    continue;
                }
                PickerStage::ListCaptures => {
                    ordering.list_tactical(position);
                    (None, PickerStage::GoodCaptures)
                }
                PickerStage::GoodCaptures => match self.take_best(&mut ordering.stack) {
                    Some(mv) if !ordering.see_at_least(position, mv, 0) => {
                        ordering.stack[self.bad_end].mv = mv;
                        self.bad_end += 1;
                        continue;
                    }
                    mv => (mv, PickerStage::ListQuiet),
                },
                PickerStage::ListQuiet => {
                    if self.quiet != QuietMoves::None {
                        ordering.list_quiet(position, self.killer, self.quiet);
                    }
                    (None, PickerStage::Quiet)
                }
                PickerStage::Quiet => {
                    let mv = self.take_best(&mut ordering.stack);
                    self.next = if mv.is_some() { self.next } else { self.first };
                    (mv, PickerStage::BadCaptures)
                }
                PickerStage::BadCaptures if self.next == self.bad_end => return None,
                PickerStage::BadCaptures => {
                    self.next += 1;
                    (Some(ordering.stack[self.next - 1].mv), PickerStage::BadCaptures)
                }
            };
            if mv.is_none() {
                self.stage = next_stage;
            } else if mv != self.table_move {
                return mv;
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self, stack: &mut [ScoredMove]) -> Option<Move> {
        let rest = &mut stack[self.next..];
        rest.first()?;
        // With the index in its low bits, the best score is a plain maximum, which is found without branches.
        let keys = rest.iter().enumerate().map(|(index, next)| next.score << INDEX_BITS | (LAST_INDEX - index as i32));
        rest.swap(0, (LAST_INDEX - (keys.fold(i32::MIN, i32::max) & LAST_INDEX)) as usize);
        self.next += 1;
        Some(rest[0].mv)
    }
}

impl<'a> MoveOrdering<'a> {
    pub fn new(
        tables: &'a AttackTables,
        values: &'a PieceValues,
        history: &'a mut History,
        checks_early: bool,
    ) -> Self {
        MoveOrdering { tables, values, history, checks_early, stack: Vec::with_capacity(1024), scratch: Vec::new() }
    }

    /// Scores the most valuable victim first, and then the least valuable attacker.
    fn list_tactical(&mut self, position: &Position) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let first = self.stack.len();
                position.generate(self.tables, tactical_targets(position), &mut self.stack);
                for ScoredMove { mv, score } in &mut self.stack[first..] {
                    let attacker = position.role_at(mv.from()).map_or(0, Role::index);
                    *score = 8 * position.material_gain(self.values, *mv) - attacker as i32;
                }
            },
        );
    }

    fn list_quiet(&mut self, position: &Position, killer: Option<Move>, quiet: QuietMoves) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let first = self.stack.len();
                let checks = Checks::new(self.tables, position);
                if quiet == QuietMoves::All {
                    let TargetMasks { by_pawns, by_pieces, .. } = tactical_targets(position);
                    let masks = TargetMasks { by_pawns: !by_pawns, ..TargetMasks::ending_on(!by_pieces) };
                    position.generate(self.tables, masks, &mut self.stack);
                } else {
                    self.scratch.clear();
                    checks.generate(&mut self.scratch);
                    for &mv in self.scratch.iter().filter(|&&mv| !position.is_tactical(mv)) {
                        self.stack.add(mv);
                    }
                }
                for ScoredMove { mv, score } in &mut self.stack[first..] {
                    *score = self.history.score(position, *mv)
                        + KILLER_BONUS * i32::from(killer == Some(*mv))
                        + CHECK_BONUS * i32::from(self.checks_early && checks.given_by(*mv));
                }
            },
        );
    }

    pub fn see_at_least(&self, position: &Position, mv: Move, least: i32) -> bool {
        self.tables.cpu.run(
            #[inline(always)]
            || position.see_at_least(self.tables, self.values, mv, least),
        )
    }
}
