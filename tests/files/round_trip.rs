//! Random game trees, with the worst text in every field, come back whole from both formats.

use std::time::Duration;

use culica::record::{
    Arrow, Circle, Declared, Disclosure, Game, Header, MarkColour, Nag, NodeId, Notes, Odds, Points, Privacy, Record,
    Rules, SeatInfo, Series, TimeControl,
};
use culica_core::cubar::{self, State, Turn};
use culica_core::cuchess::{self, Position};
use culica_core::geometry::Square;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::faithful::{assert_culica_keeps, assert_pgn_keeps_the_moves};

#[rustfmt::skip]
const SCRAPS: [&str; 39] = [
    "won on time", "[%eval 1] [%analysis]", "so many words that the comment which holds them must be wrapped at a space ",
    "a", "Zoë", "王", " ", "\u{a0}", "\t", "\n", "\r", "\n\n", "\u{2028}", "\u{feff}", "\0", "\u{1b}[2J", "\u{202e}",
    "\"", "“", "'", "\\", "{", "}", "[", "]", "(", ";", "%", "<&>", "&#", "125;", "&#10;", "1-0", "1. b3",
    "[Event \"x\"]", "[%clk 0:00:01]", "[%cal", " Ga1a3]", ",\n  \"start\":",
];

fn text(rng: &mut Rng) -> String {
    (0..rng.random_range(0..7)).map(|_| *SCRAPS.choose(rng).unwrap()).collect()
}

fn time(rng: &mut Rng) -> Duration {
    Duration::from_millis(rng.random_range(0..10_000_000))
}

fn header(rng: &mut Rng, seats: usize) -> Header {
    let seat = |rng: &mut Rng| match rng.random_range(0..3) {
        0 => SeatInfo::person(text(rng)),
        1 => SeatInfo::computer(text(rng), 1),
        level => SeatInfo {
            character: Some(text(rng)),
            rating: Some(rng.random()),
            odds: Odds {
                pieces: vec![cuchess::Role::Queen, cuchess::Role::Rook],
                time: Some(time(rng)),
                fewer_pegs: 0,
            },
            ..SeatInfo::computer(text(rng), level)
        },
    };
    Header {
        seats: (0..seats).map(|_| seat(rng)).collect(),
        time_control: Some(TimeControl { base: time(rng), increment: time(rng) }).filter(|_| rng.random()),
        clocks: Some([time(rng), time(rng)]).filter(|_| rng.random()),
        undo_allowed: rng.random(),
        hints_allowed: rng.random(),
        privacy: *[Privacy::Covered, Privacy::Peek, Privacy::Open].choose(rng).unwrap(),
        revealed: rng.random(),
        disclosures: Vec::new(),
        shuffled: rng.random(),
        rated: false,
        started: Some("2025-03-31T19:30:00.25Z".parse().unwrap()).filter(|_| rng.random()),
        tags: ["Event", "Round", "Annotator", "My_tag"].map(|name| (name.to_owned(), text(rng))).into(),
        series: Some(Series { id: Some(u64::MAX), rounds: 5, round: 2, points: vec![1.0 / 3.0; seats] })
            .filter(|_| rng.random()),
    }
}

fn notes(rng: &mut Rng, id: NodeId) -> Notes {
    let square = |rng: &mut Rng| Square::from_index(rng.random_range(0..Square::COUNT));
    let colour = |rng: &mut Rng| *MarkColour::ALL.choose(rng).unwrap();
    let few = |rng: &mut Rng| 0..rng.random_range(0..3);
    let mut notes = Notes {
        comment: text(rng),
        draw_offer: rng.random(),
        commands: (*["", "[%eval -0.3] [%cal Oa1a2]"].choose(rng).unwrap()).into(),
        comment_before: if id == NodeId::START { String::new() } else { text(rng) },
        nags: few(rng).map(|_| Nag(rng.random())).collect(),
        arrows: few(rng).map(|_| Arrow { colour: colour(rng), from: square(rng), to: square(rng) }).collect(),
        rings: few(rng).map(|_| Circle { colour: colour(rng), square: square(rng) }).collect(),
        clock: Some(time(rng)).filter(|_| rng.random()),
        review: None,
    };
    notes.merge_duplicates();
    notes
}

/// Plays, goes back, branches, annotates, promotes and deletes at random. `play` makes a move or ends the line.
fn grown<P: Rules>(start: P, seats: usize, rng: &mut Rng, play: impl Fn(&mut Record<P>, &mut Rng)) -> Record<P> {
    let mut record = Record::with_header(start, header(rng, seats));
    for _ in 0..rng.random_range(0..150) {
        let anywhere = record.descent(NodeId::START).choose(rng).unwrap();
        match rng.random_range(0..40) {
            0 => record.delete(anywhere),
            1..3 => record.promote(anywhere).unwrap(),
            3..8 => record.go_to(anywhere),
            8..16 => *record.notes_mut(anywhere) = notes(rng, anywhere),
            _ if record.position().outcome().status.allows_moves() => play(&mut record, rng),
            _ => {}
        }
    }
    record
}

fn play_either_way<P: Rules>(record: &mut Record<P>, mv: P::Move, rng: &mut Rng) {
    if rng.random() { record.play(mv) } else { record.play_variation(mv) }.unwrap();
}

fn play_cuchess(record: &mut Record<Position>, rng: &mut Rng) {
    let winner = rng.random_range(0..2);
    let ruling =
        Declared::Adjudicated(Points::from_text(["1-0", "1/2-1/2", "0-0", "+/-"].choose(rng).unwrap()).unwrap());
    let timeouts = [Some(winner), None].map(|winner| Declared::Timeout { winner });
    if rng.random_ratio(1, 15) {
        record
            .declare(
                *[Declared::Resigned { winner }, Declared::Agreed, timeouts[0], timeouts[1], ruling]
                    .choose(rng)
                    .unwrap(),
            )
            .unwrap();
    } else {
        play_either_way(record, *record.position().legal_moves().choose(rng).unwrap(), rng);
    }
}

fn play_cubar(record: &mut Record<State>, rng: &mut Rng) {
    let state = record.position();
    let turn = state.steps().choose(rng).map_or(state.view(state.to_move()).draw_or_pass(), |&step| Turn::Place(step));
    play_either_way(record, turn, rng);
}

#[test]
fn cuchess_comes_back_whole_from_both_formats() {
    let ending: Position = "1k1/3/3/1P2P2P4/3P7p/12/12/12/4p5p1/3/1K1/3 b - 7 41".parse().unwrap();
    for seed in 0..400 {
        let rng = &mut Rng::seed_from_u64(seed);
        let start = [Position::start(), Position::shuffled(rng), ending.clone()].choose(rng).unwrap().clone();
        let start = start.with_rules(cuchess::HouseRules { chess_fifty_moves: rng.random() });
        let game = Game::from(grown(start, 2, rng, play_cuchess));
        assert_culica_keeps(&game);
        let mut header = assert_pgn_keeps_the_moves(&game).unwrap();
        // It is written where a last comment would make the result read as a win on time.
        header.tags.retain(|(name, value)| (name.as_str(), value.as_str()) != ("Termination", "normal"));
        assert_eq!(&header, game.header(), "seed {seed}");
    }
}

#[test]
fn cubar_comes_back_whole_with_the_order_of_its_bag() {
    for seed in 0..200 {
        let rng = &mut Rng::seed_from_u64(seed);
        let rules = cubar::HouseRules { may_draw_freely: rng.random(), limit_counts_any_colour: rng.random() };
        let seats = rng.random_range(cubar::PLAYERS);
        let mut game = Game::from(grown(State::deal(seats, rules, rng), seats, rng, play_cubar));
        game.header_mut().time_control = None;
        game.header_mut().clocks = None;
        game.header_mut().disclosures = [None, Some(seats - 1)].map(|seat| Disclosure { ply: 3, seat }).into();
        assert_culica_keeps(&game);
    }
}
