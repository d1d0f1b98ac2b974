//! A move that a review finds fault with: its note, checked against the position and explained.

use culica_core::cubar::{self, Placement, State, Turn};
use culica_core::cuchess::engine::Evaluation;
use culica_core::cuchess::review::{Explanation, Judgement, Mistake};
use culica_core::cuchess::tactics::{self, Theme};
use culica_core::cuchess::{Move, Position, Role};

use super::NotedMistake;
use crate::record::{AnyMove, Game, NodeId, Record};

/// A mistake in a record.
#[derive(Clone, Debug)]
pub struct MarkedMove {
    pub id: NodeId,
    /// The seat, from 0, that made it.
    pub seat: usize,
    pub judgement: Judgement,
    pub detail: MistakeDetail,
}

/// Why a move of either game was a mistake.
#[derive(Clone, Debug)]
pub enum MistakeDetail {
    CuChess(Box<CuchessMistake>),
    CuBar(CubarMistake),
}

/// A mistake of CuChess, with all that its sentences need. Its moves are legal.
#[derive(Clone, Debug)]
pub struct CuchessMistake {
    /// Before the move.
    pub position: Position,
    pub played: Move,
    /// After the move.
    pub evaluation: Evaluation,
    pub mistake: Mistake,
    pub explanation: Explanation,
}

/// A mistake of CuBar. It tells of its player's rack, and of no other.
#[derive(Clone, Copy, Debug)]
pub struct CubarMistake {
    pub better: Placement,
    pub reason: cubar::review::Reason,
    /// The thousandths of a win that it gave up.
    pub loss: u16,
}

impl CuchessMistake {
    /// None if a move of the mistake's lines is illegal.
    pub fn new(position: Position, played: Move, evaluation: Evaluation, mistake: Mistake) -> Option<CuchessMistake> {
        let is_legal =
            |start: Position, line: &[Move]| line.iter().try_fold(start, |at, &mv| at.play(mv).ok()).is_some();
        if !is_legal(position.clone(), &mistake.better.moves) || !is_legal(position.after(played), &mistake.reply) {
            return None;
        }
        let explanation = mistake.explain(&position, played, evaluation);
        Some(CuchessMistake { position, played, evaluation, mistake, explanation })
    }

    pub fn better(&self) -> Move {
        self.mistake.better.moves[0]
    }

    /// The other side's best answer. None if the mistake ends the game.
    pub fn reply(&self) -> Option<Move> {
        self.mistake.reply.first().copied()
    }

    /// The tactic with which the reply wins a piece of this role on the next move, if it does.
    pub(super) fn tactic_against(&self, victim: Role) -> Option<Theme> {
        let line @ &[reply, answer, capture] = self.mistake.reply.first_chunk()?;
        let start = self.position.after(self.played);
        let (_, taken) = start.after(reply).after(answer).captured(capture)?;
        if taken.role == victim { tactics::themes(&start, line).first().copied() } else { None }
    }
}

impl MarkedMove {
    /// None if the move has no mistake noted, or one that does not fit its position.
    pub fn at(game: &Game, id: NodeId) -> Option<MarkedMove> {
        match game {
            Game::CuChess(record) => MarkedMove::in_cuchess(record, id),
            Game::CuBar(record) => MarkedMove::in_cubar(record, id),
        }
    }

    pub(in crate::record) fn in_cuchess(record: &Record<Position>, id: NodeId) -> Option<MarkedMove> {
        let note = record.node(id).notes().review.as_ref()?;
        let Some(NotedMistake::CuChess(mistake)) = &note.mistake else { return None };
        let position = record.position_at(record.node(id).parent()?);
        let detail = CuchessMistake::new(position, record.move_at(id)?, note.evaluation?, mistake.clone())?;
        let detail = MistakeDetail::CuChess(Box::new(detail));
        Some(MarkedMove { id, seat: record.mover(id), judgement: mistake.judgement, detail })
    }

    fn in_cubar(record: &Record<State>, id: NodeId) -> Option<MarkedMove> {
        let note = record.node(id).notes().review.as_ref()?;
        let Some(NotedMistake::CuBar { judgement, better }) = note.mistake else { return None };
        let state = record.position_at(record.node(id).parent()?);
        let view = state.view(state.to_move());
        view.check(&better).ok()?;
        let reason = cubar::review::Reason::of(&view, &record.move_at(id)?, &better);
        let detail = MistakeDetail::CuBar(CubarMistake { better, reason, loss: note.loss? });
        Some(MarkedMove { id, seat: record.mover(id), judgement, detail })
    }

    /// What should have been played.
    pub fn better(&self) -> AnyMove {
        match &self.detail {
            MistakeDetail::CuChess(mistake) => AnyMove::CuChess(mistake.better()),
            MistakeDetail::CuBar(mistake) => AnyMove::CuBar(Turn::Place(mistake.better)),
        }
    }

    /// In CuChess, the other side's best answer.
    pub fn reply(&self) -> Option<Move> {
        match &self.detail {
            MistakeDetail::CuChess(mistake) => mistake.reply(),
            MistakeDetail::CuBar(_) => None,
        }
    }
}
