//! The editor's page for the solver: its button, its progress and its report.

use egui::{Button, DragValue, ProgressBar, RichText, Ui, vec2};

use crate::app::Tone;
use crate::app::editor::{ReportRow, SolverReport, SolverSession};
use crate::record::GameKind;
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, scrolling, section, strong};

/// Far beyond what the solver finishes on a full board, and enough for an ending.
const LONGEST: u32 = 30;

/// Gives the length of the mate that was found, if it is to become a puzzle.
pub fn show(ui: &mut Ui, solver: &mut SolverSession, game: GameKind, within: &mut u32) -> Option<u32> {
    let progress = solver.progress();
    ui.horizontal(|ui| {
        if game == GameKind::CuChess {
            ui.label("Mate within");
            mate_length(ui, within);
        }
        let button = if progress.is_some() { Button::new("Cancel") } else { primary(ui, "Solve") };
        if ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked() {
            if progress.is_some() {
                solver.cancel();
            } else {
                solver.solve(*within);
            }
        }
    });
    if let Some((fraction, words)) = progress {
        ui.add(ProgressBar::new(fraction).text(words).desired_height(22.0).corner_radius(6));
    }
    let wanted = solver.report().and_then(|report| report.mate_in).filter(|moves| {
        let button = Button::new(format!("Make it a puzzle: mate in {moves}"));
        ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked()
    });
    let chosen = match solver.report() {
        Some(report) => scrolling("report").show(ui, |ui| rows(ui, report, solver.shown())).inner,
        None => None,
    };
    if let Some(row) = chosen {
        solver.toggle(row);
    }
    wanted
}

/// The number of a mate's moves, between two buttons that step it.
pub fn mate_length(ui: &mut Ui, moves: &mut u32) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let size = vec2(28.0, ui.spacing().interact_size.y);
        let step =
            |ui: &mut Ui, sign, name| u32::from(ui.add_sized(size, Button::new(sign)).accessible_name(name).clicked());
        *moves = moves.saturating_sub(step(ui, "−", "One move fewer"));
        ui.add(DragValue::new(moves).range(1..=LONGEST).speed(0.05).min_size(size)).accessible_name("Moves to mate");
        *moves = (*moves + step(ui, "+", "One move more")).clamp(1, LONGEST);
    });
}

fn rows(ui: &mut Ui, report: &SolverReport, shown: Option<&ReportRow>) -> Option<ReportRow> {
    let colours = Colours::of(ui);
    let colour = if report.headline.tone == Tone::Good { colours.good } else { colours.bad };
    ui.label(strong(&report.headline.text, 14.0).color(colour));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    let mut chosen = None;
    for (heading, rows) in &report.sections {
        section(ui, heading);
        for row in rows {
            let button = Button::selectable(shown == Some(row), RichText::new(&row.text).size(13.0)).wrap();
            if ui.add(button).clicked() {
                chosen = Some(row.clone());
            }
        }
    }
    chosen
}
