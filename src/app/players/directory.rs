//! Finds who sat in a seat of a stored game.

use std::collections::HashMap;

use super::name::{folded, is_placeholder};
use super::{Avatar, PlayerList};
use crate::app::levels;
use crate::locale::in_english;
use crate::record::{GameKind, SeatInfo, SeatKind};

/// Whoever has a seat, under today's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Participant {
    /// As it would be stored. [`shown_name`](crate::locale::shown_name) translates it.
    pub name: String,
    pub avatar: Avatar,
}

/// An index of a [`PlayerList`]. Merges are followed, and deleted players are found too.
#[derive(Debug, Default)]
pub(super) struct Directory {
    by_id: HashMap<String, String>,
    by_folded_name: HashMap<String, String>,
}

impl Directory {
    pub fn new(list: &PlayerList) -> Directory {
        let ids = || list.players.keys().map(String::as_str).chain([list.guest_id()]);
        let entry = |key: String, id: &str| (key, list.resolve(id).to_owned());
        // An id is the name that older games have, so it outranks another player's present name.
        let names = ids().map(|id| entry(folded(list.name(id)), id)).chain(ids().map(|id| entry(folded(id), id)));
        Directory { by_id: ids().map(|id| entry(id.to_owned(), id)).collect(), by_folded_name: names.collect() }
    }

    /// None for a computer, and for a person who is not in the list.
    pub fn id_of_seat(&self, seat: &SeatInfo) -> Option<&str> {
        if seat.player != SeatKind::Person {
            return None;
        }
        match seat.player_id.as_ref().and_then(|id| self.by_id.get(id)) {
            Some(id) => Some(id),
            None if is_placeholder(&seat.name) => None,
            None => self.id_of_name(&seat.name),
        }
    }

    /// Takes an id, or a name in any spelling.
    pub fn id_of_name(&self, name: &str) -> Option<&str> {
        self.by_id.get(name).or_else(|| self.by_folded_name.get(&folded(name))).map(String::as_str)
    }

    pub fn participant(&self, list: &PlayerList, kind: GameKind, seat: &SeatInfo) -> Participant {
        let (name, avatar) = match (seat.player, self.id_of_seat(seat)) {
            (SeatKind::Computer { .. }, _) if let Some(character) = levels::character_of(kind, seat) => {
                (character.name.to_owned(), Avatar::character(character.id))
            }
            (SeatKind::Computer { level }, _) => {
                (in_english(|| format!("Computer, {}", levels::name(kind, level))), Avatar::COMPUTER)
            }
            (SeatKind::Person, Some(id)) => (list.name(id).to_owned(), list.avatar(id)),
            (SeatKind::Person, None) if is_placeholder(&seat.name) => (list.guest().name, Avatar::GUEST),
            (SeatKind::Person, None) => (seat.name.clone(), Avatar::GUEST),
        };
        Participant { name, avatar }
    }
}
