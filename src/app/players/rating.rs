//! A person's strength at CuChess, by Glicko-2 on the scale of the computer's levels.

use std::fmt;

use culica_core::cuchess::engine::MAX_RATING;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::GameResult;
use crate::locale::tr;

const FIRST_DEVIATION: f64 = 350.0;
/// The computer's ratings were measured in matches, so little doubt is left about them.
const COMPUTER_DEVIATION: f64 = 40.0;
/// Higher than Glicko-2's usual 0.06, since a period here is one game, and learners improve quickly.
const VOLATILITY: f64 = 0.09;
const PROVISIONAL_GAMES: u32 = 6;

/// A newcomer's answer to the one question, which sets the first rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    New,
    KnowsTheMoves,
    PlaysOften,
    Club,
}

impl Experience {
    pub const ALL: [Experience; 4] =
        [Experience::New, Experience::KnowsTheMoves, Experience::PlaysOften, Experience::Club];

    pub fn answer(self) -> &'static str {
        match self {
            Experience::New => tr!("new-game-experience-new"),
            Experience::KnowsTheMoves => tr!("new-game-experience-moves"),
            Experience::PlaysOften => tr!("new-game-experience-often"),
            Experience::Club => tr!("new-game-experience-club"),
        }
    }

    pub fn rating(self) -> u16 {
        match self {
            Experience::New => 150,
            Experience::KnowsTheMoves => 600,
            Experience::PlaysOften => 1250,
            Experience::Club => 2000,
        }
    }
}

/// An estimate of strength, with its uncertainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    games: u32,
    wins: u32,
    losses: u32,
}

/// With a question mark while it is provisional.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.value(), if self.is_provisional() { "?" } else { "" })
    }
}

impl Rating {
    pub fn newcomer(rating: u16) -> Rating {
        Rating::with_deviation(rating, FIRST_DEVIATION)
    }

    pub fn computer(rating: u16) -> Rating {
        Rating::with_deviation(rating, COMPUTER_DEVIATION)
    }

    /// The estimate itself may fall below the scale, for someone who loses to the gentlest computer.
    pub fn value(self) -> u16 {
        self.glicko.rating.round().max(0.0) as u16
    }

    pub fn games(self) -> u32 {
        self.games
    }

    /// Whether there are too few games to trust it.
    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// The computer's rating that should give an even game.
    pub fn even_opponent(self) -> u16 {
        (self.value().min(MAX_RATING) + 5) / 10 * 10
    }

    pub fn after(self, opponent: Rating, result: GameResult) -> Rating {
        let outcome = match result {
            GameResult::Won => Outcomes::WIN,
            GameResult::Drawn => Outcomes::DRAW,
            GameResult::Lost => Outcomes::LOSS,
        };
        let mut next = Rating {
            glicko: glicko2(&self.glicko, &opponent.glicko, &outcome, &Glicko2Config::new()).0,
            games: self.games + 1,
            wins: self.wins + u32::from(result == GameResult::Won),
            losses: self.losses + u32::from(result == GameResult::Lost),
        };
        // Only wins, or only losses, say which way the rating must go but not how far, so the steps stay long.
        if next.wins == next.games || next.losses == next.games {
            next.glicko.deviation = FIRST_DEVIATION;
        }
        next
    }

    fn with_deviation(rating: u16, deviation: f64) -> Rating {
        let glicko = Glicko2Rating { rating: rating.into(), deviation, volatility: VOLATILITY };
        Rating { glicko, games: 0, wins: 0, losses: 0 }
    }
}
