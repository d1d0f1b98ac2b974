//! The engine as other programs meet it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;

use crate::common::recorded_mates;

fn talk(input: impl Into<Vec<u8>>) -> String {
    let done = cargo_bin_cmd!("culica-cli").arg("uci").write_stdin(input).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

#[test]
fn it_introduces_itself_and_finds_a_mate() {
    let (position, _, key) = recorded_mates().find(|&(_, moves, _)| moves == 2).unwrap();
    let said = talk(format!("\u{feff}uci\r\nisready\r\nposition fen {position}\r\ngo depth 6\r\n"));
    for expected in ["name Hash", "name Threads", "name MultiPV", "uciok\nreadyok\n", "score mate 2"] {
        assert!(said.contains(expected), "{said}");
    }
    assert!(said.ends_with(&format!("bestmove {key}\n")));
    assert_eq!(
        talk(format!("position fen {position} moves a1\nposition fen {}\ngo nodes 9", mated())).lines().last(),
        Some("bestmove 0000")
    );
}

fn mated() -> String {
    recorded_mates().next().map(|(position, _, key)| position.after(key).to_string()).unwrap()
}

#[test]
fn options_and_clocks_are_obeyed() {
    let options = "setoption name multipv value 3\nsetoption name Hash value 1\nsetoption name Threads value 2\n";
    let said =
        talk(format!("{options}position startpos moves b1b3\ngo depth 3\ngo wtime 99999 btime -5 winc 0 binc 0\n"));
    assert!(said.contains("depth 3 multipv 3") && !said.contains("info string"), "{said}");
    assert_eq!(said.matches("bestmove").count(), 2);
}

#[test]
fn searchmoves_narrows_the_choice_to_its_legal_moves() {
    let said = talk("setoption name MultiPV value 5\nposition startpos\ngo searchmoves l1l2 a1a6 depth 3\n");
    assert!(said.ends_with("bestmove l1l2\n") && said.contains("depth 3 multipv 1"), "{said}");
    assert!(!said.contains("multipv 2"), "{said}");
    let said = talk("position startpos\ngo depth 2 searchmoves a1a6\n");
    assert!(said.contains("bestmove") && !said.contains("bestmove 0000") && !said.contains("a1a6"), "{said}");
}

#[test]
fn unknown_words_before_a_command_are_skipped() {
    assert_eq!(talk("well then isready\n"), "readyok\n");
}

#[test]
fn a_time_may_be_negative_or_have_a_fraction() {
    let said = talk("go movetime 10.5\ngo wtime -20 btime 5\n");
    assert_eq!((said.matches("info string").count(), said.matches("bestmove").count()), (0, 2), "{said}");
}

#[test]
fn no_bad_line_ends_it() {
    let bad: [&[u8]; 10] = [
        b"hello",
        b"never quit",
        b"\xff\xfe\x00",
        b"position",
        b"position fen 8/8 w",
        b"position startpos moves a1a6",
        b"go movetime soon",
        b"setoption value",
        b"setoption name Hash value much",
        b"setoption name Colour value 1",
    ];
    let said = talk([&bad.join(&b'\n')[..], b"\n\ngo depth 99999999999999 nodes 50\n"].concat());
    assert_eq!((said.matches("info string").count(), said.matches("bestmove").count()), (bad.len(), 1), "{said}");
}

#[test]
fn an_endless_search_answers_only_when_it_is_stopped() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_culica-cli"));
    let mut child = command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |order: &str, word: &str| {
        writeln!(input, "{order}").unwrap();
        let heard =
            lines.by_ref().map(Result::unwrap).find(|line| line.starts_with(word) || line.starts_with("bestmove"));
        assert!(heard.as_ref().unwrap().starts_with(word), "{heard:?} after {order}");
    };
    for start in ["startpos".into(), format!("fen {}", recorded_mates().next().unwrap().0)] {
        ask(&format!("position {start}\ngo infinite"), "info depth 3");
        ask("isready", "readyok");
        ask("stop", "bestmove");
    }
    // A stop also reaches a search that is still waiting, with other lines between.
    ask("position startpos\ngo movetime 300\nposition startpos\ngo depth 60\nposition startpos\nstop", "bestmove");
    ask("", "bestmove");
    ask("go infinite\nquit", "bestmove");
    assert!(child.wait().unwrap().success());
}

#[test]
fn uci_elo_counts_only_while_strength_is_limited() {
    let weak = "setoption name UCI_Elo value 0\n";
    let said = talk(format!("uci\n{weak}go depth 3\n"));
    assert!(said.contains("UCI_Elo type spin default 2800 min 0 max 2800") && said.contains("depth 3"), "{said}");
    let said = talk(format!("{weak}setoption name UCI_LimitStrength value true\ngo depth 3\ngo\n"));
    assert!(said.matches("bestmove").count() == 2 && !said.contains("depth 2"), "{said}");
}

#[test]
fn a_mated_position_scores_mate_0() {
    assert_eq!(talk(format!("position fen {}\ngo depth 3\n", mated())), "info depth 0 score mate 0\nbestmove 0000\n");
}

#[test]
fn a_long_queue_waits_for_the_search_and_is_then_obeyed() {
    let said = talk(format!("go infinite\n{}position startpos moves a1a6\nstop\n", "debug on\n".repeat(300_000)));
    let last: Vec<&str> = said.lines().rev().take(2).collect();
    assert!(last[1].starts_with("bestmove") && last[0].contains("a1a6"), "{last:?}");
}
