//! The computer's named players, each with a rating and a style.

use super::engine::{Limits, PlayingStyle};

/// A computer player with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// Stored in games, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// How strongly it plays, on the scale of the levels.
    pub rating: u16,
    pub style: PlayingStyle,
    /// The rating points that the style loses in matches, which it is given back.
    style_cost: i16,
    /// One sentence.
    pub description: &'static str,
}

/// The weakest first.
pub static CHARACTERS: [Character; 12] = [
    Character {
        id: "pip",
        name: "Pip",
        rating: 100,
        style: PlayingStyle::Balanced,
        style_cost: 0,
        description: "Pip the chick has only just learned how the pieces move.",
    },
    Character {
        id: "clover",
        name: "Clover",
        rating: 300,
        style: PlayingStyle::PushesPawns,
        style_cost: -70,
        description: "Clover the rabbit hops pawn after pawn up the board.",
    },
    Character {
        id: "mo",
        name: "Mo",
        rating: 500,
        style: PlayingStyle::ForgetsFarSide,
        style_cost: 140,
        description: "Mo the mole forgets that the cube has a far side.",
    },
    Character {
        id: "duchess",
        name: "Duchess",
        rating: 750,
        style: PlayingStyle::LovesQueen,
        style_cost: 30,
        description: "Duchess the cat thinks that the queen should do everything.",
    },
    Character {
        id: "hopper",
        name: "Hopper",
        rating: 1000,
        style: PlayingStyle::LovesKnights,
        style_cost: -20,
        description: "Hopper the frog would always rather jump with a knight.",
    },
    Character {
        id: "bramble",
        name: "Bramble",
        rating: 1250,
        style: PlayingStyle::Attacks,
        style_cost: 80,
        description: "Bramble the goat charges straight at your king.",
    },
    Character {
        id: "penny",
        name: "Penny",
        rating: 1500,
        style: PlayingStyle::Trades,
        style_cost: 0,
        description: "Penny the magpie cannot resist a fair swap.",
    },
    Character {
        id: "moss",
        name: "Moss",
        rating: 1750,
        style: PlayingStyle::StaysHome,
        style_cost: 100,
        description: "Moss the tortoise stays close to home and waits for your mistake.",
    },
    Character {
        id: "twist",
        name: "Twist",
        rating: 2000,
        style: PlayingStyle::CrossesEdges,
        style_cost: 190,
        description: "Twist the squirrel likes to come at you round an edge.",
    },
    Character {
        id: "ember",
        name: "Ember",
        rating: 2250,
        style: PlayingStyle::Attacks,
        style_cost: 120,
        description: "Ember the fox hunts your king with check after check.",
    },
    Character {
        id: "bruno",
        name: "Bruno",
        rating: 2500,
        style: PlayingStyle::Trades,
        style_cost: 80,
        description: "Bruno the bear trades pieces and wears you down in the ending.",
    },
    Character {
        id: "sage",
        name: "Sage",
        rating: 2800,
        style: PlayingStyle::Balanced,
        style_cost: 0,
        description: "Sage the owl has no favourite move, and misses very little.",
    },
];

impl Character {
    pub fn by_id(id: &str) -> Option<&'static Character> {
        CHARACTERS.iter().find(|character| character.id == id)
    }

    /// The one whose rating is nearest.
    pub fn nearest(rating: u16) -> &'static Character {
        CHARACTERS.iter().min_by_key(|character| character.rating.abs_diff(rating)).unwrap_or(&CHARACTERS[0])
    }

    /// The limits of a search that plays as this character.
    pub fn limits(&self, seed: u64) -> Limits {
        self.limits_at(self.rating, seed)
    }

    /// The same style at another rating, which holds well within about 150 of the character's own.
    pub fn limits_at(&self, rating: u16, seed: u64) -> Limits {
        Limits { style: self.style, ..Limits::rating(rating.saturating_add_signed(self.style_cost), seed) }
    }
}
