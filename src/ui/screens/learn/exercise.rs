//! One exercise: the board, the goal beside it, and the way on.

use std::time::Duration;

use culica_core::cubar::Seat;
use egui::{RichText, Ui};

use super::Destination;
use super::controls::{self, fold_words, main_button};
use crate::app::Phase;
use crate::app::lessons::{ExerciseController, ExerciseIndex, LessonProgress, MAX_STARS, par};
use crate::app::words::counted;
use crate::content::{Challenge, Exercise};
use crate::record::GameKind;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::context::{AppContext, Request};
use crate::ui::move_box::MoveBox;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, card, fill_above, scrolling, strong};

pub struct ExercisePage {
    pub board: Board,
    panel: ExercisePanel,
    /// Whether the stars have gone into the player's progress.
    is_kept: bool,
}

struct ExercisePanel {
    place: ExerciseIndex,
    attempt: ExerciseController,
    move_box: MoveBox,
    is_folded: bool,
    /// Where a button has asked to go in this frame.
    to: Option<Destination>,
}

#[derive(Clone, Copy)]
enum Tool {
    Hint,
    StartOver,
    Fold,
    Skip,
}

impl ExercisePage {
    pub fn new(place: ExerciseIndex, app: &AppContext) -> ExercisePage {
        let attempt = ExerciseController::new(place.exercise(), &app.waker);
        let panel = ExercisePanel { place, attempt, move_box: MoveBox::default(), is_folded: false, to: None };
        ExercisePage { board: Board::for_teaching(!place.exercise().board.bare), panel, is_kept: false }
    }

    /// The stars earned, once.
    pub fn take_stars(&mut self) -> Option<(&'static Exercise, u8)> {
        let stars = self.panel.attempt.stars()?;
        (!std::mem::replace(&mut self.is_kept, true)).then_some((self.panel.place.exercise(), stars))
    }

    pub fn can_hint(&self) -> bool {
        self.panel.attempt.can_hint()
    }

    pub fn hint(&mut self) {
        self.panel.attempt.hint();
    }

    pub fn tick(&mut self, now: Duration, app: &mut AppContext) -> Option<Duration> {
        let wait = self.panel.attempt.tick(now);
        board_layout::apply_effects(self.panel.attempt.take_effects(), &mut self.board, app);
        wait
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut AppContext, progress: &LessonProgress) -> Option<Destination> {
        let (board, panel) = (&mut self.board, &mut self.panel);
        panel.attempt.follow_net(board.is_flat());
        let picture = panel.attempt.picture(board.pointing(), &board.net(panel.attempt.board().position().solid()));
        let response = board_layout::show(ui, app, board, picture, |ui, app| panel.show(ui, app, progress));
        board.set_folded(ui, panel.is_folded);
        for input in &response.inputs {
            panel.attempt.input(input);
        }
        board_layout::apply_effects(panel.attempt.take_effects(), board, app);
        panel.to.take()
    }
}

impl ExercisePanel {
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext, progress: &LessonProgress) {
        if controls::heading(ui, "← Lessons", &self.place.lesson().title) {
            self.to = Some(Destination::Menu);
        }
        self.numbers(ui, |exercise| progress.stars(&app.current_player(), exercise));
        fill_above(ui, self, |ui, panel| panel.words(ui), |ui, panel| panel.foot(ui, app));
    }

    /// A button for each exercise of the lesson, with a star on those that are solved.
    fn numbers(&mut self, ui: &mut Ui, stars: impl Fn(&Exercise) -> u8) {
        let label = |(index, exercise): (usize, &Exercise)| match stars(exercise) {
            0 => ((index + 1).to_string(), format!("Exercise {}", index + 1)),
            earned => ("★".to_owned(), format!("Exercise {}: {}", index + 1, counted(earned.into(), "star"))),
        };
        let labels: Vec<_> = self.place.lesson().exercises.iter().enumerate().map(label).collect();
        let choices = labels.iter().enumerate().map(|(exercise, (text, name))| {
            Choice::new(text, ExerciseIndex { exercise, ..self.place })
                .named(name)
                .selected(exercise == self.place.exercise)
        });
        self.to = button_row(ui, choices).map(Destination::Exercise).or(self.to);
    }

    fn words(&self, ui: &mut Ui) {
        let (attempt, exercise, colours) = (&self.attempt, self.attempt.exercise(), Colours::of(ui));
        let size = if ui.available_height() > 200.0 { 16.0 } else { 14.0 };
        let text = |words: &str| RichText::new(words).size(size).line_height(Some(size * 1.32)).color(colours.text);
        let moves = match exercise.task {
            Challenge::Collect { .. } | Challenge::Mate(2..) => {
                Some(format!("Your moves: {} · Fewest possible: {}", attempt.moves(), par(exercise)))
            }
            _ => None,
        };
        scrolling(&format!("{} {:?}", exercise.id, attempt.stars())).show(ui, |ui| {
            card(ui, attempt.stars().is_some()).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width());
                if let Some(stars) = attempt.stars() {
                    ui.horizontal(|ui| {
                        let signs = RichText::new(controls::stars(stars)).size(26.0).color(controls::gold(ui));
                        ui.label(signs).accessible_name(format!("{stars} of {MAX_STARS} stars"));
                        ui.label(strong(if stars == MAX_STARS { "Well done!" } else { "Solved" }, 18.0));
                    });
                    ui.label(text(&exercise.done));
                } else {
                    ui.label(text(&exercise.goal));
                    if !attempt.prompt().is_empty() {
                        ui.label(strong(attempt.prompt(), size).color(colours.text));
                    }
                }
            });
            if attempt.has_hint() && attempt.stars().is_none() {
                let hint = ui.label(RichText::new(format!("Hint: {}", exercise.hint)).color(colours.good));
                // In a small window the hint may lie below the goal.
                if ui.data_mut(|data| !std::mem::replace(data.get_temp_mut_or_default::<bool>(hint.id), true)) {
                    hint.scroll_to_me(None);
                }
            }
            if let Some(words) = moves.or_else(|| self.how_to_do_better()) {
                ui.label(RichText::new(words).size(13.0).color(colours.weak));
            }
        });
    }

    fn how_to_do_better(&self) -> Option<String> {
        let words = "For three stars, start over and solve it with no wrong try and without being shown.";
        self.attempt.stars().filter(|&stars| stars < MAX_STARS).map(|_| words.to_owned())
    }

    fn foot(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let (exercise, phase, next) = (self.attempt.exercise(), self.attempt.phase(), self.place.next());
        let is_about_folding = matches!(exercise.task, Challenge::Fold) && phase == Phase::Solving;
        if matches!(phase, Phase::Solving | Phase::Waiting) && matches!(exercise.task, Challenge::Steps(_)) {
            let rack = |ui: &mut Ui| controls::rack(ui, self.attempt.board(), Seat::FIRST, "Your rack");
            if let Some(input) = ui.add_enabled_ui(phase == Phase::Solving, rack).inner {
                self.attempt.input(&input);
            }
        }
        if exercise.typed && phase != Phase::Solved {
            self.move_box.show(ui, GameKind::CuChess, ui.available_width(), |input| self.attempt.input(input));
        }
        self.tools(ui, is_about_folding);
        match (phase, next) {
            _ if is_about_folding => self.is_folded ^= main_button(ui, fold_words(self.is_folded)),
            (Phase::Wrong, _) if main_button(ui, "Try again") => self.attempt.try_again(),
            (Phase::Solved, Some(next)) => {
                let words = match next.exercise {
                    0 => format!("Next lesson: {}", next.lesson().title),
                    _ => "Next".to_owned(),
                };
                self.to = main_button(ui, &words).then_some(Destination::Exercise(next)).or(self.to);
            }
            (Phase::Solved, None) if main_button(ui, &format!("Play a game of {}", self.place.game.name())) => {
                app.settings.new_game.game = self.place.game;
                app.request(Request::NewGame(None));
                self.to = Some(Destination::Menu);
            }
            // The place stays empty, so that the second half of a double click on Next presses nothing.
            (Phase::Solving | Phase::Waiting, _)
                if self.place.game == GameKind::CuChess || ui.content_rect().height() > 700.0 =>
            {
                ui.allocate_space(egui::vec2(0.0, controls::MAIN_HEIGHT));
            }
            _ => {}
        }
    }

    fn tools(&mut self, ui: &mut Ui, is_about_folding: bool) {
        let fold = if self.is_folded { "Open" } else { "Fold" };
        let tools = [
            Choice::new(if self.attempt.has_hint() { "Show me" } else { "Hint" }, Tool::Hint)
                .enabled(self.attempt.can_hint()),
            Choice::new("Start over", Tool::StartOver),
            Choice::new(fold, Tool::Fold),
            Choice::new("Skip", Tool::Skip).enabled(self.attempt.phase() != Phase::Solved),
        ];
        let tools = tools.into_iter().filter(|tool| !(is_about_folding && matches!(tool.value, Tool::Fold)));
        match button_row(ui, tools) {
            Some(Tool::Hint) => self.attempt.hint(),
            Some(Tool::StartOver) => self.to = Some(Destination::Exercise(self.place)),
            Some(Tool::Fold) => self.is_folded = !self.is_folded,
            Some(Tool::Skip) => self.to = Some(self.place.next().map_or(Destination::Menu, Destination::Exercise)),
            None => {}
        }
    }
}
