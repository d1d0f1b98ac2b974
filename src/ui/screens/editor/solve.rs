//! The editor's page for the solver: its button, its progress and its report.

use culica_core::cuchess::solver::{MEMORY_LIMIT_MB, MateKind, Stipulation};
use egui::{Button, DragValue, ProgressBar, RichText, Ui, vec2};

use crate::app::Tone;
use crate::app::editor::{ReportRow, ReportSection, SearchProgress, SolverReport, SolverSession};
use crate::record::GameKind;
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, scrolling, section, segmented, strong};

/// Far beyond what the solver finishes on a full board, and enough for an ending.
pub const LONGEST: u32 = 30;

pub const KINDS: [(MateKind, &str); 3] =
    [(MateKind::Direct, "Mate"), (MateKind::Helpmate, "Helpmate"), (MateKind::Selfmate, "Selfmate")];

/// Gives the mate that was found, if it is to become a puzzle.
pub fn show(ui: &mut Ui, solver: &mut SolverSession, game: GameKind, within: &mut Stipulation) -> Option<Stipulation> {
    if game == GameKind::CuChess {
        let before = within.kind;
        segmented(ui, &mut within.kind, &KINDS);
        if within.kind != before {
            solver.clear();
        }
    }
    let progress = solver.progress().cloned();
    ui.horizontal(|ui| {
        if game == GameKind::CuChess {
            ui.label("Within");
            mate_length(ui, &mut within.moves);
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
    if let Some(progress) = &progress {
        progress_bar(ui, progress);
    }
    let mut wanted = None;
    if let Some(found) = solver.report().and_then(|report| report.found) {
        let button = Button::new(format!("Make it a puzzle: {found}")).truncate();
        if ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked() {
            wanted = Some(found);
        }
    }
    let chosen = match solver.report() {
        Some(report) => scrolling("report").show(ui, |ui| rows(ui, report, solver.shown())).inner,
        None => {
            if game == GameKind::CuChess && progress.is_none() {
                ui.weak(meaning(within.kind));
            }
            None
        }
    };
    if let Some(row) = chosen {
        solver.toggle(row);
    }
    wanted
}

fn meaning(kind: MateKind) -> &'static str {
    match kind {
        MateKind::Direct => "The side to move mates, against any defence.",
        MateKind::Helpmate => "The side to move starts, and both sides work together to have it mated.",
        MateKind::Selfmate => "The side to move forces the other side to mate it.",
    }
}

pub fn progress_bar(ui: &mut Ui, progress: &SearchProgress) {
    ui.add(ProgressBar::new(progress.fraction).text(&progress.text).desired_height(22.0).corner_radius(6));
    ui.label(RichText::new(format!("The solver takes at most {MEMORY_LIMIT_MB} MB of memory.")).size(12.0).weak());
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
    let colour = match report.headline.tone {
        Tone::Good => colours.good,
        Tone::Plain => colours.gold,
        Tone::Error => colours.bad,
    };
    ui.label(strong(&report.headline.text, 14.0).color(colour));
    for note in &report.notes {
        ui.label(RichText::new(note).size(13.0));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    let mut chosen = None;
    for ReportSection { heading, rows } in &report.sections {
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
