//! Reads a `.culica` file, replaying every move.

use std::str::FromStr;
use std::time::Duration;

use culica_core::cubar::{self, Colour, State};
use culica_core::cuchess::{self, Position};
use jiff::Timestamp;

use super::{FORMAT, layout};
use crate::locale::lazy_tr;
use crate::record::error::invalid;
use crate::record::json::Document;
use crate::record::notes::split_list;
use crate::record::text::excerpt;
use crate::record::{
    AnySetup, Declared, Disclosure, Error, Game, GameKind, Header, Nag, NodeId, Notes, Odds, Outcome, Points, Record,
    ReviewNote, Rules, SeatInfo, SeatKind, Series, Status, Summary, TimeControl, WithUnknown, pgn, read_setup,
};

pub(in crate::record) fn read(document: &Document) -> Result<Game, Error> {
    let WithUnknown::<layout::File> { known: file, unknown } = document.parse(FORMAT)?;
    let unknown_of_seats = file.seats.iter().map(|seat| seat.unknown.clone()).collect();
    let mut game = match kind(&file.game)? {
        GameKind::CuChess => Game::CuChess(replay(cuchess_start(&file)?, file)?),
        GameKind::CuBar => Game::CuBar(replay(cubar_start(&file)?, file)?),
    };
    game.unknown = unknown;
    game.unknown_of_seats = unknown_of_seats;
    game.tidy_notes();
    Ok(game)
}

/// Takes a file's summary on trust, and replays no move.
pub(in crate::record) fn read_summary(bytes: &[u8]) -> Option<Summary> {
    let head = serde_json::from_slice::<layout::Head>(bytes).ok().filter(|head| head.format == FORMAT)?;
    let (kind, outcome) = (kind(&head.game).ok()?, outcome(&head.summary.result)?);
    let seats: Vec<SeatInfo> = head.seats.into_iter().map(seat).collect();
    let (started, moves, pegs) = (started(head.started).ok()?, head.summary.moves, head.summary.pegs);
    let is_sound = outcome.winners.iter().all(|&winner| winner < seats.len());
    let series = head.summary.series.map(series);
    is_sound.then_some(Summary {
        kind,
        seats,
        outcome,
        rewound: head.summary.rewound,
        rated: head.rated,
        started,
        moves,
        series,
        pegs,
    })
}

fn in_field(field: &str, error: impl Into<Error>) -> Error {
    error.into().at(format_args!("\"{field}\""))
}

fn kind(word: &str) -> Result<GameKind, Error> {
    GameKind::of_word(word)
        .ok_or_else(|| in_field("game", invalid!("file-unknown-game", text = excerpt(word).into_owned())))
}

fn cuchess_start(file: &layout::File) -> Result<Position, Error> {
    let rules = cuchess::HouseRules { chess_fifty_moves: file.house_rules.chess_fifty_moves };
    let start: Position = file.start.parse().map_err(|reason| in_field("start", Error::from_reason(reason)))?;
    Ok(start.with_rules(rules))
}

fn cubar_start(file: &layout::File) -> Result<State, Error> {
    let layout::HouseRules { may_draw_freely, limit_counts_any_colour, .. } = file.house_rules;
    let rules = cubar::HouseRules { may_draw_freely, limit_counts_any_colour };
    let AnySetup::CuBar(setup) = read_setup(&file.start).map_err(|error| in_field("start", error))? else {
        return Err(in_field("start", invalid!("file-not-cubar-position")));
    };
    let bag = file.bag.as_deref().ok_or_else(|| in_field("bag", invalid!("file-no-bag")))?;
    let peg =
        |letter| Colour::from_letter(letter).ok_or_else(|| invalid!("file-not-a-peg", letter = format!("{letter:?}")));
    let bag = bag.chars().map(peg).collect::<Result<_, _>>().map_err(|error| in_field("bag", error))?;
    State::from_setup_with_bag(&setup, rules, bag).map_err(|reason| in_field("start", Error::from_reason(reason)))
}

fn replay<P: Rules>(start: P, mut file: layout::File) -> Result<Record<P>, Error> {
    let (at_start, moves, current) = (file.at_start.take(), std::mem::take(&mut file.moves), file.current);
    let header = header(file, P::KIND, start.numbering().seats)?;
    let mut record = Record::with_header(start, header);
    annotate(&mut record, NodeId::START, at_start.unwrap_or_default()).map_err(|error| in_field("at_start", error))?;
    let mut ids = vec![NodeId::START];
    for entry in moves {
        let place = || lazy_tr!("file-place-entry", number = ids.len().to_string());
        let id = add(&mut record, &ids, entry).map_err(|error| error.at_lazy(place()))?;
        ids.push(id);
    }
    let count = ids.len() - 1;
    let missing = |place: usize| {
        let error =
            invalid!("file-no-such-entry", number = place.to_string(), count = count, total = count.to_string());
        in_field("current", error)
    };
    let current = current.map(|place| ids.get(place).copied().ok_or_else(|| missing(place))).transpose()?;
    let current = current.unwrap_or_else(|| record.end_of_line(NodeId::START));
    record.go_to(current);
    Ok(record)
}

fn add<P: Rules>(
    record: &mut Record<P>,
    earlier: &[NodeId],
    whole: WithUnknown<layout::Entry>,
) -> Result<NodeId, Error> {
    let entry = &whole.known;
    let after = entry.after.unwrap_or(earlier.len() - 1);
    let Some(&parent) = earlier.get(after) else {
        return Err(in_field("after", invalid!("file-entry-not-earlier", number = after.to_string())));
    };
    if entry.text.is_empty() {
        return Err(invalid!("file-entry-no-move"));
    }
    let id = record
        .append_text(parent, &entry.text, entry.variation)
        .map_err(|error| error.at_lazy(record.place_after(parent, &entry.text)))?;
    annotate(record, id, whole).map(|()| id)
}

fn annotate<P: Rules>(record: &mut Record<P>, id: NodeId, whole: WithUnknown<layout::Entry>) -> Result<(), Error> {
    let entry = whole.known;
    record.node_mut(id).unknown = whole.unknown;
    let review = entry.review.as_ref().and_then(|text| ReviewNote::read(text, record.seat_to_move(id)));
    let commands = match entry.review {
        // A later version's review is kept as an unknown command is.
        Some(text) if review.is_none() => format!("{} [%review {text}]", entry.commands),
        _ => entry.commands,
    };
    *record.notes_mut(id) = Notes {
        comment: entry.comment,
        comment_before: if id == NodeId::START { String::new() } else { entry.comment_before },
        nags: entry.nags.into_iter().map(Nag).collect(),
        arrows: marks("arrows", &entry.arrows)?,
        rings: marks("rings", &entry.rings)?,
        clock: entry.clock_ms.map(Duration::from_millis),
        draw_offer: entry.draw_offer,
        commands: pgn::unknown_commands(&commands),
        review: review.map(Box::new),
    };
    if let Some(result) = entry.result {
        let declared = outcome(&result).as_ref().and_then(Declared::of).filter(|_| P::KIND == GameKind::CuChess);
        record.conclude(id, declared.ok_or_else(|| in_field("result", invalid!("file-bad-result")))?);
    }
    Ok(())
}

fn marks<T: FromStr<Err: Into<Error>>>(field: &str, list: &str) -> Result<Vec<T>, Error> {
    split_list(list).map(|mark| mark.parse().map_err(|error| in_field(field, error))).collect()
}

fn outcome(result: &layout::Outcome) -> Option<Outcome> {
    let seats = result.winners.iter().take(*cubar::PLAYERS.end()).map(|&seat| usize::from(seat).checked_sub(1));
    let status = Status::of_word(&result.status)?;
    let awarded = result.score.as_deref().and_then(Points::from_text).filter(|_| status == Status::Adjudicated);
    Some(Outcome { status, winners: seats.collect::<Option<_>>()?, awarded })
}

/// Fields that do not fit the kind of game are dropped, so that nothing later meets them.
fn header(mut file: layout::File, kind: GameKind, seats: usize) -> Result<Header, Error> {
    match kind {
        GameKind::CuChess => file.disclosures.clear(),
        GameKind::CuBar => {
            file.time_control = None;
            file.clocks_ms = None;
        }
    }
    if ![0, seats].contains(&file.seats.len()) {
        return Err(in_field("seats", invalid!("file-wrong-seat-count", found = file.seats.len(), wanted = seats)));
    }
    let series = file.series.map(series);
    if series.as_ref().is_some_and(|series| !series.fits(seats)) {
        return Err(in_field("series", invalid!("file-bad-series")));
    }
    let time = Duration::from_millis;
    Ok(Header {
        seats: file.seats.into_iter().map(seat).collect(),
        time_control: (file.time_control)
            .and_then(|control| TimeControl::new(time(control.base_ms), time(control.increment_ms))),
        clocks: file.clocks_ms.map(|clocks| clocks.map(time)),
        undo_allowed: file.undo,
        hints_allowed: file.hints,
        privacy: file.racks,
        revealed: file.revealed,
        disclosures: (file
            .disclosures
            .into_iter()
            .filter(|shown| shown.seat.is_none_or(|seat| (1..=seats).contains(&seat))))
        .map(|shown| Disclosure { ply: shown.turns, seat: shown.seat.map(|seat| seat - 1) })
        .collect(),
        shuffled: file.shuffled,
        rated: file.rated,
        started: started(file.started)?,
        tags: file.tags,
        series,
    })
}

fn series(series: layout::Series) -> Series {
    let id = series.id.and_then(|id| id.parse().ok());
    Series { id, rounds: series.rounds, round: series.round, points: series.points }
}

fn seat(WithUnknown { known: seat, .. }: WithUnknown<layout::Seat>) -> SeatInfo {
    SeatInfo {
        name: seat.name,
        player: seat.level.map_or(SeatKind::Person, |level| SeatKind::Computer { level }),
        player_id: seat.player,
        character: seat.character,
        rating: seat.rating,
        odds: Odds {
            pieces: seat.odds.pieces.chars().filter_map(cuchess::Role::from_letter).collect(),
            time: seat.odds.time_ms.map(Duration::from_millis),
            fewer_pegs: seat.odds.fewer_pegs,
        },
    }
}

fn started(text: Option<String>) -> Result<Option<Timestamp>, Error> {
    let not_a_time = |text: String| in_field("started", invalid!("file-not-a-time", text = text));
    text.map(|text| text.parse().map_err(|_| not_a_time(excerpt(&text).into_owned()))).transpose()
}
