//! The end of a game: how the match stands, and what next. The headline says who won.

use egui::{Align2, FontId, Label, Rect, Sense, Ui, Vec2, vec2};

use super::{buttons, commands, players};
use crate::app::game::SeatCard;
use crate::app::result::{self, Placing, Standings};
use crate::app::{GameController, Mode};
use crate::locale::tr;
use crate::record::printable;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{Choice, one_line, strong};

/// Whether the board shows the end of the game that was played.
pub fn is_due(controller: &GameController) -> bool {
    let state = controller.state();
    state.outcome().is_over() && !state.is_browsing() && state.mode() == Mode::Play
}

/// The one seat that the headline names as the winner: of the match if that is over, or else of this game.
pub fn sole_winner(controller: &GameController) -> Option<usize> {
    if !is_due(controller) {
        return None;
    }
    let outcome = controller.state().outcome();
    let winners: Vec<usize> = match result::standings(controller.game(), outcome) {
        Some(standings) if standings.is_final => {
            standings.rows.iter().filter(|row| row.place == 1).map(|row| row.seat).collect()
        }
        _ => outcome.winners.clone(),
    };
    if let [seat] = winners[..] { Some(seat) } else { None }
}

/// A column at the top of the panel.
pub fn show(ui: &mut Ui, controller: &GameController, seats: &[SeatCard]) {
    let game = controller.game();
    let Some((standings, series)) =
        result::standings(game, controller.state().outcome()).zip(game.header().series.as_ref())
    else {
        return;
    };
    let title = if standings.is_final {
        tr!("result-final-standings").to_owned()
    } else {
        tr!("result-after-round", round = series.round, rounds = series.rounds, standing = &standings.headline)
    };
    ui.add(Label::new(strong(printable(&title), 15.0)).wrap());
    let height = if ui.available_height() > 300.0 { 34.0 } else { 22.0 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for row in &standings.rows {
            placing(ui, height, row, &standings, &seats[row.seat]);
        }
    });
}

/// The next game and the review, across the whole width.
pub fn buttons(ui: &mut Ui, app: &mut AppContext, controller: &GameController, height: f32) {
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.spacing_mut().interact_size.y = height;
        buttons::buttons(ui, app, controller, choices(controller));
    });
}

/// The buttons for the next game and the review.
pub fn choices(controller: &GameController) -> Vec<Choice<'static, Command>> {
    let again = match &controller.game().header().series {
        Some(series) if series.round < series.rounds => tr!("result-next-round"),
        Some(_) => tr!("result-new-match"),
        None => tr!("result-rematch"),
    };
    let review = commands::can(controller, Command::Review).then(|| Command::Review.button(tr!("result-review")));
    [Command::Rematch.button(again).primary()].into_iter().chain(review).collect()
}

fn placing(ui: &mut Ui, height: f32, row: &Placing, standings: &Standings, seat: &SeatCard) {
    let colours = Colours::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let is_shared = standings.rows.iter().filter(|other| other.place == row.place).count() > 1;
    let (place, name, points) = (row.place, printable(&seat.name), result::points_in_words(row.points));
    let words = if is_shared {
        tr!("result-shared-place", place = place, name = &*name, points = &points)
    } else {
        tr!("result-place", place = place, name = &*name, points = &points)
    };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ListItem, true, &words));

    let painter = ui.painter();
    painter.rect_filled(rect, 7, if place == 1 { colours.chosen } else { colours.card });
    let number = if is_shared { format!("={place}") } else { place.to_string() };
    painter.text(
        rect.left_center() + vec2(17.0, 0.0),
        Align2::CENTER_CENTER,
        number,
        theme::strong(14.0),
        colours.weak,
    );
    let picture = Rect::from_center_size(rect.left_center() + vec2(48.0, 0.0), Vec2::splat(height - 6.0));
    players::avatar(ui, picture, seat);
    let colour = if place == 1 { colours.gold } else { colours.text };
    let at = rect.right_center() - vec2(10.0, 0.0);
    let score = painter.text(at, Align2::RIGHT_CENTER, format!("★ {points}"), theme::strong(15.0), colour);
    let font = if place == 1 { theme::strong(15.0) } else { FontId::proportional(15.0) };
    let name = one_line(ui, &name, font, colours.text, score.left() - picture.right() - 16.0);
    painter.galley(picture.right_center() + vec2(9.0, -name.size().y / 2.0), name, colours.text);
}
