//! The passing of time: the clocks, pause and step.

use std::time::Duration;

use culica_core::cuchess::Side;

use super::{GameController, Mode};
use crate::record::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Running,
    /// Neither clocks nor computers go on. A person's move ends it.
    Paused,
    /// Running for one move of the computer.
    Stepping,
}

impl GameController {
    /// Brings the game up to `now`, and says how soon it next has something to do. Jobs wake the window themselves.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let elapsed = now.saturating_sub(self.now.replace(now).unwrap_or(now));
        if let Some((side, clocks)) = self.running_clock().zip(self.clocks.as_mut()) {
            clocks.spend(side, elapsed);
            if clocks.left(side).is_zero() {
                self.flag_falls(side);
            }
        }
        self.poll_hint();
        self.poll_coach();
        self.poll_draw_answer();
        let computer = self.let_computer_play(now);
        let clock = self.running_clock().zip(self.clocks).map(|(side, clocks)| clocks.next_change(side));
        computer.into_iter().chain(clock).min()
    }

    /// Whether there are clocks to stop or computers to hold.
    pub fn can_pause(&self) -> bool {
        let has_pace = self.clocks.is_some() || self.people().count() == 0 || self.is_paused();
        has_pace && self.mode == Mode::Play && !self.outcome.is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.pace != Pace::Running
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.pace = if paused { Pace::Paused } else { Pace::Running };
        self.thinking.take_if(|_| paused);
        self.notice = None;
        self.store_clocks();
    }

    pub fn can_step(&self) -> bool {
        self.can_pause() && self.level(self.mover()).is_some()
    }

    /// Lets the computer make one move, and pauses again.
    pub fn step(&mut self) {
        if self.can_step() {
            self.pace = Pace::Stepping;
        }
    }

    /// Readies the game for nobody to be looking: clocks stopped, racks covered, nothing being worked out.
    pub fn leave(&mut self) {
        if self.running_clock().is_some() || self.people().count() == 0 {
            self.set_paused(true);
        }
        (self.now, self.thinking, self.hint, self.question, self.draw_answer) = (None, None, None, None, None);
        self.cover_racks();
    }

    /// Whether time is passing in the game.
    pub(super) fn is_under_way(&self) -> bool {
        self.mode == Mode::Play && self.pace != Pace::Paused && !self.outcome.is_over()
    }

    /// The clocks start with the first move. A computer that has its move ready, and only waits so that people can
    /// follow, is not charged for that.
    pub(super) fn running_clock(&self) -> Option<Side> {
        let has_begun = self.game.node(self.game.current()).ply() > 0;
        let is_waiting = self.thinking.as_ref().is_some_and(|thinking| thinking.has_decided());
        (self.clocks.is_some() && has_begun && self.is_under_way() && !is_waiting).then(|| Side::ALL[self.mover()])
    }

    /// Writes the clocks into the record, so that its next save has them.
    pub fn store_clocks(&mut self) {
        let times = self.clocks.map(|clocks| clocks.both());
        if times.is_some() && times != self.game.header().clocks {
            self.game.header_mut().clocks = times;
        }
    }

    fn flag_falls(&mut self, side: Side) {
        if let Game::CuChess(record) = &mut self.game {
            let declared = record.flag_falls(side);
            self.conclude(declared);
        }
    }
}
