//! Who may see which CuBar rack. All that the window shows of a rack passes through [`GameController::sees_rack`].

use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{Colour, Rack, Seat};

use super::{GameController, Mode};
use crate::app::StatusMessage;
use crate::record::{Game, NodeId, Privacy};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cover {
    /// The seat whose player has said that he is at the screen.
    pub uncovered: Option<usize>,
    peeking: bool,
    /// Who has just drawn, and what.
    pub drawn: Option<(usize, Colour)>,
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
    /// Whether showing the whole position would give a rack away.
    pub fn has_secrets(&self) -> bool {
        let header = self.game.header();
        let all_open = header.revealed || header.privacy == Privacy::Open || self.outcome.is_over();
        matches!(self.game, Game::CuBar(_)) && !all_open
    }

    /// The players have agreed to see everything.
    pub fn reveal(&mut self) {
        self.game.header_mut().revealed = true;
    }

    pub fn set_peeking(&mut self, peeking: bool) {
        // What was said during a peek may tell of the rack.
        self.notice.take_if(|_| self.cover.peeking && !peeking && self.game.header().privacy == Privacy::Peek);
        self.cover.peeking = peeking;
    }

    pub fn rack_card(&self) -> RackCard {
        let (Some(seat), Some(state)) = (self.seat_at_screen(), self.state()) else { return RackCard::Empty };
        let name = self.game.seat_name(seat);
        if !self.sees_rack(seat) && !self.peeks() {
            return RackCard::HandOver { name };
        }
        let pegs = self.sees_rack(seat).then(|| self.bar_hand.left(&state.view(Seat::from_index(seat))));
        let drawn = self.cover.drawn.filter(|&(drawer, _)| drawer == seat && pegs.is_some() && !self.is_browsing());
        let (in_hand, drawn) = (self.bar_hand.colour(), drawn.map(|(_, colour)| colour));
        RackCard::Rack { name, pegs, peekable: self.peeks(), in_hand, drawn }
    }

    /// The usual one first.
    pub fn turn_buttons(&self) -> Vec<TurnButton> {
        if self.waits_for_drawer() {
            return vec![TurnButton::Done];
        }
        if let RackCard::HandOver { .. } = self.rack_card() {
            return vec![TurnButton::ShowRack];
        }
        let Ok(view) = self.placing_view() else { return Vec::new() };
        let may_choose = view.rules().may_draw_freely && view.bag_size() > 0 && self.bar_hand.placed().is_empty();
        match view.can_place() {
            // Which buttons there are must not tell an onlooker whether the player could have placed.
            can_place if may_choose && (can_place || self.peeks()) => vec![TurnButton::EndTurn, TurnButton::Draw],
            false if self.bar_hand.placed().is_empty() => {
                vec![if view.bag_size() > 0 { TurnButton::Draw } else { TurnButton::Pass }]
            }
            _ => vec![TurnButton::EndTurn],
        }
    }

    pub fn press(&mut self, button: TurnButton) {
        self.notice = None;
        match button {
            TurnButton::ShowRack => self.cover.uncovered = self.seat_at_screen(),
            TurnButton::EndTurn => self.end_turn(),
            TurnButton::Draw | TurnButton::Pass => self.draw_peg(),
            TurnButton::Done => self.cover_racks(),
        }
    }

    /// A move of the list, without the colour of a draw that the viewer has no right to.
    pub fn text_of(&self, id: NodeId) -> &str {
        let node = self.game.node(id);
        if self.sees_rack(self.game.mover(id)) { node.text() } else { node.public_text() }
    }

    /// What the player at the screen could work out about the other racks.
    pub fn tracker(&mut self) -> Option<&Tracker> {
        let seat = Seat::from_index(self.seat_at_screen().filter(|&seat| self.sees_rack(seat))?);
        let (Game::CuBar(record), key) = (&self.game, (self.shown(), seat)) else { return None };
        self.tracker.take_if(|(known, _)| *known != key);
        let work_out =
            || (key, Tracker::new(&record.position_at(key.0).view(seat), &record.history(key.0, Some(seat))));
        Some(&self.tracker.get_or_insert_with(work_out).1)
    }

    pub fn bag_size(&self) -> Option<usize> {
        Some(self.state()?.bag().len())
    }

    pub(super) fn sees_rack(&self, seat: usize) -> bool {
        match self.peeks() {
            _ if !self.has_secrets() => true,
            true => self.cover.peeking && self.seat_at_screen() == Some(seat),
            false => self.cover.uncovered == Some(seat),
        }
    }

    /// Whether the person at the screen may play this seat's pegs. With peeking, he need not be looking at them.
    pub(super) fn controls_rack(&self, seat: usize) -> bool {
        let is_shown = self.sees_rack(seat) || self.peeks() && self.seat_at_screen() == Some(seat);
        is_shown && !self.waits_for_drawer()
    }

    /// The seat that the rack's place belongs to.
    pub(super) fn seat_at_screen(&self) -> Option<usize> {
        let is_person = |seat: &usize| self.level(*seat).is_none();
        match self.cover.drawn {
            _ if self.mode == Mode::Analysis => Some(self.shown_mover()),
            Some((drawer, _)) if self.waits_for_drawer() => Some(drawer),
            _ if self.has_secrets() => self.lone_person().or(Some(self.mover()).filter(is_person)),
            _ => self.lone_person().or(Some(self.shown_mover()).filter(is_person)),
        }
    }

    /// Whether the rack stays with the player who drew, until he has seen the peg.
    pub(super) fn waits_for_drawer(&self) -> bool {
        self.cover.drawn.is_some() && self.has_secrets() && self.lone_person().is_none()
    }

    /// Covers the rack, unless one person alone has been looking at it.
    pub(super) fn cover_racks(&mut self) {
        let uncovered = self.cover.uncovered.filter(|&seat| self.lone_person() == Some(seat));
        if uncovered != self.cover.uncovered {
            // Each of these can tell of the rack.
            (self.bar_hand, self.hint, self.notice) = (Default::default(), None, None);
        }
        self.cover = Cover { uncovered, ..Cover::default() };
    }

    pub(super) fn show_drawn(&mut self, seat: usize, colour: Colour) {
        self.cover = Cover { uncovered: Some(seat), peeking: false, drawn: Some((seat, colour)) };
    }

    /// The words for a peg that was just drawn.
    pub(super) fn describe_drawn(&self) -> Option<StatusMessage> {
        let (seat, colour) = self.cover.drawn?;
        let drew = match self.lone_person() {
            None if !self.has_secrets() => return None,
            _ if self.sees_rack(seat) => format!("You drew a {colour} peg"),
            _ => "Peek to see what you drew".to_owned(),
        };
        Some(StatusMessage::plain(if self.waits_for_drawer() {
            format!("{drew}. Press Done to hand over")
        } else {
            drew
        }))
    }

    fn peeks(&self) -> bool {
        self.game.header().privacy == Privacy::Peek && self.has_secrets() && self.people().count() > 1
    }
}
