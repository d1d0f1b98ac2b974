//! In an ending of up to four men, the value of every move in place of the engine's lines, or the wait for it.

use culica_core::cuchess::tablebase::Value;
use egui::{Align, Button, FontId, Label, Layout, ProgressBar, Rect, RichText, Ui, UiBuilder, vec2};

use super::engine;
use crate::app::GameController;
use crate::app::analysis::{Analysis, Endings, SolvedEnding, SolvedMove};
use crate::app::board::BoardInput;
use crate::locale::tr;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{check_box, fitting_font, scrolling, strong};

const ROW_HEIGHT: f32 = 22.0;
/// The strip under the engine's lines while a table is built.
const STRIP_HEIGHT: f32 = 36.0;
const STRIP_GAP: f32 = 4.0;
/// In a lower place than this, the strip would crush the engine's lines.
const HEIGHT_FOR_BOTH: f32 = 112.0;
const VERDICT_WIDTH: f32 = 84.0;

/// Fills the engine's place. Gives the move, or else the engine's line, that is pointed at.
pub fn show(
    ui: &mut Ui,
    controller: &mut GameController,
    analysis: &mut Analysis,
    is_on: &mut bool,
    is_wide: bool,
) -> Option<usize> {
    let endings = analysis.endings();
    if let Some(solved) = endings.solved() {
        return show_solved(ui, controller, solved, is_on);
    }
    let mut place = ui.max_rect();
    let has_room = place.height() >= HEIGHT_FOR_BOTH;
    if endings.progress().is_some() && !has_room {
        show_build(ui, place.with_max_y(place.top() + STRIP_HEIGHT), analysis.endings_mut());
        return None;
    }
    if has_room && (endings.progress().is_some() || endings.can_resume()) {
        show_build(ui, place.with_min_y(place.bottom() - STRIP_HEIGHT), analysis.endings_mut());
        place.max.y -= STRIP_HEIGHT + STRIP_GAP;
    }
    engine::show(
        &mut ui.new_child(UiBuilder::new().id_salt("lines").max_rect(place)),
        controller,
        analysis,
        is_on,
        is_wide,
    )
}

fn show_build(ui: &mut Ui, strip: Rect, endings: &mut Endings) {
    theme::paint_panel(ui, strip);
    let layout = Layout::right_to_left(Align::Center);
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt("build").max_rect(strip.shrink2(vec2(10.0, 5.0))).layout(layout));
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().button_padding.y = 2.0;
    let Some(progress) = endings.progress() else {
        if ui.add_sized(ui.available_size(), Button::new(tr!("ending-solve"))).clicked() {
            endings.resume();
        }
        return;
    };
    if ui.button(tr!("common-cancel")).clicked() {
        endings.cancel();
    }
    let words = match progress.count {
        1 => tr!("ending-solving").to_owned(),
        count => tr!("ending-solving-one-of", number = progress.number, count = count),
    };
    let font = fitting_font(&ui, &words, FontId::proportional(14.0), ui.available_width() - 16.0);
    let words = RichText::new(words).font(font);
    ui.add(ProgressBar::new(progress.share).text(words).corner_radius(6)).on_hover_text(tr!("ending-only-once"));
}

fn show_solved(ui: &mut Ui, controller: &mut GameController, solved: &SolvedEnding, is_on: &mut bool) -> Option<usize> {
    let place = ui.max_rect();
    theme::paint_panel(ui, place);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place.shrink2(vec2(10.0, 6.0))));
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    ui.horizontal(|ui| {
        check_box(ui, is_on, strong(tr!("analysis-engine"), 14.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(strong(&solved.headline, 14.0)).wrap());
        });
    });
    ui.spacing_mut().button_padding = vec2(6.0, 1.0);
    let mut pointed = None;
    // Each position starts with its best moves in view.
    let list = scrolling("moves").id_salt(controller.state().shown());
    list.show(&mut ui, |ui| {
        if let Some(note) = &solved.note {
            ui.label(RichText::new(note).size(13.0).color(Colours::of(ui).weak));
        }
        for group in solved.groups() {
            if let Some(found) = show_group(ui, controller, group) {
                pointed = solved.moves.iter().position(|other| other.mv == found.mv);
            }
        }
    });
    pointed
}

/// A verdict, and a button for each move that earns it. Gives the move that is pointed at.
fn show_group<'a>(ui: &mut Ui, controller: &mut GameController, group: &'a [SolvedMove]) -> Option<&'a SolvedMove> {
    let SolvedMove { value, verdict, .. } = group.first()?;
    let colours = Colours::of(ui);
    let colour = match value {
        Value::Win(_) => colours.good,
        Value::Draw => colours.text,
        Value::Loss(_) => colours.bad,
    };
    let mut pointed = None;
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(VERDICT_WIDTH, ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(VERDICT_WIDTH, ROW_HEIGHT));
            ui.add(Label::new(strong(verdict, 13.5).color(colour)).wrap());
        });
        ui.horizontal_wrapped(|ui| {
            for solved in group {
                let response =
                    ui.add(Button::new(RichText::new(&solved.text).size(13.5)).wrap_mode(egui::TextWrapMode::Extend));
                let name = || tr!("ending-move", played = &solved.text, verdict = verdict);
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
                if response.hovered() || response.has_focus() {
                    pointed = Some(solved);
                }
                if response.clicked() {
                    controller.input(&BoardInput::Typed(solved.mv.to_string()));
                }
            }
        });
    });
    pointed
}
