//! `.culica` files: format 1 stays readable for good, and a damaged file says where.

use std::fs;
use std::time::Duration;

use culica::record::{FinalBoard, Game, Privacy, SeatInfo, Status, Summary, TimeControl, write_culica, write_pgn};

use crate::common::{assert_says, data, game, moves, ply, record, refusal};

fn fixture(name: &str) -> String {
    fs::read_to_string(data("format-1").join(name)).unwrap()
}

#[test]
fn format_1_of_cuchess_is_read_and_written() {
    let text = fixture("cuchess.culica");
    let saved = record(&text);
    assert_eq!(moves(&saved), "b1-b3 j6-j4 ( a6-a4 b3xa4 ( b3-b4 ) b6-b5 ) k1-k3 j4xk3");
    assert_eq!((saved.outcome().status, saved.outcome().winners), (Status::Resigned, vec![0]));
    assert!(saved.start().rules().chess_fifty_moves);
    let header = saved.header();
    assert_eq!(header.seats, [SeatInfo::person("Zoë"), SeatInfo::computer("Level 4", 4)]);
    let control = TimeControl { base: Duration::from_secs(600), increment: Duration::from_secs(5) };
    assert_eq!(header.time_control, Some(control));
    assert_eq!(header.clocks, Some([581_500, 603_000].map(Duration::from_millis)));
    assert_eq!((header.tag("Table"), header.hints_allowed, header.shuffled), (Some("7"), false, true));
    assert_eq!(saved.node(ply(&saved, 3)).notes().comment, "A {bold} try.");

    assert_eq!(write_pgn(&saved).unwrap(), fixture("cuchess.pgn"));
    assert_eq!(write_culica(&game(&fixture("cuchess.pgn"))).unwrap(), text);
}

#[test]
fn format_1_of_cubar_is_read_and_written() {
    let text = fixture("cubar.culica");
    let saved = game(&text);
    assert_eq!(moves(&saved), "r:a1,b1,c1 r:a2,a3 ( draw:g ) g:d1,d2,d3 draw:g");
    assert_eq!(saved.position_text(), "3/3/3/r2g8/r2g8/rrrg8/3/3/3 yygb,yggbb,ryyb 1");
    assert_eq!((saved.header().privacy, saved.header().undo_allowed), (Privacy::Peek, false));
    let Game::CuBar(record) = &saved else { panic!("it is CuBar") };
    assert!(record.start().rules().may_draw_freely);
    assert_says(&text, &record.start().bag().iter().map(|peg| peg.letter()).collect::<String>());
    assert_eq!(write_culica(&saved).unwrap(), text);
}

#[test]
fn a_summary_from_the_head_of_a_file_agrees_with_the_whole() {
    for name in ["cuchess.culica", "cubar.culica"] {
        let summary = Summary::read(&data("format-1").join(name)).unwrap();
        assert_eq!(summary, Summary::of(&game(&fixture(name))));
        let pegs = summary.final_board().map(|pegs| match pegs {
            FinalBoard::CuChess(position) => position.pieces().count(),
            FinalBoard::CuBar(cube) => cube.len(),
        });
        assert_eq!((summary.moves, pegs), (4, Some(if name == "cubar.culica" { 8 } else { 39 })));
    }
}

#[test]
fn another_program_may_lay_the_file_out_anew_and_add_fields() {
    let text = fixture("cubar.culica");
    let mut json: serde_json::Value = serde_json::from_str(&text).unwrap();
    json["added_later"] = serde_json::json!({"anything": [1, 2]});
    json["seats"][1]["club"] = "Cubs".into();
    json["moves"][2]["seen"] = serde_json::json!([true, null]);
    json["at_start"] = serde_json::json!({"mood": 1.5});
    let written = write_culica(&game(&json.to_string())).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&written).unwrap(), json);
    assert_eq!(written.matches("\"format\"").count() + written.matches("\"summary\"").count(), 2);
}

#[test]
fn a_newer_format_is_refused_by_name_whatever_else_it_holds() {
    for text in [r#"{"format": 2}"#, r#"{"moves": 7, "game": [], "format": 2}"#] {
        assert_says(&refusal(text), "format 2, from a newer version");
    }
}

#[test]
fn a_file_may_be_pasted_with_the_message_round_it() {
    let text = fixture("cubar.culica");
    let quoted: String = text.lines().map(|line| format!("> {line}\r\n")).collect();
    for message in [format!("// Sunday\n{text}"), format!("Look:\n```json\n{text}```\nBye"), quoted] {
        assert_eq!(write_culica(&game(&message)), write_culica(&game(&text)), "{message}");
    }
    assert_says(&refusal(format!("Look:\n\n{}", text.replace("\"format\": 1", "\"format\": x"))), "line 4");
    assert_says(&refusal(r#"{"format": 1, "title": "Mine", "puzzles": []}"#), "a puzzle book, not a game");
}

#[test]
fn a_damaged_file_names_the_cause_and_the_place() {
    for (name, from, to, cause) in [
        ("cuchess", "\"format\": 1,", "", "no \"format\" number"),
        ("cuchess", "\"format\": 1", "\"format\": \"1\"", "line 2"),
        ("cuchess", "\"cuchess\"", "\"chess\"", "\"game\": chess is neither"),
        ("cuchess", "bnr/kq1", "bnr/kq2", "\"start\": group 2"),
        ("cuchess", "\"k1-k3\"", "\"k1-k4\"", "entry 3 of \"moves\", move 2, k1-k4: "),
        ("cuchess", "\"after\":1,", "\"after\":6,", "entry 6 is not an earlier one"),
        ("cuchess", "\"current\": 4", "\"current\": 9", "\"current\": there is no entry 9"),
        ("cuchess", "Gk3j4", "Gk3j9", "\"arrows\""),
        ("cuchess", "chess_fifty_moves", "castling", "castling"),
        ("cuchess", "\"agreed\"", "\"checkmate\"", "\"result\""),
        ("cuchess", "2025-04-02T", "yesterday", "\"started\""),
        ("cuchess", "\n  ]\n}\n", "", "cut off"),
        ("cuchess", "\"moves\": [", "\"moves\": [\"b3\",", "expected an object in braces"),
        ("cubar", "\"bag\": \"g", "\"bag\": \"", "the bag's order has"),
        ("cubar", "\"bag\"", "\"sack\"", "needs the order of its bag"),
        ("cubar", "draw:g", "draw:r", "turn 4, draw:r: "),
        ("cubar", "\"round\": 2", "\"round\": 4", "\"series\""),
        ("cubar", "\"seats\": [", "\"seats\": [{},", "\"seats\": there are 4"),
    ] {
        let text = fixture(&format!("{name}.culica"));
        assert_says(&text, from);
        assert_says(&refusal(text.replace(from, to)), cause);
    }
}

#[test]
fn fields_that_do_not_fit_the_game_are_dropped() {
    let clocks = r#""time_control": {"base_ms": 60000, "increment_ms": 0}, "clocks_ms": [1, 2], "undo""#;
    let cubar = game(&fixture("cubar.culica").replace("\"undo\"", clocks));
    assert_eq!((cubar.header().time_control, cubar.header().clocks), (None, None));
    let cuchess =
        fixture("cuchess.culica").replace("600000", "0").replace("\"increment_ms\": 5000", "\"increment_ms\": 0");
    let cuchess = game(&cuchess.replace("\"undo\"", r#""disclosures": [{"turns": 1}], "undo""#));
    assert_eq!((cuchess.header().time_control, cuchess.header().disclosures.len()), (None, 0));
}

#[test]
fn copies_of_a_mark_are_merged() {
    let copies = format!("{}Gk3j4", "Gk3j4,".repeat(20_000));
    for name in ["cuchess.culica", "cuchess.pgn"] {
        assert_eq!(write_culica(&game(&fixture(name).replace("Gk3j4", &copies))).unwrap(), fixture("cuchess.culica"));
    }
}

#[test]
fn a_huge_name_is_cut_for_display_and_stored_whole() {
    let name = "Zoë".repeat(100_000);
    let named = game(&fixture("cuchess.culica").replace("Zoë", &name));
    assert_eq!((named.seat_name(0).chars().count(), culica::record::printable(&name).chars().count()), (201, 4001));
    assert!(write_culica(&named).unwrap().contains(&name));
}
