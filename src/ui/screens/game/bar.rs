//! The bar of large buttons under the side of a CuChess game.

use egui::{Button, Popup, Rect, Stroke, Ui, vec2};

use super::buttons::{actions, buttons, under_the_list};
use super::{commands, result_card, review};
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::locale::tr;
use crate::scene::Icon;
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::theme;
use crate::ui::widgets::{Choice, button_responses};

const STEPS_WIDTH: f32 = 204.0;

/// The ways on from a finished game come last, so that a second click on Undo finds Undo again.
pub fn in_play(ui: &mut Ui, app: &mut AppContext, controller: &GameController) {
    let ways_on = if result_card::is_due(controller) { result_card::choices(controller) } else { Vec::new() };
    buttons(ui, app, controller, actions(controller).into_iter().flatten().chain(ways_on.into_iter().rev()));
}

/// The steps through the game, those through its mistakes, and a menu of the rest.
pub fn in_analysis(
    ui: &mut Ui,
    app: &mut AppContext,
    controller: &mut GameController,
    analysis: &mut Analysis,
    move_box: &mut MoveBox,
) {
    ui.horizontal(|ui| {
        let size = vec2(STEPS_WIDTH, ui.spacing().interact_size.y);
        let ground = ui.visuals().widgets.inactive.weak_bg_fill;
        theme::paint_key(ui.painter(), Rect::from_min_size(ui.cursor().min, size), ground, Stroke::NONE);
        ui.allocate_ui(size, |ui| under_the_list(ui, app, controller, move_box));
        let room = vec2(ui.available_width() - size.y - ui.spacing().item_spacing.x, size.y);
        ui.allocate_ui(room, |ui| review::show_in_bar(ui, app, controller, analysis));
        let more = button_responses(ui, [Choice::icon_only(Icon::Dots, tr!("common-more"), ())]);
        Popup::menu(&more[0].1).show(|ui| {
            review::show_in_menu(ui, app, controller, analysis);
            for Choice { text, value, .. } in actions(controller).into_iter().flatten() {
                if ui.add_enabled(commands::can(controller, value), Button::new(text)).clicked() {
                    app.command(value);
                }
            }
        });
    });
}
