//! A short shower of confetti for a win.

use egui::{Context, Id, LayerId, Order, Rect, Shape, Stroke, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::ui::theme;

const SECONDS: f32 = 2.4;
const PIECES: usize = 130;
const COLOURS: [u32; 5] = [0xe5483f, 0xf5c02e, 0x35ad5c, 0x3583ec, 0xc23d7e];

/// Falls through the whole window, thinly enough to hide nothing.
#[derive(Debug, Default)]
pub struct Confetti {
    /// When it was first drawn.
    started: Option<f64>,
}

impl Confetti {
    /// Says whether any is still in the air.
    pub fn paint(&mut self, ctx: &Context, over: Rect) -> bool {
        let now = ctx.input(|input| input.time);
        let time = (now - *self.started.get_or_insert(now)) as f32;
        if time >= SECONDS {
            return false;
        }
        ctx.request_repaint();
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("confetti"))).with_clip_rect(over);
        let opacity = (2.0 * (SECONDS - time)).min(1.0);
        // The same seed gives each piece the same flight in every frame.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for index in 0..PIECES {
            let start = vec2(rng.random_range(0.0..1.0), rng.random_range(-0.45..0.0));
            let fall = vec2(0.0, rng.random_range(0.35..0.6) * time);
            let sway = (rng.random_range(2.0..4.0) * time + index as f32).sin() * 18.0;
            let centre = over.lerp_inside(start + fall) + vec2(sway, 0.0);
            let spin = rng.random_range(3.0..9.0) * time + index as f32;
            let along = Vec2::angled(spin) * 7.0;
            let across = along.rot90() * 0.55 * (1.7 * spin).cos().abs().max(0.25);
            let corners = [along + across, along - across, -along - across, across - along].map(|to| centre + to);
            let colour = theme::hex(COLOURS[index % COLOURS.len()]).gamma_multiply(opacity);
            painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        }
        true
    }
}
