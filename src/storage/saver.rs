//! A thread that writes files in the background, and keeps trying when it cannot.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::atomic::{shown, write_atomically};
use crate::record::Error;

const RETRY_AFTER: Duration = Duration::from_millis(500);

struct Job {
    path: PathBuf,
    contents: Box<dyn Fn() -> Result<String, Error> + Send>,
    /// When to try again, if the last try failed.
    retry_at: Option<Instant>,
}

impl Job {
    fn write(&self) -> Result<(), Error> {
        if let Some(folder) = self.path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Ok(write_atomically(&self.path, (self.contents)()?.as_bytes())?)
    }
}

#[derive(Default)]
struct Queue {
    /// At most one for each path, oldest first.
    jobs: VecDeque<Job>,
    writing: bool,
    failures: BTreeMap<PathBuf, String>,
    closing: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_when(&self, ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed.wait_while(self.lock(), |queue| !ready(queue)).unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a job that is due; none once the saver is closing.
    fn take_job(&self) -> Option<Job> {
        let mut queue = self.lock();
        while !queue.closing {
            let now = Instant::now();
            if let Some(due) = queue.jobs.iter().position(|job| job.retry_at.is_none_or(|at| at <= now)) {
                queue.writing = true;
                return queue.jobs.remove(due);
            }
            queue = match queue.jobs.iter().filter_map(|job| job.retry_at).min() {
                Some(at) => self.changed.wait_timeout(queue, at - now).unwrap_or_else(PoisonError::into_inner).0,
                None => self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner),
            };
        }
        None
    }

    /// Records how a job went, and says whether that is news.
    fn finish(&self, job: Job, result: Result<(), Error>) -> bool {
        let mut queue = self.lock();
        let news = match result {
            Ok(()) => {
                let recovered = queue.failures.remove(&job.path).is_some();
                // A job may hold a claim on its file, which must be gone by the time that `flush` returns.
                drop(job);
                recovered
            }
            Err(error) => {
                let notice = format!("{} could not be saved: {error}", shown(&job.path));
                let earlier = queue.failures.insert(job.path.clone(), notice.clone());
                if queue.jobs.iter().all(|newer| newer.path != job.path) {
                    queue.jobs.push_back(Job { retry_at: Some(Instant::now() + RETRY_AFTER), ..job });
                }
                earlier != Some(notice)
            }
        };
        queue.writing = false;
        self.changed.notify_all();
        news
    }
}

/// Dropping it writes whatever is still waiting.
pub struct Saver {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// `wake` is called, on the saver's thread, whenever [`Saver::failure`] may have changed.
    pub fn new(wake: impl Fn() + Send + 'static) -> Saver {
        let shared = Arc::new(Shared::default());
        let theirs = Arc::clone(&shared);
        let thread = std::thread::spawn(move || {
            while let Some(job) = theirs.take_job() {
                let result = job.write();
                if theirs.finish(job, result) {
                    wake();
                }
            }
        });
        Saver { shared, thread: Some(thread) }
    }

    /// Returns at once. `contents` runs on the saver's thread, unless a later save of the same path overtakes it.
    pub fn save(&self, path: PathBuf, contents: impl Fn() -> Result<String, Error> + Send + 'static) {
        let mut queue = self.shared.lock();
        queue.jobs.retain(|job| job.path != path);
        queue.jobs.push_back(Job { path, contents: Box::new(contents), retry_at: None });
        self.shared.changed.notify_all();
    }

    /// A notice that names a file that could not be saved and why. It lasts until that file is saved.
    pub fn failure(&self) -> Option<String> {
        self.shared.lock().failures.values().next().cloned()
    }

    /// Waits until everything handed over has been written, or has been tried once more.
    pub fn flush(&self) {
        self.shared.lock_when(|queue| !queue.writing).jobs.iter_mut().for_each(|job| job.retry_at = None);
        self.shared.changed.notify_all();
        drop(self.shared.lock_when(|queue| !queue.writing && queue.jobs.iter().all(|job| job.retry_at.is_some())));
    }

    /// Gives up saving a path.
    pub(super) fn forget(&self, path: &Path) {
        let mut queue = self.shared.lock_when(|queue| !queue.writing);
        queue.jobs.retain(|job| job.path != path);
        queue.failures.remove(path);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.shared.lock().closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
        for job in std::mem::take(&mut self.shared.lock().jobs) {
            // Nobody is left to tell of a failure.
            let _ = job.write();
        }
    }
}
