//! One game at the table. The record is the truth; all else here is what is in hand, in sight or being thought about.

mod coach;
mod computer;
mod hint;
mod moves;
mod navigation;
mod notes;
mod offers;
mod pace;
mod picture;
mod racks;
mod seats;

use std::time::Duration;

use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{self, State};
use culica_core::cuchess::{Position, Side};
pub use navigation::LineEdit;
pub use offers::Question;
pub use racks::{RackCard, TurnButton};
pub use seats::{ClockFace, SeatCard};

use super::clocks::Clocks;
use super::{Effect, Job, Sound, StatusMessage, Waker, bar, chess, result};
use crate::record::{Game, NodeId, Outcome, SeatKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Anyone moves for every seat, new moves are variations, and the game itself stands still.
    Analysis,
}

pub struct GameController {
    /// Its current move is where the game stands, whatever is being looked at.
    game: Game,
    waker: Waker,
    mode: Mode,
    /// The move being looked at, if it is not the current one.
    viewing: Option<NodeId>,
    /// At the current move and at the shown one. Finding a repetition takes a walk along the whole line.
    outcome: Outcome,
    shown_outcome: Outcome,
    chess_hand: chess::Hand,
    bar_hand: bar::Hand,
    notice: Option<StatusMessage>,
    effects: Vec<Effect>,
    /// The time of the last tick.
    now: Option<Duration>,
    pace: pace::Pace,
    clocks: Option<Clocks>,
    thinking: Option<computer::Thinking>,
    hint: Option<hint::Hint>,
    has_coach: bool,
    held_move: Option<coach::HeldMove>,
    question: Option<Question>,
    /// Whether the computer takes the draw that it was offered.
    draw_answer: Option<Job<bool>>,
    cover: racks::Cover,
    tracker: Option<((NodeId, cubar::Seat), Tracker)>,
    /// The record before each promotion or deletion since its last other change.
    before_edits: Vec<Game>,
}

impl GameController {
    /// A game that is just beginning.
    pub fn new(game: Game, waker: &Waker) -> GameController {
        let outcome = game.outcome();
        let mut controller = GameController {
            clocks: Clocks::as_saved(&game, Side::ALL[game.seat_to_move(game.current()) % 2]),
            game,
            waker: waker.clone(),
            mode: Mode::Play,
            viewing: None,
            shown_outcome: outcome.clone(),
            outcome,
            chess_hand: chess::Hand::default(),
            bar_hand: bar::Hand::default(),
            notice: None,
            effects: Vec::new(),
            now: None,
            pace: pace::Pace::Running,
            thinking: None,
            hint: None,
            has_coach: false,
            held_move: None,
            question: None,
            draw_answer: None,
            cover: racks::Cover::default(),
            tracker: None,
            before_edits: Vec::new(),
        };
        controller.cover.uncovered = controller.lone_person();
        controller
    }

    /// A game from a file, which waits for someone before its clocks run.
    pub fn resumed(game: Game, waker: &Waker) -> GameController {
        let mut controller = GameController::new(game, waker);
        controller.leave();
        controller.emit_effects(controller.shown(), false);
        controller.effects.retain(|effect| matches!(effect, Effect::Show(_)));
        controller
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Analysis starts at the move being looked at, and play at the game's own.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.leave();
            self.mode = mode;
            self.viewing = self.viewing.filter(|_| mode == Mode::Analysis);
            self.shown_changed();
        }
    }

    /// The move that the board shows.
    pub fn shown(&self) -> NodeId {
        self.viewing.unwrap_or(self.game.current())
    }

    /// Whether the board shows another move than the one at which the game stands.
    pub fn is_browsing(&self) -> bool {
        self.viewing.is_some()
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The shown position, in a game of CuChess.
    pub fn position(&self) -> Option<Position> {
        let Game::CuChess(record) = &self.game else { return None };
        Some(record.position_at(self.shown()))
    }

    /// Whether the computer may be asked about this game.
    pub fn allows_help(&self) -> bool {
        self.game.header().hints_allowed || self.outcome.is_over()
    }

    /// Whether nothing is in hand, and there is no refusal or hint to tell of.
    pub fn is_at_rest(&self) -> bool {
        (self.chess_hand, self.bar_hand) == Default::default() && self.notice.is_none() && self.hint.is_none()
    }

    /// Puts a sentence in the status line until something else is done.
    pub fn say(&mut self, notice: StatusMessage) {
        self.notice = Some(notice);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The only seat that a person has, if there is just one.
    pub fn lone_person(&self) -> Option<usize> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The shown position of a game of CuBar. It holds every secret, so it stays inside this module.
    fn state(&self) -> Option<State> {
        let Game::CuBar(record) = &self.game else { return None };
        Some(record.position_at(self.shown()))
    }

    fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.game.header().seats.len()).filter(|&seat| self.level(seat).is_none())
    }

    /// The level of the computer in a seat.
    fn level(&self, seat: usize) -> Option<u8> {
        let SeatKind::Computer { level } = self.game.header().seats[seat].player else { return None };
        Some(level.clamp(1, super::levels::strongest(self.game.kind())))
    }

    /// The seat whose turn it is in the game itself.
    fn mover(&self) -> usize {
        self.game.seat_to_move(self.game.current())
    }

    fn shown_mover(&self) -> usize {
        self.game.seat_to_move(self.shown())
    }

    /// Drops all that belonged to the position that was on the board.
    fn shown_changed(&mut self) {
        self.viewing.take_if(|id| *id == self.game.current());
        self.shown_outcome = self.game.outcome_at(self.shown());
        (self.chess_hand, self.bar_hand) = Default::default();
        (self.notice, self.hint, self.held_move) = (None, None, None);
        self.effects.push(Effect::Settle);
    }

    /// Drops all that belonged to the move at which the game stood.
    fn current_changed(&mut self) {
        (self.thinking, self.draw_answer) = (None, None);
        self.before_edits.clear();
        self.outcome = self.game.outcome();
        self.question.take_if(|_| self.outcome.is_over());
        self.store_clocks();
        self.cover_racks();
        self.shown_changed();
    }

    fn announce_any_end(&mut self) {
        if self.outcome.is_over() {
            let headline = result::headline(&self.outcome, |seat| self.game.seat_name(seat));
            let words = format!("{headline}. {}", result::reason(&self.game, &self.outcome));
            self.effects.extend([Effect::Sound(Sound::End), Effect::Announce(words)]);
        }
    }
}
