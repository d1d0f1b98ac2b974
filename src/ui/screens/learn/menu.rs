//! A game's courses down the side, and the lessons of the chosen one, with the player's stars.

use egui::{Align, Button, Frame, Label, Layout, Rect, RichText, Shape, Ui, UiBuilder, Vec2, vec2};

use super::{Destination, cards, controls};
use crate::app::lessons::{self, CourseIndex, ExerciseIndex, LessonProgress, MAX_STARS};
use crate::app::players::Person;
use crate::content::pages;
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::Icon;
use crate::ui::context::AppContext;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{
    Choice, centred_column, entered, label_width, large_button, scrolling, segmented, spotlight, strong,
};
use crate::ui::{game_picture, player_chooser};

const WIDEST: f32 = 1240.0;
const CARD: Vec2 = vec2(270.0, 81.0);

const GAP: f32 = 10.0;
const BUTTON: Vec2 = vec2(170.0, 46.0);
/// What the two buttons of the title row take besides their words.
const BUTTON_MARGINS: f32 = 90.0;

/// What the list of lessons shows.
#[derive(Clone, Copy)]
pub(super) struct MenuChoice {
    pub game: GameKind,
    /// None for the course with the exercise that is suggested.
    pub course: Option<CourseIndex>,
}

/// The list of lessons in one frame.
struct Menu<'a> {
    progress: &'a LessonProgress,
    player: Person,
    course: CourseIndex,
    to: Option<Destination>,
}

pub(super) fn show(
    ui: &mut Ui,
    app: &mut AppContext,
    choice: &mut MenuChoice,
    progress: &LessonProgress,
) -> Option<Destination> {
    let room = ui.available_rect_before_wrap().shrink2(vec2(20.0, 14.0));
    let room = centred_column(room, WIDEST);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    let to = title_row(ui, app, &mut choice.game);
    ui.add_space(8.0);

    let (game, player) = (choice.game, app.current_player());
    choice.course.take_if(|course| course.game != game);
    let suggested = || progress.suggestion(&player, game).map_or(CourseIndex::first(game), |next| next.course);
    let course = choice.course.unwrap_or_else(suggested);
    let mut menu = Menu { progress, player, course, to };

    let room = ui.available_rect_before_wrap();
    let (side, main) = room.split_left_right_at_x(room.left() + (0.37 * room.width()).clamp(206.0, 290.0));
    theme::paint_panel(ui, side);
    let mut side = ui.new_child(UiBuilder::new().id_salt("courses").max_rect(side.shrink(8.0)));
    choice.course = scrolling(game.name()).show(&mut side, |ui| menu.courses(ui)).inner.or(choice.course);
    let main = main.with_min_x(main.left() + 1.6 * GAP);
    let mut main = ui.new_child(UiBuilder::new().id_salt("lessons").max_rect(main));
    scrolling(&course.get().id).show(&mut main, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        menu.cover(ui, app);
        menu.lessons(ui);
    });
    menu.to
}

fn title_row(ui: &mut Ui, app: &mut AppContext, game: &mut GameKind) -> Option<Destination> {
    let mut to = None;
    ui.horizontal(|ui| {
        ui.label(strong(tr!("learn-title"), 28.0));
        ui.add_space(8.0);
        let games = [GameKind::CuChess, GameKind::CuBar].map(|game| (game, game.name()));
        ui.allocate_ui(vec2(200.0, 28.0), |ui| segmented(ui, game, &games));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let labels = [tr!("learn-rules"), tr!("explorer-title")];
            let labels_width: f32 = labels.iter().map(|label| label_width(ui, label)).sum();
            player_chooser::small(ui, app, (ui.available_width() - labels_width - BUTTON_MARGINS).min(320.0));
            if ui.button(tr!("learn-rules")).on_hover_text(tr!("learn-rules-tooltip")).clicked() {
                to = Some(Destination::Rule(pages(*game)[0].rule));
            }
            let explorer = tr!("explorer-tooltip");
            if *game == GameKind::CuChess && ui.button(tr!("explorer-title")).on_hover_text(explorer).clicked() {
                to = Some(Destination::Explorer);
            }
        });
    });
    to
}

impl Menu<'_> {
    fn stars(&self, exercises: impl Iterator<Item = ExerciseIndex>) -> Vec<u8> {
        exercises.map(|index| self.progress.stars(&self.player, index.exercise())).collect()
    }

    /// Gives a course that was clicked.
    fn courses(&mut self, ui: &mut Ui) -> Option<CourseIndex> {
        let (game, size) = (self.course.game, vec2(ui.available_width(), 72.0));
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 2.0;
        for course in CourseIndex::all(game) {
            let solved = self.progress.solved(&self.player, course.exercises());
            if cards::course(ui, size, course, solved, course == self.course) {
                clicked = Some(course);
            }
        }
        let stars = self.stars(ExerciseIndex::all(game));
        let earned: usize = stars.iter().copied().map(usize::from).sum();
        let all = stars.len() * usize::from(MAX_STARS);
        // The stars stand at the foot.
        ui.add_space((ui.clip_rect().bottom() - ui.cursor().top() - if earned > 0 { 96.0 } else { 66.0 }).max(4.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.vertical_centered(|ui| {
            ui.label(strong(tr!("learn-stars-earned", earned = earned, all = all), 17.0).color(Colours::of(ui).gold));
            let (_, bar) = ui.allocate_space(vec2(size.x - 32.0, 8.0));
            controls::progress_bar(ui, bar, earned as f32 / all as f32);
            if earned > 0 && ui.add(Button::new(tr!("learn-reset")).frame_when_inactive(false)).clicked() {
                self.to = Some(Destination::Reset);
            }
        });
        clicked
    }

    /// The course's title and picture, and the way into it.
    fn cover(&mut self, ui: &mut Ui, app: &AppContext) {
        let (course, colours) = (self.course.get(), Colours::of(ui));
        let ground = ui.painter().add(Shape::Noop);
        let cover = Frame::new().inner_margin(24).show(ui, |ui| {
            let (corner, width) = (ui.cursor().min, ui.available_width());
            let picture_width = if width > 560.0 { 240.0 } else { 0.0 };
            ui.set_width(width);
            ui.vertical(|ui| {
                ui.set_width((width - picture_width).min(520.0));
                ui.label(strong(course.title.get(), if picture_width > 0.0 { 36.0 } else { 24.0 }).color(colours.text));
                ui.label(RichText::new(course.summary.get()).size(16.0).line_height(Some(22.0)).color(colours.weak));
                if picture_width > 0.0 {
                    ui.add_space((corner.y + 130.0 - ui.cursor().top()).max(0.0));
                }
                ui.horizontal_wrapped(|ui| self.ways_in(ui));
            });
            if picture_width > 0.0 {
                let place = Rect::from_min_max(corner + vec2(width - picture_width, 0.0), ui.min_rect().max);
                let (place, scene) = (place.expand2(vec2(0.0, 8.0)), lessons::cover(&course.board));
                spotlight(ui, place, scene.solid);
                game_picture::paint_solid(ui, place, &scene, &app.settings);
            }
        });
        let light = theme::hex(if ui.visuals().dark_mode { 0x3b5a7d } else { 0xdccfb4 });
        let colour = |at: Vec2| colours.panel.lerp_to_gamma(light, 0.15 + 0.85 * at.x);
        ui.painter().set(ground, theme::gradient(ui.painter(), cover.response.rect, theme::PANEL_RADIUS, colour));
    }

    fn ways_in(&mut self, ui: &mut Ui) {
        // A button of the usual colour would be lost on the cover.
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Colours::of(ui).well;
        let game = self.course.game;
        let solved = self.progress.solved(&self.player, self.course.exercises());
        let (words, next) = match self.progress.first_open(&self.player, self.course.exercises()) {
            Some(next) if solved == 0 => (tr!("learn-course-start", lesson = next.lesson().title.get()), next),
            Some(next) => (tr!("learn-course-continue", lesson = next.lesson().title.get()), next),
            None => (tr!("learn-course-again").to_owned(), self.course.start()),
        };
        if large_button(ui, Choice::new(&words, ()).icon(Icon::Play).primary(), BUTTON) || entered(ui) {
            self.to = Some(Destination::Exercise(next));
        }
        if let Some(shortcut) = CourseIndex::shortcut(game)
            && self.course == CourseIndex::first(game)
            && self.progress.solved(&self.player, ExerciseIndex::all(game)) == 0
        {
            let words = tr!("learn-course-shortcut", course = shortcut.get().title.get());
            if large_button(ui, Choice::new(&words, ()), BUTTON) {
                self.to = Some(Destination::Exercise(shortcut.start()));
            }
        } else {
            let words = tr!("learn-course-progress", solved = solved, total = self.course.exercises().count());
            ui.add(Label::new(RichText::new(words).color(Colours::of(ui).weak)).extend());
        }
    }

    fn lessons(&mut self, ui: &mut Ui) {
        let course = self.course;
        let next = self.progress.first_open(&self.player, course.exercises());
        let columns = ((ui.available_width() + GAP) / (CARD.x + GAP)).floor().max(1.0);
        let size = vec2((ui.available_width() + GAP) / columns - GAP, CARD.y).floor();
        ui.horizontal_wrapped(|ui| {
            for (index, lesson) in course.get().lessons.iter().enumerate() {
                let mut exercises = course.exercises_of(index);
                let is_next = next.is_some_and(|next| next.lesson == index);
                if cards::lesson(ui, size, course.game, lesson, &self.stars(exercises.clone()), is_next) {
                    let open = self.progress.first_open(&self.player, exercises.clone());
                    self.to = open.or(exercises.next()).map(Destination::Exercise);
                }
            }
            if course.get().has_timed_drill
                && cards::timed_drill(ui, size, self.progress.best_drill_score(&self.player))
            {
                self.to = Some(Destination::TimedDrill);
            }
        });
    }
}
