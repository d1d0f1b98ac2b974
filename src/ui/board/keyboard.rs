//! The board for those who do not point: a cursor that walks over edges, and a name for every square.

use culica_core::geometry::{Cell, Heading, Square};
use egui::accesskit::Action;
use egui::{Context, EventFilter, Id, Key, Modifiers, Popup, Rect, Response, Role, Sense, Ui, Vec2};

use super::{Board, main_id, paint};
use crate::scene::{Gesture, Net, Projection, Scene};

const ARROWS: [(Key, Heading); 4] = [
    (Key::ArrowRight, Heading::Right),
    (Key::ArrowUp, Heading::Up),
    (Key::ArrowLeft, Heading::Left),
    (Key::ArrowDown, Heading::Down),
];

fn square_id(square: Square) -> Id {
    Id::unique(("square", square))
}

/// While nothing has the focus, Tab goes straight to the board and not through the menus.
pub fn take_first_tab(ctx: &Context) {
    let is_pressed = ctx.input(|input| input.events.iter().filter_map(plain_press).any(|key| key == Key::Tab));
    let is_free = ctx.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ctx);
    if is_pressed && is_free && ctx.read_response(main_id()).is_some() {
        ctx.memory_mut(|memory| {
            memory.request_focus(main_id());
            memory.move_focus(egui::FocusDirection::None);
        });
    }
}

impl Board {
    pub(super) fn follow_keys(&mut self, response: &Response, net: &Net, projection: &Projection) {
        let solid = projection.solid;
        let ctx = &response.ctx;
        if self.focused != response.has_focus() {
            self.focused = response.has_focus();
            ctx.request_repaint();
        }
        if !self.focused {
            return;
        }
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let first = solid.square_at(self.orientation.middle, Cell::new(1, 0));
        let Some(mut cursor) = self.cursor.or(first) else { return };
        let presses: Vec<Key> = ctx.input(|input| input.events.iter().filter_map(plain_press).collect());
        for key in presses {
            if let Some(&(_, heading)) = ARROWS.iter().find(|(arrow, _)| *arrow == key) {
                cursor = net.walk(cursor, heading);
                // The filter holds only from the second frame of focus.
                ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                ctx.request_repaint();
                if projection.is_net() {
                    self.show_squares(&[cursor]);
                } else {
                    // Even a solid that is told to keep still must not hide the cursor.
                    self.camera.swing_to(self.camera.target.showing(solid, &[cursor.face()]));
                }
            } else if key == Key::Space {
                self.clicked_face = Some(cursor.face());
                self.gestures.push(Gesture::Click(cursor));
            } else if key == Key::Escape {
                self.gestures.push(Gesture::Cancel);
            }
        }
        self.cursor = Some(cursor);
    }

    /// Gives each square a node in the accessibility tree, if anything is reading that tree.
    pub(super) fn name_squares(&mut self, ui: &mut Ui, board: &Response, projection: &Projection, scene: &Scene) {
        if !ui.has_accesskit_node(board.id) {
            return;
        }
        let grid = ui.new_child(egui::UiBuilder::new().max_rect(board.rect).accessibility_parent(board.id));
        for square in scene.solid.groups().concat() {
            let rect = Rect::from_center_size(paint::to_pos(projection.centre(square)), Vec2::splat(projection.unit));
            let id = grid.interact(rect, square_id(square), Sense::hover()).id;
            ui.accesskit_node_builder(id, |node| {
                node.set_role(Role::GridCell);
                node.set_label(scene.label(square));
                node.set_description(scene.notes(square));
                node.set_bounds(egui::accesskit::Rect::new(
                    rect.min.x.into(),
                    rect.min.y.into(),
                    rect.max.x.into(),
                    rect.max.y.into(),
                ));
                node.add_action(Action::Click);
            });
            if ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
                self.gestures.push(Gesture::Click(square));
            }
        }
        if let Some(cursor) = self.cursor {
            ui.accesskit_node_builder(board.id, |node| node.set_active_descendant(square_id(cursor).accesskit_id()));
        }
    }
}

fn plain_press(event: &egui::Event) -> Option<Key> {
    match event {
        egui::Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } => Some(*key),
        _ => None,
    }
}
