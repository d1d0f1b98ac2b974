//! What `show`, `moves`, `best` and `perft` print, from every kind of SOURCE.

use serde_json::json;

use crate::run::{CUBAR, cli, printed, shown};

const STUCK: &str = "3/3/3/12/12/12/3/3/3 r,y 1";
const OUT: &str = "3/3/3/12/12/rrr9/3/3/3 y,- 1";

#[test]
fn show_draws_the_net_with_the_position_and_the_status() {
    let expected = "            s t u
         1  . . .
         2  . . .
         3  . . .

    j k l   a b c   d e f   g h i
 3  . . .   r . .   . . .   . . .
 2  . . .   r . .   . . .   . . .
 1  . . .   r r r   . . .   . . .

            x y z
         3  . . .
         2  . . .
         1  . . .

3/3/3/r11/r11/rrr9/3/3/3 yygb,yggbb 1
playing: Seat 1 to move
";
    assert_eq!(printed(&["show", CUBAR, "--after", "r:a2,a3"]), expected);
    let mate = printed(&["show", "utf16.pgn"]);
    assert!(mate.contains("\n 6  . . p   p p .   p p .   p Q p\n"), "{mate}");
    assert!(mate.ends_with("checkmate: Białe wins\n"), "{mate}");
}

#[test]
fn show_json_gives_the_moves_from_the_start_in_the_written_form() {
    let expected = json!({
        "game": "cuchess",
        "position": "nkr/b1b/rqn/1ppppppppppp/12/P11/12/12/P1PPPPPPPPPP/RQN/B1B/NKR b - 0 2",
        "status": "playing",
        "winners": [],
        "moves": ["b1-b3", "a6-a4", "b3xa4"],
    });
    assert_eq!(shown(&["cuchess", "--after", "1. B1 - B3 a4 2. bxa4"]), expected);
    let piped = cli(&["show", "-", "--json", "--after", "b3a4"]).write_stdin("b3 a4").unwrap().stdout;
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&piped).unwrap(), expected);
}

#[test]
fn winners_are_seats_from_one() {
    for (source, status, winners) in [
        (&["utf16.pgn"][..], "checkmate", json!([1])),
        (&["missing-result.pgn", "--game", "2"], "resigned", json!([2])),
        (&["half-signs.pgn"], "agreed", json!([])),
        (&[OUT], "out", json!([2])),
    ] {
        let game = shown(source);
        assert_eq!((&game["status"], &game["winners"]), (&json!(status), &winners), "{source:?}");
    }
}

#[test]
fn a_saved_game_stands_at_its_current_move() {
    assert_eq!(shown(&["../format-1/cubar.culica"])["moves"], json!(["r:a1,b1,c1", "r:a2,a3", "g:d1,d2,d3"]));
    assert_eq!(shown(&["../format-1/cubar.culica", "--after", "draw"])["moves"][3], "draw:g");
}

#[test]
fn a_seed_fixes_the_deal_and_the_bag() {
    let deal = |seed: &[&str]| shown(&[&["cubar", "--players", "4"], seed].concat())["position"].to_string();
    assert_eq!(deal(&["--seed", "7"]), deal(&["--seed", "7"]));
    assert_ne!(deal(&["--seed", "7"]), deal(&["--seed", "8"]));
    assert!([deal(&[]), deal(&[])] != [deal(&[]), deal(&[])] && deal(&[]).split(',').count() == 4);
    let drawn = || shown(&[STUCK, "--seed", "7", "--after", "draw draw draw draw"]);
    assert_eq!(drawn(), drawn());
}

#[test]
fn the_two_names_outrank_files_and_a_file_is_known_by_its_content() {
    let folder = tempfile::tempdir().unwrap();
    let moves_of = |name: &str| {
        std::fs::write(folder.path().join(name), "c3 c4 f2 f5 Qc1 k5 Qd2 j4 Qxh6#").unwrap();
        cli(&["moves", name]).current_dir(folder.path()).unwrap().stdout
    };
    assert_eq!(moves_of("cuchess"), printed(&["moves", "cuchess"]).as_bytes());
    assert_eq!(moves_of("list.culica"), b"");
}

#[test]
fn moves_are_sorted_and_plain() {
    let promoting = printed(&["moves", "3/3/3/P11/12/12/7k4/12/12/3/1K1/3 w"]);
    assert_eq!(promoting.replace('\n', " "), "a6s3b a6s3n a6s3q a6s3r y2x1 y2x2 y2x3 y2y1 y2y3 y2z1 y2z2 y2z3 ");
    assert_eq!(printed(&["moves", "3/3/3/12/12/rrr9/3/3/3 r,y 1"]), "r:d1\nr:l1\n");
    assert_eq!(printed(&["moves", STUCK]), "draw\n");
    let all_others = "r".repeat(13) + &"ygb".repeat(14);
    assert_eq!(printed(&["moves", &STUCK.replace("r,y", &format!("r,{all_others}"))]), "pass\n");
}

#[test]
fn there_are_no_moves_once_the_game_is_over() {
    for source in [&["time-forfeit.pgn"][..], &[OUT], &["cuchess", "--after", "Ky2 Kt2 Ky1 Kt1 Ky2 Kt2 Ky1 Kt1"]] {
        assert_eq!(printed(&[&["moves"], source].concat()), "");
    }
}

#[test]
fn best_finds_a_mate_and_draws_with_no_colour() {
    let best = |source: &[&str]| printed(&[&["best", "--nodes", "20000"], source].concat());
    let before_mate = "c3 c4 f2 f5 Qc1 k5 Qd2 j4";
    let mate = format!("{before_mate} {}", best(&["cuchess", "--after", before_mate]).lines().next().unwrap());
    assert_eq!(shown(&["cuchess", "--after", &mate])["status"], "checkmate");
    assert_eq!(best(&[STUCK]).lines().next(), Some("draw"));
}

#[test]
fn best_is_legal_and_repeats_with_nodes_and_a_seed() {
    for source in ["cuchess", CUBAR] {
        for level in ["1", "2"] {
            let best = || printed(&["best", source, "--level", level, "--nodes", "2000", "--seed", "5"]);
            assert_eq!(best(), best());
            assert_eq!(
                shown(&[source, "--after", best().lines().next().unwrap()])["moves"].as_array().unwrap().len(),
                1
            );
        }
    }
}

#[test]
fn perft_counts_sequences_and_ignores_draws() {
    let count = |source: &str, depth: &str| printed(&["perft", source, depth]);
    assert_eq!([count("cuchess", "0"), count("cuchess", "3")], ["1\n", "27822\n"]);
    assert_eq!(count("1k1/3/3/12/12/12/12/12/12/3/1K1/3 w", "2"), "64\n");
}

#[test]
fn every_command_has_help() {
    let grammar = culica::cli::command();
    grammar.clone().debug_assert();
    for command in grammar.get_subcommands() {
        assert!(printed(&[command.get_name(), "--help"]).contains(&command.get_about().unwrap().to_string()));
    }
    assert_eq!(printed(&["--version"]), format!("culica-cli {}\n", env!("CARGO_PKG_VERSION")));
}
