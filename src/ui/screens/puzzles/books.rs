//! Choosing a collection, and what can be done with one: list, print, open, send, prune.

use egui::{Button, Context, Popup, Ui};

use super::list::ListDialog;
use super::worksheet::WorksheetDialog;
use super::{PuzzleDialog, PuzzlesScreen};
use crate::app::puzzles::CollectionId;
use crate::content::Puzzle;
use crate::record::printable;
use crate::storage::book_file_name;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::{confirm, confirm_irreversible, pick};

const BOOKS: (&str, &[&str]) = ("Puzzle books", &["json"]);
const BUTTON_WIDTH: f32 = 52.0;
const GAP: f32 = 4.0;

/// A question before something is taken out of a book, or a book out of the list.
pub(super) enum BookDialog {
    Delete(Box<Puzzle>),
    Remove,
}

impl PuzzlesScreen {
    pub(super) fn collection_row(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 6.0;
            let source = &self.trainer.collection().source;
            let sources = || {
                let books = app.books.books().map(|book| CollectionId::Book(book.title.clone()));
                let sources = [CollectionId::CuChess, CollectionId::CuBar].into_iter().chain(books);
                sources.map(|source| (source.clone(), printable(source.title()).into_owned())).collect()
            };
            let name = printable(source.game().map_or(source.title(), |game| game.name()));
            let button = ("Collection", &*name, ui.available_width() - 3.0 * (BUTTON_WIDTH + GAP));
            if let Some(source) = pick(ui, button, source, sources) {
                self.choose(source, app);
            }
            let size = [BUTTON_WIDTH, ui.spacing().interact_size.y];
            if ui.add_sized(size, Button::new("List")).accessible_name("List all puzzles").clicked() {
                self.dialog = Some(PuzzleDialog::List(ListDialog::default()));
            }
            if ui.add_sized(size, Button::new("Print")).accessible_name("Print a worksheet").clicked() {
                self.open_worksheet();
            }
            let more = ui.add_sized(size, Button::new("Books"));
            let more = more.on_hover_text("Open, send and make puzzle books");
            Popup::menu(&more).show(|ui| self.menu(ui, app));
        });
    }

    fn menu(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let is_book = self.trainer.collection().source.game().is_none();
        let own = if is_book { self.trainer.open().map(|open| open.listed.puzzle.clone()) } else { None };
        let item = |ui: &mut Ui, enabled, text: &str| ui.add_enabled(enabled, Button::new(text)).clicked();

        if item(ui, true, "Open a book…") {
            let ask = FileAsk { title: "Open a puzzle book", kind: BOOKS, save_as: None };
            app.request(Request::ChooseFile(ask, Box::new(Request::Open)));
        }
        if item(ui, is_book, "Save a copy of this book…") {
            self.save_a_copy(app);
        }
        if item(ui, is_book, "Remove this book…") {
            self.dialog = Some(PuzzleDialog::Book(BookDialog::Remove));
        }
        ui.separator();
        if item(ui, true, "Make a puzzle") {
            app.request(Request::Go(Tab::Editor));
        }
        if item(ui, self.trainer.open().is_some(), "Edit this puzzle") {
            app.command(Command::EditPosition);
        }
        if item(ui, own.is_some(), "Delete this puzzle…") {
            self.dialog = own.map(|puzzle| PuzzleDialog::Book(BookDialog::Delete(Box::new(puzzle))));
        }
    }

    pub(super) fn save_a_copy(&self, app: &mut AppContext) {
        let Some(book) = app.books.book(self.trainer.collection().source.title()).cloned() else { return };
        let ask = FileAsk {
            title: "Save a copy of the book",
            kind: BOOKS,
            save_as: Some(book_file_name(&book.title, "json")),
        };
        app.export(ask, move || book.write().map(String::into_bytes).map_err(|error| error.to_string()));
    }

    fn open_worksheet(&mut self) {
        let collection = self.trainer.collection();
        let dialog = WorksheetDialog::new(
            collection.source.title().to_owned(),
            collection.puzzles.clone(),
            self.trainer.index(),
        );
        self.dialog = Some(PuzzleDialog::Worksheet(Box::new(dialog)));
    }
}

impl BookDialog {
    /// Asks about the book with this title. Says whether it stays open.
    pub fn show(&self, ctx: &Context, title: &str, app: &mut AppContext) -> bool {
        let shown = printable(title);
        let answer = match self {
            BookDialog::Delete(_) => {
                let question = format!("It will be gone from “{shown}” for good.");
                confirm_irreversible(ctx, "Delete this puzzle?", question, ["Delete", "Keep it"])
            }
            BookDialog::Remove => {
                let question = format!("“{shown}” will leave the list. Its file is kept aside.");
                confirm(ctx, "Remove this book?", question, ["Remove", "Keep it"])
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
                    app.banners.info(format!("The book is kept as {path}", path = path.display()));
                    app.request(Request::BooksChanged);
                },
            ),
        }
    }
}
