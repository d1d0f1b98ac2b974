//! Shares numbered jobs among threads, and hands back the results in order, so that threads change no outcome.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Each thread calls `worker` once, and what that returns for each of its jobs. The work ends when
/// `consume` returns.
pub(super) fn in_order<T: Send, R, W: FnMut(usize) -> T>(
    jobs: usize,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = T>) -> R,
) -> R {
    let next_job = &AtomicUsize::new(0);
    let worker = &worker;
    thread::scope(|scope| {
        let (sender, receiver) = channel();
        for sender in vec![sender; threads.max(1).min(jobs)] {
            scope.spawn(move || {
                let mut work = worker();
                loop {
                    let job = next_job.fetch_add(1, Ordering::Relaxed);
                    if job >= jobs || sender.send((job, work(job))).is_err() {
                        break;
                    }
                }
            });
        }
        let mut finished = BTreeMap::new();
        consume(&mut (0..jobs).map_while(|job| {
            while !finished.contains_key(&job) {
                finished.extend([receiver.recv().ok()?]);
            }
            finished.remove(&job)
        }))
    })
}

/// A job's random number generator, which is the same whichever thread does the job.
pub(super) fn job_rng(seed: u64, job: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ job as u64)
}
