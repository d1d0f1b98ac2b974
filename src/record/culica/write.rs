//! Writes a game as a `.culica` file.

use std::collections::HashMap;
use std::time::Duration;

use serde::de::IgnoredAny;

use super::{FORMAT, layout};
use crate::locale::in_english;
use crate::record::notes::write_list;
use crate::record::{Error, Game, Node, NodeId, Outcome, SeatInfo, SeatKind, Series, Summary, WithUnknown, json};

/// Refused only if the file would be too large to open again.
pub fn write_culica(game: &Game) -> Result<String, Error> {
    in_english(|| write(game))
}

fn write(game: &Game) -> Result<String, Error> {
    let places: HashMap<NodeId, usize> = game.descent(NodeId::START).zip(0..).collect();
    let mut moves = Vec::with_capacity(game.move_count());
    for (previous, id) in game.descent(NodeId::START).skip(1).enumerate() {
        let node = game.node(id);
        let parent = node.parent().unwrap_or(NodeId::START);
        let after = Some(places[&parent]).filter(|&place| place != previous);
        let known = layout::Entry { after, variation: game.next(parent).is_none(), ..entry(node) };
        moves.push(json::one_line(&WithUnknown { known, unknown: node.unknown.clone() })?);
    }

    let known = file(game, places.get(&game.current()).copied(), moves);
    json::write(&WithUnknown { known, unknown: game.unknown.clone() }, FORMAT)
}

fn file<M>(game: &Game, current: Option<usize>, moves: Vec<M>) -> layout::File<M> {
    let (header, summary) = (game.header(), Summary::of(game));
    let first = game.node(NodeId::START);
    let mut house_rules = layout::HouseRules::default();
    let (start, bag) = match game {
        Game::CuChess(record) => {
            house_rules.chess_fifty_moves = record.start().rules().chess_fifty_moves;
            (record.start().to_string(), None)
        }
        Game::CuBar(record) => {
            house_rules.may_draw_freely = record.start().rules().may_draw_freely;
            house_rules.limit_counts_any_colour = record.start().rules().limit_counts_any_colour;
            (record.start().to_string(), Some(record.start().bag().iter().map(|peg| peg.letter()).collect()))
        }
    };
    layout::File {
        _format: IgnoredAny,
        game: game.kind().word().into(),
        summary: layout::Summary {
            moves: summary.moves,
            result: outcome(&summary.outcome),
            rewound: summary.rewound,
            series: summary.series.as_ref().map(series),
            pegs: summary.pegs,
        },
        started: header.started.map(|started| started.to_string()),
        seats: header
            .seats
            .iter()
            .enumerate()
            .map(|(index, own)| WithUnknown {
                known: seat(own),
                unknown: game.unknown_of_seats.get(index).cloned().unwrap_or_default(),
            })
            .collect(),
        start,
        bag,
        house_rules,
        shuffled: header.shuffled,
        rated: header.rated,
        time_control: (header.time_control)
            .map(|time| layout::TimeControl { base_ms: millis(time.base), increment_ms: millis(time.increment) }),
        clocks_ms: header.clocks.map(|clocks| clocks.map(millis)),
        undo: header.undo_allowed,
        hints: header.hints_allowed,
        racks: header.privacy,
        revealed: header.revealed,
        disclosures: (header.disclosures.iter())
            .map(|shown| layout::Disclosure { turns: shown.ply, seat: shown.seat.map(|seat| seat + 1) })
            .collect(),
        series: header.series.as_ref().filter(|series| series.fits(header.seats.len())).map(series),
        tags: header.tags.clone(),
        at_start: Some(WithUnknown { known: entry(first), unknown: first.unknown.clone() })
            .filter(|notes| *notes != WithUnknown::default()),
        current,
        moves,
    }
}

fn series(series: &Series) -> layout::Series {
    let id = series.id.map(|id| id.to_string());
    layout::Series { id, rounds: series.rounds, round: series.round, points: series.points.clone() }
}

fn seat(seat: &SeatInfo) -> layout::Seat {
    let level = match seat.player {
        SeatKind::Person => None,
        SeatKind::Computer { level } => Some(level),
    };
    layout::Seat {
        name: seat.name.clone(),
        level,
        player: seat.player_id.clone(),
        character: seat.character.clone(),
        rating: seat.rating,
        odds: layout::Odds {
            pieces: seat.odds.letters(),
            time_ms: seat.odds.time.map(millis),
            fewer_pegs: seat.odds.fewer_pegs,
        },
    }
}

fn entry(node: &Node) -> layout::Entry {
    let notes = node.notes();
    layout::Entry {
        after: None,
        variation: false,
        text: node.text().into(),
        clock_ms: notes.clock.map(millis),
        nags: notes.nags.iter().map(|nag| nag.0).collect(),
        comment_before: notes.comment_before.clone(),
        comment: notes.comment.clone(),
        arrows: write_list(&notes.arrows),
        rings: write_list(&notes.rings),
        draw_offer: notes.draw_offer,
        commands: notes.commands.clone(),
        review: notes.review.as_ref().map(ToString::to_string),
        result: node.declared().map(|declared| outcome(&declared.outcome())),
    }
}

fn outcome(outcome: &Outcome) -> layout::Outcome {
    let winners = outcome.winners.iter().map(|&seat| seat as u8 + 1).collect();
    layout::Outcome {
        status: outcome.status.word().into(),
        winners,
        score: outcome.awarded.map(|points| points.text().into()),
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
