//! Input that is put together at random is refused, or can be saved and played.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::common::data;
use crate::faithful::assert_refused_or_kept;
use crate::playable::play_accepted_games;

/// Values at the ends of each field's range, and the fields of the other game.
fn changes() -> Vec<(&'static str, Value)> {
    let series = |round: u32, points: Value| json!({"id": "7", "rounds": u32::MAX, "round": round, "points": points});
    vec![
        ("time_control", json!({"base_ms": 60_000, "increment_ms": 0})),
        ("time_control", json!({"base_ms": 0, "increment_ms": 1})),
        ("time_control", json!({"base_ms": u64::MAX, "increment_ms": u64::MAX})),
        ("time_control", Value::Null),
        ("clocks_ms", json!([0, u64::MAX])),
        ("seats", json!([])),
        ("seats", json!([{"level": 0}, {"level": 255}])),
        ("seats", json!([{"name": "\u{202e}"}, {}, {"level": 200}])),
        ("series", series(u32::MAX, json!([-1.0, 3e38]))),
        ("series", series(1, json!([0, 1, 2]))),
        ("disclosures", json!([{"turns": u64::MAX, "seat": 3}, {"turns": 0}, {"turns": 1, "seat": 9}])),
        ("racks", json!("open")),
        ("racks", json!("covered")),
        ("shuffled", json!(true)),
        ("revealed", json!(true)),
        ("undo", json!(true)),
        ("current", json!(0)),
        ("current", json!(1)),
        ("current", Value::Null),
        ("moves", json!([])),
        ("house_rules", json!({"may_draw_freely": true, "chess_fifty_moves": true, "limit_counts_any_colour": true})),
        ("at_start", json!({"clock_ms": 0, "arrows": "Ga6l6", "rings": "Rl6", "draw_offer": true})),
        ("at_start", json!({"result": {"status": "adjudicated", "score": "0-0"}})),
        ("started", json!("9999-12-30T00:00:00Z")),
    ]
}

#[test]
fn every_accepted_file_can_be_resumed_and_played() {
    let fixture =
        |name: &str| serde_json::from_slice::<Value>(&fs::read(data("format-1").join(name)).unwrap()).unwrap();
    let (fixtures, changes) = (["cuchess.culica", "cubar.culica"].map(fixture), changes());
    let mut accepted = 0;
    for seed in 0..300 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut file = fixtures.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..6) {
            let (field, value) = changes.choose(rng).unwrap();
            file[field] = value.clone();
        }
        println!("seed {seed}");
        accepted += play_accepted_games(file.to_string().as_bytes());
    }
    assert!(accepted > 100, "only {accepted} files were accepted");
}

#[test]
fn every_sample_can_be_resumed_and_played() {
    let samples = fs::read_dir(data("inputs")).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert!(samples.map(|bytes| play_accepted_games(&bytes)).sum::<usize>() > 30);
}

#[rustfmt::skip]
const SCRAPS: [&str; 60] = [
    "1. b3 a4", "1. b3", "b3", "a4", "c3", "c5", "Su3-b5", "1.", "1...", "2.", "1", "--", "(", "(", ")", ")", "(=)",
    "{", "}", "{é}", "{won on time}", "{[%continues]}", "{[%analysis] (1. b3 (1. c3))}", "{[%result agreed 1/2]}",
    "{[%eval 1] [%cal Oa1a2,Ga1a2]}", "[%", "]", "[Event \"é\"]", "[Result \"+/-\"]", "[Result \"0-0\"]", "[Site \"",
    "[Termination \"abandoned\"]", "[termination \"time\"]", "1-0", "0-0", "½", "+/-", "*", "draw", "resigns", "time",
    "\n", "\n", "\n", ",", ",", ";", "\t", "|", "\"", "王", "/", "note", "$1", "moves", "position startpos", "hmvc 3;",
    "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w", "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2", "- 0 1",
];

#[test]
fn any_jumble_of_pgn_is_refused_or_kept() {
    for seed in 0..2000 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut text = String::from(*["", "1. b3 a4 ", "1,b3,a4,"].choose(rng).unwrap());
        for _ in 0..rng.random_range(1..10) {
            text.extend([*SCRAPS.choose(rng).unwrap(), if rng.random_ratio(3, 4) { " " } else { "" }]);
        }
        println!("{text:?}");
        assert_refused_or_kept(text.as_bytes());
    }
}
