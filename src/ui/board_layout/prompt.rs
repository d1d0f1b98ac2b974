//! The headline, and under it the status: what to do now, and what came of the last try.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Align, Align2, Button, Color32, FontId, Galley, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::app::board::Headline;
use crate::app::{StatusMessage, Tone};
use crate::content::Rule;
use crate::locale::tr;
use crate::record::printable;
use crate::scene::{Icon, Palette, PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{button_width, label_at};

/// Its least size.
const RULE_BUTTON: Vec2 = vec2(78.0, 28.0);
/// In less width than this, the button for the rule goes under the status.
const NARROW: f32 = 260.0;
/// The place for a winner's picture and crown.
const WINNER_SIZE: Vec2 = vec2(62.0, 86.0);
/// A narrower prompt has no room for it.
const PROMPT_WITH_WINNER: f32 = 320.0;
const PEG_SIZE: f32 = 72.0;

/// The picture before the headline. Only a winner is shown where the prompt has no card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emblem {
    Peg(PegArt),
    Icon(Icon),
    /// A review's sign for a move, such as `?!`.
    Sign(&'static str),
    /// The screen paints the winner itself.
    Winner,
}

/// Takes the place for a winner's picture off the left of a prompt, if it has room.
pub fn take_winner(prompt: &mut Rect) -> Option<Rect> {
    let row = prompt.with_max_y(prompt.bottom().min(prompt.top() + 100.0));
    let place = Align2::LEFT_CENTER.align_size_within_rect(WINNER_SIZE, row);
    (prompt.width() >= PROMPT_WITH_WINNER).then(|| {
        prompt.min.x = place.right() + 14.0;
        place
    })
}

/// Paints a card in the colour of the news, with the emblem's peg. Gives the room that is left on it.
pub fn paint_card(ui: &Ui, card: Rect, emblem: Option<Emblem>, is_alarm: bool, set: PieceSet) -> Rect {
    let colours = Colours::of(ui);
    let tint = match (emblem, is_alarm) {
        (_, true) => theme::hex(0xd42f2a),
        (Some(Emblem::Sign(sign)), _) => theme::colour(Palette::sign(sign)),
        (Some(Emblem::Winner), _) => theme::hex(0xd9a520),
        _ => colours.outline,
    };
    theme::paint_tinted_panel(ui, card, tint);
    let room = card.shrink2(vec2(20.0, 6.0));
    let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(PEG_SIZE), room);
    match emblem {
        Some(Emblem::Peg(art)) => paint::peg(ui.painter(), place, art, set, 1.0),
        Some(Emblem::Icon(icon)) => {
            ui.painter().circle_filled(place.center(), 0.44 * PEG_SIZE, colours.accent);
            paint::icon(ui.painter(), place.center(), 0.5 * PEG_SIZE, icon, Color32::WHITE);
        }
        Some(Emblem::Sign(sign)) => {
            ui.painter().circle_filled(place.center(), 0.44 * PEG_SIZE, tint);
            let ink = theme::colour(Palette::sign(sign).writing());
            ui.painter().text(place.center(), Align2::CENTER_CENTER, sign, theme::strong(32.0), ink);
        }
        Some(Emblem::Winner) | None => return room,
    }
    room.with_min_x(place.right() + 12.0)
}

/// The words of a prompt, and how they are set.
pub struct Prompt<'a> {
    pub headline: &'a Headline,
    pub status: &'a StatusMessage,
    /// Where the words stand in a place that is higher than they need.
    pub align: Align,
}

impl Prompt<'_> {
    /// Gives a rule whose button was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Rule> {
        let Prompt { headline, status, align } = *self;
        let colours = Colours::of(ui);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("prompt").max_rect(rect));
        let mut room = rect.shrink2(vec2(4.0, 0.0));
        let title = (!headline.title.is_empty()).then(|| self.title(&ui, room.size()));
        room.min.y += title.as_ref().map_or(0.0, |title| title.size().y + 6.0);
        let mut rule_place = status.rule.map(|_| take_rule_place(&ui, &mut room));
        let (sign, colour) = match status.tone {
            Tone::Plain => ("", colours.weak),
            Tone::Good => ("✓", colours.good),
            Tone::Error => ("⚠", colours.bad),
        };
        let indent = vec2(if sign.is_empty() { 0.0 } else { 24.0 }, 0.0);
        let fonts = [16.5, 15.0, 13.0, 11.5, 10.0].map(FontId::proportional);
        let text = fitted(&ui, &status.text, fonts, colour, room.size() - indent);

        let height = if status.text.is_empty() { 0.0 } else { text.size().y };
        let spare = room.height() - height.max(rule_place.map_or(0.0, |place| place.height())) - 3.0;
        let down = vec2(0.0, (align.to_factor() * spare.max(0.0)).round());
        rule_place = rule_place.map(|place| place.translate(down));
        if let Some(title) = title {
            label_at(&ui, "headline", rect.min + vec2(4.0, 3.0) + down, title);
        }
        let asked_for = status.rule.zip(rule_place).filter(|&(rule, place)| rule_button(&mut ui, place, rule));
        ui.painter().text(room.min + down, Align2::LEFT_TOP, sign, theme::strong(16.0), colour);
        let label = label_at(&ui, "status", room.min + down + indent, text);
        if status.tone != Tone::Plain {
            ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
        asked_for.map(|(rule, _)| rule)
    }

    fn title(&self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        // The heights allow the smaller sizes more lines, so that a long title stays the largest text.
        let (sizes, height) = if room.y > 165.0 {
            ([38.0, 32.0, 28.0, 22.0, 18.0], 70.0)
        } else {
            ([32.0, 27.0, 22.0, 19.0, 14.5], 54.0)
        };
        fitted(
            ui,
            &printable(&self.headline.title),
            sizes.map(theme::strong),
            Colours::of(ui).text,
            vec2(room.x, height),
        )
    }
}

fn take_rule_place(ui: &Ui, room: &mut Rect) -> Rect {
    let size = RULE_BUTTON.max(vec2(button_width(ui, tr!("board-rule-button")), 0.0));
    if room.width() < NARROW {
        room.max.y -= size.y;
        Rect::from_min_size(room.left_bottom(), size)
    } else {
        room.max.x -= size.x + 6.0;
        Rect::from_min_size(room.right_top() + vec2(6.0, 0.0), size)
    }
}

/// Says whether it was clicked.
fn rule_button(ui: &mut Ui, place: Rect, rule: Rule) -> bool {
    let button = Button::new(tr!("board-rule-button")).wrap_mode(egui::TextWrapMode::Extend);
    let button = ui.new_child(UiBuilder::new().id_salt("rule").max_rect(place)).add(button);
    button.accessible_name(tr!("board-read-rule", title = rule.page().title.get())).clicked()
}

/// The text in the first of the fonts that fits, or else cut short in the last.
fn fitted(ui: &Ui, text: &str, fonts: [FontId; 5], colour: Color32, room: Vec2) -> Arc<Galley> {
    let lay_out = |font: &FontId| {
        let mut job = LayoutJob::simple(text.to_owned(), font.clone(), colour, room.x);
        job.wrap.max_rows = ((room.y / (1.22 * font.size)) as usize).max(1);
        ui.painter().layout_job(job)
    };
    let [larger @ .., smallest] = &fonts;
    larger.iter().map(lay_out).find(|galley| !galley.elided).unwrap_or_else(|| lay_out(smallest))
}
