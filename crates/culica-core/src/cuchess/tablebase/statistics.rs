//! How often an ending is won, and its longest mate.

use super::layout::entry_index;
use super::{Tablebase, Value};
use crate::cuchess::{Position, Side, SquareSet};

/// The legal positions of an ending with one side to move, by their value to that side. Every image under the
/// solid's symmetries counts, and positions with a right to take en passant do not.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,

    pub longest_mate: Option<LongestMate>,
}

/// A position that no other of its ending takes longer to win.
#[derive(Clone, Debug)]
pub struct LongestMate {
    pub moves: u16,
    pub position: Position,
}

impl Tablebase {
    pub fn statistics(&self, side_to_move: Side) -> Statistics {
        let mut statistics = Statistics::default();
        for number in 0..self.layout.group_count() {
            let Some(group) = self.layout.group(number).filter(|group| !group.en_passant) else { continue };
            let images = u64::from(self.layout.images(number));
            for black_king in SquareSet::ALL {
                match Value::from_entry(self.entries[entry_index(number, side_to_move, black_king)]) {
                    None => {}
                    Some(Value::Draw) => statistics.draws += images,
                    Some(Value::Loss(_)) => statistics.losses += images,
                    Some(Value::Win(moves)) => {
                        statistics.wins += images;

                        if statistics.longest_mate.as_ref().is_none_or(|longest| moves > longest.moves) {
                            let setup = self.layout.placement(group, side_to_move, black_king).to_setup();
                            let position = Position::from_playable(&setup);
                            statistics.longest_mate = Some(LongestMate { moves, position });
                        }
                    }
                }
            }
        }
        statistics
    }
}
