//! The editor's page for a puzzle: its words, its goal and its book, and the warnings on saving it.

use culica_core::cuchess::solver::MateKind;
use egui::{Button, Context, TextEdit, Ui};

use super::{EditorScreen, share, solve};
use crate::app::board::BoardInput;
use crate::app::editor::{CheckState, LineRecorder, PuzzleCheck, PuzzleForm};
use crate::content::{Book, Origin};
use crate::locale::tr;
use crate::record::{GameKind, printable};
use crate::storage::BookStore;
use crate::ui::context::{AppContext, Request};
use crate::ui::theme::Colours;
use crate::ui::widgets::{
    Choice, button_row, button_width, dialog, fill_above, pick, pick_width, primary, scrolling, segmented, text_field,
};
use crate::ui::{rack, search_progress};

impl EditorScreen {
    pub(super) fn compose(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let form = |ui: &mut Ui, (this, app): &mut (&mut EditorScreen, &mut AppContext)| {
            let Some(tools) = &mut this.tools else { return };
            scrolling("puzzle").show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                goal(ui, &mut this.form, &mut tools.recorder, this.editor.draft().game);
                words(ui, &mut this.form, &app.books);
            });
        };
        fill_above(ui, &mut (self, app), form, |ui, (this, app)| this.save_buttons(ui, app));
    }

    fn save_buttons(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let puzzle = self.form.puzzle(self.editor.draft()).ok();
        let saved = puzzle.as_ref().and_then(|puzzle| self.form.page_of(puzzle, &app.books));

        let button =
            primary(ui, if saved.is_some() { tr!("editor-open-in-puzzles") } else { tr!("editor-save-puzzle") });
        ui.horizontal(|ui| {
            let send_width = pick_width(ui, tr!("problem-send"));
            let beside = if puzzle.is_some() { send_width + ui.spacing().item_spacing.x } else { 0.0 };
            let size = [ui.available_width() - beside, ui.spacing().interact_size.y];
            if ui.add_enabled_ui(puzzle.is_some(), |ui| ui.add_sized(size, button.wrap())).inner.clicked() {
                match saved {
                    Some(page) => app.request(Request::Solve(self.form.book_title().to_owned(), page)),
                    None => self.begin_check(app),
                }
            }
            if let Some(puzzle) = &puzzle {
                share::menu(ui, puzzle, send_width, app);
            }
        });
    }

    pub(super) fn begin_check(&mut self, app: &mut AppContext) {
        app.refresh_books();
        match self.form.puzzle(self.editor.draft()) {
            Ok(puzzle) => self.saving = Some(PuzzleCheck::new(puzzle, &app.waker)),
            Err(error) => app.banners.error(tr!("editor-cannot-save", reason = error.to_string())),
        }
    }

    /// Saves a sound puzzle once it is checked, and asks about any other.
    pub(super) fn finish_saving(&mut self, ctx: &Context, app: &mut AppContext) {
        let (Some(saving), title) = (&mut self.saving, self.form.book_title()) else { return };
        let origin = self.form.origin.clone();
        let replaces = app.books.book(title).and_then(|book| book.page_replaced_by(&saving.puzzle, origin.as_ref()));
        saving.poll();
        let is_sound = *saving.state() == CheckState::Sound;
        let Some(choice) =
            (if is_sound && replaces.is_none() { Some(SaveChoice::Add) } else { ask(ctx, saving, replaces) })
        else {
            return;
        };
        let Some(PuzzleCheck { puzzle, .. }) = self.saving.take() else { return };
        if choice == SaveChoice::Cancel {
            return;
        }
        let title = title.to_owned();
        self.form.origin = match replaces {
            Some(page) if choice == SaveChoice::Replace => Some(Origin::new(page, &puzzle)),
            _ => None,
        };
        let save = move |books: &mut BookStore| {
            let number = books.change(&title, |book| {
                let same =
                    if choice == SaveChoice::Replace { book.page_replaced_by(&puzzle, origin.as_ref()) } else { None };
                book.put(puzzle, same)
            })? + 1;
            Ok(tr!("editor-saved", number = number, title = Book::shown_title(&title)))
        };
        app.on_disk(save, |app, news| app.banners.info(news));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SaveChoice {
    Add,
    Replace,
    Cancel,
}

/// What to do with the puzzle, once that is settled.
fn ask(ctx: &Context, saving: &PuzzleCheck, replaces: Option<usize>) -> Option<SaveChoice> {
    if matches!(saving.state(), CheckState::Working(_)) && !search_progress::is_slow(ctx, saving.begun) {
        return None;
    }
    let body = |ui: &mut Ui, (): &mut ()| {
        match saving.state() {
            CheckState::Working(progress) => {
                ui.label(tr!("editor-checking"));
                search_progress::bar(ui, progress);
            }
            CheckState::Flawed(warning) => _ = ui.colored_label(Colours::of(ui).bad, warning),
            CheckState::Sound => {}
        }
        if let Some(page) = replaces {
            ui.label(tr!("editor-will-replace", number = page + 1));
        }
    };
    let yes = match saving.state() {
        CheckState::Flawed(_) => tr!("editor-save-anyway"),
        CheckState::Sound => tr!("editor-replace"),
        CheckState::Working(_) => tr!("editor-save-unchecked"),
    };
    // With a flaw, the likelier wish is to go back and mend it.
    let is_flawed = matches!(saving.state(), CheckState::Flawed(_));
    let button = |text, is_primary| if is_primary { primary(ctx, text) } else { Button::new(text) };
    let buttons = |ui: &mut Ui, (): &mut ()| {
        let mut choice = None;
        if ui.add(button(yes, !is_flawed)).clicked() {
            choice = Some(if replaces.is_some() { SaveChoice::Replace } else { SaveChoice::Add });
        }
        if replaces.is_some() && ui.button(tr!("editor-keep-both")).clicked() {
            choice = Some(SaveChoice::Add);
        }
        if ui.add(button(tr!("common-cancel"), is_flawed)).clicked() {
            choice = Some(SaveChoice::Cancel);
        }
        choice
    };
    let (choice, dismissed) = dialog(ctx, (tr!("editor-save-question"), 400.0), &mut (), body, buttons);
    choice.or(dismissed.then_some(SaveChoice::Cancel))
}

fn goal(ui: &mut Ui, form: &mut PuzzleForm, recorder: &mut LineRecorder, game: GameKind) {
    match game {
        GameKind::CuChess => cuchess_goals(ui, form),
        GameKind::CuBar => {
            segmented(ui, &mut form.by_line, &[(false, tr!("editor-goal-go-out")), (true, tr!("editor-goal-turn"))])
        }
    }

    if form.by_line {
        if let Some(pegs) = recorder.board().rack()
            && let Some(colour) = rack::show(ui, Some(pegs), recorder.board().colour_in_hand())
        {
            recorder.input(form, &BoardInput::ChooseColour(colour));
        }
        ui.horizontal(|ui| {
            let width = ui.available_width() - button_width(ui, tr!("editor-take-back")) - ui.spacing().item_spacing.x;
            field(ui, &mut form.line, Some(1), tr!("editor-moves"), width);
            let back = Button::new(tr!("editor-take-back"));
            if ui.add_enabled(!form.line.is_empty(), back).clicked() {
                recorder.take_back(form);
            }
        });
    } else if game == GameKind::CuChess {
        ui.horizontal(|ui| {
            ui.label(tr!("editor-number-of-moves"));
            solve::mate_length(ui, &mut form.moves);
        });
    }
}

fn cuchess_goals(ui: &mut Ui, form: &mut PuzzleForm) {
    let chosen = (!form.by_line).then_some(form.kind);
    let choice = |text, goal: Option<MateKind>| Choice::new(text, goal).selected(goal == chosen);
    let mates = solve::kinds().map(|(kind, text)| choice(text, Some(kind)));
    if let Some(goal) = button_row(
        ui,
        mates.into_iter().chain([choice(tr!("editor-goal-line"), None).named(tr!("editor-goal-line-name"))]),
    ) {
        form.by_line = goal.is_none();
        form.kind = goal.unwrap_or(form.kind);
    }
}

fn words(ui: &mut Ui, form: &mut PuzzleForm, books: &BookStore) {
    let width = ui.available_width();
    field(ui, &mut form.title, None, tr!("editor-puzzle-title"), width);
    field(ui, &mut form.author, None, tr!("editor-puzzle-author"), width);
    field(ui, &mut form.note, Some(2), tr!("editor-puzzle-note"), width);
    ui.horizontal(|ui| {
        ui.label(tr!("editor-book"));
        ui.spacing_mut().button_padding.x = 5.0;
        let width = ui.available_width() - 42.0;
        let shown = Book::shown_title(&form.book);
        let mut typed = shown.clone();
        field(ui, &mut typed, None, tr!("editor-book-title"), width);
        if typed != shown {
            form.book = typed;
        }
        let options = || {
            let titles = books.books().map(|book| book.title.clone());
            let options = titles.map(|title| (title.clone(), printable(&Book::shown_title(&title)).into_owned()));
            options.chain([(String::new(), tr!("editor-new-book").to_owned())]).collect()
        };
        if let Some(title) = pick(ui, (tr!("editor-choose-book"), "", 34.0), &form.book, options) {
            form.book = if title.is_empty() { books.free_title(Book::NEW_TITLE) } else { title };
        }
    });
}

/// With no `rows`, it is of one line.
fn field(ui: &mut Ui, text: &mut String, rows: Option<usize>, name: &str, width: f32) {
    let response = text_field(ui, text, |text| {
        let edit = match rows {
            Some(rows) => TextEdit::multiline(text).desired_rows(rows),
            None => TextEdit::singleline(text),
        };
        edit.hint_text(name.to_owned()).margin(5).desired_width(width)
    });
    response.accessible_name(name);
}
