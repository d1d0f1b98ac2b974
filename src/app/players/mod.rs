//! Who plays: the list of players, and the results and ratings that the saved games give them.

mod avatar;
mod directory;
mod list;
mod migration;
mod name;
mod page;
mod profile;
mod rating;
mod roster;
mod saved;
mod scoreboard;
mod standings;
mod suggestion;

pub use avatar::{Avatar, COLOURS, PICTURES};
pub use directory::Participant;
pub use list::{Person, PlayerList};
pub use name::{LONGEST_NAME, NameError};
pub use page::{LessonTally, PlayerPage, RecentGame};
pub use profile::SeatProfile;
pub use rating::{Experience, Rating};
pub use roster::Players;
pub use saved::SavedResults;
pub use scoreboard::{Scoreboard, ScoreboardRow};
pub use standings::{GameResult, RatingChange, Standing, Tally};
pub use suggestion::Suggestion;
