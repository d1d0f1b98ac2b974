//! The computer's named players, one for each level.

use super::player::LEVELS;

/// A computer player with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// Stored in games, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub level: u8,
}

/// The weakest first.
pub static CHARACTERS: [Character; LEVELS as usize] = [
    Character { id: "dot", name: "Dot", level: 1 },
    Character { id: "nibbles", name: "Nibbles", level: 2 },
    Character { id: "ink", name: "Ink", level: 3 },
];

impl Character {
    pub fn by_id(id: &str) -> Option<&'static Character> {
        CHARACTERS.iter().find(|character| character.id == id)
    }

    /// The character of a level, or of the nearest one.
    pub fn of_level(level: u8) -> &'static Character {
        &CHARACTERS[usize::from(level.clamp(1, LEVELS)) - 1]
    }
}
