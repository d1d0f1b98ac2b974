//! The three who have won most, on a podium. The cards under it say the same, so screen readers pass it over.

use egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use super::player_card::MEDALS;
use crate::app::players::ScoreboardRow;
use crate::locale::shown_name;
use crate::record::printable;
use crate::scene::{Palette, Sprite};
use crate::ui::avatar;
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours, PANEL_RADIUS};
use crate::ui::widgets::one_line;

pub const HEIGHT: f32 = 296.0;
const STEP_WIDTH: f32 = 170.0;
/// By place.
const STEP_HEIGHTS: [f32; 3] = [104.0, 76.0, 54.0];
const PICTURE: f32 = 96.0;

/// `placed` are the players in order, each with a place from 0.
pub fn paint(ui: &Ui, rect: Rect, placed: &[(&ScoreboardRow, usize)]) {
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let light = colours.panel.lerp_to_gamma(colours.outline, 0.3);
    painter.add(theme::gradient(painter, rect, PANEL_RADIUS, |at| colours.panel.lerp_to_gamma(light, at.y)));
    let glow = Rect::from_center_size(rect.center(), vec2(4.0 * STEP_WIDTH, rect.height()));
    paint::sprite(painter, glow, Sprite::Glow(Palette::GOLD), PICTURE, 0.12);
    // The first stands in the middle.
    for (index, offset) in [0.0, -1.0, 1.0].into_iter().enumerate() {
        let player = placed.get(index);
        let place = player.map_or(index, |&(_, place)| place);
        let foot = rect.center_bottom() + vec2(offset * (STEP_WIDTH + 6.0), 0.0);
        let step = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(STEP_WIDTH, STEP_HEIGHTS[place]));
        let fill = MEDALS[place];
        let shade = fill.lerp_to_gamma(colours.panel, 0.45);
        painter.add(theme::gradient(painter, step, 0, |at| fill.lerp_to_gamma(shade, at.y)));
        let top = step.with_max_y(step.top() + 9.0).expand2(vec2(2.0, 0.0));
        painter.rect_filled(top, 3, fill.lerp_to_gamma(Color32::WHITE, 0.3));
        painter.text(
            step.center() + vec2(0.0, 4.0),
            Align2::CENTER_CENTER,
            place + 1,
            theme::strong(34.0),
            Color32::from_black_alpha(190),
        );
        let picture = Align2::CENTER_BOTTOM.anchor_size(pos2(foot.x, step.top() - 38.0), Vec2::splat(PICTURE));
        let Some((row, _)) = player else { continue };

        let name =
            one_line(ui, &printable(&shown_name(&row.person.name)), theme::strong(19.0), colours.text, STEP_WIDTH);
        painter.galley(step.center_top() - vec2(name.size().x / 2.0, 31.0), name, colours.text);
        avatar::paint_rimmed(ui, picture.expand(4.0), row.person.avatar, fill);
        if place == 0 {
            avatar::paint_crown(ui, picture);
        }
    }
}
