//! Which tag stands for which field of the header, in both directions.

use culica_core::cuchess::Role;

use super::comment::{read_clock, write_clock, write_seconds};
use crate::record::{Header, Privacy, SeatKind, Series, TimeControl};

/// The tags that open every PGN game and that we only carry along, with the value of each when it is not known.
pub(super) const ROSTER: [(&str, &str); 4] = [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?")];
pub(super) const NAMES: [&str; 2] = ["White", "Black"];
const LEVELS: [&str; 2] = ["WhiteLevel", "BlackLevel"];
const CHARACTERS: [&str; 2] = ["WhiteCharacter", "BlackCharacter"];
const STRENGTHS: [&str; 2] = ["WhiteStrength", "BlackStrength"];
const PIECE_ODDS: [&str; 2] = ["WhitePieceOdds", "BlackPieceOdds"];
const TIME_ODDS: [&str; 2] = ["WhiteTimeOdds", "BlackTimeOdds"];
const PRIVACY: [(Privacy, &str); 2] = [(Privacy::Peek, "peek"), (Privacy::Open, "open")];

/// The tags for the header's own fields, where they differ from a plain game's.
pub(super) fn write(header: &Header) -> Vec<(&'static str, String)> {
    let level = |seat: usize| match header.seats.get(seat)?.player {
        SeatKind::Person => None,
        SeatKind::Computer { level } => Some(level.to_string()),
    };
    let time_control = |time: TimeControl| format!("{}+{}", write_seconds(time.base), write_seconds(time.increment));
    let series =
        |series: &Series| format!("{}/{} {} {}", series.round, series.rounds, series.points[0], series.points[1]);
    let word = |holds: bool, word: &str| holds.then(|| word.to_owned());
    let tags = [
        ("Started", header.started.map(|started| started.to_string())),
        ("TimeControl", header.time_control.map(time_control)),
        ("Clocks", header.clocks.map(|clocks| clocks.map(write_clock).join(" "))),
        (LEVELS[0], level(0)),
        (LEVELS[1], level(1)),
        ("Bases", word(header.shuffled, "shuffled")),
        ("Undo", word(!header.undo_allowed, "no")),
        ("Hints", word(!header.hints_allowed, "no")),
        ("Racks", PRIVACY.iter().find_map(|&(privacy, name)| word(privacy == header.privacy, name))),
        ("Revealed", word(header.revealed, "yes")),
        ("Series", header.series.as_ref().filter(|series| series.fits(2)).map(series)),
        ("SeriesId", header.series.as_ref().and_then(|series| series.id).map(|id| id.to_string())),
    ];
    let of_seats = header.seats.iter().take(2).enumerate().flat_map(|(seat, info)| {
        [
            (CHARACTERS[seat], info.character.clone()),
            (STRENGTHS[seat], info.rating.map(|rating| rating.to_string())),
            (PIECE_ODDS[seat], word(!info.odds.pieces.is_empty(), &info.odds.letters())),
            (TIME_ODDS[seat], info.odds.time.map(write_seconds)),
        ]
    });
    tags.into_iter().chain(of_seats).filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Puts a tag into its field of a header for two seats. None if it has no field, or a value that the field cannot hold.
pub(super) fn read(header: &mut Header, name: &str, value: &str) -> Option<()> {
    let seat_of = |names: [&str; 2]| names.iter().position(|known| known.eq_ignore_ascii_case(name));
    if let Some(seat) = seat_of(NAMES) {
        header.seats[seat].name = if value == "?" { String::new() } else { value.into() };
    } else if let Some(seat) = seat_of(LEVELS) {
        header.seats[seat].player = SeatKind::Computer { level: value.parse().ok()? };
    } else if let Some(seat) = seat_of(CHARACTERS) {
        header.seats[seat].character = Some(value.into());
    } else if let Some(seat) = seat_of(STRENGTHS) {
        header.seats[seat].rating = Some(value.parse().ok()?);
    } else if let Some(seat) = seat_of(PIECE_ODDS) {
        header.seats[seat].odds.pieces = value.chars().map(Role::from_letter).collect::<Option<_>>()?;
    } else if let Some(seat) = seat_of(TIME_ODDS) {
        header.seats[seat].odds.time = Some(read_clock(value)?);
    } else {
        match (name, value) {
            ("Started", _) => header.started = Some(value.parse().ok()?),
            ("TimeControl", _) => header.time_control = Some(read_time_control(value)?),
            ("Clocks", _) => {
                let (white, black) = value.split_once(' ')?;
                header.clocks = Some([read_clock(white)?, read_clock(black)?]);
            }
            ("Bases", "shuffled") => header.shuffled = true,
            ("Undo", "no") => header.undo_allowed = false,
            ("Hints", "no") => header.hints_allowed = false,
            ("Racks", _) => header.privacy = PRIVACY.iter().find(|(_, word)| *word == value)?.0,
            ("Revealed", "yes") => header.revealed = true,
            ("Series", _) => header.series = Some(read_series(value)?),
            ("SeriesId", _) => header.series.as_mut()?.id = Some(value.parse().ok()?),
            _ => return None,
        }
    }
    Some(())
}

fn read_time_control(value: &str) -> Option<TimeControl> {
    // A colon parts the periods of a tournament's control, which the header cannot hold.
    let (base, increment) = (!value.contains(':')).then(|| value.split_once('+').unwrap_or((value, "0")))?;
    TimeControl::new(read_clock(base)?, read_clock(increment)?)
}

fn read_series(value: &str) -> Option<Series> {
    let (round, rest) = value.split_once('/')?;
    let (rounds, points) = rest.split_once(' ')?;
    let points = points.splitn(2, ' ').map(|points| points.parse().ok()).collect::<Option<_>>()?;
    Some(Series { id: None, rounds: rounds.parse().ok()?, round: round.parse().ok()?, points })
        .filter(|series| series.fits(2))
}

/// Drops the roster tags that say nothing new, and puts the others first, as they will be written.
pub(super) fn sort_roster(header: &mut Header) {
    let day = header.day_started();
    let says_nothing = |name: &str, value: &str| match &day {
        Some(day) if name == "Date" => day == value,
        _ => ROSTER.contains(&(name, value)),
    };
    header.tags.retain(|(name, value)| !says_nothing(name, value));
    header.tags.sort_by_key(|(name, _)| ROSTER.iter().position(|(known, _)| known == name).unwrap_or(ROSTER.len()));
}

/// The tags that set up the game or end it, whose names are known in any case.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleTag {
    Variant,
    Fen,
    SetUp,
    FiftyMoves,
    Result,
}

impl RuleTag {
    pub fn named(name: &str) -> Option<RuleTag> {
        let rules = [RuleTag::Variant, RuleTag::Fen, RuleTag::SetUp, RuleTag::FiftyMoves, RuleTag::Result];
        rules.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        ["Variant", "FEN", "SetUp", "FiftyMoves", "Result"][self as usize]
    }
}
