//! One exercise: the board, the goal beside it, and the way on.

use std::time::Duration;

use egui::{Ui, Vec2};

use super::controls::{self, HandPlace, fold_words, main_button};
use super::hand::{Fingertip, PointingHand};
use super::{Destination, cards, goal, table};
use crate::app::Phase;
use crate::app::lessons::{ExerciseController, ExerciseIndex, HandTarget, LessonProgress};
use crate::content::{Challenge, Exercise};
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::Icon;
use crate::ui::board::{Board, View, paint};
use crate::ui::board_layout::{self, Emblem, PanelNeeds};
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::widgets::{Choice, button_responses, fill_above, keys_are_free, segmented_row};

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
        let game = panel.index.course.game;
        let emblem = cards::art(game, panel.index.lesson().icon).map(Emblem::Peg);
        let mut needs = PanelNeeds { rack: game == GameKind::CuBar, bar: true, emblem, ..PanelNeeds::default() };
        if panel.index.exercise().is_for_children {
            needs.height = 280.0;
        }
        let mut from_table = None;
        let response = board_layout::show_around(needs, ui, app, board, picture, |ui, app, around| {
            from_table = table::show(ui, around, &panel.attempt, &mut panel.hand_place);
            panel.show(&mut around.panel(ui), app, progress, around.areas.bar.is_some());
            if let Some(mut bar) = around.bar(ui) {
                panel.tools(&mut bar);
            }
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
    fn hand_target(&self, app: &AppContext) -> Option<Fingertip> {
        let Some(HandTarget::Slot(slot)) = self.panel.hand_place.target else {
            let is_from_above = matches!(self.panel.hand_place.target, Some(HandTarget::MainButton | HandTarget::Hint));
            return self.panel.hand_place.found.map(|place| Fingertip { place, is_from_above });
        };
        let views = View::in_order(&app.settings);
        let mut projections = views.into_iter().filter_map(|view| self.board.projection(view));
        let projection = projections.find(|projection| projection.panel(slot.face()).is_shown())?;
        let place = paint::to_pos(projection.centre(slot)) + Vec2::splat(0.14 * projection.unit);
        Some(Fingertip { place, is_from_above: false })
    }
}

impl ExercisePanel {
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext, progress: &LessonProgress, has_bar: bool) {
        let (player, lesson) = (app.current_player(), self.index.lesson());
        let stars: Vec<u8> = lesson.exercises.iter().map(|exercise| progress.stars(&player, exercise)).collect();
        if has_bar {
            ui.spacing_mut().item_spacing.y = 10.0;
            ui.spacing_mut().interact_size.y = 32.0;
        }
        if controls::heading(ui, tr!("learn-back-to-lessons"), lesson.title.get()) {
            self.to = Some(Destination::Menu);
        }
        self.numbers(ui, &stars);
        fill_above(
            ui,
            self,
            |ui, panel| goal::show(ui, &panel.attempt, panel.index),
            |ui, panel| {
                panel.foot(ui, app);
                if !has_bar {
                    panel.tools(ui);
                }
            },
        );
    }

    /// A button for each exercise of the lesson, with a star on those that are solved.
    fn numbers(&mut self, ui: &mut Ui, stars: &[u8]) {
        let label = |(index, &earned): (usize, &u8)| match earned {
            0 => ((index + 1).to_string(), tr!("exercise-number", number = index + 1)),
            earned => ("★".to_owned(), tr!("exercise-number-with-stars", number = index + 1, stars = earned)),
        };
        let labels: Vec<_> = stars.iter().enumerate().map(label).collect();
        let choices = labels.iter().enumerate().map(|(exercise, (text, name))| {
            Choice::new(text, ExerciseIndex { exercise, ..self.index })
                .named(name)
                .selected(exercise == self.index.exercise)
        });
        self.to = segmented_row(ui, choices).map(Destination::Exercise).or(self.to);
    }

    /// The main button stands above the tools, so that the second half of a double click on Next presses none of them.
    fn foot(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (exercise, phase) = (self.attempt.exercise(), self.attempt.phase());
        if exercise.typed && phase != Phase::Solved {
            self.move_box.show(ui, GameKind::CuChess, ui.available_width(), |input| self.attempt.input(input));
        }

        let top = ui.cursor().top();
        match phase {
            _ if self.is_about_folding() => self.is_folded ^= main_button(ui, fold_words(self.is_folded)),
            Phase::Wrong if main_button(ui, tr!("exercise-try-again")) => self.attempt.try_again(),
            Phase::Wrong => {}
            Phase::Solved | Phase::Shown => self.way_on(ui, app),
            Phase::Solving | Phase::Waiting => {}
        }
        self.hand_place.offer(HandTarget::MainButton, ui.min_rect().with_min_y(top));
        if phase == Phase::Solved && self.index.next().is_none() {
            self.second_way_on(ui, app);
        }
    }

    fn is_about_folding(&self) -> bool {
        matches!(self.attempt.exercise().task, Challenge::Fold) && self.attempt.phase() == Phase::Solving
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

    fn tools(&mut self, ui: &mut Ui) {
        let mut tools = vec![
            Choice::new(if self.attempt.has_hint() { tr!("exercise-show-me") } else { tr!("common-hint") }, Tool::Hint)
                .icon(Icon::Bulb)
                .enabled(self.attempt.can_hint()),
            Choice::new(tr!("exercise-start-over"), Tool::StartOver).icon(Icon::Again),
            Choice::new(if self.is_folded { tr!("learn-unfold") } else { tr!("learn-fold") }, Tool::Fold)
                .icon(Icon::Cube),
            Choice::new(tr!("exercise-skip"), Tool::Skip)
                .icon(Icon::Skip)
                .enabled(self.attempt.phase() != Phase::Solved),
        ];
        tools.retain(|tool| !(self.is_about_folding() && tool.value == Tool::Fold));
        let buttons = button_responses(ui, tools);
        self.hand_place.offer(HandTarget::Hint, buttons[0].1.rect);
        match buttons.iter().find(|(_, button)| button.clicked()).map(|&(tool, _)| tool) {
            Some(Tool::Hint) => self.attempt.hint(),
            Some(Tool::StartOver) => self.to = Some(Destination::Exercise(self.index)),
            Some(Tool::Fold) => self.is_folded = !self.is_folded,
            Some(Tool::Skip) => self.to = Some(self.index.next().map_or(Destination::Menu, Destination::Exercise)),
            None => {}
        }
    }
}
