//! A position and a move of either game.

use std::fmt;

use culica_core::cubar::{ParseTurnError, State, Turn};
use culica_core::cuchess::{Arrangement, Move, Position, Setup};
use culica_core::geometry::Solid;
use serde::Deserialize;

use super::{GameKind, Outcome, Rules, Status};

/// A position of either game. It displays as position text, which for CuBar shows every rack.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyPosition {
    CuChess(Position),
    /// A lesson's chess pieces with no kings, of which one side makes every move.
    Drill(Setup),
    CuBar(State),
}

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum AnyMove {
    CuChess(Move),
    CuBar(Turn),
}

impl AnyPosition {
    pub fn kind(&self) -> GameKind {
        match self {
            AnyPosition::CuChess(_) | AnyPosition::Drill(_) => GameKind::CuChess,
            AnyPosition::CuBar(_) => GameKind::CuBar,
        }
    }

    pub fn solid(&self) -> Solid {
        self.kind().solid()
    }

    pub fn cuchess(&self) -> Option<&Position> {
        if let AnyPosition::CuChess(position) = self { Some(position) } else { None }
    }

    pub fn cubar(&self) -> Option<&State> {
        if let AnyPosition::CuBar(state) = self { Some(state) } else { None }
    }

    /// The chess pieces, with or without kings.
    pub fn pieces(&self) -> Option<&dyn Arrangement> {
        match self {
            AnyPosition::CuChess(position) => Some(position),
            AnyPosition::Drill(setup) => Some(setup),
            AnyPosition::CuBar(_) => None,
        }
    }

    /// As far as the position alone shows it.
    pub fn outcome(&self) -> Outcome {
        match self {
            AnyPosition::CuChess(position) => Rules::outcome(position),
            AnyPosition::Drill(_) => Outcome::new(Status::Playing, None),
            AnyPosition::CuBar(state) => Rules::outcome(state),
        }
    }

    /// None if the move is not legal.
    pub fn after(&self, mv: AnyMove) -> Option<AnyPosition> {
        match self {
            AnyPosition::CuChess(position) => {
                mv.cuchess().filter(|&mv| position.is_legal(mv)).map(|mv| AnyPosition::CuChess(position.after(mv)))
            }
            AnyPosition::Drill(setup) => {
                mv.cuchess().filter(|mv| setup.legal_moves().contains(mv)).map(|mv| AnyPosition::Drill(setup.after(mv)))
            }
            AnyPosition::CuBar(state) => Some(AnyPosition::CuBar(state.play(&mv.cubar()?).ok()?.0)),
        }
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnyPosition::CuChess(position) => position.fmt(f),
            AnyPosition::Drill(setup) => setup.fmt(f),
            AnyPosition::CuBar(state) => state.fmt(f),
        }
    }
}

impl AnyMove {
    pub fn cuchess(self) -> Option<Move> {
        if let AnyMove::CuChess(mv) = self { Some(mv) } else { None }
    }

    pub fn cubar(self) -> Option<Turn> {
        if let AnyMove::CuBar(turn) = self { Some(turn) } else { None }
    }

    /// As the other players see it: a draw has no colour.
    #[must_use]
    pub fn public(self) -> AnyMove {
        if let AnyMove::CuBar(Turn::Draw(_)) = self { AnyMove::CuBar(Turn::Draw(None)) } else { self }
    }
}

/// Reads the plain form of either game's move.
impl TryFrom<String> for AnyMove {
    type Error = ParseTurnError;

    fn try_from(text: String) -> Result<AnyMove, ParseTurnError> {
        text.parse().map(AnyMove::CuChess).or_else(|_| text.parse().map(AnyMove::CuBar))
    }
}
