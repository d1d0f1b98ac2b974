//! Games as sites, databases, arbiters and spreadsheets write them.

use std::time::Duration;

use culica::record::{Nag, NodeId, TimeControl, write_pgn};

use crate::common::{assert_says, game, games, moves, ply, record, refusal};
use crate::faithful::assert_refused_or_kept;

const FOUR_MOVES: &str = "b1-b3 a6-a4 b3xa4 Nu3-b5";

/// The status and the score, which must also come back from both formats.
fn ending(text: &str) -> String {
    assert_refused_or_kept(text.as_bytes());
    let outcome = game(text).outcome();
    format!("{} {}", outcome.status.word(), outcome.score())
}

fn exported(text: &str) -> String {
    assert_refused_or_kept(text.as_bytes());
    write_pgn(&record(text)).unwrap()
}

#[test]
fn a_repeated_tag_stays_in_its_game_and_its_last_value_counts() {
    let tags =
        "[Event \"E\"][Site \"a\"][Variant \"Standard\"][White \"A\"][Site \"b\"][White \"B\"][Variant \"CuChess\"]";
    let tagged = game(&format!("{tags} 1. b3 *"));
    assert_eq!(
        (tagged.header().tag("Site"), tagged.header().tags.len(), tagged.seat_name(0)),
        (Some("b"), 2, "B".into())
    );
    assert_eq!(games("[Site \"a\"][Event \"1\"][Round \"1\"]\n[Event \"2\"] 1. b3 *").count(), 2);
}

#[test]
fn a_tag_may_run_over_lines() {
    for tag in [
        "[Site \"Town\nhall\"]",
        "[Site\n\"Town hall\"]",
        "[Site \"Town hall\"\n]",
        "[\nSite \"Town \n\n  hall\"]",
        "[Site \"Town hall\"",
    ] {
        let tagged = game(&format!("[Event \"E\"]\n{tag}\n[Round \"2\"]\n1. b3 *"));
        assert_eq!(
            (tagged.header().tag("Site"), tagged.header().tag("Round")),
            (Some("Town hall"), Some("2")),
            "{tag}"
        );
    }
    assert_eq!(game("[Site \"The kids'\nroom\"]\n\n1. b3 *").header().tag("Site"), Some("The kids' room"));
}

#[test]
fn a_star_does_not_erase_the_result_tag() {
    assert_eq!(ending("[Result \"0-1\"] 1. b3 *"), "resigned 0-1");
    assert_eq!(games("[Result \"0-1\"] 1. b3 *").label(0).result, "0-1");
}

#[test]
fn an_arbiters_result_is_kept_as_it_is() {
    for (score, winners) in [
        ("0-0", vec![]),
        ("1/2-0", vec![]),
        ("0-1/2", vec![]),
        ("1-1", vec![]),
        ("+/-", vec![0]),
        ("-/+", vec![1]),
        ("-/-", vec![]),
        ("+:-", vec![0]),
        ("--+", vec![1]),
        ("0F-1F", vec![1]),
    ] {
        for movetext in
            ["", "1. b3 a4", "1. b3 a4 *", score, &format!("1. b3 a4 {score}"), &format!("1. b3 {score} {{Late.}}")]
        {
            let text = format!("[Result \"{score}\"]\n\n{movetext}\n");
            assert_eq!((ending(&text), &game(&text).outcome().winners), (format!("adjudicated {score}"), &winners));
            let written = exported(&text);
            assert!(written.contains(&format!("[Result \"{score}\"]")) && !written.contains('$'), "{written}");
        }
    }
    for (text, expected) in [
        ("1. b3 a4 0-0", "adjudicated 0-0"),
        ("1. b3 a4 ½–0", "adjudicated 1/2-0"),
        ("[Result \"+ / -\"] 1. b3 1-0", "adjudicated +/-"),
        ("[Result \"1-0 ff\"] *", "adjudicated 1-0"),
        ("1. b3 +/-", "playing *"),
        ("[Result \"1-0\"] 1. b3 -/+", "resigned 1-0"),
    ] {
        assert_eq!(ending(text), expected, "{text}");
    }
    let signs = game("[Result \"+/-\"] 1. b3 +/- a4 +/-");
    assert_eq!([1, 2].map(|number| signs.node(ply(&signs, number)).notes().nags.clone()), [vec![Nag(16)], vec![]]);
    for castling in ["1. b3 a4 2. 0-0", "1. b3 0-0 2. c3 *", "1. b3 0-0 1-0", "1. b3 0-0-0"] {
        assert_says(&refusal(castling), "castling");
    }
}

#[test]
fn the_termination_tag_gives_the_reason_and_is_written_back() {
    for (termination, score, status) in [
        ("Abandoned", "1-0", "adjudicated"),
        ("adjudication", "1/2-1/2", "adjudicated"),
        ("Rules infraction", "0-1", "adjudicated"),
        ("Ann won - game abandoned", "1-0", "adjudicated"),
        ("Ann won on time", "1-0", "timeout"),
        ("Game drawn by timeout vs insufficient material", "1/2-1/2", "timeout"),
        ("Time", "0-1", "timeout"),
        ("Timeout won by resignation", "1-0", "resigned"),
        ("Normal", "1-0", "resigned"),
        ("Abandoned", "*", "playing"),
    ] {
        let text = format!("[Result \"{score}\"][Termination \"{termination}\"] 1. b3 {score}");
        assert_eq!(ending(&text), format!("{status} {score}"), "{termination}");
        assert_says(&exported(&text), &format!("[Termination \"{termination}\"]"));
    }
}

#[test]
fn a_win_on_time_may_be_told_after_the_moves() {
    for end in [
        "{ White wins on time. } 1-0",
        "1-0 {Black forfeits on time}",
        "1-0 (time)",
        "(on time) 1-0",
        "1-0 on time",
        "White won on time",
        "Black lost on time, 1-0",
        "Ann Lee won on time 1-0",
        "1-0\nWhite won on time.",
        "; Black's flag fell\n1-0",
    ] {
        assert_eq!(ending(&format!("1. b3 a4 2. c3 {end}")), "timeout 1-0", "{end}");
    }
    for text in [
        "1. b3 {He lost on time last week} a4 1-0",
        "1. b3 a4 {Short on time} 1-0",
        "[Termination \"Normal\"] 1. b3 {won on time} 1-0",
    ] {
        assert_eq!(ending(text), "resigned 1-0", "{text}");
    }
}

#[test]
fn brackets_that_go_on_from_the_last_move_are_kept_and_not_played() {
    for (text, expected) in [
        ("1. b3 a4 (2. bxa4 Nub5) *", "b1-b3 a6-a4 ( b3xa4 Nu3-b5 )"),
        ("1. b3 a4 (bxa4)", "b1-b3 a6-a4 ( b3xa4 )"),
        // Both sides could move a pawn to row 4 or 3 here, so the number decides.
        ("1. c3 a4 (2. c4)", "c1-c3 a6-a4 ( c3-c4 )"),
        ("1. c3 a4 (1... c4)", "c1-c3 a6-a4 ( c6-c4 )"),
        ("1. b3 (1... a5) a4", "b1-b3 a6-a4 ( a6-a5 )"),
        ("1. b3 a4 {Oh.} (2. bxa4) 0-1", "b1-b3 a6-a4 ( a6-a4 b3xa4 )"),
    ] {
        let read = game(text);
        assert_eq!((moves(&read).as_str(), read.node(read.current()).ply()), (expected, 2), "{text}");
        assert_eq!(read.current(), read.end_of_line(NodeId::START));
        assert_refused_or_kept(text.as_bytes());
    }
    assert_says(&exported("1. b3 a4 {Oh.} (2. bxa4) 0-1"), "1. b1-b3 a6-a4 {Oh.} (1... a6-a4 2. b3xa4) 0-1");
    assert_says(&exported("1. b3 a4 0-1\n(2. bxa4 {and} Nub5)\n"), "a6-a4 {(2. bxa4 and Nub5)} 0-1");
}

#[test]
fn a_variation_is_kept_as_a_comment_from_its_null_move_on() {
    for (variation, written) in [
        (
            "({It threatens} 1... -- 2. b4 {[%clk 0:00:01] to win} (2. c3))",
            "a6-a4 {It threatens 1... -- 2. b4 to win (2. c3)}",
        ),
        ("(1... a5 2. Z0 a4)", "(1... a6-a5 {2. Z0 a4})"),
    ] {
        let text = format!("1. b3 a4 {variation} 2. c3 *");
        assert_says(&exported(&text), written);
        assert_eq!(game(&text).line_through(NodeId::START).len(), 3);
    }
}

#[test]
fn piece_letters_may_be_german_french_or_spanish() {
    let english = moves(&game("1. b3 a4 2. bxa4 Nub5 3. Ky2 Kt2 4. Qb1 Bu2-t1 5. Rx3-y3"));
    for text in [
        "1. b3 a4 2. bxa4 Sub5 3. Ky2 Kt2 4. Db1 Lu2-t1 5. Tx3-y3",
        "1. b3 a4 2. bxa4 Cub5 3. Ry2 Rt2 4. Db1 Fu2-t1 5. Tx3-y3",
        "1. b3 a4 2. bxa4 Cub5 3. Ry2 Rt2 4. Db1 Au2-t1 5. Tx3-y3",
        "B1-B3 A6-A4 B3XA4 SU3-B5 Y1-Y2 T1-T2 DY3-B1 LU2-T1 TX3-Y3",
    ] {
        assert_eq!(moves(&game(text)), english, "{text}");
    }
    assert_eq!(moves(&game("3/3/3/P11/12/12/7k4/12/12/3/1K1/3 w\n1. a6-s3=T")), "a6-s3=R");
    assert_eq!(moves(&games("b3").game_after(0, "Su3-b5").unwrap()), "b1-b3 Nu3-b5");
    assert_says(&refusal("1. b3 Sub5 2. b3-b6"), "move 2, b3-b6: ");
    assert_says(&refusal("1. b3 Nub5 2. Ry2"), "move 2, Ry2: ");
}

#[test]
fn other_programs_commands_are_kept_and_are_no_text() {
    let text = "1. b3 { [%eval #-3] [%clk 0:04:59] Quiet. [%emt\n0:00:01] [%cal Gb1b3,Oe1e3] [%csl Pa1] } *";
    let read = game(text);
    let notes = read.node(ply(&read, 1)).notes();
    assert_eq!((notes.comment.as_str(), notes.arrows.len()), ("Quiet.", 1));
    assert_eq!(notes.commands, "[%eval #-3] [%emt 0:00:01] [%cal Oe1e3] [%csl Pa1]");
    assert_says(&exported(text), "[%eval #-3] [%emt 0:00:01]");
}

#[test]
fn a_draw_offer_is_written_back() {
    assert_says(&exported("1. b3 (=) a4(=) 2. c3 = *"), "1. b1-b3 (=) 1... a6-a4 (=) 2. c1-c3 $10 *");
}

#[test]
fn a_comment_may_hold_a_brace() {
    for comment in ["or c3 {and d3", "a {b} c", "Better 1. c3 d5 {unclear", ":-{"] {
        let read = game(&format!("1. b3 {{{comment}}} a4 {{next}} *"));
        assert_eq!((read.node(ply(&read, 1)).notes().comment.as_str(), read.move_count()), (comment, 2));
    }
}

#[test]
fn a_long_comment_is_wrapped_and_comes_back_as_it_was() {
    let comment = "Some 50 % of [all] games go so. ".repeat(20) + "\nA line of its own.";
    let written = exported(&format!("1. b3 {{[%clk 0:01:00] {}}} a4 *", comment.replace(" \n", "\n")));
    assert!(written.lines().all(|line| line.len() < 80 && !line.starts_with('%')), "{written}");
    let read = game(&written);
    assert_eq!(read.node(ply(&read, 1)).notes().comment, comment.replace(" \n", "\n"));
}

#[test]
fn a_score_sheet_may_have_a_column_of_notes() {
    for (sheet, note) in [
        ("No,White,Black,Notes\n1,b3,a4,good start\n2,bxa4,Nub5,", "good start"),
        ("No;White;Black;Notes\n1;b3;a4;c3 was better\n2;bxa4;Nub5;draw offered", "c3 was better"),
        ("1,b3,a4,\"risky, as 2. c3\nshows\"\n2,bxa4,Nub5", "risky, as 2. c3\nshows"),
        ("1.\tb3\ta4\tok, I think\n2.\tbxa4\tNub5\t5 minutes left", "ok, I think"),
        ("| # | W | B | Note |\n|--|--|--|--|\n| 1 | b3 | a4 | Zoë's idea |\n| 2 | bxa4 | Nub5 | |", "Zoë's idea"),
        (" 1.  b3     a4     good start\n 2.  bxa4   Nub5", "good start"),
        ("White,Black,Notes\nb3,a4,good\nbxa4,Nub5,", "good"),
        ("No,White,Black,Notes\n1.0,b3,a4,(book)\n2.0,bxa4,Nub5,", "(book)"),
        ("1,b3,a4,draw?\n2,bxa4,Nub5,c3!?", "draw?"),
        ("1,b3,a4,0.5\n2,bxa4,Nub5,0.3", "0.5"),
        ("1. b3 a4 good start\n2. bxa4 Nub5", "good start"),
        ("1,b3,a4,fine,2,bxa4,Nub5", "fine"),
        ("1;b3;quick;a4;slow\n2;bxa4;;Nub5;", "slow"),
        ("1,b3,\n1...,a4,好\n2,bxa4,\n2...,Nub5,", "好"),
    ] {
        let read = game(sheet);
        assert_eq!((moves(&read).as_str(), read.node(ply(&read, 2)).notes().comment.as_str()), (FOUR_MOVES, note));
    }
    assert_eq!(ending("1,b3,a4,fine\n2,c3,,Black lost on time"), "timeout 1-0");
    assert_eq!(ending("1,b3,a4,1-0,well played"), "resigned 1-0");
    for slip in ["1,b3,m4,note", "1. b3 a4 oops 2. c3", "1. b3, a4, c3 oops d5"] {
        assert_says(&refusal(slip), "line 1, move ");
    }
}

#[test]
fn a_time_control_needs_some_time() {
    let control = |value: &str| game(&format!("[TimeControl \"{value}\"] 1. b3 *")).header().time_control;
    assert_eq!(control("0+1"), Some(TimeControl { base: Duration::ZERO, increment: Duration::from_secs(1) }));
    assert_eq!(["0+0", "0", "-", "?", "1/86400"].map(control), [None; 5]);
}
