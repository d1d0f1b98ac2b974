//! Routes, arrows and rows, drawn out through one edge and in through its twin.

use culica_core::geometry::{Edge, Square};
use glam::Vec2;

use super::canvas::{CASING, Canvas};
use super::edges::{Port, arc};
use crate::scene::net::BORDER;
use crate::scene::projection::PEG_HEIGHT;
use crate::scene::{Finish, Leg, Palette, Panel, Rgba, Route, Trail, TrailKind};

/// How far from a peg's centre an arrow starts or ends, so that it hides no figure.
const CLEARANCE: f32 = 0.3;
/// How far an arrow floats above the solid, so that it is seen to bend round an edge.
const FLOAT: f32 = 0.06;
/// In squares.
const SHORTEST_ARROW: f32 = 0.7;
const CROSSING_RADIUS: f32 = 0.19;
/// Stands out on the yellow of the last move's squares.
const BOLD_LAST_MOVE: Rgba = Rgba::hex(0xf7b32b);

/// How a trail is stroked.
#[derive(Clone, Copy)]
struct Stroke {
    colour: Rgba,
    width: f32,
    /// Whether it has a head, and lies over the pegs.
    is_arrow: bool,
    /// Whether it has a dark line round it.
    is_cased: bool,
}

impl Stroke {
    fn of(kind: TrailKind) -> Stroke {
        let (width, is_arrow) = match kind {
            TrailKind::LastMove => (0.07, false),
            TrailKind::Run(_) => (0.16, false),
            TrailKind::Attack => (0.085, true),
            TrailKind::Threat | TrailKind::Line { is_best: false } => (0.06, true),
            TrailKind::Move | TrailKind::Line { is_best: true } | TrailKind::Arrow(_) => (0.105, true),
        };
        Stroke { colour: Palette::trail(kind), width, is_arrow, is_cased: is_arrow }
    }
}

/// Where a line leaves the net and where it comes back. Both places bear the edge's number.
struct Crossing {
    number: u8,
    places: [Vec2; 2],
}

/// Legs that follow each other in the picture without a break.
struct Strand<'a> {
    /// The index in the route of the first.
    first: usize,
    /// The panel of each.
    panels: Vec<&'a Panel>,
}

impl<'a> Canvas<'a> {
    pub fn trails_under_pegs(&mut self) {
        for trail in self.scene.trails.iter().filter(|trail| !Stroke::of(trail.kind).is_arrow) {
            self.trail(trail);
        }
    }

    pub fn trails_over_pegs(&mut self) {
        for trail in self.scene.trails.iter().filter(|trail| Stroke::of(trail.kind).is_arrow) {
            self.trail(trail);
        }
    }

    fn stroke(&self, kind: TrailKind) -> Stroke {
        if kind == TrailKind::LastMove && self.scene.finish != Finish::Diagram {
            Stroke { colour: BOLD_LAST_MOVE, width: 0.07, is_arrow: false, is_cased: true }
        } else {
            Stroke::of(kind)
        }
    }

    fn trail(&mut self, trail: &Trail) {
        let route = Route::through(self.projection.solid, &trail.through);
        let is_wanted = match trail.kind {
            // The two tinted squares say it all, unless a cut lies between them. A win has its own light.
            TrailKind::LastMove if self.scene.celebration.is_some() => false,
            TrailKind::LastMove => {
                self.projection.is_net() && route.edges().any(|edge| self.projection.cut(edge).is_some())
            }
            // Beside the net, which shows the rows, they would only crowd the solid.
            TrailKind::Run(_) if self.projection.is_secondary && !self.projection.is_net() => false,
            TrailKind::Run(_) => trail.through.iter().all(|&square| self.fall_of(square).is_none()),
            _ => true,
        };
        if !is_wanted {
            return;
        }
        let stroke = self.stroke(trail.kind);
        let mut crossings = Vec::new();
        if self.projection.is_net() {
            crossings.extend(route.legs.windows(2).filter_map(|pair| self.link(pair[0], pair[1], trail.kind)));
        }
        for strand in self.strands(&route.legs) {
            let points = self.strand_points(&strand, &route.legs, trail, stroke);
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            // The solid cannot turn to every arrow, and a head alone at its outline would be a blot.
            let is_stub = strand.panels.len() < route.legs.len() && length < SHORTEST_ARROW * self.projection.unit;
            if !trail.kind.lights_edges() && stroke.is_arrow && is_stub && self.projection.folded == 1.0 {
                continue;
            }
            let is_last = strand.first + strand.panels.len() == route.legs.len();
            // An arrow that goes out of sight round the solid still shows its direction.
            if stroke.is_arrow && (is_last || self.projection.folded == 1.0) {
                self.arrow(points.clone(), stroke);
            } else {
                if stroke.is_cased {
                    self.line(points.clone(), stroke.width + 2.0 * CASING, casing(stroke));
                }
                self.line(points.clone(), stroke.width, stroke.colour);
            }
            if route.legs.len() > 1 && crossings.is_empty() {
                self.coordinates_beside(&points);
            }
        }
        for Crossing { number, places } in crossings {
            for place in places {
                self.badge(place, CROSSING_RADIUS, stroke.colour, number.to_string());
            }
        }
    }

    fn strands(&self, legs: &[Leg]) -> Vec<Strand<'a>> {
        let mut strands: Vec<Strand> = Vec::new();
        for (index, leg) in legs.iter().enumerate() {
            for panel in self.projection.panels.iter().filter(|panel| self.shows(panel, leg)) {
                let leads_here = |strand: &&mut Strand| {
                    let last = strand.panels[strand.panels.len() - 1];
                    let is_near = || {
                        last.point(legs[index - 1].end).distance(panel.point(leg.start)) < 0.4 * self.projection.unit
                    };
                    // A ghost stands a little apart from the one face that it is joined to.
                    let is_joined = || match (last.ghost, panel.ghost) {
                        (false, true) => self.scene.ghosts_of == Some(last.face),
                        (true, false) => self.scene.ghosts_of == Some(panel.face),
                        _ => is_near(),
                    };
                    strand.first + strand.panels.len() == index && is_joined()
                };
                match strands.iter_mut().find(leads_here) {
                    Some(strand) => strand.panels.push(panel),
                    None => strands.push(Strand { first: index, panels: vec![panel] }),
                }
            }
        }
        // A ghost only carries on a line from the face beside it.
        strands.retain(|strand| strand.panels.iter().any(|panel| !panel.ghost));
        strands
    }

    fn strand_points(&self, strand: &Strand, legs: &[Leg], trail: &Trail, stroke: Stroke) -> Vec<Vec2> {
        let float = if stroke.is_arrow { FLOAT } else { 0.0 };
        let overhang = if self.projection.is_net() { BORDER } else { float };
        let over_edge = |panel: &Panel, leg: &Leg, on_edge: Vec2| {
            panel.frame.raised(float).point(on_edge + self.off_face(leg, on_edge) * overhang)
        };
        let at_square = |panel: &Panel, centre: Vec2, inwards: Vec2, square: Option<&Square>| {
            if stroke.is_arrow && square.is_some_and(|&square| self.scene.peg_at(square).is_some()) {
                panel.frame.raised(PEG_HEIGHT).point(centre + inwards * CLEARANCE)
            } else {
                panel.frame.raised(float).point(centre)
            }
        };
        let mut points = Vec::new();
        for (index, &panel) in (strand.first..).zip(&strand.panels) {
            let leg = &legs[index];
            if index == 0 {
                points.push(at_square(panel, leg.start, leg.direction(), trail.through.first()));
            } else if index == strand.first {
                // A ghost may lie right against the face, and the line must not seem to start on it.
                let edge = Edge::between(legs[index - 1].face, leg.face);
                if !edge.is_some_and(|edge| self.has_ghost_across(edge)) {
                    points.push(over_edge(panel, leg, leg.start));
                }
                if self.projection.is_net() {
                    points.push(panel.point(leg.start));
                }
            }
            let is_strand_end = index + 1 == strand.first + strand.panels.len();
            match legs.get(index + 1) {
                None => points.push(at_square(panel, leg.end, -leg.direction(), trail.through.last())),
                Some(next) if next.face == leg.face => points.push(panel.frame.raised(float).point(leg.end)),
                Some(_) if !self.projection.is_net() => points.push(over_edge(panel, leg, leg.end)),
                Some(_) if is_strand_end => points.extend([panel.point(leg.end), over_edge(panel, leg, leg.end)]),
                // In the net the line runs straight over the seam.
                Some(_) => {}
            }
        }
        points
    }

    /// Whether all of a leg lies on squares that the panel shows.
    fn shows(&self, panel: &Panel, leg: &Leg) -> bool {
        let covers = |local: Vec2| {
            let square = self.projection.solid.square_under(leg.face, local * 0.999);
            square.is_some_and(|square| panel.squares.contains(&square))
        };
        panel.face == leg.face && covers(leg.start) && covers(leg.end)
    }

    /// The step straight off a leg's face, from a point on its edge.
    fn off_face(&self, leg: &Leg, on_edge: Vec2) -> Vec2 {
        let slack = self.half_size(leg.face) - on_edge.abs();
        on_edge.signum() * if slack.x < slack.y { Vec2::X } else { Vec2::Y }
    }

    /// The head is drawn in the picture's plane, so it keeps its size however steeply its face is seen.
    fn arrow(&mut self, mut points: Vec<Vec2>, stroke: Stroke) {
        let length = (0.15 + 1.6 * stroke.width) * self.projection.unit;
        let Some(tip) = points.pop() else { return };
        while points.len() > 1 && points[points.len() - 1].distance(tip) < length {
            points.pop();
        }
        let Some(before) = points.last_mut() else { return };
        let along = (tip - *before).normalize_or(Vec2::NEG_Y) * length;
        if before.distance(tip) < length * 1.001 {
            *before = tip - along * 1.3;
        }
        let head = vec![tip, tip - along + along.perp() * 0.56, tip - along - along.perp() * 0.56];
        points.push(tip - along * 0.9);
        self.line(points.clone(), stroke.width + 2.0 * CASING, casing(stroke));
        self.outline(head.clone(), 2.0 * CASING, casing(stroke));
        self.fill(head, stroke.colour);
        self.line(points, stroke.width, stroke.colour);
    }

    /// Shows where a line goes on after a cut: by an arc round a corner, or else by a point where it leaves.
    ///
    /// Where the edge is not lit, it gives the crossing in place of the point, to be drawn over the line.
    fn link(&mut self, from: Leg, to: Leg, kind: TrailKind) -> Option<Crossing> {
        let stroke = self.stroke(kind);
        let cut = self.projection.cut(Edge::between(from.face, to.face)?)?;
        if self.has_ghost_across(cut.edge) {
            return None;
        }
        let port = |leg: &Leg, on_edge: Vec2| {
            let panel = self.projection.panel(leg.face);
            let at = panel.point(on_edge + self.off_face(leg, on_edge) * BORDER);
            Port { at, outward: (at - panel.point(on_edge)).normalize() }
        };
        let ports = [port(&from, from.end), port(&to, to.start)];
        if let Some(points) = arc(ports[0], ports[1])
            && self.projection.is_clear(&points)
        {
            // With no border to end in, a row keeps its width round the corner.
            if self.scene.finish == Finish::Bare || stroke.is_cased {
                if stroke.is_cased {
                    self.line(points.clone(), stroke.width + 2.0 * CASING, casing(stroke));
                }
                self.line(points, stroke.width, stroke.colour);
            } else {
                self.line(points, stroke.width.min(0.1), stroke.colour.faded(0.85));
            }
            return None;
        }
        let unit = self.projection.unit;
        if let TrailKind::Run(_) = kind {
            // A row has no direction, so it has a round end at both.
            for port in ports {
                self.disc(port.at, stroke.width / 2.0, stroke.colour);
            }
        } else if !kind.lights_edges() && self.border_text_size().is_some() {
            return Some(Crossing {
                number: cut.number,
                places: ports.map(|port| port.at + 0.06 * unit * port.outward),
            });
        } else {
            let Port { at, outward } = ports[0];
            let step = outward * unit;
            let base = at - 0.11 * step;
            let point = vec![at + 0.15 * step, base + 0.19 * step.perp(), base - 0.19 * step.perp()];
            self.outline(point.clone(), 2.0 * CASING, casing(stroke));
            self.fill(point, stroke.colour);
        }
        None
    }
}

fn casing(stroke: Stroke) -> Rgba {
    stroke.colour.mixed(Rgba::BLACK, 0.6)
}
