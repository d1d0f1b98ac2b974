//! Reads and writes position text, which follows chess's FEN.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Piece, Position, Setup, Side, UnplayableError};
use crate::geometry::{Solid, Square};

static GROUPS: LazyLock<Vec<Vec<Square>>> = LazyLock::new(|| Solid::Tower.groups());

const CHESS_GROUPS: usize = 8;
const QUOTES: [char; 9] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '\u{feff}'];

/// Why text is not position text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSetupError {
    /// There is no text.
    #[error("the position is empty")]
    Empty,
    /// It is a position of ordinary chess.
    #[error("this position has 8 groups, so it is ordinary chess; a CuChess position has 12")]
    OrdinaryChess,
    /// It has this many groups, and not twelve.
    #[error("a CuChess position has 12 groups parted by /, and this has {0}")]
    GroupCount(usize),
    /// A character is neither a piece nor a count of empty squares.
    #[error("{}: {letter:?} is neither a piece nor a number from 1 to 12", place(*.group))]
    NotAPiece {
        /// Which group, from 0.
        group: usize,
        /// The character.
        letter: char,
    },
    /// A group has too many squares or too few.
    #[error("{} needs {} squares, and has {found}", place(*.group), GROUPS[*.group].len())]
    GroupLength {
        /// Which group, from 0.
        group: usize,
        /// The squares that it has.
        found: usize,
    },
    /// The side to move is missing.
    #[error("the side to move, w or b, is missing after the last group")]
    NoSide,
    /// This stands where the side to move should.
    #[error("the side to move must be w or b, not {0:?}")]
    Side(String),
    /// This stands where the en passant square should.
    #[error("the en passant field must be a square or -, not {0:?}")]
    EnPassant(String),
    /// A counter is not a whole number.
    #[error("the {field} must be a whole number, not {text:?}")]
    NotANumber {
        /// The field's name.
        field: &'static str,
        /// The start of the field.
        text: String,
    },
    /// The counter of this name is too large.
    #[error("the {0} is too large: the most is {max}", max = u32::MAX)]
    TooLarge(&'static str),
    /// This follows the last field.
    #[error("{0:?} follows the move number, where the position should end")]
    Surplus(String),
}

impl ParseSetupError {
    /// The name of the first counter.
    #[doc(hidden)]
    pub const FIFTY_COUNT: &'static str = "fifty-move count";
    /// The name of the second counter.
    #[doc(hidden)]
    pub const MOVE_NUMBER: &'static str = "move number";
}

/// Why text is not a playable position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It is not position text.
    #[error(transparent)]
    Text(#[from] ParseSetupError),
    /// It is position text, of a position that cannot be played.
    #[error(transparent)]
    Unplayable(#[from] UnplayableError),
}

fn place(group: usize) -> String {
    let squares = &GROUPS[group];
    format!("group {} ({}–{})", group + 1, squares[0], squares[squares.len() - 1])
}

/// As much of a field as a message should quote.
fn excerpt(field: &str) -> String {
    field.chars().take(20).collect()
}

fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "–" | "—" | "−")
}

impl FromStr for Setup {
    type Err = ParseSetupError;

    fn from_str(text: &str) -> Result<Setup, ParseSetupError> {
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter));
        let mut fields = text.split_whitespace().peekable();
        let mut setup = read_board(fields.next().ok_or(ParseSetupError::Empty)?)?;
        setup.side_to_move = match fields.next().ok_or(ParseSetupError::NoSide)? {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => return Err(ParseSetupError::Side(excerpt(other))),
        };
        let mut passed = fields.next().unwrap_or("-");
        if is_dash(passed) {
            // If a dash or a square follows, this dash was chess's castling field.
            passed = fields.next_if(|next| is_dash(next) || next.parse::<Square>().is_ok()).unwrap_or(passed);
        }
        if !is_dash(passed) {
            setup.en_passant = Some(passed.parse().map_err(|_| ParseSetupError::EnPassant(excerpt(passed)))?);
        }
        setup.fifty_count = read_number(fields.next(), ParseSetupError::FIFTY_COUNT)?;
        setup.move_number = read_number(fields.next(), ParseSetupError::MOVE_NUMBER)?.max(1);
        fields.next().map_or(Ok(setup), |surplus| Err(ParseSetupError::Surplus(excerpt(surplus))))
    }
}

fn read_number(text: Option<&str>, field: &'static str) -> Result<u32, ParseSetupError> {
    let Some(text) = text else { return Ok(0) };
    text.parse::<u32>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => ParseSetupError::TooLarge(field),
        _ => ParseSetupError::NotANumber { field, text: excerpt(text) },
    })
}

fn read_board(text: &str) -> Result<Setup, ParseSetupError> {
    match text.split('/').count() {
        CHESS_GROUPS => return Err(ParseSetupError::OrdinaryChess),
        count if count != GROUPS.len() => return Err(ParseSetupError::GroupCount(count)),
        _ => {}
    }
    let mut setup = Setup::empty();
    for (group, (text, squares)) in text.split('/').zip(GROUPS.iter()).enumerate() {
        let mut letters = text.chars().peekable();
        let mut found = 0_usize;
        while let Some(letter) = letters.next() {
            let width = if let Some(mut gap) = letter.to_digit(10).filter(|&digit| digit > 0) {
                while let Some(digit) = letters.next_if(char::is_ascii_digit).and_then(|digit| digit.to_digit(10)) {
                    gap = gap.saturating_mul(10).saturating_add(digit);
                }
                gap as usize
            } else {
                let piece = Piece::from_letter(letter).ok_or(ParseSetupError::NotAPiece { group, letter })?;
                if let Some(&square) = squares.get(found) {
                    setup.set(square, Some(piece));
                }
                1
            };
            found = found.saturating_add(width);
        }
        if found != squares.len() {
            return Err(ParseSetupError::GroupLength { group, found });
        }
    }
    Ok(setup)
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (group, squares) in GROUPS.iter().enumerate() {
            f.write_str(if group == 0 { "" } else { "/" })?;
            for run in squares.chunk_by(|&one, &next| self.piece_at(one).or(self.piece_at(next)).is_none()) {
                match self.piece_at(run[0]) {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        let side = ['w', 'b'][self.side_to_move.index()];
        let passed = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        write!(f, " {side} {passed} {} {}", self.fifty_count, self.move_number)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        Ok(Position::from_setup(&text.parse()?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
