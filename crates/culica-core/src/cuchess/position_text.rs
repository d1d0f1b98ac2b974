//! Reads and writes position text, which follows chess's FEN.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Faults, Piece, Position, Setup, Side};
use crate::geometry::{Solid, Square};

static GROUPS: LazyLock<Vec<Vec<Square>>> = LazyLock::new(|| Solid::Tower.groups());

const CHESS_GROUPS: usize = 8;
const QUOTES: [char; 9] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '\u{feff}'];

/// Why text is not position text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the position is empty")]
    Empty,
    #[error("this position has 8 groups, so it is ordinary chess; a CuChess position has 12")]
    OrdinaryChess,
    #[error("a CuChess position has 12 groups parted by /, and this has {0}")]
    GroupCount(usize),
    #[error("{}: {letter:?} is neither a piece nor a number from 1 to 12", place(*.group))]
    NotAPiece { group: usize, letter: char },
    #[error("{} needs {} squares, and has {found}", place(*.group), GROUPS[*.group].len())]
    GroupLength { group: usize, found: usize },
    #[error("the side to move, w or b, is missing after the last group")]
    NoSide,
    #[error("the side to move must be w or b, not {0:?}")]
    Side(String),
    #[error("the en passant field must be a square or -, not {0:?}")]
    EnPassant(String),
    #[error("the {field} must be a whole number, not {text:?}")]
    NotANumber { field: &'static str, text: String },
    #[error("the {0} is too large: the most is {max}", max = u32::MAX)]
    TooLarge(&'static str),
    #[error("{0:?} follows the move number, where the position should end")]
    Surplus(String),
}

/// Why text is not a playable position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Unplayable(#[from] Faults),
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
    type Err = TextError;

    fn from_str(text: &str) -> Result<Setup, TextError> {
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter));
        let mut fields = text.split_whitespace().peekable();
        let mut setup = read_board(fields.next().ok_or(TextError::Empty)?)?;
        setup.side_to_move = match fields.next().ok_or(TextError::NoSide)? {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => return Err(TextError::Side(excerpt(other))),
        };
        let mut passed = fields.next().unwrap_or("-");
        if is_dash(passed) {
            // If a dash or a square follows, this dash was chess's castling field.
            passed = fields.next_if(|next| is_dash(next) || next.parse::<Square>().is_ok()).unwrap_or(passed);
        }
        if !is_dash(passed) {
            setup.en_passant = Some(passed.parse().map_err(|_| TextError::EnPassant(excerpt(passed)))?);
        }
        setup.fifty_count = read_number(fields.next(), "fifty-move count")?;
        setup.move_number = read_number(fields.next(), "move number")?.max(1);
        fields.next().map_or(Ok(setup), |surplus| Err(TextError::Surplus(excerpt(surplus))))
    }
}

fn read_number(text: Option<&str>, field: &'static str) -> Result<u32, TextError> {
    let Some(text) = text else { return Ok(0) };
    text.parse::<u32>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => TextError::TooLarge(field),
        _ => TextError::NotANumber { field, text: excerpt(text) },
    })
}

fn read_board(text: &str) -> Result<Setup, TextError> {
    match text.split('/').count() {
        CHESS_GROUPS => return Err(TextError::OrdinaryChess),
        count if count != GROUPS.len() => return Err(TextError::GroupCount(count)),
        _ => {}
    }
    let mut setup = Setup::empty();
    for (group, (text, squares)) in text.split('/').zip(GROUPS.iter()).enumerate() {
        let (mut letters, mut found) = (text.chars().peekable(), 0_usize);
        while let Some(letter) = letters.next() {
            let width = if let Some(mut gap) = letter.to_digit(10).filter(|&digit| digit > 0) {
                while let Some(digit) = letters.next_if(char::is_ascii_digit).and_then(|digit| digit.to_digit(10)) {
                    gap = gap.saturating_mul(10).saturating_add(digit);
                }
                gap as usize
            } else {
                let piece = Piece::from_letter(letter).ok_or(TextError::NotAPiece { group, letter })?;
                if let Some(&square) = squares.get(found) {
                    setup.set(square, Some(piece));
                }
                1
            };
            found = found.saturating_add(width);
        }
        if found != squares.len() {
            return Err(TextError::GroupLength { group, found });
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
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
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
