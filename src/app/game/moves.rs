//! A person's gestures and typed moves, and the one way that any move enters the record.

use culica_core::cubar::{Colour, IllegalMove, Seat, SeatView, Turn};
use culica_core::cuchess::{Role, Side};
use culica_core::geometry::Square;

use super::pace::Pace;
use super::{GameController, Mode};
use crate::app::{Attempt, Effect, Sound, StatusMessage, bar, chess};
use crate::content::Rule;
use crate::record::{AnyMove, Error, Game, GameKind, NodeId, Record, Rules};
use crate::scene::Gesture;

impl GameController {
    pub fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Draw { from, to, ink } = gesture {
            return self.toggle_drawing(from, to, ink);
        }
        if self.is_warned() {
            return self.take_back_held_move();
        }
        self.notice = None;
        if let Err(notice) = self.handle(gesture)
            && gesture != Gesture::Cancel
        {
            self.say(notice);
        }
    }

    /// Plays a typed move or whole turn, and says whether it was one.
    pub fn type_move(&mut self, text: &str) -> bool {
        let read = self.check_may_move().and_then(|()| self.read(text.trim()));
        read.map(|play| self.play_for_person(play, true)).map_err(|notice| self.say(notice)).is_ok()
    }

    /// The square at which a pawn waits to be told what it becomes.
    pub fn promoting(&self) -> Option<Square> {
        self.chess_hand.promoting()
    }

    pub fn promote(&mut self, role: Role) {
        if let Some(mv) = self.chess_hand.promote(role) {
            self.play_for_person(AnyMove::CuChess(mv), true);
        }
    }

    /// Takes a colour of CuBar peg in hand.
    pub fn choose_colour(&mut self, colour: Colour) {
        self.notice = self.placing_view().map(|_| self.bar_hand.choose(colour)).err();
    }

    /// Ends a turn of CuBar with the pegs put down so far.
    pub fn end_turn(&mut self) {
        match self.placing_view().and_then(|view| self.bar_hand.finish(&view)) {
            Ok(turn) => self.play_for_person(AnyMove::CuBar(turn), false),
            Err(notice) => self.say(notice),
        }
    }

    /// Draws a peg, or passes if the bag is empty.
    pub fn draw_peg(&mut self) {
        let checked = |view: SeatView| {
            let turn = view.draw_or_pass();
            view.check_turn(&turn).map(|()| turn).map_err(|refusal| self.discreetly(StatusMessage::from(&refusal)))
        };
        match self.placing_view().and_then(checked) {
            Ok(turn) => self.play_for_person(AnyMove::CuBar(turn), false),
            Err(notice) => self.say(notice),
        }
    }

    /// Why no person may move in the shown position, if that is so.
    pub(super) fn check_may_move(&self) -> Result<(), StatusMessage> {
        let refuse = |text: &str| Err(StatusMessage::error(text));
        let mover = self.shown_mover();
        match self.mode {
            _ if self.shown_outcome.is_over() && self.mode == Mode::Play => refuse("The game is over"),
            Mode::Analysis if self.is_over_on_the_board() => refuse("The game is over in this position"),
            Mode::Analysis => Ok(()),
            Mode::Play if self.is_browsing() && (!self.game.header().undo_allowed || self.level(mover).is_some()) => {
                refuse("This is not the latest move. Press End to go back to the game")
            }
            Mode::Play if self.level(mover).is_some() => {
                let rule = if self.game.kind() == GameKind::CuChess { Rule::Start } else { Rule::Deal };
                Err(StatusMessage::error(format!("It is not your turn: {} is to move", self.game.seat_name(mover)))
                    .under(rule))
            }
            Mode::Play if self.is_browsing() && self.state().is_some() && !self.controls_rack(mover) => {
                refuse("This is an earlier turn of another player. Press End to go back to the game")
            }
            Mode::Play => Ok(()),
        }
    }

    /// Analysis may go on past a resignation.
    fn is_over_on_the_board(&self) -> bool {
        self.position().map_or(self.shown_outcome.is_over(), |position| !position.outcome().status.allows_moves())
    }

    /// The mover's view, if the mover may put pegs down now.
    pub(super) fn placing_view(&self) -> Result<SeatView, StatusMessage> {
        self.check_may_move()?;
        let (seat, state) = (self.shown_mover(), self.state().ok_or_else(StatusMessage::default)?);
        match self.controls_rack(seat) {
            true => Ok(state.view(Seat::from_index(seat))),
            false if self.cover.drawn.is_some() => {
                Err(StatusMessage::error("Your turn ended with the draw. Press Done"))
            }
            false => Err(StatusMessage::error(format!("First show the rack of {}", self.game.seat_name(seat)))),
        }
    }

    fn handle(&mut self, gesture: Gesture) -> Result<(), StatusMessage> {
        let Some(position) = self.position() else {
            let before = self.bar_hand.placed().len();
            let view = self.placing_view()?;
            let is_public = matches!(gesture, Gesture::Click(slot) if self.bar_hand.colour().is_none() || view.cube().peg_at(slot).is_some());
            self.bar_hand.gesture(&view, gesture).map_err(|why| if is_public { why } else { self.discreetly(why) })?;
            self.effects.extend((self.bar_hand.placed().len() > before).then_some(Effect::Sound(Sound::Move)));
            return Ok(());
        };
        self.check_may_move()?;
        match self.chess_hand.gesture(&position, gesture) {
            Attempt::Play(mv) => self.play_for_person(AnyMove::CuChess(mv), !matches!(gesture, Gesture::Drop { .. })),
            Attempt::Refused(notice) => return Err(notice),
            Attempt::Nothing => {}
        }
        Ok(())
    }

    /// A refusal that may tell of the mover's rack is given only while that is in sight.
    fn discreetly(&self, why: StatusMessage) -> StatusMessage {
        if self.sees_rack(self.shown_mover()) {
            why
        } else {
            StatusMessage::error("That is not allowed. To see why, try it again while you peek")
        }
    }

    fn read(&self, text: &str) -> Result<AnyMove, StatusMessage> {
        let refusal = |why: &dyn std::fmt::Display| StatusMessage::mistyped(text, why);
        let Some(state) = self.state() else {
            let read = self.position().ok_or_else(StatusMessage::default)?.read_move(text);
            return read.map(AnyMove::CuChess).map_err(|error| refusal(&error).with(error.evidence()).under(&error));
        };
        let turn: Turn = text.parse().map_err(|error| refusal(&error))?;
        match state.view(state.to_move()).check_turn(&turn) {
            Ok(()) => Ok(AnyMove::CuBar(turn)),
            Err(why @ IllegalMove::SlotTaken(_)) => Err(refusal(&why).with(why.evidence()).under(&why)),
            Err(why) => Err(self.discreetly(refusal(&why).with(why.evidence()).under(&why))),
        }
    }

    fn play_for_person(&mut self, play: AnyMove, slides: bool) {
        if self.mode == Mode::Analysis {
            self.play_variation(play, slides);
        } else if !self.hold_for_coach(play, slides) {
            self.play_unchecked(play, slides);
        }
    }

    /// A person's move from an earlier position takes the game back to there first.
    pub(super) fn play_unchecked(&mut self, play: AnyMove, slides: bool) {
        let (mover, had_control) = (self.shown_mover(), self.controls_rack(self.shown_mover()));
        if self.is_browsing() {
            self.return_to(self.shown());
        }
        self.pace = Pace::Running;
        self.play(play, slides);
        if had_control && let Some(AnyMove::CuBar(Turn::Draw(Some(colour)))) = self.play_at(self.game.current()) {
            self.show_drawn(mover, colour);
        }
    }

    /// Plays on from the current move.
    pub(super) fn play(&mut self, play: AnyMove, slides: bool) {
        let (mover, was_in_sight) = (self.mover(), !self.is_browsing());
        let id = match self.record(play, true) {
            Ok(id) => id,
            Err(error) => {
                self.pace = Pace::Paused;
                return self.say(StatusMessage::error(error));
            }
        };
        if let Some(clocks) = &mut self.clocks {
            self.game.notes_mut(id).clock = Some(clocks.press(Side::ALL[mover]));
        }
        self.current_changed();
        if was_in_sight {
            self.emit_effects(id, slides);
        }
        self.announce_any_end();
    }

    fn play_variation(&mut self, play: AnyMove, slides: bool) {
        let (current, shown) = (self.game.current(), self.shown());
        self.game.go_to(shown);
        let recorded = self.record(play, false);
        self.game.go_to(current);
        match recorded {
            Ok(id) => {
                self.before_edits.clear();
                self.viewing = Some(id);
                self.shown_changed();
                self.emit_effects(id, slides);
            }
            Err(error) => self.say(StatusMessage::error(error)),
        }
    }

    fn record(&mut self, play: AnyMove, as_main_line: bool) -> Result<NodeId, Error> {
        fn add<P: Rules>(record: &mut Record<P>, mv: P::Move, as_main_line: bool) -> Result<NodeId, Error> {
            if as_main_line { record.play(mv) } else { record.play_variation(mv) }
        }
        match (&mut self.game, play) {
            (Game::CuChess(record), AnyMove::CuChess(mv)) => add(record, mv, as_main_line),
            (Game::CuBar(record), AnyMove::CuBar(turn)) => add(record, turn, as_main_line),
            _ => Err(Error::faulty("that is a move of the other game")),
        }
    }

    fn play_at(&self, id: NodeId) -> Option<AnyMove> {
        match &self.game {
            Game::CuChess(record) => record.move_at(id).map(AnyMove::CuChess),
            Game::CuBar(record) => record.move_at(id).map(AnyMove::CuBar),
        }
    }

    /// Has the window slide, sound and announce a recorded move.
    pub(super) fn emit_effects(&mut self, id: NodeId, slides: bool) {
        match (&self.game, self.play_at(id), self.game.node(id).parent()) {
            (Game::CuChess(record), Some(AnyMove::CuChess(mv)), Some(parent)) => {
                self.effects.extend(chess::effects(&record.position_at(parent), mv, slides));
            }
            (_, Some(AnyMove::CuBar(turn)), _) => {
                self.effects.extend([Effect::Announce(self.turn_in_words(id, turn)), Effect::Sound(Sound::Move)]);
                if let Turn::Place(pegs) = turn {
                    self.effects.push(Effect::Show(pegs.occupied().iter().collect()));
                }
            }
            _ => {}
        }
    }

    /// A recorded turn as everyone may hear it.
    pub(super) fn turn_in_words(&self, id: NodeId, turn: Turn) -> String {
        let public = if let Turn::Draw(_) = turn { Turn::Draw(None) } else { turn };
        format!("{} {}.", self.game.seat_name(self.game.mover(id)), bar::turn_in_words(&public))
    }
}
