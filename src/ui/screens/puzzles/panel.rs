//! The panel beside a puzzle: the collection, what is asked, the list, and the buttons.

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role};
use egui::{Button, Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::PuzzlesScreen;
use crate::app::Phase;
use crate::app::board::{BoardInput, cubar_scene, cuchess_scene};
use crate::app::puzzles::{ListedPuzzle, PuzzleController, PuzzleStatus};
use crate::content::Task;
use crate::record::{GameKind, printable};
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::rack::RackView;
use crate::ui::screens::Screen;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, card, entered, fill_above, primary, scrolling, strong};
use crate::ui::{player_chooser, rack};

/// A note from a file may be of any length.
const MAX_NOTE_LINES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Command(Command),
    ShowSolution,
    EndTurn,
    Next,
}

impl PuzzlesScreen {
    pub(super) fn panel(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.spacing_mut().item_spacing.y = 5.0;
        self.collection_row(ui, app);
        self.filters(ui);
        let list = |ui: &mut Ui, (this, _): &mut (&mut PuzzlesScreen, &mut AppContext)| this.list(ui);
        fill_above(ui, &mut (self, app), list, |ui, (this, app)| {
            this.player_row(ui, app);
            if let Some((listed, controller)) = this.queue.current().zip(this.queue.controller()) {
                task_card(ui, listed, controller, app.settings.piece_set());
            }
            this.input(ui, app);
            this.buttons(ui, app);
        });
    }

    fn player_row(&self, ui: &mut Ui, app: &mut AppContext) {
        let (queue, count) = (&self.queue, self.queue.collection.puzzles.len());
        let with = |status| (0..count).filter(|&index| queue.status(index, &self.progress) == status).count();
        let solved = with(PuzzleStatus::Solved);
        let more = match (self.progress.streak(&queue.player), with(PuzzleStatus::Missed)) {
            (0 | 1, 0) => String::new(),
            (0 | 1, missed) => format!(" · {missed} to retry"),
            (streak, _) => format!(" · {streak} in a row"),
        };
        let words = RichText::new(format!("{solved} of {count} solved{more}")).size(13.0);
        ui.add(Label::new(words.color(Colours::of(ui).weak)).truncate());
        player_chooser::small(ui, app, ui.available_width());
    }

    pub(super) fn rack(&mut self, ui: &Ui, place: Rect) {
        let Some(controller) = self.queue.controller_mut() else { return };
        let Some(pegs) = controller.board().rack() else { return };
        let view = RackView { pegs, in_hand: controller.board().colour_in_hand(), ..RackView::default() };
        if let Some(colour) = rack::show_pegs(ui, place, view) {
            controller.input(&BoardInput::ChooseColour(colour));
        }
    }

    /// The box for typed moves, and the buttons beside it.
    fn input(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let steps = [("◀", Command::Back), ("▶", Command::Forward)];
        let steps = steps.map(|(sign, step)| Choice::new(sign, step).named(step.label()).enabled(self.can(step)));
        let lift = Choice::new("Lift all", Command::Undo).enabled(self.can(Command::Undo));
        let kind = self.queue.current().map(|listed| listed.puzzle.task.kind());
        let Some((controller, kind)) = self.queue.controller_mut().zip(kind) else { return };
        ui.horizontal(|ui| {
            self.move_box.show(ui, kind, ui.available_width() - 90.0, |input| controller.input(input));
            let pressed = if kind == GameKind::CuBar { button_row(ui, [lift]) } else { button_row(ui, steps) };
            if let Some(command) = pressed {
                app.command(command);
            }
        });
    }

    /// The last button is the one that Enter presses, if it is lit.
    fn buttons(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(controller) = self.queue.controller() else { return };
        let help = [("Hint", Action::Command(Command::Hint)), ("Solution", Action::ShowSolution)];
        let after = [("Analyse", Action::Command(Command::Analyse)), ("Edit", Action::Command(Command::EditPosition))];
        let (others, last) = match controller.phase() {
            Phase::Solved | Phase::Shown => (after, ("Next puzzle", Action::Next)),
            Phase::Wrong => (help, ("Try again", Action::Command(Command::Undo))),
            _ if controller.has_begun_turn() => (help, ("End turn", Action::EndTurn)),
            _ => (help, ("Skip", Action::Next)),
        };
        let is_lit = last.1 != Action::Next || controller.phase().is_over();
        let entered = entered(ui);
        let enabled = controller.phase() != Phase::Waiting;
        let pressed = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let size = |share: f32| vec2((ui.available_width() * share).floor(), ui.spacing().interact_size.y);
            let choices = others.map(|(text, action)| Choice::new(text, action).enabled(enabled));
            let other = ui.allocate_ui(size(0.58), |ui| button_row(ui, choices)).inner;
            let button = if is_lit { primary(ui, last.0) } else { Button::new(last.0) };
            let clicked = ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked();
            other.or((clicked || entered && is_lit).then_some(last.1))
        });
        match (pressed.inner, self.queue.controller_mut()) {
            (Some(Action::Command(command)), _) => app.command(command),
            (Some(Action::ShowSolution), Some(controller)) => controller.show_solution(),
            (Some(Action::EndTurn), Some(controller)) => _ = controller.input(&BoardInput::EndTurn),
            (Some(Action::Next), _) => {
                let is_any = self.queue.next(&self.progress);
                if !is_any {
                    app.banners.info("There is no other puzzle here. Choose another collection or filter");
                }
            }
            _ => {}
        }
    }
}

fn task_card(
    ui: &mut Ui,
    ListedPuzzle { number, puzzle, grade, themes, .. }: &ListedPuzzle,
    controller: &PuzzleController,
    piece_set: PieceSet,
) {
    let (colours, phase) = (Colours::of(ui), controller.phase());
    let art = match &puzzle.task {
        Task::CuChess(position, _) => cuchess_scene::art(Piece::new(position.side_to_move(), Role::King)),
        Task::CuBar(state, _) => cubar_scene::art(state.rack(state.to_move()).colours().next().unwrap_or(Colour::Red)),
    };
    let role = match &puzzle.task {
        Task::CuChess(position, _) => format!("You play {}", position.side_to_move()),
        Task::CuBar(..) => "You have one turn".to_owned(),
    };
    let mut about = vec![if puzzle.title.is_empty() { format!("Puzzle {number}") } else { puzzle.title.clone() }];
    about.extend((!puzzle.author.is_empty()).then(|| format!("by {}", puzzle.author)));
    about.extend(grade.map(|grade| format!("grade {grade}")));
    let small = |text: &str| RichText::new(text).size(13.0);
    card(ui, phase == Phase::Solved).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(38.0), Sense::hover());
            paint::peg(ui.painter(), rect, art, piece_set, 1.0);
            ui.vertical(|ui| {
                ui.add(Label::new(strong(role, 17.0).color(colours.text)).truncate());
                ui.add(Label::new(small(&printable(&about.join(" · "))).color(colours.weak)).truncate());
            });
        });
        let line = controller.line().1;
        // The themes would give the solution away.
        let themes: Vec<_> = themes.iter().filter(|theme| phase.is_over() && !theme.meaning.is_empty()).collect();
        let notes: Vec<&str> =
            puzzle.task.house_rule().into_iter().chain(puzzle.note.lines().take(MAX_NOTE_LINES)).collect();
        if notes.is_empty() && line.is_empty() && themes.is_empty() {
            return;
        }
        scrolling("about the puzzle").auto_shrink([false, true]).max_height(54.0).min_scrolled_height(54.0).show(
            ui,
            |ui| {
                if !line.is_empty() {
                    ui.label(strong(line, 13.0));
                }
                for line in notes {
                    ui.label(small(&printable(line)));
                }
                if !themes.is_empty() {
                    let meanings: Vec<String> =
                        themes.iter().map(|theme| format!("{}: {}", theme.title, theme.meaning)).collect();
                    let titles: Vec<&str> = themes.iter().map(|theme| theme.title.as_str()).collect();
                    ui.label(small(&titles.join(" · ")).color(colours.weak)).on_hover_text(meanings.join("\n"));
                }
            },
        );
    });
}
