//! Coordinates the parts of a game: who may move, and how a move enters the record.

use std::time::Duration;

use culica_core::cubar::Turn;
use culica_core::cuchess::Side;
use culica_core::geometry::Face;

use super::clocks::Clocks;
use super::coach::Coach;
use super::computer::ComputerSeats;
use super::hint::GameHint;
use super::offers::{Offers, Proposal};
use super::pause::{RunState, Stopwatch};
use super::racks::RackVisibility;
use super::remote::Presence;
use super::{GameState, Mode, Occupant, Question};
use crate::app::board::{BoardController, BoardInput, ChosenMove, cubar_words, move_effects};
use crate::app::players::SeatProfile;
use crate::app::{Effect, Sound, StatusMessage, Waker, game_scene, result};
use crate::content::Rule;
use crate::locale::tr;
use crate::record::{AnyMove, Disclosure, Error, Game, GameKind, Nag, NodeId, ReviewNote, SeatInfo, SeatKind};
use crate::scene::Gesture;
use crate::storage::TablebaseCache;

/// One game, in play or in analysis. Each part owns its state; this decides when each acts.
pub struct GameController {
    pub(super) state: GameState,
    /// Holds the shown position.
    pub(super) board: BoardController,
    pub(super) racks: RackVisibility,
    pub(super) clocks: Option<Clocks>,
    pub(super) computers: ComputerSeats,
    /// When the forced turn that is waiting will be made.
    pub(super) forced_due: Option<Duration>,
    pub(super) coach: Coach,
    pub(super) hint: Option<GameHint>,
    pub(super) offers: Offers,
    /// For each seat, once the game is served to devices.
    pub(super) presence: Vec<Presence>,
    pub(super) run_state: RunState,
    pub(super) stopwatch: Stopwatch,
    /// One for each seat, or none until the list of players has been asked.
    pub(super) profiles: Vec<SeatProfile>,
    pub(super) tablebase_cache: TablebaseCache,
    pub(super) waker: Waker,
}

impl GameController {
    /// A game that is just beginning, or a board to analyse on.
    pub fn new(game: Game, mode: Mode, waker: &Waker) -> GameController {
        let state = GameState::new(game, mode);
        let game = state.game();
        let mut board = BoardController::with_hidden_racks(game.position_at(game.current()));
        board.set_position(game.position_at(game.current()), game.move_at(game.current()));
        GameController {
            board,
            racks: RackVisibility::new(&state),
            clocks: Clocks::as_saved(game),
            state,
            computers: ComputerSeats::default(),
            forced_due: None,
            coach: Coach::default(),
            hint: None,
            offers: Offers::default(),
            presence: Vec::new(),
            run_state: RunState::Running,
            stopwatch: Stopwatch::default(),
            profiles: Vec::new(),
            tablebase_cache: TablebaseCache::default(),
            waker: waker.clone(),
        }
    }

    /// A game from a file, which waits for someone before its clocks run.
    pub fn resumed(game: Game, waker: &Waker) -> GameController {
        let mut controller = GameController::new(game, Mode::Play, waker);
        controller.leave();
        controller.shown_changed();
        controller.emit_move(controller.state.shown(), false, |effect| matches!(effect, Effect::Show(_)));
        controller
    }

    /// Gives hints, analysis and the full-strength opponent the tables of endings on disk.
    #[must_use]
    pub fn with_tablebase_cache(self, tablebase_cache: TablebaseCache) -> GameController {
        GameController { tablebase_cache, ..self }
    }

    pub fn tablebase_cache(&self) -> &TablebaseCache {
        &self.tablebase_cache
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The whole record, hidden racks included.
    pub fn game(&self) -> &Game {
        self.state.game()
    }

    /// Whether nothing is in hand, and there is no message or hint to tell of.
    pub fn is_at_rest(&self) -> bool {
        self.board.is_idle() && self.board.message().is_none() && self.hint.is_none()
    }

    /// Puts a sentence in the status line until something else is done.
    pub fn say(&mut self, message: StatusMessage) {
        self.board.say(message);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    /// Takes input from the person at the screen, and says whether it made a move.
    pub fn input(&mut self, input: &BoardInput) -> bool {
        if let BoardInput::Gesture(Gesture::Draw { from, to, ink }) = *input {
            self.state.toggle_drawing(from, to, game_scene::mark_colour(ink));
            return false;
        }
        if self.coach.has_warned() && matches!(input, BoardInput::Gesture(_)) {
            self.take_back_held_move();
            return false;
        }
        if let Err(why) = self.check_may_move() {
            self.board.clear_message();
            if *input != BoardInput::Gesture(Gesture::Cancel) {
                self.say(why);
            }
            return false;
        }
        let Some(chosen) = self.board.input(input) else {
            if self.board.message().is_some_and(|why| why.reveals_rack) && !self.sees_mover() {
                self.say(StatusMessage::error(tr!("game-refused-until-peek")));
            }
            self.pick_only_playable_colour();
            return false;
        };
        if self.state.mode() == Mode::Analysis {
            self.play_variation(chosen);
        } else if !self.coach.hold(&self.state, chosen, &self.waker) {
            self.play_local(chosen);
        }
        true
    }

    /// Plays the move of a person on another device, if it is that seat's turn and the move is legal.
    pub fn play_remote(&mut self, seat: usize, mv: AnyMove) -> Result<(), Error> {
        if self.state.mover() != seat
            || self.state.seats().occupant(seat) != Occupant::Remote
            || self.state.outcome().is_over()
        {
            return Err(Error::invalid(tr!("game-error-not-your-turn")));
        }
        self.play(mv, true)?;
        self.run_state = RunState::Running;
        Ok(())
    }

    /// Why the person at the screen may not move in the shown position, if that is so.
    pub(super) fn check_may_move(&self) -> Result<(), StatusMessage> {
        let (state, mover) = (&self.state, self.state.shown_mover());
        let (is_local, has_rack) = (state.seats().is_local(mover), self.racks.controls(state, mover));
        let name = || self.seat_name(mover);
        Err(StatusMessage::error(match state.mode() {
            // Analysis may go on past a resignation.
            Mode::Analysis if !self.board.position().outcome().status.allows_moves() => {
                tr!("game-over-in-position").into()
            }
            Mode::Play if state.shown_outcome().is_over() => tr!("game-is-over").into(),
            Mode::Play
                if state.is_browsing() && (!state.game().header().undo_allowed || !is_local || self.has_devices()) =>
            {
                tr!("game-not-latest-move").into()
            }
            Mode::Play if !is_local => {
                let rule = if state.game().kind() == GameKind::CuChess { Rule::Start } else { Rule::Deal };
                return Err(StatusMessage::error(tr!("game-not-your-turn", name = name())).with_rule(rule));
            }
            _ if has_rack && self.racks.would_disclose(state, state.shown()) => tr!("game-would-take-back-turn").into(),
            _ if has_rack => return Ok(()),
            _ if state.is_browsing() => tr!("game-earlier-turn").into(),
            _ if self.forced_turn().is_some() => tr!("game-turn-plays-itself", name = name()),
            _ => tr!("game-show-rack-first", name = name()),
        }))
    }

    pub(super) fn sees_mover(&self) -> bool {
        self.racks.sees(&self.state, self.state.shown_mover())
    }

    /// The players at the screen have agreed to see everything. Any on devices are asked.
    pub fn reveal(&mut self) {
        if self.has_devices() {
            return self.vote_to_reveal();
        }
        self.state.header_mut().revealed = true;
    }

    /// Records, for all to see, that a hidden rack was open to view out of turn. No seat stands for all of them.
    pub fn disclose(&mut self, seat: Option<usize>) {
        let disclosure = Disclosure { ply: self.game().node(self.game().current()).ply(), seat };
        if self.game().header().disclosures.last() != Some(&disclosure) {
            self.state.header_mut().disclosures.push(disclosure);
        }
    }

    /// The computers' seats whose hidden racks a person would see with these seats.
    pub fn seats_taken_over(&self, seats: &[SeatInfo]) -> Vec<usize> {
        let is_taken_over =
            |&seat: &usize| self.state.seats().level(seat).is_some() && seats[seat].player == SeatKind::Person;
        if self.state.has_secrets() { (0..seats.len()).filter(is_taken_over).collect() } else { Vec::new() }
    }

    /// Changes who plays. The people in `remote` play from other devices.
    pub fn set_seats(&mut self, seats: Vec<SeatInfo>, remote: &[usize]) {
        let old = &self.game().header().seats;
        if seats.len() != old.len() || seats == *old && remote == self.state.seats().remote() {
            return;
        }
        for seat in self.seats_taken_over(&seats) {
            self.disclose(Some(seat));
        }
        if seats != self.game().header().seats {
            self.unrate();
        }
        self.state.set_seats(seats, remote);
        self.current_changed();
    }

    pub fn set_comments(&mut self, id: NodeId, before: &str, after: &str) {
        self.state.set_comments(id, before, after);
    }

    /// Gives a move a person's mark, such as `!`, or takes it away.
    pub fn toggle_mark(&mut self, id: NodeId, mark: Nag) {
        self.state.toggle_mark(id, mark);
    }

    pub fn set_review(&mut self, notes: &[(NodeId, ReviewNote)]) {
        self.state.set_review(notes);
    }

    /// Someone has had help with a move, so a game that is still being played is no longer rated.
    pub fn note_help(&mut self) {
        if !self.state.outcome().is_over() {
            self.unrate();
        }
    }

    /// The one place where a game stops counting for ratings.
    pub(super) fn unrate(&mut self) {
        if self.game().header().rated {
            self.state.header_mut().rated = false;
            self.board.emit(Effect::Announce(tr!("game-no-longer-rated").to_owned()));
        }
    }

    pub fn can_hint(&self) -> bool {
        self.state.allows_help() && self.check_may_move().is_ok()
    }

    /// Each call gives away more.
    pub fn hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.note_help();
        self.take_back_held_move();
        self.board.clear_message();
        if let Some(hint) = &mut self.hint {
            if let Some(pegs) = hint.ask_again() {
                self.board.set_placed(pegs);
                self.hint = None;
            }
        } else {
            self.board.clear_input();
            self.hint = Some(GameHint::start(self.game(), self.state.shown(), &self.tablebase_cache, &self.waker));
        }
    }

    pub fn set_coach(&mut self, is_on: bool) {
        self.coach.is_on = is_on;
    }

    /// Whether a person's move has been made and is not in the record yet.
    pub fn holds_a_move(&self) -> bool {
        self.coach.holds_a_move()
    }

    /// Whether a move waits to be taken back or insisted on.
    pub fn is_warned(&self) -> bool {
        self.coach.has_warned()
    }

    pub fn take_back_held_move(&mut self) {
        if self.coach.release().is_some() {
            self.board.emit(Effect::CancelMotion);
        }
    }

    pub fn play_held_move(&mut self) {
        if let Some(chosen) = self.coach.release()
            && self.check_may_move().is_ok()
        {
            self.play_local(chosen);
        }
    }

    /// The seat that could resign or offer a draw from this screen: the only one there, or else the mover's.
    pub fn resigning_seat(&self) -> Option<usize> {
        let state = &self.state;
        if state.game().kind() != GameKind::CuChess || state.mode() != Mode::Play || state.outcome().is_over() {
            return None;
        }
        [state.mover(), 1 - state.mover()].into_iter().find(|&seat| state.seats().is_local(seat))
    }

    pub fn resign(&mut self) {
        if let Some(seat) = self.resigning_seat() {
            self.offers.ask_to_resign(seat);
        }
    }

    pub fn offer_draw(&mut self) {
        if let Some(seat) = self.resigning_seat() {
            self.state.note_draw_offer(seat);
            self.offers.offer_draw(&self.state, seat, &self.waker);
            if self.offers.has_pending_offer() {
                self.say(StatusMessage::plain(tr!("offer-draw-pending")));
            }
        }
    }

    pub fn question(&self) -> Option<&Question> {
        self.offers.question()
    }

    pub fn answer(&mut self, yes: bool) {
        if self.offers.vote_at_screen().is_some() {
            return self.cast_vote(&self.local_seats(), yes);
        }
        match self.offers.take_question().map(|question| question.proposal) {
            Some(Proposal::Declare(declared)) if yes => self.conclude(|state| state.declare(declared)),
            Some(Proposal::Rewind(rewind)) if yes => {
                self.rewind(rewind);
                self.disclose(Some(self.state.mover()));
            }
            _ => {}
        }
    }

    /// A move from an earlier position takes the game back to there first.
    fn play_local(&mut self, chosen: ChosenMove) {
        if self.state.is_browsing() {
            self.return_to(self.state.shown());
        }
        self.run_state = RunState::Running;
        if let Err(error) = self.play(chosen.mv, chosen.slides) {
            self.pause_for(error);
        }
    }

    /// The one way that a move of the game enters the record.
    pub(super) fn play(&mut self, mv: AnyMove, slides: bool) -> Result<(), Error> {
        let (mover, was_in_sight) = (self.state.mover(), !self.state.is_browsing());
        let id = self.state.play(mv)?;
        if let Some(clocks) = &mut self.clocks {
            self.state.set_clock(id, clocks.press(Side::ALL[mover]));
        }
        self.current_changed();
        if was_in_sight {
            // The others looked away from a person's pegs. A computer's, and a lone player's, were seen going down.
            let seats = self.state.seats();
            let slides = match mv {
                AnyMove::CuChess(_) => slides,
                AnyMove::CuBar(_) => seats.level(mover).is_none() && seats.lone_person().is_none(),
            };
            self.emit_move(id, slides, |_| true);
        }
        self.announce_any_end();
        Ok(())
    }

    fn play_variation(&mut self, chosen: ChosenMove) {
        match self.state.play_variation(chosen.mv) {
            Ok(id) => {
                self.shown_changed();
                self.emit_move(id, chosen.slides, |_| true);
            }
            Err(error) => self.say(StatusMessage::error(error)),
        }
    }

    /// Ends the game with a result that the board does not show.
    pub(super) fn conclude(&mut self, end: impl FnOnce(&mut GameState) -> Result<(), Error>) {
        let ended = end(&mut self.state);
        self.current_changed();
        self.announce_any_end();
        if let Err(error) = ended {
            self.pause_for(error);
        }
    }

    pub(super) fn pause_for(&mut self, error: impl std::fmt::Display) {
        self.set_paused(true);
        self.say(StatusMessage::error(error));
    }

    /// Drops all that belonged to the position that was on the board.
    pub(super) fn shown_changed(&mut self) {
        let (game, shown) = (self.state.game(), self.state.shown());
        self.board.set_position(game.position_at(shown), game.move_at(shown));
        self.hint = None;
        self.coach.release();
        if self.state.mode() == Mode::Play
            && let Some(squares) = self.winning_squares()
        {
            self.board.emit(Effect::Celebrate(squares));
        }
    }

    /// Drops all that belonged to the move at which the game stood.
    pub(super) fn current_changed(&mut self) {
        self.computers.stop();
        self.forced_due = None;
        self.offers.expire(&self.state);
        self.store_clocks();
        self.cover_racks();
        self.shown_changed();
    }

    pub(super) fn cover_racks(&mut self) {
        // What is in hand, a message and a hint can each tell of the rack.
        if self.racks.cover(&self.state) {
            self.board.clear_input();
            self.hint = None;
        }
    }

    /// Has the window slide, sound and announce a recorded move, as far as `is_wanted` says.
    pub(super) fn emit_move(&mut self, id: NodeId, slides: bool, is_wanted: impl Fn(&Effect) -> bool) {
        let Some((parent, mv)) = self.game().node(id).parent().zip(self.game().move_at(id)) else { return };
        let mut effects = move_effects(&self.game().position_at(parent), mv, slides);
        if let Some(turn) = self.public_turn(id) {
            let seat = self.game().mover(id);
            match turn {
                Turn::Place(_) if slides => effects.push(Effect::DropPegs(self.slots_laid(id))),
                Turn::Draw(_) => effects.push(Effect::DrawPeg { seat }),
                Turn::Place(_) | Turn::Pass => {}
            }
            // With no new pegs to show, the cube need not stay tipped up.
            if !matches!(turn, Turn::Place(_))
                && !self.can_replay()
                && let Some(state) = self.game().position_at(id).cubar()
            {
                let slots = state.cube().occupied().iter().filter(|slot| slot.face() != Face::Bottom);
                effects.push(Effect::Show(slots.collect()));
            }
            effects.push(Effect::Announce(cubar_words::told_in_full(&self.seat_name(seat), &turn)));
        }
        for effect in effects.into_iter().filter(is_wanted) {
            self.board.emit(effect);
        }
    }

    fn announce_any_end(&mut self) {
        if self.state.outcome().is_over() {
            self.board.emit(Effect::Sound(Sound::End));
            self.board.emit(Effect::Announce(result::summary(self.state.game(), self.state.outcome())));
        }
    }
}
