//! Where files live, and how they are written safely.

mod atomic;
mod claim;
mod folders;
mod library;
mod saver;
mod shelf;
mod store;

pub use atomic::{check_writable, write_atomically};
pub use folders::Folders;
pub use library::{Entry, GameFile, Library, Opened, Trashed, file_stem};
pub use saver::Saver;
pub use shelf::{Shelf, book_file_name, is_book, read_book};
pub use store::{Loaded, Store, Stored};
