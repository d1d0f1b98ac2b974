//! Writes moves in long algebraic, and reads them in every form that people use.

use super::movegen::TargetMasks;
use super::{IllegalMove, Move, Piece, Position, Role, SquareSet};
use crate::geometry::{Evidence, Square};
use crate::text::join_with;

/// What may follow a move without changing it: checks, praise, verdicts, and the marks around a promotion.
const SIGNS: &str = "+#!?=-/().±∓∞⩲⩱‼⁇⁉⁈†‡□";
/// Far more than any move with all its signs, so that a huge word is refused at once.
const LONGEST_MOVE: usize = 64;

/// Why a move, or the text of one, is not legal. The message leaves it to the caller to quote the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text has the form of no move.
    #[error("this is not a move; write one as b1-b3 or Nz3-b2")]
    NotAMove,
    /// The text is chess's castling.
    #[error("there is no castling in CuChess")]
    Castling,
    /// The solid has no square of this name.
    #[error("there is no square {0}")]
    NoSuchSquare(String),
    /// The move is understood, and a rule forbids it.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// The letter is not that of the piece on the first square.
    #[error("the piece on {square} is a {found}, not a {named}")]
    WrongPiece {
        /// Where the move starts.
        square: Square,
        /// The piece that stands there.
        found: Role,
        /// The piece that the text names.
        named: Role,
    },
    /// No piece of the named kind can go there.
    #[error("no such {} of {}'s can move to {to}", .piece.role, .piece.side)]
    NoneCanReach {
        /// The piece that the text names.
        piece: Piece,
        /// Where the move ends.
        to: Square,
    },
    /// Several legal moves fit. Each comes with its written form.
    #[error("this could be {}", join_with(.0.iter().map(|(_, written)| written), "or"))]
    Ambiguous(Vec<(Move, String)>),
    /// A pawn reaches the other side's base, and no piece is named.
    #[error("a promotion must name its piece: add =Q, =R, =B or =N")]
    PromotionNeeded,
    /// The promotion names a pawn or a king.
    #[error("a pawn promotes to a queen, rook, bishop or knight")]
    BadPromotion,
    /// A piece is named for a move that is no promotion.
    #[error("only a pawn that lands on the enemy base is promoted")]
    NotAPromotion,
}

impl MoveError {
    #[doc(hidden)]
    pub fn evidence(&self) -> Evidence {
        match self {
            MoveError::Illegal(reason) => reason.evidence(),
            MoveError::WrongPiece { square, .. } | MoveError::NoneCanReach { to: square, .. } => {
                Evidence { squares: vec![*square], ..Evidence::default() }
            }
            MoveError::Ambiguous(moves) => Evidence {
                squares: moves.iter().map(|(mv, _)| mv.from()).collect(),
                routes: moves.iter().map(|(mv, _)| (mv.from(), mv.to())).collect(),
                ..Evidence::default()
            },
            _ => Evidence::default(),
        }
    }
}

/// One way to understand what stands before the destination. `None` fits anything.
#[derive(Clone, Copy)]
struct Reading {
    role: Option<Role>,
    column: Option<char>,
    row: Option<u8>,
    captures: Option<bool>,
}

impl Reading {
    fn fits_piece(&self, from: Square, role: Role) -> bool {
        self.role.is_none_or(|named| named == role)
            && self.column.is_none_or(|column| column == from.column())
            && self.row.is_none_or(|row| row == from.row())
    }
}

/// A move's text taken apart, before any position is asked.
struct MoveText {
    /// All that precedes the destination.
    head: Vec<char>,
    to: Square,
    to_is_small: bool,
    promotion: Option<Role>,
}

impl MoveText {
    fn parse(text: &str) -> Result<MoveText, MoveError> {
        let text = text.split_once('$').map_or(text, |(before_glyphs, _)| before_glyphs);
        let visible = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}');
        let mut head: Vec<char> = visible.map(plain_letter).take(LONGEST_MOVE + 1).collect();
        if matches!(head[..], ['O' | 'o' | '0', '-', 'O' | 'o' | '0', ..]) {
            return Err(MoveError::Castling);
        }
        let last_digit = head.iter().rposition(char::is_ascii_digit).filter(|&at| at > 0 && head.len() <= LONGEST_MOVE);
        let digit = last_digit.ok_or(MoveError::NotAMove)?;
        let to = square(head[digit - 1], head[digit])?;
        let mut tail = head[digit + 1..].iter().filter(|&&sign| !SIGNS.contains(sign)).map(char::to_ascii_lowercase);
        let promotion = match [tail.next(), tail.next(), tail.next()] {
            [None, ..] | [Some('e'), Some('p'), None] => None,
            [Some(letter), None, _] => Some(Role::from_letter(letter).ok_or(MoveError::NotAMove)?),
            _ => return Err(MoveError::NotAMove),
        };
        let to_is_small = head[digit - 1].is_ascii_lowercase();
        head.truncate(digit - 1);
        Ok(MoveText { head, to, to_is_small, promotion })
    }

    /// The first tier: a whole square, perhaps after a piece's letter.
    fn origin(&self) -> Result<(Option<Role>, Square), MoveError> {
        let head = match &self.head[..] {
            [head @ .., '-' | 'x' | 'X'] => head,
            head => head,
        };
        match *head {
            [column, row] => Ok((None, square(column, row)?)),
            [letter, column, row] => {
                Ok((Some(Role::from_letter(letter).ok_or(MoveError::NotAMove)?), square(column, row)?))
            }
            _ => Err(MoveError::NotAMove),
        }
    }

    /// The readings of one of the three tiers, from 0.
    fn readings(&self, tier: usize) -> Vec<Reading> {
        match tier {
            0 => Vec::from_iter(self.origin().ok().map(|(role, from)| Reading {
                role,
                column: Some(from.column()),
                row: Some(from.row()),
                captures: None,
            })),
            1 if self.to_is_small => short_readings(&self.head, true),
            1 => Vec::new(),
            _ => short_readings(&self.head.iter().map(char::to_ascii_lowercase).collect::<Vec<_>>(), false),
        }
    }
}

/// Every way to split short algebraic: b and k may be pieces or columns, and x a column or the capture mark.
fn short_readings(head: &[char], strict: bool) -> Vec<Reading> {
    let letter = head.first().filter(|letter| !strict || letter.is_ascii_uppercase());
    let named = letter.and_then(|&letter| Role::from_letter(letter)).map(|role| (role, &head[1..]));
    let mut readings = Vec::new();
    for (role, rest) in named.into_iter().chain([(Role::Pawn, head)]) {
        let rest = if rest == ['-'] { &[] } else { rest };
        for (hint, marked) in rest.strip_suffix(&['x']).map(|hint| (hint, true)).into_iter().chain([(rest, false)]) {
            let is_column = |column: char| column.is_ascii_lowercase() && Square::named(column, 1).is_some();
            let (column, row) = match *hint {
                [] => (None, None),
                [row @ '1'..='6'] => (None, Some(row as u8 - b'0')),
                [column] if is_column(column) => (Some(column), None),
                _ => continue,
            };
            readings.push(Reading { role: Some(role), column, row, captures: strict.then_some(marked) });
        }
    }
    readings
}

fn square(column: char, row: char) -> Result<Square, MoveError> {
    if !column.is_ascii_alphabetic() {
        return Err(MoveError::NotAMove);
    }
    let number = row.to_digit(10).ok_or(MoveError::NotAMove)?;
    Square::named(column, number as u8).ok_or_else(|| MoveError::NoSuchSquare(format!("{column}{row}").to_lowercase()))
}

/// Turns figurines, dashes and capture marks into their ASCII forms.
fn plain_letter(letter: char) -> char {
    match letter {
        '♔'..='♟' => b"KQRBNP"[(letter as usize - '♔' as usize) % 6].into(),
        '‐'..='―' | '−' => '-',
        '×' | ':' => 'x',
        _ => letter,
    }
}

impl Position {
    /// A legal move in long algebraic, as in `Qy3xb4+`.
    ///
    /// ```
    /// use culica_core::cuchess::Position;
    ///
    /// assert_eq!(Position::start().written("z3b2".parse()?), "Nz3-b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// It may, if the move is not legal.
    pub fn written(&self, mv: Move) -> String {
        let piece = self.role_at(mv.from()).filter(|&role| role != Role::Pawn).map(Role::letter);
        let mut text = String::from_iter(piece);
        text += &format!("{}{}{}", mv.from(), if self.captured(mv).is_some() { 'x' } else { '-' }, mv.to());
        if let Some(role) = mv.promotion() {
            text.extend(['=', role.letter()]);
        }
        let next = self.after(mv);
        if next.in_check() {
            text.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    /// The position after a move, or why the move is not legal.
    ///
    /// ```
    /// use culica_core::cuchess::{Position, Side};
    ///
    /// let start = Position::start();
    /// assert_eq!(start.play("b1b3".parse()?)?.side_to_move(), Side::Black);
    /// assert!(start.play("b1b4".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, mv: Move) -> Result<Position, MoveError> {
        if let Some(reason) = self.why_not(mv.from(), mv.to()) {
            return Err(MoveError::Illegal(reason));
        }
        let promotes = self.role_at(mv.from()) == Some(Role::Pawn) && mv.to().face().is_base();
        let queening = Move::new(mv.from(), mv.to(), promotes.then_some(Role::Queen));
        Ok(self.after(promoted(queening, mv.promotion())?))
    }

    /// The legal move that the text of one move names, in long or short algebraic or in the plain form.
    ///
    /// ```
    /// use culica_core::cuchess::{MoveError, Position};
    ///
    /// let start = Position::start();
    /// for text in ["Nz3-b2", "z3b2", "Nb2", "♘b2!"] {
    ///     assert_eq!(start.read_move(text)?.to_string(), "z3b2");
    /// }
    /// assert_eq!(start.read_move("O-O"), Err(MoveError::Castling));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let typed = MoveText::parse(text)?;
        let mut arrivals = self.moves_where(TargetMasks::ending_on(SquareSet::of(typed.to)));
        // One move stands for its four promotions until the pawn is known.
        arrivals.retain(|mv| matches!(mv.promotion(), None | Some(Role::Queen)));
        for tier in 0..3 {
            let readings = typed.readings(tier);
            let fitting = arrivals.iter().copied().filter(|&mv| readings.iter().any(|reading| self.fits(reading, mv)));
            let mut moves: Vec<Move> = fitting.collect();
            if typed.promotion.is_some() && moves.iter().any(|mv| mv.promotion().is_some()) {
                moves.retain(|mv| mv.promotion().is_some());
            }
            let moves: Vec<Move> =
                moves.into_iter().map(|mv| promoted(mv, typed.promotion)).collect::<Result<_, _>>()?;
            match moves[..] {
                [] => {}
                [mv] => return Ok(mv),
                _ => return Err(MoveError::Ambiguous(moves.iter().map(|&mv| (mv, self.written(mv))).collect())),
            }
        }
        Err(self.diagnose(&typed))
    }

    fn fits(&self, reading: &Reading, mv: Move) -> bool {
        self.role_at(mv.from()).is_some_and(|role| reading.fits_piece(mv.from(), role))
            && reading.captures.is_none_or(|captures| captures == self.captured(mv).is_some())
    }

    /// Why no reading is legal.
    fn diagnose(&self, typed: &MoveText) -> MoveError {
        let unread = match typed.origin() {
            Ok((named, square)) => {
                return match (named, self.role_at(square)) {
                    (Some(named), Some(found)) if named != found => MoveError::WrongPiece { square, found, named },
                    _ => self.why_not(square, typed.to).map_or(MoveError::NotAMove, MoveError::Illegal),
                };
            }
            Err(error) => error,
        };
        let readings = [1, 2].map(|tier| typed.readings(tier)).into_iter().find(|readings| !readings.is_empty());
        let Some(readings) = readings else { return unread };
        let side = self.side_to_move();
        let meant = self.pieces().filter(|&(from, piece)| {
            piece.side == side && readings.iter().any(|reading| reading.fits_piece(from, piece.role))
        });
        let reasons: Vec<IllegalMove> = meant.filter_map(|(from, _)| self.why_not(from, typed.to)).collect();
        match reasons.iter().max_by_key(|reason| reason.closeness()) {
            Some(reason) if reasons.len() == 1 || reason.closeness() > 0 => MoveError::Illegal(*reason),
            _ => MoveError::NoneCanReach {
                piece: Piece::new(side, readings[0].role.unwrap_or(Role::Pawn)),
                to: typed.to,
            },
        }
    }
}

fn promoted(mv: Move, named: Option<Role>) -> Result<Move, MoveError> {
    match (mv.promotion(), named) {
        (None, Some(_)) => Err(MoveError::NotAPromotion),
        (Some(_), None) => Err(MoveError::PromotionNeeded),
        (_, Some(Role::Pawn | Role::King)) => Err(MoveError::BadPromotion),
        _ => Ok(Move::new(mv.from(), mv.to(), named)),
    }
}
