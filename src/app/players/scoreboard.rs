//! Everyone side by side, on the screen and as CSV.

use std::cmp::Reverse;

use super::{LessonTally, Person, Players, Rating, Tally};
use crate::record::GameKind;

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Every player, the one with the most wins first. A guest who has done anything comes last.
#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    pub rows: Vec<ScoreboardRow>,
}

/// One player's totals.
#[derive(Clone, Debug)]
pub struct ScoreboardRow {
    pub person: Person,
    pub rating: Option<Rating>,
    pub cuchess: Tally,
    pub cubar: Tally,
    pub stars: usize,
    pub puzzles: usize,
}

impl ScoreboardRow {
    fn new(players: &Players, person: Person) -> ScoreboardRow {
        let standing = players.standing(&person);
        ScoreboardRow {
            rating: standing.rating(),
            cuchess: standing.tally(GameKind::CuChess),
            cubar: standing.tally(GameKind::CuBar),
            stars: LessonTally::both(&players.saved.lessons, &person).iter().map(|course| course.stars).sum(),
            puzzles: players.saved.puzzles.tally(&person).solved,
            person,
        }
    }

    pub fn wins(&self) -> usize {
        self.cuchess.won + self.cubar.won
    }
}

impl Scoreboard {
    pub fn new(players: &Players) -> Scoreboard {
        let mut rows: Vec<_> =
            players.list().people().into_iter().map(|person| ScoreboardRow::new(players, person)).collect();
        rows.sort_by_key(|row| Reverse((row.wins(), row.stars + row.puzzles)));
        let guest = ScoreboardRow::new(players, players.list().guest());
        if guest.cuchess.games() + guest.cubar.games() + guest.stars + guest.puzzles > 0 {
            rows.push(guest);
        }
        Scoreboard { rows }
    }

    /// UTF-8 with a byte order mark, without which Excel misreads accents.
    pub fn to_csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
        writer.write_record([
            "Player",
            "Culica rating",
            "Rated games",
            "CuChess won",
            "CuChess drawn",
            "CuChess lost",
            "CuBar won",
            "CuBar lost",
            "Lesson stars",
            "Puzzles solved",
        ])?;
        for row in &self.rows {
            writer.serialize((
                as_spreadsheet_text(&row.person.name),
                row.rating.map(Rating::value),
                row.rating.map_or(0, Rating::games),
                [row.cuchess.won, row.cuchess.drawn, row.cuchess.lost, row.cubar.won, row.cubar.lost],
                [row.stars, row.puzzles],
            ))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number, a date or a truth value.
fn as_spreadsheet_text(name: &str) -> String {
    let small = name.to_lowercase();
    let is_a_date = MONTHS.iter().any(|month| small.starts_with(month)) && name.contains(|c: char| c.is_ascii_digit());
    let is_plain = name.starts_with(char::is_alphabetic) && !is_a_date && !matches!(&*small, "true" | "false");
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
