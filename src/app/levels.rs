//! The computer's strengths and characters, as the window offers them and as a stored seat names them.

use std::time::Duration;

use culica_core::cuchess::engine::{LEVELS, Limits, MAX_RATING, level_of_rating, rating_of_level};
use culica_core::{cubar, cuchess};

use crate::locale::tr;
use crate::record::{GameKind, SeatInfo, SeatKind};

/// Beyond CuChess's ladder, whose steps are too narrow to reach it: the engine with time to think.
const FULL_STRENGTH: u8 = LEVELS + 1;
const FULL_THOUGHT: Duration = Duration::from_secs(2);

/// A character of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyCharacter {
    pub id: &'static str,
    pub name: &'static str,

    pub level: u8,
    /// None in CuBar.
    pub rating: Option<u16>,
}

impl From<&cuchess::characters::Character> for AnyCharacter {
    fn from(character: &cuchess::characters::Character) -> AnyCharacter {
        let &cuchess::characters::Character { id, name, rating, .. } = character;
        AnyCharacter { id, name, level: level_of_rating(rating), rating: Some(rating) }
    }
}

impl From<&cubar::characters::Character> for AnyCharacter {
    fn from(character: &cubar::characters::Character) -> AnyCharacter {
        let &cubar::characters::Character { id, name, level, .. } = character;
        AnyCharacter { id, name, level, rating: None }
    }
}

impl AnyCharacter {
    /// One sentence.
    pub fn description(self) -> &'static str {
        match self.id {
            "pip" => tr!("character-pip"),
            "clover" => tr!("character-clover"),
            "mo" => tr!("character-mo"),
            "duchess" => tr!("character-duchess"),
            "hopper" => tr!("character-hopper"),
            "bramble" => tr!("character-bramble"),
            "penny" => tr!("character-penny"),
            "moss" => tr!("character-moss"),
            "twist" => tr!("character-twist"),
            "ember" => tr!("character-ember"),
            "bruno" => tr!("character-bruno"),
            "sage" => tr!("character-sage"),
            "dot" => tr!("character-dot"),
            "nibbles" => tr!("character-nibbles"),
            "ink" => tr!("character-ink"),
            _ => "",
        }
    }

    /// The seat has a level too, for a version that knows no characters.
    pub fn seat(self) -> SeatInfo {
        SeatInfo {
            character: Some(self.id.to_owned()),
            rating: self.rating,
            ..SeatInfo::computer(self.name, self.level)
        }
    }
}

/// The weakest first.
pub fn characters(kind: GameKind) -> Vec<AnyCharacter> {
    match kind {
        GameKind::CuChess => cuchess::characters::CHARACTERS.iter().map(AnyCharacter::from).collect(),
        GameKind::CuBar => cubar::characters::CHARACTERS.iter().map(AnyCharacter::from).collect(),
    }
}

pub fn character(kind: GameKind, id: &str) -> Option<AnyCharacter> {
    match kind {
        GameKind::CuChess => cuchess::characters::Character::by_id(id).map(AnyCharacter::from),
        GameKind::CuBar => cubar::characters::Character::by_id(id).map(AnyCharacter::from),
    }
}

/// None for a person, a bare level, and a character that this version lacks.
pub fn character_of(kind: GameKind, seat: &SeatInfo) -> Option<AnyCharacter> {
    match seat.player {
        SeatKind::Computer { .. } => character(kind, seat.character.as_ref()?),
        SeatKind::Person => None,
    }
}

pub(super) fn character_near(kind: GameKind, level: u8) -> AnyCharacter {
    let nearest = characters(kind).into_iter().min_by_key(|character| character.level.abs_diff(level));
    nearest.expect("each game has characters")
}

/// The nearest CuChess character, playing at just this rating.
pub fn seat_at_rating(rating: u16) -> SeatInfo {
    let nearest = AnyCharacter::from(cuchess::characters::Character::nearest(rating));
    AnyCharacter { level: level_of_rating(rating), rating: Some(rating), ..nearest }.seat()
}

/// A CuChess computer's rating. Full strength has none, since it depends on the machine.
pub fn rating_of(seat: &SeatInfo) -> Option<u16> {
    match (seat.player, seat.rating) {
        (SeatKind::Computer { .. }, Some(rating)) => Some(rating.min(MAX_RATING)),
        (SeatKind::Computer { level }, None) if level < FULL_STRENGTH => Some(rating_of_level(level.max(1))),
        _ => None,
    }
}

/// The strongest level that a seat can have.
pub fn strongest(kind: GameKind) -> u8 {
    match kind {
        GameKind::CuChess => FULL_STRENGTH,
        GameKind::CuBar => cubar::player::LEVELS,
    }
}

/// As in `level 3`. A file's number that is out of range stands for the nearest.
pub fn name(kind: GameKind, level: u8) -> String {
    match level.clamp(1, strongest(kind)) {
        FULL_STRENGTH => tr!("level-note-full").to_owned(),
        level => tr!("level-note", level = level),
    }
}

/// As in `rating 640` or `level 3`; none for a person.
pub fn strength(kind: GameKind, seat: &SeatInfo) -> Option<String> {
    match (seat.player, seat.rating) {
        (SeatKind::Person, _) => None,
        (SeatKind::Computer { .. }, Some(rating)) if kind == GameKind::CuChess => {
            Some(tr!("level-note-rating", rating = rating))
        }
        (SeatKind::Computer { level }, _) => Some(name(kind, level)),
    }
}

/// `level` is the seat's own, brought into range. It decides only where the seat has no rating.
pub(super) fn chess_limits(seat: &SeatInfo, level: u8, seed: u64) -> Limits {
    let character = seat.character.as_deref().and_then(cuchess::characters::Character::by_id);
    match (character, seat.rating.map(|rating| rating.min(MAX_RATING))) {
        (Some(character), Some(rating)) => character.limits_at(rating, seed),
        (None, Some(rating)) => Limits::rating(rating, seed),
        (_, None) => {
            let mut limits = Limits::level(level.min(LEVELS), seed);
            limits.time = (level == FULL_STRENGTH).then_some(FULL_THOUGHT);
            limits.threads = super::job::spare_cores();
            limits
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_its_own_description() {
        for character in [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(characters) {
            assert!(character.description().starts_with(character.name), "{}", character.id);
        }
    }
}
