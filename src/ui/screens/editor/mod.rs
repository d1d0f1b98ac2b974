//! The Editor screen: set up a position of either game, solve it, and make a puzzle of it.

mod compose;
mod edit;
mod racks;
mod set_up;
mod share;
mod solve;
mod tray;

use culica_core::cuchess::solver::Stipulation;
use egui::{Context, Ui};
pub use share::solve_pasted;

use self::set_up::Elsewhere;
use super::Screen;
use crate::app::board::{BoardInput, Headline, Picture};
use crate::app::editor::{
    Brush, Draft, EditorController, EditorWork, LineRecorder, PuzzleCheck, PuzzleForm, SolverSession,
};
use crate::content::{Goal, ProblemText, Puzzle};
use crate::locale::tr;
use crate::record::{AnyPosition, Game, GameKind, Header};
use crate::scene::{Gesture, Icon, Standing};
use crate::storage::Persisted;
use crate::ui::board::{self, Board};
use crate::ui::board_layout::{Emblem, PanelNeeds, Surroundings};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::widgets::{button_row, fill_above, tab_row};
use crate::ui::{board_layout, diagram};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditorTab {
    SetUp,
    Solve,
    Compose,
}

/// The pointer's path is looked at every so many points, so that a quick sweep misses no square.
const SWEEP_STEP: f32 = 8.0;

/// Enough for the first page without the racks.
const CUBAR_PANEL_HEIGHT: f32 = 430.0;

/// What exists only for a playable position.
struct Tools {
    solver: SolverSession,
    recorder: LineRecorder,
}

/// The Editor tab.
pub struct EditorScreen {
    editor: EditorController,
    form: PuzzleForm,
    tab: EditorTab,
    /// Whether the folded part of the first page is open.
    shows_more: bool,
    board: Board,
    tools: Option<Tools>,
    /// The draft that the tools were made for.
    tools_for: Option<Draft>,
    /// The longest mate that the solver looks for.
    within: u32,
    saving: Option<PuzzleCheck>,
    stored: Persisted<EditorWork>,
}

/// A bar of this width has Starting position and Clear too.
const WIDE_BAR: f32 = 500.0;

/// What a button of the bar does.
enum Action {
    Command(Command),
    Edit(fn(&mut Draft)),
}

impl EditorScreen {
    pub fn new(app: &mut AppContext) -> EditorScreen {
        let stored = app.load::<EditorWork>();
        let mut board = Board::default();
        // No side is the user's own here, so the solid is seen from above.
        board.show_squares(&["t2", "b3"].map(|name| name.parse().expect("both solids have this square")));
        EditorScreen {
            editor: EditorController::new(stored.draft.clone()),
            form: stored.puzzle.clone(),
            tab: EditorTab::SetUp,
            shows_more: false,
            board,
            tools: None,
            tools_for: None,
            within: 3,
            saving: None,
            stored,
        }
    }

    /// Whether anything has been set up or typed here.
    pub fn has_work(&self) -> bool {
        *self.stored
            != EditorWork { draft: Draft { game: self.stored.draft.game, ..Draft::default() }, ..EditorWork::default() }
    }

    /// Takes a copy of a position. Undo brings back what was here.
    pub fn edit(&mut self, start: &AnyPosition) {
        self.editor.edit(|draft| draft.copy(start));
        self.form.origin = None;
        self.tab = EditorTab::SetUp;
    }

    /// Takes a book's puzzle, to be changed and saved again.
    pub fn revise(&mut self, book: String, page: usize, puzzle: Puzzle) {
        self.edit(&puzzle.task.start());
        self.form.book = book;
        self.tab = EditorTab::Compose;
        self.take_goal(puzzle.task.goal());
        self.form.fill(page, puzzle);
    }

    /// What the solver looks for. It shares the kind of mate with the puzzle's form.
    fn question(&self) -> Stipulation {
        Stipulation { kind: self.form.kind, moves: self.within }
    }

    /// Takes the goal of another problem than the one that was being edited.
    fn take_goal(&mut self, goal: Goal) {
        self.form.origin = None;
        if let Some(stipulation) = goal.stipulation() {
            self.within = stipulation.moves.clamp(1, solve::LONGEST);
        }
        self.form.set_goal(goal);
    }

    fn solver_page(&mut self, ui: &mut Ui) {
        let mut question = self.question();
        let Some(tools) = &mut self.tools else { return };
        let found = solve::show(ui, &mut tools.solver, self.editor.draft().game, &mut question);
        self.form.kind = question.kind;
        self.within = question.moves;
        if let Some(Stipulation { kind, moves }) = found {
            self.form.kind = kind;
            self.form.moves = moves;
            self.form.by_line = false;
            self.tab = EditorTab::Compose;
        }
    }

    /// Keeps the tools and the file in step with the draft and the form.
    fn sync(&mut self, app: &mut AppContext) {
        let question = self.question();
        let draft = self.editor.draft();
        if self.tools_for.as_ref() != Some(draft) {
            self.tools = draft.start().map(|start| Tools {
                solver: SolverSession::new(start.clone(), question, &app.waker),
                recorder: LineRecorder::new(start),
            });
            self.tools_for = Some(draft.clone());
        }
        if (draft, &self.form) != (&self.stored.draft, &self.stored.puzzle) {
            *self.stored = EditorWork { draft: draft.clone(), puzzle: self.form.clone() };
            self.stored.save(&app.saver);
        }
        if let Some(Tools { solver, recorder }) = &mut self.tools {
            solver.set_question(question);
            recorder.sync(&self.form);
            board_layout::apply_effects(
                [solver.take_effects(), recorder.take_effects()].concat(),
                &mut self.board,
                app,
            );
        }
    }

    fn picture(&self, app: &AppContext) -> Picture {
        let pointing = self.board.pointing();
        let draft = self.editor.draft();
        let net = self.board.net(draft.solid());
        match (self.tab, &self.tools) {
            (EditorTab::SetUp, _) => Picture::new(self.editor.scene(pointing), self.editor.status()),
            (_, None) => Picture::new(draft.scene(Standing::Fixed), self.editor.status()),
            (EditorTab::Solve, Some(tools)) => tools.solver.picture(pointing, &net),
            (EditorTab::Compose, Some(tools)) => tools.recorder.picture(&self.form, draft, &app.books, pointing, &net),
        }
    }

    /// The panel, and CuBar's racks under the net if they fit there.
    fn surroundings(&mut self, ui: &mut Ui, app: &mut AppContext, around: &Surroundings) {
        let corner = around.areas.corners.bottom_right;
        let racks_are_aside = self.editor.draft().game == GameKind::CuBar
            && corner.width() >= racks::LEAST_CORNER.x
            && corner.height() >= racks::LEAST_CORNER.y;
        let has_resets = around.areas.bar.is_some_and(|bar| bar.width() >= WIDE_BAR);
        self.panel(
            &mut around.panel(ui),
            app,
            Elsewhere { has_racks: racks_are_aside, has_resets },
            around.areas.bar.is_some(),
        );
        if let Some(mut bar) = around.bar(ui) {
            self.actions(&mut bar, app, has_resets);
        }
        if racks_are_aside && self.tab == EditorTab::SetUp {
            racks::show_in_corner(&mut around.corner(ui, "racks", corner), &mut self.editor);
        }
    }

    fn panel(&mut self, ui: &mut Ui, app: &mut AppContext, elsewhere: Elsewhere, has_bar: bool) {
        let tabs = [
            (EditorTab::SetUp, tr!("editor-tab-set-up")),
            (EditorTab::Solve, tr!("editor-tab-solver")),
            (EditorTab::Compose, tr!("editor-tab-puzzle")),
        ];
        self.tab = tab_row(ui, self.tab, &tabs);
        ui.add_space(if has_bar { 6.0 } else { 0.0 });
        let tab = |ui: &mut Ui, (this, app): &mut (&mut EditorScreen, &mut AppContext)| match (this.tab, &this.tools) {
            (EditorTab::SetUp, _) => {
                if let Some(goal) = set_up::show(ui, &mut this.editor, &mut this.shows_more, elsewhere, &app.settings) {
                    this.take_goal(goal);
                }
            }
            (_, None) => {
                ui.label(tr!("editor-mend-first"));
                set_up::errors(ui, &this.editor);
            }
            (EditorTab::Solve, Some(_)) => this.solver_page(ui),
            (EditorTab::Compose, Some(_)) => this.compose(ui, app),
        };
        fill_above(ui, &mut (self, app), tab, |ui, (this, app)| {
            if !has_bar {
                this.actions(ui, app, false);
            }
        });
    }

    fn actions(&mut self, ui: &mut Ui, app: &mut AppContext, with_resets: bool) {
        let choice = |text, command: Command| command.button(text).enabled(self.can(command)).map(Action::Command);
        let mut choices = vec![choice(tr!("common-undo"), Command::Undo), choice(tr!("editor-redo"), Command::Redo)];
        if with_resets {
            let resets = set_up::resets(self.editor.draft().game);
            choices.extend(resets.map(|reset| reset.enabled(self.tab == EditorTab::SetUp).map(Action::Edit)));
        }
        choices.push(choice(tr!("editor-analyse"), Command::Analyse));
        choices.push(choice(tr!("editor-play"), Command::PlayFromHere).primary());
        match button_row(ui, choices) {
            Some(Action::Command(command)) => app.command(command),
            Some(Action::Edit(change)) => self.editor.edit(change),
            None => {}
        }
    }

    /// What to do now.
    fn title(&self) -> &'static str {
        match (self.tab, self.editor.brush()) {
            (EditorTab::SetUp, Brush::Move) if self.editor.draft().game == GameKind::CuBar => {
                tr!("editor-title-choose-colour")
            }
            (EditorTab::SetUp, Brush::Move) => tr!("editor-title-choose-piece"),
            (EditorTab::SetUp, Brush::Peg(_)) => tr!("editor-title-place"),
            (EditorTab::SetUp, Brush::Erase) => tr!("editor-title-erase"),
            (EditorTab::Solve, _) => tr!("editor-title-solve"),
            (EditorTab::Compose, _) => tr!("editor-title-compose"),
        }
    }

    fn emblem(&self) -> Emblem {
        match (self.tab, self.editor.brush()) {
            (EditorTab::SetUp, Brush::Peg(art)) => Emblem::Peg(art),
            (EditorTab::SetUp, Brush::Erase) => Emblem::Icon(Icon::Eraser),
            (EditorTab::SetUp, Brush::Move) => Emblem::Icon(Icon::Move),
            (EditorTab::Solve, _) => Emblem::Icon(Icon::Magnifier),
            (EditorTab::Compose, _) => Emblem::Icon(Icon::Book),
        }
    }

    fn input(&mut self, input: &BoardInput) {
        if let BoardInput::Gesture(
            Gesture::Click(to) | Gesture::Bring { to, .. } | Gesture::Drop { to: Some(to), .. },
        ) = *input
        {
            self.board.show_squares(&[to]);
        }
        match (self.tab, &mut self.tools, input) {
            (EditorTab::SetUp, _, &BoardInput::Gesture(gesture)) => self.editor.gesture(gesture),
            (EditorTab::Solve, Some(tools), _) => tools.solver.input(input),
            (EditorTab::Compose, Some(tools), _) => tools.recorder.input(&mut self.form, input),
            _ => {}
        }
    }

    /// A drag over the net paints, where a drag over the solid turns it.
    fn sweep(&mut self, ui: &Ui, app: &AppContext) {
        let is_sweeping = ui.dragged_id() == Some(board::main_id()) && ui.input(|input| input.pointer.primary_down());
        if !is_sweeping || app.settings.solid_is_main || self.tab != EditorTab::SetUp {
            return self.editor.end_sweep();
        }
        let (origin, latest, by) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos(), input.pointer.delta()));
        let Some(((origin, to), net)) = origin.zip(latest).zip(self.board.projection(board::View::Net)) else { return };
        let from = if ui.drag_started_id().is_some() { origin } else { to - by };
        let steps = (from.distance(to) / SWEEP_STEP) as usize + 1;
        let path = (0..=steps).map(|step| board::paint::to_point(from.lerp(to, step as f32 / steps as f32)));
        for hit in path.filter_map(|point| net.hit(point, |_| false)) {
            self.editor.sweep(hit.square);
        }
    }
}

impl Screen for EditorScreen {
    fn game_kind(&self) -> Option<GameKind> {
        Some(self.editor.draft().game)
    }

    fn follow_game(&mut self, game: GameKind, _: &mut AppContext) {
        self.editor.edit(|draft| draft.game = game);
    }

    fn enter(&mut self, app: &mut AppContext) {
        app.refresh_books();
    }

    fn tick(&mut self, _: &Context, app: &mut AppContext) {
        self.sync(app);
        if let Some(tools) = &mut self.tools {
            tools.solver.poll();
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);

        let picture = Picture { headline: Headline::new(self.title()), ..self.picture(app) };
        let (mut board, solid) = (std::mem::take(&mut self.board), picture.scene.solid);
        let mut needs = PanelNeeds { bar: true, emblem: Some(self.emblem()), ..PanelNeeds::default() };
        if self.editor.draft().game == GameKind::CuBar {
            needs.height = CUBAR_PANEL_HEIGHT;
            needs.prompt_in_corner = true;
        }
        let response = board_layout::show_around(needs, ui, app, &mut board, picture, |ui, app, around| {
            self.surroundings(ui, app, around);
        });
        self.board = board;
        // The panel may just have changed the game, and with it the squares that there are.
        if solid == self.editor.draft().solid() {
            for input in &response.inputs {
                self.input(input);
            }
            self.sweep(ui, app);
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
            Command::Analyse | Command::PlayFromHere | Command::Save => self.tools.is_some(),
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
                app.banners.info(tr!("editor-copied-position"));
            }
            (Command::ExportSvg | Command::ExportPng, _) => {
                let picture = (draft.scene(Standing::Fixed), self.board.orientation());
                diagram::export(command, picture, draft.caption(), &format!("{}-position", draft.game.word()), app);
            }
            (Command::Analyse, Some(start)) => {
                app.request(Request::Analyse(Box::new(Game::new(start, Header { revealed: true, ..Header::new(2) }))));
            }
            (Command::PlayFromHere, start) => app.request(Request::NewGame(start)),
            (Command::Save, _) if self.tab == EditorTab::Compose => self.begin_check(app),
            (Command::Save, _) => self.tab = EditorTab::Compose,
            _ => {}
        }
        self.board.settle();
        self.sync(app);
    }

    fn paste(&mut self, text: &str) -> bool {
        let Some(problem) = ProblemText::read(text) else { return self.editor.paste(text) };
        self.editor.edit(|draft| draft.set_problem(&problem));
        self.take_goal(problem.goal);
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, app: &mut AppContext) {
        self.saving = None;
        if let Some(tools) = &mut self.tools {
            tools.solver.cancel();
        }
        self.sync(app);
    }
}
