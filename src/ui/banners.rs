//! Messages about files and the like. They float, so the board does not move for them.

use std::fmt::Display;
use std::time::Duration;

use egui::accesskit::Live;
use egui::{Align2, Area, Context, Frame, Id, Label, Order, Rect, RichText, Stroke, Ui, vec2};

use super::theme::Colours;
use crate::app::words::sentence;
use crate::locale::{sentences, tr};
use crate::record::printable;

const SHOWN_FOR: f64 = 3.5;
const MARGIN: i8 = 10;
const MAX_ERRORS: usize = 3;

#[derive(Debug)]
struct ErrorBanner {
    text: String,
    /// How often it has come. The number also makes a screen reader speak it again.
    times: usize,
}

/// The messages that are showing.
#[derive(Debug, Default)]
pub struct Banners {
    /// These stay until they are dismissed.
    errors: Vec<ErrorBanner>,
    /// This goes by itself, some time after it was first shown.
    info: Option<(String, Option<f64>)>,
    /// Where the screen of this frame has room for them.
    place: Option<Rect>,
}

impl Banners {
    pub fn info(&mut self, text: impl Display) {
        self.info = Some((tidy(text), None));
    }

    pub fn error(&mut self, text: impl Display) {
        let text = tidy(text);
        let earlier = self.errors.extract_if(.., |earlier| earlier.text == text).next();
        self.errors.push(ErrorBanner { text, times: earlier.map_or(1, |earlier| earlier.times + 1) });
        self.errors.drain(..self.errors.len().saturating_sub(MAX_ERRORS));
    }

    /// Has them stand at the top of this place in this frame, and not in the window's corner.
    pub fn set_place(&mut self, place: Rect) {
        self.place = Some(place);
    }

    /// `lasting` is a fault that cannot be dismissed, and goes when it is mended.
    pub fn show(&mut self, ctx: &Context, lasting: Option<String>) {
        let place = self.place.take();
        let now = ctx.input(|input| input.time);
        self.info.take_if(|(_, since)| now - *since.get_or_insert(now) >= SHOWN_FOR);
        if let Some((_, Some(since))) = self.info {
            ctx.request_repaint_after(Duration::from_secs_f64(SHOWN_FOR - (now - since)));
        }
        if lasting.is_none() && self.errors.is_empty() && self.info.is_none() {
            return;
        }
        let window = ctx.content_rect();
        let place = place.unwrap_or(window.shrink2(vec2(16.0, 56.0)));
        let width = (0.28 * window.width()).min(place.width()).clamp(240.0, 440.0) - 2.0 * f32::from(MARGIN + 2);
        let area =
            Area::new(Id::unique("banners")).order(Order::Middle).pivot(Align2::RIGHT_TOP).fixed_pos(place.right_top());
        // With no button to press, they let a click through.
        area.interactable(!self.errors.is_empty()).show(ctx, |ui| {
            let colours = Colours::of(ui);
            if let Some(text) = lasting {
                banner(ui, width, &sentences([tidy(text).as_str(), tr!("widget-saving-retried")]), colours.bad, false);
            }
            self.errors.retain(|ErrorBanner { text, times }| {
                let text =
                    if *times > 1 { tr!("widget-repeated-error", text = text, count = *times) } else { text.clone() };
                !banner(ui, width, &text, colours.bad, true)
            });
            if let Some((text, _)) = &self.info {
                banner(ui, width, text, colours.good, false);
            }
        });
    }
}

fn tidy(text: impl Display) -> String {
    sentence(printable(&text.to_string()))
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, width: f32, text: &str, colour: egui::Color32, dismissable: bool) -> bool {
    let frame = Frame::window(ui.style()).inner_margin(MARGIN).stroke(Stroke::new(1.5, colour));
    let shown = frame.show(ui, |ui| {
        ui.set_width(width);
        let label = ui.add(Label::new(RichText::new(text).size(13.5)).wrap());
        ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
        dismissable && ui.button(tr!("widget-dismiss")).clicked()
    });
    shown.inner
}
