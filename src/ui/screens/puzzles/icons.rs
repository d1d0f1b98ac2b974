//! The small line drawings of the Puzzles screen.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::ui::theme;

/// The picture for a way of training.
#[derive(Clone, Copy, Debug)]
pub(super) enum Icon {
    /// A calendar's leaf, with the day of the month.
    Calendar(i8),
    Stopwatch,
    Chart,
    Again,
}

impl Icon {
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let pen = Pen { painter, rect, stroke: Stroke::new(rect.width() / 16.0, colour) };
        match self {
            Icon::Calendar(day) => {
                let leaf = Rect::from_min_max(pen.at(0.12, 0.16), pen.at(0.88, 0.9));
                painter.rect_stroke(leaf, 4, pen.stroke, StrokeKind::Inside);
                painter.rect_filled(leaf.with_max_y(pen.at(0.0, 0.35).y), 3, colour);
                pen.line(&[[0.32, 0.06], [0.32, 0.2]]);
                pen.line(&[[0.68, 0.06], [0.68, 0.2]]);
                painter.text(pen.at(0.5, 0.61), Align2::CENTER_CENTER, day, theme::strong(0.4 * rect.width()), colour);
            }
            Icon::Stopwatch => {
                painter.circle_stroke(pen.at(0.5, 0.57), 0.33 * rect.width(), pen.stroke);
                pen.line(&[[0.5, 0.36], [0.5, 0.58], [0.65, 0.66]]);
                pen.line(&[[0.38, 0.1], [0.62, 0.1]]);
                pen.line(&[[0.5, 0.1], [0.5, 0.22]]);
            }
            Icon::Chart => {
                for (left, top) in [(0.14, 0.58), (0.41, 0.14), (0.68, 0.36)] {
                    painter.rect_filled(Rect::from_min_max(pen.at(left, top), pen.at(left + 0.19, 0.88)), 2, colour);
                }
            }
            Icon::Again => {
                let on_circle =
                    |step: u8| Vec2::splat(0.5) + 0.33 * Vec2::angled(TAU * (0.58 + f32::from(step) / 24.0));
                let arc: Vec<[f32; 2]> = (0..=20).map(|step| on_circle(step).into()).collect();
                pen.line(&arc);
                pen.line(&[[0.17, 0.12], [0.2, 0.35], [0.43, 0.33]]);
            }
        }
    }
}

pub(super) fn tick(painter: &Painter, rect: Rect, colour: Color32) {
    Pen { painter, rect, stroke: Stroke::new(rect.width() / 9.0, colour) }.line(&[
        [0.27, 0.52],
        [0.44, 0.68],
        [0.73, 0.34],
    ]);
}

pub(super) fn cross(painter: &Painter, rect: Rect, colour: Color32) {
    let pen = Pen { painter, rect, stroke: Stroke::new(rect.width() / 9.0, colour) };
    pen.line(&[[0.32, 0.32], [0.68, 0.68]]);
    pen.line(&[[0.68, 0.32], [0.32, 0.68]]);
}

/// Draws in a square whose sides run from 0 to 1.
struct Pen<'a> {
    painter: &'a Painter,
    rect: Rect,
    stroke: Stroke,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.rect.lerp_inside(vec2(x, y))
    }

    fn line(&self, points: &[[f32; 2]]) {
        self.painter.line(points.iter().map(|&[x, y]| self.at(x, y)).collect(), self.stroke);
    }
}
