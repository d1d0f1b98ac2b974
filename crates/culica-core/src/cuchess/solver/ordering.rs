//! The order in which the solver tries moves. It bears on the time alone, never on an answer.

use super::table::ProofTable;
use crate::cuchess::checks::Checks;
use crate::cuchess::tables::AttackTables;
use crate::cuchess::{Move, Position, Role};
use crate::geometry::Square;

/// Levels of the proof that lie this far apart share their killer moves.
const LEVELS: usize = 32;

/// A check that the defender has in hand saves about as much as taking this many moves from the attacker.
const WORTH_OF_A_CHECK: i32 = 8;
const MOST_USEFUL_CHECKS: usize = 3;

/// The moves that have worked so far. A level is the number of moves that the attacker has left.
pub(super) struct MoveOrdering {
    /// By level, the attacker's last move that won.
    attacks: [Option<Move>; LEVELS],
    /// By level, and by whether the defender was in check, the last two defences that held.
    killers: [[[Option<Move>; 2]; 2]; LEVELS],
    /// How often a move between two squares has held as a defence.
    history: Vec<u32>,
}

impl Default for MoveOrdering {
    fn default() -> MoveOrdering {
        let history = vec![0; Square::COUNT * Square::COUNT];
        MoveOrdering { attacks: [None; LEVELS], killers: Default::default(), history }
    }
}

impl MoveOrdering {
    /// Puts first the move that won last, then the checks, which leave few replies. Says how many those are.
    #[inline(always)]
    pub fn sort_attacks(&self, tables: &AttackTables, position: &Position, level: u32, moves: &mut [Move]) -> usize {
        let checks = Checks::new(tables, position);
        let killer = self.attacks[level as usize % LEVELS];
        let mut sorted = 0;
        for index in 0..moves.len() {
            let mv = moves[index];
            if Some(mv) == killer || checks.given_by(mv) {
                moves.swap(sorted, index);
                if Some(mv) == killer {
                    moves.swap(0, sorted);
                }
                sorted += 1;
            }
        }
        sorted
    }

    #[inline(always)]
    pub fn record_attack(&mut self, mv: Move, level: u32) {
        self.attacks[level as usize % LEVELS] = Some(mv);
    }

    #[inline(always)]
    pub fn killers(&self, position: &Position, level: u32) -> [Option<Move>; 2] {
        self.killers[level as usize % LEVELS][usize::from(position.in_check())]
    }

    /// Puts first a check, or else the capture of the strongest piece, or else the move that has held most often.
    #[inline(always)]
    pub fn bring_likeliest_defence(&self, position: &Position, checks: &Checks, moves: &mut [Move]) {
        let mut likeliest = 0;
        let mut highest = 0;
        for (index, &mv) in moves.iter().enumerate() {
            let victim = position.role_at(mv.to()).map_or(0, Role::index);
            let priority =
                u64::from(checks.given_by(mv)) << 40 | (victim as u64) << 32 | u64::from(self.history[route(mv)]);
            if priority > highest {
                likeliest = index;
                highest = priority;
            }
        }
        moves.swap(0, likeliest);
    }

    #[inline(always)]
    pub fn record_defence(&mut self, position: &Position, mv: Move, level: u32) {
        let killers = &mut self.killers[level as usize % LEVELS][usize::from(position.in_check())];
        if killers[0] != Some(mv) {
            *killers = [Some(mv), killers[0]];
        }
        // An answer to a check is of no use against the other moves.
        if !position.in_check() {
            self.history[route(mv)] = self.history[route(mv)].saturating_add(1);
        }
    }
}

/// Sorts defences by what they should cost to prove against `left` moves: first one that is known to hold, then those
/// that leave the attacker few moves and the defender checks to give.
pub(super) fn sort_by_cost(table: &ProofTable, position: &Position, left: u32, defences: &mut [Move]) {
    defences.sort_by_cached_key(|&mv| {
        let after = position.after(mv);
        match table.probe(after.key()).answer(left) {
            Some(false) => i32::MIN,
            Some(true) => i32::MAX,
            None => {
                let checks = after.after_null_move().map_or(0, |passed| passed.checking_moves().len());
                after.count_moves() as i32 - WORTH_OF_A_CHECK * checks.min(MOST_USEFUL_CHECKS) as i32
            }
        }
    });
}

#[inline(always)]
fn route(mv: Move) -> usize {
    mv.from().index() * Square::COUNT + mv.to().index()
}
