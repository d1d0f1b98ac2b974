//! The passing of time in a game: the clocks, the computer's turns, pause and step.

use std::time::Duration;

use culica_core::cubar::Turn;
use culica_core::cuchess::Side;

use super::coach::CoachVerdict;
use super::computer::{AFTER_A_DRAW, ComputerAction, SHORTEST_THOUGHT};
use super::hint::GameHint;
use super::offers::Offers;
use super::pause::{RunState, Stopwatch};
use super::{GameController, Mode};
use crate::app::{Effect, Sound, StatusMessage};
use crate::locale::{Describe, tr};
use crate::record::{AnyMove, Declared, NodeId};

/// A program that is killed gives back no more clock time than this.
const STORE_EVERY: Duration = Duration::from_secs(5);

impl GameController {
    /// Brings the game up to `now`, and says how soon it next has something to do. Jobs wake the window themselves.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.run_clock(now);
        if let Some(square) = self.hint.as_mut().and_then(GameHint::poll) {
            self.board.emit(Effect::Show(vec![square]));
        }
        self.hint.take_if(|hint| hint.has_failed());
        match self.coach.poll() {
            Some(CoachVerdict::Sound) => self.play_held_move(),
            Some(CoachVerdict::Warn(warning)) => {
                self.note_help();
                self.board.emit(Effect::Show(warning.evidence().squares));
                self.board.emit(Effect::Sound(Sound::Check));
                self.board.emit(Effect::Announce(warning.describe()));
            }
            None => {}
        }
        match self.offers.poll() {
            Some(true) => self.conclude(|state| state.declare(Declared::Agreed)),
            Some(false) => self.say(StatusMessage::plain(tr!("offer-draw-declined-by-computer"))),
            None => {}
        }
        let forced = self.play_forced_turn(now);
        let computer = self.let_computer_play(now);
        let clock = self.running_clock().zip(self.clocks).map(|(side, clocks)| clocks.next_change(side));
        self.pick_only_playable_colour();
        [forced, computer, clock].into_iter().flatten().min()
    }

    /// Whether there are clocks to stop or computers to hold.
    pub fn can_pause(&self) -> bool {
        let has_time = self.clocks.is_some() || self.state.seats().people() == 0 || self.is_paused();
        has_time && self.state.mode() == Mode::Play && !self.state.outcome().is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.run_state != RunState::Running
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.run_state = if paused { RunState::Paused } else { RunState::Running };
        if paused {
            self.computers.stop();
        }
        self.board.clear_message();
        self.store_clocks();
    }

    pub fn can_step(&self) -> bool {
        self.can_pause() && self.state.seats().level(self.state.mover()).is_some()
    }

    /// Lets the computer make one move, and pauses again.
    pub fn step(&mut self) {
        if self.can_step() {
            self.run_state = RunState::Stepping;
        }
    }

    /// Readies the game for nobody to be looking: clocks stopped, racks covered, nothing being worked out.
    ///
    /// A game with people on devices goes on without the screen.
    pub fn leave(&mut self) {
        if self.has_devices() {
            self.hint = None;
            self.store_clocks();
            return self.cover_racks();
        }
        if self.running_clock().is_some() || self.state.seats().people() == 0 {
            self.set_paused(true);
        }
        self.stopwatch = Stopwatch::default();
        self.forced_due = None;
        self.computers.stop();
        self.hint = None;
        self.offers = Offers::default();
        self.cover_racks();
    }

    /// Writes the clocks into the record, so that its next save has them.
    pub fn store_clocks(&mut self) {
        let times = self.clocks.map(|clocks| clocks.both());
        if times.is_some() && times != self.game().header().clocks {
            self.state.header_mut().clocks = times;
        }
    }

    /// Whether time is passing in the game.
    pub(super) fn is_under_way(&self) -> bool {
        let is_played = self.state.mode() == Mode::Play || self.has_devices();
        is_played && self.run_state != RunState::Paused && !self.state.outcome().is_over()
    }

    /// The clocks start with the first move. A computer that has its move ready, and only waits so that people can
    /// follow, is not charged for that.
    pub(super) fn running_clock(&self) -> Option<Side> {
        let has_begun = self.game().current() != NodeId::START;
        let is_running = self.clocks.is_some() && has_begun && self.is_under_way() && !self.computers.has_decided();
        is_running.then(|| Side::ALL[self.state.mover()])
    }

    fn run_clock(&mut self, now: Duration) {
        let elapsed = self.stopwatch.lap(now);
        let Some((side, clocks)) = self.running_clock().zip(self.clocks.as_mut()) else { return };
        let Some(elapsed) = elapsed else { return self.set_paused(true) };
        clocks.spend(side, elapsed);
        if clocks.left(side).is_zero() {
            self.conclude(|state| state.time_out(side));
        } else if self
            .state
            .game()
            .header()
            .clocks
            .is_none_or(|stored| stored[side.index()] >= clocks.left(side) + STORE_EVERY)
        {
            self.store_clocks();
        }
    }

    /// Says how soon it should be called again, if no job will ask for that.
    fn let_computer_play(&mut self, now: Duration) -> Option<Duration> {
        let level = self.state.seats().level(self.state.mover())?;
        if !self.is_under_way() || self.offers.holds_the_computer() {
            return None;
        }
        if !self.computers.is_thinking() {
            let last = self.game().current();
            let person_drew = matches!(self.game().move_at(last), Some(AnyMove::CuBar(Turn::Draw(_))))
                && self.state.seats().level(self.game().mover(last)).is_none();
            let delay = if person_drew { AFTER_A_DRAW } else { SHORTEST_THOUGHT };
            self.computers.start(&self.state, level, self.clocks, now + delay, &self.tablebase_cache, &self.waker);
        }
        match self.computers.tick(&self.state, now) {
            ComputerAction::Wait(wait) => return wait,
            ComputerAction::LayPeg(_) if self.state.is_browsing() => {}
            ComputerAction::LayPeg(slot) => {
                self.board.emit(Effect::Sound(Sound::Move));
                self.board.emit(Effect::Show(vec![slot]));
                self.board.emit(Effect::DropPegs(vec![slot]));
            }
            ComputerAction::Play(mv) => {
                if self.run_state == RunState::Stepping {
                    self.run_state = RunState::Paused;
                }
                if let Err(error) = self.play(mv, true) {
                    self.pause_for(error);
                }
            }
            ComputerAction::OfferToResign => {
                let seat = self.state.mover();
                if self.state.seats().is_local(1 - seat) {
                    self.offers.offer_resignation(seat);
                } else {
                    self.conclude(|state| state.declare(Declared::Resigned { winner: 1 - seat }));
                }
            }
            ComputerAction::Fail => self.pause_for(tr!("game-search-failed")),
        }
        Some(Duration::ZERO)
    }
}
