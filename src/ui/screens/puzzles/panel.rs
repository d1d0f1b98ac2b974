//! The panel beside a puzzle. The task and its buttons come first, and the player and the other ways to train last.

use egui::{Rect, Ui};

use super::{PuzzlesScreen, standing, task};
use crate::app::Phase;
use crate::app::board::BoardInput;
use crate::app::puzzles::{OpenPuzzle, TrainingMode};
use crate::content::{CubarGoal, Task};
use crate::locale::tr;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::rack::{self, RackView};
use crate::ui::search_progress;
use crate::ui::widgets::{Choice, button_row, entered, fill_above, scrolling};

/// The shipped puzzles of CuBar have little to say, and leave the room to the cube.
pub(super) const CUBAR_HEIGHT: f32 = 310.0;
const BUTTON_HEIGHT: f32 = 38.0;
/// A panel of this height has room for a row for each way of training.
const TALL_PANEL: f32 = 590.0;
/// A panel of this width needs fewer rows, and can space them more.
const WIDE_PANEL: f32 = 400.0;
/// Above a book's list, a puzzle's notes take no more than this.
const NOTES_IN_A_BOOK: f32 = 72.0;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Command(Command),
    ShowSolution,
    EndTurn,
    Next,
    StartRun,
    /// Goes back to the usual training.
    Stop,
}

/// The buttons under the task. The last leads on.
struct Buttons {
    others: Vec<Choice<'static, Action>>,
    last: Choice<'static, Action>,
    /// Whether the last is what most people want next. Enter presses it then.
    is_lit: bool,
}

impl PuzzlesScreen {
    pub(super) fn panel(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let is_tall = ui.available_height() >= TALL_PANEL;
        ui.spacing_mut().item_spacing.y = if ui.available_width() >= WIDE_PANEL { 9.0 } else { 6.0 };
        let mut state = (self, app);
        fill_above(
            ui,
            &mut state,
            |ui, (this, app)| this.puzzle(ui, app, is_tall),
            |ui, (this, app)| this.foot(ui, app, is_tall),
        );
    }

    fn puzzle(&mut self, ui: &mut Ui, app: &mut AppContext, is_tall: bool) {
        if let Some(open) = self.trainer.open() {
            task::card(ui, open, self.trainer.mode(), app.settings.piece_set(), is_tall);
            let kind = open.listed.puzzle.task.kind();
            self.buttons(ui, app);
            if self.move_box.is_wanted(ui) {
                self.move_box.show(ui, kind, ui.available_width(), |input| self.trainer.input(input));
            }
        }
        let is_book = self.trainer.collection().source.game().is_none();
        if let Some(run) = self.trainer.timed_run() {
            standing::run_card(ui, run);
        } else if let Some(open) = self.trainer.open() {
            let height = if is_book { NOTES_IN_A_BOOK } else { f32::INFINITY };
            let area = scrolling("about the puzzle").auto_shrink([false, true]).max_height(height);
            area.show(ui, |ui| task::details(ui, open, self.trainer.mode(), is_tall && !is_book));
        }
        if is_book {
            self.book_list(ui);
        }
    }

    fn foot(&mut self, ui: &mut Ui, app: &mut AppContext, is_tall: bool) {
        if self.trainer.timed_run().is_some() {
            return;
        }
        standing::player_card(ui, &self.trainer, &self.progress, app);
        // A short panel leaves the other ways to train to its menu, and shows only the one that is in use.
        if self.offers_modes() {
            self.modes(ui, app, !is_tall);
        }
        self.collection_row(ui, app, self.offers_modes() && !is_tall);
    }

    pub(super) fn rack(&mut self, ui: &Ui, place: Rect) {
        let Some(board) = self.trainer.open().map(|open| open.controller.board()) else { return };
        let Some(pegs) = board.rack() else { return };
        let view = RackView { pegs, in_hand: board.colour_in_hand(), ..RackView::default() };
        ui.painter().rect_filled(place, 16, rack::WOOD);
        if let Some(colour) = rack::show_pegs(ui, place.shrink(rack::PADDING), view) {
            self.trainer.input(&BoardInput::ChooseColour(colour));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(controller) = self.trainer.controller_mut()
            && let Some(search) = controller.search()
            && search_progress::cancellable(ui, &search.progress, search.begun)
        {
            controller.cancel_search();
        }
        let Some(open) = self.trainer.open() else { return };
        let Buttons { others, last, is_lit } = self.choose_buttons(open);
        // Enter must not begin a new run for a player who was still typing a move.
        let entered = entered(ui) && is_lit && last.value != Action::StartRun;
        let default = entered.then_some(last.value);
        let last = if is_lit { last.primary() } else { last };
        let row = ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
            button_row(ui, others.into_iter().chain([last]))
        });
        if let Some(action) = default.or(row.inner) {
            self.act(action, app);
        }
    }

    fn choose_buttons(&self, open: &OpenPuzzle) -> Buttons {
        let command = |text, command| Choice::new(text, Action::Command(command)).enabled(self.can_perform(command));
        let controller = &open.controller;
        if let Some(run) = self.trainer.timed_run() {
            let stop = Choice::new(if run.is_over() { tr!("common-done") } else { tr!("run-stop") }, Action::Stop);
            let last = Choice::new(if run.is_over() { tr!("run-again") } else { tr!("run-restart") }, Action::StartRun);
            return Buttons { others: vec![stop], last, is_lit: run.is_over() };
        }
        if controller.phase().is_over() {
            let mut others = vec![command(tr!("puzzle-analyse"), Command::Analyse)];
            if let Task::CuChess(..) = open.listed.puzzle.task {
                let steps = [("◀", Command::Back), ("▶", Command::Forward)];
                others.extend(steps.map(|(sign, step)| command(sign, step).named(step.label())));
            }
            return Buttons { others, last: Choice::new(tr!("puzzle-next"), Action::Next), is_lit: true };
        }
        let solution = Choice::new(tr!("puzzle-show-solution"), Action::ShowSolution).enabled(controller.can_help());
        let others = vec![command(tr!("common-hint"), Command::Hint), solution];
        if controller.phase() == Phase::Wrong {
            Buttons { others, last: command(tr!("puzzle-try-again"), Command::Undo), is_lit: true }
        } else if !controller.has_begun_turn() {
            Buttons { others, last: Choice::new(tr!("puzzle-skip"), Action::Next), is_lit: false }
        } else if let Task::CuBar(_, CubarGoal::GoOut) = open.listed.puzzle.task {
            // Going out ends the turn by itself, so ending it sooner could only be a miss.
            Buttons { others, last: command(tr!("puzzle-lift-all"), Command::Undo), is_lit: false }
        } else {
            Buttons { others, last: Choice::new(tr!("puzzle-end-turn"), Action::EndTurn), is_lit: true }
        }
    }

    fn act(&mut self, action: Action, app: &mut AppContext) {
        match action {
            Action::Command(command) => app.command(command),
            Action::ShowSolution => {
                if let Some(controller) = self.trainer.controller_mut() {
                    controller.show_solution();
                }
            }
            Action::EndTurn => _ = self.trainer.input(&BoardInput::EndTurn),
            Action::Next => {
                if matches!(self.trainer.mode(), TrainingMode::Mistakes(left) if left.is_empty()) {
                    app.banners.info(tr!("mistakes-last-for-today"));
                }
                if !self.trainer.next(&self.progress) {
                    app.banners.info(tr!("puzzle-no-other"));
                }
            }
            Action::StartRun => self.trainer.start_run(app.now, &self.progress),
            Action::Stop => self.trainer.practise(None, &self.progress),
        }
    }
}
