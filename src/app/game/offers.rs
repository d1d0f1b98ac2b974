//! Ending a game of CuChess by a player's word: resigning, and offering a draw.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::Engine;

use super::{GameController, Mode};
use crate::app::{Job, StatusMessage};
use crate::record::{Declared, Error, Game};

/// Something that waits for a yes or a no.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
    on_yes: Declared,
}

impl GameController {
    pub fn can_resign(&self) -> bool {
        let is_chess = matches!(self.game, Game::CuChess(_));
        is_chess && self.mode == Mode::Play && !self.outcome.is_over() && self.people().count() > 0
    }

    pub fn resign(&mut self) {
        let Some(seat) = self.speaker() else { return };
        self.question = Some(Question {
            title: "Resign?".to_owned(),
            text: format!("{} gives up, and {} wins.", self.game.seat_name(seat), self.game.seat_name(1 - seat)),
            yes: "Yes, resign",
            no: "Play on",
            on_yes: Declared::Resigned { winner: 1 - seat },
        });
    }

    pub fn offer_draw(&mut self) {
        let (Some(seat), Game::CuChess(record)) = (self.speaker(), &self.game) else { return };
        let Some(level) = self.level(1 - seat) else {
            self.question = Some(Question {
                title: "A draw?".to_owned(),
                text: format!(
                    "{} offers a draw. Does {} accept?",
                    self.game.seat_name(seat),
                    self.game.seat_name(1 - seat)
                ),
                yes: "Accept",
                no: "Decline",
                on_yes: Declared::Agreed,
            });
            return;
        };
        let (position, earlier) = (record.position(), record.earlier_keys(record.current()));
        let decide = move |_: &_| Engine::new().accepts_draw(&position, &earlier, Side::ALL[1 - seat], level);
        self.draw_answer = Some(Job::spawn(&self.waker, decide));
        self.say(StatusMessage::plain("You offer a draw…"));
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn answer(&mut self, yes: bool) {
        if let Some(question) = self.question.take().filter(|_| yes) {
            self.declare(question.on_yes);
        }
    }

    pub(super) fn poll_draw_answer(&mut self) {
        match self.draw_answer.as_mut().and_then(Job::poll) {
            Some(true) => self.declare(Declared::Agreed),
            Some(false) => self.say(StatusMessage::plain("The computer declines the draw, and plays on")),
            None => return,
        }
        self.draw_answer = None;
    }

    /// Whether the computer has yet to answer an offer, which it does before it moves.
    pub(super) fn weighs_a_draw(&self) -> bool {
        self.draw_answer.as_ref().is_some_and(|job| !job.is_finished())
    }

    /// Follows up a result that the record was given.
    pub(super) fn conclude(&mut self, declared: Result<(), Error>) {
        self.viewing = None;
        self.current_changed();
        self.announce_any_end();
        if let Err(error) = declared {
            self.set_paused(true);
            self.say(StatusMessage::error(error));
        }
    }

    fn declare(&mut self, declared: Declared) {
        if let Game::CuChess(record) = &mut self.game {
            let declared = record.declare(declared);
            self.conclude(declared);
        }
    }

    /// The seat that resigns or offers: the only person's, or else the mover's.
    fn speaker(&self) -> Option<usize> {
        self.can_resign().then(|| self.lone_person().unwrap_or(self.mover()))
    }
}
