//! One problem on its way out or in: as a line of text, or in a file of its own.

use egui::Ui;

use crate::content::{Book, ProblemText, Puzzle};
use crate::storage::{BookStore, book_file_name};
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::widgets::{Choice, button_row};

/// The book that keeps the problems that are pasted outside the editor.
const PASTED: &str = "Pasted puzzles";

/// The buttons that send a puzzle without its book.
pub(super) fn buttons(ui: &mut Ui, puzzle: Option<&Puzzle>, app: &mut AppContext) {
    let choice = |text, name, send: fn(&Ui, &Puzzle, &mut AppContext)| {
        Choice::new(text, send).named(name).enabled(puzzle.is_some())
    };
    let choices = [
        choice("Copy as text", "Copy as text: the position and its goal on one line", copy),
        choice("Save alone…", "Save alone, in a file to send", |_, puzzle, app| save_alone(puzzle, app)),
    ];
    if let Some(send) = button_row(ui, choices)
        && let Some(puzzle) = puzzle
    {
        send(ui, puzzle, app);
    }
}

fn copy(ui: &Ui, puzzle: &Puzzle, app: &mut AppContext) {
    ui.copy_text(ProblemText::from(&puzzle.task).to_string());
    app.banners.info("Copied the position with its goal. Paste it into Culica to solve it");
}

fn save_alone(puzzle: &Puzzle, app: &mut AppContext) {
    let book = Book::of_one(puzzle.clone());
    let save_as = Some(book_file_name(&book.title, "json"));
    let ask = FileAsk { title: "Save this puzzle alone", kind: ("Puzzle books", &["json"]), save_as };
    app.export(ask, move || book.write().map(String::into_bytes).map_err(|error| error.to_string()));
}

/// Opens pasted text in the trainer if it is a problem, and says whether it was.
pub fn solve_pasted(text: &str, app: &mut AppContext) -> bool {
    let Some(problem) = ProblemText::read(text) else { return false };
    match problem.task() {
        Ok(task) => {
            let puzzle = Puzzle { title: String::new(), author: String::new(), note: String::new(), task };
            let keep = move |books: &mut BookStore| {
                books.change(PASTED, |book| book.page_of(&puzzle).unwrap_or_else(|| book.put(puzzle, None)))
            };
            app.on_disk(keep, |app, page| app.request(Request::Solve(PASTED.to_owned(), page)));
        }
        Err(error) => app.banners.error(format!("The pasted problem: {error}")),
    }
    true
}
