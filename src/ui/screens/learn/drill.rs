//! The timed drill: the board, and beside it the clock and the score.

use std::time::Duration;

use egui::{Align, Layout, RichText, Ui, vec2};

use super::Destination;
use super::controls::{self, main_button};
use crate::app::lessons::{DrillPhase, LessonProgress, TimedDrill};
use crate::app::players::Person;
use crate::locale::tr;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::context::AppContext;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, fill_above, fitting_font, scrolling, strong};

/// With less time than this, the clock turns red.
const HURRY: Duration = Duration::from_secs(10);

/// The page of the timed drill.
pub struct DrillPage {
    pub board: Board,
    pub drill: TimedDrill,
    /// Whose run this is.
    player_id: String,
    /// The player's best score when this run began.
    score_to_beat: u32,
}

impl DrillPage {
    pub fn new(player: &Person) -> DrillPage {
        DrillPage {
            board: Board::for_teaching(true),
            drill: TimedDrill::new(rand::random()),
            player_id: player.id.clone(),
            score_to_beat: 0,
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppContext,
        progress: &mut LessonProgress,
    ) -> Option<Destination> {
        let player = app.current_player();
        if player.id != self.player_id {
            *self = DrillPage::new(&player);
        }
        let phase = self.drill.phase();
        // At once, so that a run that is left early still counts.
        if self.drill.score() > progress.best_drill_score(&player) {
            progress.record_drill_score(&player, self.drill.score());
        }
        let best = progress.best_drill_score(&player);
        let is_record = phase == DrillPhase::Over && self.drill.score() > self.score_to_beat;
        let (mut goes_back, mut goes_on) = (false, false);
        let drill = &self.drill;
        let response = board_layout::show(ui, app, &mut self.board, drill.picture(), |ui, _| {
            goes_back = controls::heading(ui, tr!("learn-back-to-lessons"), tr!("drill-title"));
            let foot = |ui: &mut Ui, (): &mut ()| match phase {
                DrillPhase::Ready => goes_on = main_button(ui, tr!("drill-start")),
                DrillPhase::Missed(_) => goes_on = main_button(ui, tr!("drill-go-on")),
                DrillPhase::Over => goes_on = main_button(ui, tr!("drill-again")),
                DrillPhase::Asking | DrillPhase::Right(_) => _ = ui.allocate_space(vec2(0.0, controls::MAIN_HEIGHT)),
            };
            let scores =
                |ui: &mut Ui, (): &mut ()| _ = scrolling("drill").show(ui, |ui| scores(ui, drill, best, is_record));
            fill_above(ui, &mut (), scores, foot);
        });
        if goes_on {
            if matches!(phase, DrillPhase::Ready | DrillPhase::Over) {
                self.score_to_beat = best;
            }
            self.drill.go_on();
        }
        for input in &response.inputs {
            self.drill.input(input);
        }
        board_layout::apply_effects(self.drill.take_effects(), &mut self.board, app);
        goes_back.then_some(Destination::Menu)
    }
}

fn scores(ui: &mut Ui, drill: &TimedDrill, best: u32, is_record: bool) {
    let (colours, left) = (Colours::of(ui), drill.time_left());
    card(ui, is_record).inner_margin(12).show(ui, |ui| {
        let colour = if left < HURRY && drill.phase() != DrillPhase::Over { colours.bad } else { colours.text };
        let seconds = left.as_secs_f32().ceil();
        let clock = tr!("drill-seconds", seconds = seconds as u32);
        let score = tr!("drill-score", score = drill.score());
        let size = fitting_font(ui, &format!("{clock}   {score}"), theme::strong(28.0), ui.available_width()).size;
        ui.horizontal(|ui| {
            ui.label(strong(clock, size).color(colour));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(strong(score, size).color(colours.text));
            });
        });
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
        controls::progress_bar(ui, bar, seconds / TimedDrill::LENGTH.as_secs_f32());
        if is_record {
            ui.label(strong(tr!("drill-new-best"), 17.0).color(colours.gold));
        } else if best > 0 {
            ui.label(RichText::new(tr!("drill-best", score = best)).size(15.0).color(colours.gold));
        }
    });
    let penalty = TimedDrill::PENALTY.as_secs();
    let words = match drill.phase() {
        DrillPhase::Ready => tr!("drill-instructions", seconds = penalty),
        DrillPhase::Missed(_) => tr!("drill-penalty", seconds = penalty),
        DrillPhase::Asking | DrillPhase::Right(_) | DrillPhase::Over => return,
    };
    ui.label(RichText::new(words).size(16.0).color(colours.text));
}
