//! The pegs: flat in the net, and standing out of the solid.

use std::f32::consts::PI;

use culica_core::geometry::Square;
use glam::Vec2;

use super::canvas::Canvas;
use crate::scene::projection::{PEG_HEIGHT, PEG_RADIUS};
use crate::scene::{
    Figure, Frame, Mark, Panel, Peg, PegArt, PieceSet, Rgba, Route, Shape, Slide, Sprite, Standing, Stop,
};

/// The side of a peg's picture in the net, in squares.
pub const PEG_SIZE: f32 = 1.0;
/// The same on the solid.
const TOP_SIZE: f32 = PEG_RADIUS / 0.44;
/// How far past an edge a sliding peg goes before it has faded, in squares.
const FADE: f32 = 0.4;
/// The slices that give a chessman on the solid its thickness, and the height of each.
const SLICES: usize = 4;
const SLICE_HEIGHT: f32 = 0.03;

/// One place where a peg is seen.
pub struct PegInstance<'a> {
    peg: &'a Peg,
    panel: &'a Panel,
    local: Vec2,
    opacity: f32,
    /// How far it is off the board, in squares.
    lift: f32,
    is_sliding: bool,
}

impl PegInstance<'_> {
    /// A figure stands along its column, except on a base, which has no up of its own.
    fn foot(&self) -> Frame {
        let frame = self.panel.frame.moved(self.local);
        if self.panel.ghost || matches!(self.peg.art, PegArt::Plain(_)) {
            frame.squared_up()
        } else if self.panel.face.is_base() {
            frame.upright()
        } else {
            frame.with_up(Vec2::Y * -frame.tangent().y_axis.y.signum())
        }
    }
}

impl<'a> Canvas<'a> {
    /// Every peg wherever it is seen, the farthest first.
    pub fn peg_instances(&self) -> Vec<PegInstance<'a>> {
        let mut instances = Vec::with_capacity(self.scene.pegs.len() + 9);
        for (index, peg) in self.scene.pegs.iter().enumerate() {
            // A captured peg shares its square with the one that is sliding in, and is listed after it.
            let is_first = || self.scene.pegs[..index].iter().all(|other| other.square != peg.square);
            match self.scene.slide {
                Some(slide) if slide.to == peg.square && is_first() => self.add_sliding(&mut instances, peg, slide),
                _ => self.add_standing(&mut instances, peg),
            }
        }
        let depth = |instance: &PegInstance| {
            let nearer = instance.lift + f32::from(instance.is_sliding);
            instance.panel.frame.moved(instance.local).depth() - 0.05 * nearer
        };
        instances.sort_by(|one, other| depth(other).total_cmp(&depth(one)));
        instances
    }

    /// The pegs on faces that are turned away, which stick out past the solid's outline.
    pub fn pegs_behind(&mut self, instances: &[PegInstance]) {
        for instance in instances {
            if !instance.panel.is_shown() && instance.panel.facing() > -0.25 && self.chessman(instance).is_none() {
                self.barrel(instance);
            }
        }
    }

    pub fn pegs_in_front(&mut self, instances: &[PegInstance]) {
        let shown = || instances.iter().filter(|instance| instance.panel.is_shown());
        for instance in shown() {
            if !self.projection.is_net() && instance.panel.facing() > 0.15 {
                let size = if self.chessman(instance).is_some() { 0.8 } else { 1.02 };
                let under = instance.foot().moved(Vec2::new(0.04, -0.07));
                self.sprite(Sprite::Glow(Rgba::BLACK), under, size, 0.55 * instance.opacity.powi(2));
            }
        }
        for instance in shown() {
            let PegInstance { peg, opacity, lift, .. } = *instance;
            if self.projection.is_net() {
                let sprite = Sprite::Peg(peg.art, self.style.pieces);
                let size = if self.is_cube() { 0.95 } else { PEG_SIZE };
                self.scaled_sprite(sprite, instance.foot().tangent(), size, 1.0 + 0.6 * lift, opacity);
                self.halo(instance, instance.foot(), 1.04);
                continue;
            }
            let height = match self.chessman(instance) {
                Some((figure, black)) => self.slices(instance, figure, black),
                None => self.barrel(instance),
            };
            if instance.panel.eye.z > height {
                self.sprite(
                    Sprite::PegTop(peg.art, self.style.pieces),
                    instance.foot().raised(height),
                    TOP_SIZE,
                    opacity,
                );
                self.halo(instance, instance.foot().raised(height), TOP_SIZE);
            }
        }
    }

    fn halo(&mut self, instance: &PegInstance, frame: Frame, size: f32) {
        if instance.peg.standing == Standing::Provisional {
            self.sprite(Sprite::Halo, frame, size, instance.opacity);
        }
    }

    /// The progress of the peg that is dropping into a square, if one is.
    pub fn fall_of(&self, square: Square) -> Option<f32> {
        self.scene.falling.iter().find(|falling| falling.square == square).map(|falling| falling.progress)
    }

    fn add_standing(&self, instances: &mut Vec<PegInstance<'a>>, peg: &'a Peg) {
        let fall = self.fall_of(peg.square).unwrap_or(1.0);
        let opacity = (3.0 * fall).min(if peg.standing == Standing::Faint { 0.5 } else { 1.0 });
        let held = if self.scene.has_mark(peg.square, Mark::Selected) { 0.12 } else { 0.0 };
        let lift = 1.0 - fall * fall + 0.35 * self.hop(peg.square) + held;
        let local = self.projection.solid.local_centre(peg.square);
        for panel in self.projection.panels.iter().filter(|panel| panel.face == peg.square.face()) {
            if opacity > 0.0 && (!panel.ghost || panel.squares.contains(&peg.square)) {
                let opacity = if panel.ghost { 0.8 * opacity } else { opacity };
                instances.push(PegInstance { peg, panel, local, opacity, lift, is_sliding: false });
            }
        }
    }

    /// Near an edge the peg is seen on both sides: it fades out through one twin and in through the other.
    fn add_sliding(&self, instances: &mut Vec<PegInstance<'a>>, peg: &'a Peg, slide: Slide) {
        let route = Route::through(self.projection.solid, &[slide.from, slide.to]);
        let lift = 0.2 * (slide.progress * PI).sin();
        let mut travelled = route.length() * slide.progress;
        for leg in &route.legs {
            let beyond = (-travelled).max(travelled - leg.length()).max(0.0);
            if beyond < FADE {
                let panel = self.projection.panel(leg.face);
                let local = leg.start + leg.direction() * travelled;
                instances.push(PegInstance { peg, panel, local, opacity: 1.0 - beyond / FADE, lift, is_sliding: true });
            }
            travelled -= leg.length();
        }
    }

    /// The figure, and whether it is Black's, if the piece is drawn without a peg.
    fn chessman(&self, instance: &PegInstance) -> Option<(Figure, bool)> {
        match (instance.peg.art, self.style.pieces) {
            (PegArt::Piece { figure, black }, PieceSet::Classic) => Some((figure, black)),
            _ => None,
        }
    }

    /// Draws the thickness of a chessman, and returns the height of its top.
    fn slices(&mut self, instance: &PegInstance, figure: Figure, black: bool) -> f32 {
        let sprite = Sprite::Silhouette(figure, Rgba::hex(if black { 0x141318 } else { 0x8d7b60 }));
        let height = |slice: usize| instance.lift + slice as f32 * SLICE_HEIGHT;
        for slice in 0..SLICES {
            self.sprite(sprite, instance.foot().raised(height(slice)), TOP_SIZE, instance.opacity.powi(3));
        }
        height(SLICES)
    }

    /// Draws the round side of a peg, and returns the height of its top.
    fn barrel(&mut self, instance: &PegInstance) -> f32 {
        // The small tower has many pegs, on which fewer steps do not show.
        let steps = if self.projection.is_secondary && !self.is_cube() { 6 } else { 8 };
        let PegInstance { peg, panel, local, opacity, lift, .. } = *instance;
        let height = lift + PEG_HEIGHT * self.projection.folded;
        let [foot, top] = [lift, height].map(|height| panel.frame.moved(local).raised(height));
        // The outline is half of each rim: the half towards the eye of whichever is the farther.
        let (far, near) = if panel.eye.z > height { (foot, top) } else { (top, foot) };
        let mut spoke = (panel.eye.truncate() - local).normalize_or(Vec2::X).perp() * -PEG_RADIUS;
        let turn = Vec2::from_angle(PI / steps as f32);
        let mut points = Vec::with_capacity(2 * steps + 2);
        for rim in [far, near] {
            points.push(rim.point(spoke));
            for _ in 0..steps {
                spoke = turn.rotate(spoke);
                points.push(rim.point(spoke));
            }
        }
        let mut sides = [points[0], points[steps]];
        sides.sort_by(|one, other| (one.x + one.y).total_cmp(&(other.x + other.y)));
        // From the side a sticker is hardly seen, so the barrel says whose piece it is.
        let (body, depth) = match (peg.art, self.style.pieces) {
            (PegArt::Piece { black: true, .. }, PieceSet::Stickers) => (Rgba::hex(0x45434d), 1.4),
            (PegArt::Piece { black: false, .. }, PieceSet::Stickers) => (Rgba::hex(0xfffaf0), 0.7),
            _ => (peg.art.hue().colour(), 1.0),
        };
        let colour = |dark: f32| body.mixed(Rgba::BLACK, depth * (dark + 0.14 * panel.shade)).faded(opacity);
        let stops = [Stop { at: sides[0], colour: colour(0.04) }, Stop { at: sides[1], colour: colour(0.46) }];
        self.shapes.push(Shape::Gradient { points, stops });
        height
    }
}
