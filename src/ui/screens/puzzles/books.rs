//! Choosing a collection, and what can be done with one: open, send, print, prune.

use egui::{Button, Context, Popup, Ui};

use super::PuzzlesScreen;
use super::worksheet::WorksheetDialog;
use crate::app::puzzles::CollectionId;
use crate::content::Puzzle;
use crate::record::printable;
use crate::storage::book_file_name;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::{confirm, confirm_irreversible, pick};

const BOOKS: (&str, &[&str]) = ("Puzzle books", &["json"]);

pub enum BookDialog {
    Delete(Box<Puzzle>),
    Remove,
    Worksheet(Box<WorksheetDialog>),
}

impl PuzzlesScreen {
    pub(super) fn collection_row(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let source = &self.queue.collection.source;
            let sources = || {
                let books = app.books.books().map(|book| CollectionId::Book(book.title.clone()));
                let sources = [CollectionId::CuChess, CollectionId::CuBar].into_iter().chain(books);
                sources.map(|source| (source.clone(), printable(source.title()).into_owned())).collect()
            };
            let button = ("Collection", &*printable(source.title()), ui.available_width() - 76.0);
            if let Some(source) = pick(ui, button, source, sources) {
                self.choose(&source, app);
            }
            let more = ui.add_sized([72.0, ui.spacing().interact_size.y], Button::new("Books…"));
            let more = more.accessible_name("Books and printing").on_hover_text("Books and printing");
            Popup::menu(&more).show(|ui| self.menu(ui, app));
        });
    }

    fn menu(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let is_book = matches!(self.queue.collection.source, CollectionId::Book(_));
        let own = if is_book { self.queue.current().map(|listed| listed.puzzle.clone()) } else { None };

        let item = |ui: &mut Ui, enabled, text: &str| ui.add_enabled(enabled, Button::new(text)).clicked();
        if item(ui, true, "Open a book…") {
            let ask = FileAsk { title: "Open a puzzle book", kind: BOOKS, save_as: None };
            app.request(Request::ChooseFile(ask, Box::new(Request::Open)));
        }
        if item(ui, is_book, "Save a copy of this book…") {
            self.save_a_copy(app);
        }
        if item(ui, true, "Print a worksheet…") {
            self.print();
        }
        ui.separator();
        if item(ui, true, "Make a puzzle") {
            app.request(Request::Go(Tab::Editor));
        }
        if item(ui, own.is_some(), "Edit this puzzle") {
            app.command(Command::EditPosition);
        }
        if item(ui, own.is_some(), "Delete this puzzle…") {
            self.dialog = own.map(|puzzle| BookDialog::Delete(Box::new(puzzle)));
        }
        if item(ui, is_book, "Remove this book…") {
            self.dialog = Some(BookDialog::Remove);
        }
    }

    pub(super) fn save_a_copy(&self, app: &mut AppContext) {
        let Some(book) = app.books.book(self.queue.collection.source.title()).cloned() else { return };
        let ask = FileAsk {
            title: "Save a copy of the book",
            kind: BOOKS,
            save_as: Some(book_file_name(&book.title, "json")),
        };
        app.export(ask, move || book.write().map(String::into_bytes).map_err(|error| error.to_string()));
    }

    fn print(&mut self) {
        let collection = &self.queue.collection;
        let title = collection.source.title().to_owned();
        let dialog = WorksheetDialog::new(title, collection.puzzles.clone(), self.queue.index());
        self.dialog = Some(BookDialog::Worksheet(Box::new(dialog)));
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context, app: &mut AppContext) {
        let source = self.queue.collection.source.clone();
        let title = source.title().to_owned();
        match &mut self.dialog {
            None => {}
            Some(BookDialog::Delete(puzzle)) => {
                let question = format!("It will be gone from “{}” for good.", printable(&title));
                let Some(agreed) = confirm_irreversible(ctx, "Delete this puzzle?", question, ["Delete", "Keep it"])
                else {
                    return;
                };
                if agreed {
                    let puzzle = puzzle.clone();
                    app.on_disk(
                        move |books| books.change(&title, |book| book.remove(&puzzle)),
                        |app, ()| app.request(Request::BooksChanged),
                    );
                }
            }
            Some(BookDialog::Remove) => {
                let question = format!("“{}” will leave the list. Its file is kept aside.", printable(&title));
                let Some(agreed) = confirm(ctx, "Remove this book?", question, ["Remove", "Keep it"]) else { return };
                if agreed {
                    app.on_disk(
                        move |books| books.remove(&title),
                        |app, path| {
                            app.banners.info(format!("The book is kept as {}", path.display()));
                            app.request(Request::BooksChanged);
                        },
                    );
                }
            }
            Some(BookDialog::Worksheet(dialog)) => {
                let stays_open = dialog.show(ctx, app);
                if stays_open {
                    return;
                }
            }
        }
        self.dialog = None;
    }
}
