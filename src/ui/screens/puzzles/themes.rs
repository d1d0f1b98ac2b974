//! The dialog of results by theme, from which any theme can be practised.

use egui::{Align, Context, Label, Layout, RichText, Sides, Ui, vec2};

use super::standing::bar;
use crate::app::puzzles::{PuzzleProgress, ThemeLabel, ThemeResult, Trainer};
use crate::locale::tr;
use crate::ui::theme::Colours;
use crate::ui::widgets::{dialog, primary, strong};

const RESULT_WIDTH: f32 = 96.0;

/// Says whether it stays open.
pub(super) fn show(ctx: &Context, trainer: &mut Trainer, progress: &PuzzleProgress) -> bool {
    let summary = trainer.summary();
    let body = |ui: &mut Ui, chosen: &mut Option<ThemeLabel>| {
        let words = tr!("theme-results-note");
        ui.label(RichText::new(words).color(Colours::of(ui).weak));
        for result in &summary.themes {
            ui.separator();
            if row(ui, result) {
                *chosen = Some(result.theme);
            }
        }
    };
    let footer = |ui: &mut Ui, chosen: &mut Option<ThemeLabel>| {
        if let Some(weakest) = summary.weakest()
            && ui.add(primary(ctx, &tr!("theme-practise-weakest", theme = weakest.theme.title()))).clicked()
        {
            *chosen = Some(weakest.theme);
        }
        ui.button(tr!("common-close")).clicked()
    };
    let mut chosen = None;
    let (closed, dismissed) = dialog(ctx, (tr!("theme-results"), 640.0), &mut chosen, body, footer);
    if chosen.is_some() {
        trainer.practise(chosen, progress);
        return false;
    }
    !closed && !dismissed
}

/// Says whether its button was clicked.
fn row(ui: &mut Ui, result: &ThemeResult) -> bool {
    let ThemeResult { theme, puzzles, tried, right } = *result;
    let colours = Colours::of(ui);
    let small = |text: &str| RichText::new(text).size(12.5).color(colours.weak);
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(strong(theme.title(), 14.5)).wrap());
            ui.add(Label::new(small(theme.meaning())).wrap());
        });
    };
    let score = |ui: &mut Ui| {
        let button =
            ui.button(tr!("theme-practise")).accessible_name(tr!("theme-practise-named", theme = theme.title()));
        ui.allocate_ui_with_layout(vec2(RESULT_WIDTH, 28.0), Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(small(&if tried == 0 {
                tr!("theme-to-try", count = puzzles)
            } else {
                tr!("theme-score", right = right, tried = tried)
            }));
            bar(ui, vec2(RESULT_WIDTH, 8.0), right as f32 / tried.max(1) as f32);
        });
        button.clicked()
    };
    Sides::new().height(36.0).shrink_left().show(ui, words, score).1
}
