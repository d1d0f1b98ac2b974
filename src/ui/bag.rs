//! The bag, and the pegs that fly from it, face down, in the deal and in a draw.

use egui::emath::easing;
use egui::{Align2, Color32, Context, Id, LayerId, Order, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::locale::tr;
use crate::scene::Sprite;
use crate::ui::board::paint;
use crate::ui::theme;

const CLOTH: Color32 = Color32::from_rgb(0x8a, 0x57, 0x30);
const FOLD: Color32 = Color32::from_rgb(0x6c, 0x41, 0x22);
const CORD: Color32 = Color32::from_rgb(0xe9, 0xc4, 0x6a);
const WRITING: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe3);
/// The seconds of one peg's flight, and those that the whole deal may take to set out.
const FLIGHT: f64 = 0.75;
const DEAL: f64 = 1.1;
/// The width of a flying peg at the top of its flight.
const LARGEST_PEG: f32 = 56.0;

/// At one end of a corner.
pub fn place(corner: Rect, end: Align2) -> Rect {
    let side = (0.74 * corner.size().min_elem()).min(170.0);
    end.align_size_within_rect(Vec2::splat(side), corner.shrink(0.1 * side))
}

/// Draws the bag in a square, and gives its mouth.
pub fn show(ui: &Ui, rect: Rect, pegs: usize) -> Pos2 {
    let side = rect.width();
    let response = ui.interact(rect, ui.scope_id().with("bag"), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("table-bag", count = pegs)));

    let at = |x: f32, y: f32| rect.center_top() + vec2(x, y) * side;
    let painter = ui.painter();
    painter.add(Shape::ellipse_filled(at(0.0, 0.95), vec2(0.42, 0.06) * side, Color32::from_black_alpha(45)));
    for (x, colour) in [(-0.13, FOLD), (0.13, FOLD), (0.0, CLOTH)] {
        let frill = vec![at(-0.09, 0.27), at(x - 0.11, 0.07), at(x * 1.2, 0.03), at(x + 0.11, 0.07), at(0.09, 0.27)];
        painter.add(Shape::convex_polygon(frill, colour, Stroke::NONE));
    }
    // A pear: narrow at the neck, and flat where it stands.
    let outline = |scale: f32, shift: f32| {
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step) * std::f32::consts::TAU / 40.0).sin_cos();
            let down = if cos < 0.0 { (-cos).powf(0.7) * 0.27 } else { -cos * 0.46 };
            at(shift + scale * 0.42 * sin * (1.0 - 0.3 * cos.max(0.0).powi(2)), 0.66 + scale * down + 0.03 * scale)
        };
        (0..40).map(point).collect::<Vec<_>>()
    };
    painter.add(Shape::convex_polygon(outline(1.0, 0.0), FOLD, Stroke::NONE));
    painter.add(Shape::convex_polygon(outline(0.93, -0.022), CLOTH, Stroke::NONE));
    painter.rect_filled(Rect::from_min_max(at(-0.135, 0.225), at(0.135, 0.275)), 4, CORD);
    for end in [at(0.25, 0.36), at(0.17, 0.41)] {
        painter.line_segment([at(0.11, 0.26), end], Stroke::new(0.018 * side, CORD));
        painter.circle_filled(end, 0.022 * side, CORD);
    }
    painter.text(at(0.0, 0.64), Align2::CENTER_CENTER, pegs, theme::strong((0.27 * side).round()), WRITING);
    at(0.0, 0.1)
}

/// The pegs that are on their way from the bag to the seats.
#[derive(Debug, Default)]
pub struct Flights {
    pegs: Vec<Flight>,
}

#[derive(Debug)]
struct Flight {
    seat: usize,
    delay: f64,
    /// When it was first drawn.
    started: Option<f64>,
}

impl Flights {
    /// One peg to each seat in turn, until each has its number.
    pub fn deal(&mut self, counts: &[usize]) {
        let interval = DEAL / counts.iter().sum::<usize>().max(1) as f64;
        for round in 0..counts.iter().copied().max().unwrap_or(0) {
            for seat in (0..counts.len()).filter(|&seat| counts[seat] > round) {
                self.pegs.push(Flight { seat, delay: interval * self.pegs.len() as f64, started: None });
            }
        }
    }

    pub fn draw(&mut self, seat: usize) {
        self.pegs.push(Flight { seat, delay: 0.0, started: None });
    }

    pub fn clear(&mut self) {
        self.pegs.clear();
    }

    /// Drops those that have landed.
    pub fn advance(&mut self, ctx: &Context, reduced_motion: bool) {
        let now = ctx.input(|input| input.time);
        self.pegs.retain_mut(|peg| !reduced_motion && now < *peg.started.get_or_insert(now) + peg.delay + FLIGHT);
        if !self.pegs.is_empty() {
            ctx.request_repaint();
        }
    }

    /// How many have yet to reach a seat.
    pub fn arriving(&self, seat: usize) -> usize {
        self.pegs.iter().filter(|peg| peg.seat == seat).count()
    }

    /// How many have yet to leave the bag.
    pub fn waiting(&self, ctx: &Context) -> usize {
        self.pegs.iter().filter(|peg| peg.progress(ctx) < 0.0).count()
    }

    /// `targets` has a place for each seat.
    pub fn paint(&self, ctx: &Context, from: Pos2, targets: &[Pos2]) {
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("pegs in flight")));
        for peg in self.pegs.iter().filter(|peg| peg.progress(ctx) >= 0.0) {
            let share = easing::sin_in_out(peg.progress(ctx));
            let to = targets[peg.seat];
            // It drops first and then goes across, which keeps it off the headline.
            let bend = pos2(egui::lerp(from.x..=to.x, 0.25), to.y);
            let centre = from.lerp(bend, share).lerp(bend.lerp(to, share), share);
            let side = LARGEST_PEG * (0.4 + 0.6 * (share * std::f32::consts::PI).sin());
            paint::sprite(
                &painter,
                Rect::from_center_size(centre, Vec2::splat(side)),
                Sprite::FaceDownPeg,
                LARGEST_PEG,
                1.0,
            );
        }
    }
}

impl Flight {
    /// From 0 to 1, and negative before it sets out.
    fn progress(&self, ctx: &Context) -> f32 {
        let now = ctx.input(|input| input.time);
        ((now - self.started.unwrap_or(now) - self.delay) / FLIGHT) as f32
    }
}
