//! The editor's page for the solver: its button, its progress and its report.

use culica_core::cuchess::solver::{MateKind, Stipulation};
use egui::{Button, DragValue, RichText, Ui, vec2};

use crate::app::Tone;
use crate::app::editor::{ReportRow, ReportSection, SolverReport, SolverSession};
use crate::locale::tr;
use crate::record::GameKind;
use crate::ui::search_progress;
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, scrolling, section, segmented, strong};

/// Far beyond what the solver finishes on a full board, and enough for an ending.
pub const LONGEST: u32 = 30;

pub fn kinds() -> [(MateKind, &'static str); 3] {
    [
        (MateKind::Direct, tr!("solver-mate")),
        (MateKind::Helpmate, tr!("solver-helpmate")),
        (MateKind::Selfmate, tr!("solver-selfmate")),
    ]
}

/// Gives the mate that was found, if it is to become a puzzle.
pub fn show(ui: &mut Ui, solver: &mut SolverSession, game: GameKind, within: &mut Stipulation) -> Option<Stipulation> {
    if game == GameKind::CuChess {
        segmented(ui, &mut within.kind, &kinds());
    }
    let progress = solver.progress().cloned();
    ui.horizontal(|ui| {
        if game == GameKind::CuChess {
            ui.label(tr!("solver-within"));
            mate_length(ui, &mut within.moves);
        }
        solver.set_question(*within);
        let button =
            if progress.is_some() { Button::new(tr!("common-cancel")) } else { primary(ui, tr!("solver-solve")) };
        if ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked() {
            if progress.is_some() {
                solver.cancel();
            } else {
                solver.solve();
            }
        }
    });
    if let Some(progress) = &progress {
        search_progress::bar(ui, progress);
    }
    let mut wanted = None;
    if let Some(found) = solver.report().and_then(|report| report.found) {
        let button = Button::new(tr!("solver-make-puzzle", kind = found.kind.word(), moves = found.moves)).wrap();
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
        MateKind::Direct => tr!("solver-mate-meaning"),
        MateKind::Helpmate => tr!("solver-helpmate-meaning"),
        MateKind::Selfmate => tr!("solver-selfmate-meaning"),
    }
}

/// The number of a mate's moves, between two buttons that step it.
pub fn mate_length(ui: &mut Ui, moves: &mut u32) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let size = vec2(28.0, ui.spacing().interact_size.y);
        let step =
            |ui: &mut Ui, sign, name| u32::from(ui.add_sized(size, Button::new(sign)).accessible_name(name).clicked());
        *moves = moves.saturating_sub(step(ui, "−", tr!("solver-fewer")));
        ui.add(DragValue::new(moves).range(1..=LONGEST).speed(0.05).min_size(size))
            .accessible_name(tr!("solver-length"));
        *moves = (*moves + step(ui, "+", tr!("solver-more"))).clamp(1, LONGEST);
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
