//! Lists of moves and single positions, in a file or played on with.

use culica::record::NodeId;

use crate::common::{assert_says, game, games, moves, refusal};

const START: &str = "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR w - 0 1";
const PROMOTING: &str = "3/3/3/P11/12/12/7k4/12/12/3/1K1/3 w";
const CUBAR: &str = "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2";
const FOUR_MOVES: &str = "b1-b3 a6-a4 b3xa4 Nu3-b5";

fn after(source: &str, list: &str) -> Result<String, String> {
    games(source).game_after(0, list).map(|game| moves(&game)).map_err(|error| error.to_string())
}

#[test]
fn a_list_may_be_typed_in_any_of_the_usual_ways() {
    for list in [
        "b1b3 a6a4 b3a4 u3b5",
        "B1-B3 A6-A4 B3XA4 NU3-B5",
        "b1 - b3 a6 – a4 b3 x a4 Nu3 - b5",
        "B1 - B3\nA6 - A4\nB3 X A4\nU3 - B5",
        "b1–b3 a6—a4 b3×a4 ♞u3−b5",
        "b3 a4 bxa4 Nub5",
        "♙b1-b3 ♟a6-a4 ♙b3xa4 ♘\u{fe0f}u3-b5",
        "b1xb3+ a6-a4# b3-a4 Nu3xb5++",
        "1. b3 a4 2. bxa4 Nub5",
        "1.b3 1...a4 2.bxa4 2...Nub5",
        "1 b3 1. ... a4 2 bxa4 2… Nub5",
        "1. b3 2. a4 3. bxa4 4. Nub5",
        "7. b3 a4 7. bxa4 Nub5",
        "1) b3 a4\n2) bxa4 Nub5",
        "* b3\n* a4\n* bxa4\n* Nub5",
        "*1. b3 a4 2. bxa4 Nub5*",
        "01. b3 a4\n02. bxa4 Nub5",
        "1. b3, a4, 2. bxa4, Nub5.",
        "1;b1-b3;a6-a4\n2;b3xa4;Nu3-b5",
        "\"1\",\"b1-b3\",\"a6-a4\"\n\"2\",\"b3xa4\",\"Nu3-b5\"",
        "b1-b3!? a6-a4 ?! b3xa4+- Nu3-b5 ±",
        "b1-b3= a6-a4 = b3xa4± Nu3-b5-+",
        "b1-b3+/- a6-a4 +/= b3xa4!!+- Nu3-b5∞",
    ] {
        assert_eq!(moves(&game(list)), FOUR_MOVES, "{list}");
        assert_eq!(after(START, list).as_deref(), Ok(FOUR_MOVES), "{list}");
    }
}

#[test]
fn lines_above_move_one_are_a_title() {
    for title in [
        "Ann - Bo",
        "Ann vs Bo, 1-0",
        "31.03.2025",
        "1/4/2025, round 1",
        "2025-03-31\nKitchen table\n\nWhite   Black",
        "1st game",
        "1. Runde",
        "1. b3 opening, second try",
        "B3 cup (final",
        "[Club night]",
        "# Game 2 *",
        "Draw for round 2",
        "\"Friday\": Ann's game",
        "| No. | White | Black |\n|---|---|---|",
    ] {
        let titled = game(&format!("{title}\n1. b3 a4\n2. bxa4 Nub5\n"));
        assert_eq!(moves(&titled), FOUR_MOVES, "{title}");
        assert_eq!(titled.node(NodeId::START).notes().comment, title);
    }
}

#[test]
fn a_position_above_the_moves_is_where_they_start() {
    for number in [1, 12] {
        assert_eq!(moves(&game(&format!("Mate soon\n{PROMOTING}\n{number}. a6-s3=Q"))), "a6-s3=Q");
    }
}

#[test]
fn a_list_of_cubar_turns_is_refused_as_such() {
    for list in ["1. r:a1,b1,c1 2. draw".to_owned(), format!("{CUBAR}\n1. r:a2,a3")] {
        assert_says(&refusal(list), "CuChess only");
    }
}

#[test]
fn a_promotion_names_its_piece_in_any_of_the_usual_ways() {
    for typed in ["a6s3r", "a6-s3R", "A6-S3=r", "a6-s3(R)", "a6-s3/R", "a6 - s3 = R", "a6-s3 (R)!", "as3=R", "s3=♖"] {
        assert_eq!(after(PROMOTING, typed).as_deref(), Ok("a6-s3=R"), "{typed}");
    }
    assert_says(&after(PROMOTING, "a6-s3").unwrap_err(), "move 1, a6-s3: a promotion must name its piece");
}

#[test]
fn en_passant_may_be_marked() {
    for mark in ["", "ep", " ep", "e.p.", " e.p.", " E.P.", "e.p.+", "+ e.p.", " (e.p.)", " e.p.!", "e.p"] {
        let played = game(&format!("1. e3 h4 2. e4 f4 3. e4xf5{mark} h3"));
        assert_eq!(moves(&played), "e1-e3 h6-h4 e3-e4 f6-f4 e4xf5 h4-h3", "{mark}");
    }
}

#[test]
fn a_refusal_names_the_line_the_move_and_the_cause() {
    assert_says(&refusal("1. b3 a4\n2. b3-b5"), "line 2, move 2, b3-b5: ");
    assert_says(&refusal("Ann - Bo\n1. m1-m3 a4\n2. c3"), "line 2, move 1, m1-m3: ");
    assert_says(&refusal("1. b3 a4\n2. b3-m4"), "there is no square m4");
    assert_says(&refusal("1. l2 e4 2. h3 i4 3. e2 ixh3 4. d3 exd3 5. Nl1 b4 6. Nb2"), "Nl1-b2");
    assert_says(&after(START, "b3 a4 (a5)").unwrap_err(), "variations");
}

#[test]
fn play_runs_on_past_two_draws_and_no_other_end() {
    let repeated = "Ky2 Kt2 Ky1 Kt1 Ky2 Kt2 Ky1 Kt1";
    let status = |source: &str, list: &str| games(source).game_after(0, list).unwrap().outcome().status.word();
    assert_eq!(status(repeated, ""), "repetition");
    assert_eq!(status(&format!("{repeated} 1/2-1/2"), "b3"), "playing");
    let tired = "1k1/3/3/12/12/12/12/12/12/R2/3/1K1 w - 99 80";
    assert_eq!((status(tired, "Ky2"), status(tired, "Ky2 Kt2")), ("fifty-moves", "fifty-moves"));
    for (over, end) in [
        ("c3 c4 f2 f5 Qc1 k5 Qd2 j4 Qxh6#", "checkmate"),
        ("1k1/3/3/12/12/12/12/12/12/3/3/1K1 b", "insufficient-material"),
        ("b3 1-0", "resigned"),
        ("b3 1/2-1/2", "agreed"),
    ] {
        assert_says(&after(over, "Kt2").unwrap_err(), &format!("the game is already over ({end})"));
    }
    assert_says(&refusal("c3 c4 f2 f5 Qc1 k5 Qd2 j4 Qxh6# Kt2"), "move 5, Kt2: the game is already over");
}

#[test]
fn a_position_may_be_pasted_with_what_stood_round_it() {
    let board = START.split(' ').next().unwrap();
    for text in [
        format!("{board} w"),
        format!("{board} w - - 0 1"),
        format!("'{START}'"),
        format!("“{START}”"),
        format!("`{START}`\n"),
        format!("FEN: {START}"),
        format!("The start\n\n{START}.\n"),
        START.replace(' ', "\n"),
        START.replacen("/12", "/\n12", 1),
    ] {
        assert_eq!(game(&text).position_text(), START, "{text}");
    }
    assert_eq!(game("“3/3/3/12/12/rrr9/3/3/3 bgyy, bbggyrr 2”").position_text(), CUBAR);
}

#[test]
fn a_position_that_opens_as_a_move_does_is_still_a_position() {
    let cuchess = ["k2", "1k1", "2k", "b1k", "kb1", "bk1", "nk1", "1kr", "q1k", "k1N"];
    let cuchess = cuchess.map(|group| format!("{group}/3/3/p11/12/12/12/12/12/3/3/1K1 w - 0 1"));
    let cubar = ["b2", "1b1", "g1r", "y2", "1yb", "bb1"].map(|group| format!("{group}/3/3/12/12/12/3/3/1b1 r,y 1"));
    for position in cuchess.iter().chain(&cubar) {
        for text in [position.clone(), format!("Try this:\n{position}"), position.replace("/3/1", "/3/\n1")] {
            assert_eq!(game(&text).position_text(), *position);
        }
    }
    for position in cuchess {
        assert_eq!(moves(&game(&format!("{position}\n1. Ky2"))), "Ky1-y2");
    }
}

#[test]
fn a_bad_position_names_the_cause_and_the_place() {
    for (text, cause) in [
        (START.replace("/RQN", ""), "has 11"),
        (START.replace("B1B", "B2B"), "group 11 (x2–z2)"),
        (START.replace("nkr", "n1r"), "king"),
        (START.replace("- 0", "m9 0"), "en passant"),
        (CUBAR.replace("rrr9", "rrrrr7"), "longer than four"),
        (CUBAR.replace("yygb", "yygk"), "rack 1"),
        (CUBAR.replace("3/3/3/12", "3/3/12"), "nine groups"),
        (CUBAR.replace(" 2", " 3"), "seat 3"),
    ] {
        assert_says(&refusal(text), cause);
    }
}

#[test]
fn cubar_turns_may_be_typed_loosely() {
    for list in ["r:a2,a3 draw:g", "R:A3,A2 DRAW:G", "r:a3+r:a2, draw:green", "1. r: a2, a3 2. draw: g"] {
        assert_eq!(after(CUBAR, list).as_deref(), Ok("r:a2,a3 draw:g"), "{list}");
    }
    assert_says(&after(CUBAR, "r:a2,a3 pass").unwrap_err(), "turn 2, pass: ");
}

#[test]
fn a_named_draw_takes_its_colour_unless_a_saved_order_disagrees() {
    let stuck = "3/3/3/12/12/12/3/3/3 r,y 1";
    let drawn = games(stuck).game_after(0, "draw:b draw:r draw:g").unwrap();
    assert_eq!(drawn.position_text(), "3/3/3/12/12/12/3/3/3 rgb,ry 2");

    let mut undone = drawn;
    undone.go_to(culica::record::NodeId::START);
    let saved = culica::record::write_culica(&undone).unwrap();
    assert_eq!(after(&saved, "draw draw:r draw").as_deref(), Ok("draw:b draw:r draw:g"));
    assert_says(&after(&saved, "draw:y").unwrap_err(), "turn 1, draw:y: ");
    assert_says(&after("3/3/3/12/12/12/3/3/3 y,rrrrrrrrrrrrrr 1", "draw:r").unwrap_err(), "red");
}
