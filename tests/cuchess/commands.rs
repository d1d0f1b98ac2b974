//! The commands that are built on the engine and the solver.

use assert_cmd::cargo::cargo_bin_cmd;
use culica::content::cuchess_puzzles;
use culica::record::ReadOptions;
use culica::storage::Import;
use culica_core::cuchess::engine::Weights;
use culica_core::cuchess::puzzle::Puzzle;

use crate::common::recorded_mates;

fn run(arguments: &[&str]) -> String {
    String::from_utf8(cargo_bin_cmd!("culica-cli").args(arguments).assert().success().get_output().stdout.clone())
        .unwrap()
}

fn refusal(status: i32, arguments: &[&str]) -> String {
    let failed = cargo_bin_cmd!("culica-cli").args(arguments).assert().code(status).stdout("");
    String::from_utf8(failed.get_output().stderr.clone()).unwrap()
}

#[test]
fn solve() {
    let (position, _, key) = recorded_mates().find(|&(_, moves, _)| moves == 2).unwrap();
    let (text, answer) = (&position.to_string(), format!("mate in 2\n{key}\n"));
    assert_eq!(run(&["solve", text, "--mate", "3"]), answer);
    assert_eq!(run(&["solve", text, "--mate", "1"]), "no mate in 1\n");
    let explained = run(&["solve", text, "--mate", "2", "--explain"]);
    assert!(explained.starts_with(&answer));
    assert_eq!(explained.matches("  if ").count(), position.after(key).legal_moves().len());
    assert!(refusal(2, &["solve", text, "--mate", "0"]).contains("--mate"));
    assert!(refusal(2, &["solve", text]).contains("--mate"));
}

#[test]
fn solve_helpmates_and_selfmates() {
    let helpmate = "3/3/3/12/12/12/k2K8/p11/2N9/3/3/3 b";
    let lines = "helpmate in 2\na3l2 d3c2 l2a1 c1b3\na3l2 d3c2 l2a1 c1y2\n";
    assert_eq!(run(&["solve", helpmate, "--helpmate", "3"]), lines);
    assert_eq!(run(&["solve", helpmate, "--helpmate", "1"]), "no helpmate in 1\n");
    assert_eq!(run(&["solve", &format!("{helpmate}; h#2"), "--soundness"]), format!("{lines}unsound: cook\n"));
    let selfmate = "3/3/3/12/12/3k7R/12/QqPKQ7/3P8/3/3/3 w";
    assert_eq!(run(&["solve", selfmate, "--selfmate", "2"]), "selfmate in 2\nl4b4\n");
    assert_eq!(run(&["solve", selfmate, "--selfmate", "1"]), "no selfmate in 1\n");
    assert!(refusal(2, &["solve", selfmate, "--selfmate", "2", "--mate", "2"]).contains("cannot be used with"));
}

#[test]
fn solve_reports_on_soundness() {
    let report = |position| run(&["solve", position, "--mate", "2", "--soundness"]);
    assert_eq!(
        report("3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w"),
        "mate in 2\ni3h4\ncheck i3h4\ndual i3h4 i6h6: x1f6 or x1j6\nunsound: dual\n"
    );
    assert_eq!(
        report("3/3/3/3P8/1K9B/12/11k/2Q9/12/3/3/3 w"),
        "mate in 2\nc2j2\nzugzwang c2j2\nset l3a3 c2b3\nremovable d6\nsound\n"
    );
}

#[test]
fn puzzles() {
    let (listed, first) = (run(&["puzzles"]), &cuchess_puzzles()[0]);
    assert_eq!(listed.lines().count(), cuchess_puzzles().len());
    assert!(listed.starts_with(&format!("{};{};{}\n", first.position, first.moves, first.key)));
}

#[test]
fn puzzles_as_json() {
    let listed = run(&["puzzles", "--json"]);
    let puzzles: Vec<serde_json::Value> = listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(puzzles.len() >= 2_800);
    for puzzle in &puzzles {
        assert!(["id", "position"].iter().all(|field| puzzle[field].is_string()) && puzzle["rating"].is_u64());
        assert!(puzzle["line"][0].is_string() && puzzle["themes"].is_array());
    }
    let kind = |puzzle: &serde_json::Value| ["game", "goal"].map(|field| puzzle[field].as_str().unwrap()).join(": ");
    let kinds: std::collections::BTreeSet<String> = puzzles.iter().map(kind).collect();
    let goals = ["defend", "mate in 1", "mate in 2", "mate in 3", "mate in 4", "win"];
    assert!(
        kinds
            .into_iter()
            .eq(["cubar: go out".to_owned()].into_iter().chain(goals.map(|goal| format!("cuchess: {goal}"))))
    );
}

#[test]
fn mine() {
    let mined = run(&["mine", "cuchess", "--count", "1", "--threads", "1"]);
    let puzzle: Puzzle = mined.trim().parse().unwrap();
    assert_eq!(Puzzle::prove(&puzzle.position, 4), Some(puzzle));
}

#[test]
fn review() {
    let reviewed = run(&["review", "cuchess", "--after", "b3 a4 Qb2 l4 Qa3 l4xa3", "--nodes", "3000"]);
    assert!(
        reviewed.lines().nth(4).is_some_and(|line| line.starts_with("3. Qb2-a3??") && line.contains("better was")),
        "{reviewed}"
    );
    assert!(reviewed.lines().last().unwrap().starts_with("Black: inaccuracies "));
    let explained = run(&["review", "cuchess", "--after", "b3 a4 Qb2 l4 Qa3 l4xa3", "--nodes", "3000", "--explain"]);
    for words in ["3. Qb2-a3?? The pawn takes White's queen on a3", "% accuracy.", "The turning point was 3. Qb2-a3."] {
        assert!(explained.contains(words), "{explained}");
    }
    assert!(refusal(1, &["review", "cuchess"]).contains("no moves"));
}

#[test]
fn bench_counts_the_same_nodes_each_time() {
    let nodes = || run(&["bench", "--depth", "4"]).lines().next().unwrap().strip_prefix("nodes: ").unwrap().to_owned();
    assert_eq!(nodes(), nodes());
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads_and_its_games_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("games.pgn");
    let play = |threads| {
        run(&["match", "cuchess", "3", "random", "--games", "4", "--threads", threads, "--pgn", pgn.to_str().unwrap()])
    };
    let said = play("1");
    assert!(
        said.starts_with(
            "level 3 against random\ngames 4: 4 won, 0 drawn, 0 lost\nscore 100.0% (95% interval 34.2% to 100.0%)"
        ),
        "{said}"
    );
    assert_eq!(play("3"), said);
    let games = Import::from_file(&pgn, &ReadOptions::default()).and_then(Import::into_games).unwrap();
    let results = Vec::from_iter((0..games.count()).map(|index| games.game(index).unwrap().outcome().score()));
    assert_eq!(results, ["1-0", "0-1", "1-0", "0-1"]);
}

#[test]
fn a_match_plays_a_uci_program_and_names_what_is_wrong() {
    let program = format!("uci={}", env!("CARGO_BIN_EXE_culica-cli"));
    let said = run(&["match", "cuchess", &format!("{program},arg=uci,nodes=300"), "random", "--games", "2"]);
    assert!(said.contains("2 won"), "{said}");
    assert!(
        refusal(1, &["match", "cuchess", "1", &format!("{program},arg=puzzles,ms=1")]).contains("before it said uciok")
    );
    assert!(refusal(2, &["match", "cuchess", "full", "1"]).contains("needs --clock"));
    assert!(refusal(2, &["match", "cuchess", "11", "1"]).contains("is not a player"));
    assert!(refusal(2, &["match", "cuchess", "1,without=luck", "1"]).contains("null-move"));
    assert!(refusal(2, &["match", "cuchess", "1", "1", "--clock", "NaN"]).contains("give seconds"));
}

#[test]
fn training_gives_the_same_weights_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let weights = ["1", "2"].map(|threads| {
        let path = folder.path().join(threads);
        let plan = ["--games", "3", "--rounds", "2", "--nodes", "100", "--threads", threads];
        assert_eq!(run(&[&["train", "cuchess", path.to_str().unwrap()], &plan[..]].concat()).lines().count(), 2);
        Weights::read(&path).unwrap()
    });
    assert!(weights[0] == weights[1] && weights[0] != Weights::untrained());
}

#[test]
fn a_sequential_test_ends_a_match_when_it_is_decided() {
    let test = |first, second| run(&["match", "cuchess", first, second, "--sprt", "-10,50", "--adjudicate"]);
    let said = test("4", "1");
    assert!(said.contains("games 8: 8 won") && said.contains("SPRT -10 against 50 Elo: passed"), "{said}");
    assert!(test("1", "4").contains("failed"));
    assert!(run(&["match", "cuchess", "1", "1", "--sprt", "0,5", "--games", "2"]).contains("undecided"));
    assert!(refusal(2, &["match", "cuchess", "1", "1", "--sprt", "20,0"]).contains("the lower first"));
}

#[test]
fn an_adjudicated_game_keeps_its_result_in_pgn() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("games.pgn");
    run(&["match", "cuchess", "8", "6", "--games", "4", "--adjudicate", "--pgn", pgn.to_str().unwrap()]);
    let games = Import::from_file(&pgn, &ReadOptions::default()).and_then(Import::into_games).unwrap();
    let outcomes = Vec::from_iter((0..games.count()).map(|index| games.game(index).unwrap().outcome()));
    assert!(outcomes.iter().any(|outcome| outcome.status.word() == "adjudicated" && outcome.winners.len() == 1));
    assert!(outcomes.iter().all(|outcome| outcome.is_over()));
}

#[test]
fn a_network_is_trained_on_self_play_and_plays_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let [games, network] = ["games.txt", "network.bin"].map(|name| folder.path().join(name).display().to_string());
    let play = |threads| run(&["train", "self-play", "--games", "3", "--nodes", "100", "--threads", threads]);
    let played = play("1");
    assert_eq!((played.lines().count(), &played), (3, &play("2")));
    std::fs::write(&games, format!("\u{feff}{}\r\n", played.replace('\n', "\r\n"))).unwrap();
    let train = ["train", "network", &network, "--from", &games, "--epochs", "2"];
    assert!(run(&train).contains("without the network"));
    let player = |file| format!("full,nodes=300,network={file}");
    assert!(run(&["match", "cuchess", &player(&network), "random", "--games", "2"]).contains("2 won"));
    assert!(refusal(1, &["match", "cuchess", &player(&games), "random"]).contains("CuChess network, format 1"));
    std::fs::write(&games, format!("{} a1a1 5", played.trim_end())).unwrap();
    assert!(refusal(1, &train).contains("line 3: \"a1a1\" is not a legal move"));
}

#[test]
fn best_and_match_take_a_rating_in_range() {
    let best = |option, value| run(&["best", "cuchess", "--after", "b3 a4", "--seed", "4", option, value]);
    assert_eq!(best("--rating", "620"), best("--level", "3"));
    assert!(refusal(2, &["best", "cuchess", "--rating", "2801"]).contains("2800"));
    assert!(refusal(2, &["best", "cuchess", "--rating", "100", "--level", "2"]).contains("--level"));
    assert!(refusal(2, &["best", "cubar", "--rating", "100"]).contains("CuChess only"));
    assert!(
        run(&["match", "cuchess", "character=clover", "rating=0", "--games", "2"]).contains("pawn moves: the first")
    );
    assert!(refusal(2, &["match", "cuchess", "rating=-1", "1"]).contains("from 0 to 2800"));
    assert!(refusal(2, &["match", "cuchess", "character=nobody", "1"]).contains("clover"));
}

#[test]
fn solve_takes_the_goal_of_a_problems_line_from_any_source() {
    let position = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1";
    let line = format!("{position}; mate in 2");
    let explained = run(&["solve", position, "--mate", "2", "--explain"]);
    assert_eq!(run(&["solve", &line, "--explain"]), explained);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("problem.txt");
    std::fs::write(&path, format!("\u{feff}{line}\r\n")).unwrap();
    assert_eq!(run(&["solve", path.to_str().unwrap(), "--explain"]), explained);
    cargo_bin_cmd!("culica-cli").args(["solve", "-", "--explain"]).write_stdin(line).assert().stdout(explained);
    assert!(refusal(2, &["solve", &format!("{position}; h#2"), "--explain"]).contains("--explain"));
}
