//! The bars along twin edges and lit edges, the twins' numbers, and outlined faces.

use culica_core::geometry::{Edge, Face};
use glam::Vec2;

use super::canvas::{Canvas, rectangle};
use crate::scene::net::GAP;
use crate::scene::{Mark, Palette, Route, TrailKind};

impl Canvas<'_> {
    pub fn edges(&mut self) {
        let lit = self.lit_edges();
        for cut in self.projection.cuts {
            let (colour, is_lit) = (Palette::twin(cut.number), lit.contains(&cut.edge));
            self.bar(cut.edge, |canvas, ends| {
                if is_lit {
                    canvas.cased_line(ends, false, 0.125, colour);
                } else {
                    canvas.line(ends, false, 0.06, colour);
                }
            });
        }
        for &edge in lit.iter().filter(|&&edge| self.projection.cut(edge).is_none()) {
            let colour = if self.scene.lit_edges.contains(&edge) { Palette::DANGER } else { Palette::LAST };
            self.bar(edge, |canvas, ends| canvas.cased_line(ends, false, 0.09, colour));
        }
        for &face in &self.scene.outlined_faces {
            let panel = self.projection.panel(face);
            if !panel.squares.is_empty() {
                let margin = if self.projection.is_net { GAP / 2.0 } else { 0.0 };
                let outline = rectangle(panel.place, self.projection.solid.size(face).as_vec2() / 2.0 + margin);
                self.cased_line(outline, true, 0.09, Palette::DANGER);
            }
        }
    }

    pub fn twin_numbers(&mut self) {
        if !self.projection.is_net && self.projection.unit < 70.0 {
            return;
        }
        for cut in self.projection.cuts {
            for [start, end] in self.sides(cut.edge) {
                // At the same end on both twins, which shows which way round they join.
                let length = if cut.edge.faces()[1].is_base() { 3.0 } else { f32::from(self.projection.solid.rows()) };
                self.badge(start.lerp(end, 0.5 / length), 0.135, Palette::twin(cut.number), cut.number.to_string());
            }
        }
    }

    /// The edges that the scene lights, that a move crosses, or that lie beside the square pointed at.
    fn lit_edges(&self) -> Vec<Edge> {
        let mut lit = self.scene.lit_edges.clone();
        for trail in self.scene.trails.iter().filter(|trail| !matches!(trail.kind, TrailKind::Run(_))) {
            lit.extend(Route::through(self.projection.solid, &trail.through).edges());
        }
        let faces = |wanted| self.scene.marks.iter().filter(move |(_, mark)| *mark == wanted).map(|(at, _)| at.face());
        for pointed in faces(Mark::Pointed) {
            lit.extend(faces(Mark::Across).filter_map(|across| Edge::between(pointed, across)));
        }
        lit
    }

    fn bar(&mut self, edge: Edge, stroke: impl Fn(&mut Self, Vec<Vec2>)) {
        for ends in self.sides(edge) {
            stroke(self, ends.into());
        }
    }

    /// The ends of each place where an edge is seen, in the same order on both twins.
    fn sides(&self, edge: Edge) -> Vec<[Vec2; 2]> {
        let [one, other] = edge.faces();
        let mut sides: Vec<_> = [(one, other), (other, one)]
            .into_iter()
            .filter(|(face, _)| !self.projection.panel(*face).squares.is_empty())
            .filter_map(|(face, beyond)| self.side(face, beyond))
            .collect();
        let is_cut = self.projection.cut(edge).is_some();
        sides.dedup_by(|one, other| !is_cut || one[0].distance(other[0]) + one[1].distance(other[1]) < 0.1);
        sides
    }

    fn side(&self, face: Face, beyond: Face) -> Option<[Vec2; 2]> {
        let solid = self.projection.solid;
        let outward = face.heading_to(beyond)?.step().as_vec2();
        let half = solid.size(face).as_vec2() / 2.0;
        let along = outward.perp() * half * if face < beyond { 1.0 } else { -1.0 };
        let middle = outward * (half + if self.projection.is_net { GAP / 2.0 } else { 0.0 });
        Some([middle - along, middle + along].map(|local| self.projection.panel(face).point(local)))
    }
}
