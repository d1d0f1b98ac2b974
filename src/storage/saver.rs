//! A thread that writes files in the background, and keeps trying when it cannot.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::atomic::{shown, write_atomically};
use crate::locale::tr;
use crate::record::Error;

const RETRY_AFTER: Duration = Duration::from_millis(500);

struct PendingWrite {
    path: PathBuf,
    write: Box<dyn Fn() -> Result<(), Error> + Send>,
    /// When to try again, if the last try failed.
    retry_at: Option<Instant>,
}

/// Writes a file whole or not at all, making its folder if need be.
pub(super) fn write_file(path: &Path, text: &str) -> Result<(), Error> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    Ok(write_atomically(path, text.as_bytes())?)
}

#[derive(Default)]
struct Queue {
    /// At most one for each path, oldest first.
    writes: VecDeque<PendingWrite>,
    writing: bool,
    failures: BTreeMap<PathBuf, Error>,
    closing: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        super::lock(&self.queue)
    }

    fn lock_when(&self, ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed.wait_while(self.lock(), |queue| !ready(queue)).unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a job that is due; none once the saver is closing.
    fn take_write(&self) -> Option<PendingWrite> {
        let mut queue = self.lock();
        while !queue.closing {
            let now = Instant::now();
            if let Some(due) = queue.writes.iter().position(|pending| pending.retry_at.is_none_or(|at| at <= now)) {
                queue.writing = true;
                return queue.writes.remove(due);
            }
            queue = match queue.writes.iter().filter_map(|pending| pending.retry_at).min() {
                Some(at) => self.changed.wait_timeout(queue, at - now).unwrap_or_else(PoisonError::into_inner).0,
                None => self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner),
            };
        }
        None
    }

    /// Records how a job went, and says whether that is news.
    fn finish(&self, pending: PendingWrite, result: Result<(), Error>) -> bool {
        let mut queue = self.lock();
        let news = match result {
            Ok(()) => {
                let recovered = queue.failures.remove(&pending.path).is_some();
                // A job may hold a claim on its file, which must be gone by the time that `flush` returns.
                drop(pending);
                recovered
            }
            Err(error) => {
                let earlier = queue.failures.insert(pending.path.clone(), error.clone());
                if queue.writes.iter().all(|newer| newer.path != pending.path) {
                    queue.writes.push_back(PendingWrite { retry_at: Some(Instant::now() + RETRY_AFTER), ..pending });
                }
                earlier != Some(error)
            }
        };
        queue.writing = false;
        self.changed.notify_all();
        news
    }
}

/// Writes files in the background. Dropping it writes whatever is still waiting.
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
            while let Some(pending) = theirs.take_write() {
                let result = (pending.write)();
                if theirs.finish(pending, result) {
                    wake();
                }
            }
        });
        Saver { shared, thread: Some(thread) }
    }

    /// Returns at once. `contents` runs on the saver's thread, unless a later save of the same path overtakes it.
    pub fn save(&self, path: PathBuf, contents: impl Fn() -> Result<String, Error> + Send + 'static) {
        self.submit(path.clone(), move || write_file(&path, &contents()?));
    }

    /// As [`Saver::save`], for work that writes the file itself.
    pub(super) fn submit(&self, path: PathBuf, write: impl Fn() -> Result<(), Error> + Send + 'static) {
        let mut queue = self.shared.lock();
        queue.writes.retain(|pending| pending.path != path);
        queue.writes.push_back(PendingWrite { path, write: Box::new(write), retry_at: None });
        self.shared.changed.notify_all();
    }

    /// A message that names a file that could not be saved and why. It lasts until that file is saved.
    pub fn failure(&self) -> Option<String> {
        let queue = self.shared.lock();
        let (path, error) = queue.failures.first_key_value()?;
        Some(tr!("file-not-saved", path = shown(path), cause = error.to_string()))
    }

    /// Waits until everything handed over has been written, or has been tried once more.
    pub fn flush(&self) {
        for pending in &mut self.shared.lock_when(|queue| !queue.writing).writes {
            pending.retry_at = None;
        }
        self.shared.changed.notify_all();
        drop(
            self.shared
                .lock_when(|queue| !queue.writing && queue.writes.iter().all(|pending| pending.retry_at.is_some())),
        );
    }

    /// Gives up saving a path.
    pub(super) fn forget(&self, path: &Path) {
        let mut queue = self.shared.lock_when(|queue| !queue.writing);
        queue.writes.retain(|pending| pending.path != path);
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
        for pending in std::mem::take(&mut self.shared.lock().writes) {
            // Nobody is left to tell of a failure.
            let _ = (pending.write)();
        }
    }
}
