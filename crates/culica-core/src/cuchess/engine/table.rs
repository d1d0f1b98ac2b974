//! The transposition table, which all threads share without locks: an entry is one word.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::value::is_decided;
use crate::cuchess::cpu::{prefer_large_pages, prefetch};
use crate::cuchess::{Move, Role};
use crate::geometry::Square;

const AGES: u8 = 8;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower,
    Exact,
}

/// What an earlier search found for a position.
#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    /// It may belong to another position, so it may be illegal.
    pub mv: Option<Move>,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether the true value is known to lie on the same side of `threshold` as this one.
    #[inline(always)]
    pub fn is_decisive_at(&self, threshold: i32) -> bool {
        self.bound != if self.value >= threshold { Bound::Upper } else { Bound::Lower }
    }
}

/// From the lowest bit: from 7, to 7, promotion 3, bound 2, age 3, depth 7, value 16, and 19 bits of the key.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

impl PackedEntry {
    const MOVE: u64 = (1 << 17) - 1;
    const KEY_SHIFT: u32 = 45;

    #[inline(always)]
    fn field(self, shift: u32, bits: u32) -> usize {
        (self.0 >> shift & ((1 << bits) - 1)) as usize
    }

    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key << PackedEntry::KEY_SHIFT) >> PackedEntry::KEY_SHIFT == 0 && self.0 != 0
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        self.field(22, 7) as i32
    }

    #[inline(always)]
    fn searches_ago(self, age: u8) -> i32 {
        i32::from((AGES + age - self.field(19, 3) as u8) % AGES)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// Search results by position key, in buckets of four.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    /// It is made smaller if the system has not that much to give.
    pub fn new(megabytes: usize) -> TranspositionTable {
        let mut buckets = Vec::new();
        let mut count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        while buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        prefer_large_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        TranspositionTable { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let word =
            self.bucket(key).0.iter().map(|slot| PackedEntry(slot.load(Relaxed))).find(|word| word.is_for(key))?;
        let [from, to] = [0, 7].map(|shift| Square::from_index(word.field(shift, 7)));
        let promotion = Role::PROMOTIONS.get(word.field(14, 3).wrapping_sub(1)).copied();
        Some(TableEntry {
            mv: (from != to).then_some(Move::new(from, to, promotion)),
            value: nearer_mate(i32::from(word.field(29, 16) as i16), -(ply as i32)),
            depth: word.depth(),
            bound: [Bound::Exact, Bound::Upper, Bound::Lower, Bound::Exact][word.field(17, 2)],
        })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: TableEntry) {
        let mut mv = entry.mv.map_or(0, |mv| {
            let promotion = mv.promotion().map_or(0, |role| Role::King.index() - role.index());
            (mv.from().index() | mv.to().index() << 7 | promotion << 14) as u64
        });
        let slots = &self.bucket(key).0;
        let mut chosen = &slots[0];
        let mut least = i32::MAX;
        for slot in slots {
            let old = PackedEntry(slot.load(Relaxed));
            if old.is_for(key) {
                if entry.bound != Bound::Exact && old.searches_ago(self.age) == 0 && old.depth() > entry.depth + 3 {
                    return;
                }
                chosen = slot;
                mv = if mv == 0 { old.0 & PackedEntry::MOVE } else { mv };
                break;
            }
            let usefulness = if old.0 == 0 { i32::MIN } else { old.depth() - 4 * old.searches_ago(self.age) };
            if usefulness < least {
                chosen = slot;
                least = usefulness;
            }
        }
        let value = u64::from(nearer_mate(entry.value, ply as i32) as u16);
        let about = (entry.bound as u64) << 17 | u64::from(self.age) << 19 | (entry.depth.clamp(0, 127) as u64) << 22;
        chosen.store(mv | about | value << 29 | key << PackedEntry::KEY_SHIFT, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// The table counts a mate from its own position, and the search from the root.
#[inline(always)]
fn nearer_mate(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies } else { value }
}
