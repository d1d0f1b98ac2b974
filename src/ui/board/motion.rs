//! The board's animations: pegs sliding and dropping in, a celebration, the solid swinging round, and the net folding.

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
    /// From 0 to 1; none once it is over.
    fn progress(&mut self, ctx: &Context, seconds: f32) -> Option<f32> {
        let now = ctx.input(|input| input.time);
        let share = (now - *self.started.get_or_insert(now)) as f32 / seconds;
        if share >= 1.0 {
            return None;
        }
        ctx.request_repaint();
        Some(share)
    }
}

/// A piece on its way along its route.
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
        let Some(progress) = self.timer.progress(ctx, seconds).map(easing::sin_in_out) else { return false };
        scene.slide = Some(Slide { from: self.from, to: self.to, progress });
        if progress < 0.9 {
            scene.pegs.extend(self.taken);
        }
        true
    }
}

/// Pegs that drop in one after another.
#[derive(Clone, Debug)]
pub struct DropAnimation {
    squares: Vec<Square>,
    timer: Timer,
}

impl DropAnimation {
    /// The seconds that one peg falls, and those between two pegs.
    const FALL: f32 = 0.28;
    const INTERVAL: f32 = 0.16;

    pub fn new(squares: &[Square]) -> DropAnimation {
        DropAnimation { squares: squares.to_vec(), timer: Timer::default() }
    }

    /// Puts the falling pegs into the scene, unless all have landed.
    pub fn apply(&mut self, ctx: &Context, scene: &mut Scene) -> bool {
        let seconds = Self::FALL + Self::INTERVAL * self.squares.len().saturating_sub(1) as f32;
        let Some(progress) = self.timer.progress(ctx, seconds) else { return false };
        for (index, &square) in self.squares.iter().enumerate() {
            scene.drop_in(square, (progress * seconds - index as f32 * Self::INTERVAL) / Self::FALL);
        }
        true
    }
}

/// The light that runs over the winning squares, and then stays.
#[derive(Clone, Debug)]
pub struct CelebrationAnimation {
    squares: Vec<Square>,
    timer: Timer,
    progress: f32,
}

impl CelebrationAnimation {
    const SECONDS: f32 = 1.6;

    pub fn new(squares: &[Square]) -> CelebrationAnimation {
        CelebrationAnimation { squares: squares.to_vec(), timer: Timer::default(), progress: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.progress == 1.0
    }

    pub fn apply(&mut self, ctx: &Context, scene: &mut Scene, reduced_motion: bool) {
        self.progress =
            if reduced_motion || self.is_over() { 1.0 } else { self.timer.progress(ctx, Self::SECONDS).unwrap_or(1.0) };
        scene.celebrate(self.squares.iter().copied(), self.progress);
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
            Some(share) if !reduced_motion => self.shown = from.towards(self.target, easing::sin_in_out(share)),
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
