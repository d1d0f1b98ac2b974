//! What stands on the board in a lesson or beside a rule, and how the lessons' files write it.

use std::error::Error;
use std::str::FromStr;

use culica_core::cubar::{self, Placement, State, Turn};
use culica_core::cuchess::{Move, Piece, Position, Setup, Side};
use culica_core::geometry::Square;
use serde::Deserialize;

use crate::record::{AnyMove, AnyPosition};

type ParseError = Box<dyn Error>;

/// Written with blanks between them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Squares(pub Vec<Square>);

/// A position with what is drawn on it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "DiagramText")]
pub struct Diagram {
    pub position: AnyPosition,
    /// The move that led here, and what it was made in.
    pub last: Option<(AnyPosition, AnyMove)>,
    pub marks: Vec<Square>,
    pub arrows: Vec<Move>,
    /// Whether the pegs go without their chess figures.
    pub bare: bool,
    /// The piece whose moves are shown, or that a question is about.
    pub held: Option<Square>,
    /// In CuBar, pegs that are put down already and can still be lifted.
    pub placed: Placement,
    /// In CuBar, whether the rival's rack can be seen.
    pub open_racks: bool,
    /// A move that is shown being refused.
    pub refused: Option<AnyMove>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DiagramText {
    position: String,
    pieces: String,
    pegs: String,
    racks: String,
    after: String,
    marks: Squares,
    arrows: String,
    bare: bool,
    held: Squares,
    placed: String,
    open_racks: bool,
    refused: Option<AnyMove>,
}

impl DiagramText {
    fn position(&self) -> Result<AnyPosition, ParseError> {
        let cubar =
            |setup| Ok(AnyPosition::CuBar(State::from_setup(&setup, cubar::HouseRules::default(), &mut rand::rng())?));
        match self.position.as_str() {
            "start" => Ok(AnyPosition::CuChess(Position::start())),
            "" if self.racks.is_empty() => {
                let setup = read_pieces(&self.pieces)?;
                Ok(Position::from_setup(&setup).map_or(AnyPosition::Drill(setup), AnyPosition::CuChess))
            }
            "" => {
                let cube = read_pegs(&self.pegs)?;
                cubar(cubar::Setup { cube, ..format!("3/3/3/12/12/12/3/3/3 {} 1", self.racks).parse()? })
            }
            text if text.contains(',') => cubar(text.parse()?),
            text => Ok(AnyPosition::CuChess(text.parse()?)),
        }
    }
}

/// As in `Ky1 kt1 pc6 black`, where the last word gives Black the move.
fn read_pieces(text: &str) -> Result<Setup, ParseError> {
    let mut setup = Setup::empty();
    for word in text.split_whitespace() {
        let mut letters = word.chars();
        match letters.next().and_then(Piece::from_letter) {
            _ if word == "black" => setup.side_to_move = Side::Black,
            Some(piece) => setup.set(letters.as_str().parse()?, Some(piece)),
            None => return Err(format!("{word:?} is not a piece and its square").into()),
        }
    }
    Ok(setup)
}

/// As in `r:a1,b1+g:c2`, or nothing.
fn read_pegs(text: &str) -> Result<Placement, ParseError> {
    match text.parse() {
        Ok(Turn::Place(pegs)) => Ok(pegs),
        _ if text.is_empty() => Ok(Placement::NONE),
        _ => Err(format!("{text:?} is not a list of pegs").into()),
    }
}

fn words<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split_whitespace().map(str::parse).collect()
}

impl TryFrom<DiagramText> for Diagram {
    type Error = ParseError;

    fn try_from(written: DiagramText) -> Result<Diagram, ParseError> {
        let (mut position, mut last) = (written.position()?, None);
        for word in written.after.split_whitespace() {
            let mv = AnyMove::try_from(word.to_owned())?;
            let next = position.after(mv).ok_or_else(|| format!("{word} is not legal"))?;
            last = Some((std::mem::replace(&mut position, next), mv));
        }
        Ok(Diagram {
            position,
            last,
            marks: written.marks.0,
            arrows: words(&written.arrows)?,
            bare: written.bare,
            held: written.held.0.first().copied(),
            placed: read_pegs(&written.placed)?,
            open_racks: written.open_racks,
            refused: written.refused,
        })
    }
}

impl TryFrom<String> for Squares {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Squares, ParseError> {
        Ok(Squares(words(&text)?))
    }
}
