//! The window's size: fitted to the monitor at the start, and remembered for the next.

use egui::{Context, Vec2, ViewportCommand, vec2};

use crate::app::Settings;
use crate::storage::Folders;

pub const SMALLEST: Vec2 = vec2(480.0, 400.0);
const USUAL: Vec2 = vec2(1200.0, 800.0);
/// Room for a title bar and a task bar, since the window system tells only the whole monitor's size.
const DESKTOP_MARGIN: Vec2 = vec2(40.0, 110.0);

/// The size to open with.
pub fn at_start(folders: &Folders) -> Vec2 {
    stored(&Settings::peek(folders)).unwrap_or(USUAL)
}

fn stored(settings: &Settings) -> Option<Vec2> {
    settings.window_size.map(|size| Vec2::from(size.map(f32::from)).max(SMALLEST))
}

/// The user's own size stands if the monitor has room for it and a title bar.
fn fitted(stored: Option<Vec2>, monitor: Vec2) -> Vec2 {
    match stored {
        Some(size) if size.x <= monitor.x && size.y <= monitor.y - DESKTOP_MARGIN.y / 3.0 => size,
        _ => stored.unwrap_or(USUAL).min(monitor - DESKTOP_MARGIN).max(SMALLEST),
    }
}

/// Follows a real window's size from frame to frame.
#[derive(Default)]
pub struct WindowSize {
    /// The size in the last frame, at the system's scale.
    last: Option<Vec2>,
}

impl WindowSize {
    pub fn update(&mut self, ctx: &Context, settings: &mut Settings) {
        let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let size = (ctx.viewport_rect().size() * zoom).round();
        let is_users = ![viewport.maximized, viewport.fullscreen, viewport.minimized].contains(&Some(true));
        match (self.last.replace(size), viewport.monitor_size) {
            (None, Some(monitor)) => {
                let fitted = fitted(stored(settings), monitor * zoom);
                if fitted != size {
                    ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted / zoom));
                }
            }
            (Some(last), _) if last != size && is_users => settings.window_size = Some([size.x as u16, size.y as u16]),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_small_screen_and_keeps_a_size_that_fits() {
        let laptop = vec2(1366.0, 768.0);
        assert_eq!(fitted(None, laptop), vec2(1200.0, 658.0));
        assert_eq!(fitted(None, vec2(1920.0, 1080.0)), USUAL);
        assert_eq!(fitted(Some(vec2(1366.0, 700.0)), laptop), vec2(1366.0, 700.0));
        assert_eq!(fitted(Some(vec2(2500.0, 1400.0)), laptop), vec2(1326.0, 658.0));
    }
}
