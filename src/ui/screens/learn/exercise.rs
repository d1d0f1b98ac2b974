//! One exercise: the board, the goal beside it, and the way on.

use std::time::Duration;

use egui::{Pos2, RichText, Ui, Vec2};

use super::controls::{self, HandPlace, fold_words, main_button};
use super::hand::PointingHand;
use super::{Destination, table};
use crate::app::Phase;
use crate::app::lessons::{ExerciseController, ExerciseIndex, HandTarget, LessonProgress, MAX_STARS, par};
use crate::content::{Challenge, EndingGoal, Exercise};
use crate::locale::tr;
use crate::record::GameKind;
use crate::ui::board::{Board, View, paint};
use crate::ui::board_layout::{self, PanelNeeds};
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, card, fill_above, keys_are_free, scrolling, strong};

/// The page of one exercise.
pub struct ExercisePage {
    pub board: Board,
    panel: ExercisePanel,
    hand: PointingHand,
    /// Whether the stars have gone into the player's progress.
    is_kept: bool,
}

struct ExercisePanel {
    index: ExerciseIndex,
    attempt: ExerciseController,
    move_box: MoveBox,
    is_folded: bool,
    hand_place: HandPlace,
    /// Where a button has asked to go in this frame.
    to: Option<Destination>,
}

/// A button that leads on from a solved exercise.
struct WayOn {
    words: String,
    /// None for a game against the computer.
    exercise: Option<ExerciseIndex>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Hint,
    StartOver,
    Fold,
    Skip,
}

impl ExercisePage {
    pub fn new(index: ExerciseIndex, app: &AppContext) -> ExercisePage {
        let panel = ExercisePanel {
            index,
            attempt: ExerciseController::new(index.exercise(), &app.waker),
            move_box: MoveBox::default(),
            is_folded: false,
            hand_place: HandPlace::default(),
            to: None,
        };
        let board = Board::for_teaching(!index.exercise().board.bare);
        ExercisePage { board, panel, hand: PointingHand::default(), is_kept: false }
    }

    /// The stars earned, once.
    pub fn take_stars(&mut self) -> Option<(&'static Exercise, u8)> {
        let stars = self.panel.attempt.stars()?;
        (!std::mem::replace(&mut self.is_kept, true)).then_some((self.panel.index.exercise(), stars))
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
        panel.hand_place = HandPlace::new(panel.attempt.hand());
        let picture = panel.attempt.picture(board.pointing(), &board.net(panel.index.course.game.solid()));
        let mut needs = PanelNeeds { rack: panel.index.course.game == GameKind::CuBar, ..PanelNeeds::default() };
        if panel.index.exercise().is_for_children {
            needs.height = 280.0;
        }
        let mut from_table = None;
        let response = board_layout::show_around(needs, ui, app, board, picture, |ui, app, around| {
            from_table = table::show(ui, around, &panel.attempt, &mut panel.hand_place);
            panel.show(&mut around.panel(ui), app, progress);
        });
        board.set_folded(ui, panel.is_folded);
        let target = if keys_are_free(ui) { self.hand_target(app) } else { None };
        self.hand.show(ui, target, app.settings.reduced_motion);
        for input in from_table.iter().chain(&response.inputs) {
            self.panel.attempt.input(input);
        }
        board_layout::apply_effects(self.panel.attempt.take_effects(), &mut self.board, app);
        self.panel.to.take()
    }

    /// Where the fingertip goes. On a slot it is off the middle, so that the star or the peg stays in sight.
    fn hand_target(&self, app: &AppContext) -> Option<Pos2> {
        let Some(HandTarget::Slot(slot)) = self.panel.hand_place.target else { return self.panel.hand_place.found };
        let views = View::in_order(&app.settings);
        let mut projections = views.into_iter().filter_map(|view| self.board.projection(view));
        let projection = projections.find(|projection| projection.panel(slot.face()).is_shown())?;
        Some(paint::to_pos(projection.centre(slot)) + Vec2::splat(0.14 * projection.unit))
    }
}

impl ExercisePanel {
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext, progress: &LessonProgress) {
        if controls::heading(ui, tr!("learn-back-to-lessons"), self.index.lesson().title.get()) {
            self.to = Some(Destination::Menu);
        }
        let player = app.current_player();
        self.numbers(ui, |exercise| progress.stars(&player, exercise));
        fill_above(ui, self, |ui, panel| panel.words(ui), |ui, panel| panel.foot(ui, app));
    }

    /// A button for each exercise of the lesson, with a star on those that are solved.
    fn numbers(&mut self, ui: &mut Ui, stars: impl Fn(&Exercise) -> u8) {
        let label = |(index, exercise): (usize, &Exercise)| match stars(exercise) {
            0 => ((index + 1).to_string(), tr!("exercise-number", number = index + 1)),
            earned => ("★".to_owned(), tr!("exercise-number-with-stars", number = index + 1, stars = earned)),
        };
        let labels: Vec<_> = self.index.lesson().exercises.iter().enumerate().map(label).collect();
        let choices = labels.iter().enumerate().map(|(exercise, (text, name))| {
            Choice::new(text, ExerciseIndex { exercise, ..self.index })
                .named(name)
                .selected(exercise == self.index.exercise)
        });
        self.to = button_row(ui, choices).map(Destination::Exercise).or(self.to);
    }

    fn words(&self, ui: &mut Ui) {
        let (attempt, exercise, colours) = (&self.attempt, self.attempt.exercise(), Colours::of(ui));
        if exercise.is_for_children {
            // The headline says it all.
            let size = (0.7 * ui.available_height()).clamp(20.0, 64.0);
            ui.centered_and_justified(|ui| match attempt.stars() {
                Some(stars) => controls::show_stars(ui, stars, size),
                None => {
                    ui.multiply_opacity(0.3);
                    controls::show_stars(ui, 0, size);
                }
            });
            return;
        }
        let size = if ui.available_height() > 200.0 { 17.0 } else { 14.0 };
        let text = |words: &str| RichText::new(words).size(size).line_height(Some(size * 1.32)).color(colours.text);
        scrolling(&format!("{} {:?}", exercise.id, attempt.stars())).show(ui, |ui| {
            card(ui, attempt.stars().is_some()).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width());
                if let Some(stars) = attempt.stars() {
                    ui.horizontal(|ui| {
                        controls::show_stars(ui, stars, 26.0);
                        ui.label(strong(
                            if stars == MAX_STARS { tr!("exercise-well-done") } else { tr!("exercise-solved") },
                            18.0,
                        ));
                    });
                    ui.label(text(exercise.done.get()));
                } else {
                    ui.label(text(exercise.goal.get()));
                    if !attempt.prompt().is_empty() {
                        ui.label(strong(attempt.prompt(), size).color(colours.text));
                    }
                }
            });
            if attempt.has_hint() && attempt.stars().is_none() {
                let words = tr!("exercise-hint", hint = exercise.hint.get());
                let hint = ui.label(text(&words).size(size - 2.0).color(colours.good));
                // In a small window the hint may lie below the goal.
                if ui.data_mut(|data| !std::mem::replace(data.get_temp_mut_or_default::<bool>(hint.id), true)) {
                    hint.scroll_to_me(None);
                }
            }
            if let Some(words) = self.about_stars() {
                ui.label(RichText::new(words).size(13.0).color(colours.weak));
            }
        });
    }

    /// The count of moves where it decides the stars, or else how to earn more of them.
    fn about_stars(&self) -> Option<String> {
        let (exercise, moves) = (self.attempt.exercise(), self.attempt.moves());
        let with_moves = |target: String| Some(format!("{} · {target}", tr!("exercise-your-moves", moves = moves)));
        match exercise.task {
            Challenge::Collect { .. } | Challenge::Mate(2..) => {
                with_moves(tr!("exercise-fewest-moves", moves = par(exercise)))
            }
            Challenge::Ending { goal: EndingGoal::Mate | EndingGoal::Promote, .. } => {
                with_moves(tr!("exercise-most-moves", moves = self.attempt.moves_allowed()))
            }
            _ if self.attempt.stars()? < MAX_STARS => Some(tr!("exercise-how-to-earn-stars").to_owned()),
            _ => None,
        }
    }

    fn foot(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let (exercise, phase) = (self.attempt.exercise(), self.attempt.phase());
        let is_about_folding = matches!(exercise.task, Challenge::Fold) && phase == Phase::Solving;
        if exercise.typed && phase != Phase::Solved {
            self.move_box.show(ui, GameKind::CuChess, ui.available_width(), |input| self.attempt.input(input));
        }
        if phase == Phase::Solved && self.index.next().is_none() {
            self.second_way_on(ui, app);
        }
        self.tools(ui, is_about_folding);
        let top = ui.cursor().top();
        match phase {
            _ if is_about_folding => self.is_folded ^= main_button(ui, fold_words(self.is_folded)),
            Phase::Wrong if main_button(ui, tr!("exercise-try-again")) => self.attempt.try_again(),
            Phase::Wrong => {}
            Phase::Solved | Phase::Shown => self.way_on(ui, app),
            // The place stays empty, so that the second half of a double click on Next presses nothing.
            Phase::Solving | Phase::Waiting => _ = ui.allocate_space(egui::vec2(0.0, controls::MAIN_HEIGHT)),
        }
        self.hand_place.offer(HandTarget::MainButton, ui.min_rect().with_min_y(top));
    }

    /// The ways on from a solved exercise, the likeliest first. A child's course leads to a game before more reading.
    fn ways_on(&self) -> Vec<WayOn> {
        let course = self.index.course;
        if let Some(next) = self.index.next() {
            let is_new_lesson = next.exercise == 0 && !course.get().is_for_children;
            let words = if is_new_lesson {
                tr!("exercise-next-lesson", lesson = next.lesson().title.get())
            } else {
                tr!("common-next").to_owned()
            };
            return vec![WayOn { words, exercise: Some(next) }];
        }
        let mut ways = vec![WayOn { words: tr!("exercise-play-game", game = course.game.name()), exercise: None }];
        if let Some(next) = course.next() {
            let words = tr!("exercise-next-course", course = next.get().title.get());
            ways.insert(usize::from(course.get().is_for_children), WayOn { words, exercise: Some(next.start()) });
        }
        ways
    }

    fn way_on(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(way) = self.ways_on().first()
            && main_button(ui, &way.words)
        {
            self.take(way, app);
        }
    }

    fn second_way_on(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(way) = self.ways_on().get(1)
            && ui.add_sized([ui.available_width(), controls::MAIN_HEIGHT], egui::Button::new(&way.words)).clicked()
        {
            self.take(way, app);
        }
    }

    fn take(&mut self, way: &WayOn, app: &mut AppContext) {
        if way.exercise.is_none() {
            app.play_even_game(self.index.course.game);
        }
        self.to = Some(way.exercise.map_or(Destination::Menu, Destination::Exercise));
    }

    fn tools(&mut self, ui: &mut Ui, is_about_folding: bool) {
        let tools = [
            Choice::new(if self.attempt.has_hint() { tr!("exercise-show-me") } else { tr!("common-hint") }, Tool::Hint)
                .enabled(self.attempt.can_hint()),
            Choice::new(tr!("exercise-start-over"), Tool::StartOver),
            Choice::new(if self.is_folded { tr!("learn-unfold") } else { tr!("learn-fold") }, Tool::Fold),
            Choice::new(tr!("exercise-skip"), Tool::Skip).enabled(self.attempt.phase() != Phase::Solved),
        ];
        // Hint is the first button of the row.
        let hint = egui::vec2(0.2 * ui.available_width(), ui.spacing().interact_size.y);
        self.hand_place.offer(HandTarget::Hint, egui::Rect::from_min_size(ui.cursor().min, hint));
        match button_row(ui, tools.into_iter().filter(|tool| !(is_about_folding && tool.value == Tool::Fold))) {
            Some(Tool::Hint) => self.attempt.hint(),
            Some(Tool::StartOver) => self.to = Some(Destination::Exercise(self.index)),
            Some(Tool::Fold) => self.is_folded = !self.is_folded,
            Some(Tool::Skip) => self.to = Some(self.index.next().map_or(Destination::Menu, Destination::Exercise)),
            None => {}
        }
    }
}
