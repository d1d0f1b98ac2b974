//! Undo, variations and results: no line is ever discarded unasked.

use culica::record::{Declared, NodeId, Record, Status};
use culica_core::cuchess::{Position, Side};

use crate::common::{moves, ply, record};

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
