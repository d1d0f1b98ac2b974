//! How a game stands: still being played, or over and why.

/// Whether a game goes on, or how it ended.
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
    /// An arbiter or a site ended it.
    Adjudicated,
    Out,
    Blocked,
}

const WORDS: [(Status, &str); 12] = [
    (Status::Playing, "playing"),
    (Status::Checkmate, "checkmate"),
    (Status::Stalemate, "stalemate"),
    (Status::InsufficientMaterial, "insufficient-material"),
    (Status::FiftyMoves, "fifty-moves"),
    (Status::Repetition, "repetition"),
    (Status::Agreed, "agreed"),
    (Status::Resigned, "resigned"),
    (Status::Timeout, "timeout"),
    (Status::Adjudicated, "adjudicated"),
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

/// The points of both sides, as a crosstable writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(&'static str);

impl Points {
    /// The three results of play, then arbiters' results.
    #[rustfmt::skip]
    const ALL: [&str; 24] = [
        "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2", "1-1", "1-1/2", "1/2-1", "+/-", "-/+", "-/-", "+/+", "+:-",
        "-:+", "-:-", "+-", "-+", "--", "+--", "--+", "1F-0F", "0F-1F", "0F-0F",
    ];

    pub fn from_text(text: &str) -> Option<Points> {
        Points::ALL.into_iter().find(|known| known.eq_ignore_ascii_case(text)).map(Points)
    }

    /// A win, or with no winner a draw.
    pub fn from_winner(winner: Option<usize>) -> Points {
        Points(Points::ALL[winner.map_or(2, |seat| seat.min(1))])
    }

    pub fn text(self) -> &'static str {
        self.0
    }

    /// The side that got the full point, if just one did.
    pub fn winner(self) -> Option<usize> {
        let white = self.0.starts_with('+') || self.0.starts_with("1-") || self.0.starts_with("1F");
        let black = self.0.ends_with(['+', '1']) || self.0.ends_with("1F");
        (white != black).then_some(usize::from(black))
    }

    /// Whether play alone can give this result.
    pub fn is_regular(self) -> bool {
        self == Points::from_winner(self.winner())
    }
}

/// A game's status, and who won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    /// Seats from 0; none while playing and for a draw.
    pub winners: Vec<usize>,
    /// Only an adjudicated game has them.
    pub(super) awarded: Option<Points>,
}

impl Outcome {
    pub(super) fn new(status: Status, winners: impl IntoIterator<Item = usize>) -> Outcome {
        Outcome { status, winners: winners.into_iter().collect(), awarded: None }
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// The points of a CuChess game that is over.
    pub fn points(&self) -> Option<Points> {
        self.is_over().then(|| self.awarded.unwrap_or(Points::from_winner(self.winners.first().copied())))
    }

    /// The result of a CuChess game as PGN writes it.
    pub fn score(&self) -> &'static str {
        self.points().map_or("*", Points::text)
    }
}

/// An end of a CuChess game that the board does not show. White's seat is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Resigned { winner: usize },
    Agreed,
    Timeout { winner: Option<usize> },
    Adjudicated(Points),
}

impl Declared {
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Declared::Resigned { winner } => Outcome::new(Status::Resigned, [winner]),
            Declared::Agreed => Outcome::new(Status::Agreed, None),
            Declared::Timeout { winner } => Outcome::new(Status::Timeout, winner),
            Declared::Adjudicated(points) => {
                Outcome { awarded: Some(points), ..Outcome::new(Status::Adjudicated, points.winner()) }
            }
        }
    }

    /// A missed draw explains a draw but not a win or a ruling, and every other end outranks this one.
    pub(super) fn overrides(self, status: Status) -> bool {
        let is_draw = matches!(self, Declared::Agreed | Declared::Timeout { winner: None });
        status == Status::Playing || (status.allows_moves() && !is_draw)
    }

    pub(super) fn of(outcome: &Outcome) -> Option<Declared> {
        match (outcome.status, outcome.winners.as_slice()) {
            (Status::Resigned, &[winner @ 0..2]) => Some(Declared::Resigned { winner }),
            (Status::Agreed, []) => Some(Declared::Agreed),
            (Status::Timeout, [] | [0..2]) => Some(Declared::Timeout { winner: outcome.winners.first().copied() }),
            (Status::Adjudicated, [] | [0..2]) => outcome.points().map(Declared::Adjudicated),
            _ => None,
        }
    }
}
