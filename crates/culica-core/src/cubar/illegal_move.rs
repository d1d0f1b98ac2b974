//! Why a turn is not allowed, in words and as slots to light.

use super::slots::in_words;
use super::{Colour, Placement};
use crate::geometry::{Edge, Evidence, Square};

/// Only the last two reasons tell anything of the bag, and a [`SeatView`](super::SeatView) never gives those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("a turn must place at least one peg")]
    NothingPlaced,
    #[error("the slot {0} is taken")]
    SlotTaken(Square),
    #[error(
        "the rack holds {}{}, and {} would take {}",
        if *held > 0 { "only " } else { "" }, colour.counted(*held), in_words(slots), slots.len()
    )]
    RackLacks { colour: Colour, held: usize, slots: Vec<Square> },
    /// The slots are in order along their ring. `mixed` says that only the house rule makes it too long.
    #[error(
        "the row {} would be longer than four{}",
        in_words(slots), if *mixed { ", since the house rule counts pegs of any colour" } else { "" }
    )]
    RowTooLong { slots: Vec<Square>, mixed: bool },
    #[error("{} would be in no row of three of {} colour", in_words(.0), if .0.len() > 1 { "one" } else { "its" })]
    NoRow(Vec<Square>),
    #[error("{} lie on a diagonal, and a diagonal is not a row", in_words(.0))]
    Diagonal(Vec<Square>),
    /// With a step that could be made.
    #[error("you can place ({}), so you may not draw", pegs_in_words(.0))]
    MayNotDraw(Placement),
    #[error("you can place ({}), so you may not pass", pegs_in_words(.0))]
    MayNotPass(Placement),
    #[error("you may pass only when the bag is empty: draw a peg instead")]
    BagNotEmpty,
    #[error("the bag is empty, so there is nothing to draw")]
    BagEmpty,
    #[error("you cannot choose what you draw: write just draw")]
    ColourChosen,
    #[error("the bag holds no {0} peg")]
    BagLacks(Colour),
    #[error("by the saved order of the bag, the next peg is not {0}")]
    BagDisagrees(Colour),
}

impl IllegalMove {
    /// The slots that the words name, and the edges that an overlong row goes round.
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
pub(super) fn pegs_in_words(pegs: &Placement) -> String {
    let groups = pegs.counts().colours().map(|colour| format!("{colour} on {}", in_words(&pegs[colour].sorted())));
    groups.collect::<Vec<_>>().join("; ")
}
