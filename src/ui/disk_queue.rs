//! Work on the folders of games and books, done in order and off the UI thread.

use std::collections::VecDeque;

use crate::app::{Job, Waker};
use crate::storage::BookStore;

/// What to do on the UI thread once a task is done.
type Completion<C> = Box<dyn FnOnce(&mut C) + Send>;
type DiskTask<C> = Box<dyn FnOnce(&mut BookStore) -> Completion<C> + Send>;

/// Runs one task at a time. Each gets a copy of the books, which takes their place when it is done.
pub struct DiskQueue<C> {
    waiting: VecDeque<DiskTask<C>>,
    running: Option<Job<(BookStore, Completion<C>)>>,
}

impl<C: 'static> DiskQueue<C> {
    pub fn new() -> DiskQueue<C> {
        DiskQueue { waiting: VecDeque::new(), running: None }
    }

    pub fn push(&mut self, task: impl FnOnce(&mut BookStore) -> Completion<C> + Send + 'static) {
        self.waiting.push_back(Box::new(task));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.running.is_none()
    }

    /// Starts the next task if it can, and gives the completion of one that is done. Only with `blocks` does it wait.
    pub fn poll(&mut self, books: &mut BookStore, waker: &Waker, blocks: bool) -> Option<Completion<C>> {
        if self.running.is_none() {
            let (task, mut copy) = (self.waiting.pop_front()?, books.clone());
            self.running = Some(Job::spawn(waker, move |_| {
                let completion = task(&mut copy);
                (copy, completion)
            }));
        }
        let done = if blocks { self.running.take()?.wait() } else { self.running.as_mut()?.poll() };
        self.running.take_if(|job| done.is_some() || job.is_finished());
        let (changed, completion) = done?;
        *books = changed;
        Some(completion)
    }
}
