//! The parts of a page that show pegs and players: the cards, the rack, and what a pawn may become.

use culica_core::cubar::{Colour, Rack, Turn};
use culica_core::cuchess::{Piece, Role, Side};
use serde::Serialize;

use super::Presence;
use super::page::OwnSeat;
use super::view::PublicGame;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::result;
use crate::locale::{Word, and_list, tr};
use crate::record::GameKind;
use crate::scene::PegArt;

#[derive(PartialEq, Serialize)]
pub(super) struct PlayerCard {
    name: String,
    initial: char,
    colour: String,
    note: String,
    is_away: bool,
    /// CuBar: how many its rack holds.
    pegs: Option<Figure>,
    points: Option<Figure>,
    /// CuChess: the picture of its king.
    picture: Option<String>,
    open_rack: Option<OpenRack>,
}

/// A number, and what a screen reader says in its place.
#[derive(PartialEq, Serialize)]
struct Figure {
    text: String,
    label: String,
}

#[derive(PartialEq, Serialize)]
struct OpenRack {
    pictures: Vec<String>,
    label: String,
}

#[derive(PartialEq, Serialize)]
pub(super) struct RackPeg {
    /// As an [`super::Action`] names it.
    colour: &'static str,
    label: String,
    picture: String,
    count: u8,
    is_chosen: bool,
    fits: bool,
}

#[derive(PartialEq, Serialize)]
pub(super) struct PromotionChoice {
    /// As an [`super::Action`] names it.
    role: &'static str,
    label: String,
    picture: String,
}

impl PublicGame {
    pub fn card(&self, seat: usize, own: Option<&OwnSeat>) -> PlayerCard {
        let player = &self.players[seat];
        let last_turn = self.moves.iter().rev().find(|made| made.seat == seat).and_then(|made| made.mv.cubar());
        let note = match (player.presence, last_turn) {
            _ if own.is_some_and(|own| own.seat == seat) => tr!("page-note-you").to_owned(),
            (Some(Presence::Invited), _) => tr!("page-note-invited").to_owned(),
            (Some(Presence::Away), _) => tr!("page-note-away").to_owned(),
            (_, Some(Turn::Place(pegs))) => tr!("page-note-laid", count = pegs.len()),
            (_, Some(Turn::Draw(_))) => tr!("page-note-drew").to_owned(),
            (_, Some(Turn::Pass)) => tr!("page-note-passed").to_owned(),
            (_, None) => player.level.clone().unwrap_or_default(),
        };
        let (picture, pegs) = match self.kind {
            GameKind::CuChess => (Some(piece_picture(seat, Role::King)), None),
            GameKind::CuBar => {
                let label = tr!("page-rack-size", count = player.pegs);
                (None, Some(Figure { text: player.pegs.to_string(), label }))
            }
        };
        let points = player.points.filter(|&points| points > 0.0).map(result::points_in_words);
        PlayerCard {
            name: player.name.clone(),
            initial: player.badge.initial,
            colour: player.badge.colour.css(),
            note,
            is_away: player.presence.is_some_and(|presence| presence != Presence::Here),
            pegs,
            points: points.map(|text| Figure { label: tr!("page-points", points = &text), text }),
            picture,
            open_rack: player.open_rack.map(open_rack),
        }
    }
}

fn open_rack(rack: Rack) -> OpenRack {
    OpenRack {
        pictures: rack.pegs().map(peg_picture).collect(),
        label: and_list(rack.colours().map(|colour| tr!("page-pegs", count = rack[colour], colour = colour))),
    }
}

pub(super) fn rack(own: &OwnSeat, is_mover: bool) -> Option<Vec<RackPeg>> {
    let (view, pegs) = (own.cubar()?, &own.input.pegs);
    let (left, playable) = (pegs.left(view), pegs.playable(view));
    let peg = |colour: Colour| {
        let count = left[colour];
        let fits = !is_mover || playable.contains(&colour);
        RackPeg {
            colour: colour.name(),
            label: if fits {
                tr!("page-pegs", count = count, colour = colour)
            } else {
                tr!("page-pegs-no-room", count = count, colour = colour)
            },
            picture: peg_picture(colour),
            count,
            is_chosen: pegs.colour() == Some(colour),
            fits,
        }
    };
    Some(left.colours().map(peg).collect())
}

pub(super) fn promotion(own: &OwnSeat) -> Vec<PromotionChoice> {
    if own.input.pieces.promoting().is_none() {
        return Vec::new();
    }
    let choice =
        |role: Role| PromotionChoice { role: role.name(), label: role.label(), picture: piece_picture(own.seat, role) };
    Role::PROMOTIONS.map(choice).into()
}

fn peg_picture(colour: Colour) -> String {
    picture_name(cubar_scene::art(colour))
}

fn piece_picture(seat: usize, role: Role) -> String {
    picture_name(cuchess_scene::art(Piece::new(Side::ALL[seat], role)))
}

/// The name under which the server has a peg's picture, as in `white-queen`. It is the same in every language.
pub fn picture_name(art: PegArt) -> String {
    art.name().replace(' ', "-")
}
