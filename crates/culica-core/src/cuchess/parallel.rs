//! Shares numbered jobs among threads, and hands back the results in order, so that threads change no outcome.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Each thread calls `worker` once, and what that returns for each of its jobs. `take` can end the work early.
pub(super) fn in_order<T: Send, B, W: FnMut(usize) -> T>(
    jobs: usize,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (next_job, worker) = (&AtomicUsize::new(0), &worker);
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
        let (mut waiting, mut taken) = (BTreeMap::new(), 0);
        for (job, result) in receiver {
            waiting.insert(job, result);
            while let Some(result) = waiting.remove(&taken) {
                taken += 1;
                take(result)?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// The chance of one job, whichever thread does it.
pub(super) fn job_rng(seed: u64, job: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ job as u64)
}
