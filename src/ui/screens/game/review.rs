//! The controls of a review: its start, its progress, and the way from one mistake to the next.

use egui::{Align, Layout, ProgressBar, Ui, vec2};

use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::record::NodeId;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::widgets::{Choice, button_row};

#[derive(Clone, Copy)]
enum ReviewAction {
    NextMistake(NodeId),
    TryAgain,
}

pub fn show(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    if let Some(share) = analysis.progress() {
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Cancel").clicked() {
                analysis.stop();
            }
            ui.add(ProgressBar::new(share).text("Reviewing…").corner_radius(6));
        });
        return;
    }
    let Some(review) = analysis.review(controller) else {
        let choice = Choice::new(Command::Review.label(), Command::Review);
        let can_review = super::commands::can(controller, Command::Review);
        if let Some(command) = button_row(ui, [choice.enabled(can_review)]) {
            app.command(command);
        }
        return;
    };
    let shown = controller.state().shown();
    let next = review.mistake_after(controller.game(), shown).map(|mistake| ReviewAction::NextMistake(mistake.id));
    let text = match review.mistakes.len() {
        0 => "No slips found".to_owned(),
        count => format!("Next slip ({count} in all)"),
    };
    let is_at_a_mistake = review.mistake_at(shown).is_some();
    let steps = [
        Choice::new(&text, next).enabled(next.is_some()),
        Choice::new("Try again", Some(ReviewAction::TryAgain)).named("Try again from here").enabled(is_at_a_mistake),
    ];
    match button_row(ui, steps).flatten() {
        Some(ReviewAction::NextMistake(id)) => controller.view(id),
        Some(ReviewAction::TryAgain) => analysis.try_again(controller),
        None => {}
    }
}
