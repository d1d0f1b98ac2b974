//! A link as a QR code.

use std::collections::HashMap;

use egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// The light margin that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// The codes that have been worked out, by their links.
#[derive(Default)]
pub struct QrCodes(HashMap<String, QrCode>);

impl QrCodes {
    /// Dark on white in either theme, with each module a whole number of pixels.
    pub fn show(&mut self, ui: &mut Ui, link: &str, side: f32, name: &str) {
        // A screen has no smudges, and the least correction gives the largest modules.
        let encode = || QrCode::with_error_correction_level(link, EcLevel::L).expect("a link is short enough");
        let code = self.0.entry(link.to_owned()).or_insert_with(encode);
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));
        ui.painter().rect_filled(rect, 8.0, Color32::WHITE);

        let (width, scale) = (code.width(), ui.pixels_per_point());
        let module = (side * scale / (width + 2 * QUIET_ZONE) as f32).floor().max(1.0) / scale;
        let corner = ((rect.center() - Vec2::splat(module * width as f32 / 2.0)) * scale).round() / scale;
        let mut mesh = Mesh::default();
        for (index, colour) in code.to_colors().into_iter().enumerate() {
            if colour == Color::Dark {
                let at = corner + module * vec2((index % width) as f32, (index / width) as f32);
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
            }
        }
        ui.painter().add(mesh);
    }
}
