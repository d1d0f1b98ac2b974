//! What stands round the board: the players in the corners of the net, and CuBar's bag and rack, or the engine's work.

use culica_core::cuchess::Side;
use egui::{Align2, Pos2, Rect, Ui, UiBuilder, vec2};

use super::bag::{self, Flights};
use super::{engine, graph, players, rack, result_card};
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::app::game::SeatCard;
use crate::ui::board_layout::Surroundings;
use crate::ui::context::AppContext;
use crate::ui::theme;

const CARD_GAP: f32 = 5.0;

/// One frame's view of the places round the board.
pub struct Table<'a> {
    pub around: &'a Surroundings,
    pub seats: &'a [SeatCard],
    /// Whether Black's base is at the bottom.
    pub turned: bool,
}

impl Table<'_> {
    /// Each player's card stands beside that side's base.
    pub fn cuchess(&self, ui: &mut Ui, app: &AppContext) {
        let corners = self.around.areas.corners;
        let [far, near] = self.far_and_near();
        for (seat, corner, align) in
            [(far, corners.top_right, Align2::RIGHT_TOP), (near, corners.bottom_right, Align2::RIGHT_BOTTOM)]
        {
            let size = vec2((0.72 * corner.width()).max(240.0), players::CHESS_CARD_HEIGHT).min(corner.size());
            let rect = align.align_size_within_rect(size, corner);
            players::chess_card(&self.seat_ui(ui, seat, rect), rect, seat, app.settings.piece_set());
            // A running clock is never out of sight.
            if let Some(face) = &seat.clock
                && face.running
                && self.around.is_covered(rect)
            {
                let at = self.around.areas.prompt.right_top() + vec2(-4.0, 21.0);
                players::clock(ui, at, Side::ALL[seat.seat], face);
            }
        }
    }

    /// Gives the engine's line that is pointed at.
    pub fn cuchess_analysis(
        &self,
        ui: &mut Ui,
        app: &mut AppContext,
        controller: &mut GameController,
        analysis: &Analysis,
    ) -> Option<usize> {
        let (areas, corners) = (self.around.areas, self.around.areas.corners);
        for (index, seat) in self.far_and_near().into_iter().enumerate() {
            let corner = corners.top_left.min + vec2(2.0, 28.0 * index as f32);
            let rect = Rect::from_min_size(corner, vec2(corners.top_left.width() - 4.0, 26.0));
            players::chess_line(&self.seat_ui(ui, seat, rect), rect, seat, app.settings.piece_set());
        }
        if let Some(review) = analysis.review() {
            let corner = self.around.corner(ui, "graph", corners.bottom_right);
            if let Some(id) = graph::show(&corner, controller, review, analysis.deepening()) {
                controller.view(id);
            }
        }
        if let Some(evaluation) = analysis.lines().evaluation {
            engine::bar(ui, areas.gutter, evaluation, self.turned);
        }
        let mut corner = self.around.corner(ui, "engine", corners.top_right);
        engine::show(&mut corner, controller, analysis.lines(), &mut app.settings.engine)
    }

    pub fn cubar(&self, ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, flights: &Flights) {
        let areas = self.around.areas;
        let in_bag = controller.bag_size().unwrap_or(0) + flights.waiting(ui);
        let mouth = bag::show(&self.around.corner(ui, "bag", areas.corners.top_left), areas.corners.top_left, in_bag);
        let places = self.cubar_places();
        for (seat, &rect) in self.seats.iter().zip(&places) {
            players::cubar_card(&self.seat_ui(ui, seat, rect), rect, seat, flights.arriving(seat.seat));
        }
        let mut targets: Vec<Pos2> = places.iter().map(|rect| rect.right_center() - vec2(40.0, 0.0)).collect();
        if result_card::is_due(controller) {
            // In the middle, where a second click on End turn presses nothing.
            theme::paint_panel(ui, areas.rack);
            let size = vec2(0.54 * areas.rack.width(), 52.0);
            let place = UiBuilder::new().id_salt("result").max_rect(Rect::from_center_size(areas.rack.center(), size));
            result_card::buttons(&mut ui.new_child(place), app, controller, size.y);
        } else if let Some(seat) = rack::show(ui, areas.rack, controller, self.seats, flights) {
            targets[seat] = areas.rack.lerp_inside(vec2(0.35, 0.5));
        }
        flights.paint(ui, mouth, &targets);
    }

    /// The cards share the two wide corners, or take the lower one if the headline has the upper.
    fn cubar_places(&self) -> Vec<Rect> {
        let (areas, count) = (self.around.areas, self.seats.len());
        let above = if areas.prompt_is_in_corner { 0 } else { count / 2 };
        let rows = (count - above) as f32;
        let corner = areas.corners.bottom_right;
        let height = ((corner.height() - 4.0 - CARD_GAP * (rows - 1.0)) / rows).min(60.0);
        // The inner part of the corner is left to the rows that cross a cut there.
        let size = vec2((0.62 * corner.width()).max(220.0).min(corner.width()), height);
        let place = |seat: usize| {
            let top = if seat < above {
                areas.corners.top_right.top() + (height + CARD_GAP) * seat as f32
            } else {
                corner.bottom() - 4.0 + CARD_GAP - (height + CARD_GAP) * (count - seat) as f32
            };
            Rect::from_min_size(egui::pos2(corner.right() - size.x, top), size)
        };
        (0..count).map(place).collect()
    }

    fn far_and_near(&self) -> [&SeatCard; 2] {
        let near = usize::from(self.turned);
        [&self.seats[1 - near], &self.seats[near]]
    }

    fn seat_ui(&self, ui: &mut Ui, seat: &SeatCard, rect: Rect) -> Ui {
        self.around.corner(ui, &format!("seat {}", seat.seat), rect)
    }
}
