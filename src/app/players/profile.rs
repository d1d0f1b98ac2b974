//! What the game screen shows of the player in each seat.

use std::path::Path;

use super::{Avatar, Person, Players};
use crate::app::{levels, odds};
use crate::locale::tr;
use crate::record::{Game, GameKind, SeatInfo, SeatKind};
use crate::scene::Rgba;

/// What the list of players adds to a seat's card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatProfile {
    /// None for a guest, who is known by an initial.
    pub avatar: Option<Avatar>,
    /// A named player's own colour.
    pub colour: Option<Rgba>,
    /// A person's rating, and whether this game counts for it.
    pub rating: Option<String>,
}

impl SeatProfile {
    /// One for each seat of the game that is stored in `path`.
    pub fn all(players: &Players, path: &Path, game: &Game) -> Vec<SeatProfile> {
        let profile = |seat: &SeatInfo| {
            if seat.player != SeatKind::Person {
                return SeatProfile {
                    avatar: Some(players.participant(game.kind(), seat).avatar),
                    ..SeatProfile::default()
                };
            }
            let Some(person) = players.person_in(seat) else { return SeatProfile::default() };
            let avatar = (!person.is_guest).then_some(person.avatar);
            SeatProfile {
                avatar,
                colour: avatar.map(Avatar::colour),
                rating: rating_note(players, &person, path, game),
            }
        };
        game.header().seats.iter().map(profile).collect()
    }

    /// The card's second line: a seat's odds, and its strength or rating.
    pub fn note(&self, kind: GameKind, seat: &SeatInfo) -> Option<String> {
        match (levels::strength(kind, seat), odds::in_words(&seat.odds)) {
            (Some(strength), Some(odds)) => Some(format!("{strength} · {odds}")),
            (strength, odds) => strength.or(odds).or_else(|| self.rating.clone()),
        }
    }
}

fn rating_note(players: &Players, person: &Person, path: &Path, game: &Game) -> Option<String> {
    if game.kind() != GameKind::CuChess {
        return None;
    }
    let standing = players.standing(person);
    if let Some(change) = standing.rating_change(path) {
        return Some(tr!("players-rating-change", before = change.before, after = change.after));
    }
    let is_rated = game.header().rated;
    let stakes = if is_rated { tr!("players-rated-game") } else { tr!("players-unrated-game") };
    match standing.rating() {
        Some(rating) => Some(format!("{} · {stakes}", tr!("level-note-rating", rating = rating.to_string()))),
        None if person.is_guest && !is_rated => None,
        None => Some(stakes.to_owned()),
    }
}
