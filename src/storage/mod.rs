//! Where files live, and how they are written safely.

mod atomic;
mod book_store;
mod file_lock;
mod folders;
mod game_store;
mod import;
mod saver;
mod store;

pub use atomic::{check_writable, write_atomically};
pub use book_store::{BookStore, book_file_name, read_book};
pub use folders::Folders;
pub use game_store::{Entry, GameFile, GameStore, Opened, Trashed, file_stem};
pub use import::Import;
pub use saver::Saver;
pub use store::{Loaded, Store, Stored};
