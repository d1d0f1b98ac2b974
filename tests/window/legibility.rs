//! Finds text in a frame that cannot be read in full.

use egui::epaint::{ClippedShape, TextShape};
use egui::{Rect, Role, Shape};
use egui_kittest::kittest::Queryable;

use crate::driver::Driver;

/// The ink of a letter may stand this far outside its box.
const SLACK: f32 = 1.5;

/// What has been painted so far.
struct Canvas {
    screen: Rect,
    scroll_bars: Vec<Rect>,
    progress_bars: Vec<Rect>,
    backgrounds: Vec<Rect>,
    /// Each row of text that nothing covers.
    rows: Vec<(Rect, String)>,
    faults: Vec<String>,
}

/// Every text of the last frame.
pub fn painted_texts(driver: &Driver) -> Vec<String> {
    fn collect(shape: &Shape) -> Vec<String> {
        match shape {
            Shape::Vec(shapes) => shapes.iter().flat_map(collect).collect(),
            Shape::Text(text) => vec![text.galley.text().to_owned()],
            _ => Vec::new(),
        }
    }
    driver.harness.output().shapes.iter().flat_map(|clipped| collect(&clipped.shape)).collect()
}

/// Says which texts are cut short, run out of their box or the window, or lie over another.
pub fn illegible_texts(driver: &Driver) -> Vec<String> {
    let rects = |role| driver.harness.query_all_by_role(role).map(|node| node.rect()).collect();
    let mut canvas = Canvas {
        screen: driver.harness.ctx.content_rect(),
        scroll_bars: rects(Role::ScrollBar),
        progress_bars: rects(Role::ProgressIndicator),
        backgrounds: Vec::new(),
        rows: Vec::new(),
        faults: Vec::new(),
    };
    for ClippedShape { clip_rect, shape, .. } in &driver.harness.output().shapes {
        canvas.paint(shape, clip_rect.intersect(canvas.screen));
    }
    canvas.faults
}

impl Canvas {
    fn paint(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.paint(shape, clip);
                }
            }
            Shape::Rect(rect) if rect.fill.a() > 60 && rect.blur_width == 0.0 => {
                self.rows.retain(|(row, _)| !row.intersects(rect.rect.intersect(clip)));
                let area = rect.rect.intersect(clip);
                // The words on a progress bar have all of it, and not only the filled part.
                let is_fill = |bar: &Rect| bar.y_range() == area.y_range() && bar.contains_rect(area);
                if !self.progress_bars.iter().any(|bar| is_fill(bar) && area.width() < bar.width()) {
                    self.backgrounds.push(area);
                }
            }
            Shape::Text(text) if text.angle == 0.0 => self.write(text, clip),
            _ => {}
        }
    }

    fn write(&mut self, text: &TextShape, clip: Rect) {
        let (words, ink) = (text.galley.text(), text.visual_bounding_rect());
        // Only text from the catalogue grows.
        if culica::locale::pseudo::original(words) == words || !ink.is_positive() {
            return;
        }
        let scrolls = self.scroll_bars.iter().any(|bar| clip.expand(24.0).contains(bar.center()));
        let is_outside = |room: Rect| ink.left() < room.left() - SLACK || ink.right() > room.right() + SLACK;
        // Text that is scrolled out of view is not on what is painted there.
        let centre = Some(ink.center()).filter(|&centre| clip.contains(centre));
        let background = centre.and_then(|centre| self.backgrounds.iter().rfind(|room| room.contains(centre)));
        if text.galley.elided {
            self.faults.push(format!("“{words}” is cut short"));
        } else if is_outside(clip) || !scrolls && !clip.expand(SLACK).contains_rect(ink) {
            self.faults.push(format!("“{words}” at {ink:?} is clipped by {clip:?}"));
        } else if let Some(room) = background.filter(|&&room| is_outside(room) && room.height() > ink.height()) {
            self.faults.push(format!("“{words}” at {ink:?} runs out of {room:?}"));
        }
        let mut rows = Vec::new();
        for row in &text.galley.rows {
            let ink = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
            let ink = ink.intersect(clip).shrink(SLACK);
            if !ink.is_positive() {
                continue;
            }
            if let Some((_, other)) = self.rows.iter().find(|(row, other)| row.intersects(ink) && other != words) {
                self.faults.push(format!("“{words}” lies over “{other}”"));
            }
            rows.push((ink, words.to_owned()));
        }
        self.rows.extend(rows);
    }
}
