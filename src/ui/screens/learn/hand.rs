//! The hand that shows a child where to click.

use egui::emath::easing;
use egui::{Color32, Context, Id, LayerId, Order, Painter, Pos2, Stroke, Vec2, vec2};

use crate::ui::theme;

const GLOVE: Color32 = Color32::WHITE;
const OUTLINE: Color32 = theme::hex(0x26221c);
const CUFF: Color32 = theme::hex(0xf5b83d);
/// The seconds in which it moves to a new place, and those of each tap there.
const GLIDE: f32 = 0.45;
const TAP: f32 = 0.7;
/// Then it rests, so that the window can sleep.
const TAPS: f32 = 3.0;

/// A line with round ends. The fingertip is at the origin, and the hand is about 90 long.
struct Capsule {
    from: Vec2,
    to: Vec2,
    radius: f32,
}

/// From back to front: the palm, the curled fingers, the thumb and the forefinger.
const PARTS: [Capsule; 6] = [
    Capsule { from: vec2(12.0, 57.0), to: vec2(23.0, 57.0), radius: 19.0 },
    Capsule { from: vec2(36.0, 41.0), to: vec2(36.0, 56.0), radius: 6.0 },
    Capsule { from: vec2(25.0, 36.0), to: vec2(25.0, 52.0), radius: 6.5 },
    Capsule { from: vec2(13.0, 33.0), to: vec2(13.0, 52.0), radius: 6.5 },
    Capsule { from: vec2(-17.0, 45.0), to: vec2(2.0, 65.0), radius: 7.0 },
    Capsule { from: vec2(0.0, 7.0), to: vec2(0.0, 55.0), radius: 7.0 },
];
const WRIST: Capsule = Capsule { from: vec2(5.0, 78.0), to: vec2(30.0, 78.0), radius: 6.0 };

/// Where the fingertip goes.
#[derive(Clone, Copy)]
pub struct Fingertip {
    pub place: Pos2,
    /// Whether the hand must come from above, since there are buttons below.
    pub is_from_above: bool,
}

/// Where the hand came from and where it points.
#[derive(Default)]
pub struct PointingHand {
    path: Option<HandPath>,
}

#[derive(Clone, Copy)]
struct HandPath {
    from: Pos2,
    to: Pos2,
    started: f64,
}

impl PointingHand {
    /// Paints it over all else but dialogs. It takes no clicks.
    pub fn show(&mut self, ctx: &Context, target: Option<Fingertip>, reduced_motion: bool) {
        let Some(Fingertip { place: to, is_from_above }) = target else {
            self.path = None;
            return;
        };
        let now = ctx.input(|input| input.time);
        let path = match self.path {
            Some(path) if path.to.distance(to) < 2.0 => path,
            Some(path) => HandPath { from: path.to, to, started: now },
            None => HandPath { from: to + vec2(60.0, 60.0), to, started: now },
        };
        self.path = Some(path);

        let age = (now - path.started) as f32;
        let screen = ctx.content_rect();
        let scale = (screen.size().min_elem() / 1150.0).clamp(0.55, 1.0);
        // Near the foot of the window it always comes from above.
        let angle = if is_from_above || to.y + 90.0 * scale > screen.bottom() { 165.0_f32 } else { -22.0 }.to_radians();
        let rotation = egui::emath::Rot2::from_angle(angle);
        let mut tip = to;
        if !reduced_motion && age < GLIDE + TAPS * TAP {
            let lift = ((age - GLIDE).max(0.0) / TAP * std::f32::consts::PI).sin().abs();
            tip = path.from.lerp(to, easing::cubic_out((age / GLIDE).min(1.0))) + rotation * vec2(0.0, 14.0 * lift);
            ctx.request_repaint();
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("pointing hand")));
        paint(&painter, |point| tip + scale * (rotation * point), scale);
    }
}

fn paint(painter: &Painter, place: impl Fn(Vec2) -> Pos2, scale: f32) {
    let fill = |capsule: &Capsule, grown: f32, colour: Color32| {
        let (ends, radius) = ([place(capsule.from), place(capsule.to)], scale * (capsule.radius + grown));
        painter.line_segment(ends, Stroke::new(2.0 * radius, colour));
        for end in ends {
            painter.circle_filled(end, radius, colour);
        }
    };
    for (grown, colour) in [(2.5, OUTLINE), (0.0, GLOVE)] {
        for part in &PARTS {
            fill(part, grown, colour);
        }
    }
    for crease in [vec2(6.8, 33.0), vec2(19.0, 35.0), vec2(30.7, 40.0)] {
        fill(&Capsule { from: crease, to: vec2(crease.x, 46.0), radius: 0.9 }, 0.0, OUTLINE);
    }
    fill(&WRIST, 2.5, OUTLINE);
    fill(&WRIST, 0.0, CUFF);
}
