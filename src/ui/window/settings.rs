//! Saves the settings, and makes the window's theme, motion and scale follow them.

use egui::{Context, ThemePreference};

use super::App;
use crate::app::ThemeChoice;

/// No scale makes the window's room smaller than this, in points.
const SMALLEST_ROOM: egui::Vec2 = egui::vec2(720.0, 540.0);
/// With more room than this, as on a 4K screen at scale 1, the interface grows with the window.
const LARGEST_ROOM: egui::Vec2 = egui::vec2(1500.0, 1200.0);

impl App {
    pub(super) fn apply_settings(&mut self, ctx: &Context) {
        self.context.mistakes.pull(&self.context.saver);
        if self.context.settings.save(&self.context.saver) {
            ctx.request_repaint();
        }
        let settings = &self.context.settings;
        ctx.set_theme(match settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
        let animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
        if ctx.global_style().animation_time != animation_time {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }
    }

    pub(super) fn fit_scale(&self, ctx: &Context) {
        let room = ctx.content_rect().size() * ctx.zoom_factor();
        let wanted = self.context.settings.scale.clamp(0.5, 3.0) * (room / LARGEST_ROOM).min_elem().max(1.0);
        let zoom = (wanted.min((room / SMALLEST_ROOM).min_elem()).max(0.4) * 20.0 + 0.1).floor() / 20.0;
        if (zoom - ctx.zoom_factor()).abs() > 0.001 {
            ctx.set_zoom_factor(zoom);
        }
    }
}
