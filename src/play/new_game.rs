//! Makes a game from the New game dialog's choices, or as the rematch of another.

use std::time::Duration;

use jiff::Timestamp;
use rand::{Rng, RngExt};

use super::{Choices, SeatChoice, SideChoice, result};
use crate::content::Task;
use crate::cubar::{self, PLAYERS, State};
use crate::cuchess::{self, Position};
use crate::record::{Game, Header, Kind, NodeId, Record, Seat, Series, TimeControl};

/// A position of either game, to play from or to edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    CuChess(Box<Position>),
    CuBar(State),
}

impl Start {
    pub fn at(game: &Game, id: NodeId) -> Start {
        match game {
            Game::CuChess(record) => Start::CuChess(Box::new(record.position_at(id))),
            Game::CuBar(record) => Start::CuBar(record.position_at(id)),
        }
    }

    /// A puzzle's position. CuBar's bag is shuffled, since a puzzle gives it no order.
    pub fn of_task(task: &Task) -> Start {
        match task {
            Task::CuChess(position, _) => Start::CuChess(position.clone()),
            Task::CuBar(state, _) => {
                let shuffled = State::from_setup(&state.to_setup(), state.rules(), &mut rand::rng());
                Start::CuBar(shuffled.unwrap_or_else(|_| state.clone()))
            }
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Start::CuChess(_) => Kind::CuChess,
            Start::CuBar(_) => Kind::CuBar,
        }
    }

    /// Position text, which for CuBar shows every rack.
    pub fn text(&self) -> String {
        match self {
            Start::CuChess(position) => position.to_string(),
            Start::CuBar(state) => state.to_string(),
        }
    }

    /// A game from here that begins now. Seats that the header lacks are unnamed people.
    pub fn game(self, header: Header) -> Game {
        let header = Header { started: Some(Timestamp::now()), ..header };
        match self {
            Start::CuChess(position) => Record::with_header(*position, header).into(),
            Start::CuBar(state) => Record::with_header(state, header).into(),
        }
    }
}

impl Choices {
    /// The game that these choices describe. A given start brings its own house rules and number of seats.
    pub fn game(&self, start: Option<Start>, rng: &mut impl Rng) -> Game {
        let mut header = Header { undo_allowed: self.undo, hints_allowed: self.hints, ..Header::new(0) };
        header.shuffled = start.is_none() && self.game == Kind::CuChess && self.cuchess.shuffled;
        let start = start.unwrap_or_else(|| self.start(rng));
        match &start {
            Start::CuChess(_) => {
                let (chess, clock) = (&self.cuchess, self.cuchess.clock);
                header.seats = seats(Kind::CuChess, &chess.seats);
                if chess.side == SideChoice::Black || chess.side == SideChoice::Random && rng.random() {
                    header.seats.reverse();
                }
                header.time_control = clock.on.then(|| TimeControl {
                    base: Duration::from_secs(60 * u64::from(clock.minutes.max(1))),
                    increment: Duration::from_secs(clock.increment_seconds.into()),
                });
            }
            Start::CuBar(state) => {
                let (rounds, points) = (self.cubar.rounds, vec![0.0; state.players()]);
                header.seats = seats(Kind::CuBar, &self.cubar.seats[..state.players()]);
                header.privacy = self.cubar.racks;
                header.series = (rounds > 1).then_some(Series { rounds, round: 1, points });
            }
        }
        start.game(header)
    }

    fn start(&self, rng: &mut impl Rng) -> Start {
        let (chess, bar) = (&self.cuchess, &self.cubar);
        match self.game {
            Kind::CuChess => {
                let position = if chess.shuffled { Position::shuffled(rng) } else { Position::start() };
                let rules = cuchess::HouseRules { chess_fifty_moves: chess.chess_fifty_moves };
                Start::CuChess(Box::new(position.with_rules(rules)))
            }
            Kind::CuBar => {
                let (may_draw_freely, limit_counts_any_colour) = (bar.may_draw_freely, bar.limit_counts_any_colour);
                let players = bar.players.clamp(*PLAYERS.start(), *PLAYERS.end());
                Start::CuBar(State::deal(players, cubar::HouseRules { may_draw_freely, limit_counts_any_colour }, rng))
            }
        }
    }
}

/// CuBar's people always get a name, since a rematch moves them to other seats.
fn seats(kind: Kind, choices: &[SeatChoice]) -> Vec<Seat> {
    let computers = |choices: &[SeatChoice]| choices.iter().filter(|choice| choice.level.is_some()).count();
    let seat = |(index, choice): (usize, &SeatChoice)| match (choice.level, choice.name.trim()) {
        (Some(level), _) if computers(choices) == 1 => Seat::computer("Computer", level),
        (Some(level), _) => Seat::computer(format!("Computer {}", computers(&choices[..=index])), level),
        (None, "") if kind == Kind::CuBar => Seat::person(format!("Player {}", index + 1)),
        (None, name) => Seat::person(name),
    };
    choices.iter().enumerate().map(seat).collect()
}

/// The same players on the same terms, each moved up a seat. A match goes on to its next round, or starts again.
pub fn rematch(game: &Game, rng: &mut impl Rng) -> Game {
    let mut header = Header { clocks: None, revealed: false, tags: Vec::new(), ..game.header().clone() };
    header.seats.rotate_left(1);
    header.series = header.series.map(|series| match series.round < series.rounds {
        true => {
            let mut points = result::points(&series, &game.outcome());
            points.rotate_left(1);
            Series { round: series.round + 1, points, ..series }
        }
        false => Series { round: 1, points: vec![0.0; series.points.len()], ..series },
    });
    let start = match Start::at(game, NodeId::START) {
        Start::CuChess(old) if header.shuffled => {
            Start::CuChess(Box::new(Position::shuffled(rng).with_rules(old.rules())))
        }
        Start::CuBar(old) => Start::CuBar(State::deal(old.players(), old.rules(), rng)),
        same => same,
    };
    start.game(header)
}
