//! Routes, arrows and runs, drawn out through one edge and in through its twin.

use std::f32::consts::PI;

use culica_core::geometry::Edge;
use glam::Vec2;

use super::canvas::{CASING, Canvas};
use crate::scene::net::GAP;
use crate::scene::{Leg, Palette, Panel, Rgba, Route, Trail, TrailKind};

/// How a trail is stroked.
#[derive(Clone, Copy)]
struct Stroke {
    colour: Rgba,
    width: f32,
    arrow: bool,
}

fn lies_under_pegs(trail: &&Trail) -> bool {
    matches!(trail.kind, TrailKind::LastMove | TrailKind::Run(_))
}

impl Canvas<'_> {
    pub fn trails_under_pegs(&mut self) {
        for trail in self.scene.trails.iter().filter(lies_under_pegs) {
            self.trail(trail);
        }
    }

    pub fn trails_over_pegs(&mut self) {
        for trail in self.scene.trails.iter().filter(|trail| !lies_under_pegs(trail)) {
            self.trail(trail);
        }
    }

    fn trail(&mut self, trail: &Trail) {
        let (width, arrow) = match trail.kind {
            TrailKind::LastMove => (0.06, true),
            TrailKind::Run(_) => (0.2, false),
            TrailKind::Attack => (0.075, true),
            TrailKind::Line { is_best: false } => (0.055, true),
            TrailKind::Move | TrailKind::Line { is_best: true } | TrailKind::Arrow(_) => (0.105, true),
        };
        let stroke = Stroke { colour: Palette::trail(trail.kind), width, arrow };
        let mut legs = Route::through(self.projection.solid, &trail.through).legs;
        if arrow {
            self.keep_clear_of_pegs(&mut legs, trail);
        }
        let bridged: Vec<bool> = legs.windows(2).map(|pair| self.cross(pair[0], pair[1], stroke)).collect();
        // A ghost carries on a line from the face beside it; a line from another face would end in mid-air there.
        let belongs_on_ghost = |index: usize| {
            let beside = &legs[index.saturating_sub(1)..(index + 2).min(legs.len())];
            legs.len() == 1 || beside.iter().any(|leg| Some(leg.face) == self.scene.ghosts_of)
        };
        for (index, leg) in legs.iter().enumerate() {
            for panel in &self.projection.panels {
                if !self.shows(panel, leg) || panel.ghost && !belongs_on_ghost(index) {
                    continue;
                }
                // In the net a leg runs on into the gap, to meet the next one or the twin's bar.
                let overhang = |joint: Option<&bool>| joint.map_or(0.0, |&bridged| f32::from(bridged) * GAP / 2.0);
                let before = overhang(index.checked_sub(1).and_then(|joint| bridged.get(joint)));
                let start = panel.point(leg.start + self.outward(leg, leg.start) * before);
                let end = panel.point(leg.end + self.outward(leg, leg.end) * overhang(bridged.get(index)));
                let points = [start, panel.point(leg.start), panel.point(leg.end), end];
                self.stretch(points, Stroke { arrow: arrow && index + 1 == legs.len(), ..stroke });
            }
        }
    }

    /// Shortens an arrow at both ends, so that it hides no figure.
    fn keep_clear_of_pegs(&self, legs: &mut [Leg], trail: &Trail) {
        let clearance = |square: Option<&_>| square.and_then(|&at| self.scene.peg_at(at)).map_or(0.0, |_| 0.3);
        if let Some(first) = legs.first_mut() {
            first.start += first.direction() * clearance(trail.through.first());
        }
        if let Some(last) = legs.last_mut() {
            last.end -=
                last.direction() * clearance(trail.through.last()) * if lies_under_pegs(&trail) { 1.2 } else { 0.7 };
        }
    }

    /// Whether all of a leg lies on squares that the panel shows.
    fn shows(&self, panel: &Panel, leg: &Leg) -> bool {
        let covers = |local: Vec2| {
            let square = self.projection.solid.square_under(leg.face, local * 0.999);
            square.is_some_and(|square| panel.squares.contains(&square))
        };
        panel.face == leg.face && covers(leg.start) && covers(leg.end)
    }

    /// Straight out of the face, from a point on its border.
    fn outward(&self, leg: &Leg, on_border: Vec2) -> Vec2 {
        let slack = self.projection.solid.size(leg.face).as_vec2() / 2.0 - on_border.abs();
        on_border.signum() * if slack.x < slack.y { Vec2::X } else { Vec2::Y }
    }

    fn stretch(&mut self, points: [Vec2; 4], stroke: Stroke) {
        let mut points = points.to_vec();
        points.dedup_by(|one, other| one.distance(*other) < 0.01);
        let &[.., before, tip] = &points[..] else { return };
        if !stroke.arrow {
            return self.cased_line(points, false, stroke.width, stroke.colour);
        }
        let along = (tip - before).normalize_or_zero() * self.projection.unit * (0.16 + 1.5 * stroke.width);
        let neck = tip - along.clamp_length_max(tip.distance(before) * 0.98);
        let head = vec![tip, tip - along + along.perp() * 0.58, tip - along - along.perp() * 0.58];
        points.pop();
        points.push(neck);
        self.line(points.clone(), false, stroke.width + 2.0 * CASING, Rgba::INK);
        self.cased_fill(head, stroke.colour);
        points.pop();
        points.push(neck.lerp(tip, 0.2));
        self.line(points, false, stroke.width, stroke.colour);
    }

    /// Links two legs across a cut with a dotted line. Returns whether there is a gap between them to run into.
    fn cross(&mut self, from: Leg, to: Leg, stroke: Stroke) -> bool {
        let Some(edge) = Edge::between(from.face, to.face).filter(|_| self.projection.is_net) else { return false };
        let has_ghost = |leg: &Leg| self.projection.panels.iter().any(|panel| panel.ghost && self.shows(panel, leg));
        let runs_straight = |leg: &Leg, other: &Leg| Some(leg.face) == self.scene.ghosts_of && has_ghost(other);
        if self.projection.cut(edge).is_some() && !runs_straight(&from, &to) && !runs_straight(&to, &from) {
            let port = |leg: &Leg, local: Vec2| {
                let panel = self.projection.panel(leg.face);
                let outward = panel.place.transform_vector2(self.outward(leg, local));
                (panel.point(local) + outward * GAP / 2.0, outward)
            };
            let path = link(port(&from, from.end), port(&to, to.start));
            for dot in dots(&path, 0.2 * self.projection.unit) {
                let radius = stroke.width.clamp(0.07, 0.1) / 2.0;
                self.disc(dot, radius + CASING * 0.7, Rgba::INK);
                self.disc(dot, radius, stroke.colour);
            }
        }
        true
    }
}

/// A way outside the net between two points on twin edges, each given with its outward step of one square.
fn link((exit, out): (Vec2, Vec2), (entry, back): (Vec2, Vec2)) -> Vec<Vec<Vec2>> {
    let alignment = out.normalize().dot(back.normalize());
    if alignment < -0.5 {
        // The two ends of the band: a link would cross the whole board, so each end gets a stub.
        return vec![vec![exit, exit + out * 0.24], vec![entry, entry + back * 0.24]];
    }
    if alignment > 0.5 {
        // A base's far side and the far face: over the top of the empty corner.
        let level = |point: Vec2| {
            point + out * ((exit.dot(out).max(entry.dot(out)) - point.dot(out)) / out.length_squared() + 0.18)
        };
        return vec![vec![exit, level(exit), level(entry), entry]];
    }
    // Twins that meet at a corner: a quarter circle round it.
    let corner = exit + (entry - exit).project_onto(back);
    let arc = (0..=16).map(|step| {
        let (sine, cosine) = (step as f32 * PI / 32.0).sin_cos();
        corner + (exit - corner) * cosine + (entry - corner) * sine
    });
    vec![arc.collect()]
}

/// Evenly spaced points along each line.
fn dots(lines: &[Vec<Vec2>], spacing: f32) -> Vec<Vec2> {
    let mut dots = Vec::new();
    for line in lines {
        let mut next = spacing;
        for pair in line.windows(2) {
            let length = pair[0].distance(pair[1]);
            while next < length {
                dots.push(pair[0].lerp(pair[1], next / length));
                next += spacing;
            }
            next -= length;
        }
    }
    dots
}
