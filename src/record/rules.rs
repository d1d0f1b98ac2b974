//! The little that a record needs to know of a game, and how each of the two supplies it.

use std::fmt::{Debug, Display};

use culica_core::cubar::{EndingKind, State, Turn};
use culica_core::cuchess::{Ending, Move, Position};

use super::tree::Numbering;
use super::{Error, GameKind, Outcome, Status};

/// A position of either game. It displays as position text.
pub trait Rules: Clone + Debug + Display + Send + Sync + 'static {
    type Move: Copy + Debug + PartialEq + Send + Sync;

    const KIND: GameKind;

    fn numbering(&self) -> Numbering;

    /// The position as the start of a record, with nothing left to chance.
    fn with_fixed_bag(self) -> Self;

    /// The move that some text names, as [`Rules::resolve`] would give it.
    fn read(&self, text: &str) -> Result<Self::Move, Error>;

    fn write(&self, mv: Self::Move) -> String;

    /// The move, if it is legal, with anything that it left open filled in.
    fn resolve(&self, mv: Self::Move) -> Result<Self::Move, Error>;

    /// The position after a resolved move.
    fn advance(&self, mv: Self::Move) -> Self;

    /// Equal for positions that count as the same, in a game that repetition can end.
    fn repetition_key(&self) -> Option<u64>;

    /// As far as the position alone shows it.
    fn outcome(&self) -> Outcome;
}

impl Rules for Position {
    type Move = Move;

    const KIND: GameKind = GameKind::CuChess;

    fn numbering(&self) -> Numbering {
        Numbering { seats: 2, seat: self.side_to_move().index(), number: self.move_number().into() }
    }

    fn with_fixed_bag(self) -> Position {
        self
    }

    fn read(&self, text: &str) -> Result<Move, Error> {
        self.read_move(text).map_err(Error::from_reason)
    }

    fn write(&self, mv: Move) -> String {
        self.written(mv)
    }

    fn resolve(&self, mv: Move) -> Result<Move, Error> {
        // Reading an illegal move is how to learn why it is one.
        if self.is_legal(mv) { Ok(mv) } else { self.read(&mv.to_string()) }
    }

    fn advance(&self, mv: Move) -> Position {
        self.after(mv)
    }

    fn repetition_key(&self) -> Option<u64> {
        Some(self.key())
    }

    fn outcome(&self) -> Outcome {
        match self.ending() {
            None => Outcome::new(Status::Playing, None),
            Some(Ending::Checkmate) => Outcome::new(Status::Checkmate, [(!self.side_to_move()).index()]),
            Some(Ending::Stalemate) => Outcome::new(Status::Stalemate, None),
            Some(Ending::InsufficientMaterial) => Outcome::new(Status::InsufficientMaterial, None),
            Some(Ending::FiftyMoves) => Outcome::new(Status::FiftyMoves, None),
        }
    }
}

impl Rules for State {
    type Move = Turn;

    const KIND: GameKind = GameKind::CuBar;

    fn numbering(&self) -> Numbering {
        Numbering { seats: self.players(), seat: self.to_move().index(), number: 1 }
    }

    fn with_fixed_bag(self) -> State {
        self.with_saved_order()
    }

    fn read(&self, text: &str) -> Result<Turn, Error> {
        self.resolve(text.parse().map_err(Error::from_reason)?)
    }

    fn write(&self, turn: Turn) -> String {
        turn.to_string()
    }

    fn resolve(&self, turn: Turn) -> Result<Turn, Error> {
        self.play(&turn).map(|(_, turn)| turn).map_err(Error::from_reason)
    }

    fn advance(&self, turn: Turn) -> State {
        self.play(&turn).expect("a resolved turn is legal").0
    }

    fn repetition_key(&self) -> Option<u64> {
        None
    }

    fn outcome(&self) -> Outcome {
        let Some(ending) = self.ending() else { return Outcome::new(Status::Playing, None) };
        let status = match ending.kind {
            EndingKind::Out => Status::Out,
            EndingKind::Blocked => Status::Blocked,
        };
        Outcome::new(status, ending.winners.iter().map(|seat| seat.index()))
    }
}
