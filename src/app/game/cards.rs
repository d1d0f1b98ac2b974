//! What the panel shows of a game: the players, the rack and the buttons of a turn.

use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{Colour, Rack, Seat};
use culica_core::cuchess::{Piece, Position, Role, Side};

use super::racks::needs_peeking;
use super::{GameController, Mode};
use crate::app::{levels, result};
use crate::record::{Disclosure, Game, NodeId};

/// One player, as everyone may see them.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatCard {
    pub name: String,
    /// The computer's level in words; none for a person.
    pub level: Option<String>,
    pub to_move: bool,
    pub clock: Option<ClockFace>,
    /// CuChess: the other side's pieces that are off the board.
    pub captured: Vec<Piece>,
    /// CuBar: how many pegs the seat holds, and which, if everyone may see them.
    pub pegs: usize,
    pub open_rack: Option<Rack>,
    /// In a match of several rounds.
    pub points: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    pub reading: String,
    pub running: bool,
    pub low: bool,
}

/// What stands in the place of the rack.
#[derive(Clone, Debug, PartialEq)]
pub enum RackCard {
    /// No person is due at the screen.
    Empty,
    HandOver {
        name: String,
    },
    Rack {
        name: String,
        /// None while it is hidden until someone peeks.
        pegs: Option<Rack>,
        peekable: bool,
        in_hand: Option<Colour>,
        /// The peg just drawn, which is among the others.
        drawn: Option<Colour>,
    },
}

/// A way to move a turn of CuBar on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnButton {
    ShowRack,
    EndTurn,
    Draw,
    Pass,
    /// The drawn peg has been seen.
    Done,
}

impl GameController {
    pub fn seat_cards(&self) -> Vec<SeatCard> {
        let (state, game, position) = (&self.state, self.game(), self.board.position());
        let points = game.header().series.as_ref().map(|series| result::points(series, state.outcome()));
        let card = |seat: usize| {
            let rack = position.cubar().map(|position| position.rack(Seat::from_index(seat)));
            let side = Side::ALL[seat % 2];
            let clock = self.clocks.map(|clocks| ClockFace {
                reading: clocks.reading(side),
                running: self.running_clock() == Some(side),
                low: clocks.is_low(side),
            });
            SeatCard {
                name: game.seat_name(seat),
                level: state.seats().level(seat).map(|level| levels::name(game.kind(), level)),
                to_move: seat == state.shown_mover() && !state.shown_outcome().is_over(),
                clock: if state.mode() == Mode::Play { clock } else { None },
                captured: match (game, position.cuchess()) {
                    (Game::CuChess(record), Some(position)) => lost(record.start(), position, !side),
                    _ => Vec::new(),
                },
                pegs: rack.map_or(0, Rack::len),
                open_rack: if state.has_secrets() { None } else { rack },
                points: points.as_ref().and_then(|points| points.get(seat).copied()),
            }
        };
        (0..game.header().seats.len()).map(card).collect()
    }

    pub fn rack_card(&self) -> RackCard {
        let state = &self.state;
        let (Some(seat), Some(position)) = (self.racks.seat_at_screen(state), self.board.position().cubar()) else {
            return RackCard::Empty;
        };
        let name = self.game().seat_name(seat);
        let (is_seen, peekable) = (self.racks.sees(state, seat), needs_peeking(state));
        if !is_seen && !peekable {
            return RackCard::HandOver { name };
        }
        let pegs = is_seen.then(|| position.rack(Seat::from_index(seat)) - self.board.placed().counts());
        let drawn = self.racks.drawn().filter(|drawn| drawn.seat == seat && is_seen && !state.is_browsing());
        RackCard::Rack {
            name,
            pegs,
            peekable,
            in_hand: self.board.colour_in_hand(),
            drawn: drawn.map(|drawn| drawn.colour),
        }
    }

    /// The usual one first.
    pub fn turn_buttons(&self) -> Vec<TurnButton> {
        if self.racks.waits_for_drawer(&self.state) {
            return vec![TurnButton::Done];
        }
        if let RackCard::HandOver { .. } = self.rack_card() {
            return vec![TurnButton::ShowRack];
        }
        let (Some(view), Ok(())) = (self.board.mover_view(), self.check_may_move()) else { return Vec::new() };
        let (has_begun, has_bag) = (!self.board.placed().is_empty(), view.bag_size() > 0);
        // Which buttons there are must not tell an onlooker whether the player could have placed.
        if view.rules().may_draw_freely && has_bag && !has_begun && (view.can_place() || needs_peeking(&self.state)) {
            vec![TurnButton::EndTurn, TurnButton::Draw]
        } else if view.can_place() || has_begun {
            vec![TurnButton::EndTurn]
        } else {
            vec![if has_bag { TurnButton::Draw } else { TurnButton::Pass }]
        }
    }

    /// A move of the list, without the colour of a draw that the viewer has no right to.
    pub fn text_of(&self, id: NodeId) -> &str {
        let node = self.game().node(id);
        if self.racks.sees(&self.state, self.game().mover(id)) { node.text() } else { node.public_text() }
    }

    /// The seat whose rack is in sight, and which therefore may see its tracker.
    pub fn tracked_seat(&self) -> Option<Seat> {
        self.racks.seat_at_screen(&self.state).filter(|&seat| self.racks.sees(&self.state, seat)).map(Seat::from_index)
    }

    /// What that seat could work out about the other racks.
    pub fn tracker(&self) -> Option<Tracker> {
        let (Game::CuBar(record), seat) = (self.game(), self.tracked_seat()?) else { return None };
        let shown = self.state.shown();
        Some(Tracker::new(&record.position_at(shown).view(seat), &record.history(shown, Some(seat))))
    }

    pub fn bag_size(&self) -> Option<usize> {
        Some(self.board.position().cubar()?.bag().len())
    }

    /// Each time that a hidden rack was open to view out of turn, as a sentence.
    pub fn disclosures(&self) -> Vec<String> {
        let in_words = |&Disclosure { ply, seat }: &Disclosure| match seat {
            Some(seat) => {
                format!("The rack of {} was shown out of turn, at turn {}.", self.game().seat_name(seat), ply + 1)
            }
            None => format!("All racks were open to view at turn {}.", ply + 1),
        };
        self.game().header().disclosures.iter().map(in_words).collect()
    }
}

/// A side's pieces that are gone since the start, the dearest first. A promoted pawn is not gone.
fn lost(start: &Position, now: &Position, side: Side) -> Vec<Piece> {
    let count = |position: &Position, role| position.squares_of(side, role).iter().count();
    let promoted: usize = Role::PROMOTIONS.map(|role| count(now, role).saturating_sub(count(start, role))).iter().sum();
    let gone =
        |role| count(start, role).saturating_sub(count(now, role) + if role == Role::Pawn { promoted } else { 0 });
    Role::ALL.into_iter().rev().flat_map(|role| std::iter::repeat_n(Piece::new(side, role), gone(role))).collect()
}
