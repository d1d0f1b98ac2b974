//! The panel beside a puzzle. The task and its buttons come first, and the player and the other ways to train last.

use egui::{Align, Layout, Popup, Rect, Ui, UiBuilder, vec2};

use super::modes::Tiles;
use super::task::PanelShape;
use super::{PuzzlesScreen, standing, task};
use crate::app::Phase;
use crate::app::board::BoardInput;
use crate::app::puzzles::{OpenPuzzle, TrainingMode};
use crate::content::{CubarGoal, Task};
use crate::locale::tr;
use crate::scene::Icon;
use crate::ui::board_layout::{Areas, Surroundings};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::rack::{self, RackView};
use crate::ui::widgets::{Choice, button_responses, entered, fill_above, more_menu, more_width, scrolling};
use crate::ui::{player_chooser, search_progress};

/// The shipped puzzles of CuBar have little to say, and leave the room to the cube.
pub(super) const CUBAR_HEIGHT: f32 = 290.0;
const BUTTON_HEIGHT: f32 = 38.0;
/// A panel of this width has a picture beside its advice.
const WIDE_PANEL: f32 = 430.0;
/// Beside a wide panel the player's card is next to the rack.
const WIDE_CARD: f32 = 380.0;
const SHORTEST_RACK: f32 = 330.0;
const GAP: f32 = 12.0;
const PLAYER_WIDTH: f32 = 124.0;
const PICKER_HEIGHT: f32 = 30.0;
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
    /// Opens the menu.
    More,
}

impl Action {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Action::Command(command) => return command.icon(),
            Action::ShowSolution => Icon::Eye,
            Action::EndTurn | Action::Stop => Icon::Tick,
            Action::Next => Icon::Skip,
            Action::StartRun => Icon::Stopwatch,
            Action::More => Icon::Dots,
        })
    }
}

/// The buttons of a puzzle. The last leads on.
struct Buttons {
    others: Vec<Choice<'static, Action>>,
    last: Choice<'static, Action>,
    /// Whether the last is what most people want next. Enter presses it then.
    is_lit: bool,
}

impl PuzzlesScreen {
    /// The panel, and the bar if there is one.
    pub(super) fn side(&mut self, ui: &mut Ui, around: &Surroundings, app: &mut AppContext) {
        let shape = self.shape(around);
        fill_above(
            &mut around.panel(ui),
            &mut (&mut *self, &mut *app),
            |ui, (this, app)| this.puzzle(ui, around, app, shape),
            |ui, (this, app)| match shape {
                PanelShape::Wide | PanelShape::Tall => this.modes(ui, app, Tiles::Favourites),
                PanelShape::Compact => this.compact_foot(ui, around, app),
            },
        );
        let Areas { rack, under_tower, .. } = around.areas;
        let beside_rack = (shape == PanelShape::Wide).then(|| rack.with_min_x(rack.right() - WIDE_CARD));
        if let Some(place) = under_tower.or(beside_rack) {
            self.player_card(&mut around.panel_at(ui, "player", place), app);
        }
        if let Some(mut bar) = around.bar(ui) {
            self.buttons(&mut bar, app, true);
        }
    }

    fn shape(&self, around: &Surroundings) -> PanelShape {
        let Areas { panel, rack, bar, under_tower, .. } = around.areas;
        if bar.is_none() || !self.offers_modes() {
            PanelShape::Compact
        } else if under_tower.is_some() {
            PanelShape::Tall
        } else if panel.width() >= WIDE_PANEL && rack.height() > 0.0 && rack.width() >= WIDE_CARD + SHORTEST_RACK {
            PanelShape::Wide
        } else {
            PanelShape::Compact
        }
    }

    /// The rating and the latest results, with the choice of puzzles and of player beside them or under them.
    fn player_card(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.spacing_mut().interact_size.y = PICKER_HEIGHT;
        let (all, gap) = (ui.max_rect(), ui.spacing().item_spacing);
        let (figures, pickers, layout) = if all.width() >= 0.9 * WIDE_CARD {
            let (left, right) = all.split_left_right_at_x(all.right() - PLAYER_WIDTH);
            (left.shrink2(vec2(6.0, 0.0)), right, Layout::top_down(Align::Min))
        } else {
            let (upper, lower) = all.split_top_bottom_at_y(all.bottom() - PICKER_HEIGHT);
            (upper.with_max_y(upper.bottom() - gap.y), lower, Layout::left_to_right(Align::Center))
        };
        let size = vec2(figures.width(), standing::height(&self.trainer, gap.y));
        let mut figures =
            ui.new_child(UiBuilder::new().id_salt("rating").max_rect(Rect::from_center_size(figures.center(), size)));
        standing::rating_row(&mut figures, &self.trainer, &self.progress);
        standing::recent_results(&mut figures, &self.trainer);
        let width = if layout.is_vertical() { pickers.width() } else { (pickers.width() - gap.x) / 2.0 };
        let mut pickers = ui.new_child(UiBuilder::new().id_salt("pickers").max_rect(pickers).layout(layout));
        self.collection_picker(&mut pickers, app, width);
        player_chooser::small(&mut pickers, app, width);
    }

    fn puzzle(&mut self, ui: &mut Ui, around: &Surroundings, app: &mut AppContext, shape: PanelShape) {
        if let Some(open) = self.trainer.open() {
            let has_bar = around.areas.bar.is_some();
            if shape != PanelShape::Wide {
                task::card(ui, open, self.trainer.mode(), (!has_bar).then(|| app.settings.piece_set()));
            }
            let kind = open.listed.puzzle.task.kind();
            self.search_progress(ui);
            if !has_bar {
                ui.scope(|ui| {
                    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
                    self.buttons(ui, app, false);
                });
            }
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
            area.show(ui, |ui| {
                if shape == PanelShape::Tall {
                    ui.add_space(16.0);
                }
                if shape == PanelShape::Wide {
                    task::illustrated(ui, open, self.trainer.mode());
                } else {
                    task::details(ui, open, self.trainer.mode(), shape);
                }
            });
        }
        if is_book {
            self.book_list(ui);
        }
    }

    fn compact_foot(&mut self, ui: &mut Ui, around: &Surroundings, app: &mut AppContext) {
        if self.trainer.timed_run().is_some() {
            return;
        }
        standing::player_card(ui, &self.trainer, &self.progress, app);
        if self.offers_modes() {
            self.modes(ui, app, Tiles::InUse);
        }
        ui.horizontal(|ui| {
            if around.areas.bar.is_some() {
                self.collection_picker(ui, app, ui.available_width());
            } else {
                self.collection_picker(ui, app, ui.available_width() - more_width(ui) - ui.spacing().item_spacing.x);
                more_menu(ui, |ui| self.menu(ui, app));
            }
        });
    }

    pub(super) fn rack(&mut self, ui: &Ui, around: &Surroundings) {
        let Some(board) = self.trainer.open().map(|open| open.controller.board()) else { return };
        let Some(pegs) = board.rack() else { return };
        let view = RackView { pegs, in_hand: board.colour_in_hand(), ..RackView::default() };
        let room = around.areas.rack;
        let place =
            room.with_max_x(room.right() - if self.shape(around) == PanelShape::Wide { WIDE_CARD + GAP } else { 0.0 });
        rack::paint_tray(ui, place);
        if let Some(colour) = rack::show_pegs(ui, place.shrink(rack::PADDING), view) {
            self.trainer.input(&BoardInput::ChooseColour(colour));
        }
    }

    fn search_progress(&mut self, ui: &mut Ui) {
        if let Some(controller) = self.trainer.controller_mut()
            && let Some(search) = controller.search()
            && search_progress::cancellable(ui, &search.progress, search.begun)
        {
            controller.cancel_search();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut AppContext, with_menu: bool) {
        let (mut choices, mut action) = (Vec::new(), None);
        if let Some(Buttons { others, last, is_lit }) = self.trainer.open().map(|open| self.choose_buttons(open)) {
            // Enter must not begin a new run for a player who was still typing a move.
            action = (entered(ui) && is_lit && last.value != Action::StartRun).then_some(last.value);
            choices = others;
            choices.push(if is_lit { last.primary() } else { last });
        }
        if with_menu && self.trainer.timed_run().is_none() {
            choices.push(Choice::new(tr!("common-more"), Action::More));
        }
        let with_icon = |choice: Choice<'static, Action>| {
            let icon = choice.value.icon();
            choice.icon(icon)
        };
        for (value, button) in button_responses(ui, choices.into_iter().map(with_icon)) {
            if value == Action::Command(Command::Hint) && self.trainer.open().is_some_and(task::is_hint_costly) {
                button.clone().on_hover_text(tr!("puzzle-hint-cost"));
            }
            if value == Action::More {
                Popup::menu(&button).show(|ui| self.menu(ui, app));
            }
            action = action.or(button.clicked().then_some(value));
        }
        if let Some(action) = action {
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
                let steps = [Command::Back, Command::Forward];
                others.extend(steps.map(|step| command("", step).named(step.label())));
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
            Action::More => {}
        }
    }
}
