//! Position text as people paste it, and the errors of a set-up position.

use culica_core::cuchess::{Position, Setup};
use proptest::prelude::*;

use super::common::position;

const BOARD: &str = "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR";

#[test]
fn lenient_forms_read_like_the_clean_one() {
    assert_eq!(Position::start().to_string(), format!("{BOARD} w - 0 1"));
    for form in ["@ w", "@ w -", "@ w - 0", "@ w - - 0 1", " \"@ w - 0 1\"\r\n", "“@\u{a0}w – 0 0”", "\u{feff}'@  W'"]
    {
        assert_eq!(position(&form.replace('@', BOARD)), Position::start(), "{form}");
    }
}

#[test]
fn en_passant_is_written_only_when_it_is_legal() {
    let legal = "1k1/3/3/12/12/p10P/12/12/12/3/3/1K1 w a5 0 2";
    assert_eq!(position(&legal.replace("a5", "- a5")).to_string(), legal);
    let idle = "1k1/3/3/12/12/p9P1/12/12/12/3/3/1K1 w a5 0 2";
    assert_eq!(position(idle), position(&idle.replace("a5", "-")));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, words) in [
        (String::new(), "empty"),
        ("6k1/1p3pp1/p6p/3r4/8/1P4P1/P4PKP/2R5 w - - 3 31".to_owned(), "ordinary chess"),
        ("3/3/3 w".to_owned(), "this has 3"),
        (BOARD.replace("rqn", "rwn"), "group 3 (s3–u3): 'w'"),
        (BOARD.replacen("12", "13", 1), "group 5 (a5–l5) needs 12 squares, and has 13"),
        (BOARD.replacen("12", "99999999999999999999999K", 1), "group 5"),
        (BOARD.to_owned(), "side to move"),
        (format!("{BOARD} w KQkq - 0 1"), "en passant field"),
        (format!("{BOARD} w - -1 1"), "fifty-move count must be a whole number"),
        (format!("{BOARD} w - 0 99999999999999999999"), "move number is too large"),
        (format!("{BOARD} w - 0 1 more"), "\"more\" follows"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let before = position("1k1/3/3/12/12/12/12/12/12/1Q1/3/1K1 b - 4294967295 4294967295");
    assert!(before.after(before.legal_moves()[0]).to_string().ends_with("w - 4294967295 4294967295"));
}

#[test]
fn every_error_is_listed() {
    let setup: Setup = "kPk/3/3/12/12/12/12/12/R11/3/3/3 w c5 0 1".parse().unwrap();
    let errors: Vec<String> = setup.errors().iter().map(|error| format!("{error} {:?}", error.squares())).collect();
    let expected = [
        "White has no king []",
        "Black has more than one king: s1 and u1 [s1, u1]",
        "a pawn may not stand on a base: t1 [t1]",
        "Black's king on s1 is in check from a1, but it is White's move [s1, a1]",
        "c5 cannot be the en passant square: no pawn of Black's has just stepped over it [c5]",
    ];
    assert_eq!(errors, expected);
}

proptest! {
    #[test]
    fn damaged_text_is_refused_or_playable(at in 0..70_usize, cut in 0..3_usize, junk in "[kKpPq0-9/ a-l♔-]{0,3}") {
        let text = format!("{BOARD} w - 0 1     ");
        if let Ok(read) = format!("{}{junk}{}", &text[..at], &text[at + cut..]).parse::<Position>() {
            prop_assert_eq!(position(&read.to_string()).perft(2), read.perft(2));
        }
    }
}
