//! Shares out the moves of one position among the solver's threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::proof::{Prover, ThreadState};
use super::table::ProofTable;
use super::{MateKind, Stopped};
use crate::cuchess::Move;
use crate::cuchess::tables::tables;

/// A search of fewer moves is over in microseconds, and needs neither threads nor a larger table.
const FEWEST_MOVES: u32 = 3;
/// Until the shorter searches have stored this many positions, threads would cost more than they save.
const FEWEST_STORED_TO_SHARE: usize = 200;
/// A proof of 100 moves needs more than a thread's usual stack.
const STACK_BYTES: usize = 16 << 20;

/// The provers of one solver, and the table that they share.
pub(super) struct ProverPool<'a> {
    pub kind: MateKind,
    pub threads: usize,
    stop: &'a AtomicBool,
    table: ProofTable,
    states: Vec<ThreadState>,
    /// The most moves that any search has had.
    longest: u32,
}

impl<'a> ProverPool<'a> {
    pub fn new(kind: MateKind, stop: &'a AtomicBool) -> ProverPool<'a> {
        ProverPool {
            kind,
            threads: 1,
            stop,
            table: ProofTable::new(),
            states: vec![ThreadState::default()],
            longest: 0,
        }
    }

    /// A prover on this thread, for a search of so many moves.
    pub fn prover(&mut self, moves: u32) -> Prover<'_> {
        self.make_room(moves);
        Prover { kind: self.kind, tables: tables(), stop: self.stop, table: &self.table, state: &mut self.states[0] }
    }

    /// The answer of `work` for each candidate, in their order. It searches so many `moves`, the candidate included.
    /// `progress` is told on this thread how many are done.
    pub fn map<T: Send>(
        &mut self,
        candidates: &[Move],
        moves: u32,
        work: impl Fn(&mut Prover, Move) -> Result<T, Stopped> + Sync,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<T>, Stopped> {
        let threads = self.threads.min(candidates.len());
        let mut answers = Vec::new();
        if threads > 1 && moves >= FEWEST_MOVES && self.stored() >= FEWEST_STORED_TO_SHARE {
            answers = self.map_on_threads(threads, candidates, moves, &work, &mut progress);
        }
        // This also does the work if no thread could be had.
        if answers.is_empty() {
            let mut prover = self.prover(moves);
            for &mv in candidates {
                answers.push(Ok(work(&mut prover, mv)?));
                progress(answers.len());
            }
        }
        answers.into_iter().collect()
    }

    /// The first candidate that passes `test`. Once one has, no later one is begun. The rest is as for [`Self::map`].
    pub fn find(
        &mut self,
        candidates: &[Move],
        moves: u32,
        test: impl Fn(&mut Prover, Move) -> Result<bool, Stopped> + Sync,
        progress: impl FnMut(usize),
    ) -> Result<Option<Move>, Stopped> {
        let first = AtomicUsize::new(candidates.len());
        let work = |prover: &mut Prover, mv| {
            let before_first = &candidates[..first.load(Ordering::Relaxed)];
            if let Some(index) = before_first.iter().position(|&candidate| candidate == mv)
                && test(prover, mv)?
            {
                first.fetch_min(index, Ordering::Relaxed);
            }
            Ok(())
        };
        self.map(candidates, moves, work, progress)?;
        Ok(candidates.get(first.into_inner()).copied())
    }

    fn map_on_threads<T: Send>(
        &mut self,
        threads: usize,
        candidates: &[Move],
        moves: u32,
        work: &(impl Fn(&mut Prover, Move) -> Result<T, Stopped> + Sync),
        progress: &mut impl FnMut(usize),
    ) -> Vec<Result<T, Stopped>> {
        self.make_room(moves);
        self.states.resize_with(self.states.len().max(threads), ThreadState::default);
        let next = &AtomicUsize::new(0);
        let (sender, receiver) = mpsc::channel();
        let mut answers = Vec::new();
        thread::scope(|scope| {
            for state in &mut self.states[..threads] {
                let mut prover =
                    Prover { kind: self.kind, tables: tables(), stop: self.stop, table: &self.table, state };
                let sender = sender.clone();
                _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(&mv) = candidates.get(index) else { break };
                        _ = sender.send((index, work(&mut prover, mv)));
                    }
                });
            }
            drop(sender);
            for answer in receiver {
                answers.push(answer);
                progress(answers.len());
            }
        });
        answers.sort_by_key(|&(index, _)| index);
        answers.into_iter().map(|(_, answer)| answer).collect()
    }

    /// Sizes the table for a search, by what the earlier ones have stored. A small problem gets a small table.
    fn make_room(&mut self, moves: u32) {
        if moves < FEWEST_MOVES {
            return;
        }
        // A move more multiplies a helpmate's positions by the moves of both sides, and other kinds' by those of one.
        let growth = match self.kind {
            _ if moves <= self.longest => 2,
            MateKind::Helpmate => 1024,
            MateKind::Direct | MateKind::Selfmate => 64,
        };
        self.longest = self.longest.max(moves);
        self.table.reserve(self.stored().saturating_mul(growth).max(1 << (3 * moves.min(6))));
    }

    fn stored(&self) -> usize {
        self.states.iter().map(|state| state.stored).sum()
    }
}
