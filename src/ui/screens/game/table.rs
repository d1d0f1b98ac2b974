//! What stands round the board: the players, the taken pieces, and CuBar's bag and rack, or the engine's work.

use egui::{Align2, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{endings, evaluation_bar, graph, players, rack, result_card};
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::app::game::SeatCard;
use crate::record::{Game, GameReview};
use crate::scene::PegArt;
use crate::ui::bag::{self, Flights};
use crate::ui::board_layout::Surroundings;
use crate::ui::context::AppContext;
use crate::ui::theme;

/// Round a card in a corner of a large net.
const CORNER_MARGIN: Vec2 = vec2(6.0, 0.0);
const PLAYERS_HEIGHT: f32 = 116.0;

/// One frame's view of the places round the board.
pub struct Table<'a> {
    pub around: &'a Surroundings,
    pub seats: &'a [SeatCard],
    /// Whether Black's base is at the bottom.
    pub turned: bool,
    /// The pegs that are on the cube in a turn that has not ended.
    pub put_down: &'a [PegArt],
}

impl Table<'_> {
    /// The pieces that a side has taken lie level with its base, clear of the arrows that leave the net.
    pub fn cuchess(&self, ui: &mut Ui, app: &AppContext) {
        self.chess_cards(ui, app);
        let corners = self.around.areas.corners;
        let [far, near] = self.far_and_near();
        // Beside the large solid, the cards have the outer ends.
        let [far_end, near_end] = if app.settings.solid_is_main {
            [Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP]
        } else {
            [Align2::RIGHT_TOP, Align2::RIGHT_BOTTOM]
        };
        for (seat, corner, align) in [(far, corners.top_right, far_end), (near, corners.bottom_right, near_end)] {
            let rect =
                align.align_size_within_rect(vec2(corner.width() - 24.0, 30.0), corner.shrink2(vec2(16.0, 22.0)));
            let ui = self.around.corner(ui, &format!("taken by {}", seat.seat), rect);
            players::taken_pieces(&ui, rect, align, seat, &app.settings);
        }
    }

    /// With no cards, the names stand in a corner.
    fn chess_cards(&self, ui: &mut Ui, app: &AppContext) {
        let (areas, set) = (self.around.areas, app.settings.piece_set());
        for (index, seat) in self.far_and_near().into_iter().enumerate() {
            if let Some(cards) = areas.cards {
                players::paint_card(ui, cards[index], seat);
                players::chess_card(&seat_ui(ui, seat), cards[index], seat, set, |_, _| {});
            } else {
                let corner = areas.corners.top_left;
                let rect =
                    Rect::from_min_size(corner.min + vec2(2.0, 28.0 * index as f32), vec2(corner.width() - 4.0, 26.0));
                players::chess_line(&self.around.corner(ui, &format!("seat {}", seat.seat), rect), rect, seat, set);
            }
        }
    }

    /// A row for each, with the lead in material and a review's accuracy.
    fn players_in_corner(&self, ui: &mut Ui, app: &AppContext, game: &Game, review: Option<&GameReview>) {
        let room = self.around.areas.corners.top_right.shrink2(CORNER_MARGIN);
        let place = room.with_max_y(room.bottom().min(room.top() + PLAYERS_HEIGHT));
        let mut corner = self.around.corner(ui, "players", place);
        theme::paint_panel(&corner, place);
        let place = place.shrink2(vec2(0.0, 4.0));

        for (seat, row) in
            self.far_and_near().into_iter().zip(<[Rect; 2]>::from(place.split_top_bottom_at_fraction(0.5)))
        {
            players::chess_card(&seat_ui(&mut corner, seat), row, seat, app.settings.piece_set(), |ui, row| {
                if let Some(review) = review {
                    graph::accuracy_at_right(ui, row, game, review, seat.seat);
                }
                players::lead_at_right(ui, row, seat);
            });
        }
    }

    /// Gives the engine's line that is pointed at.
    pub fn cuchess_analysis(
        &self,
        ui: &mut Ui,
        app: &mut AppContext,
        controller: &mut GameController,
        analysis: &mut Analysis,
    ) -> Option<usize> {
        let (areas, corners) = (self.around.areas, self.around.areas.corners);
        // In a large window the engine is at the side, and leaves its corner to the players.
        let is_large = areas.evaluation.is_none();
        if is_large {
            self.players_in_corner(ui, app, controller.game(), analysis.review());
        } else {
            self.chess_cards(ui, app);
        }
        if analysis.review().is_some() {
            let place = if is_large {
                corners.bottom_right.shrink2(CORNER_MARGIN).with_min_y(corners.bottom_right.top() + 8.0)
            } else {
                corners.bottom_right
            };
            let corner = self.around.corner(ui, "graph", place);
            theme::paint_panel(&corner, place);
            let room = place.shrink(7.0);
            if let Some(id) = graph::show(&corner, room, controller, analysis, !is_large) {
                controller.view(id);
            }
        }
        if let Some(place) = areas.evaluation.filter(|_| app.settings.engine) {
            evaluation_bar::show(ui, place, analysis.lines().evaluation, self.turned);
        }
        let mut corner = self.around.corner(ui, "engine", areas.lines.unwrap_or(corners.top_right));
        endings::show(&mut corner, controller, analysis, &mut app.settings.engine, is_large)
    }

    pub fn cubar(&self, ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, flights: &Flights) {
        let areas = self.around.areas;
        let in_bag = controller.bag_size().unwrap_or(0) + flights.waiting(ui);
        // Rows bend through the other corners of the net. Beside the large solid, the cards have this one.
        let place = if app.settings.solid_is_main {
            bag::place(areas.corners.top_left, Align2::LEFT_TOP)
        } else {
            bag::place(areas.corners.bottom_right, Align2::RIGHT_BOTTOM)
        };
        let mouth = bag::show(&self.around.corner(ui, "bag", place), place, in_bag);
        let places = areas.cards.unwrap_or([Rect::NOTHING; 4]);
        for (seat, &rect) in self.seats.iter().zip(&places) {
            let put_down = if seat.to_move { self.put_down } else { &[] };
            players::cubar_card(&seat_ui(ui, seat), rect, seat, flights.arriving(seat.seat), put_down);
        }
        let mut targets: Vec<Pos2> = places.iter().map(|rect| rect.center()).collect();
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

    fn far_and_near(&self) -> [&SeatCard; 2] {
        let near = usize::from(self.turned);
        [&self.seats[1 - near], &self.seats[near]]
    }
}

fn seat_ui(ui: &mut Ui, seat: &SeatCard) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(("seat", seat.seat)))
}
