//! The light on the squares that won: it runs from one to the next, throws sparks, and stays as a glow.

use std::f32::consts::{PI, TAU};

use culica_core::geometry::Square;
use glam::Vec2;

use super::canvas::{Canvas, rounded_rectangle};
use crate::scene::projection::PEG_HEIGHT;
use crate::scene::{Mark, Palette, Sprite};

/// The share of the whole celebration that one square's burst takes.
const BURST: f32 = 0.55;
const SPARKS: usize = 7;

impl<'a> Canvas<'a> {
    pub fn celebration_light(&mut self) {
        for (square, burst) in self.bursts() {
            let strength = (4.0 * burst).min(1.0);
            // A mated king has a light of its own.
            let colour = if self.scene.has_mark(square, Mark::Check) { Palette::DANGER } else { Palette::GOLD };
            let size = if self.is_cube() { 1.6 } else { 1.25 } + 0.6 * (burst * PI).sin();
            for frame in self.places(square) {
                self.sprite(Sprite::Glow(colour), frame, size, strength);
                self.outline(rounded_rectangle(frame, Vec2::splat(0.47), 0.11), 0.06, colour.faded(strength));
            }
        }
    }

    pub fn celebration_sparkles(&mut self) {
        for (square, burst) in self.bursts().filter(|&(_, burst)| burst < 1.0) {
            for frame in self.places(square) {
                let centre = frame.raised(PEG_HEIGHT).origin();
                for spark in 0..SPARKS {
                    let way = Vec2::from_angle(square.index() as f32 + spark as f32 * TAU / SPARKS as f32);
                    let reach = if spark % 2 == 0 { 0.75 } else { 0.45 };
                    let at = centre + way * (0.35 + reach * burst.sqrt()) * self.projection.unit;
                    self.scaled_sprite(Sprite::Sparkle, self.facing_viewer(at), 0.36, (burst * PI).sin(), 1.0);
                }
            }
        }
    }

    /// How far the peg on a square has hopped up, from 0 to 1 and back.
    pub fn hop(&self, square: Square) -> f32 {
        let burst = self.bursts().find(|&(at, _)| at == square);
        burst.map_or(0.0, |(_, burst)| (burst * PI).sin().max(0.0))
    }

    /// Each square that the light has reached, with the progress of its own burst.
    fn bursts(&self) -> impl Iterator<Item = (Square, f32)> + use<'a> {
        let bursts =
            self.scene.celebration.iter().flat_map(|celebration| {
                let delay = (1.0 - BURST) / celebration.squares.len() as f32;
                celebration.squares.iter().enumerate().map(move |(index, &square)| {
                    (square, ((celebration.progress - index as f32 * delay) / BURST).min(1.0))
                })
            });
        bursts.filter(|&(_, burst)| burst > 0.0)
    }
}
