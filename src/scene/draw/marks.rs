//! The signs on squares.

use glam::{Affine2, Vec2};

use super::pen::{Pen, circle, mapped, rectangle};
use crate::scene::{Mark, Palette, Rgba};

const CORNERS: [[f32; 2]; 4] = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];

impl Pen<'_> {
    pub fn marks_under_pegs(&mut self) {
        for &(square, mark) in &self.scene.marks {
            self.places(square).for_each(|(_, frame)| self.floor_mark(frame, mark));
        }
    }

    pub fn marks_over_pegs(&mut self) {
        for &(square, mark) in &self.scene.marks {
            for (_, frame) in self.places(square) {
                let corner = frame.transform_point2(Vec2::new(0.32, -0.32));
                match mark {
                    Mark::Undefended => self.badge(corner, 0.14, Palette::LAST, "?".to_owned()),
                    Mark::Check => self.badge(corner, 0.15, Palette::DANGER, "+".to_owned()),
                    Mark::Fault => self.badge(corner, 0.15, Palette::DANGER, "!".to_owned()),
                    Mark::Ringed(ink) => self.cased_line(circle(frame, 0.44), true, 0.07, Palette::ink(ink)),
                    Mark::Cursor => self.cased_line(rectangle(frame, Vec2::splat(0.5)), true, 0.075, Rgba::WHITE),
                    _ => {}
                }
            }
        }
    }

    fn floor_mark(&mut self, frame: Affine2, mark: Mark) {
        let outline = |half| rectangle(frame, Vec2::splat(half));
        match mark {
            Mark::Destination => self.cased_spot(frame, 0.15, Palette::GO),
            Mark::Capture => self.cased_line(circle(frame, 0.44), true, 0.075, Palette::GO),
            Mark::Finish => {
                self.cased_spot(frame, 0.23, Palette::GO);
                self.line(mapped(frame, &[[-0.12, 0.0], [-0.03, -0.09], [0.12, 0.1]]), false, 0.055, Rgba::INK);
            }
            Mark::Start => self.cased_spot(frame, 0.09, Palette::GO),
            Mark::Selected => self.line(outline(0.48), true, 0.04, Rgba::INK),
            Mark::Hint => self.cased_line(outline(0.46), true, 0.05, Palette::GO),
            Mark::LastMove | Mark::Recent => {
                self.fill(mapped(frame, &[[0.5, -0.5], [0.27, -0.5], [0.5, -0.27]]), Rgba::INK.faded(0.7));
            }
            Mark::Attacked => {
                for slope in [1.0, -1.0] {
                    let stroke = mapped(frame, &[[-0.45, 0.37 - 0.08 * slope], [-0.29, 0.37 + 0.08 * slope]]);
                    self.line(stroke, false, 0.055, Rgba::hex(0x9c1108));
                }
            }
            Mark::Across => {
                for [x, y] in CORNERS {
                    let bracket = [[0.47 * x, 0.22 * y], [0.47 * x, 0.47 * y], [0.22 * x, 0.47 * y]];
                    self.line(mapped(frame, &bracket), false, 0.055, Rgba::INK);
                }
            }
            _ => {}
        }
    }
}
