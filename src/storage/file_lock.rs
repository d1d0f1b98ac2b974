//! One window's lock on a game, so that no other writes to its file.
//!
//! The game's own file is replaced at every save, so the lock is on a file of the same name in another folder.
//! The system releases it when the process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// Held until it is dropped.
#[derive(Debug)]
pub(super) struct FileLock {
    path: PathBuf,
    lock: Option<File>,
}

impl FileLock {
    /// None if someone else holds it. Where nothing can be locked, as in a read-only folder, nobody is kept out.
    pub(super) fn take(path: PathBuf) -> Option<FileLock> {
        let _turn = wait_for_turn(&path);
        let lock = match open(&path).map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => return None,
            Ok((_, file)) => Some(file),
            Err(_) => None,
        };
        Some(FileLock { path, lock })
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        if let Some(lock) = self.lock.take() {
            let _turn = wait_for_turn(&self.path);
            drop(lock);
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Locks are taken and given up one at a time, or a lock file could be removed between being opened and locked.
fn wait_for_turn(path: &Path) -> io::Result<File> {
    wait_for(&path.with_file_name("turn"))
}

/// Waits until no other process holds a lock file, and holds it until the result is dropped.
pub(super) fn wait_for(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = open(path)?;
    file.lock()?;
    Ok(file)
}

fn open(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}
