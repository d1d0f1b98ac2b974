//! The part of a record that is the same for both games: the header, the tree of written moves, and the current one.
//!
//! The tree is a flat arena and every walk is a loop, so no length of game can overflow the stack.

use std::iter::successors;
use std::sync::atomic::{AtomicU64, Ordering};

use super::error::{Error, ErrorKind, MAX_MOVES, MAX_NESTING};
use super::{Declared, Header, Notes, RawFields, pgn};

/// A move of one record, or its start. It stays valid in that record and in its later clones, deleted or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub const START: NodeId = NodeId(0);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move with all that hangs on it, or the start.
#[derive(Clone, Debug, Default)]
pub struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    /// The line ends here although moves follow: all the children are variations.
    ends_line: bool,
    /// It is on the main line, or has been since the record was opened.
    was_played: bool,
    text: Box<str>,
    ply: usize,
    nesting: usize,
    notes: Notes,
    declared: Option<Declared>,
    /// What else its entry in a `.culica` file held.
    pub(super) unknown: RawFields,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The move that continues the line, if one does, then the variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The move in its written form, which names the colour of a drawn peg. Empty for the start.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The move as every seat may see it.
    pub fn public_text(&self) -> &str {
        if self.text.starts_with("draw") { "draw" } else { &self.text }
    }

    /// How many moves lead here from the start.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// How many variations deep this lies: 0 on the main line.
    pub fn nesting(&self) -> usize {
        self.nesting
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn declared(&self) -> Option<Declared> {
        self.declared
    }
}

/// Who moves first, and what that move is numbered.
#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    pub(super) seats: usize,
    pub(super) seat: usize,
    pub(super) number: u64,
}

/// A game's header, its moves and variations, and the move at which it stands.
#[derive(Clone, Debug)]
pub struct Tree {
    header: Header,
    numbering: Numbering,
    nodes: Vec<Node>,
    /// Deleted moves stay in the arena, unlinked, and are not counted.
    moves: usize,
    current: NodeId,
    revision: u64,
    /// What else a `.culica` file held at its top, and for each seat.
    pub(super) unknown: RawFields,
    pub(super) unknown_of_seats: Vec<RawFields>,
}

fn fresh_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Tree {
    pub(super) fn new(header: Header, numbering: Numbering) -> Tree {
        Tree {
            header,
            numbering,
            nodes: vec![Node { was_played: true, ..Node::default() }],
            moves: 0,
            current: NodeId::START,
            revision: fresh_revision(),
            unknown: RawFields::default(),
            unknown_of_seats: Vec::new(),
        }
    }

    /// Changes with every edit and every step. Two records share a revision only if one is a clone of the other.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn header_mut(&mut self) -> &mut Header {
        self.revision = fresh_revision();
        &mut self.header
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.revision = fresh_revision();
        &mut self.nodes[id.index()]
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.node_mut(id).notes
    }

    /// The seat, from 0, that is to move after a node.
    pub fn seat_to_move(&self, id: NodeId) -> usize {
        (self.numbering.seat + self.node(id).ply) % self.numbering.seats
    }

    /// The seat, from 0, that made a move.
    pub fn mover(&self, id: NodeId) -> usize {
        (self.seat_to_move(id) + self.numbering.seats - 1) % self.numbering.seats
    }

    /// A move's number in a printed list, which goes up each time that play comes round to the first seat.
    pub fn move_number(&self, id: NodeId) -> u64 {
        self.number_after(self.node(id).parent.unwrap_or(id))
    }

    pub(super) fn number_after(&self, id: NodeId) -> u64 {
        self.numbering.number + ((self.numbering.seat + self.node(id).ply) / self.numbering.seats) as u64
    }

    /// The number of moves, variations included.
    pub fn move_count(&self) -> usize {
        self.moves
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    pub fn go_to(&mut self, id: NodeId) {
        if id != self.current {
            self.revision = fresh_revision();
            self.current = id;
        }
    }

    /// Steps back a move, if there is one.
    pub fn back(&mut self) -> bool {
        self.node(self.current).parent.map(|parent| self.go_to(parent)).is_some()
    }

    /// Steps forward along the current line, if it goes on.
    pub fn forward(&mut self) -> bool {
        self.next(self.current).map(|next| self.go_to(next)).is_some()
    }

    /// The move that continues a line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        let node = self.node(id);
        if node.ends_line { None } else { node.children.first().copied() }
    }

    /// The last move of the line through a node; of the main line for [`NodeId::START`].
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        successors(Some(id), |&id| self.next(id)).last().unwrap_or(id)
    }

    /// A node and all before it, ending with the start.
    pub fn backwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.node(id).parent)
    }

    /// The moves that lead from the start to a node, its own included.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.backwards(id).take(self.node(id).ply).collect();
        path.reverse();
        path
    }

    /// The moves of the whole line through a node.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        self.path_to(self.end_of_line(id))
    }

    /// A node and all that follow from it: each before its children, and a line before its alternatives.
    pub fn descent(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![id];
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.node(id).children.iter().rev());
            Some(id)
        })
    }

    /// Every move in the order that PGN and a printed move list give them: a move, its variations, the next move.
    pub fn reading_order(&self) -> impl Iterator<Item = Visit> {
        enum Pending {
            Emit(Visit),
            ContinueFrom(NodeId),
        }
        let mut pending = vec![Pending::ContinueFrom(NodeId::START)];
        std::iter::from_fn(move || {
            loop {
                let id = match pending.pop()? {
                    Pending::Emit(visit) => return Some(visit),
                    Pending::ContinueFrom(id) => id,
                };
                let next = self.next(id);
                pending.extend(next.map(Pending::ContinueFrom));
                for &other in self.node(id).children[usize::from(next.is_some())..].iter().rev() {
                    pending.extend([Pending::Emit(Visit::Close), Pending::ContinueFrom(other)]);
                    pending.extend([Visit::Move(other), Visit::Open].map(Pending::Emit));
                }
                pending.extend(next.map(Visit::Move).map(Pending::Emit));
            }
        })
    }

    /// Moves the variation that holds a node up one level, in place of the line that it branches from.
    pub fn promote(&mut self, id: NodeId) -> Result<(), Error> {
        let head = self.variation_heads(id).take(1).collect();
        self.put_first(head)
    }

    pub fn make_main_line(&mut self, id: NodeId) -> Result<(), Error> {
        if self.node(id).nesting == 0 { Ok(()) } else { self.put_first(self.variation_heads(id).collect()) }
    }

    /// Makes the moves up to a node the main line. Analysis that follows the node stays a variation.
    pub(super) fn mark_played(&mut self, id: NodeId) -> Result<(), Error> {
        let analysis_follows = self.next(id).is_some_and(|next| !self.node(next).was_played);
        self.node_mut(id).ends_line |= analysis_follows;
        let marked = self.make_main_line(id);
        if marked.is_err() && analysis_follows {
            self.node_mut(id).ends_line = false;
            self.renumber();
        }
        marked
    }

    pub(super) fn was_played(&self, id: NodeId) -> bool {
        self.node(id).was_played
    }

    /// Removes a move and all that follows from it. To undo that, keep a clone of the record.
    pub fn delete(&mut self, id: NodeId) {
        let Some((parent, place)) = self.place(id) else { return };
        if self.backwards(self.current).any(|earlier| earlier == id) {
            self.current = parent;
        }
        self.node_mut(parent).children.remove(place);
        self.moves = self.descent(NodeId::START).count() - 1;
        self.renumber();
    }

    /// Finishes the notes of a game that has been read.
    pub(super) fn tidy_notes(&mut self) {
        for index in 0..self.nodes.len() {
            let seat = self.seat_to_move(NodeId(index as u32));
            let notes = &mut self.nodes[index].notes;
            notes.merge_duplicates();
            pgn::take_review(notes, seat);
        }
    }

    pub(super) fn set_declared(&mut self, id: NodeId, declared: Option<Declared>) {
        self.node_mut(id).declared = declared;
    }

    /// Adds a move after a node. It continues the line if that ends there, unless it is to be a variation.
    pub(super) fn append(&mut self, parent: NodeId, text: String, as_variation: bool) -> Result<NodeId, Error> {
        let before = self.node(parent);
        let is_at_end = self.next(parent).is_none();
        let continues = is_at_end && !as_variation;
        let nesting = before.nesting + usize::from(!continues);
        if self.moves >= MAX_MOVES {
            return Err(ErrorKind::TooManyMoves.into());
        }
        if nesting > MAX_NESTING {
            return Err(ErrorKind::TooDeep.into());
        }
        let node = Node {
            parent: Some(parent),
            text: text.into(),
            ply: before.ply + 1,
            nesting,
            was_played: nesting == 0,
            ..Node::default()
        };
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(node);
        let before = self.node_mut(parent);
        before.ends_line = is_at_end && as_variation;
        before.children.insert(if continues { 0 } else { before.children.len() }, id);
        self.moves += 1;
        Ok(id)
    }

    /// A move's parent, and its place among that one's children.
    fn place(&self, id: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.node(id).parent?;
        Some((parent, self.node(parent).children.iter().position(|&child| child == id)?))
    }

    /// Where each variation that holds a node branches off, from the innermost.
    fn variation_heads(&self, id: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        self.backwards(id)
            .filter_map(|id| self.place(id))
            .filter(|&(parent, place)| place > 0 || self.node(parent).ends_line)
    }

    fn put_first(&mut self, heads: Vec<(NodeId, usize)>) -> Result<(), Error> {
        let before: Vec<(NodeId, Node)> =
            heads.iter().map(|&(parent, _)| (parent, self.node(parent).clone())).collect();
        for (parent, place) in heads {
            let node = self.node_mut(parent);
            node.children[..=place].rotate_right(1);
            if std::mem::take(&mut node.ends_line) {
                // Only the start has both a result and moves after it.
                node.declared = None;
            }
        }
        if self.renumber() <= MAX_NESTING {
            return Ok(());
        }
        for (parent, node) in before {
            *self.node_mut(parent) = node;
        }
        self.renumber();
        Err(ErrorKind::TooDeep.into())
    }

    /// Brings every node's nesting up to date, and gives the deepest.
    fn renumber(&mut self) -> usize {
        let mut deepest = 0;
        for id in self.descent(NodeId::START).skip(1).collect::<Vec<_>>() {
            let parent = self.node(id).parent.unwrap_or(NodeId::START);
            let nesting = self.node(parent).nesting + usize::from(self.next(parent) != Some(id));
            self.nodes[id.index()].nesting = nesting;
            self.nodes[id.index()].was_played |= nesting == 0;
            deepest = deepest.max(nesting);
        }
        deepest
    }
}

/// An item of [`Tree::reading_order`]: a move, or a bracket round a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Move(NodeId),
    Open,
    Close,
}
