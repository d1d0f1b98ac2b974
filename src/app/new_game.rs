//! Makes a game from the New game dialog's choices, or as the rematch of another.

use std::time::Duration;

use culica_core::cubar::{self, PLAYERS, State};
use culica_core::cuchess::{self, Position};
use rand::{Rng, RngExt};

use super::{NewGameOptions, SeatChoice, SideChoice, result};
use crate::record::{AnyPosition, Game, GameKind, Header, NodeId, SeatInfo, Series, TimeControl};

impl NewGameOptions {
    /// The game that these choices describe. A given start brings its own house rules and number of seats.
    pub fn game(&self, start: Option<AnyPosition>, rng: &mut impl Rng) -> Game {
        let mut header = Header { undo_allowed: self.undo, hints_allowed: self.hints, ..Header::new(0) };
        header.shuffled = start.is_none() && self.game == GameKind::CuChess && self.cuchess.shuffled;
        let start = start.unwrap_or_else(|| self.start(rng));
        match &start {
            AnyPosition::CuChess(_) | AnyPosition::Drill(_) => {
                let (chess, clock) = (&self.cuchess, self.cuchess.clock);
                header.seats = seats(GameKind::CuChess, &chess.seats);
                if chess.side == SideChoice::Black || chess.side == SideChoice::Random && rng.random() {
                    header.seats.reverse();
                }
                header.time_control = clock.on.then(|| TimeControl {
                    base: Duration::from_secs(60 * u64::from(clock.minutes.max(1))),
                    increment: Duration::from_secs(clock.increment_seconds.into()),
                });
            }
            AnyPosition::CuBar(state) => {
                let (rounds, points) = (self.cubar.rounds, vec![0.0; state.players()]);
                header.seats = seats(GameKind::CuBar, &self.cubar.seats[..state.players()]);
                header.privacy = self.cubar.racks;
                header.series = (rounds > 1).then_some(Series { id: None, rounds, round: 1, points });
            }
        }
        Game::new(start, header)
    }

    fn start(&self, rng: &mut impl Rng) -> AnyPosition {
        let (chess, bar) = (&self.cuchess, &self.cubar);
        match self.game {
            GameKind::CuChess => {
                let position = if chess.shuffled { Position::shuffled(rng) } else { Position::start() };
                let rules = cuchess::HouseRules { chess_fifty_moves: chess.chess_fifty_moves };
                AnyPosition::CuChess(position.with_rules(rules))
            }
            GameKind::CuBar => {
                let (may_draw_freely, limit_counts_any_colour) = (bar.may_draw_freely, bar.limit_counts_any_colour);
                let players = bar.players.clamp(*PLAYERS.start(), *PLAYERS.end());
                AnyPosition::CuBar(State::deal(
                    players,
                    cubar::HouseRules { may_draw_freely, limit_counts_any_colour },
                    rng,
                ))
            }
        }
    }
}

/// CuBar's people always get a name, since a rematch moves them to other seats.
fn seats(kind: GameKind, choices: &[SeatChoice]) -> Vec<SeatInfo> {
    let computers = |choices: &[SeatChoice]| choices.iter().filter(|choice| choice.level.is_some()).count();
    let seat = |(index, choice): (usize, &SeatChoice)| match (choice.level, choice.name.trim()) {
        (Some(level), _) if computers(choices) == 1 => SeatInfo::computer("Computer", level),
        (Some(level), _) => SeatInfo::computer(format!("Computer {}", computers(&choices[..=index])), level),
        (None, "") if kind == GameKind::CuBar => SeatInfo::person(format!("Player {}", index + 1)),
        (None, name) => SeatInfo::person(name),
    };
    choices.iter().enumerate().map(seat).collect()
}

/// The same players on the same terms, each moved up a seat. A match goes on to its next round, or starts again.
pub fn rematch(game: &Game, rng: &mut impl Rng) -> Game {
    let mut header =
        Header { clocks: None, revealed: false, disclosures: Vec::new(), tags: Vec::new(), ..game.header().clone() };
    header.seats.rotate_left(1);
    header.series = header.series.map(|series| {
        if series.round >= series.rounds {
            return Series { round: 1, points: vec![0.0; series.points.len()], ..series };
        }
        let mut points = result::points(&series, &game.outcome());
        points.rotate_left(1);
        Series { round: series.round + 1, points, ..series }
    });
    let start = match game.position_at(NodeId::START) {
        AnyPosition::CuChess(old) if header.shuffled => {
            AnyPosition::CuChess(Position::shuffled(rng).with_rules(old.rules()))
        }
        AnyPosition::CuBar(old) => AnyPosition::CuBar(State::deal(old.players(), old.rules(), rng)),
        same => same,
    };
    Game::new(start, header)
}
