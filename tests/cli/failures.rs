//! Exit statuses and messages: 1 for refused input, 2 for wrong usage, and never a panic.

use std::process::Command;

use crate::run::{PROGRAM, assert_failed, assert_fails, cli};

#[test]
fn refused_input_exits_1_with_the_cause_and_the_place() {
    for (args, wanted) in [
        (&["show", "illegal-move.pgn"][..], "move 11, Ky1-g1: a king in check may not leave its face"),
        (&["show", "one-bad-game.pgn", "--game", "2"], "one-bad-game.pgn, game 2, line 17, move 3, h1-h4: "),
        (&["show", "one-bad-game.pgn", "--game", "4"], "only 3 games"),
        (&["show", "cuchess", "--game", "2"], "only one game"),
        (&["show", "missing.pgn"], "missing.pgn: there is no such file"),
        (&["show", "games/2025/03/31.pgn"], "there is no such file"),
        (&["show", ""], "there is no such file"),
        (&["show", "."], "a folder"),
        (&["show", "-"], "standard input: this is empty"),
        (&["show", "8/8/8/4k3/8/8/8/R3K3 w Q - 0 1"], "ordinary chess"),
        (&["moves", "cuchess", "--after", "b3 b3"], "move 1, b3: "),
        (&["moves", "cubar", "--after", "b1-b3"], "turn 1, b1-b3: "),
        (&["best", "utf16.pgn"], "the game is already over (checkmate)"),
        (&["best", "half-signs.pgn"], "the game is already over (agreed)"),
        (&["perft", "cubar", "1"], "CuChess only"),
    ] {
        assert_fails(args, 1, wanted);
    }
}

#[test]
fn wrong_usage_exits_2() {
    for (args, wanted) in [
        (&[][..], "Usage"),
        (&["dance"], "dance"),
        (&["show"], "SOURCE"),
        (&["show", "cuchess", "--game", "0"], "numbered from 1"),
        (&["show", "cubar", "--players", "5"], "--players"),
        (&["show", "cubar", "--seed", "soon"], "--seed"),
        (&["best", "cuchess", "--level", "0"], "the levels of CuChess are 1 to"),
        (&["best", "cubar", "--level", "99"], "the levels of CuBar are 1 to"),
        (&["perft", "cuchess"], "DEPTH"),
        (&["perft", "cuchess", "100000"], "DEPTH"),
        (&["convert", "cuchess"], "OUT"),
    ] {
        assert_fails(args, 2, wanted);
    }
}

#[test]
fn no_input_can_act_on_the_terminal() {
    const WIPE: &str = "\u{1b}[2J\u{7}\r";
    assert_fails(&["show", WIPE], 1, "no such file");
    assert_fails(&["show", "cuchess", "--after", WIPE], 1, "not a move");
    assert_fails(&["show", "cuchess", "--seed", WIPE], 2, "--seed");
    let tagged = |name: &str| cli(&["show", "-"]).write_stdin(format!("[{name} \"\u{1b}[2J\"]\n*")).output().unwrap();
    assert_failed(&tagged("Variant"), 1, "\\u{1b}[2J");
    assert!(tagged("White").stdout.ends_with(b"playing: \\u{1b}[2J to move\n"));
}

#[test]
fn a_pipe_with_no_reader_is_no_panic() {
    let status = |args: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Command::new(PROGRAM).args(args).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
    };
    for args in [&["show", "cuchess"][..], &["moves", "cuchess"], &["perft", "cuchess", "1"], &["--help"]] {
        assert_eq!(status(args), Some(0), "{args:?}");
    }
    assert_eq!([status(&["show", "missing.pgn"]), status(&["show"])], [Some(1), Some(2)]);
}

/// Runs a line of shell, in which `$0` is the program, with 1 GB of memory.
#[cfg(target_os = "linux")]
fn capped(line: &str) -> std::process::Output {
    Command::new("sh").args(["-c", &format!("ulimit -v 1048576; {line}"), PROGRAM]).output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_exits_1() {
    assert_failed(&capped("\"$0\" show cuchess > /dev/full"), 1, "standard output could not be written");
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_would_outgrow_the_limit_when_written_is_refused_within_1_gb() {
    let folder = tempfile::tempdir().unwrap();
    let comment = r"printf 'b3 {%070d' 0; head -c 66000000 /dev/zero | tr '\0' '\1'; echo '}'";
    for out in ["game.culica", "game.pgn"].map(|name| folder.path().join(name)) {
        assert_failed(&capped(&format!("({comment}) | \"$0\" convert - '{}'", out.display())), 1, "64 MB");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_within_1_gb_even_if_it_never_ends() {
    for (input, limit) in [
        ("yes", "64 MB"),
        ("yes 'Ky2 Kt2 Ky1 Kt1' | head -c 60000000", "100,000 moves"),
        ("echo b3; yes '(' | head -c 60000000", "100 deep"),
        (r#"echo '{"format":1,"moves":['; yes '{},' | head -n 15000000; echo '{}]}'"#, "100,000 moves"),
    ] {
        assert_failed(&capped(&format!("({input}) | \"$0\" show -")), 1, limit);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_unknown_field_of_a_game_takes_little_memory() {
    let head = r#"{"format":1,"game":"cuchess","start":"3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w","moves":[],"x":["#;
    let output = capped(&format!("(echo '{head}'; yes '{{\"a\":0}},' | head -n 3000000; echo '0]}}') | \"$0\" show -"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
