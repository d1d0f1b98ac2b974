//! The game that follows another: a rematch, a match's next round, or the next opponent.

use culica_core::cubar::State;
use rand::Rng;

use super::new_game::{begin, cuchess_start, first_round};
use super::players::Players;
use super::{levels, odds, result};
use crate::record::{AnyPosition, Game, GameKind, Header, NodeId, SeatInfo, SeatKind, Series};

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
