//! The players and their turns, as the screen may show them.

use culica_core::cubar::{Rack, Seat, Turn};
use culica_core::cuchess::{CHESS_VALUES, Piece, Position, Role, Side};

use super::{GameController, Mode};
use crate::app::board::cubar_words;
use crate::app::players::{Avatar, SeatProfile};
use crate::app::result;
use crate::record::{Game, NodeId};
use crate::scene::{Rgba, SeatBadge};

/// None is a peg's colour, and white writing reads on each.
const SEAT_COLOURS: [Rgba; 4] = [Rgba::hex(0xc23d7e), Rgba::hex(0x16777c), Rgba::hex(0x7250c0), Rgba::hex(0xa85a26)];

/// One player, as everyone may see them.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatCard {
    pub seat: usize,
    pub name: String,
    /// A second line of text, such as the computer's level.
    pub note: Option<String>,
    pub badge: SeatBadge,
    /// It takes the place of the badge.
    pub avatar: Option<Avatar>,
    pub to_move: bool,
    pub has_won: bool,
    pub clock: Option<ClockFace>,
    /// CuChess: the other side's pieces that are off the board.
    pub captured: Vec<Piece>,
    /// CuChess: by how many pawns' worth of material this side is ahead, or 0.
    pub material_lead: u32,
    /// CuBar: how many pegs the seat holds, and which, if everyone may see them.
    pub pegs: usize,
    pub open_rack: Option<Rack>,
    /// CuBar: its latest turn. A draw has no colour here.
    pub last_turn: Option<Turn>,
    /// In a match of several rounds.
    pub points: Option<f32>,
}

/// What a player's clock shows.
#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    pub reading: String,
    pub running: bool,
    pub low: bool,
}

impl GameController {
    pub fn set_profiles(&mut self, profiles: Vec<SeatProfile>) {
        self.profiles = profiles;
    }

    pub fn seat_cards(&self) -> Vec<SeatCard> {
        let (state, game, position) = (&self.state, self.game(), self.board.position());
        let seats = game.header().seats.len();
        let points = game.header().series.as_ref().map(|series| result::points(series, state.outcome()));
        let card = |seat: usize| {
            let rack = position.cubar().map(|position| position.rack(Seat::from_index(seat)));
            let side = Side::ALL[seat % 2];
            let clock = self.clocks.map(|clocks| ClockFace {
                reading: clocks.reading(side),
                running: self.running_clock() == Some(side),
                low: clocks.is_low(side),
            });
            let last =
                game.backwards(state.shown()).take(seats).find(|&id| id != NodeId::START && game.mover(id) == seat);
            let profile = self.profiles.get(seat).cloned().unwrap_or_default();
            SeatCard {
                seat,
                name: self.seat_name(seat),
                note: self.device_note(seat).or(profile.note(game.kind(), &game.header().seats[seat])),
                avatar: profile.avatar,
                badge: self.badge(seat),
                to_move: seat == state.shown_mover() && !state.shown_outcome().is_over(),
                has_won: state.shown_outcome().winners.contains(&seat),
                clock: if state.mode() == Mode::Play { clock } else { None },
                captured: match (game, position.cuchess()) {
                    (Game::CuChess(record), Some(position)) => lost(record.start(), position, !side),
                    _ => Vec::new(),
                },
                material_lead: position
                    .cuchess()
                    .map_or(0, |now| material(now, side).saturating_sub(material(now, !side))),
                pegs: rack.map_or(0, Rack::len),
                open_rack: if state.has_secrets() { None } else { rack },
                last_turn: last.and_then(|id| self.public_turn(id)),
                points: points.as_ref().and_then(|points| points.get(seat).copied()),
            }
        };
        (0..seats).map(card).collect()
    }

    pub fn seat_name(&self, seat: usize) -> String {
        self.game().seat_name(seat)
    }

    /// A player's initial and colour. The colour goes with the player as a match moves them up a seat.
    pub fn badge(&self, seat: usize) -> SeatBadge {
        let header = self.game().header();
        let rounds_played = header.series.as_ref().map_or(0, |series| series.round as usize - 1);
        let own = self.profiles.get(seat).and_then(|profile| profile.colour);
        let colour = own.unwrap_or(SEAT_COLOURS[(seat + rounds_played) % header.seats.len()]);
        SeatBadge { initial: initial(&self.seat_name(seat)), colour }
    }

    /// A move in notation, without the colour of a draw that the viewer has no right to.
    pub fn text_of(&self, id: NodeId) -> &str {
        let node = self.game().node(id);
        if self.racks.sees(&self.state, self.game().mover(id)) { node.text() } else { node.public_text() }
    }

    /// A turn of CuBar, likewise.
    pub fn visible_turn(&self, id: NodeId) -> Option<Turn> {
        let turn = self.game().move_at(id)?.cubar();
        if self.racks.sees(&self.state, self.game().mover(id)) { turn } else { self.public_turn(id) }
    }

    /// A move as the screen names it: CuChess's in notation, and CuBar's in words, as in `Ada laid 3 red`.
    pub fn name_of(&self, id: NodeId) -> String {
        match self.visible_turn(id) {
            Some(turn) => cubar_words::told(&self.seat_name(self.game().mover(id)), &turn),
            None => self.text_of(id).to_owned(),
        }
    }

    pub(super) fn public_turn(&self, id: NodeId) -> Option<Turn> {
        self.game().move_at(id)?.public().cubar()
    }
}

/// Names such as `Player 2` differ only in their numbers.
fn initial(name: &str) -> char {
    let number = name.rsplit(' ').next().and_then(|word| word.parse::<char>().ok()).filter(char::is_ascii_digit);
    let letter = name.chars().find(|letter| letter.is_alphanumeric()).and_then(|letter| letter.to_uppercase().next());
    number.or(letter).unwrap_or('?')
}

/// In pawns, by the count that chess players use.
fn material(position: &Position, side: Side) -> u32 {
    let own = position.pieces().filter(|(_, piece)| piece.side == side);
    let centipawns: i32 = own.map(|(_, piece)| CHESS_VALUES[piece.role.index()]).sum();
    (centipawns / CHESS_VALUES[Role::Pawn.index()]) as u32
}

/// A side's pieces that are gone since the start, the dearest first. A promoted pawn is not gone.
fn lost(start: &Position, now: &Position, side: Side) -> Vec<Piece> {
    let count = |position: &Position, role| position.squares_of(side, role).iter().count();
    let promoted: usize = Role::PROMOTIONS.map(|role| count(now, role).saturating_sub(count(start, role))).iter().sum();
    let gone =
        |role| count(start, role).saturating_sub(count(now, role) + if role == Role::Pawn { promoted } else { 0 });
    Role::ALL.into_iter().rev().flat_map(|role| std::iter::repeat_n(Piece::new(side, role), gone(role))).collect()
}
