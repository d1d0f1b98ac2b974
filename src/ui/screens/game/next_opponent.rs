//! After a game against a character, the offer of the opponent that is now an even match.

use egui::{FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::{GameController, next_opponent};
use crate::locale::shown_name;
use crate::locale::tr;
use crate::record::{GameKind, SeatKind};
use crate::ui::avatar;
use crate::ui::context::{AppContext, Request};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

const HEIGHT: f32 = 46.0;

pub fn show(ui: &mut Ui, app: &mut AppContext, controller: &GameController) {
    let game = controller.game();
    if controller.state().seats().lone_person().is_none() {
        return;
    }
    let Some(opponent) = next_opponent(game, &app.players) else { return };
    let SeatKind::Computer { level } = opponent.player else { return };
    let name = shown_name(&opponent.name);
    let title = if game.header().seats.iter().any(|seat| seat.name == opponent.name) {
        tr!("result-same-opponent", name = name)
    } else {
        tr!("result-next-opponent", name = name)
    };
    let detail = match opponent.rating {
        Some(rating) if game.kind() == GameKind::CuChess => tr!("result-even-at-rating", rating = rating),
        _ => tr!("result-even-at-level", level = level),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    let colours = Colours::of(ui);
    avatar::paint_button(ui, &response, false, colours.card);
    let picture = Rect::from_min_size(rect.min, Vec2::splat(HEIGHT)).shrink(5.0);
    avatar::paint(ui, picture, app.players.participant(game.kind(), &opponent).avatar);
    let mut corner = picture.right_top() + vec2(9.0, 0.0);
    for (text, font, colour) in
        [(title, theme::strong(15.0), colours.text), (detail, FontId::proportional(12.5), colours.weak)]
    {
        let galley = one_line(ui, &text, font, colour, rect.right() - corner.x - 6.0);
        let height = galley.size().y;
        ui.painter().galley(corner, galley, colour);
        corner.y += height;
    }
    if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        app.request(Request::Play(Box::new(crate::app::rematch_against(game, &opponent, &mut rand::rng()))));
    }
}
