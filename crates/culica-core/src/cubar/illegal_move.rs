//! Why a turn is not allowed, in words and as slots to highlight.

use super::{Colour, Placement};
use crate::geometry::{Edge, Evidence, Square};
use crate::text::join;

/// The rule that forbids a turn. It displays as a clause for the player.
///
/// Only `BagLacks` and `BagDisagrees` tell what is in the bag, and a [`SeatView`](super::SeatView) never gives those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Another seat is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The placement is empty.
    #[error("a turn must place at least one peg")]
    NothingPlaced,
    /// This slot has a peg already.
    #[error("the slot {0} is taken")]
    SlotTaken(Square),
    /// The rack has too few pegs of a colour.
    #[error(
        "the rack holds {}{}, and {} would take {}",
        if *held > 0 { "only " } else { "" }, colour.counted(*held), join(slots), slots.len()
    )]
    RackLacks {
        /// The colour that is short.
        colour: Colour,
        /// How many of it the rack holds.
        held: usize,
        /// Where the turn places that colour.
        slots: Vec<Square>,
    },
    /// A row would be longer than four.
    #[error(
        "the row {} would be longer than four{}",
        join(slots), if *mixed { ", since the house rule counts pegs of any colour" } else { "" }
    )]
    RowTooLong {
        /// The row, in order along its ring.
        slots: Vec<Square>,
        /// Only the house rule makes it too long.
        mixed: bool,
    },
    /// The pegs in these slots would be in no row.
    #[error("{} would be in no row of three of {} colour", join(.0), if .0.len() > 1 { "one" } else { "its" })]
    NoRow(Vec<Square>),
    /// The pegs in these slots are lined up only on a diagonal.
    #[error("{} lie on a diagonal, and a diagonal is not a row", join(.0))]
    Diagonal(Vec<Square>),
    /// A player who can place may not draw. It holds a step that could be made.
    #[error("you can place ({}), so you may not draw", describe_pegs(.0))]
    MayNotDraw(Placement),
    /// A player who can place may not pass. It holds a step that could be made.
    #[error("you can place ({}), so you may not pass", describe_pegs(.0))]
    MayNotPass(Placement),
    /// A pass, while there are pegs to draw.
    #[error("you may pass only when the bag is empty: draw a peg instead")]
    BagNotEmpty,
    /// A draw, with no peg left to draw.
    #[error("the bag is empty, so there is nothing to draw")]
    BagEmpty,
    /// A player's draw names a colour.
    #[error("you cannot choose what you draw: write just draw")]
    ColourChosen,
    /// A recorded draw names a colour that the bag does not hold.
    #[error("the bag holds no {0} peg")]
    BagLacks(Colour),
    /// A recorded draw names a colour that is not next in the bag's saved order.
    #[error("by the saved order of the bag, the next peg is not {0}")]
    BagDisagrees(Colour),
}

impl IllegalMove {
    /// The slots that the words name, and the edges that an overlong row goes round.
    #[doc(hidden)]
    pub fn evidence(&self) -> Evidence {
        let squares = match self {
            IllegalMove::SlotTaken(slot) => vec![*slot],
            IllegalMove::RackLacks { slots, .. } | IllegalMove::RowTooLong { slots, .. } => slots.clone(),
            IllegalMove::NoRow(slots) | IllegalMove::Diagonal(slots) => slots.clone(),
            IllegalMove::MayNotDraw(step) | IllegalMove::MayNotPass(step) => step.occupied().sorted(),
            _ => Vec::new(),
        };
        let row = if matches!(self, IllegalMove::RowTooLong { .. }) { squares.as_slice() } else { &[] };
        let edges = row.windows(2).filter_map(|pair| Edge::between(pair[0].face(), pair[1].face())).collect();
        Evidence { squares, edges, ..Evidence::default() }
    }
}

/// As in `red on a1 and b1; green on d2`.
pub fn describe_pegs(pegs: &Placement) -> String {
    let groups = pegs.counts().colours().map(|colour| format!("{colour} on {}", join(pegs[colour].sorted())));
    groups.collect::<Vec<_>>().join("; ")
}
