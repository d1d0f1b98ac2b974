//! A game's review in the panel: its progress, its graph, and the way from one slip to the next.

use culica_core::cuchess::review::Judgement;
use egui::{
    Align, Color32, Label, Layout, Mesh, ProgressBar, Rect, RichText, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::engine::SIDE_COLOURS;
use crate::app::GameController;
use crate::app::analysis::{Analysis, GameReview};
use crate::record::{NodeId, printable};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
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
    let game = controller.game();
    let mut clicked = None;
    if !review.chances.is_empty() {
        let is_roomy = ui.available_height() > 340.0;
        clicked = graph(ui, review, controller.state().shown(), if is_roomy { 56.0 } else { 36.0 });
        if is_roomy {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for seat in 0..2 {
                    ui.add(Label::new(RichText::new(printable(&review.tally(game, seat))).size(12.5)).truncate());
                }
            });
        }
    }
    let next =
        review.mistake_after(game, controller.state().shown()).map(|mistake| ReviewAction::NextMistake(mistake.id));
    let text = if next.is_some() {
        format!("Next slip ({} in all)", review.mistakes.len())
    } else {
        "No slips found".to_owned()
    };
    let is_at_a_slip = review.mistake_at(controller.state().shown()).is_some();
    let steps = [
        Choice::new(&text, next).enabled(next.is_some()),
        Choice::new("Try again", Some(ReviewAction::TryAgain)).named("Try again from here").enabled(is_at_a_slip),
    ];
    match button_row(ui, steps).flatten().or(clicked.map(ReviewAction::NextMistake)) {
        Some(ReviewAction::NextMistake(id)) => controller.view(id),
        Some(ReviewAction::TryAgain) => analysis.try_again(controller),
        None => {}
    }
}

/// White's chances, move by move. Gives the move that is clicked or dragged over.
fn graph(ui: &mut Ui, review: &GameReview, shown: NodeId, height: f32) -> Option<NodeId> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Graph of White's chances"));
    let (colours, last) = (Colours::of(ui), review.moves.len());
    let plot = rect.shrink(1.0);
    let point = |ply: usize| {
        pos2(plot.left() + plot.width() * ply as f32 / last as f32, plot.bottom() - plot.height() * review.chances[ply])
    };
    let [white, black] = SIDE_COLOURS;
    ui.painter().rect(rect, 2, black, Stroke::new(1.0, colours.weak), StrokeKind::Inside);
    let plies: Vec<usize> = (0..last).step_by(last / plot.width().max(1.0) as usize + 1).chain([last]).collect();
    let mut area = Mesh::default();
    for (index, &ply) in (0..).zip(&plies) {
        area.colored_vertex(point(ply), white);
        area.colored_vertex(pos2(point(ply).x, plot.bottom()), white);
        if index > 0 {
            area.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * index - 2 + corner));
        }
    }
    ui.painter().add(area);
    ui.painter().line(plies.iter().map(|&ply| point(ply)).collect(), Stroke::new(1.0, white));
    ui.painter().hline(plot.x_range(), plot.center().y, Stroke::new(1.0, Color32::GRAY));
    let ply_shown = if shown == NodeId::START {
        Some(0)
    } else {
        review.moves.iter().position(|&id| id == shown).map(|index| index + 1)
    };
    if let Some(ply) = ply_shown {
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(egui::Rangef::point(point(ply).x).expand(1.2), rect.y_range()),
            0,
            colours.accent,
        );
    }
    for mistake in &review.mistakes {
        let (radius, colour) = match mistake.judgement {
            Judgement::Inaccuracy => (2.5, Color32::from_rgb(0x55, 0xae, 0xf7)),
            Judgement::Mistake => (3.6, Color32::from_rgb(0xf5, 0x93, 0x31)),
            Judgement::Blunder => (5.0, Color32::from_rgb(0xf0, 0x48, 0x3e)),
        };
        ui.painter().circle(point(mistake.index + 1), radius, colour, Stroke::new(1.0, black));
    }
    let share = (response.interact_pointer_pos()?.x - plot.left()) / plot.width();
    let ply = (share.clamp(0.0, 1.0) * last as f32).round() as usize;
    Some(ply.checked_sub(1).map_or(NodeId::START, |index| review.moves[index]))
}
