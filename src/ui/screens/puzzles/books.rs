//! Choosing a collection, and what can be done with one: list, print, open, send, prune.

use egui::{Button, Context, Popup, Ui};

use super::list::ListDialog;
use super::worksheet::WorksheetDialog;
use super::{PuzzleDialog, PuzzlesScreen};
use crate::app::puzzles::CollectionId;
use crate::content::{Book, Puzzle};
use crate::locale::tr;
use crate::record::{GameKind, printable};
use crate::storage::{BookStore, book_file_name};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::{button_width, confirm, confirm_irreversible, pick, pick_width};

/// The least width of a button.
const BUTTON_WIDTH: f32 = 52.0;
const GAP: f32 = 4.0;

/// A question before something is taken out of a book, or a book out of the list.
pub(super) enum BookDialog {
    Delete(Box<Puzzle>),
    Remove,
}

impl PuzzlesScreen {
    pub(super) fn collection_row(&mut self, ui: &mut Ui, app: &mut AppContext, is_roomy: bool) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
            ui.spacing_mut().button_padding.x = 6.0;
            let source = &self.trainer.collection().source;
            let sources = || collections(&app.books).collect();
            let title = source.shown_title();
            let name = printable(source.game().map_or(title.as_str(), |game| game.name()));
            let texts = [tr!("puzzle-list"), tr!("puzzle-print"), tr!("puzzle-books")];
            let mut widths = texts.map(|text| BUTTON_WIDTH.max(button_width(ui, text)));
            let whole = ui.max_rect().width();
            let left_over = whole - widths.iter().sum::<f32>() - 3.0 * GAP;
            // The list takes a row of its own rather than shrink its text.
            let has_own_row = is_roomy || left_over < pick_width(ui, GameKind::CuChess.name());
            let button = (tr!("puzzle-collection"), &*name, if has_own_row { whole } else { left_over - 0.5 });
            if let Some(source) = pick(ui, button, source, sources) {
                self.choose(source, app);
            }
            let share = ((whole - 2.0 * GAP) / 3.0).floor();
            if has_own_row && widths.iter().all(|&width| width <= share) {
                widths = [share; 3];
            } else if has_own_row {
                widths = widths.map(|width| (width + (left_over + GAP) / 3.0).floor());
            }
            let height = ui.spacing().interact_size.y;
            let [list, print, more] =
                [0, 1, 2].map(|index| ui.add_sized([widths[index], height], Button::new(texts[index])));
            if list.accessible_name(tr!("puzzle-list-name")).clicked() {
                self.dialog = Some(PuzzleDialog::List(ListDialog::default()));
            }
            if print.accessible_name(tr!("worksheet-title")).clicked() {
                self.open_worksheet();
            }

            let more = more.on_hover_text(tr!("puzzle-books-tooltip"));
            Popup::menu(&more).show(|ui| self.menu(ui, app));
        });
    }

    fn menu(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let is_book = self.trainer.collection().source.game().is_none();
        let own = if is_book { self.trainer.open().map(|open| open.listed.puzzle.clone()) } else { None };
        let item = |ui: &mut Ui, enabled, text: &str| ui.add_enabled(enabled, Button::new(text)).clicked();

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
