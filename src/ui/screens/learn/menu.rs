//! The list of a game's lessons, with the player's stars.

use culica_core::cubar::Colour;
use culica_core::cuchess::Piece;
use egui::{Align, Align2, Button, FontId, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::Destination;
use super::controls::{self, gold};
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::lessons::{ExerciseIndex, LessonProgress, MAX_STARS};
use crate::content::{Lesson, lessons, pages};
use crate::record::GameKind;
use crate::scene::{PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::context::AppContext;
use crate::ui::player_chooser;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{entered, primary, scrolling, segmented};

const WIDEST: f32 = 1060.0;
const CARD: egui::Vec2 = vec2(310.0, 84.0);
const GAP: f32 = 10.0;

pub(super) fn show(
    ui: &mut Ui,
    app: &mut AppContext,
    game: &mut GameKind,
    progress: &LessonProgress,
) -> Option<Destination> {
    let room = ui.available_rect_before_wrap().shrink(14.0);
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2((room.width() - WIDEST).max(0.0) / 2.0, 0.0))));
    let mut to = None;
    ui.horizontal(|ui| {
        ui.heading("Learn");
        ui.add_space(8.0);
        let games = [GameKind::CuChess, GameKind::CuBar].map(|game| (game, game.name()));
        ui.allocate_ui(vec2(200.0, 28.0), |ui| segmented(ui, game, &games));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            player_chooser::small(ui, app, (ui.available_width() - 180.0).min(320.0));
            if ui.button("Rules").on_hover_text("Every rule, with a diagram to play on").clicked() {
                to = Some(Destination::Rule(pages(*game)[0].rule));
            }
            let explorer = "Put any piece on any square, and see its reach";
            if *game == GameKind::CuChess && ui.button("Explorer").on_hover_text(explorer).clicked() {
                to = Some(Destination::Explorer);
            }
        });
    });
    let (game, player) = (*game, &app.current_player());
    let next = progress.first_open(player, ExerciseIndex::all(game));
    let stars = |place: ExerciseIndex| progress.stars(player, place.exercise());
    ui.add_space(6.0);
    to = summary(ui, next, &ExerciseIndex::all(game).map(stars).collect::<Vec<_>>()).or(to);
    ui.add_space(6.0);
    scrolling(game.name()).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        let columns = ((ui.available_width() + GAP) / (CARD.x + GAP)).floor().max(1.0);
        let size = vec2((ui.available_width() + GAP) / columns - GAP, CARD.y).floor();
        ui.horizontal_wrapped(|ui| {
            for (index, lesson) in lessons(game).iter().enumerate() {
                let mut places = ExerciseIndex::all(game).filter(|place| place.lesson == index);
                let earned: Vec<u8> = places.clone().map(stars).collect();
                let is_next = next.is_some_and(|next| next.lesson == index);
                if lesson_card(ui, size, (lesson, icon(game, lesson)), &earned, is_next) {
                    to = progress.first_open(player, places.clone()).or(places.next()).map(Destination::Exercise);
                }
            }
        });
    });
    to
}

/// How far the player has come, and the way on.
fn summary(ui: &mut Ui, next: Option<ExerciseIndex>, stars: &[u8]) -> Option<Destination> {
    let solved = stars.iter().filter(|&&stars| stars > 0).count();
    let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
    let mut to = None;
    ui.horizontal(|ui| {
        ui.set_min_height(36.0);
        if let Some(next) = next {
            let words = format!("{}: {}", if solved == 0 { "Start" } else { "Continue" }, next.lesson().title);
            let button = ui.add(primary(ui, &words).min_size(vec2(200.0, 36.0)));
            to = (button.clicked() || entered(ui)).then_some(Destination::Exercise(next));
        }
        ui.label(RichText::new(format!("{solved} of {} exercises", stars.len())).color(Colours::of(ui).weak));
        ui.label(RichText::new(format!("★ {earned} of {}", stars.len() * usize::from(MAX_STARS))).color(gold(ui)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if solved > 0 && ui.add(Button::new("Reset progress…").frame_when_inactive(false)).clicked() {
                to = Some(Destination::Reset);
            }
        });
    });
    to
}

fn icon(game: GameKind, lesson: &Lesson) -> Option<PegArt> {
    match game {
        GameKind::CuChess => Piece::from_letter(lesson.icon).map(cuchess_scene::art),
        GameKind::CuBar => Colour::from_letter(lesson.icon).map(cubar_scene::art),
    }
}

/// Returns whether it was clicked.
fn lesson_card(
    ui: &mut Ui,
    size: egui::Vec2,
    (lesson, icon): (&Lesson, Option<PegArt>),
    stars: &[u8],
    is_next: bool,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (solved, colours) = (stars.iter().filter(|&&stars| stars > 0).count(), Colours::of(ui));
    let name = format!("{}: {solved} of {} solved", lesson.title, stars.len());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let fill = if response.hovered() { colours.card } else { colours.panel };
    let outline = match (response.has_focus(), is_next) {
        (true, _) => colours.text,
        (false, true) => colours.accent,
        (false, false) => fill,
    };
    let painter = ui.painter();
    painter.rect(rect, 10, fill, Stroke::new(2.0, outline), StrokeKind::Inside);
    let picture = Rect::from_center_size(rect.left_center() + vec2(40.0, 0.0), egui::Vec2::splat(54.0));
    if let Some(art) = icon {
        paint::peg(painter, picture, art, PieceSet::default(), 1.0);
    }
    let inside = rect.shrink(13.0).with_min_x(picture.right() + 12.0);
    painter.text(inside.left_top(), Align2::LEFT_TOP, &lesson.title, theme::strong(17.0), colours.text);
    painter.text(
        inside.left_top() + vec2(0.0, 24.0),
        Align2::LEFT_TOP,
        &lesson.summary,
        FontId::proportional(13.0),
        colours.weak,
    );
    if let Some(&least) = stars.iter().min().filter(|&&least| least > 0) {
        painter.text(
            inside.right_top(),
            Align2::RIGHT_TOP,
            controls::stars(least),
            FontId::proportional(16.0),
            gold(ui),
        );
    }
    let width = (inside.width() + 3.0) / stars.len() as f32;
    for (index, &earned) in stars.iter().enumerate() {
        let bar = Rect::from_min_size(inside.left_bottom() + vec2(width * index as f32, -6.0), vec2(width - 3.0, 6.0));
        painter.rect_filled(bar, 3, if earned > 0 { colours.good } else { colours.hover });
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
