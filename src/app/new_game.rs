//! Makes a game from the New game dialog's choices, or as the rematch of another.

use culica_core::cubar::{self, State};
use culica_core::cuchess::{self, Position};
use rand::{Rng, RngExt};

use super::players::{Person, Players};
use super::{NewGameOptions, SideChoice, levels, odds, result, seat_choice};
use crate::record::{AnyPosition, Game, GameKind, Header, NodeId, SeatInfo, SeatKind, Series};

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

    /// The person who must answer the newcomer's question before an even opponent can be chosen.
    pub fn newcomer(&self, start: Option<&AnyPosition>, players: &Players) -> Option<Person> {
        let (kind, choices) = (start.map_or(self.game, AnyPosition::kind), self.seats(start));
        if kind != GameKind::CuChess || !choices.iter().any(|choice| choice.level.is_some() && choice.even) {
            return None;
        }
        seat_choice::people(choices, players).next().filter(|person| players.is_newcomer(person))
    }
}

/// The same players on the same terms, each with the odds that they had. A match goes on to its next round, or starts again.
pub fn rematch(game: &Game, rng: &mut impl Rng) -> Game {
    let mut header =
        Header { clocks: None, revealed: false, disclosures: Vec::new(), tags: Vec::new(), ..game.header().clone() };
    let old_start = game.position_at(NodeId::START);
    if let AnyPosition::CuBar(old) = &old_start {
        keep_set_up_odds(old, &mut header.seats);
    }
    let shift = usize::from(rematch_rotates(game));
    header.seats.rotate_left(shift);
    header.series = header.series.map(|series| {
        if series.round >= series.rounds {
            return first_round(series.rounds, series.points.len(), rng);
        }
        let mut points = result::points(&series, &game.outcome());
        points.rotate_left(shift);
        Series { round: series.round + 1, points, ..series }
    });
    let start = match old_start {
        AnyPosition::CuChess(old) if header.shuffled || has_piece_odds(&header) => {
            cuchess_start(&header, old.rules(), rng)
        }
        AnyPosition::CuBar(old) => AnyPosition::CuBar(odds::deal(&header.seats, old.rules(), rng)),
        same => same,
    };
    begin(start, header)
}

/// After a single game of one person against a character, the computer that is now an even match, if that is another.
pub fn next_opponent(game: &Game, players: &Players) -> Option<SeatInfo> {
    let (header, kind) = (game.header(), game.kind());
    if header.seats.len() != 2 || header.series.is_some() || header.seats.iter().any(|seat| !seat.odds.is_none()) {
        return None;
    }
    let last = header.seats.iter().find(|seat| levels::character_of(kind, seat).is_some())?;
    let person = header.seats.iter().find_map(|seat| players.person_in(seat))?;
    let is_known = kind == GameKind::CuBar || !players.is_newcomer(&person);
    let next = players.even_opponent(kind, &person);
    (is_known && next != *last).then_some(next)
}

/// As [`rematch`], with another computer.
pub fn rematch_against(game: &Game, opponent: &SeatInfo, rng: &mut impl Rng) -> Game {
    let mut next = rematch(game, rng);
    for seat in next.header_mut().seats.iter_mut().filter(|seat| seat.player != SeatKind::Person) {
        seat.clone_from(opponent);
    }
    next
}

/// Whether a rematch moves everyone up a seat. Where the odds are in a set-up position, they keep their sides.
pub fn rematch_rotates(game: &Game) -> bool {
    let Game::CuChess(record) = game else { return true };
    game.header().shuffled || has_piece_odds(game.header()) || !odds::is_uneven(&record.start().to_setup())
}

fn has_piece_odds(header: &Header) -> bool {
    header.seats.iter().any(|seat| !seat.odds.pieces.is_empty())
}

fn keep_set_up_odds(start: &State, seats: &mut [SeatInfo]) {
    if seats.iter().all(|seat| seat.odds.fewer_pegs == 0) {
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.odds.fewer_pegs = odds::fewer_pegs_in(start, index);
        }
    }
}

fn first_round(rounds: u32, seats: usize, rng: &mut impl Rng) -> Series {
    Series { id: Some(rng.random()), rounds, round: 1, points: vec![0.0; seats] }
}

fn cuchess_start(header: &Header, rules: cuchess::HouseRules, rng: &mut impl Rng) -> AnyPosition {
    let whole = if header.shuffled { Position::shuffled(rng) } else { Position::start() };
    AnyPosition::CuChess(odds::without_pieces(&whole.with_rules(rules), &header.seats))
}

fn begin(start: AnyPosition, mut header: Header) -> Game {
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
