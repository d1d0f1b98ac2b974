//! Clicks and drags on either view.

use culica_core::geometry::{Solid, Square};
use egui::{Context, CursorIcon, DragAndDrop, Id, LayerId, Modifiers, Order, PointerButton, Pos2, Rect, Response};

use super::{Board, paint};
use crate::scene::{Gesture, Ink, Mark, PegArt, PieceSet, Projection, Scene, Standing, TrailKind};

/// Radians that the solid turns when it is dragged by the width of a square.
const TURN_RATE: f32 = 0.42;

/// What a pressed button is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Peg(Square),
    Arrow(Square, Ink),
    /// A press that has wandered or lasted too long to be a click, and is one all the same if it ends where it began.
    Press(Option<Square>),
    /// The solid is being turned.
    Turn,
}

impl Board {
    pub(super) fn follow_pointer(&mut self, response: &Response, projection: &Projection, scene: &Scene) {
        let hit = |pos: Pos2| projection.hit(paint::to_point(pos), |square| scene.peg_at(square).is_some());
        let (origin, latest, modifiers) =
            response.ctx.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos(), input.modifiers));
        let under = if response.contains_pointer() { latest.and_then(hit) } else { None };
        if let Some(under) = under
            && self.drag != Some(Drag::Turn)
        {
            self.hovered_now = Some(under.square);
            if !under.on_ghost && response.ctx.input(|input| input.pointer.primary_released()) {
                self.clicked_face = Some(under.square.face());
            }
            if is_movable(scene, under.square) {
                response.ctx.set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        let square = under.map(|hit| hit.square);
        if response.clicked_by(PointerButton::Primary) {
            response.surrender_focus();
            if projection.is_net() {
                self.show_squares(square.as_slice());
            }
            self.gestures.push(square.map_or(Gesture::Cancel, Gesture::Click));
        } else if let Some(square) = square
            && response.secondary_clicked()
        {
            self.gestures.push(Gesture::Draw { from: square, to: square, ink: ink(modifiers) });
        } else if let Some(to) = square
            && let Some(art) = response.dnd_release_payload::<PegArt>()
        {
            self.gestures.push(Gesture::Bring { art: *art, to });
        }
        if response.drag_started() {
            let from = origin.and_then(hit).map(|hit| hit.square);
            self.drag = match from {
                Some(from) if response.dragged_by(PointerButton::Secondary) => Some(Drag::Arrow(from, ink(modifiers))),
                _ if !response.dragged_by(PointerButton::Primary) => None,
                Some(from) if is_movable(scene, from) => {
                    self.gestures.push(Gesture::Lift(from));
                    Some(Drag::Peg(from))
                }
                _ => Some(Drag::Press(from)),
            };
        }
        if response.dragged() && !projection.is_net() {
            self.turn_solid(response, projection.unit);
        }
        if response.drag_stopped() {
            self.let_go(square, scene);
        }
    }

    fn turn_solid(&mut self, response: &Response, unit: f32) {
        let has_moved = response.total_drag_delta().is_some_and(|delta| delta.length() > 6.0);
        if has_moved && matches!(self.drag, Some(Drag::Press(_))) {
            self.drag = Some(Drag::Turn);
        }
        if self.drag == Some(Drag::Turn) {
            let by = paint::to_point(response.drag_delta().to_pos2()) * TURN_RATE / unit;
            self.camera.jump_to(self.camera.shown.dragged(by));
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn let_go(&mut self, on: Option<Square>, scene: &Scene) {
        let gesture = match self.drag.take() {
            Some(Drag::Peg(from)) => Some(Gesture::Drop { from, to: on }),
            Some(Drag::Arrow(from, ink)) => on.map(|to| Gesture::Draw { from, to, ink }),
            // A piece that would not come along is clicked with an empty hand, to be told why.
            Some(Drag::Press(Some(from)))
                if on != Some(from) && scene.solid == Solid::Tower && scene.peg_at(from).is_some() =>
            {
                self.gestures.push(Gesture::Cancel);
                Some(Gesture::Click(from))
            }
            Some(Drag::Press(from)) if from == on => on.map(Gesture::Click),
            Some(Drag::Press(_) | Drag::Turn) | None => None,
        };
        self.gestures.extend(gesture);
    }

    pub(super) fn show_drag(&self, scene: &mut Scene) {
        match (self.drag, self.hovered) {
            (Some(Drag::Peg(from)), _) => {
                for peg in scene.pegs.iter_mut().filter(|peg| peg.square == from) {
                    peg.standing = Standing::Faint;
                }
            }
            (Some(Drag::Arrow(from, ink)), Some(to)) if from == to => scene.mark(from, Mark::Ringed(ink)),
            (Some(Drag::Arrow(from, ink)), Some(to)) => scene.join(from, to, TrailKind::Arrow(ink)),
            _ => {}
        }
    }

    /// Draws the peg that hangs from the pointer, over everything else.
    pub(super) fn paint_carried(&self, ctx: &Context, scene: &Scene, side: f32, set: PieceSet) {
        let art = match self.drag {
            Some(Drag::Peg(from)) => scene.peg_at(from).map(|peg| peg.art),
            _ => DragAndDrop::payload::<PegArt>(ctx).map(|art| *art),
        };
        if let Some((art, pos)) = art.zip(ctx.pointer_latest_pos()) {
            let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried peg")));
            paint::peg(&painter, Rect::from_center_size(pos, egui::Vec2::splat(side)), art, set, 1.0);
            ctx.set_cursor_icon(CursorIcon::Grabbing);
        }
    }
}

fn is_movable(scene: &Scene, square: Square) -> bool {
    scene.peg_at(square).is_some_and(|peg| matches!(peg.standing, Standing::Movable | Standing::Provisional))
}

fn ink(modifiers: Modifiers) -> Ink {
    match (modifiers.shift || modifiers.ctrl, modifiers.alt) {
        (false, false) => Ink::Green,
        (true, false) => Ink::Red,
        (false, true) => Ink::Blue,
        (true, true) => Ink::Yellow,
    }
}
