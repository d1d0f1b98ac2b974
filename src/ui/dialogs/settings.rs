//! The settings dialog. A change applies at once.

use egui::Context;

use crate::app::{Settings, ThemeChoice};
use crate::ui::widgets::{section, segmented, sheet};

/// Returns whether the dialog stays open.
pub fn show(ctx: &Context, preferences: &mut Settings) -> bool {
    sheet(ctx, ("Settings", 440.0), |ui| {
        section(ui, "Theme");
        let themes =
            [(ThemeChoice::System, "As the system"), (ThemeChoice::Light, "Light"), (ThemeChoice::Dark, "Dark")];
        segmented(ui, &mut preferences.theme, &themes);
        section(ui, "Interface scale, as far as the window has room");
        let names = Settings::SCALES.map(|scale| format!("{:.0}%", scale * 100.0));
        let scales: Vec<(f32, &str)> = Settings::SCALES.into_iter().zip(names.iter().map(String::as_str)).collect();
        segmented(ui, &mut preferences.scale, &scales);
        ui.spacing_mut().interact_size.y = 22.0;
        section(ui, "Board");
        ui.checkbox(&mut preferences.figures, "Chess figures on the pegs");
        ui.checkbox(&mut preferences.coordinates, "Names of the squares");
        ui.checkbox(&mut preferences.second_view, "Show the net and the solid together");
        ui.checkbox(&mut preferences.turn_for_mover, "Turn the board for whoever is to move");
        ui.checkbox(&mut preferences.coach, "Coach: warn before a move that loses a piece or allows mate");
        section(ui, "Comfort");
        ui.checkbox(&mut preferences.reduced_motion, "Reduced motion");
        ui.checkbox(&mut preferences.muted, "Mute the sounds");
        ui.checkbox(&mut preferences.system_dialogs, "Choose files in the system's dialogs");
    })
}
