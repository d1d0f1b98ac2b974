//! The engine's search, endings and levels.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use culica_core::cuchess::engine::{
    Clock, Engine, Evaluation, LEVELS, Limits, Score, SearchReport, Techniques, Weights, WeightsError, bench,
};
use culica_core::cuchess::{Playout, Position, Side};
use culica_core::geometry::{Solid, Symmetry};

use super::common::{placed, position, random_positions, recorded_mates};

fn think(position: &Position, limits: &Limits) -> SearchReport {
    Engine::with_memory(1).think(position, &[], limits)
}

#[test]
fn the_top_level_finds_the_recorded_mates() {
    for (position, moves, key) in recorded_mates() {
        let report = think(&position, &Limits::level(LEVELS, 0));
        assert_eq!((report.best, report.lines[0].score), (Some(key), Score::Mate(moves as i32)), "{position}");
    }
}

/// The nodes of a fixed piece of search, which change with any change to the engine's play.
fn signature(techniques: Techniques) -> u64 {
    let limits = Limits { depth: Some(6), ..Limits::default() };
    let nodes = |position: &Position| Engine::new().with_techniques(techniques).think(position, &[], &limits).nodes;
    bench::positions().iter().map(nodes).sum()
}

/// Ratings that people have earned rest on this. If it must change, calibrate the levels again.
#[test]
fn the_levels_search_has_the_signature_that_they_were_calibrated_with() {
    assert_eq!(signature(Techniques::OF_LEVELS), 148_525);
}

/// CI runs this with SIMD and without.
#[test]
fn the_network_s_search_has_one_signature_on_every_processor() {
    assert_eq!(signature(Techniques::default()), 126_809);
}

#[test]
fn a_level_uses_no_later_technique_unless_it_is_the_top_one_and_given_a_limit() {
    let position = &bench::positions()[3];
    let lines =
        |techniques, limits: &Limits| Engine::new().with_techniques(techniques).think(position, &[], limits).lines;
    for limits in
        &[Limits::level(6, 1), Limits::level(LEVELS, 1), Limits { nodes: Some(900), ..Limits::rating(2800, 1) }]
    {
        assert_eq!(lines(Techniques::default(), limits), lines(Techniques::OF_LEVELS, limits));
    }
    let limited = Limits { nodes: Some(3000), ..Limits::level(LEVELS, 1) };
    assert_ne!(lines(Techniques::default(), &limited), lines(Techniques::OF_LEVELS, &limited));
}

#[test]
fn every_line_is_legal_and_no_limit_is_too_small() {
    let mut engine = Engine::with_memory(1);
    for (position, number) in random_positions(21, 300).iter().zip(0_u64..) {
        let (level, nodes) = (Some((number % 12) as u8).filter(|&level| level > 0), number * 7);
        let report =
            engine.think(position, &[], &Limits { level, lines: 1 + number as usize % 3, ..Limits::nodes(nodes) });
        assert_eq!(report.best.is_some(), !position.legal_moves().is_empty());
        assert!(report.nodes <= nodes + 1, "{} nodes of {nodes}", report.nodes);
        for line in report.lines {
            line.moves.iter().fold(position.clone(), |now, &mv| {
                assert!(now.is_legal(mv), "{:?} in {position}", line.moves);
                now.after(mv)
            });
        }
    }
}

#[test]
fn several_lines_come_best_first() {
    let report = think(&Position::start(), &Limits { lines: 3, ..Limits::nodes(20_000) });
    assert_eq!(HashSet::<_>::from_iter(report.lines.iter().map(|line| line.moves[0])).len(), 3);
    assert!(report.lines.is_sorted_by(|one, next| one.score.chances() >= next.score.chances()));
}

#[test]
fn a_seed_fixes_the_move_and_seeds_vary_it() {
    for level in [1, 5, 8, LEVELS] {
        let first_move =
            |seed| think(&Position::start(), &Limits { nodes: Some(3000), ..Limits::level(level, seed) }).best;
        assert_eq!(first_move(1), first_move(1));
        assert!(HashSet::<_>::from_iter((0..12).map(first_move)).len() >= 3, "level {level}");
    }
}

#[test]
fn a_search_with_no_limit_ends_when_it_is_stopped() {
    let (stop, limits) = (AtomicBool::new(false), Limits { threads: 3, ..Limits::default() });
    let stop_at_5 = |report: &SearchReport| stop.store(report.depth >= 5, Ordering::Relaxed);
    let report = Engine::new().search(&Position::start(), &[], &limits, &stop, stop_at_5);
    assert!(report.best.is_some() && report.depth >= 5);
}

#[test]
fn a_board_full_of_queens_gets_a_move_on_an_empty_clock() {
    let crowded = position("kqq/qqq/qqq/qqqqqqqqqqqq/qqqqqqqqqqqq/12/12/QQQQQQQQQQQQ/QQQQQQQQQQQQ/QQQ/QQQ/KQQ w");
    let clock = Clock { remaining: Duration::ZERO, ..Clock::default() };
    assert!(crowded.is_legal(think(&crowded, &Limits { clock: Some(clock), ..Limits::default() }).best.unwrap()));
}

#[test]
fn a_lost_side_takes_the_third_repetition() {
    let mut game = Playout::new(placed("Ky1 Qx1 Rz1 Pb1 kt1 pa6", Side::White));
    for text in ["Ky2", "Kt2", "Ky1", "Kt1", "Ky2", "Kt2", "Ky1"] {
        game.play(game.position().read_move(text).unwrap());
    }
    let report = Engine::new().think(game.position(), game.earlier_keys(), &Limits::nodes(3000));
    assert_eq!((report.best.unwrap().to_string(), report.lines[0].score), ("t2t1".into(), Score::Centipawns(0)));
}

#[test]
fn the_fifty_moves_end_a_win_unless_it_is_mate() {
    let late = |position: Position| {
        let mut setup = position.to_setup();
        setup.fifty_count = 99;
        think(&Position::from_setup(&setup).unwrap(), &Limits::nodes(3000)).lines[0].score
    };
    assert_eq!(late(placed("Ky1 Qx1 Rz1 kt1", Side::White)), Score::Centipawns(0));
    assert_eq!(late(position("3/3/3/12/12/1q10/r11/2K4b4/6k5/3/3/3 b")), Score::Mate(1));
}

#[test]
fn queen_and_rook_mate_as_soon_as_announced_against_the_best_defence() {
    let mut engine = Engine::new();
    for (piece, longest) in [('Q', 10), ('R', 22)] {
        for [king, place, lone] in [["y2", "x1", "t2"], ["a1", "g6", "e3"], ["s1", "b2", "h4"], ["k4", "u3", "z1"]] {
            let white = placed(&format!("K{king} {piece}{place} k{lone}"), Side::White);
            for start in [white.transformed(Symmetry::end_to_end(Solid::Tower)), white] {
                let (winner, mut game) = (start.side_to_move(), Playout::new(start));
                let Score::Mate(moves) = engine.think(game.position(), &[], &Limits::nodes(200)).lines[0].score else {
                    panic!("no mate in {}", game.position());
                };
                while !game.is_over() {
                    game.play(engine.think(game.position(), game.earlier_keys(), &Limits::nodes(200)).best.unwrap());
                }
                assert_eq!((game.winner(), game.moves().len() as i32), (Some(winner), 2 * moves - 1));
                assert!(moves <= longest);
            }
        }
    }
}

#[test]
fn a_draw_is_taken_when_worse_and_refused_when_better_or_too_soon() {
    let (mut engine, uneven) = (Engine::new(), placed("Ky1 Qx1 Pb1 kt1 pa6", Side::White));
    assert!(engine.accepts_draw(&uneven, &[], Side::Black, LEVELS));
    assert!(!engine.accepts_draw(&uneven, &[], Side::White, 1));
    assert!(!engine.accepts_draw(&Position::start(), &[], Side::Black, LEVELS));
}

#[test]
fn the_evaluation_knows_no_colour() {
    for position in random_positions(22, 300) {
        let mirrored = position.transformed(Symmetry::end_to_end(Solid::Tower));
        assert_eq!(
            Weights::shipped().static_score(&position),
            Weights::shipped().static_score(&mirrored),
            "{position}"
        );
    }
}

#[test]
fn weights_are_read_as_they_were_written() {
    let text = include_str!("../../../assets/cuchess/weights.txt");
    let resaved = format!("\u{feff}{}", Vec::from_iter(text.lines()).join("\r\n"));
    assert!(resaved.parse::<Weights>().unwrap().to_string().lines().eq(text.lines()));
    assert_eq!(text.replace("format 1", "format 2").parse::<Weights>(), Err(WeightsError::Header));
    assert!(matches!(format!("{text}1").parse::<Weights>(), Err(WeightsError::Count(_))));
    assert_eq!(format!("{text}one").parse::<Weights>(), Err(WeightsError::Number(text.lines().count() + 1)));
}

#[test]
fn an_evaluation_is_shown_for_white() {
    let shown = |score| Evaluation { score, side_to_move: Side::Black }.to_string();
    let scores = [Score::Centipawns(125), Score::Mate(2), Score::Mate(-3), Score::Mate(0)];
    assert_eq!(scores.map(shown), ["-1.25", "#-2", "#3", "1-0"]);
}
