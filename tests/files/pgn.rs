//! PGN: where games end, tags, results, comments and faults.

use std::time::Duration;

use culica::record::{GameLabel, Nag, NodeId, read, write_pgn};

use crate::common::{assert_says, game, games, moves, ply, record, refusal};
use crate::faithful::{SEEDED, assert_refused_or_kept};

const VARIANT: &str = "[Variant \"CuChess\"]\n";
const MATE: &str = "1. c3 c4 2. f2 f5 3. Qc1 k5 4. Qd2 j4 5. Qxh6#";

/// Each game's moves, or `!` for one that is refused.
fn split(text: &str) -> Vec<String> {
    let games = games(text);
    (0..games.count()).map(|index| games.game(index).map_or("!".into(), |game| moves(&game))).collect()
}

fn ending(text: &str) -> (&'static str, Vec<usize>) {
    let outcome = game(text).outcome();
    (outcome.status.word(), outcome.winners)
}

#[test]
fn a_game_ends_at_its_result_at_a_later_tag_or_at_a_repeated_one() {
    for (text, expected) in [
        ("1. b3 1-0 1. c3 * 1. d3", &["b1-b3", "c1-c3", "d1-d3"][..]),
        ("[A \"1\"]\n1. b3\n[B \"2\"]\n1. c3", &["b1-b3", "c1-c3"]),
        ("[A \"1\"] [B \"2\"] 1. b3 1-0[A \"1\"][B \"2\"]1. c3", &["b1-b3", "c1-c3"]),
        ("[A \"1\"]\n[B \"2\"]\n[A \"3\"]\n1. b3", &["", "b1-b3"]),
        ("[A \"1\"]\n*\n[B \"2\"]\n1. b3", &["", "b1-b3"]),
        ("[A \"1\"]\n\n\n[B \"2\"]\n\n\n1. b3\n\n\na4", &["b1-b3 a6-a4"]),
        ("1. b3 (1. c3 1-0) a4 {0-1} ; 1-0\n2. c3", &["b1-b3 ( c1-c3 ) a6-a4 c1-c3"]),
        ("Round one\n[A \"1\"]\n1. b3 *\n-----\nRound two\n[A \"2\"]\n1. c3 *\nSent from home", &["b1-b3", "c1-c3"]),
        ("First\n1. b3 1-0\n\nSecond\n1. c3 0-1", &["b1-b3", "c1-c3"]),
        ("First\n1. b3 White wins\n\nSecond\n1. c3 draw", &["b1-b3", "c1-c3"]),
        ("A1 league\n[A \"1\"]\n1. b3 *\nb3 opening\n[A \"2\"]\n1. c3 *", &["b1-b3", "c1-c3"]),
    ] {
        assert_eq!(split(text), expected, "{text}");
    }
}

#[test]
fn a_faulty_game_names_its_fault_and_does_not_bar_the_others() {
    for (faulty, cause) in [
        ("1. b1-b4 a4 *", "move 1, b1-b4: "),
        ("1. b3 -- 2. c3 *", "null move"),
        ("1. b3 Z0 *", "null move"),
        ("1. b3 0000 *", "null move"),
        ("1. b3 {never closed a4 *", "comment"),
        ("1. c3 {good 1... d5 2.e3! {bad} f5 *", "never closed"),
        ("1. b3 a4 2. c3 draw? d5 1-0", "move 2, draw: "),
        ("1. b3 (draw) a4 1-0", "move 1, (draw): "),
        ("1. b3 draw offered\n1... a4 1-0", "move 1, draw: "),
        ("1. b3 } a4 *", "none is open"),
        ("1. b3 (1. c3 a4 *", "never closed"),
        ("1. b3 ) a4 *", "none is open"),
        ("(1. b3) *", "must follow the move"),
        ("1. b3 $256 *", "glyph"),
        ("1. O-O *", "castling"),
        ("[Site \"cut\n\n1. b3 *", "a tag must end"),
        ("[FEN \"3/3 w\"]\n*", "the FEN tag"),
        ("[FiftyMoves \"never\"]\n*", "the FiftyMoves tag"),
    ] {
        let text = format!("{VARIANT}1. c3 {{fine}} *\n{VARIANT}{faulty}\n{VARIANT}1. d3 {{fine}} *\n");
        assert_eq!(split(&text), ["c1-c3", "!", "d1-d3"], "{faulty}");
        let message = games(&text).game(1).map(drop).unwrap_err().to_string();
        assert!(message.starts_with("game 2, line 4"), "{message}");
        assert_says(&message, cause);
    }
    assert_says(&games("1. b3 * 1. c3 *").game(2).map(drop).unwrap_err().to_string(), "only 2 games");
}

#[test]
fn a_tag_keeps_its_value_however_it_was_quoted() {
    for (tag, value) in [
        (r#"[Site "A \"b\" \\ c"]"#, r#"A "b" \ c"#),
        (r#"[Site "A "b" [c]"]"#, r#"A "b" [c]"#),
        (r#"[Site "A "b""]"#, r#"A "b""#),
        (r#"[Site "The ["b"] room"]"#, r#"The ["b"] room"#),
        (r#"[Site "C:\games\"]"#, r"C:\games\"),
        ("[Site “Ann’s”]", "Ann’s"),
        ("[Site ”A “b” c”]", "A “b” c"),
        ("[Site „Küche“]", "Küche"),
        ("[ Site\t\"{a} ; % 1-0\" ]", "{a} ; % 1-0"),
        ("[Site\"\"]", ""),
    ] {
        let tagged = game(&format!("{tag}\n[Round \"2\"]\n1. b3 *"));
        assert_eq!((tagged.header().tag("Site"), tagged.header().tag("Round")), (Some(value), Some("2")), "{tag}");
    }
}

#[test]
fn other_games_are_refused_by_name() {
    for (text, name) in [
        ("[Variant \"STANDARD\"]\n1. b3 *", "ordinary chess, not CuChess"),
        ("[FEN \"8/8/8/4k3/8/8/8/R3K3 w Q - 0 1\"]\n*", "it is ordinary chess"),
        ("[Variant \"Crazyhouse\"]\n1. b3 *", "a game of Crazyhouse"),
        ("[Event \"?\"]\n1. e4 e5 *", "may be ordinary chess"),
    ] {
        assert_says(&refusal(text), name);
    }
    assert!(!refusal("[Variant \"cUcHESS\"]\n1. e4 e5 *").contains("ordinary chess"));
}

#[test]
fn a_result_may_be_written_in_many_ways_and_in_either_place() {
    let draws = ["1/2-1/2", "½-½", "½–½", "1/2", "0.5-0.5", "0.5–0.5", "1/2 - 1/2", "½"];
    let results = draws.map(|draw| (draw, ("agreed", vec![])));
    let wins = [("1-0", 0), ("1–0", 0), ("0–1", 1), ("0 - 1", 1)].map(|(win, seat)| (win, ("resigned", vec![seat])));
    for (result, expected) in results.into_iter().chain(wins) {
        assert_eq!(ending(&format!("1. b3 a4 {result}")), expected, "{result}");
        assert_eq!(ending(&format!("[Result \"{result}\"]\n1. b3 a4 2.")), expected, "{result}");
    }
    assert_eq!(ending("[Result \"1-0\"]\n1. b3 0-1"), ("resigned", vec![1]));
}

#[test]
fn a_result_may_be_in_words_but_figures_outrank_them() {
    for (text, expected) in [
        ("1. b3 Draw agreed.", ("agreed", vec![])),
        ("1. b3 Black wins\nAnd a4 was next", ("resigned", vec![1])),
        ("1. b3 resigns", ("resigned", vec![0])),
        ("1. b3 a4 2. Resigns", ("resigned", vec![1])),
        ("1. b3 draw declined, 1-0", ("resigned", vec![0])),
    ] {
        assert_eq!(ending(text), expected, "{text}");
    }
}

#[test]
fn a_comment_between_games_goes_with_the_one_that_it_touches() {
    let comments = |between: &str| {
        let games = games(&format!("1. b3 1-0{between}{VARIANT}1. c3 *"));
        let (first, second) = (games.game(0).unwrap(), games.game(1).unwrap());
        (first.node(ply(&first, 1)).notes().comment.clone(), second.node(NodeId::START).notes().comment.clone())
    };
    assert_eq!(comments("\n{a {note}\n\n"), ("a {note".into(), String::new()));
    assert_eq!(comments("\n\n{note}\n"), (String::new(), "note".into()));
    assert_eq!(comments("\n{note}\n"), (String::new(), "note".into()));
}

#[test]
fn the_encoding_of_a_file_is_detected() {
    let comments: [(&[u8], &str); 7] = [
        (b"H\xe9l\xe8ne", "Hélène"),
        (b"Wei\xdf gewinnt \x96 so", "Weiß gewinnt – so"),
        (b"\xc0\xeb\xe5\xea\xf1\xe0\xed\xe4\xf0 \xc8\xe2\xe0\xed\xee\xe2", "Александр Иванов"),
        ("Zoë".as_bytes(), "Zoë"),
        ("Ян".as_bytes(), "Ян"),
        ("王".as_bytes(), "王"),
        ("a – b".as_bytes(), "a – b"),
    ];
    for (bytes, meant) in comments {
        let game = read(&[b"[Event \"Cup\"]\n1. b3 {", bytes, b"} *"].concat(), &SEEDED).unwrap().game(0).unwrap();
        assert_eq!(game.node(ply(&game, 1)).notes().comment, meant);
    }
}

#[test]
fn the_board_outranks_or_explains_a_result() {
    let from = |position: &str, rest: &str| format!("[FEN \"{position}\"]\n{rest}");
    let forfeit = "[Termination \"TIME FORFEIT\"]\n";
    let (repeated, tired) = ("Ky2 Kt2 Ky1 Kt1 Ky2 Kt2 Ky1 Kt1", "1k1/3/3/12/12/12/12/12/12/R2/3/1K1 w - 100 80");
    for (text, status, winners) in [
        (format!("{MATE} 0-1"), "checkmate", vec![0]),
        (format!("{forfeit}{MATE} 1/2-1/2"), "checkmate", vec![0]),
        (from("1k1/3/3/12/12/12/12/12/12/N2/3/1K1 w", "1-0"), "insufficient-material", vec![]),
        (format!("{repeated} 1/2-1/2"), "repetition", vec![]),
        (format!("{repeated} 0-1"), "resigned", vec![1]),
        (from(tired, "1/2"), "fifty-moves", vec![]),
        (from(tired, "1-0"), "resigned", vec![0]),
        (format!("{forfeit}1. b3 0-1"), "timeout", vec![1]),
        (format!("{forfeit}1. b3 1/2-1/2"), "timeout", vec![]),
        (format!("{forfeit}1. b3 *"), "playing", vec![]),
    ] {
        assert_eq!(ending(&text), (status, winners), "{text}");
        assert_refused_or_kept(text.as_bytes());
    }
}

#[test]
fn the_house_rule_counts_the_fifty_moves_as_chess_does() {
    let game = "[FEN \"1k1/3/3/p11/12/12/12/12/12/R2/3/1K1 w - 99 80\"]\n80. Ky2 *";
    assert_eq!(ending(game).0, "playing");
    assert_eq!(ending(&format!("[FiftyMoves \"chess\"]\n{game}")).0, "fifty-moves");
}

#[test]
fn comments_and_their_commands_land_on_the_right_move() {
    let annotated = game(
        "% skipped\n{Before the tags.}\n[Event \"E\"]\n{After them.} 1. b3!? $14 {50%\n% kept [%eval 0.3]} ; also\n\
         a4 {[%clk 1:02:03.5][%cal Ga1a3, Rs3l6] [%csl Yx3]} ({Or} 1... a5) 1-0 {Resigns.}\n\n{Postscript.}",
    );
    let notes = |id| annotated.node(id).notes();
    assert_eq!(notes(NodeId::START).comment, "Before the tags. After them.");
    let (first, second) = (ply(&annotated, 1), notes(ply(&annotated, 2)));
    assert_eq!((&*notes(first).comment, &*notes(first).nags), ("50%\n% kept also", &[Nag(5), Nag(14)][..]));
    assert_eq!((second.clock, &*second.comment), (Some(Duration::from_millis(3_723_500)), "Resigns. Postscript."));
    assert_eq!(format!("{} {} {}", second.arrows[0], second.arrows[1], second.rings[0]), "Ga1a3 Rs3l6 Yx3");
    assert_eq!(notes(annotated.node(first).children()[1]).comment_before, "Or");
}

#[test]
fn a_picker_has_a_label_even_for_a_faulty_game() {
    let label = games("[Event \"Cup\"][Date \"2025.03.31\"][White \"Ann\"][Black \"?\"] 1. b1-b6 ½–½").label(0);
    let (result, date, event) = ("1/2-1/2".into(), "2025.03.31".into(), "Cup".into());
    assert_eq!(label, GameLabel { players: vec!["Ann".into(), String::new()], result, date, event });
}

#[test]
fn names_and_comments_cannot_break_out_of_their_quotes_and_braces() {
    let mut played = record("1. b3");
    played.header_mut().seats[0].name = "A\"]\n[Result \"0-1\\".into();
    let first = ply(&played, 1);
    played.notes_mut(first).comment = "} 1... a4 {\n[%clk 0:00:01] \u{1b}[2J".into();
    let text = write_pgn(&played).unwrap();
    assert_says(&text, r#"[White "A\"]&#10;[Result \"0-1\\"]"#);
    assert_says(&text, "{&#125; 1... a4 &#123;\n&#91;%clk 0:00:01] &#27;[2J}");
}

#[test]
fn the_moves_are_laid_out_as_the_export_format_asks() {
    assert!(write_pgn(&record("1. b3! b4")).unwrap().ends_with("1. b1-b3 $1 1... b6-b4 *\n\n"));
    for length in 0..80 {
        let text = write_pgn(&record(&format!("1. b3 b4 (1... e5 {{{}}}) *", "x".repeat(length.min(76))))).unwrap();
        assert!(text.lines().all(|line| line.len() < 80), "{text}");
    }
}
