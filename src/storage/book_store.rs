//! The folder of puzzle books: the user's own, and a copy of each that was opened.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::Folders;
use super::atomic::{move_without_overwriting, shown};
use super::folders::is_visible_with_extension;
use super::saver::write_file;
use crate::content::Book;
use crate::locale::tr;
use crate::record::{self, Error};

/// The books as they were last read. No two have the same title, so a title names a book. A clone is cheap.
#[derive(Clone, Debug)]
pub struct BookStore {
    folder: PathBuf,
    files: Vec<StoredBook>,
}

#[derive(Clone, Debug)]
struct StoredBook {
    path: PathBuf,
    /// The file's time and length when it was read.
    stamp: Option<(SystemTime, u64)>,
    book: Option<Arc<Book>>,
}

impl BookStore {
    /// It is empty until [`BookStore::refresh`].
    pub fn new(folders: &Folders) -> BookStore {
        BookStore { folder: folders.data("puzzles"), files: Vec::new() }
    }

    /// Reads the files that are new or have changed, and says which of those are no books.
    pub fn refresh(&mut self) -> Vec<Error> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> = paths.filter(|path| is_visible_with_extension(path, "json")).collect();
        self.files.retain(|file| paths.contains(&file.path) && file.stamp == stamp(&file.path));
        paths.retain(|path| self.files.iter().all(|file| file.path != *path));
        paths.sort_by_key(|path| path.file_stem().map(ToOwned::to_owned));
        let mut faults = Vec::new();
        for path in paths {
            let (stamp, read) = (stamp(&path), read_book(&path).map_err(|fault| faults.push(fault)));
            let book = read.ok().map(|book| Arc::new(self.with_free_title(book)));
            self.files.push(StoredBook { path, stamp, book });
        }
        self.files.sort_by_key(|file| file.book.as_ref().map(|book| book.title.to_lowercase()));
        faults
    }

    /// In the order of their titles.
    pub fn books(&self) -> impl Iterator<Item = &Book> {
        self.files.iter().filter_map(|file| file.book.as_deref())
    }

    pub fn book(&self, title: &str) -> Option<&Book> {
        self.books().find(|book| book.title == title)
    }

    /// The wanted title, with a number if a book has it already.
    pub fn free_title(&self, wanted: &str) -> String {
        let mut titles = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted} ({number})")));
        titles.find(|title| self.book(title).is_none()).unwrap_or_default()
    }

    /// Changes a book as it now is on the disk, where another window may have added to it, or begins it.
    pub fn change<R>(&mut self, title: &str, change: impl FnOnce(&mut Book) -> R) -> Result<R, String> {
        self.refresh();
        let mut book = self.book(title).cloned().unwrap_or_else(|| Book::new(title));
        let (result, path) = (change(&mut book), self.path_of(title).unwrap_or_else(|| self.free_path(title)));
        book.write()
            .and_then(|text| write_file(&path, &text))
            .map_err(|error| tr!("file-not-saved", path = shown(&path), cause = error.to_string()))?;
        self.files.retain(|file| file.path != path);
        self.refresh();
        Ok(result)
    }

    /// Keeps a copy of a book from outside, unless its puzzles are here already, and gives its title here.
    pub fn adopt(&mut self, mut book: Book) -> Result<String, String> {
        self.refresh();
        let title = book.title_as_a_gift();
        let has_its_title = |own: &Book| own.title == book.title || own.title.starts_with(&title);
        if let Some(same) = self.books().find(|own| own.pages == book.pages && has_its_title(own)) {
            return Ok(same.title.clone());
        }
        book.title = title;
        let book = self.with_free_title(book);
        let title = book.title.clone();
        self.change(&title, |empty| *empty = book).map(|()| title)
    }

    /// Moves a book to the folder `removed`, and gives its new path.
    pub fn remove(&mut self, title: &str) -> Result<PathBuf, String> {
        let path = self.path_of(title).ok_or_else(|| tr!("file-no-such-book", title = title))?;
        let moved = move_without_overwriting(&path, &self.folder.join("removed").join(book_file_name(title, "json")));
        self.refresh();
        moved.map_err(|error| tr!("file-book-not-removed", path = shown(&path), cause = Error::from(error).to_string()))
    }

    fn path_of(&self, title: &str) -> Option<PathBuf> {
        let has_it = |file: &&StoredBook| file.book.as_ref().is_some_and(|book| book.title == title);
        self.files.iter().find(has_it).map(|file| file.path.clone())
    }

    fn free_path(&self, title: &str) -> PathBuf {
        let mut path = self.folder.join(book_file_name(title, "json"));
        for number in 2.. {
            if fs::symlink_metadata(&path).is_err() {
                break;
            }
            path.set_file_name(book_file_name(title, &format!("{number}.json")));
        }
        path
    }

    fn with_free_title(&self, mut book: Book) -> Book {
        book.title = self.free_title(if book.title.is_empty() { "Untitled" } else { &book.title });
        book
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Refusals name the file, and a book with no title takes the file's.
fn read_book(path: &Path) -> Result<Book, Error> {
    let read = record::read_bytes(path).and_then(|bytes| Book::read(&bytes));
    let mut book = read.map_err(|error| error.at(path.display()))?;
    name_after_file(&mut book, path);
    Ok(book)
}

/// Gives a book with no title that of its file.
pub(super) fn name_after_file(book: &mut Book, path: &Path) {
    if book.title.is_empty() {
        book.title = path.file_stem().unwrap_or_default().to_string_lossy().trim().to_owned();
    }
}

/// A name that every file system takes, such as `my-puzzles.json`.
pub fn book_file_name(title: &str, extension: &str) -> String {
    let title = title.to_lowercase();
    let mut words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // Windows keeps some single words, such as "con", for its devices.
    words.extend((words.len() < 2 && words != ["puzzles"]).then_some("puzzles"));
    let stem = words.join("-");
    format!("{}.{extension}", &stem[..stem.floor_char_boundary(60)])
}
