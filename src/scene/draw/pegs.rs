//! The pegs: flat in the net, and standing out of the solid.

use glam::{Affine2, Mat2, Vec2};

use super::canvas::{Canvas, circle};
use crate::scene::projection::{PEG_HEIGHT, PEG_RADIUS};
use crate::scene::{Panel, Peg, Rgba, Route, Shape, Slide, Standing};

/// The side of a peg's picture, in squares.
pub const PEG_SIZE: f32 = PEG_RADIUS / 0.44;
/// How far past an edge a sliding peg goes before it has faded, in squares.
const FADE: f32 = 0.4;

/// One sight of a peg.
struct PegInstance<'a> {
    peg: &'a Peg,
    panel: &'a Panel,
    local: Vec2,
    opacity: f32,
    sliding: bool,
}

impl<'a> Canvas<'a> {
    /// The pegs on faces that are turned away, which stick out past the solid's outline.
    pub fn pegs_behind(&mut self) {
        self.draw_stands(|panel| panel.squares.is_empty() && panel.facing > -0.75);
    }

    pub fn pegs(&mut self) {
        self.draw_stands(|panel| !panel.squares.is_empty());
    }

    fn draw_stands(&mut self, on: impl Fn(&Panel) -> bool) {
        let mut stands = Vec::new();
        for (index, peg) in self.scene.pegs.iter().enumerate() {
            // A captured peg shares its square with the one that is sliding in, and is listed after it.
            let is_first = || self.scene.pegs[..index].iter().all(|other| other.square != peg.square);
            match self.scene.slide.filter(|slide| slide.to == peg.square && is_first()) {
                Some(slide) => stands.extend(self.sliding(peg, slide)),
                None => stands.extend(self.standing(peg)),
            }
        }
        stands.retain(|stand| on(stand.panel));
        let order = |stand: &PegInstance| stand.panel.nearness_at(stand.local) + f32::from(stand.sliding) * 0.5;
        stands.sort_by(|one, other| order(one).total_cmp(&order(other)));
        for stand in &stands {
            self.stand(stand);
        }
    }

    fn standing(&self, peg: &'a Peg) -> impl Iterator<Item = PegInstance<'a>> + use<'a> {
        let local = self.projection.solid.local_centre(peg.square);
        let shows = move |panel: &&Panel| {
            panel.face == peg.square.face() && (!panel.ghost || panel.squares.contains(&peg.square))
        };
        self.projection.panels.iter().filter(shows).map(move |panel| {
            let opacity =
                if peg.standing == Standing::Faint { 0.45 } else { 1.0 } * if panel.ghost { 0.5 } else { 1.0 };
            PegInstance { peg, panel, local, opacity, sliding: false }
        })
    }

    /// Near an edge the peg is seen on both sides: it fades out through one twin and in through the other.
    fn sliding(&self, peg: &'a Peg, slide: Slide) -> Vec<PegInstance<'a>> {
        let route = Route::through(self.projection.solid, &[slide.from, slide.to]);
        let mut travelled = route.length() * slide.progress;
        let mut stands = Vec::new();
        for leg in &route.legs {
            let beyond = (-travelled).max(travelled - leg.length()).max(0.0);
            if beyond < FADE {
                let (panel, local) = (self.projection.panel(leg.face), leg.start + leg.direction() * travelled);
                stands.push(PegInstance { peg, panel, local, opacity: 1.0 - beyond / FADE, sliding: true });
            }
            travelled -= leg.length();
        }
        stands
    }

    fn stand(&mut self, stand: &PegInstance) {
        let PegInstance { peg, panel, local, opacity, .. } = *stand;
        let foot = upright(panel, local);
        if peg.standing == Standing::Provisional && !panel.squares.is_empty() {
            let ring = circle(foot, 0.44);
            self.line(ring.clone(), true, 0.085, Rgba::INK);
            for dash in ring.chunks(2) {
                self.line(dash.to_vec(), false, 0.055, Rgba::WHITE);
            }
        }
        let rise = panel.outward * PEG_HEIGHT;
        if self.projection.is_net {
            let shadow = foot.translation + Vec2::new(0.015, 0.035) * self.projection.unit;
            self.disc(shadow, PEG_RADIUS + 0.005, Rgba::INK.faded(0.3 * opacity * opacity));
        } else {
            let body = swept(circle(foot, PEG_RADIUS - 0.015), foot.translation, rise);
            let shade = if panel.squares.is_empty() { 0.5 } else { 0.28 };
            self.fill(body.clone(), peg.art.hue().colour().mixed(Rgba::INK, shade).faded(opacity));
            self.line(body, true, 0.016, Rgba::INK.faded(opacity));
        }
        if !panel.squares.is_empty() {
            let place = Affine2::from_translation(rise) * foot * Affine2::from_scale(Vec2::splat(PEG_SIZE));
            self.shapes.push(Shape::Sprite { art: peg.art, place, opacity });
        }
    }
}

/// A frame on the face whose up is as near the picture's as can be, so that figures stand upright.
fn upright(panel: &Panel, local: Vec2) -> Affine2 {
    let up = (panel.place.matrix2.transpose() * Vec2::NEG_Y).try_normalize().unwrap_or(Vec2::Y);
    panel.place * Affine2::from_mat2_translation(Mat2::from_cols(-up.perp(), up), local)
}

/// The outline that a convex ring sweeps out when moved by `rise`.
fn swept(ring: Vec<Vec2>, centre: Vec2, rise: Vec2) -> Vec<Vec2> {
    let count = ring.len();
    let leads = |i: usize| {
        let (start, end) = (ring[i % count], ring[(i + 1) % count]);
        let normal = (end - start).perp();
        normal.dot(rise) * normal.dot(start - centre) > 0.0
    };
    let lift = |side: usize| if leads(side) { rise } else { Vec2::ZERO };
    let mut outline = Vec::with_capacity(count + 2);
    for (i, &point) in ring.iter().enumerate() {
        let (before, after) = (lift(i + count - 1), lift(i));
        outline.push(point + before);
        if before != after {
            outline.push(point + after);
        }
    }
    outline
}
