//! Makes a game from the New game dialog's choices.

use culica_core::cubar;
use culica_core::cuchess::{self, Position};
use rand::{Rng, RngExt};

use super::players::{Person, Players};
use super::{NewGameOptions, SideChoice, levels, odds, seat_choice};
use crate::record::{AnyPosition, Game, GameKind, Header, SeatInfo, SeatKind, Series};

impl NewGameOptions {
    /// The game that these choices describe. A given start brings its own house rules and number of seats.
    pub fn game(&self, start: Option<AnyPosition>, players: &Players, rng: &mut impl Rng) -> Game {
        let kind = start.as_ref().map_or(self.game, AnyPosition::kind);
        let mut header = Header { undo_allowed: self.undo, hints_allowed: self.hints, ..Header::new(0) };
        let rounds = match kind {
            GameKind::CuChess => {
                header.time_control = self.cuchess.clock.time_control();
                header.shuffled = start.is_none() && self.cuchess.shuffled;
                self.cuchess.rounds
            }
            GameKind::CuBar => {
                header.privacy = self.cubar.racks;
                self.cubar.rounds
            }
        };
        let choices = self.seats(start.as_ref());
        header.seats = seat_choice::seats(kind, choices, players);
        for (seat, choice) in header.seats.iter_mut().zip(choices) {
            seat.odds = choice.odds.odds(header.time_control, start.is_some());
        }
        let side = self.cuchess.side;
        if kind == GameKind::CuChess && (side == SideChoice::Black || side == SideChoice::Random && rng.random()) {
            header.seats.reverse();
        }
        header.series = (rounds > 1).then(|| first_round(rounds, header.seats.len(), rng));
        let start = start.unwrap_or_else(|| match kind {
            GameKind::CuChess => {
                cuchess_start(&header, cuchess::HouseRules { chess_fifty_moves: self.cuchess.chess_fifty_moves }, rng)
            }
            GameKind::CuBar => {
                let rules = cubar::HouseRules {
                    may_draw_freely: self.cubar.may_draw_freely,
                    limit_counts_any_colour: self.cubar.limit_counts_any_colour,
                };
                AnyPosition::CuBar(odds::deal(&header.seats, rules, rng))
            }
        });
        begin(start, header)
    }

    /// As [`Self::game`], with the seats of that game whose people play from their own devices.
    pub fn game_with_devices(
        &self,
        start: Option<AnyPosition>,
        players: &Players,
        rng: &mut impl Rng,
    ) -> (Game, Vec<usize>) {
        let mut options = self.clone();
        if options.cuchess.side == SideChoice::Random {
            options.cuchess.side = if rng.random() { SideChoice::White } else { SideChoice::Black };
        }
        let mut choices = self.seats(start.as_ref()).to_vec();
        let game = options.game(start, players, rng);
        if game.kind() == GameKind::CuChess && options.cuchess.side == SideChoice::Black {
            choices.reverse();
        }
        (game, seat_choice::on_devices(&choices))
    }

    /// Whether the game would begin as a rated one.
    pub fn is_rated(&self, start: Option<&AnyPosition>, players: &Players) -> bool {
        self.game(start.cloned(), players, &mut rand::rng()).header().rated
    }

    /// The person who must answer the newcomer's question before an even opponent can be chosen.
    pub fn newcomer(&self, start: Option<&AnyPosition>, players: &Players) -> Option<Person> {
        let (kind, choices) = (start.map_or(self.game, AnyPosition::kind), self.seats(start));
        if kind != GameKind::CuChess || !choices.iter().any(|choice| choice.level.is_some() && choice.even) {
            return None;
        }
        seat_choice::people(choices, players).next().filter(|person| players.is_newcomer(person))
    }
}

pub(super) fn first_round(rounds: u32, seats: usize, rng: &mut impl Rng) -> Series {
    Series { id: Some(rng.random()), rounds, round: 1, points: vec![0.0; seats] }
}

pub(super) fn cuchess_start(header: &Header, rules: cuchess::HouseRules, rng: &mut impl Rng) -> AnyPosition {
    let whole = if header.shuffled { Position::shuffled(rng) } else { Position::start() };
    AnyPosition::CuChess(odds::without_pieces(&whole.with_rules(rules), &header.seats))
}

pub(super) fn begin(start: AnyPosition, mut header: Header) -> Game {
    let is_usual = |position: &Position| header.shuffled || position.to_setup() == Position::start().to_setup();
    header.rated = start.cuchess().is_some_and(is_usual)
        && header.seats.iter().all(|seat| seat.odds.is_none())
        && can_be_rated(&header.seats);
    Game::new(start, header)
}

/// A guest, who has no name, could be anybody, and so is no measure of another person.
fn can_be_rated(seats: &[SeatInfo]) -> bool {
    let is_measure = |seat: &SeatInfo| match seat.player {
        SeatKind::Person => !seat.name.is_empty(),
        SeatKind::Computer { .. } => levels::rating_of(seat).is_some(),
    };
    let [white, black] = seats else { return false };
    match (white.player, black.player) {
        (SeatKind::Person, SeatKind::Person) => is_measure(white) && is_measure(black),
        (SeatKind::Person, _) => is_measure(black),
        (_, SeatKind::Person) => is_measure(white),
        _ => false,
    }
}
