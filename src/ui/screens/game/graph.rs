//! The figures of a CuChess review: each side's accuracy, White's chances move by move, and the turning point.

use culica_core::cuchess::Side;
use culica_core::cuchess::review::Judgement;
use egui::{
    Align2, Color32, CornerRadius, CursorIcon, FontId, Mesh, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::evaluation_bar::SIDE_COLOURS;
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::locale::{Word, tr};
use crate::record::{Game, GameReview, NodeId, printable};
use crate::scene::Palette;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

const ACCURACY_HEIGHT: f32 = 38.0;
/// In less width than this, a side's accuracy stands under its name.
const ROOM_FOR_LARGE_FIGURE: f32 = 130.0;
/// A lower graph does not name the sides.
const ROOM_FOR_NAMES: f32 = 70.0;
/// In this height the graph has some moves' numbers at its foot.
const ROOM_FOR_NUMBERS: f32 = 100.0;
const NUMBERS_HEIGHT: f32 = 16.0;
const FOOT_HEIGHT: f32 = 18.0;
/// Round the curve, so that a dot at an end of either scale stays inside.
const INSET: f32 = 9.0;
/// The radius of each dot.
const DOTS: [(Judgement, f32); 3] =
    [(Judgement::Inaccuracy, 4.5), (Judgement::Mistake, 5.2), (Judgement::Blunder, 6.0)];

/// A review's chances, laid out in a rectangle.
struct Plot<'a> {
    rect: Rect,
    game: &'a Game,
    review: &'a GameReview,
}

/// The graph over the turning point. Gives the move that is clicked.
pub fn show(
    ui: &Ui,
    mut room: Rect,
    controller: &GameController,
    analysis: &Analysis,
    with_accuracy: bool,
) -> Option<NodeId> {
    let (game, review) = (controller.game(), analysis.review()?);
    if with_accuracy {
        let top = room.with_max_y(room.top() + ACCURACY_HEIGHT);
        for (seat, place) in <[Rect; 2]>::from(top.split_left_right_at_fraction(0.5)).into_iter().enumerate() {
            show_accuracy(ui, place, game, review, seat);
        }
        room.min.y = top.bottom() + 2.0;
    }
    let foot = room.with_min_y(room.bottom() - FOOT_HEIGHT);
    let graph =
        if review.turning_point().is_some() { room.with_max_y(foot.top() - 0.04 * room.height()) } else { room };
    let clicked = Plot { rect: graph, game, review }.show(ui, controller.state().shown());
    if let Some(share) = analysis.deepening() {
        let (words, colours) = (tr!("review-refining", percent = (100.0 * share).round() as u8), Colours::of(ui));
        let words = one_line(ui, &words, FontId::proportional(12.0), colours.weak, graph.width() - 16.0);
        let place = Rect::from_min_size(
            graph.min + vec2(graph.width() - words.size().x - 10.0, graph.height() - 22.0),
            words.size(),
        );
        ui.painter().rect_filled(place.expand2(vec2(4.0, 1.0)), 5, colours.panel);
        ui.painter().galley(place.min, words, colours.weak);
    }
    turning_point(ui, foot, game, review).or(clicked)
}

/// As in `Ann: 87% accuracy; 1 blunder`.
pub fn accuracy_in_words(game: &Game, review: &GameReview, seat: usize) -> String {
    let name = game.seat_name(seat);
    let tally = review.tally(seat);
    let words = match review.accuracy(seat) {
        Some(percent) => tr!("review-seat-figures", name = name, percent = percent, tally = tally),
        None => tr!("review-seat-tally", name = name, tally = tally),
    };
    printable(&words).into_owned()
}

fn show_accuracy(ui: &Ui, rect: Rect, game: &Game, review: &GameReview, seat: usize) {
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let figure = accuracy_figure(review, seat);
    let mut beside = rect;
    if rect.width() < ROOM_FOR_LARGE_FIGURE {
        painter.text(rect.min + vec2(0.0, 18.0), Align2::LEFT_TOP, figure, theme::strong(16.0), colours.text);
    } else {
        let figure = painter.text(rect.left_center(), Align2::LEFT_CENTER, figure, theme::strong(26.0), colours.text);
        beside.min.x = figure.right() + 7.0;
        let caption =
            one_line(ui, tr!("review-accuracy-caption"), FontId::proportional(12.0), colours.weak, beside.width());
        painter.galley(beside.min + vec2(0.0, 18.0), caption, colours.weak);
    }
    painter.circle(beside.min + vec2(5.0, 11.0), 4.5, SIDE_COLOURS[seat], Stroke::new(1.0, Color32::GRAY));
    let name =
        one_line(ui, &printable(&game.seat_name(seat)), theme::strong(13.0), colours.text, beside.width() - 18.0);
    painter.galley(beside.min + vec2(14.0, 3.0), name, colours.text);

    describe_accuracy(ui, rect, game, review, seat);
}

/// A side's accuracy over its caption, at the right of a row, which is left with the rest.
pub fn accuracy_at_right(ui: &Ui, row: &mut Rect, game: &Game, review: &GameReview, seat: usize) {
    let (painter, colours, at) = (ui.painter(), Colours::of(ui), row.right_center() + vec2(0.0, 5.0));
    let figure =
        painter.text(at, Align2::RIGHT_BOTTOM, accuracy_figure(review, seat), theme::strong(20.0), colours.text);
    let caption = one_line(ui, tr!("review-accuracy-caption"), FontId::proportional(12.0), colours.weak, 72.0);
    let caption_place = Align2::RIGHT_TOP.anchor_size(at - vec2(0.0, 1.0), caption.size());
    painter.galley(caption_place.min, caption, colours.weak);
    describe_accuracy(ui, figure | caption_place, game, review, seat);
    row.max.x = figure.left().min(caption_place.left()) - 6.0;
}

fn accuracy_figure(review: &GameReview, seat: usize) -> String {
    review.accuracy(seat).map_or("–".to_owned(), |percent| tr!("common-percent", number = percent))
}

fn describe_accuracy(ui: &Ui, rect: Rect, game: &Game, review: &GameReview, seat: usize) {
    let words = accuracy_in_words(game, review, seat);
    let response = ui.interact(rect, ui.scope_id().with(("accuracy", seat)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, &words));
    response.on_hover_text(words);
}

/// Gives the move if it is clicked.
fn turning_point(ui: &Ui, rect: Rect, game: &Game, review: &GameReview) -> Option<NodeId> {
    let (turn, colours) = (review.turning_point()?, Colours::of(ui));
    let words = turn.turning_point_label(game);
    let width = rect.width() - 17.0;
    let galley = one_line(ui, &words, FontId::proportional(13.5), colours.text, width);
    let rect = rect.with_max_x(rect.left() + 17.0 + galley.size().x);
    let response = ui.interact(rect, ui.scope_id().with("turning point"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &words));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect.expand2(vec2(4.0, 1.0)), 6, colours.hover);
    }
    paint_pointer(ui, rect.left_center() + vec2(7.0, -4.0), colours.gold);
    ui.painter().galley(rect.left_center() + vec2(17.0, -galley.size().y / 2.0), galley, colours.text);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(turn.id)
}

/// The small triangle that stands for the turning point.
fn paint_pointer(ui: &Ui, tip: Pos2, colour: Color32) {
    let corners = vec![tip, tip + vec2(5.0, 8.0), tip + vec2(-5.0, 8.0)];
    ui.painter().add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
}

impl Plot<'_> {
    /// Gives the move that is clicked or dragged over.
    fn show(&self, ui: &Ui, shown: NodeId) -> Option<NodeId> {
        let response = ui.interact(self.rect, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, tr!("review-graph")));
        self.paint_ground(ui);
        self.paint_chances(ui);
        if let Some(turn) = self.review.turning_point() {
            let (x, gold) = (self.point(self.game.node(turn.id).ply()).x, theme::hex(0xd9a520));
            paint_pointer(ui, pos2(x, self.rect.bottom() - 8.0), gold);
        }
        let ply = self.game.node(shown).ply();
        if self.move_at_ply(ply) == Some(shown) {
            let (at, colours) = (self.point(ply), Colours::of(ui));
            ui.painter().vline(at.x, self.rect.y_range(), Stroke::new(1.0, colours.weak));
            ui.painter().circle(at, 4.0, colours.text, Stroke::new(1.5, colours.well));
        }
        self.paint_mistakes(ui);

        let clicked = response.interact_pointer_pos().and_then(|pos| self.move_at_ply(self.ply_at(pos)));
        if let Some(ply @ 1..) = response.hover_pos().map(|pos| self.ply_at(pos)) {
            let id = self.review.moves[ply - 1];
            let (number, text) = (self.game.move_number(id), self.game.node(id).text());
            let percent = (100.0 * self.review.chances[ply]).round() as u8;
            response.on_hover_text_at_pointer(tr!(
                "review-graph-point",
                number = number,
                played = text,
                percent = percent
            ));
        }
        clicked
    }

    fn has_numbers(&self) -> bool {
        self.rect.height() >= ROOM_FOR_NUMBERS
    }

    fn point(&self, ply: usize) -> Pos2 {
        let across = ply as f32 / self.review.moves.len() as f32;
        self.rect.shrink(INSET).lerp_inside(vec2(across, 1.0 - self.review.chances[ply]))
    }

    fn ply_at(&self, pos: Pos2) -> usize {
        let share = ((pos.x - self.rect.left() - INSET) / (self.rect.width() - 2.0 * INSET).max(1.0)).clamp(0.0, 1.0);
        (share * self.review.moves.len() as f32).round() as usize
    }

    fn move_at_ply(&self, ply: usize) -> Option<NodeId> {
        if ply == 0 { Some(NodeId::START) } else { self.review.moves.get(ply - 1).copied() }
    }

    /// A light half for White and a dark one for Black, and the numbers of some moves.
    fn paint_ground(&self, ui: &Ui) {
        let (painter, colours) = (ui.painter(), Colours::of(ui));
        let [light, dark] =
            if ui.visuals().dark_mode { [colours.card, colours.well] } else { [colours.well, colours.hover] };
        painter.rect_filled(self.rect, theme::RADIUS, dark);
        let upper = self.rect.split_top_bottom_at_fraction(0.5).0;
        painter.rect_filled(upper, CornerRadius { sw: 0, se: 0, ..theme::RADIUS.into() }, light);
        if !self.has_numbers() {
            return;
        }
        let moves = self.review.moves.len() / 2;
        let step = (moves / 5).max(1).next_multiple_of(if moves > 8 { 5 } else { 1 });
        for ply in (2 * step - 1..=self.review.moves.len()).step_by(2 * step) {
            let (x, number) = (self.point(ply).x, self.game.move_number(self.review.moves[ply - 1]));
            painter.vline(x, self.rect.y_range(), (1.0, colours.weak.gamma_multiply(0.12)));
            painter.text(
                pos2(x + 3.0, self.rect.bottom() - 3.0),
                Align2::LEFT_BOTTOM,
                number,
                FontId::proportional(11.5),
                colours.weak,
            );
        }
    }

    /// The curve, with a wash between it and the line of even chances.
    fn paint_chances(&self, ui: &Ui) {
        let (painter, colours) = (ui.painter(), Colours::of(ui));
        let last = self.review.moves.len();
        let plies = (0..last).step_by(last / self.rect.width().max(1.0) as usize + 1).chain([last]);
        let points: Vec<Pos2> = plies.map(|ply| self.point(ply)).collect();
        let even = self.rect.center().y;
        let mut area = Mesh::default();
        for (index, &point) in (0..).zip(&points) {
            let lead = (point.y - even).abs() / self.rect.height();
            area.colored_vertex(point, colours.outline.gamma_multiply(0.25 + 1.1 * lead));
            area.colored_vertex(pos2(point.x, even), colours.outline.gamma_multiply(0.12));
            if index > 0 {
                area.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * index - 2 + corner));
            }
        }

        painter.hline(self.rect.x_range(), even, Stroke::new(1.0, colours.weak.gamma_multiply(0.4)));
        painter.add(area);
        painter.line(points, Stroke::new(2.0, colours.good));
        // Each half of the scale is named for the side that leads there.
        let inside = self.rect.shrink2(vec2(7.0, 3.0));
        let names = [(Side::White, Align2::LEFT_TOP), (Side::Black, Align2::LEFT_BOTTOM)];
        let inside = if self.has_numbers() { inside.with_max_y(inside.bottom() - NUMBERS_HEIGHT) } else { inside };
        for (side, corner) in names.into_iter().filter(|_| inside.height() >= ROOM_FOR_NAMES) {
            painter.text(corner.pos_in_rect(&inside), corner, side.label(), FontId::proportional(12.0), colours.weak);
        }
    }

    /// The worse the mistake, the larger its dot.
    fn paint_mistakes(&self, ui: &Ui) {
        for (judgement, radius) in DOTS {
            let colour = theme::colour(Palette::sign(judgement.sign()));
            for mistake in self.review.mistakes.iter().filter(|mistake| mistake.judgement == judgement) {
                let centre = self.point(self.game.node(mistake.id).ply());
                ui.painter().circle(centre, radius, colour, Stroke::new(1.5, Colours::of(ui).well));
            }
        }
    }
}
