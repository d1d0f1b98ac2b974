//! A whole game at one moment, hidden racks and the bag's order included. It is always playable.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::seat::MOST_PLAYERS;
use super::{
    Colour, Cube, HouseRules, IllegalMove, PLAYERS, ParseSetupError, Placement, Rack, Seat, SeatView, Setup,
    SetupError, Turn, UnplayableError,
};

const DEALT: usize = 7;

/// A whole game at one moment, with every rack and the bag's order. It is always playable. A turn makes a new one.
///
/// It is parsed from position text and displays as that: the cube in nine groups from the top base down, the racks in
/// seat order, and the seat to move.
///
/// ```
/// use culica_core::cubar::{Colour, State};
///
/// let game: State = "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2".parse()?;
/// assert_eq!(game.cube().peg_at("b1".parse()?), Some(Colour::Red));
/// assert_eq!(game.rack(game.to_move()).len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    cube: Cube,
    racks: [Rack; MOST_PLAYERS],
    players: usize,
    to_move: Seat,
    rules: HouseRules,
    /// The next peg first.
    bag: Vec<Colour>,
    /// Whether the bag's order is a fact, as in a saved game, or was only made up, so that `draw:r` may change it.
    order_is_saved: bool,
}

/// How a game ended, and who won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// What ended it.
    pub kind: EndingKind,
    /// The seats with the fewest pegs. More than one share the win.
    pub winners: Vec<Seat>,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingKind {
    /// A rack is empty.
    Out,
    /// Nobody can place, and the bag is empty.
    Blocked,
}

impl Ending {
    /// A seat's share of the one win: all, part or none.
    #[doc(hidden)]
    pub fn share_of(&self, seat: Seat) -> f64 {
        f64::from(self.winners.contains(&seat)) / self.winners.len() as f64
    }
}

impl EndingKind {
    /// The word for it in a status.
    pub const fn name(self) -> &'static str {
        match self {
            EndingKind::Out => "out",
            EndingKind::Blocked => "blocked",
        }
    }
}

impl State {
    /// A new game, with a made-up order for the bag.
    ///
    /// # Panics
    /// If `players` is not in [`PLAYERS`].
    #[doc(hidden)]
    pub fn deal(players: usize, rules: HouseRules, rng: &mut impl Rng) -> State {
        assert!(PLAYERS.contains(&players), "CuBar is for two to four players");
        let mut bag = shuffled(Rack::ALL, rng);
        let racks = (0..players).map(|_| bag.drain(..DEALT).collect()).collect();
        State::assemble(&Setup { racks, ..Setup::empty(players) }, rules, bag)
    }

    /// A new game. The seed fixes the racks and the order of the bag, within one version of this crate.
    ///
    /// ```
    /// use culica_core::cubar::{HouseRules, Seat, State};
    ///
    /// let game = State::new(3, HouseRules::default(), 42);
    /// assert_eq!(game.rack(Seat::FIRST).len(), 7);
    /// assert_eq!(game.bag().len(), 56 - 3 * 7);
    /// ```
    ///
    /// # Panics
    /// If `players` is not in [`PLAYERS`].
    pub fn new(players: usize, rules: HouseRules, seed: u64) -> State {
        State::deal(players, rules, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A set-up position, with a made-up order for the bag.
    #[doc(hidden)]
    pub fn from_setup(setup: &Setup, rules: HouseRules, rng: &mut impl Rng) -> Result<State, UnplayableError> {
        let state = State::from_setup_with_bag(setup, rules, shuffled(setup.bag(), rng))?;
        Ok(State { order_is_saved: false, ..state })
    }

    /// A set-up position with a saved order for the bag, the next peg first.
    pub fn from_setup_with_bag(setup: &Setup, rules: HouseRules, order: Vec<Colour>) -> Result<State, UnplayableError> {
        let mut errors = setup.errors(rules);
        errors.extend(Colour::ALL.into_iter().filter_map(|colour| {
            let listed = order.iter().filter(|&&peg| peg == colour).count();
            let left = setup.bag()[colour].into();
            (listed != left).then_some(SetupError::WrongBag { colour, listed, left })
        }));
        if errors.is_empty() {
            Ok(State::assemble(setup, rules, order).with_saved_order())
        } else {
            Err(UnplayableError(errors))
        }
    }

    fn assemble(setup: &Setup, rules: HouseRules, bag: Vec<Colour>) -> State {
        let racks = std::array::from_fn(|seat| setup.racks.get(seat).copied().unwrap_or_default());
        let cube = setup.cube;
        let players = setup.racks.len();
        let to_move = setup.to_move;
        State { cube, racks, players, to_move, rules, bag, order_is_saved: false }
    }

    /// The same state with the bag's present order taken as a fact.
    #[doc(hidden)]
    pub fn with_saved_order(self) -> State {
        State { order_is_saved: true, ..self }
    }

    /// The same state with the saved order that a line of turns from here implies: the pegs that they draw come first.
    #[doc(hidden)]
    pub fn with_order_implied_by(&self, turns: impl IntoIterator<Item = Turn>) -> Result<State, IllegalMove> {
        let mut rest = self.clone();
        let mut bag = Vec::new();
        for turn in turns {
            if let Turn::Draw(wanted) = turn {
                bag.push(rest.take_from_bag(wanted)?);
            }
        }
        bag.extend(rest.bag);
        Ok(State { bag, order_is_saved: true, ..self.clone() })
    }

    /// A copy that can be edited.
    pub fn to_setup(&self) -> Setup {
        Setup { cube: self.cube, racks: self.racks().to_vec(), to_move: self.to_move }
    }

    /// The pegs on the cube.
    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.players
    }

    /// A seat's pegs; none for a seat that is not in the game.
    pub fn rack(&self, seat: Seat) -> Rack {
        self.racks.get(seat.index()).copied().unwrap_or_default()
    }

    /// Every rack, in seat order.
    pub fn racks(&self) -> &[Rack] {
        &self.racks[..self.players]
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The house rules.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// The pegs in the bag, the next first.
    pub fn bag(&self) -> &[Colour] {
        &self.bag
    }

    /// What one seat may know.
    pub fn view(&self, seat: Seat) -> SeatView {
        SeatView {
            seat,
            to_move: self.to_move,
            players: self.players,
            cube: self.cube,
            rack: self.rack(seat),
            rack_sizes: self.racks.map(Rack::len),
            bag_size: self.bag.len(),
            rules: self.rules,
            is_over: self.ending().is_some(),
        }
    }

    /// The mover's distinct legal steps; none once the game is over.
    pub fn steps(&self) -> Vec<Placement> {
        if self.ending().is_some() { Vec::new() } else { self.rules.steps(&self.cube, self.rack(self.to_move)) }
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let fewest = self.racks().iter().map(|rack| rack.len()).min()?;
        let can_place = |&rack: &Rack| self.rules.can_place(&self.cube, rack);
        let kind = match fewest {
            0 => EndingKind::Out,
            _ if self.bag.is_empty() && !self.racks().iter().any(can_place) => EndingKind::Blocked,
            _ => return None,
        };
        Some(Ending {
            kind,
            winners: Seat::all(self.players).filter(|&seat| self.rack(seat).len() == fewest).collect(),
        })
    }

    /// The state after the mover's turn, and that turn with any drawn colour filled in.
    ///
    /// ```
    /// use culica_core::cubar::{State, Turn};
    ///
    /// let game: State = "3/3/3/12/12/12/3/3/3 rg,yb 1".parse()?;
    /// let (next, played) = game.play(&Turn::Draw(None))?;
    /// assert_eq!(played, Turn::Draw(Some(game.bag()[0])));
    /// assert_eq!(next.to_move().number(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, turn: &Turn) -> Result<(State, Turn), IllegalMove> {
        let as_seen = if matches!(turn, Turn::Draw(_)) { &Turn::Draw(None) } else { turn };
        self.view(self.to_move).check_turn(as_seen)?;
        let mut next = State { to_move: self.to_move.after(1, self.players), ..self.clone() };
        let mover = self.to_move.index();
        let mut played = *turn;
        match turn {
            Turn::Place(placement) => {
                next.cube = self.cube | *placement;
                next.racks[mover] = self.racks[mover] - placement.counts();
            }
            Turn::Draw(wanted) => {
                let colour = next.take_from_bag(*wanted)?;
                next.racks[mover][colour] += 1;
                played = Turn::Draw(Some(colour));
            }
            Turn::Pass => {}
        }
        Ok((next, played))
    }

    fn take_from_bag(&mut self, wanted: Option<Colour>) -> Result<Colour, IllegalMove> {
        let next = *self.bag.first().ok_or(IllegalMove::BagEmpty)?;
        let wanted = wanted.unwrap_or(next);
        let place = self.bag.iter().position(|&peg| peg == wanted).ok_or(IllegalMove::BagLacks(wanted))?;
        if place > 0 && self.order_is_saved {
            return Err(IllegalMove::BagDisagrees(wanted));
        }
        Ok(self.bag.remove(place))
    }
}

fn shuffled(pegs: Rack, rng: &mut impl Rng) -> Vec<Colour> {
    let mut bag: Vec<Colour> = pegs.pegs().collect();
    bag.shuffle(rng);
    bag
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

/// Reads position text, with no house rules. The text has no order for the bag, so an arbitrary one is used.
impl FromStr for State {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<State, ParsePositionError> {
        Ok(State::from_setup(&text.parse()?, HouseRules::default(), &mut Xoshiro256PlusPlus::seed_from_u64(0))?)
    }
}

/// Position text, which shows every rack.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}
