//! The signs on squares.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2};

use super::canvas::{Canvas, circle, mapped, rectangle};
use crate::scene::{Ink, Mark, Palette, Rgba};

const CORNERS: [[f32; 2]; 4] = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];

impl Canvas<'_> {
    pub fn marks_under_pegs(&mut self) {
        for &(square, mark) in &self.scene.marks {
            for (_, frame) in self.places(square) {
                self.floor_mark(frame, mark);
            }
        }
    }

    pub fn marks_over_pegs(&mut self) {
        for &(square, mark) in &self.scene.marks {
            for (_, frame) in self.places(square) {
                let corner = frame.transform_point2(Vec2::new(0.32, -0.32));
                match mark {
                    Mark::Star if self.scene.peg_at(square).is_some() => {
                        self.star(frame * Affine2::from_translation(Vec2::splat(0.28)), 0.24);
                    }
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

    fn star(&mut self, frame: Affine2, radius: f32) {
        let reach = |nth: usize| if nth.is_multiple_of(2) { radius } else { 0.46 * radius };
        let corner = |nth: usize| frame.transform_point2(Vec2::from_angle(nth as f32 * TAU / 10.0).perp() * reach(nth));
        self.line((0..10).map(corner).collect(), true, 0.06, Rgba::INK);
        // Only convex shapes can be filled, so it is three triangles that overlap.
        for tips in [[0, 4, 7], [0, 3, 6], [2, 5, 8]] {
            self.fill(tips.map(corner).into(), Palette::ink(Ink::Yellow));
        }
    }

    fn floor_mark(&mut self, frame: Affine2, mark: Mark) {
        let outline = |half| rectangle(frame, Vec2::splat(half));
        match mark {
            Mark::Destination => {
                // A bold rim, since to a red-green blind eye the dot's colour is much like a tile's.
                self.spot(frame, 0.175, Rgba::INK);
                self.spot(frame, 0.125, Palette::GO);
            }
            Mark::Capture => self.cased_line(circle(frame, 0.44), true, 0.075, Palette::GO),
            Mark::Finish => {
                self.cased_spot(frame, 0.23, Palette::GO);
                self.line(mapped(frame, &[[-0.12, 0.0], [-0.03, -0.09], [0.12, 0.1]]), false, 0.055, Rgba::INK);
            }
            Mark::Star => self.star(frame, 0.38),
            Mark::Start => self.cased_spot(frame, 0.09, Palette::GO),
            Mark::Selected => self.line(outline(0.48), true, 0.04, Rgba::INK),
            Mark::Hint | Mark::Suggestion => self.cased_line(outline(0.46), true, 0.05, Palette::GO),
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
                    let bracket = [[0.48 * x, 0.3 * y], [0.48 * x, 0.48 * y], [0.3 * x, 0.48 * y]];
                    self.line(mapped(frame, &bracket), false, 0.035, Rgba::INK);
                }
            }
            _ => {}
        }
    }
}
