//! Undo, variations and results: no line is ever discarded unasked.

use culica::record::{Declared, NodeId, Record, Status, Summary, write_pgn};
use culica_core::cuchess::{Position, Side};

use crate::common::{assert_says, moves, ply, record};
use crate::faithful::{assert_culica_keeps, assert_pgn_keeps_the_moves};

fn play(record: &mut Record<Position>, text: &str) -> NodeId {
    record.play(record.position().read_move(text).unwrap()).unwrap()
}

#[test]
fn in_play_a_move_after_an_undo_becomes_the_main_line() {
    let mut game = record("b3 a4 c3");
    game.back();
    game.back();
    play(&mut game, "a5");
    assert_eq!(moves(&game), "b1-b3 a6-a5 ( a6-a4 c1-c3 )");
    game.back();
    play(&mut game, "a4");
    assert_eq!(moves(&game), "b1-b3 a6-a4 ( a6-a5 ) c1-c3");
}

#[test]
fn in_analysis_it_becomes_a_variation() {
    let mut game = record("b3 a4 c3");
    game.back();
    game.back();
    let variation = game.play_variation("a6a5".parse().unwrap()).unwrap();
    assert_eq!((moves(&game).as_str(), game.current()), ("b1-b3 a6-a4 ( a6-a5 ) c1-c3", variation));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = record("b3 a4 1-0");
    let current = game.current();
    assert!(game.play("b3b6".parse().unwrap()).is_err());
    assert_eq!((moves(&game).as_str(), game.current(), game.move_count()), ("b1-b3 a6-a4", current, 2));
}

#[test]
fn a_result_stays_with_its_lines_last_move() {
    let mut game = record("b3 a4 1-0");
    let resigned = game.current();
    game.back();
    assert_eq!(game.outcome().status, Status::Playing);
    play(&mut game, "a4");
    play(&mut game, "c3");
    assert_eq!(moves(&game), "b1-b3 a6-a4 ( a6-a4 ) c1-c3");
    assert_eq!((game.outcome().status, game.outcome_at(resigned).status), (Status::Playing, Status::Resigned));
}

#[test]
fn resigning_after_an_undo_keeps_the_rest_as_a_variation() {
    let mut game = record("b3 a4 c3");
    game.back();
    game.declare(Declared::Resigned { winner: 1 }).unwrap();
    assert_eq!((moves(&game).as_str(), game.outcome().winners), ("b1-b3 a6-a4 ( a6-a4 c1-c3 )", vec![1]));
}

#[test]
fn a_flag_loses_unless_the_other_side_has_a_lone_king() {
    for (side, winners) in [(Side::Black, vec![0]), (Side::White, vec![])] {
        let mut game = record("1k1/3/3/12/12/12/12/12/12/R2/3/1K1 w");
        game.flag_falls(side).unwrap();
        assert_eq!((game.outcome().status, game.outcome().winners), (Status::Timeout, winners));
    }
}

#[test]
fn a_variation_is_promoted_a_level_at_a_time_or_deleted() {
    let mut game = record("b3 (c3 a4 (a5 d3)) b4");
    let inner = game.descent(NodeId::START).last().unwrap();
    game.promote(inner).unwrap();
    assert_eq!(moves(&game), "b1-b3 ( c1-c3 a6-a5 ( a6-a4 ) d1-d3 ) b6-b4");
    game.promote(inner).unwrap();
    assert_eq!(moves(&game), "c1-c3 ( b1-b3 b6-b4 ) a6-a5 ( a6-a4 ) d1-d3");
    game.go_to(inner);
    let second = ply(&game, 2);
    game.delete(second);
    assert_eq!(moves(&game), "c1-c3 ( b1-b3 b6-b4 ) a6-a4");
    assert_eq!((game.current(), game.move_count(), game.node(ply(&game, 2)).nesting()), (ply(&game, 1), 4, 0));
}

/// A game in which White mates in two half-moves, analysed to that mate.
fn analysed(played: &str, analysis: &str) -> Record<Position> {
    let mut game = record(&format!("[FEN \"3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w\"]\n{played}"));
    for mv in analysis.split(' ') {
        game.play_variation(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(game.outcome().status, Status::Checkmate);
    game
}

fn played(game: &Record<Position>) -> (usize, Status) {
    let summary = Summary::of(&game.clone().into());
    (summary.moves, summary.outcome.status)
}

#[test]
fn analysis_never_extends_what_was_played() {
    for (moves_played, analysis, expected) in [
        ("i3h4", "i6h6 x1f6", (1, Status::Playing)),
        ("i3h4 0-1", "i6h6 x1f6", (1, Status::Resigned)),
        ("*", "i3h4 i6h6 x1f6", (0, Status::Playing)),
        ("0-1", "i3h4 i6h6 x1f6", (0, Status::Resigned)),
    ] {
        let game = analysed(moves_played, analysis);
        assert_eq!((played(&game), game.node(game.current()).nesting()), (expected, 1));
        assert_culica_keeps(&game.clone().into());
        assert_pgn_keeps_the_moves(&game.into());
    }
    let pgn = write_pgn(&analysed("i3h4", "i6h6 x1f6")).unwrap();
    assert_says(&pgn, "1. Ki3-h4+ ({[%continues]} 1. Ki3-h4+ 1... Ki6-h6 2. Qx1-f6#) *");
}

#[test]
fn analysis_is_played_as_far_as_it_is_played_or_promoted() {
    let mut game = analysed("i3h4", "i6h6 x1f6");
    let mate = game.current();
    let end = game.end_of_line(NodeId::START);
    game.go_to(end);
    play(&mut game, "i6h6");
    assert_eq!((moves(&game).as_str(), played(&game)), ("Ki3-h4+ Ki6-h6 ( Qx1-f6# )", (2, Status::Playing)));
    game.promote(mate).unwrap();
    assert_eq!(played(&game), (3, Status::Checkmate));
}
