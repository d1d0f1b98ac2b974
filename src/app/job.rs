//! Work off the UI thread. Every background job of the window starts here.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use crate::locale::Language;

/// Deep searches need more than a thread's usual 2 MB.
const STACK_BYTES: usize = 16 << 20;

/// Asks the window for a new frame, from any thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Waker")
    }
}

/// A job's own end of it.
pub struct Worker<T> {
    sender: Sender<T>,
    stop: Arc<AtomicBool>,
    waker: Waker,
}

impl<T> Worker<T> {
    /// Set once nobody waits for the answer, or the job is [hurried](Job::hurry).
    pub fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    /// Sends an answer so far.
    pub fn report(&self, answer: T) {
        if self.sender.send(answer).is_ok() {
            self.waker.wake();
        }
    }
}

struct WakeOnDrop(Waker);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.wake();
    }
}

/// A running job. Dropping it stops the work and loses the answer, so a stale answer cannot arrive.
#[derive(Debug)]
pub struct Job<T> {
    answers: Receiver<T>,
    stop: Arc<AtomicBool>,
    finished: bool,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Job<T> {
        let (sender, answers) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let worker = Worker { sender, stop: stop.clone(), waker: waker.clone() };
        let language = Language::current();
        let run = move || {
            language.make_current();
            // Dropped after the worker, and on a panic too, so that the window learns that the job is over.
            let _wake = WakeOnDrop(worker.waker.clone());
            let worker = worker;
            worker.report(work(&worker));
        };
        // If no thread can be had, the job is seen as finished with no answer.
        _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
        Job { answers, stop, finished: false }
    }

    /// The latest answer since the last call. It never waits.
    pub fn poll(&mut self) -> Option<T> {
        let mut latest = None;
        loop {
            match self.answers.try_recv() {
                Ok(answer) => latest = Some(answer),
                Err(error) => {
                    self.finished = error == TryRecvError::Disconnected;
                    return latest;
                }
            }
        }
    }

    /// Blocks until the work is done, and gives its last answer. It is for when the window has closed.
    pub fn wait(self) -> Option<T> {
        self.answers.iter().last()
    }

    /// Asks the work to end soon, and keeps its answer.
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Whether [`Job::poll`] has given the last answer.
    pub fn is_finished(&self) -> bool {
        self.finished
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// How many threads a search may use and still leave one core to the window.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).clamp(1, 8))
}
