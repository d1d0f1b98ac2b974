//! The CuBar commands of `culica-cli`.

use assert_cmd::cargo::cargo_bin_cmd;

use crate::support::FULL_RACK;

/// The exit status, standard output and standard error.
fn run(words: &str, more: &[&str]) -> (i32, String, String) {
    let output = cargo_bin_cmd!("culica-cli").args(words.split(' ')).args(more).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn printed(words: &str, more: &[&str]) -> String {
    let (status, out, messages) = run(words, more);
    assert_eq!(status, 0, "{messages}");
    out
}

#[test]
fn best_repeats_itself_with_a_seed_and_nodes() {
    for source in ["3/3/3/12/12/12/3/3/3 rrrgggb,rryygbb 1", FULL_RACK] {
        for level in ["1", "2", "3"] {
            let best = || printed("best --seed 9 --nodes 5000 --level", &[level, source]);
            let turn = best();
            assert_eq!(best(), turn);
            printed("show --after", &[turn.trim(), source]);
        }
    }
}

#[test]
fn solve_prints_a_verdict_and_its_turns() {
    let position = |racks| format!("3/3/3/12/12/r1r9/3/3/3 {racks} 1");
    assert_eq!(printed("solve", &[&position("r,b")]), "the rack can go out in one way only: red on b1\nr:b1\n");
    assert_eq!(printed("solve", &[&position("g,b")]), "no peg of the rack can be placed\n");
    assert_eq!(printed("solve", &[&position("ggg,b")]).lines().count(), 3);
    assert!(printed("solve", &[FULL_RACK]).starts_with("the rack cannot go out; at most 27 of its 28 pegs"));
    assert_eq!(run("solve", &[&position("r,-")]).2, "culica-cli: the game is already over (out)\n");
    assert_eq!((run("solve cubar --mate 1", &[]).0, run("solve cuchess", &[]).0), (1, 2));
}

#[test]
fn a_match_prints_its_rate_and_interval() {
    let (status, out, progress) = run("match cubar --players 3 --games 10 --level 1 --against 1", &[]);
    let expected = "level 1 against level 1: 3 seats, 12 games, seed 1\n\
                    wins: 33.33%, 95% interval 33.33% to 33.33%\n\
                    an equal would win: 33.33%\ntime a turn: ";
    assert!(status == 0 && out.starts_with(expected), "{out}");
    assert!(progress.starts_with("3 of 12 games\n"), "{progress}");
    for wrong in ["--players 5", "--games 0", "--level 4", "--against 0"] {
        assert_eq!(run(&format!("match cubar {wrong}"), &[]).0, 2, "{wrong}");
    }
}

#[test]
fn a_review_lists_each_turn_and_its_miss() {
    let start = "3/3/3/6g1g3/12/r1r9/3/3/3 rg,b 1";
    let expected = "1. Seat 1 (rg): r:b1\n    could have gone out with red on b1; green on h3\n\
                    2. Seat 2 (b): draw:y\n\
                    3. Seat 1 (g): g:h3\n\
                    Seat 1: ways out missed 1, better turns missed 0\n\
                    Seat 2: ways out missed 0, better turns missed 0\n";
    assert_eq!(printed("review --after", &["r:b1 draw:y g:h3", start]), expected);
    assert_eq!(run("review", &[start]), (1, String::new(), "culica-cli: the game has no turns to review\n".to_owned()));
}

#[test]
fn mining_gives_the_shipped_puzzles() {
    let shipped = include_str!("../../assets/puzzles/cubar.txt").lines().take(2);
    assert!(printed("mine cubar --count 2", &[]).lines().eq(shipped));
    let rated = include_str!("../../assets/puzzles/cubar.jsonl");
    for command in ["mine cubar --count 1 --json", "mine ladder --count 1"] {
        let mined = printed(command, &[]);
        assert!(mined.lines().count() == 1 && rated.contains(&mined), "{mined}");
    }
}

#[test]
fn training_writes_its_weights_and_refuses_a_bad_path_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let (good, bad) = (folder.path().join("new.weights"), folder.path().join("missing/new.weights"));
    printed("train cubar --games 10", &[good.to_str().unwrap()]);
    assert_eq!(
        std::fs::read(good).unwrap().len(),
        include_bytes!("../../crates/culica-core/assets/cubar/2-seats.weights").len()
    );
    for path in [bad.to_str().unwrap(), folder.path().to_str().unwrap()] {
        let (status, _, message) = run("train cubar", &[path]);
        assert!(status == 1 && message.starts_with(&format!("culica-cli: {path}: ")), "{message}");
    }
}

#[test]
fn solve_keeps_a_problems_house_rule() {
    let problem = "3/3/3/12/12/r1rbb7/3/3/3 r,g 1; go out";
    assert!(printed("solve", &[problem]).ends_with("r:b1\n"));
    assert_eq!(
        printed("solve", &[&format!("{problem}; limit_counts_any_colour")]),
        "no peg of the rack can be placed\n"
    );
}

#[test]
fn turns_after_a_problem_obey_its_house_rule() {
    let problem = "3/3/3/12/12/r1rbb7/3/3/3 ry,g 1; go out";
    for command in ["show", "solve"] {
        printed(command, &[problem, "--after", "r:b1"]);
        let (status, _, message) = run(command, &[&format!("{problem}; limit_counts_any_colour"), "--after", "r:b1"]);
        assert!(status == 1 && message.contains("r:b1"), "{message}");
    }
}
