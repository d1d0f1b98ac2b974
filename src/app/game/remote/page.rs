//! What the page shows: its words, its cards and its buttons. The page itself knows no rule.

use culica_core::cubar::{Colour, Placement, SeatView, Turn};
use culica_core::cuchess::{Piece, Role, Side};
use culica_core::geometry::Square;
use serde::Serialize;

use super::input::{DeviceInput, SeatPosition};
use super::view::{Notice, PublicBoard, PublicGame, PublicPlayer};
use super::{DeviceView, Presence};
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::words::listed;
use crate::app::{StatusMessage, Tone, result};
use crate::record::{AnyMove, GameKind};
use crate::scene::{Mark, PegArt, Scene};

/// All that one seat knows and others do not.
pub(super) struct OwnSeat<'a> {
    pub seat: usize,
    pub position: SeatPosition,
    /// What it drew, by the move's place in the list.
    pub draws: Vec<(usize, Colour)>,
    pub input: &'a DeviceInput,
    pub can_undo: bool,
}

impl OwnSeat<'_> {
    pub fn cubar(&self) -> Option<&SeatView> {
        if let SeatPosition::CuBar(view) = &self.position { Some(view) } else { None }
    }
}

#[derive(PartialEq, Serialize)]
pub(super) struct PageView {
    headline: String,
    message: String,
    tone: &'static str,
    is_my_turn: bool,
    /// The square to bring into view.
    focus: Option<String>,
    players: Vec<PlayerCard>,
    round: Option<String>,
    rack: Option<Vec<RackPeg>>,
    /// The pieces that a pawn may become, while it waits to be told.
    promotion: Vec<PromotionChoice>,
    buttons: Vec<Button>,
    /// The only legal turn is to draw or pass, which the page does by itself.
    is_forced: bool,
    question: Option<PageQuestion>,
    notices: Vec<Notice>,
    disclosures: Vec<String>,
}

#[derive(PartialEq, Serialize)]
struct PlayerCard {
    name: String,
    initial: char,
    colour: String,
    note: String,
    is_away: bool,
    points: Option<String>,
    /// CuChess: the picture of its king.
    picture: Option<String>,
    /// CuBar with open racks: the pictures of its pegs.
    open_rack: Option<Vec<String>>,
}

#[derive(PartialEq, Serialize)]
struct RackPeg {
    colour: &'static str,
    picture: String,
    count: u8,
    is_chosen: bool,
    fits: bool,
}

#[derive(PartialEq, Serialize)]
struct PromotionChoice {
    role: &'static str,
    picture: String,
}

#[derive(PartialEq, Serialize)]
struct Button {
    /// The name of an [`super::Action`].
    action: &'static str,
    label: &'static str,
    is_enabled: bool,
}

#[derive(PartialEq, Serialize)]
struct PageQuestion {
    title: &'static str,
    text: String,
    yes: &'static str,
    no: &'static str,
}

impl PublicGame {
    /// For a watcher, or for the seat that `own` is of.
    pub fn device_view(&self, own: Option<&OwnSeat>) -> DeviceView {
        let mover = own.filter(|own| own.seat == self.mover && !self.outcome.is_over());
        let last = self.moves.last().map(|last| last.mv);
        let (mut scene, advice) = match (mover, &self.board) {
            (Some(own), _) => own.input.picture(&own.position, last),
            (None, PublicBoard::CuChess(position)) => {
                (cuchess_scene::scene(position, last.and_then(AnyMove::cuchess), false), None)
            }
            (None, PublicBoard::CuBar { cube, .. }) => (cubar_scene::scene(cube, &Placement::NONE), None),
        };
        self.mark_recent_turns(&mut scene, own);
        if let Some(advice) = &advice {
            scene.show_evidence(&advice.evidence);
            scene.label_names_in(&advice.text);
        }
        let status = advice.unwrap_or_else(|| self.status(own, mover));
        let vote = self.vote.as_ref().filter(|vote| own.is_some_and(|own| vote.waiting.contains(&own.seat)));
        let page = PageView {
            headline: self.headline(own),
            message: status.text,
            tone: match status.tone {
                Tone::Plain => "plain",
                Tone::Good => "good",
                Tone::Error => "error",
            },
            is_my_turn: mover.is_some(),
            focus: mover.and_then(|own| own.input.focus).or(self.last_square(own)).map(|square| square.to_string()),
            players: self.players.iter().enumerate().map(|(seat, player)| self.card(seat, player)).collect(),
            round: self.round.map(|[round, rounds]| format!("Round {round} of {rounds}")),
            rack: own.and_then(|own| rack(own, mover.is_some())),
            promotion: mover.map(promotion).unwrap_or_default(),
            buttons: own.map(|own| self.buttons(own, mover.is_some())).unwrap_or_default(),
            is_forced: !self.is_paused && mover.and_then(OwnSeat::cubar).is_some_and(|view| !view.can_place()),
            question: vote.map(|vote| vote.question.in_words(|seat| self.players[seat].name.clone())).map(|question| {
                PageQuestion { title: question.title, text: question.text, yes: question.yes, no: question.no }
            }),
            notices: self.notices.clone(),
            disclosures: self.disclosures.clone(),
        };
        DeviceView { game: self.game_view(own), page, scene, clocks: self.clocks }
    }

    /// The pegs placed since this seat's last turn, or for a watcher in the last round of turns.
    fn mark_recent_turns(&self, scene: &mut Scene, own: Option<&OwnSeat>) {
        let count = if self.outcome.is_over() { 1 } else { self.players.len() - 1 };
        for (age, made) in self.moves.iter().rev().take(count).enumerate() {
            if age > 0 && own.is_some_and(|own| own.seat == made.seat) {
                break;
            }
            if let AnyMove::CuBar(Turn::Place(pegs)) = made.mv {
                scene.mark_all(pegs.occupied().iter(), Mark::LaidBy(self.players[made.seat].badge));
            }
        }
    }

    /// Where the last move went, unless the viewer made it and is looking there already.
    fn last_square(&self, own: Option<&OwnSeat>) -> Option<Square> {
        let last = self.moves.last().filter(|last| own.is_none_or(|own| own.seat != last.seat))?;
        match last.mv {
            AnyMove::CuChess(mv) => Some(mv.to()),
            AnyMove::CuBar(Turn::Place(pegs)) => pegs.occupied().iter().nth(pegs.len() / 2),
            AnyMove::CuBar(_) => None,
        }
    }

    fn headline(&self, own: Option<&OwnSeat>) -> String {
        let seat = own.map(|own| own.seat);
        let name = &self.players[self.mover].name;
        match &self.board {
            _ if seat.is_some_and(|seat| self.outcome.winners == [seat]) => "You win!".to_owned(),
            _ if self.outcome.is_over() => result::headline(&self.outcome, |seat| self.players[seat].name.clone()),
            _ if self.is_paused => "Paused".to_owned(),
            _ if seat != Some(self.mover) => format!("{name}’s turn"),
            PublicBoard::CuChess(position) if position.in_check() => "You are in check".to_owned(),
            PublicBoard::CuChess(_) => "Your move".to_owned(),
            PublicBoard::CuBar { .. } => "Your turn".to_owned(),
        }
    }

    /// What to say when nothing is in hand.
    fn status(&self, own: Option<&OwnSeat>, mover: Option<&OwnSeat>) -> StatusMessage {
        let drawn = own.and_then(|own| own.draws.last()).filter(|(index, _)| index + 1 == self.moves.len());
        let view = mover.and_then(OwnSeat::cubar);
        let name = &self.players[self.mover].name;
        StatusMessage::plain(match (&self.vote, view, drawn) {
            (Some(vote), ..) if own.is_some_and(|own| !vote.waiting.contains(&own.seat)) => {
                let names = listed(vote.waiting.iter().map(|&seat| &self.players[seat].name), "and");
                format!("Waiting for {names} to answer…")
            }
            _ if self.outcome.is_over() => self.ending.clone(),
            _ if self.is_paused => format!("It is {name}’s turn. A move, or Resume, starts the game again"),
            (_, Some(view), _) if !view.can_place() && view.bag_size() > 0 => {
                "None of your pegs fit, so you draw one".to_owned()
            }
            (_, Some(view), _) if !view.can_place() => "Nothing fits and the bag is empty, so you pass".to_owned(),
            (_, Some(_), _) => "Choose a peg from your rack, then tap a slot".to_owned(),
            (_, _, Some((_, colour))) => format!("You drew a {colour} peg"),
            _ => match &self.last_move {
                Some(words) => words.clone(),
                None if mover.is_some() => "Tap a piece, then the square that it goes to".to_owned(),
                None => "The game is about to begin".to_owned(),
            },
        })
    }

    fn card(&self, seat: usize, player: &PublicPlayer) -> PlayerCard {
        let last_turn = self.moves.iter().rev().find(|made| made.seat == seat).and_then(|made| made.mv.cubar());
        let note = match (player.presence, last_turn) {
            (Some(Presence::Invited), _) => "invited".to_owned(),
            (Some(Presence::Away), _) => "away".to_owned(),
            (_, Some(Turn::Place(pegs))) => format!("laid {}", pegs.len()),
            (_, Some(Turn::Draw(_))) => "drew".to_owned(),
            (_, Some(Turn::Pass)) => "passed".to_owned(),
            (_, None) => player.level.clone().unwrap_or_default(),
        };
        let king = || picture_name(cuchess_scene::art(Piece::new(Side::ALL[seat], Role::King)));
        let peg = |colour| picture_name(cubar_scene::art(colour));
        PlayerCard {
            name: player.name.clone(),
            initial: player.badge.initial,
            colour: player.badge.colour.css(),
            note,
            is_away: player.presence.is_some_and(|presence| presence != Presence::Here),
            points: player.points.filter(|&points| points > 0.0).map(result::points_in_words),
            picture: (self.kind == GameKind::CuChess).then(king),
            open_rack: player.open_rack.map(|rack| rack.pegs().map(peg).collect()),
        }
    }

    /// The one that most people want next comes first.
    fn buttons(&self, own: &OwnSeat, is_mover: bool) -> Vec<Button> {
        let mut buttons = Vec::new();
        let mut add = |action, label, is_enabled| buttons.push(Button { action, label, is_enabled });
        let may_ask = self.vote.is_none();
        if self.vote.as_ref().is_some_and(|vote| vote.asker == Some(own.seat)) {
            add("withdraw", "Withdraw", true);
        }
        if self.outcome.is_over() {
            let has_more = self.round.is_some_and(|[round, rounds]| round < rounds);
            add("next-round", if has_more { "Next round" } else { "Play again" }, may_ask);
            return buttons;
        }
        if self.is_paused {
            add("resume", "Resume", true);
        }
        if let Some(view) = own.cubar() {
            let has_begun = !own.input.pegs.placed().is_empty();
            let may_draw = is_mover && !has_begun && view.check_turn(&view.draw_or_pass()).is_ok();
            if may_draw {
                add("draw-or-pass", if view.bag_size() > 0 { "Draw" } else { "Pass" }, true);
            } else {
                add("end-turn", "End turn", is_mover && has_begun);
            }
            if has_begun {
                add("clear", "Clear", true);
            }
        }
        if self.hints_allowed {
            add("hint", "Hint", is_mover);
        }
        if own.can_undo {
            add("undo", "Undo", may_ask);
        }
        if self.kind == GameKind::CuChess {
            add("offer-draw", "Offer a draw", may_ask);
            add("resign", "Resign", true);
        }
        buttons
    }
}

fn rack(own: &OwnSeat, is_mover: bool) -> Option<Vec<RackPeg>> {
    let (view, pegs) = (own.cubar()?, &own.input.pegs);
    let (left, playable) = (pegs.left(view), pegs.playable(view));
    let peg = |colour: Colour| RackPeg {
        colour: colour.name(),
        picture: picture_name(cubar_scene::art(colour)),
        count: left[colour],
        is_chosen: pegs.colour() == Some(colour),
        fits: !is_mover || playable.contains(&colour),
    };
    Some(left.colours().map(peg).collect())
}

fn promotion(own: &OwnSeat) -> Vec<PromotionChoice> {
    if own.input.pieces.promoting().is_none() {
        return Vec::new();
    }
    let choice = |role: Role| PromotionChoice {
        role: role.name(),
        picture: picture_name(cuchess_scene::art(Piece::new(Side::ALL[own.seat], role))),
    };
    Role::PROMOTIONS.map(choice).into()
}

/// The name under which the server has a peg's picture, as in `white-queen`.
pub fn picture_name(art: PegArt) -> String {
    art.name().replace(' ', "-")
}
