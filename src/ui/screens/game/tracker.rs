//! The peg tracker: what the player at the screen could work out about the other racks.

use culica_core::cubar::Seat;
use egui::{RichText, Ui};

use crate::app::GameController;
use crate::app::game::TrackerText;
use crate::locale::{Language, tr};
use crate::record::{NodeId, printable};
use crate::ui::theme::Colours;
use crate::ui::widgets::{scrolling, strong};

/// Keeps the tracker's text between frames, since working it out replays the game.
#[derive(Default)]
pub struct TrackerPanel {
    made_for: Option<TrackerKey>,
    text: Option<TrackerText>,
}

/// All that the text depends on.
#[derive(PartialEq)]
struct TrackerKey {
    shown: NodeId,
    seat: Seat,
    revision: u64,
    language: Language,
}

impl TrackerPanel {
    pub fn show(&mut self, ui: &mut Ui, controller: &GameController) {
        let wanted = controller.tracked_seat().map(|seat| TrackerKey {
            shown: controller.state().shown(),
            seat,
            revision: controller.game().revision(),
            language: Language::current(),
        });
        if wanted != self.made_for {
            let name = |seat: Seat| printable(&controller.seat_name(seat.index())).into_owned();
            self.made_for = wanted;
            self.text = controller.tracker().map(|tracker| TrackerText::new(&tracker, name));
        }
        scrolling("tracker").show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let Some(text) = &self.text else {
                ui.label(RichText::new(tr!("tracker-needs-rack")).size(13.0));
                return;
            };
            ui.label(strong(&text.unseen, 13.0));
            for rack in &text.racks {
                ui.label(RichText::new(rack).size(13.0));
            }
            for clue in &text.clues {
                ui.label(RichText::new(clue).size(13.0).color(Colours::of(ui).weak));
            }
        });
    }
}
