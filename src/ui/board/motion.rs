//! The board's animations: a peg sliding along its route, the solid swinging round, and the net folding.

use culica_core::geometry::Square;
use egui::Context;
use egui::emath::easing;

use crate::scene::{Camera, Peg, Route, Scene, Slide};

/// The progress of something that starts when it is first drawn.
#[derive(Clone, Copy, Debug, Default)]
struct Timer {
    started: Option<f64>,
}

impl Timer {
    /// From 0 to 1, eased; none once it is over.
    fn progress(&mut self, ctx: &Context, seconds: f32) -> Option<f32> {
        let now = ctx.input(|input| input.time);
        let share = (now - *self.started.get_or_insert(now)) as f32 / seconds;
        if share >= 1.0 {
            return None;
        }
        ctx.request_repaint();
        Some(easing::sin_in_out(share))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SlideAnimation {
    from: Square,
    to: Square,
    taken: Option<Peg>,
    timer: Timer,
}

impl SlideAnimation {
    pub fn new(from: Square, to: Square, taken: Option<Peg>) -> SlideAnimation {
        SlideAnimation { from, to, taken, timer: Timer::default() }
    }

    /// Puts the slide into the scene, unless it is over.
    pub fn apply(&mut self, ctx: &Context, scene: &mut Scene) -> bool {
        // A move over an edge takes longer, so that the eye can find where the peg comes in.
        let route = Route::through(scene.solid, &[self.from, self.to]);
        let seconds = 0.16 + 0.03 * route.length() + 0.22 * route.edges().count() as f32;
        let Some(progress) = self.timer.progress(ctx, seconds) else { return false };
        scene.slide = Some(Slide { from: self.from, to: self.to, progress });
        if progress < 0.9 {
            scene.pegs.extend(self.taken);
        }
        true
    }
}

/// A camera that glides to wherever it is sent.
#[derive(Clone, Copy, Debug, Default)]
pub struct CameraAnimation {
    pub shown: Camera,
    pub target: Camera,
    swing: Option<(Camera, Timer)>,
}

impl CameraAnimation {
    pub fn jump_to(&mut self, camera: Camera) {
        *self = CameraAnimation { shown: camera, target: camera, swing: None };
    }

    pub fn swing_to(&mut self, camera: Camera) {
        if camera != self.target {
            self.target = camera;
            self.swing = Some((self.shown, Timer::default()));
        }
    }

    pub fn advance(&mut self, ctx: &Context, reduced_motion: bool) {
        let Some((from, timer)) = &mut self.swing else { return };
        match timer.progress(ctx, 0.45) {
            Some(share) if !reduced_motion => self.shown = from.towards(self.target, share),
            _ => self.jump_to(self.target),
        }
    }
}

/// How far the net has folded, and which way it is going.
#[derive(Clone, Copy, Debug, Default)]
pub struct FoldAnimation {
    done: f32,
    folds: bool,
}

impl FoldAnimation {
    const SECONDS: f32 = 2.2;

    /// From 0 to 1, eased.
    pub fn share(&self) -> f32 {
        easing::sin_in_out(self.done)
    }

    pub fn aim(&mut self, ctx: &Context, folds: bool) {
        if std::mem::replace(&mut self.folds, folds) != folds {
            ctx.request_repaint();
        }
    }

    pub fn advance(&mut self, ctx: &Context, reduced_motion: bool) {
        if self.done != f32::from(self.folds) {
            let step =
                if reduced_motion { 1.0 } else { ctx.input(|input| input.stable_dt).min(0.2) / FoldAnimation::SECONDS };
            self.done = (self.done + if self.folds { step } else { -step }).clamp(0.0, 1.0);
            ctx.request_repaint();
        }
    }
}
