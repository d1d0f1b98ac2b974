//! Choosing a collection, and what can be done with one: list, print, open, send, prune.

use egui::{Button, Context, Ui};

use super::list::ListDialog;
use super::modes::Tiles;
use super::worksheet::WorksheetDialog;
use super::{PuzzleDialog, PuzzlesScreen};
use crate::app::puzzles::CollectionId;
use crate::content::{Book, Puzzle};
use crate::locale::tr;
use crate::record::printable;
use crate::storage::{BookStore, book_file_name};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::{confirm, confirm_irreversible, pick};

const MENU_WIDTH: f32 = 260.0;

/// A question before something is taken out of a book, or a book out of the list.
pub(super) enum BookDialog {
    Delete(Box<Puzzle>),
    Remove,
}

impl PuzzlesScreen {
    pub(super) fn collection_picker(&mut self, ui: &mut Ui, app: &mut AppContext, width: f32) {
        let source = &self.trainer.collection().source;
        let sources = || collections(&app.books).collect();
        let title = source.shown_title();
        let name = printable(source.game().map_or(title.as_str(), |game| game.name()));
        if let Some(source) = pick(ui, (tr!("puzzle-collection"), &*name, width), source, sources) {
            self.choose(source, app);
        }
    }

    /// The other ways to train, and what can be done with the collection.
    pub(super) fn menu(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if self.offers_modes() {
            ui.set_width(MENU_WIDTH);
            self.modes(ui, app, Tiles::All);
        }
        let is_book = self.trainer.collection().source.game().is_none();
        let own = if is_book { self.trainer.open().map(|open| open.listed.puzzle.clone()) } else { None };
        let item = |ui: &mut Ui, enabled, text: &str| ui.add_enabled(enabled, Button::new(text)).clicked();

        if item(ui, true, tr!("puzzle-list-name")) {
            self.dialog = Some(PuzzleDialog::List(ListDialog::default()));
        }
        if item(ui, true, tr!("worksheet-title")) {
            self.open_worksheet();
        }
        ui.separator();
        if item(ui, true, tr!("puzzle-book-open")) {
            let ask = book_file(tr!("puzzle-book-open-title"), None);
            app.request(Request::ChooseFile(ask, Box::new(Request::Open)));
        }
        if item(ui, is_book, tr!("puzzle-book-save")) {
            self.save_a_copy(app);
        }
        if item(ui, is_book, tr!("puzzle-book-remove")) {
            self.dialog = Some(PuzzleDialog::Book(BookDialog::Remove));
        }
        ui.separator();
        if item(ui, true, tr!("puzzle-make")) {
            app.request(Request::Go(Tab::Editor));
        }
        if item(ui, self.trainer.open().is_some(), tr!("puzzle-edit")) {
            app.command(Command::EditPosition);
        }
        if item(ui, own.is_some(), tr!("puzzle-delete")) {
            self.dialog = own.map(|puzzle| PuzzleDialog::Book(BookDialog::Delete(Box::new(puzzle))));
        }
    }

    pub(super) fn save_a_copy(&self, app: &mut AppContext) {
        let Some(book) = app.books.book(self.trainer.collection().source.title()).cloned() else { return };
        let ask = book_file(tr!("puzzle-book-save-title"), Some(book_file_name(&book.title, "json")));
        app.export(ask, move || book.write().map(String::into_bytes).map_err(|error| error.to_string()));
    }

    fn open_worksheet(&mut self) {
        let dialog = WorksheetDialog::new(self.trainer.collection(), self.trainer.index());
        self.dialog = Some(PuzzleDialog::Worksheet(Box::new(dialog)));
    }
}

/// The shipped collections and the books, each with its title as a list shows it.
pub(super) fn collections(books: &BookStore) -> impl Iterator<Item = (CollectionId, String)> {
    let books = books.books().map(|book| CollectionId::Book(book.title.clone()));
    [CollectionId::CuChess, CollectionId::CuBar].into_iter().chain(books).map(|id| {
        let title = printable(&id.shown_title()).into_owned();
        (id, title)
    })
}

fn book_file(title: &'static str, save_as: Option<String>) -> FileAsk {
    FileAsk { title, kind: (tr!("puzzle-book-files"), &["json"]), save_as }
}

impl BookDialog {
    /// Asks about the book with this title. Says whether it stays open.
    pub fn show(&self, ctx: &Context, title: &str, app: &mut AppContext) -> bool {
        let shown = printable(&Book::shown_title(title)).into_owned();
        let answer = match self {
            BookDialog::Delete(_) => {
                let question = tr!("puzzle-delete-warning", book = shown);
                confirm_irreversible(
                    ctx,
                    tr!("puzzle-delete-title"),
                    question,
                    [tr!("common-delete"), tr!("puzzle-keep")],
                )
            }
            BookDialog::Remove => {
                let question = tr!("puzzle-book-remove-warning", book = shown);
                confirm(
                    ctx,
                    tr!("puzzle-book-remove-title"),
                    question,
                    [tr!("puzzle-book-remove-yes"), tr!("puzzle-book-keep")],
                )
            }
        };
        if answer == Some(true) {
            self.carry_out(title.to_owned(), app);
        }
        answer.is_none()
    }

    fn carry_out(&self, title: String, app: &mut AppContext) {
        match self {
            BookDialog::Delete(puzzle) => {
                let puzzle = puzzle.clone();
                app.on_disk(
                    move |books| books.change(&title, |book| book.remove(&puzzle)),
                    |app, ()| app.request(Request::BooksChanged),
                );
            }
            BookDialog::Remove => app.on_disk(
                move |books| books.remove(&title),
                |app, path| {
                    app.banners.info(tr!("puzzle-book-kept", path = path.display().to_string()));
                    app.request(Request::BooksChanged);
                },
            ),
        }
    }
}
