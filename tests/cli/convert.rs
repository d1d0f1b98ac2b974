//! `convert`: each kind of file, and never a file lost.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::run::{CUBAR, SAMPLES, assert_fails, cli, printed, shown};

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().into()
}

#[test]
fn a_game_goes_through_both_formats_unchanged() {
    let folder = tempdir().unwrap();
    let [culica, pgn] = ["a game.culica", "Zoë.PGN"].map(|name| path(&folder, name));
    assert_eq!(printed(&["convert", "../format-1/cuchess.pgn", &culica]) + &printed(&["convert", &culica, &pgn]), "");
    assert_eq!(
        fs::read_to_string(pgn).unwrap(),
        fs::read_to_string(format!("{SAMPLES}/../format-1/cuchess.pgn")).unwrap()
    );
}

#[test]
fn txt_is_the_position_and_culica_keeps_the_bag() {
    let folder = tempdir().unwrap();
    let [text, culica] = ["position.txt", "game.culica"].map(|name| path(&folder, name));
    printed(&["convert", CUBAR, &text]);
    assert_eq!(fs::read_to_string(&text).unwrap(), format!("{CUBAR}\n"));
    printed(&["convert", &text, &culica, "--seed", "3", "--after", "r:a2,a3"]);
    assert_eq!(
        shown(&[&culica, "--after", "draw draw"]),
        shown(&[CUBAR, "--seed", "3", "--after", "r:a2,a3 draw draw"])
    );
}

/// The diagram of a SOURCE that is given as text.
fn diagram(source: &str, extension: &str) -> Vec<u8> {
    let folder = tempdir().unwrap();
    let out = path(&folder, &format!("diagram.{extension}"));
    cli(&["convert", "-", &out]).write_stdin(source).assert().success().stdout("");
    fs::read(out).unwrap()
}

#[test]
fn a_diagram_shows_the_pegs_and_the_arrows_and_no_rack() {
    let pegs = |source: &str| String::from_utf8(diagram(source, "svg")).unwrap().matches("<use href=\"#peg-").count();
    assert_eq!((pegs("b3 a4 bxa4"), pegs(CUBAR)), (39, 3));
    assert_ne!(diagram("b3", "svg"), diagram("b3 {[%cal Ga1a3]}", "svg"));
    assert_eq!(diagram(CUBAR, "svg"), diagram(&CUBAR.replace("yygb", "r"), "svg"));
    assert!(diagram(CUBAR, "png").starts_with(b"\x89PNG\r\n"));
}

#[test]
fn a_name_stays_text_in_a_diagram() {
    let named = format!("[White \"</text><a>&\\\"\u{1b}\u{ffff}\"][Black \"{}\"] b3", "long ".repeat(200_000));
    let svg = String::from_utf8(diagram(&named, "svg")).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;a&gt;&amp;&quot;   – long long ") && svg.len() < 200_000);
    assert!(diagram(&named, "png").starts_with(b"\x89PNG\r\n"));
}

#[test]
fn a_list_of_moves_is_not_replaced_by_its_last_position() {
    let folder = tempdir().unwrap();
    let list = path(&folder, "sheet.txt");
    fs::write(&list, "b3 a4").unwrap();
    assert_fails(&["convert", &list, &list], 1, "its moves would be lost");
    assert_eq!(fs::read_to_string(list).unwrap(), "b3 a4");
}

#[test]
fn a_refusal_leaves_every_file_as_it_was() {
    let folder = tempdir().unwrap();
    let many = path(&folder, "many.pgn");
    let contents = "1. b3 *\n1. c3 *\n";
    fs::write(&many, contents).unwrap();
    assert_fails(&["convert", "illegal-move.pgn", &many], 1, "move 11");
    assert_fails(&["convert", "cubar", &many], 1, "PGN is for CuChess only");
    assert_fails(&["convert", &many, &many], 1, "its other games would be lost");
    assert_fails(
        &["convert", "cuchess", &path(&folder, "game.doc")],
        1,
        "must end in .culica, .pgn, .txt, .svg or .png",
    );
    assert_fails(&["convert", "cuchess", &path(&folder, "none/game.pgn")], 1, "game.pgn: not written: ");
    assert_eq!((fs::read_to_string(many).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()), (contents, 1));
}

const THREE_GAMES: &str = "[White \"Ann\"] 1. b3 1-0\n[White \"Bo\"] 1. c3 0-1\n[White \"Cy\"] 1. d3 *\n";

#[test]
fn all_writes_every_game_and_without_it_there_is_a_warning() {
    let folder = tempdir().unwrap();
    let [many, out] = ["many.pgn", "out.pgn"].map(|name| path(&folder, name));
    fs::write(&many, THREE_GAMES).unwrap();
    let warning = cli(&["convert", &many, &out]).assert().success().stdout("").get_output().stderr.clone();
    assert!(String::from_utf8(warning).unwrap().contains("only the first of 3 games"));
    printed(&["convert", &many, &out, "--game", "1"]);
    printed(&["convert", &many, &out, "--all"]);
    for game in ["1", "2", "3"] {
        assert_eq!(shown(&[&out, "--game", game]), shown(&[&many, "--game", game]));
    }
    assert_fails(&["convert", &many, &path(&folder, "out.culica"), "--all"], 2, ".pgn");
    assert_fails(&["convert", &many, &out, "--all", "--game", "2"], 2, "--game");
    assert_fails(&["convert", "one-bad-game.pgn", &out, "--all"], 1, "game 2, line 17");
}

#[test]
fn a_file_that_comes_through_standard_input_is_the_source_too() {
    let folder = tempdir().unwrap();
    let many = path(&folder, "many.pgn");
    fs::write(&many, THREE_GAMES).unwrap();
    let output = cli(&["convert", "-", &many]).write_stdin(THREE_GAMES).output().unwrap();
    crate::run::assert_failed(&output, 1, "its other games would be lost");
    assert_eq!(fs::read_to_string(many).unwrap(), THREE_GAMES);
}
