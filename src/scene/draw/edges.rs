//! Twin edges: faint arcs and numbers at rest, and coloured bars when something lights them.

use std::f32::consts::FRAC_PI_2;

use culica_core::geometry::{Edge, Heading};
use glam::Vec2;

use super::canvas::{CASING, Canvas, circle, rectangle};
use crate::scene::net::BORDER;
use crate::scene::{Cut, Finish, Frame, Mark, Palette, Panel, Rgba, Route, TrailKind};

const BAR_WIDTH: f32 = 0.07;
const ARC_STEPS: usize = 16;
/// From a face to its edge's number: outside the border, where it cannot pass for a coordinate.
const NUMBER_OFFSET: f32 = BORDER + 0.11;
const NUMBER_RADIUS: f32 = 0.165;

/// A point on the net's outer rim.
#[derive(Clone, Copy)]
pub struct Port {
    pub at: Vec2,
    /// A unit vector, away from the face.
    pub outward: Vec2,
}

/// Where two twins meet, if they do so at a corner of the cross.
fn junction(exit: Port, entry: Port) -> Option<Vec2> {
    let is_square = exit.outward.dot(entry.outward).abs() < 0.5;
    is_square.then(|| exit.at + (entry.at - exit.at).project_onto(entry.outward))
}

/// A quarter of an ellipse between two twins that meet at a corner of the cross; none for twins that lie apart.
pub fn arc(exit: Port, entry: Port) -> Option<Vec<Vec2>> {
    let corner = junction(exit, entry)?;
    let point = |step: usize| {
        let (sine, cosine) = (step as f32 * FRAC_PI_2 / ARC_STEPS as f32).sin_cos();
        corner + (exit.at - corner) * cosine + (entry.at - corner) * sine
    };
    Some((0..=ARC_STEPS).map(point).collect())
}

impl<'a> Canvas<'a> {
    /// The edges that the scene lights or names, that an arrow crosses, or that lie beside the square pointed at.
    pub fn lit_edges(&self) -> Vec<Edge> {
        let scene = self.scene;
        let mut lit = [&scene.lit_edges[..], &scene.named_edges].concat();
        for trail in &scene.trails {
            if trail.kind.lights_edges() {
                lit.extend(Route::through(scene.solid, &trail.through).edges());
            }
        }
        let faces = |wanted| scene.marks.iter().filter(move |(_, mark)| *mark == wanted).map(|(at, _)| at.face());
        for pointed in faces(Mark::Pointed) {
            lit.extend(faces(Mark::Across).filter_map(|across| Edge::between(pointed, across)));
        }
        lit.extend(self.projection.cuts.iter().map(|cut| cut.edge).filter(|&edge| self.has_ghost_across(edge)));
        lit.retain(|&edge| self.projection.cut(edge).is_some() || scene.lit_edges.contains(&edge));
        lit.sort();
        lit.dedup();
        lit
    }

    /// Joins each row or column to its continuation, round each inner corner of the cross that is free.
    ///
    /// CuBar's rows draw such arcs themselves, so the cube has them only for an edge that is lit.
    pub fn twin_arcs(&mut self, lit: &[Edge]) {
        if self.border_text_size().is_none() {
            return;
        }
        for cut in self.projection.cuts {
            let is_lit = lit.contains(&cut.edge);
            if self.has_ghost_across(cut.edge) || (self.is_cube() && !is_lit) {
                continue;
            }
            let lanes = [-1.0, 0.0, 1.0].map(|lane| self.lane_arc(cut.edge, lane));
            // The smallest arc would run through the edge's number.
            let is_wide = |points: &[Vec2]| points[0].distance(points[ARC_STEPS]) > self.projection.unit;
            let colour =
                if is_lit { Palette::twin(cut.number).faded(0.8) } else { self.style.palette.foreground.faded(0.13) };
            for points in lanes.into_iter().flatten() {
                if is_wide(&points) && self.projection.is_clear(&points) {
                    self.line(points, 0.028, colour);
                }
            }
        }
    }

    /// Each cut edge's number, just outside the border: once where its twins meet, or else on both.
    ///
    /// In the window, twins that meet need none until they are lit, and the others have it in a line like the arcs.
    pub fn quiet_twin_numbers(&mut self, lit: &[Edge]) {
        if self.scene.finish == Finish::Bare {
            return;
        }
        let Some(size) = self.border_text_size() else { return };
        let Palette { background, foreground } = self.style.palette;
        let ground = background.mixed(foreground, 0.12);
        let (rim, writing) = (ground.mixed(foreground, 0.25), ground.mixed(foreground, 0.8));
        // A line over an edge that is not lit has the number at its own crossing.
        let is_unlit = |kind: TrailKind| !kind.lights_edges() && !matches!(kind, TrailKind::Run(_));
        let lines = self.scene.trails.iter().filter(|trail| is_unlit(trail.kind));
        let routes: Vec<Route> = lines.map(|trail| Route::through(self.scene.solid, &trail.through)).collect();
        let is_crossed = |edge| {
            self.scene.celebration.is_none() && routes.iter().flat_map(Route::edges).any(|crossed| crossed == edge)
        };
        let is_plain = |edge| lit.contains(&edge) || is_crossed(edge);
        let cuts: Vec<Cut> = self.projection.cuts.into_iter().filter(|cut| !is_plain(cut.edge)).collect();
        let radius = NUMBER_RADIUS.max(0.66 * size / self.projection.unit);
        for cut in cuts {
            let [exit, entry] = self.ports(cut.edge, 0.0, BORDER + radius + 0.04);
            if self.scene.finish == Finish::Window {
                if junction(exit, entry).is_none() {
                    self.twin_lines(cut, size, writing);
                }
                continue;
            }
            let centres = match junction(exit, entry) {
                Some(centre) => vec![centre],
                None => self.number_places(cut.edge, NUMBER_OFFSET),
            };
            for centre in centres {
                self.disc(centre, radius + 0.02, rim);
                self.disc(centre, radius, ground);
                self.text(centre, size, writing, cut.number.to_string());
            }
        }
    }

    /// A faint line along each twin, with a ring for the edge's number.
    fn twin_lines(&mut self, cut: Cut, size: f32, writing: Rgba) {
        const OFFSET: f32 = BORDER + 0.16;
        let (colour, unit) = (self.style.palette.foreground.faded(0.2), self.projection.unit);
        for (panel, heading) in self.twins(cut.edge) {
            let ends = self.side(panel, heading, OFFSET);
            let centre = ends[0].midpoint(ends[1]);
            for end in ends {
                let along = (end - centre).normalize() * unit;
                self.line(vec![centre + 0.14 * along, end - 0.15 * along], 0.028, colour);
            }
            // The ring tells it from a row's number.
            self.outline(circle(Frame::flat(self.facing_viewer(centre)), 0.125), 0.02, writing.faded(0.45));
            self.text(centre, size - if cut.number < 10 { 1.0 } else { 2.0 }, writing, cut.number.to_string());
        }
    }

    pub fn edge_bars(&mut self, lit: &[Edge]) {
        let offset = (1.0 - self.projection.folded) * BAR_WIDTH / 4.0;
        for &edge in lit {
            let colour = self.projection.cut(edge).map_or(Palette::DANGER, |cut| Palette::twin(cut.number));
            for (panel, heading) in self.twins(edge) {
                if panel.is_shown() {
                    self.line(self.side(panel, heading, offset).into(), BAR_WIDTH, colour);
                }
            }
        }
        for &face in &self.scene.outlined_faces {
            let panel = self.projection.panel(face);
            if panel.is_shown() {
                self.cased_outline(rectangle(panel.frame, self.half_size(face)), BAR_WIDTH + CASING, Palette::DANGER);
            }
        }
    }

    pub fn lit_twin_numbers(&mut self, lit: &[Edge]) {
        if !self.projection.is_net() && self.projection.unit < 44.0 {
            return;
        }
        for cut in lit.iter().filter_map(|&edge| self.projection.cut(edge)) {
            // On the solid's outline a number would hide the pegs.
            if self.projection.folded == 1.0 && !self.twins(cut.edge).iter().all(|(panel, _)| panel.is_shown()) {
                continue;
            }
            // Beside a ghost, a number outside the border would lie on its pegs.
            let offset = if self.has_ghost_across(cut.edge) { BORDER / 2.0 } else { NUMBER_OFFSET };
            for centre in self.number_places(cut.edge, (1.0 - self.projection.folded) * offset) {
                self.badge(centre, NUMBER_RADIUS, Palette::twin(cut.number), cut.number.to_string());
            }
        }
    }

    /// The ends of one side of a face, moved outwards by `offset`.
    pub fn side(&self, panel: &Panel, heading: Heading, offset: f32) -> [Vec2; 2] {
        let outward = heading.step().as_vec2();
        let half = self.half_size(panel.face);
        let middle = outward * (half + offset);
        [-1.0, 1.0].map(|end| panel.point(middle + outward.perp() * half * end))
    }

    /// Which way a side of a face points in the picture.
    pub fn outward(&self, panel: &Panel, heading: Heading) -> Vec2 {
        (panel.point(heading.step().as_vec2()) - panel.centre()).normalize_or_zero()
    }

    fn twins(&self, edge: Edge) -> [(&'a Panel, Heading); 2] {
        let [one, other] = edge.faces();
        [(one, other), (other, one)].map(|(face, beyond)| {
            (self.projection.panel(face), face.heading_to(beyond).expect("an edge's faces are neighbours"))
        })
    }

    /// The same point of an edge on each twin: `along` it from its middle, and `offset` outwards.
    fn ports(&self, edge: Edge, along: f32, offset: f32) -> [Port; 2] {
        self.twins(edge).map(|(panel, heading)| {
            let outward = heading.step().as_vec2();
            let along = if panel.face == edge.faces()[0] { along } else { -along };
            let local = outward * (self.half_size(panel.face) + offset) + outward.perp() * along;
            Port { at: panel.point(local), outward: self.outward(panel, heading) }
        })
    }

    fn lane_arc(&self, edge: Edge, lane: f32) -> Option<Vec<Vec2>> {
        let [exit, entry] = self.ports(edge, lane, BORDER);
        arc(exit, entry)
    }

    /// Between two coordinates, and towards the same end on both twins, which shows which way round they join.
    pub fn number_places(&self, edge: Edge, offset: f32) -> Vec<Vec2> {
        let along = if edge.faces()[1].is_base() || self.is_cube() { 0.5 } else { 1.0 };
        let places = self.twins(edge).into_iter().zip(self.ports(edge, along, offset));
        places.filter(|((panel, _), _)| panel.is_shown()).map(|(_, port)| port.at).collect()
    }

    pub fn has_ghost_across(&self, edge: Edge) -> bool {
        let mut ghosts = self.projection.panels.iter().filter(|panel| panel.ghost);
        ghosts.any(|ghost| self.scene.ghosts_of.and_then(|face| Edge::between(face, ghost.face)) == Some(edge))
    }
}
