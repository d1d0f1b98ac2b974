//! The way from square to square over the surface, as straight legs that each lie on one face.

use culica_core::geometry::{Edge, Face, Solid, Square};
use glam::Vec2;

/// A straight stretch on one face, in points from that face's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub face: Face,
    pub start: Vec2,
    pub end: Vec2,
}

impl Leg {
    pub fn length(&self) -> f32 {
        self.start.distance(self.end)
    }

    pub fn direction(&self) -> Vec2 {
        (self.end - self.start).normalize_or_zero()
    }
}

/// Legs in order. Each starts where the one before it ends on the solid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub legs: Vec<Leg>,
}

impl Route {
    /// The route that goes straight from each square to the next.
    pub fn through(solid: Solid, squares: &[Square]) -> Route {
        let mut route = Route::default();
        for pair in squares.windows(2) {
            route.extend(solid, pair[0], pair[1]);
        }
        route
    }

    /// The edges crossed, in order.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.legs.windows(2).filter_map(|pair| Edge::between(pair[0].face, pair[1].face))
    }

    pub fn length(&self) -> f32 {
        self.legs.iter().map(Leg::length).sum()
    }

    fn extend(&mut self, solid: Solid, from: Square, to: Square) {
        let Some(by) = solid.displacement(from, to) else {
            let via = waypoint(solid, from, to);
            self.extend(solid, from, via);
            return self.extend(solid, via, to);
        };
        let (start, end) = (solid.local_centre(from), solid.local_centre(to));
        let Some(side) = from.face().heading_to(to.face()) else {
            return self.push(Leg { face: from.face(), start, end });
        };
        let outward = side.step().as_vec2();
        let border = (solid.size(from.face()).as_vec2() / 2.0).dot(outward.abs());
        let exit = start + by.as_vec2() * (border - start.dot(outward)) / by.as_vec2().dot(outward);
        let hinge = solid.hinge(from.face(), side);
        self.push(Leg { face: from.face(), start, end: exit });
        self.push(Leg { face: to.face(), start: hinge.turn.inverse().rotate_point(exit - hinge.centre), end });
    }

    fn push(&mut self, leg: Leg) {
        match self.legs.last_mut() {
            Some(last) if last.face == leg.face && last.direction().abs_diff_eq(leg.direction(), 1e-4) => {
                last.end = leg.end;
            }
            _ if leg.length() > 0.0 => self.legs.push(leg),
            _ => {}
        }
    }
}

/// The square on a face between two opposite ones that makes the way shortest.
fn waypoint(solid: Solid, from: Square, to: Square) -> Square {
    let distance = |one, other| Some(solid.displacement(one, other)?.as_vec2().length());
    let detours = solid.squares().filter_map(|via| Some((distance(from, via)? + distance(via, to)?, via)));
    detours.min_by(|one, other| one.0.total_cmp(&other.0)).expect("four faces lie between opposite ones").1
}
