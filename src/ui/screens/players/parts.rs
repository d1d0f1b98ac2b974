//! Pieces that the scoreboard and the pages share.

use egui::{
    Align, Color32, FontId, Frame, Label, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::app::players::Tally;
use crate::locale::tr;
use crate::record::printable;
use crate::ui::theme::Colours;
use crate::ui::widgets::{fitting_font, strong};
use crate::ui::{avatar, theme};

const WON: Color32 = Color32::from_rgb(0x2f, 0xa3, 0x6b);
const DRAWN: Color32 = Color32::from_rgb(0x93, 0x9c, 0xb0);
const LOST: Color32 = Color32::from_rgb(0xc2, 0x7a, 0x6a);

/// A box with a heading.
pub fn panel<R>(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(Colours::of(ui).panel).corner_radius(12).inner_margin(14);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.label(strong(title, 16.0));
            contents(ui)
        })
    });
    ui.add_space(6.0);
    shown.inner.inner
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(printable(text)).size(13.0).color(Colours::of(ui).weak)).wrap());
}

/// A whole line that can be clicked. `name` says all that it shows.
pub fn line_button(ui: &mut Ui, height: f32, at_rest: Color32, name: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, printable(name)));
    avatar::paint_button(ui, &response, false, at_rest);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// One line of text in a cell, made smaller or cut if it is too long.
pub fn cell(ui: &mut Ui, rect: Rect, align: Align, text: &str, font: FontId, colour: Color32) {
    let text = printable(text);
    let font = fitting_font(ui, &text, font, rect.width());
    let layout = match align {
        Align::Min => Layout::left_to_right(Align::Center),
        Align::Center => Layout::centered_and_justified(egui::Direction::TopDown),
        Align::Max => Layout::right_to_left(Align::Center),
    };
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
        .add(Label::new(RichText::new(text).font(font).color(colour)).truncate());
}

/// Two lines in a cell: a name, and a detail under it.
pub fn two_lines(ui: &mut Ui, rect: Rect, text: &str, detail: &str) {
    let (upper, lower) =
        Rect::from_center_size(rect.center(), vec2(rect.width(), 36.0)).split_top_bottom_at_fraction(0.5);
    cell(ui, upper, Align::Min, text, theme::strong(14.0), Colours::of(ui).text);
    cell(ui, lower, Align::Min, detail, FontId::proportional(12.0), Colours::of(ui).weak);
}

/// The counts in words, over a bar of wins, draws and losses.
pub fn tally_bar(ui: &mut Ui, rect: Rect, tally: Tally) {
    let colours = Colours::of(ui);
    if tally.games() == 0 {
        return cell(ui, rect, Align::Center, tr!("players-no-games-yet"), FontId::proportional(13.0), colours.weak);
    }
    let words = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(rect.width(), 18.0));
    cell(ui, words, Align::Center, &tally_in_words(tally), FontId::proportional(13.0), colours.text);
    let mut corner = rect.left_center() + vec2(0.0, 6.0);
    for (count, colour) in [(tally.won, WON), (tally.drawn, DRAWN), (tally.lost, LOST)] {
        let width = rect.width() * count as f32 / tally.games() as f32;
        if count > 0 {
            ui.painter().rect_filled(Rect::from_min_size(corner, vec2((width - 2.0).max(1.0), 7.0)), 3, colour);
        }
        corner.x += width;
    }
}

fn tally_in_words(Tally { won, drawn, lost }: Tally) -> String {
    if drawn == 0 {
        tr!("players-tally", won = won, lost = lost)
    } else {
        tr!("players-tally-with-draws", won = won, drawn = drawn, lost = lost)
    }
}
