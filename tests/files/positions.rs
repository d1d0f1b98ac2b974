//! Positions with what stands round them: moves, opcodes, other positions, and the cells of a table.

use culica::record::NodeId;

use crate::common::{assert_says, game, games, moves, refusal};

const BOARD: &str = "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR";
const MATE: &str = "k2/2Q/3/12/1N8P1/P1K7n1/4P7/3P8/7P4/3/3/3 w - 0 94";
const ENDING: &str = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1";
const CUBAR: &str = "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2";

fn positions(text: &str) -> Vec<String> {
    let games = games(text);
    (0..games.count())
        .map(|index| games.game(index).map_or_else(|error| error.to_string(), |game| game.position_text()))
        .collect()
}

#[test]
fn moves_may_follow_a_position_with_or_without_numbers() {
    for text in [
        format!("{BOARD} w - 0 1\nb3 a4"),
        format!("{BOARD} w\nb3\na4\n"),
        format!("{BOARD} w b3 a4"),
        format!("{BOARD} w - 0 1 b3 a4 ; good"),
        format!("{BOARD} w - 1. b3 a4"),
        format!("{BOARD} w - 0 1 1.b3 a4"),
        format!("FEN: {BOARD} w\nWhite to play\n\nb3 a4"),
        format!("position fen {BOARD} w - 0 1 moves b1b3 a6a4"),
        "position startpos moves b1b3 a6a4".to_owned(),
    ] {
        assert_eq!(moves(&game(&text)), "b1-b3 a6-a4", "{text}");
    }
    assert_says(&refusal(format!("{BOARD} w\noops a4 b3")), "line 2, move 1, oops");
}

#[test]
fn an_epd_line_keeps_its_opcodes_as_a_comment() {
    for opcodes in ["bm b3; id \"first\";", "c0 \"Note\"; bm b3;", "D1 20; D2 400;"] {
        let read = game(&format!("{BOARD} w - - {opcodes}"));
        assert_eq!((read.position_text(), read.move_count()), (format!("{BOARD} w - 0 1"), 0));
        assert_says(&read.node(NodeId::START).notes().comment, &opcodes[..2]);
    }
    assert_eq!(game(&ENDING.replace("0 1", "hmvc 3; fmvn 20;")).position_text(), ENDING.replace("0 1", "3 20"));
}

#[test]
fn each_position_of_a_list_or_a_table_is_a_game() {
    for (head, row) in [
        ("", "@"),
        ("", "7. @"),
        ("", "Puzzle B3\n@\n"),
        ("", "@;1;k5k6"),
        ("Id,Position,Key\n", "7,\"@\",k5k6"),
        ("Name;FEN;Moves\n", "B3 cup;@;2"),
        ("Name\tFEN\n", "Ann\t@\tk5k6"),
        ("| Position |\n|---|\n", "| `@` | mate in 2 |"),
        ("", r#"{"id":"a1","position":"@","goal":"mate in 1","line":["k5k6"]}"#),
    ] {
        let rows = [MATE, CUBAR, ENDING].map(|position| row.replace('@', position));
        assert_eq!(positions(&format!("{head}{}\n", rows.join("\n"))), [MATE, CUBAR, ENDING], "{row}");
    }
}

#[test]
fn a_list_may_mix_games_positions_and_faults() {
    let found = positions(&format!(
        "b3 a4\n{ENDING}\ni3h4\n\nNext one\n{MATE}\n{}\n{ENDING}\nGood luck!",
        MATE.replace("2Q", "3Q")
    ));
    assert_eq!(
        (found.len(), &*found[1], &*found[2], &*found[4]),
        (5, "3/3/3/8k3/12/7K4/12/12/12/3/3/Q2 b - 1 1", MATE, ENDING)
    );
    assert_says(&found[3], "game 4, the position on line 7: group 2");
}

#[test]
fn a_position_in_a_comment_starts_no_game() {
    for text in
        [format!("b3 {{as in\n{MATE}\n}} a4"), format!("{{\n{MATE}\n}}\n1. b3 a4"), format!("1. b3 ; {MATE}\na4")]
    {
        assert_eq!(moves(&game(&text)), "b1-b3 a6-a4", "{text}");
    }
}

#[test]
fn a_position_may_have_no_empty_square() {
    let full = "ryg/bry/gbr/ygbrygbrygbr/gbrygbrygbry/brygbrygbryg/ygb/ryg/byg r,b 1";
    assert_eq!(game(full).position_text(), full);
}
