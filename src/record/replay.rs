//! A game of known rules: the tree with its moves, from which any position is replayed.

use std::ops::{Deref, DerefMut};

use culica_core::cubar::{self, PublicTurn, State};
use culica_core::cuchess::{Position, Side};

use super::error::invalid;
use super::text::excerpt;
use super::{Declared, Error, GameKind, Header, NodeId, Outcome, Rules, SeatInfo, Status, Tree};
use crate::locale::{LazyText, lazy_tr};

/// A position is kept every so many moves, so that none is far to replay.
const CHECKPOINT_EVERY: usize = 16;

#[derive(Clone, Debug)]
struct NodeState<P: Rules> {
    /// None for the start.
    mv: Option<P::Move>,
    key: Option<u64>,
    checkpoint: Option<Box<P>>,
}

/// It derefs to its [`Tree`], which has all that does not depend on the rules.
#[derive(Clone, Debug)]
pub struct Record<P: Rules> {
    tree: Tree,
    start: P,
    /// One for each node of the tree.
    states: Vec<NodeState<P>>,
    /// The node last added and its position, which is nearly always the next to be wanted.
    newest: (NodeId, P),
}

impl<P: Rules> Deref for Record<P> {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl<P: Rules> DerefMut for Record<P> {
    fn deref_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }
}

impl<P: Rules> Record<P> {
    /// A game with no moves, and unnamed people in every seat.
    pub fn new(start: P) -> Record<P> {
        Record::with_header(start, Header::new(0))
    }

    /// The header's seats are made as many as the position's.
    pub fn with_header(start: P, mut header: Header) -> Record<P> {
        let (numbering, start) = (start.numbering(), start.with_fixed_bag());
        header.seats.resize(numbering.seats, SeatInfo::default());
        let states =
            vec![NodeState { mv: None, key: start.repetition_key(), checkpoint: Some(Box::new(start.clone())) }];
        Record { tree: Tree::new(header, numbering), states, newest: (NodeId::START, start.clone()), start }
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    /// The move that leads to a node; none for the start.
    pub fn move_at(&self, id: NodeId) -> Option<P::Move> {
        self.states[id.index()].mv
    }

    /// The position at the current move.
    pub fn position(&self) -> P {
        self.position_at(self.current())
    }

    /// It replays at most a few moves, however long the game.
    pub fn position_at(&self, id: NodeId) -> P {
        let known = |id: NodeId| {
            if id == self.newest.0 { Some(&self.newest.1) } else { self.states[id.index()].checkpoint.as_deref() }
        };
        let mut moves = Vec::new();
        let from = self.backwards(id).find_map(|id| {
            known(id).or_else(|| {
                moves.extend(self.move_at(id));
                None
            })
        });
        moves.iter().rev().fold(from.unwrap_or(&self.start).clone(), |position, &mv| position.advance(mv))
    }

    /// How the game stands at the current move.
    pub fn outcome(&self) -> Outcome {
        self.outcome_at(self.current())
    }

    pub fn outcome_at(&self, id: NodeId) -> Outcome {
        if let Some(declared) = self.node(id).declared() {
            return declared.outcome();
        }
        let outcome = self.position_at(id).outcome();
        if !outcome.is_over() && self.repetitions(id) >= 3 { Outcome::new(Status::Repetition, None) } else { outcome }
    }

    /// How often a node's position has stood on its line, this time included.
    fn repetitions(&self, id: NodeId) -> usize {
        let Some(key) = self.states[id.index()].key else { return 1 };
        self.backwards(id).filter(|earlier| self.states[earlier.index()].key == Some(key)).count()
    }

    /// Plays on from the current move, as in a game: this line becomes the main one, and the old a variation.
    ///
    /// A move that is already there is reused. After a declared result, play goes on from a copy of the last move, so
    /// that the result stays at the end of its own line. A refusal changes nothing.
    pub fn play(&mut self, mv: P::Move) -> Result<NodeId, Error> {
        self.extend(|record| record.step(mv, false).and_then(|id| record.mark_played(id).map(|()| id)))
    }

    /// As [`Record::play`], but as in analysis: it may extend a variation, and never a line that was played.
    pub fn play_variation(&mut self, mv: P::Move) -> Result<NodeId, Error> {
        self.extend(|record| record.step(mv, true))
    }

    /// Goes to the node that `grow` gives, or takes back what it added before it failed.
    fn extend(&mut self, grow: impl FnOnce(&mut Self) -> Result<NodeId, Error>) -> Result<NodeId, Error> {
        let first_new = self.states.len();
        let grown = grow(self);
        match grown {
            Ok(id) => self.go_to(id),
            Err(_) if self.states.len() > first_new => self.delete(NodeId(first_new as u32)),
            Err(_) => {}
        }
        grown
    }

    fn step(&mut self, mv: P::Move, is_analysis: bool) -> Result<NodeId, Error> {
        let current = self.current();
        let from = match (self.node(current).declared(), self.node(current).parent().zip(self.move_at(current))) {
            (Some(_), Some((parent, last))) => self.find_or_append(parent, last, true)?,
            _ => current,
        };
        let id = self.find_or_append(from, mv, is_analysis && self.was_played(from))?;
        // The start cannot be copied, so a result declared before any move gives way.
        if !is_analysis && self.node(from).declared().is_some() {
            self.set_declared(from, None);
        }
        Ok(id)
    }

    fn find_or_append(&mut self, parent: NodeId, mv: P::Move, as_variation: bool) -> Result<NodeId, Error> {
        let position = self.position_at(parent);
        refuse_if_over(&position.outcome())?;
        let mv = position.resolve(mv)?;
        let is_same = |id: &NodeId| self.move_at(*id) == Some(mv) && self.node(*id).declared().is_none();
        match self.node(parent).children().iter().copied().find(is_same) {
            Some(id) => Ok(id),
            None => self.append(parent, &position, mv, as_variation),
        }
    }

    fn append(&mut self, parent: NodeId, position: &P, mv: P::Move, as_variation: bool) -> Result<NodeId, Error> {
        let next = position.advance(mv);
        let id = self.tree.append(parent, position.write(mv), as_variation)?;
        let checkpoint = self.node(id).ply().is_multiple_of(CHECKPOINT_EVERY).then(|| Box::new(next.clone()));
        self.states.push(NodeState { mv: Some(mv), key: next.repetition_key(), checkpoint });
        self.newest = (id, next);
        Ok(id)
    }

    /// Adds a move of a file after a node, even if the same move is there already.
    pub(super) fn append_text(&mut self, parent: NodeId, text: &str, as_variation: bool) -> Result<NodeId, Error> {
        let position = self.position_at(parent);
        let declared = self.node(parent).declared().filter(|_| parent != NodeId::START);
        refuse_if_over(&declared.map_or_else(|| position.outcome(), Declared::outcome))?;
        self.append(parent, &position, position.read(text)?, as_variation)
    }

    /// Plays a typed move as the main line. Unlike [`Record::play`], it stops at a declared result.
    pub(super) fn play_text(&mut self, text: &str) -> Result<NodeId, Error> {
        let position = self.position();
        refuse_if_over(&self.node(self.current()).declared().map_or_else(|| position.outcome(), Declared::outcome))?;
        self.play(position.read(text)?)
    }

    /// Names the move that would follow a node, for a refusal: `move 14, Kc4-d3`.
    pub(super) fn place_after(&self, parent: NodeId, text: &str) -> LazyText {
        let text = excerpt(text).into_owned();
        match P::KIND {
            GameKind::CuChess => {
                lazy_tr!("file-place-move", number = self.number_after(parent).to_string(), text = text)
            }
            GameKind::CuBar => {
                lazy_tr!("file-place-turn", number = (self.node(parent).ply() + 1).to_string(), text = text)
            }
        }
    }

    /// Ends a line with a file's result, unless the position outranks or explains that.
    ///
    /// It does not look back for a repetition: a file may end each of its many lines so.
    pub(super) fn conclude(&mut self, id: NodeId, declared: Declared) {
        let is_last = id == NodeId::START || self.node(id).children().is_empty();
        if is_last && self.node(id).declared().is_none() && declared.overrides(self.position_at(id).outcome().status) {
            self.set_declared(id, Some(declared));
        }
    }

    pub(super) fn changes_outcome(&self, id: NodeId, declared: Declared) -> bool {
        declared.overrides(self.outcome_at(id).status)
    }
}

fn refuse_if_over(outcome: &Outcome) -> Result<(), Error> {
    if outcome.status.allows_moves() { Ok(()) } else { Err(invalid!("file-game-over", status = outcome.status.word())) }
}

impl Record<Position> {
    /// The keys of the positions before a node's, oldest first, as the engine wants them.
    pub fn earlier_keys(&self, id: NodeId) -> Vec<u64> {
        let mut keys: Vec<u64> = self.backwards(id).skip(1).filter_map(|id| self.states[id.index()].key).collect();
        keys.reverse();
        keys
    }

    /// Ends the game at the current move, unless it is over there already.
    ///
    /// Where the line goes on, a copy of the move takes the result and the main line, and the rest is a variation.
    pub fn declare(&mut self, declared: Declared) -> Result<(), Error> {
        let current = self.current();
        if !self.changes_outcome(current, declared) {
            return Ok(());
        }
        let last = self.extend(|record| {
            let mut last = current;
            if let Some((parent, mv)) = record.node(current).parent().zip(record.move_at(current))
                && !record.node(current).children().is_empty()
            {
                last = record.append(parent, &record.position_at(parent), mv, true)?;
                if record.next(current).is_some() {
                    record.notes_mut(last).clock = record.node(current).notes().clock;
                } else {
                    *record.notes_mut(last) = record.node(current).notes().clone();
                }
            }
            record.make_main_line(last).map(|()| last)
        })?;
        self.set_declared(last, Some(declared));
        Ok(())
    }

    /// Ends the game because a side is out of time: a loss, or a draw if the other has a lone king.
    pub fn flag_falls(&mut self, side: Side) -> Result<(), Error> {
        let winner = (!self.position().has_lone_king(!side)).then(|| (!side).index());
        self.declare(Declared::Timeout { winner })
    }
}

impl Record<State> {
    /// The turns up to a node as one seat saw them. An onlooker has no seat.
    pub fn history(&self, id: NodeId, viewer: Option<cubar::Seat>) -> Vec<PublicTurn> {
        PublicTurn::history(&self.start, self.path_to(id).into_iter().filter_map(|id| self.move_at(id)), viewer)
    }
}
