//! A game in brief, for a list: read from its file, with no move replayed and no rack in it.

use std::path::Path;

use culica_core::cubar::{self, Cube};
use culica_core::cuchess::Position;
use jiff::Timestamp;

use super::json::Document;
use super::{Error, Game, GameKind, NodeId, Outcome, SeatInfo, Series, culica, read_bytes};

/// It describes the end of the main line.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: GameKind,
    pub seats: Vec<SeatInfo>,
    pub outcome: Outcome,
    /// That end is final, but the game stands at a move from which play goes on.
    pub rewound: bool,
    pub rated: bool,
    pub started: Option<Timestamp>,
    /// Each seat's move or turn counts as one.
    pub moves: usize,
    /// The game's place in its match, if that match has an id.
    pub series: Option<Series>,
    pub(super) pegs: String,
}

/// What a thumbnail shows.
#[derive(Clone, Debug, PartialEq)]
pub enum FinalBoard {
    CuChess(Box<Position>),
    CuBar(Cube),
}

impl Summary {
    pub fn of(game: &Game) -> Summary {
        let end = game.end_of_line(NodeId::START);
        let pegs = match game {
            Game::CuChess(record) => record.position_at(end).to_string(),
            Game::CuBar(record) => record.position_at(end).to_string().split(' ').take(1).collect(),
        };
        let (seats, started) = (game.header().seats.clone(), game.header().started);
        let outcome = game.outcome_at(end);
        let rewound = outcome.is_over() && game.current() != end && !game.outcome().is_over();
        let series = game.header().series.clone().filter(|series| series.id.is_some() && series.fits(seats.len()));
        Summary {
            kind: game.kind(),
            seats,
            outcome,
            rewound,
            rated: game.header().rated,
            started,
            moves: game.node(end).ply(),
            series,
            pegs,
        }
    }

    /// Reads a `.culica` file's own summary, or replays the game if another program has left that out.
    pub fn read(path: &Path) -> Result<Summary, Error> {
        let bytes = read_bytes(path)?;
        match culica::read_summary(&bytes) {
            Some(summary) => Ok(summary),
            None => Ok(Summary::of(&culica::read(&Document::decode(&bytes)?)?)),
        }
    }

    pub fn seat_name(&self, seat: usize) -> String {
        self.kind.seat_name(&self.seats, seat)
    }

    /// Worked out on demand, since few lines of a list are on show. None if the file's summary was tampered with.
    pub fn final_board(&self) -> Option<FinalBoard> {
        match self.kind {
            GameKind::CuChess => self.pegs.parse().ok().map(Box::new).map(FinalBoard::CuChess),
            GameKind::CuBar => {
                format!("{} -,- 1", self.pegs).parse().ok().map(|all: cubar::Setup| FinalBoard::CuBar(all.cube))
            }
        }
    }
}
