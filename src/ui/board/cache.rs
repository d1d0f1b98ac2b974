//! What painting a board keeps between frames: the sprites' pixels, and the laid-out labels.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, FontId, Galley, Id, Painter, TextureHandle, TextureId};

use crate::scene::Sprite;
use crate::ui::theme;

/// Above this many textures, those not on the screen are dropped.
const TEXTURES_KEPT: usize = 256;
/// Above this many labels, as after many changes of size, all are laid out anew.
const LABELS_KEPT: usize = 512;

/// One for each window.
#[derive(Default)]
pub struct PaintCache {
    /// By their size in pixels, each with the frame that last used it.
    textures: HashMap<(Sprite, [usize; 2]), (TextureHandle, u64)>,
    /// By their text and size. egui forgets a text after one frame without it, and shaping even two letters is slow.
    labels: HashMap<(String, u16), Arc<Galley>>,
    /// A text that is left in egui's own cache. It changes when egui's glyphs do, and then the labels are stale.
    sentinel: Option<Arc<Galley>>,
}

impl PaintCache {
    pub fn of(ctx: &Context) -> Arc<Mutex<PaintCache>> {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<PaintCache>>>(Id::NULL).clone())
    }

    /// Must come before each picture that has labels.
    pub fn check_labels(&mut self, painter: &Painter) {
        let sentinel = painter.layout_no_wrap("0".to_owned(), FontId::default(), Color32::PLACEHOLDER);
        let is_stale = !self.sentinel.as_ref().is_some_and(|known| Arc::ptr_eq(known, &sentinel));
        if is_stale || self.labels.len() > LABELS_KEPT {
            self.labels.clear();
            self.sentinel = Some(sentinel);
        }
    }

    pub fn label(&mut self, painter: &Painter, text: String, size: f32) -> Arc<Galley> {
        let lay_out = |(text, size): &(String, u16)| {
            // A longer text is words, and no square.
            let text = if text.len() <= 2 { theme::legible_notation(text) } else { text.clone() };
            painter.layout_no_wrap(text, theme::strong(f32::from(*size)), Color32::PLACEHOLDER)
        };
        self.labels.entry((text, size.round() as u16)).or_insert_with_key(lay_out).clone()
    }

    pub fn texture(&mut self, ctx: &Context, frame: u64, sprite: Sprite, pixels: [usize; 2]) -> TextureId {
        if self.textures.len() > TEXTURES_KEPT && !self.textures.contains_key(&(sprite, pixels)) {
            self.textures.retain(|_, (_, used)| *used + 1 >= frame);
        }
        let (texture, used) = self.textures.entry((sprite, pixels)).or_insert_with(|| {
            let raster = sprite.rasterise(pixels);
            let image = ColorImage::from_rgba_premultiplied(raster.size, &raster.pixels);
            (ctx.load_texture("sprite", image, egui::TextureOptions::LINEAR), frame)
        });
        *used = frame;
        texture.id()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_outlives_frames_without_it_but_not_a_change_of_scale() {
        let ctx = Context::default();
        theme::install(&ctx);
        let mut cache = PaintCache::default();
        let mut frame = |text: &str| {
            let mut label = None;
            let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
                cache.check_labels(ui.painter());
                label = Some(cache.label(ui.painter(), text.to_owned(), 12.0));
            });
            output.textures_delta.clear();
            label.unwrap()
        };
        let [_, first, _, _, again] = ["a1", "b3", "c4", "d5", "b3"].map(&mut frame);
        assert!(Arc::ptr_eq(&first, &again));
        ctx.set_zoom_factor(2.0);
        assert_eq!(frame("b3").pixels_per_point, 2.0);
    }
}
