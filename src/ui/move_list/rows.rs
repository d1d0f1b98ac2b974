//! The rows of the list of moves, and how far down each one is.

use std::collections::HashMap;

use crate::record::{Game, GameKind, NodeId, Visit};

pub const ROW_HEIGHT: f32 = 26.0;

/// What a row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowKind {
    Moves { number: u64, ids: [Option<NodeId>; 2] },
    Comment { id: NodeId, before: bool },
}

/// One row, and its place in the list.
#[derive(Clone, Copy, Debug)]
pub struct ListRow {
    pub content: RowKind,
    /// How many variations deep it is.
    pub depth: usize,
    pub opens_variation: bool,
    pub top: f32,
    pub height: f32,
}

/// All the rows of a game. A comment counts as one line until it comes into sight and is measured.
#[derive(Debug, Default)]
pub struct Rows {
    rows: Vec<ListRow>,
    /// The comments' heights, so that the list does not jump when a move is added.
    measured: HashMap<RowKind, f32>,
}

impl Rows {
    pub fn rebuild(&mut self, game: &Game) {
        self.rows.clear();
        self.push_comment(game, NodeId::START, false);
        let mut previous = Visit::Close;
        for visit in game.reading_order() {
            if let Visit::Move(id) = visit {
                let node = game.node(id);
                let (number, column) = match game.kind() {
                    GameKind::CuChess => (game.move_number(id), game.mover(id)),
                    GameKind::CuBar => (node.ply() as u64, 0),
                };
                self.push_comment(game, id, true);
                match self.rows.last_mut().map(|row| &mut row.content) {
                    Some(RowKind::Moves { ids, .. }) if column == 1 && matches!(previous, Visit::Move(_)) => {
                        ids[1] = Some(id);
                    }
                    _ => self.rows.push(ListRow {
                        content: RowKind::Moves { number, ids: [0, 1].map(|own| (own == column).then_some(id)) },
                        depth: node.nesting(),
                        opens_variation: previous == Visit::Open,
                        top: self.height(),
                        height: ROW_HEIGHT,
                    }),
                }
                self.push_comment(game, id, false);
            }
            previous = visit;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn height(&self) -> f32 {
        self.rows.last().map_or(0.0, |row| row.top + row.height)
    }

    pub fn top_of_move(&self, id: NodeId) -> f32 {
        let holds = |row: &&ListRow| matches!(row.content, RowKind::Moves { ids, .. } if ids.contains(&Some(id)));
        self.rows.iter().find(holds).map_or(0.0, |row| row.top)
    }

    /// The rows that reach into a stretch of the list, with their indices.
    pub fn between(&self, top: f32, bottom: f32) -> impl Iterator<Item = (usize, &ListRow)> {
        let first = self.rows.partition_point(|row| row.top + row.height <= top);
        (first..).zip(&self.rows[first..]).take_while(move |(_, row)| row.top < bottom)
    }

    /// Takes the measured heights of rows, by index, and says whether any was news.
    pub fn set_heights(&mut self, heights: &[(usize, f32)]) -> bool {
        if heights.iter().all(|&(index, height)| self.rows[index].height == height) {
            return false;
        }
        for &(index, height) in heights {
            self.rows[index].height = height;
            self.measured.insert(self.rows[index].content, height);
        }
        let mut top = 0.0;
        for row in &mut self.rows {
            row.top = top;
            top += row.height;
        }
        true
    }

    fn push_comment(&mut self, game: &Game, id: NodeId, before: bool) {
        let node = game.node(id);
        let text = if before { &node.notes().comment_before } else { &node.notes().comment };
        if !text.is_empty() {
            let content = RowKind::Comment { id, before };
            let height = self.measured.get(&content).copied().unwrap_or(ROW_HEIGHT);
            let top = self.height();
            self.rows.push(ListRow { content, depth: node.nesting(), opens_variation: false, top, height });
        }
    }
}
