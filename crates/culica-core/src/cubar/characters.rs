//! The computer's named players, one for each level.

use super::player::LEVELS;

/// A computer player with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// Stored in games, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub level: u8,
    /// One sentence.
    pub description: &'static str,
}

/// The weakest first.
pub static CHARACTERS: [Character; LEVELS as usize] = [
    Character {
        id: "dot",
        name: "Dot",
        level: 1,
        description: "Dot the ladybird often misses a row that goes round an edge.",
    },
    Character {
        id: "nibbles",
        name: "Nibbles",
        level: 2,
        description: "Nibbles the hamster puts down as many pegs as will fit.",
    },
    Character {
        id: "ink",
        name: "Ink",
        level: 3,
        description: "Ink the octopus works out what you hold, and blocks it.",
    },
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
