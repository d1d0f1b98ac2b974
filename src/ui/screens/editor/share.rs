//! One problem on its way out or in: as a line of text, or in a file of its own.

use egui::Ui;

use crate::content::{Book, ProblemText, Puzzle};
use crate::locale::tr;
use crate::storage::{BookStore, book_file_name};
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::pick;

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Text,
    File,
}

/// The menu that sends a puzzle without its book.
pub(super) fn menu(ui: &mut Ui, puzzle: &Puzzle, width: f32, app: &mut AppContext) {
    let options = || {
        vec![
            (Some(Delivery::Text), tr!("problem-copy").to_owned()),
            (Some(Delivery::File), tr!("problem-save-alone").to_owned()),
        ]
    };
    match pick(ui, (tr!("problem-send-name"), tr!("problem-send"), width), &None, options).flatten() {
        Some(Delivery::Text) => copy(ui, puzzle, app),
        Some(Delivery::File) => save_alone(puzzle, app),
        None => {}
    }
}

fn copy(ui: &Ui, puzzle: &Puzzle, app: &mut AppContext) {
    ui.copy_text(ProblemText::from(&puzzle.task).to_string());
    app.banners.info(tr!("problem-copied"));
}

fn save_alone(puzzle: &Puzzle, app: &mut AppContext) {
    let book = Book::of_one(puzzle.clone());
    let save_as = Some(book_file_name(&book.title, "json"));
    let ask = FileAsk { title: tr!("problem-save-alone-title"), kind: (tr!("problem-file-kind"), &["json"]), save_as };
    app.export(ask, move || book.write().map(String::into_bytes).map_err(|error| error.to_string()));
}

/// Opens pasted text in the trainer if it is a problem, and says whether it was.
pub fn solve_pasted(text: &str, app: &mut AppContext) -> bool {
    let Some(problem) = ProblemText::read(text) else { return false };
    match problem.task() {
        Ok(task) => {
            let puzzle = Puzzle { title: String::new(), author: String::new(), note: String::new(), task };
            let keep = move |books: &mut BookStore| {
                books.change(Book::PASTED_TITLE, |book| book.page_of(&puzzle).unwrap_or_else(|| book.put(puzzle, None)))
            };
            app.on_disk(keep, |app, page| app.request(Request::Solve(Book::PASTED_TITLE.to_owned(), page)));
        }
        Err(error) => app.banners.error(tr!("problem-paste-error", reason = error.to_string())),
    }
    true
}
