//! Where files live, and how they are written safely.

mod atomic;
mod book_store;
mod device_file;
mod file_lock;
mod folders;
mod game_store;
mod import;
mod merge;
mod persisted;
mod saver;
mod tablebase_cache;
mod translations;

pub use atomic::{check_writable, folder_of, write_atomically};
pub use book_store::{BookStore, book_file_name};
pub use device_file::{DeviceFile, SeatAccess, Secret};
pub use folders::Folders;
pub use game_store::{GameEntry, GameFile, GameStore, OpenedGame, OpeningMarker, Trashed, file_stem};
pub use import::Import;
pub use persisted::{Persisted, Stored};
pub use saver::Saver;
pub use tablebase_cache::{BuildProgress, TablebaseCache};
pub use translations::load_translations;

/// No update here is left half done by a panic, so a poisoned lock still holds a good value.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
