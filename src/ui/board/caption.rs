//! A few words in an empty corner of the net, on the ghosts or on the edge beside the square that is pointed at.

use culica_core::geometry::{Edge, Heading, Square};
use egui::text::LayoutJob;
use egui::{FontId, Rect, Ui};
use glam::Vec2;

use super::{Board, paint};
use crate::app::words::listed;
use crate::scene::{Net, Projection};
use crate::ui::theme::Colours;

impl Board {
    pub(super) fn caption(&self, ui: &Ui, net: &Net, projection: &Projection) {
        let ghosts: Vec<_> = projection.panels.iter().filter(|panel| panel.ghost).collect();
        let words = match self.pointing().square {
            _ if !ghosts.is_empty() => {
                "Faded faces are copies, laid where the way over an edge looks straight. They take clicks too."
                    .to_owned()
            }
            Some(square) => touches(net, projection, square),
            None => return,
        };
        // Above the first face of the band or, if a ghost lies there, the last.
        let middle = projection.panel(self.orientation.middle).place.translation;
        let top = f32::from(projection.solid.rows()) / 2.0 + 3.1;
        let corner = |left: f32| {
            let min = paint::to_pos(middle + Vec2::new(left, -top) * projection.unit);
            Rect::from_min_size(min, egui::vec2(2.75, 2.75) * projection.unit)
        };
        let is_free = |rect: &Rect| ghosts.iter().all(|ghost| !rect.contains(paint::to_pos(ghost.place.translation)));
        let Some(rect) = [-4.7, 5.0].map(corner).into_iter().find(is_free) else { return };
        let size = (0.24 * projection.unit).clamp(11.0, 16.0).round();
        let job = LayoutJob::simple(words, FontId::proportional(size), Colours::of(ui).weak, rect.width());
        let galley = ui.painter().layout_job(job);
        if galley.size().y <= rect.height() {
            ui.painter().galley(rect.min, galley, Colours::of(ui).weak);
        }
    }
}

/// As in `k1 touches x2 across edge 5.`
fn touches(net: &Net, projection: &Projection, square: Square) -> String {
    let neighbours = Heading::ALL.map(|heading| projection.solid.step(square, heading).0);
    let across =
        |other: Square| Some(format!("{other} across {}", net.edge_name(Edge::between(square.face(), other.face())?)));
    match listed(neighbours.into_iter().filter_map(across), "and") {
        parts if parts.is_empty() => parts,
        parts => format!("{square} touches {parts}."),
    }
}
