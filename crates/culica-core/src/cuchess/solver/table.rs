//! The transposition table that the solver's threads share.

use std::sync::atomic::{AtomicU64, Ordering};

/// The most memory that a solver takes, in megabytes, however long it works.
#[doc(hidden)]
pub const MEMORY_LIMIT_MB: usize = 200;

const FEWEST_SLOTS: usize = 1 << 8;
/// These take 128 MB. While the table grows, the old one of at most half that stands beside it.
const MOST_SLOTS: usize = 1 << 24;
/// The bits of a slot that hold the same bits of the position's key. The key's low bits choose the slot.
const KEY_BITS: u64 = !0xffff;

/// What is proved of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    /// The goal cannot be reached in this many moves.
    too_few: u8,
    /// It can in this many, unless that is 0.
    enough: u8,
}

impl Bounds {
    /// Whether the goal can be reached in so many moves, if that is known.
    #[inline(always)]
    pub fn answer(self, moves: u32) -> Option<bool> {
        if moves <= self.too_few.into() {
            Some(false)
        } else {
            (1..=moves).contains(&self.enough.into()).then_some(true)
        }
    }

    #[inline(always)]
    pub fn with_answer(self, moves: u32, wins: bool) -> Bounds {
        match u8::try_from(moves) {
            Ok(enough) if wins => Bounds { enough, ..self },
            Ok(too_few) => Bounds { too_few, ..self },
            Err(_) => self,
        }
    }
}

/// Each slot is one atomic word of true facts, so a race between threads can lose a fact but cannot change an answer.
pub(super) struct ProofTable {
    slots: Vec<AtomicU64>,
}

impl ProofTable {
    pub fn new() -> ProofTable {
        ProofTable { slots: (0..FEWEST_SLOTS).map(|_| AtomicU64::new(0)).collect() }
    }

    /// Grows to hold so many entries, as far as the limit allows.
    pub fn reserve(&mut self, entries: usize) {
        let wanted = entries.min(MOST_SLOTS).next_power_of_two();
        if wanted > self.slots.len() {
            // Each entry then stands in all of the slots that its key might pick.
            self.slots = (0..wanted).map(|key| self.slot(key as u64).load(Ordering::Relaxed).into()).collect();
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Bounds {
        let word = self.slot(key).load(Ordering::Relaxed);
        if word & KEY_BITS != key & KEY_BITS {
            return Bounds::default();
        }
        Bounds { too_few: word as u8, enough: (word >> 8) as u8 }
    }

    #[inline(always)]
    pub fn store(&self, key: u64, bounds: Bounds) {
        let word = key & KEY_BITS | u64::from(bounds.enough) << 8 | u64::from(bounds.too_few);
        self.slot(key).store(word, Ordering::Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facts_survive_growth() {
        let mut table = ProofTable::new();
        let key = 0x1234_5678_9abc_def0;
        table.store(key, Bounds::default().with_answer(2, false).with_answer(4, true).with_answer(300, true));
        table.reserve(5000);
        assert_eq!([2, 3, 4].map(|moves| table.probe(key).answer(moves)), [Some(false), None, Some(true)]);
        assert_eq!(table.probe(key ^ 1 << 40).answer(2), None);
    }
}
