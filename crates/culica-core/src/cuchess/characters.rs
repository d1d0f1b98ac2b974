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
}

/// The weakest first.
pub static CHARACTERS: [Character; 12] = [
    Character { id: "pip", name: "Pip", rating: 100, style: PlayingStyle::Balanced, style_cost: 0 },
    Character { id: "clover", name: "Clover", rating: 300, style: PlayingStyle::PushesPawns, style_cost: -70 },
    Character { id: "mo", name: "Mo", rating: 500, style: PlayingStyle::ForgetsFarSide, style_cost: 140 },
    Character { id: "duchess", name: "Duchess", rating: 750, style: PlayingStyle::LovesQueen, style_cost: 30 },
    Character { id: "hopper", name: "Hopper", rating: 1000, style: PlayingStyle::LovesKnights, style_cost: -20 },
    Character { id: "bramble", name: "Bramble", rating: 1250, style: PlayingStyle::Attacks, style_cost: 80 },
    Character { id: "penny", name: "Penny", rating: 1500, style: PlayingStyle::Trades, style_cost: 0 },
    Character { id: "moss", name: "Moss", rating: 1750, style: PlayingStyle::StaysHome, style_cost: 100 },
    Character { id: "twist", name: "Twist", rating: 2000, style: PlayingStyle::CrossesEdges, style_cost: 190 },
    Character { id: "ember", name: "Ember", rating: 2250, style: PlayingStyle::Attacks, style_cost: 120 },
    Character { id: "bruno", name: "Bruno", rating: 2500, style: PlayingStyle::Trades, style_cost: 80 },
    Character { id: "sage", name: "Sage", rating: 2800, style: PlayingStyle::Balanced, style_cost: 0 },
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
