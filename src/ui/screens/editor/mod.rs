//! The Editor screen: set up a position of either game, solve it, and make a puzzle of it.

mod compose;
mod racks;
mod set_up;
mod solve;

use egui::{Context, Ui};

use super::Screen;
use crate::app::StatusMessage;
use crate::app::editor::{Composer, Draft, Editor, Form, Saving, SolverSession, Work};
use crate::content::Puzzle;
use crate::record::{AnyPosition, Game, Header};
use crate::scene::{Gesture, Scene, Standing};
use crate::storage::Store;
use crate::ui::board::{self, Board};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::top_bar::tab_button;
use crate::ui::widgets::{Choice, button_row, fill_above};
use crate::ui::{board_layout, diagram, promotion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    SetUp,
    Solve,
    Compose,
}

const PAGES: [(Page, &str); 3] = [(Page::SetUp, "Set up"), (Page::Solve, "Solver"), (Page::Compose, "Puzzle")];
/// The pointer's path is looked at every so many points, so that a quick sweep misses no square.
const SWEEP_STEP: f32 = 8.0;

/// What exists only for a playable position.
struct Bench {
    study: SolverSession,
    composer: Composer,
}

pub struct EditorScreen {
    editor: Editor,
    form: Form,
    page: Page,
    board: Board,
    /// The draft that the bench was made for.
    bench: (Option<Draft>, Option<Bench>),
    /// The longest mate that the solver looks for.
    within: u32,
    saving: Option<Saving>,
    /// The file of the work, and what it holds.
    file: (Store<Work>, Work),
}

impl EditorScreen {
    pub fn new(app: &mut AppContext) -> EditorScreen {
        let loaded = Store::<Work>::load(app.folders.data("editor.json"));
        loaded.notice.into_iter().for_each(|notice| app.banners.error(notice));
        EditorScreen {
            editor: Editor::new(loaded.value.draft.clone()),
            form: loaded.value.puzzle.clone(),
            page: Page::SetUp,
            board: Board::default(),
            bench: (None, None),
            within: 3,
            saving: None,
            file: (loaded.store, loaded.value),
        }
    }

    /// Takes a copy of a position. Undo brings back what was here.
    pub fn edit(&mut self, start: &AnyPosition) {
        self.editor.edit(|draft| draft.copy(start));
        self.page = Page::SetUp;
    }

    /// Takes a book's puzzle, to be changed and saved again.
    pub fn revise(&mut self, book: String, puzzle: Puzzle) {
        self.edit(&puzzle.task.start());
        (self.form.book, self.page) = (book, Page::Compose);
        self.form.fill(puzzle);
    }

    /// Keeps the bench and the file in step with the draft.
    fn sync(&mut self, app: &AppContext) {
        let draft = self.editor.draft();
        if self.bench.0.as_ref() != Some(draft) {
            let bench = |start: AnyPosition| Bench {
                study: SolverSession::new(start.clone(), &app.waker),
                composer: Composer::new(start),
            };
            self.bench = (Some(draft.clone()), draft.start().map(bench));
        }
        let (store, stored) = &mut self.file;
        if (draft, &self.form) != (&stored.draft, &stored.puzzle) {
            *stored = Work { draft: draft.clone(), puzzle: self.form.clone() };
            store.save(&app.saver, stored);
        }
    }

    fn picture(&self, app: &AppContext) -> (Scene, StatusMessage) {
        let (pointing, draft) = (self.board.pointing(), self.editor.draft());
        match (self.page, &self.bench.1) {
            (Page::SetUp, _) => (self.editor.scene(pointing), self.editor.status()),
            (_, None) => (draft.scene(Standing::Fixed), self.editor.status()),
            (Page::Solve, Some(Bench { study, .. })) => (study.scene(pointing), study.status()),
            (Page::Compose, Some(Bench { composer, .. })) => {
                (composer.scene(&self.form, pointing), composer.status(&self.form, draft, &app.book_store))
            }
        }
    }

    fn panel(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.columns(PAGES.len(), |columns| {
            for (ui, (page, name)) in columns.iter_mut().zip(PAGES) {
                if ui.vertical_centered_justified(|ui| tab_button(ui, name, self.page == page)).inner {
                    self.page = page;
                }
            }
        });
        ui.add_space(4.0);
        let page = |ui: &mut Ui, (this, app): &mut (&mut EditorScreen, &mut AppContext)| match (
            this.page,
            &mut this.bench.1,
        ) {
            (Page::SetUp, _) => set_up::show(ui, &mut this.editor, app.preferences.figures),
            (_, None) => {
                ui.label("First mend the position:");
                set_up::faults(ui, &this.editor);
            }
            (Page::Solve, Some(bench)) => {
                if let Some(moves) = solve::show(ui, &mut bench.study, this.editor.draft().game, &mut this.within) {
                    (this.form.moves, this.form.by_line, this.page) = (moves, false, Page::Compose);
                }
            }
            (Page::Compose, Some(_)) => this.compose(ui, app),
        };
        fill_above(ui, &mut (self, app), page, |ui, (this, app)| {
            let actions = [
                ("Undo", Command::Undo),
                ("Redo", Command::Redo),
                ("Analyse", Command::Analyse),
                ("Play…", Command::PlayFromHere),
            ];
            let choices = actions.map(|(text, command)| Choice::new(text, command).enabled(this.can(command)));
            button_row(ui, choices).into_iter().for_each(|command| app.command(command));
        });
    }

    fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Click(to) | Gesture::Bring { to, .. } | Gesture::Drop { to: Some(to), .. } = gesture {
            self.board.show_squares(&[to]);
        }
        match (self.page, &mut self.bench.1) {
            (Page::SetUp, _) => self.editor.gesture(gesture),
            (Page::Solve, Some(bench)) => bench.study.gesture(gesture, self.within),
            (Page::Compose, Some(bench)) => bench.composer.gesture(&mut self.form, gesture),
            (_, None) => {}
        }
    }

    /// A drag over the net paints, where a drag over the solid turns it.
    fn sweep(&mut self, ui: &Ui, app: &AppContext) {
        let is_sweeping = ui.dragged_id() == Some(board::main_id()) && ui.input(|input| input.pointer.primary_down());
        if !is_sweeping || app.preferences.solid_is_main || self.page != Page::SetUp {
            return self.editor.end_sweep();
        }
        let (origin, latest, by) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos(), input.pointer.delta()));
        let Some(((origin, to), net)) = origin.zip(latest).zip(self.board.projection(board::View::Net)) else { return };
        let from = if ui.drag_started_id().is_some() { origin } else { to - by };
        let steps = (from.distance(to) / SWEEP_STEP) as usize + 1;
        let path = (0..=steps).map(|step| board::paint::to_point(from.lerp(to, step as f32 / steps as f32)));
        path.filter_map(|point| net.hit(point, |_| false)).for_each(|hit| self.editor.sweep(hit.square));
    }

    fn ask_promotion(&mut self, ui: &Ui, figures: bool) {
        let Some(Bench { study, composer }) = &mut self.bench.1 else { return };
        let asked = match self.page {
            Page::SetUp => None,
            Page::Solve => study.hand.promoting().map(|square| (square, self.editor.draft().cuchess.side_to_move)),
            Page::Compose => composer.hand.promoting().zip(composer.position(&self.form).map(|end| end.side_to_move())),
        };
        match asked.and_then(|asked| promotion::show(ui, &self.board, asked, figures)) {
            Some(Ok(role)) if self.page == Page::Solve => study.promote(role, self.within),
            Some(Ok(role)) => composer.promote(&mut self.form, role),
            Some(Err(gesture)) => self.gesture(gesture),
            None => {}
        }
    }
}

impl Screen for EditorScreen {
    fn enter(&mut self, app: &mut AppContext) {
        app.refresh_books();
    }

    fn tick(&mut self, _: &Context, app: &mut AppContext) {
        self.sync(app);
        self.bench.1.iter_mut().for_each(|bench| bench.study.poll());
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);
        let (scene, status) = self.picture(app);
        let (mut board, solid) = (std::mem::take(&mut self.board), scene.solid);
        let response = board_layout::show(ui, app, &mut board, (scene, &status), |ui, app| self.panel(ui, app));
        self.board = board;
        // The panel may just have changed the game, and with it the squares that there are.
        if solid == self.editor.draft().solid() {
            response.gestures.iter().for_each(|&gesture| self.gesture(gesture));
            self.sweep(ui, app);
        }
        if response.gestures.is_empty() {
            self.ask_promotion(ui, app.preferences.figures);
        }
        self.finish_saving(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.editor.can_undo(),
            Command::Redo => self.editor.can_redo(),
            Command::CopyPosition | Command::ExportSvg | Command::ExportPng => true,
            Command::Analyse | Command::PlayFromHere | Command::Save => self.bench.1.is_some(),
            _ => false,
        }
    }

    fn perform(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let draft = self.editor.draft();
        match (command, draft.start()) {
            (Command::Undo, _) => self.editor.undo(),
            (Command::Redo, _) => self.editor.redo(),
            (Command::CopyPosition, _) => {
                ctx.copy_text(draft.text());
                app.banners.info("Copied the position");
            }
            (Command::ExportSvg | Command::ExportPng, _) => {
                let picture = (draft.scene(Standing::Fixed), self.board.orientation());
                diagram::export(command, picture, draft.caption(), &format!("{}-position", draft.game.word()), app);
            }
            (Command::Analyse, Some(start)) => {
                app.request(Request::Analyse(Box::new(Game::new(start, Header { revealed: true, ..Header::new(2) }))));
            }
            (Command::PlayFromHere, start) => app.request(Request::NewGame(start)),
            (Command::Save, _) if self.page == Page::Compose => self.begin_saving(app),
            (Command::Save, _) => self.page = Page::Compose,
            _ => {}
        }
        self.board.settle();
        self.sync(app);
    }

    fn paste(&mut self, text: &str) -> bool {
        self.editor.paste(text)
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, app: &mut AppContext) {
        self.saving = None;
        self.bench.1.iter_mut().for_each(|bench| bench.study.cancel());
        self.sync(app);
    }
}
