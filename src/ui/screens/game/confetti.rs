//! A short burst of confetti for a win.

use egui::{Context, Id, LayerId, Order, Rect, Shape, Stroke, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::ui::theme;

const SECONDS: f32 = 2.2;
const PIECES: usize = 70;
const COLOURS: [u32; 5] = [0xe5483f, 0xf5c02e, 0x35ad5c, 0x3583ec, 0xc23d7e];

/// Falls over the headline, and keeps clear of the squares that won.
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
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("confetti")));
        let opacity = (2.0 * (SECONDS - time)).min(1.0);
        // The same seed gives each piece the same flight in every frame.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for index in 0..PIECES {
            let reach = vec2(rng.random_range(-0.5..0.5) * over.width(), rng.random_range(-70.0..40.0));
            let fall = vec2(0.0, rng.random_range(18.0..36.0) * time * time);
            let centre = over.center() + reach * (1.0 - (-4.0 * time).exp()) + fall;
            let spin = rng.random_range(3.0..9.0) * time + index as f32;
            let along = Vec2::angled(spin) * 5.5;
            let across = along.rot90() * 0.55 * (1.7 * spin).cos().abs().max(0.25);
            let corners = [along + across, along - across, -along - across, across - along].map(|to| centre + to);
            let colour = theme::hex(COLOURS[index % COLOURS.len()]).gamma_multiply(opacity);
            painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        }
        true
    }
}
