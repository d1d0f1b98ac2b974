//! `ending`, the cache of its tables, and the commands that search with them.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use culica_core::cuchess::Side;
use tempfile::tempdir;

use crate::common::placed;

/// The standard output of a run that must succeed, with no message.
fn printed(home: &Path, args: &[&str], input: &str) -> String {
    let mut command = cargo_bin_cmd!("culica-cli");
    let done = command.env("CULICA_HOME", home).args(args).write_stdin(input).assert().success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// The longest mate with bishop and knight, whose table is among the quickest to build.
const MATE_IN_TEN: &str = "3/3/3/12/3N8/12/12/K4B6/2k9/3/3/3 w";

#[test]
fn it_prints_the_value_and_the_moves_that_keep_it() {
    let home = tempdir().unwrap();
    let ending = |pieces, side| printed(home.path(), &["ending", &placed(pieces, side).to_string()], "");
    assert_eq!(ending("Ky2 ka6", Side::Black), "draw\na6a5\na6b5\na6b6\na6l5\na6l6\na6s3\na6t3\n");
    assert_eq!(ending("Ka1 Qu3 kc1", Side::Black), "mated in 0\n");
    assert_eq!(ending("Kb4 Pa6 kc6", Side::White), "mate in 2\na6s3r\n");
    assert!(!home.path().join("cache").exists(), "three men need no file");
}

#[test]
fn more_men_and_cubar_are_refused() {
    for (source, cause) in [("cuchess", "at most 4 men, kings included, and this position has 40"), ("cubar", "CuBar")]
    {
        let refused = cargo_bin_cmd!("culica-cli").args(["ending", source]).assert().code(1).stdout("");
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(cause));
    }
}

#[test]
fn a_table_is_cached_and_a_damaged_one_is_built_again() {
    let home = tempdir().unwrap();
    let ending = || printed(home.path(), &["ending", MATE_IN_TEN], "");
    let answer = ending();
    assert!(answer.starts_with("mate in 10\n"), "{answer}");
    let path = home.path().join("cache/endings/KBNK.ending");
    let written = || fs::metadata(&path).unwrap().modified().unwrap();
    let first_written = written();
    assert_eq!((ending(), written()), (answer.clone(), first_written));

    let whole = fs::read(&path).unwrap();
    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    fs::write(&path, damaged).unwrap();
    assert_eq!(ending(), answer);
    assert!(fs::read(&path).unwrap() == whole);
}

#[test]
fn a_cache_that_cannot_be_written_is_no_failure() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cache"), "a file where the folder should be").unwrap();
    assert!(printed(home.path(), &["ending", MATE_IN_TEN], "").starts_with("mate in 10\n"));
}

#[test]
fn only_full_strength_uses_the_cache_and_no_search_fills_it() {
    let home = tempdir().unwrap();
    let uci = |go| printed(home.path(), &["uci"], &format!("position fen {MATE_IN_TEN}\ngo {go}\n"));
    let best = |options: &[&str]| printed(home.path(), &[&["best", MATE_IN_TEN, "--seed", "1"], options].concat(), "");
    let repeatable = || [best(&[]), best(&["--level", "7"]), best(&["--rating", "2000"]), best(&["--nodes", "300"])];
    let before = repeatable();
    assert!(!uci("depth 1").contains("score mate"));
    assert!(!home.path().join("cache").exists());

    let answer = printed(home.path(), &["ending", MATE_IN_TEN], "");
    assert!(uci("depth 1").contains("score mate 10"));
    assert!(answer.contains(&best(&["--ms", "5000"])));
    assert!(!uci("nodes 300").contains("score mate"));
    assert_eq!(repeatable(), before);
}
