//! The cards on the list of lessons: a course in the side bar, a lesson, and the timed drill.

use culica_core::cubar::Colour;
use culica_core::cuchess::Piece;
use egui::{Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::controls;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::lessons::CourseIndex;
use crate::content::Lesson;
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::{Icon, PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

/// A card with a picture at its left.
struct Card {
    response: Response,
    picture: Rect,
    /// The room beside the picture.
    inside: Rect,
}

impl Card {
    fn new(ui: &mut Ui, size: Vec2, name: &str, fill: Color32, is_outlined: bool) -> Card {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let colours = Colours::of(ui);
        let fill = if response.hovered() && fill != colours.chosen { colours.card } else { fill };
        let outline = if response.has_focus() {
            colours.text
        } else if is_outlined {
            colours.outline
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect(rect, theme::PANEL_RADIUS, fill, Stroke::new(2.0, outline), StrokeKind::Inside);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(8.0);
        let inside = rect.shrink2(vec2(14.0, 0.14 * rect.height())).with_min_x(picture.right() + 12.0);
        Card { response, picture, inside }
    }

    /// The title, with a note in gold to its right.
    fn title(&self, ui: &Ui, title: &str, size: f32, note: &str) {
        let (colours, inside) = (Colours::of(ui), self.inside);
        let note = ui.painter().text(inside.right_top(), Align2::RIGHT_TOP, note, theme::strong(15.0), colours.gold);
        let title = one_line(ui, title, theme::strong(size), colours.text, inside.width() - note.width());
        ui.painter().galley(inside.left_top(), title, colours.text);
    }

    fn line(&self, ui: &Ui, down: f32, text: &str) {
        let weak = Colours::of(ui).weak;
        let text = one_line(ui, text, FontId::proportional(13.5), weak, self.inside.width());
        ui.painter().galley(self.inside.left_top() + vec2(0.0, down), text, weak);
    }

    fn foot(&self) -> Rect {
        self.inside.with_min_y(self.inside.bottom() - 5.0)
    }

    /// A bar for each exercise, filled if it has stars.
    fn exercises(&self, ui: &Ui, stars: &[u8]) {
        let foot = self.foot();
        let width = (foot.width() + 3.0) / stars.len() as f32;
        for (index, &earned) in stars.iter().enumerate() {
            let bar = Rect::from_min_size(foot.min + vec2(width * index as f32, 0.0), vec2(width - 3.0, foot.height()));
            controls::progress_bar(ui, bar, f32::from(earned > 0));
        }
    }
}

/// The lesson's peg or picture, on a tile. A picture has the peg's colour.
pub fn paint_picture(ui: &Ui, rect: Rect, game: GameKind, lesson: &Lesson) {
    let Some(art) = art(game, lesson.icon) else { return };
    let (hue, colours) = (theme::colour(art.hue().colour()), Colours::of(ui));
    ui.painter().rect_filled(rect, theme::RADIUS, colours.well);
    let side = (0.55 * rect.width()).round();
    match lesson.picture {
        Some(icon) => paint::icon(ui.painter(), rect.center(), side, icon, hue.lerp_to_gamma(colours.text, 0.4)),
        None => paint::peg(ui.painter(), rect.shrink(6.0), art, PieceSet::default(), 1.0),
    }
}

/// The peg that a course or a lesson names by its letter.
pub fn art(game: GameKind, letter: char) -> Option<PegArt> {
    match game {
        GameKind::CuChess => Piece::from_letter(letter).map(cuchess_scene::art),
        GameKind::CuBar => Colour::from_letter(letter).map(cubar_scene::art),
    }
}

/// Returns whether it was clicked.
pub fn course(ui: &mut Ui, size: Vec2, index: CourseIndex, solved: usize, is_chosen: bool) -> bool {
    let (course, total, colours) = (index.get(), index.exercises().count(), Colours::of(ui));
    let name = tr!("learn-course-card", course = course.title.get(), solved = solved, total = total);
    let mut card = Card::new(ui, size, &name, if is_chosen { colours.chosen } else { Color32::TRANSPARENT }, false);
    ui.accesskit_node_builder(card.response.id, |node| node.set_selected(is_chosen));
    if let Some(art) = art(index.game, course.icon) {
        paint::peg(ui.painter(), card.picture.shrink(4.0), art, PieceSet::default(), 1.0);
    }
    if solved == 0 {
        card.inside.min.y = card.inside.center().y - 19.0;
    } else {
        controls::progress_bar(ui, card.foot(), solved as f32 / total as f32);
    }
    card.title(ui, course.title.get(), 15.5, if solved == total { "✓" } else { "" });
    card.line(ui, 20.0, &tr!("learn-course-progress", solved = solved, total = total));
    card.response.clicked()
}

/// `stars` are those of each exercise. Returns whether it was clicked.
pub fn lesson(ui: &mut Ui, size: Vec2, game: GameKind, lesson: &Lesson, stars: &[u8], is_next: bool) -> bool {
    let solved = stars.iter().filter(|&&stars| stars > 0).count();
    let name = tr!("learn-lesson-card", lesson = lesson.title.get(), solved = solved, total = stars.len());
    let mut card = Card::new(ui, size, &name, Colours::of(ui).panel, is_next);
    // A lesson that is not begun has no progress to show.
    if solved == 0 && !is_next {
        card.inside.min.y = card.inside.center().y - 20.0;
    } else {
        card.exercises(ui, stars);
    }
    paint_picture(ui, card.picture, game, lesson);
    let least = stars.iter().copied().min().unwrap_or(0);
    card.title(ui, lesson.title.get(), 16.5, &if least > 0 { controls::stars(least) } else { String::new() });
    card.line(ui, 23.0, lesson.summary.get());
    card.response.clicked()
}

/// Returns whether it was clicked.
pub fn timed_drill(ui: &mut Ui, size: Vec2, best: u32) -> bool {
    let colours = Colours::of(ui);
    let record = if best > 0 { tr!("drill-card-best", score = best) } else { String::new() };
    let card = Card::new(ui, size, &tr!("drill-card", score = best), colours.panel, false);
    card.title(ui, tr!("drill-title"), 17.0, &record);
    card.line(ui, 23.0, tr!("drill-card-summary"));

    paint::icon(ui.painter(), card.picture.center(), 44.0, Icon::Stopwatch, colours.gold);
    card.response.clicked()
}
