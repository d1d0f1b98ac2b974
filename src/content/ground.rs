//! What stands on the board in a lesson or beside a rule, and how the lessons' files write it.

use std::error::Error;
use std::str::FromStr;

use serde::Deserialize;

use crate::cubar::{self, Placement, State, Turn};
use crate::cuchess::{Arrangement, Move, Piece, Position, Setup, Side};
use crate::surface::{Solid, Square};

type Fault = Box<dyn Error>;

/// A position of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// Pieces that make no playable position, for want of kings. White makes every move.
    Drill(Setup),
    Chess(Position),
    Bar(State),
}

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Play {
    Move(Move),
    Turn(Turn),
}

/// Written with blanks between them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Squares(pub Vec<Square>);

/// A ground with what is drawn on it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Diagram {
    pub ground: Ground,
    /// The move that led here, and what it was made in.
    pub last: Option<(Ground, Play)>,
    pub marks: Vec<Square>,
    pub arrows: Vec<Move>,
    /// Whether the pegs go without their chess figures.
    pub bare: bool,
    /// The piece whose moves are shown.
    pub held: Option<Square>,
    /// A move that is shown being refused.
    pub refused: Option<Play>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    position: String,
    pieces: String,
    pegs: String,
    racks: String,
    after: String,
    marks: Squares,
    arrows: String,
    bare: bool,
    held: Squares,
    refused: Option<Play>,
}

impl Ground {
    pub fn solid(&self) -> Solid {
        if matches!(self, Ground::Bar(_)) { Solid::Cube } else { Solid::Tower }
    }

    /// The pieces, in CuChess.
    pub fn pieces(&self) -> Option<&dyn Arrangement> {
        match self {
            Ground::Drill(setup) => Some(setup),
            Ground::Chess(position) => Some(position),
            Ground::Bar(_) => None,
        }
    }

    /// None if the move is not legal.
    pub fn after(&self, play: Play) -> Option<Ground> {
        match (self, play) {
            (Ground::Drill(setup), Play::Move(mv)) => {
                setup.legal_moves().contains(&mv).then(|| Ground::Drill(setup.after(mv)))
            }
            (Ground::Chess(position), Play::Move(mv)) => {
                position.is_legal(mv).then(|| Ground::Chess(position.after(mv)))
            }
            (Ground::Bar(state), Play::Turn(turn)) => Some(Ground::Bar(state.play(&turn).ok()?.0)),
            _ => None,
        }
    }
}

impl Written {
    fn ground(&self) -> Result<Ground, Fault> {
        let cubar = |setup| Ok(Ground::Bar(State::from_setup(&setup, cubar::HouseRules::default(), &mut rand::rng())?));
        match self.position.as_str() {
            "start" => Ok(Ground::Chess(Position::start())),
            "" if self.racks.is_empty() => {
                let setup = read_pieces(&self.pieces)?;
                Ok(Position::from_setup(&setup).map_or(Ground::Drill(setup), Ground::Chess))
            }
            "" => {
                let cube = if let Ok(Turn::Place(pegs)) = self.pegs.parse() { pegs } else { Placement::NONE };
                if cube.is_empty() != self.pegs.is_empty() {
                    return Err(format!("{:?} is not a list of pegs", self.pegs).into());
                }
                cubar(cubar::Setup { cube, ..format!("3/3/3/12/12/12/3/3/3 {} 1", self.racks).parse()? })
            }
            text if text.contains(',') => cubar(text.parse()?),
            text => Ok(Ground::Chess(text.parse()?)),
        }
    }
}

/// As in `Ky1 kt1 pc6 black`, where the last word gives Black the move.
fn read_pieces(text: &str) -> Result<Setup, Fault> {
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

fn words<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split_whitespace().map(str::parse).collect()
}

impl TryFrom<Written> for Diagram {
    type Error = Fault;

    fn try_from(written: Written) -> Result<Diagram, Fault> {
        let (mut ground, mut last) = (written.ground()?, None);
        for word in written.after.split_whitespace() {
            let play = Play::try_from(word.to_owned())?;
            let next = ground.after(play).ok_or_else(|| format!("{word} is not legal"))?;
            last = Some((std::mem::replace(&mut ground, next), play));
        }
        let Written { marks, bare, held, refused, arrows, .. } = written;
        let held = held.0.first().copied();
        Ok(Diagram { ground, last, marks: marks.0, arrows: words(&arrows)?, bare, held, refused })
    }
}

impl TryFrom<String> for Play {
    type Error = Fault;

    fn try_from(text: String) -> Result<Play, Fault> {
        Ok(text.parse().map(Play::Move).or_else(|_| text.parse().map(Play::Turn))?)
    }
}

impl TryFrom<String> for Squares {
    type Error = Fault;

    fn try_from(text: String) -> Result<Squares, Fault> {
        Ok(Squares(words(&text)?))
    }
}
