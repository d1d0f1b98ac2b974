//! The peg tracker: what the player at the screen could work out about the other racks.

use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{Colour, Seat};
use egui::{RichText, Ui};

use crate::app::GameController;
use crate::app::words::listed;
use crate::record::{NodeId, printable};
use crate::ui::theme::Colours;
use crate::ui::widgets::{scrolling, strong};

/// Keeps the tracker between frames, since working it out replays the game.
#[derive(Default)]
pub struct TrackerPanel {
    made_for: Option<(NodeId, Seat)>,
    tracker: Option<Tracker>,
}

impl TrackerPanel {
    pub fn show(&mut self, ui: &mut Ui, controller: &GameController) {
        let wanted = controller.tracked_seat().map(|seat| (controller.state().shown(), seat));
        if wanted != self.made_for {
            self.made_for = wanted;
            self.tracker = controller.tracker();
        }
        let name = |seat: Seat| printable(&controller.game().seat_name(seat.index())).into_owned();
        scrolling("tracker").show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let Some(tracker) = &self.tracker else {
                ui.label(
                    RichText::new("The tracker shows with a player's rack, since it counts those pegs.").size(13.0),
                );
                return;
            };
            let unseen = Colour::ALL.map(|colour| format!("{} {colour}", tracker.unseen[colour]));
            ui.label(strong(format!("Unseen: {}.", listed(unseen, "and")), 13.0));
            for rack in &tracker.racks {
                ui.label(RichText::new(format!("{} {rack}.", name(rack.seat))).size(13.0));
            }
            for clue in tracker.clues.iter().rev() {
                let words = format!("Turn {}: {} {clue}.", clue.turn_number, name(clue.seat));
                ui.label(RichText::new(words).size(13.0).color(Colours::of(ui).weak));
            }
        });
    }
}
