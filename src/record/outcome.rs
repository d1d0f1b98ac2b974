//! How a game stands: still being played, or over and why.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Repetition,
    Agreed,
    Resigned,
    Timeout,
    Out,
    Blocked,
}

const WORDS: [(Status, &str); 11] = [
    (Status::Playing, "playing"),
    (Status::Checkmate, "checkmate"),
    (Status::Stalemate, "stalemate"),
    (Status::InsufficientMaterial, "insufficient-material"),
    (Status::FiftyMoves, "fifty-moves"),
    (Status::Repetition, "repetition"),
    (Status::Agreed, "agreed"),
    (Status::Resigned, "resigned"),
    (Status::Timeout, "timeout"),
    (Status::Out, "out"),
    (Status::Blocked, "blocked"),
];

impl Status {
    /// The word that files and the command line use.
    pub fn word(self) -> &'static str {
        WORDS[self as usize].1
    }

    pub(super) fn of_word(word: &str) -> Option<Status> {
        WORDS.iter().find(|(_, known)| *known == word).map(|&(status, _)| status)
    }

    /// Players at a real board miss a repetition or the fifty moves, so a record may run on past those.
    pub fn allows_moves(self) -> bool {
        matches!(self, Status::Playing | Status::FiftyMoves | Status::Repetition)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    /// Seats from 0; none while playing and for a draw.
    pub winners: Vec<usize>,
}

impl Outcome {
    pub(super) fn new(status: Status, winners: impl IntoIterator<Item = usize>) -> Outcome {
        Outcome { status, winners: winners.into_iter().collect() }
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// The result of a CuChess game as PGN writes it.
    pub fn score(&self) -> &'static str {
        match self.winners.first() {
            Some(0) => "1-0",
            Some(_) => "0-1",
            None if self.is_over() => "1/2-1/2",
            None => "*",
        }
    }
}

/// An end of a CuChess game that the board does not show. White's seat is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Resigned { winner: usize },
    Agreed,
    Timeout { winner: Option<usize> },
}

impl Declared {
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Declared::Resigned { winner } => Outcome::new(Status::Resigned, [winner]),
            Declared::Agreed => Outcome::new(Status::Agreed, None),
            Declared::Timeout { winner } => Outcome::new(Status::Timeout, winner),
        }
    }

    /// A missed draw explains a draw but not a win, and every other end outranks this one.
    pub(super) fn overrides(self, status: Status) -> bool {
        status == Status::Playing || (status.allows_moves() && !self.outcome().winners.is_empty())
    }

    pub(super) fn of(outcome: &Outcome) -> Option<Declared> {
        match (outcome.status, outcome.winners.as_slice()) {
            (Status::Resigned, &[winner @ 0..2]) => Some(Declared::Resigned { winner }),
            (Status::Agreed, []) => Some(Declared::Agreed),
            (Status::Timeout, [] | [0..2]) => Some(Declared::Timeout { winner: outcome.winners.first().copied() }),
            _ => None,
        }
    }
}
