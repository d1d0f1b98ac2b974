//! What one device is sent. It is made of what is public and of that seat's own `SeatView`, and holds nothing else.

use std::time::{Duration, Instant};

use culica_core::cubar::{Cube, Rack, Seat, Turn};
use culica_core::cuchess::Position;
use serde::Serialize;

use super::Presence;
use super::notice::Notice;
use super::page::{OwnSeat, PageView};
use crate::app::board::{cubar_words, cuchess_words};
use crate::app::game::offers::Vote;
use crate::app::game::{GameController, Occupant};
use crate::app::words::sentence;
use crate::app::{levels, result};
use crate::locale::sentences;
use crate::record::{AnyMove, AnyPosition, GameKind, Outcome, Privacy};
use crate::scene::{Scene, SeatBadge};

/// All that a seat's device, or a watcher's, may know.
pub struct DeviceView {
    pub(super) game: GameView,
    pub(super) page: PageView,
    pub(super) scene: Scene,
    pub(super) clocks: Option<ClockTimes>,
}

impl DeviceView {
    /// From 0; none for a watcher.
    pub fn seat(&self) -> Option<usize> {
        self.game.seat.map(|seat| seat - 1)
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The body of `GET /api/view`.
    pub fn for_api(&self) -> impl Serialize {
        self.json(None)
    }

    /// The same, with all that the page shows besides.
    pub fn for_page(&self) -> impl Serialize {
        self.json(Some(&self.page))
    }

    /// Whether a page that shows one has no use for the other. It counts a running clock down by itself.
    pub fn looks_like(&self, other: &DeviceView) -> bool {
        self.game == other.game && self.page == other.page && self.scene == other.scene
    }

    fn json<'a>(&'a self, page: Option<&'a PageView>) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            game: &'a GameView,
            /// White's and Black's milliseconds.
            #[serde(skip_serializing_if = "Option::is_none")]
            clocks: Option<[u64; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            page: Option<&'a PageView>,
        }
        let clocks = self.clocks.map(|ClockTimes { mut left, read_at }| {
            if self.game.clock_running {
                let mover = self.game.to_move - 1;
                left[mover] = left[mover].saturating_sub(read_at.elapsed());
            }
            left.map(|time| time.as_millis() as u64)
        });
        Json { game: &self.game, clocks, page }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ClockTimes {
    left: [Duration; 2],
    read_at: Instant,
}

/// The documented part of a view. Seats count from 1.
#[derive(PartialEq, Serialize)]
pub(super) struct GameView {
    pub revision: u64,
    pub game: &'static str,
    pub seat: Option<usize>,
    pub to_move: usize,
    pub status: &'static str,
    pub winners: Vec<usize>,
    pub moves: Vec<String>,
    pub clock_running: bool,
    #[serde(flatten)]
    pub board: BoardView,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum BoardView {
    CuChess { position: String },
    CuBar { rack: Option<String>, cube: String, rack_sizes: Vec<usize>, bag: usize },
}

/// The game as an onlooker knows it, in one language. Every view is made from this, and at most one seat's secrets.
pub(super) struct PublicGame {
    pub revision: u64,
    pub kind: GameKind,
    pub board: PublicBoard,
    pub mover: usize,
    pub outcome: Outcome,
    pub players: Vec<PublicPlayer>,
    /// No draw has its colour.
    pub moves: Vec<PublicMove>,
    /// The last move in words.
    pub last_move: Option<String>,
    pub clocks: Option<ClockTimes>,
    pub clock_running: bool,
    pub is_paused: bool,
    pub hints_allowed: bool,
    /// This round and the number of rounds, in a match.
    pub round: Option<[u32; 2]>,
    /// Why the game ended, and how the match stands.
    pub ending: String,
    pub vote: Option<Vote>,
    pub notices: Vec<NoticeText>,
    pub disclosures: Vec<String>,
}

pub(super) enum PublicBoard {
    CuChess(Position),
    CuBar { cube: Cube, bag: usize },
}

pub(super) struct PublicPlayer {
    pub name: String,
    pub badge: SeatBadge,
    /// The computer's level in words.
    pub level: Option<String>,
    /// For a seat on a device.
    pub presence: Option<Presence>,
    pub pegs: usize,
    /// Only if the players have chosen to play with open racks.
    pub open_rack: Option<Rack>,
    pub points: Option<f32>,
}

pub(super) struct PublicMove {
    pub seat: usize,
    pub mv: AnyMove,
    pub text: String,
}

/// A [`Notice`] in one language.
#[derive(Clone, PartialEq, Serialize)]
pub(super) struct NoticeText {
    pub id: String,
    pub text: String,
}

impl PublicGame {
    pub fn new(controller: &GameController, revision: u64, notices: &[Notice]) -> PublicGame {
        let (state, game) = (controller.state(), controller.game());
        let (header, current, outcome) = (game.header(), game.current(), state.outcome());
        let position = game.position_at(current);
        let points = header.series.as_ref().map(|series| result::points(series, outcome));
        let racks_are_open = header.revealed || header.privacy == Privacy::Open;
        let player = |seat: usize| {
            let rack = position.cubar().map(|state| state.rack(Seat::from_index(seat)));
            PublicPlayer {
                name: controller.seat_name(seat),
                badge: controller.badge(seat),
                level: levels::strength(game.kind(), &header.seats[seat]),
                presence: (state.seats().occupant(seat) == Occupant::Remote).then_some(controller.presence[seat]),
                pegs: rack.map_or(0, Rack::len),
                open_rack: if racks_are_open { rack } else { None },
                points: points.as_ref().and_then(|points| points.get(seat).copied()),
            }
        };
        let public_move = |id| {
            let mv = game.move_at(id)?.public();
            Some(PublicMove { seat: game.mover(id), mv, text: game.node(id).public_text().to_owned() })
        };
        let last_move =
            game.move_at(current).zip(game.node(current).parent()).and_then(|(mv, parent)| match mv.public() {
                AnyMove::CuChess(mv) => Some(cuchess_words::move_in_words(game.position_at(parent).cuchess()?, mv)),
                AnyMove::CuBar(turn) => {
                    Some(cubar_words::told_in_full(&controller.seat_name(game.mover(current)), &turn))
                }
            });
        let standings = result::standings(game, outcome).map(|standings| sentence(standings.headline));
        PublicGame {
            revision,
            kind: game.kind(),
            mover: state.mover(),
            outcome: outcome.clone(),
            players: (0..header.seats.len()).map(player).collect(),
            moves: game.path_to(current).into_iter().filter_map(public_move).collect(),
            last_move,
            clocks: controller.clocks.map(|clocks| ClockTimes { left: clocks.both(), read_at: Instant::now() }),
            clock_running: controller.running_clock().is_some(),
            is_paused: controller.is_paused() && !outcome.is_over(),
            hints_allowed: header.hints_allowed,
            round: header.series.as_ref().map(|series| [series.round, series.rounds]),
            ending: sentences([result::reason(game, outcome), standings.unwrap_or_default()]),
            vote: controller.offers.vote().cloned(),
            notices: notices
                .iter()
                .map(|notice| NoticeText { id: notice.id.clone(), text: notice.event.in_words(controller) })
                .collect(),
            disclosures: controller.disclosures(),
            board: match position {
                AnyPosition::CuBar(state) => PublicBoard::CuBar { cube: *state.cube(), bag: state.bag().len() },
                AnyPosition::CuChess(position) => PublicBoard::CuChess(position),
                AnyPosition::Drill(_) => unreachable!("drills keep no record"),
            },
        }
    }

    /// The documented view, for a watcher or for the seat that `own` is of.
    pub fn game_view(&self, own: Option<&OwnSeat>) -> GameView {
        let mut moves: Vec<String> = self.moves.iter().map(|mv| mv.text.clone()).collect();
        for &(index, colour) in own.map_or(&[][..], |own| &own.draws) {
            moves[index] = Turn::Draw(Some(colour)).to_string();
        }
        GameView {
            revision: self.revision,
            game: self.kind.word(),
            seat: own.map(|own| own.seat + 1),
            to_move: self.mover + 1,
            status: self.outcome.status.word(),
            winners: self.outcome.winners.iter().map(|seat| seat + 1).collect(),
            moves,
            clock_running: self.clock_running,
            board: match &self.board {
                PublicBoard::CuChess(position) => BoardView::CuChess { position: position.to_string() },
                PublicBoard::CuBar { cube, bag } => BoardView::CuBar {
                    rack: own.and_then(|own| own.cubar()).map(|view| view.rack().to_string()),
                    cube: if cube.is_empty() { String::new() } else { Turn::Place(*cube).to_string() },
                    rack_sizes: self.players.iter().map(|player| player.pegs).collect(),
                    bag: *bag,
                },
            },
        }
    }
}
