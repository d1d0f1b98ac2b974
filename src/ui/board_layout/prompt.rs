//! The headline, and under it the status: what to do now, and what came of the last try.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Align2, Button, Color32, FontId, Galley, Rect, Ui, UiBuilder, vec2};

use crate::app::board::Headline;
use crate::app::{StatusMessage, Tone};
use crate::content::Rule;
use crate::locale::tr;
use crate::record::printable;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{button_width, label_at};

/// Its least size.
const RULE_BUTTON: egui::Vec2 = vec2(78.0, 28.0);
/// In less width than this, the button for the rule goes under the status.
const NARROW: f32 = 260.0;

/// Gives a rule whose button was clicked. The `colours` are those of the table that it is written on.
pub fn show(ui: &mut Ui, rect: Rect, headline: &Headline, status: &StatusMessage, colours: &Colours) -> Option<Rule> {
    let mut ui = ui.new_child(UiBuilder::new().id_salt("prompt").max_rect(rect));
    let mut room = rect.shrink2(vec2(4.0, 0.0));
    if !headline.title.is_empty() {
        let is_tall = room.height() > 165.0;
        // The heights allow the smaller sizes more lines, so that a long title stays the largest text.
        let (sizes, height) =
            if is_tall { ([38.0, 32.0, 28.0, 22.0, 18.0], 70.0) } else { ([30.0, 26.0, 22.0, 19.0, 14.5], 54.0) };
        let size = vec2(room.width(), height);
        let title = fitted(&ui, &printable(&headline.title), sizes.map(theme::strong), colours.text, size);
        room.min.y = label_at(&ui, "headline", room.min + vec2(0.0, 3.0), title).rect.bottom() + 4.0;
    }
    let (sign, colour) = match status.tone {
        Tone::Plain => ("", colours.weak),
        Tone::Good => ("✓", colours.good),
        Tone::Error => ("⚠", colours.bad),
    };
    let mut asked_for = None;
    if let Some(rule) = status.rule {
        let text = tr!("board-rule-button");
        let size = RULE_BUTTON.max(vec2(button_width(&ui, text), 0.0));
        let place = if room.width() < NARROW {
            room.max.y -= size.y;
            Rect::from_min_size(room.left_bottom(), size)
        } else {
            room.max.x -= size.x + 6.0;
            Rect::from_min_size(room.right_top() + vec2(6.0, 0.0), size)
        };
        let button = ui
            .new_child(UiBuilder::new().id_salt("rule").max_rect(place))
            .add(Button::new(text).wrap_mode(egui::TextWrapMode::Extend));
        if button.accessible_name(tr!("board-read-rule", title = rule.page().title.get())).clicked() {
            asked_for = Some(rule);
        }
    }
    let indent = vec2(if sign.is_empty() { 0.0 } else { 24.0 }, 0.0);
    let fonts = [16.5, 15.0, 13.0, 11.5, 10.0].map(FontId::proportional);
    let text = fitted(&ui, &status.text, fonts, colour, room.size() - indent);

    ui.painter().text(room.min, Align2::LEFT_TOP, sign, theme::strong(16.0), colour);
    let label = label_at(&ui, "status", room.min + indent, text);
    if status.tone != Tone::Plain {
        ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    }
    asked_for
}

/// The text in the first of the fonts that fits, or else cut short in the last.
fn fitted(ui: &Ui, text: &str, fonts: [FontId; 5], colour: Color32, room: egui::Vec2) -> Arc<Galley> {
    let lay_out = |font: &FontId| {
        let mut job = LayoutJob::simple(text.to_owned(), font.clone(), colour, room.x);
        job.wrap.max_rows = ((room.y / (1.22 * font.size)) as usize).max(1);
        ui.painter().layout_job(job)
    };
    let [larger @ .., smallest] = &fonts;
    larger.iter().map(lay_out).find(|galley| !galley.elided).unwrap_or_else(|| lay_out(smallest))
}
