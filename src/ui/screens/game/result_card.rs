//! The card at the end of a game: who won, why, and what next.

use egui::{Label, RichText, Ui};

use super::GameScreen;
use crate::app::{GameController, Mode, result};
use crate::record::printable;
use crate::ui::board_layout::BoardResponse;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::widgets::{Choice, button_row, strong};

/// What the rematch is called.
pub fn again(controller: &GameController) -> &'static str {
    let goes_on = controller.game().header().series.as_ref().is_some_and(|series| series.round < series.rounds);
    if goes_on { "Next round" } else { "Rematch" }
}

impl GameScreen {
    pub(super) fn result_card(&mut self, ui: &Ui, response: &BoardResponse, app: &mut AppContext) {
        let (controller, game) = (&self.controller, self.controller.game());
        let (outcome, end) = (controller.state().outcome(), game.current());
        self.card_closed_at.take_if(|closed| *closed != end);
        if !outcome.is_over()
            || controller.state().is_browsing()
            || controller.state().mode() != Mode::Play
            || self.card_closed_at.is_some()
        {
            return;
        }
        let chosen = response.card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let headline = result::short_headline(outcome, |seat| game.seat_name(seat));
            ui.add(Label::new(strong(printable(&headline), 19.0)).truncate());
            for words in [result::reason(game, outcome)].into_iter().chain(result::standing(game, outcome)) {
                ui.label(RichText::new(printable(&words)).size(13.0));
            }
            let rematch = Choice::new(again(controller), Some(Command::Rematch)).selected(true);
            button_row(
                ui,
                [
                    rematch,
                    Choice::new("Review", Some(Command::Review)).enabled(game.move_count() > 0),
                    Choice::new("Close", None),
                ],
            )
        });
        match chosen {
            Some(Some(command)) => app.command(command),
            Some(None) => self.card_closed_at = Some(end),
            None => {}
        }
    }
}
