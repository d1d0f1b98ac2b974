//! The card at the end of a game: who won, why, and what next.

use egui::{Label, RichText, Ui};

use super::Table;
use crate::play::{Mode, Session, result};
use crate::record::printable;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::stage::Staged;
use crate::ui::widgets::{Choice, button_row, strong};

/// What the rematch is called.
pub fn again(session: &Session) -> &'static str {
    let goes_on = session.game().header().series.as_ref().is_some_and(|series| series.round < series.rounds);
    if goes_on { "Next round" } else { "Rematch" }
}

impl Table {
    pub(super) fn result_card(&mut self, ui: &Ui, staged: &Staged, desk: &mut Desk) {
        let (session, game) = (&self.session, self.session.game());
        let (outcome, end) = (session.outcome(), game.current());
        self.card_closed_at.take_if(|closed| *closed != end);
        if !outcome.is_over() || session.is_browsing() || session.mode() != Mode::Play || self.card_closed_at.is_some()
        {
            return;
        }
        let chosen = staged.card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let headline = result::short_headline(outcome, |seat| game.seat_name(seat));
            ui.add(Label::new(strong(printable(&headline), 19.0)).truncate());
            for words in [result::reason(game, outcome)].into_iter().chain(result::standing(game, outcome)) {
                ui.label(RichText::new(printable(&words)).size(13.0));
            }
            let rematch = Choice::new(again(session), Some(Command::Rematch)).selected(true);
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
            Some(Some(command)) => desk.command(command),
            Some(None) => self.card_closed_at = Some(end),
            None => {}
        }
    }
}
