//! Worksheets and games as PDF: what they say, their pages, and the files that they touch.

use std::fs;
use std::path::Path;
use std::process::Command;

use culica::app::printing::{game_article, worksheet};
use culica::app::puzzles::Collection;
use culica::content::Book;
use culica::locale::Language;
use culica::print::{Article, Block, Paper, PrintError};
use culica::record::{Game, NodeId, Privacy, ReadOptions, read};
use culica::scene::{Hue, Orientation, PegArt};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::run::{assert_failed, assert_fails, cli, printed};

const BOOK: &str = include_str!("../data/book-1.json");
const MATE_IN_1: &str = "3/3/3/7k4/12/7K4/12/12/12/3/3/Q2 w";
const A4: &str = "MediaBox[0 0 595.28 841.89]";
const LETTER: &str = "MediaBox[0 0 612 792]";

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().into()
}

fn book(puzzles: impl IntoIterator<Item = Value>) -> String {
    json!({"format": 1, "title": "Club", "puzzles": Vec::from_iter(puzzles)}).to_string()
}

fn sheet_of(book: &str) -> culica::print::Worksheet {
    worksheet("Club", &Collection::of_book(&Book::read(book.as_bytes()).unwrap()).puzzles)
}

/// How many pages of a size a PDF has.
fn pages(pdf: &[u8], size: &str) -> usize {
    String::from_utf8_lossy(pdf).matches(size).count()
}

fn game(text: &str, moves: &str) -> Game {
    read(text.as_bytes(), &ReadOptions { seed: Some(1), ..ReadOptions::default() })
        .unwrap()
        .game_after(0, moves)
        .unwrap()
}

/// A line for each block, with `>` for each indent.
fn outline(article: &Article) -> Vec<String> {
    let line = |block: &Block| match block {
        Block::Paragraph { spans, indents } => {
            let text: String = spans.iter().map(|span| span.text.as_str()).collect();
            ">".repeat(*indents) + text.trim()
        }
        Block::Diagram { caption, .. } => format!("[{caption}]"),
    };
    article.blocks.iter().map(|block| line(block).replace('\u{a0}', " ")).collect()
}

#[test]
fn a_worksheet_has_goals_notes_and_racks_and_is_seen_from_the_solvers_side() {
    let sheet = sheet_of(&BOOK.replace("Q2 w", "Q2 b"));
    let headings: Vec<&str> = sheet.puzzles.iter().map(|puzzle| puzzle.heading.as_str()).collect();
    assert_eq!(headings[..3], ["1. Black mates in 2", "2. Find the line for White", "3. Go out in one turn"]);
    assert_eq!([0, 1].map(|index| sheet.puzzles[index].board.orientation.turned), [true, false]);
    assert!(sheet.puzzles[0].text.contains("A step closer by Zoë\nThe king has work to do."));
    assert!(sheet.puzzles[3].text.starts_with("The limit of four counts any colour."));
    assert_eq!(sheet.puzzles[3].rack, [Hue::Red, Hue::Red, Hue::Blue].map(PegArt::Plain));
}

#[test]
fn six_puzzles_fill_a_page_and_each_further_one_costs_under_a_kilobyte() {
    let position = "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR w";
    let pdf = |count| sheet_of(&book(vec![json!({"position": position, "goal": "mate in 9"}); count])).pdf(Paper::A4);
    let [six, nineteen] = [6, 19].map(|count| pdf(count).unwrap());
    assert_eq!([pages(&six, A4), pages(&nineteen, A4)], [1, 4]);
    assert!(six.len() < 30_000 && nineteen.len() - six.len() < 13_000, "{} and {}", six.len(), nineteen.len());
}

#[test]
fn a_long_note_gets_a_page_at_the_end_and_an_endless_one_is_refused() {
    let noted =
        |words| sheet_of(&book([json!({"position": MATE_IN_1, "goal": "mate in 1", "note": "word ".repeat(words)})]));
    assert_eq!(pages(&noted(200).pdf(Paper::Letter).unwrap(), LETTER), 2);
    assert!(matches!(noted(1_100_000).pdf(Paper::A4), Err(PrintError::TooMuchText)));
}

#[test]
fn a_book_gives_two_files_and_the_second_replaces_none() {
    let folder = tempdir().unwrap();
    let [source, out, usual, next] =
        ["club.json", "club.pdf", "club-solutions.pdf", "club-solutions-2.pdf"].map(|name| path(&folder, name));
    fs::write(&source, book([json!({"position": MATE_IN_1, "goal": "mate in 1"})])).unwrap();
    for _ in 0..2 {
        assert_eq!(printed(&["convert", &source, &out, "--paper", "letter"]), "");
    }
    let solutions = fs::read(&usual).unwrap();
    assert_eq!((pages(&solutions, LETTER), fs::read_dir(&folder).unwrap().count()), (1, 3));

    fs::write(&usual, "mine").unwrap();
    let output = cli(&["convert", &source, &out, "--paper", "Letter"]).assert().success().get_output().clone();
    assert!(String::from_utf8(output.stderr).unwrap().contains(&next));
    assert_eq!((fs::read(usual).unwrap(), fs::read(next).unwrap()), (b"mine".to_vec(), solutions));
}

#[test]
fn faulty_and_unsolvable_puzzles_are_named_and_the_rest_are_printed() {
    let folder = tempdir().unwrap();
    let out = path(&folder, "club.pdf");
    let faulty = json!({"title": "Broken", "position": "3/3", "goal": "mate in 1"});
    let unsolvable = json!({"position": "3/3/3/12/12/rr10/3/3/3 b,yg 1", "goal": "go out"});
    let output = cli(&["convert", "-", &out]).write_stdin(book([faulty.clone()])).output().unwrap();
    assert_failed(&output, 1, "the book has no puzzle to print");
    assert!(!Path::new(&out).exists());

    let output = cli(&["convert", "-", &out]).write_stdin(book([faulty, unsolvable])).assert().success().stdout("");
    let warnings = String::from_utf8_lossy(&output.get_output().stderr);
    assert!(warnings.contains("Broken") && warnings.contains("1 of the worksheet has no solution"), "{warnings}");
}

#[test]
fn flags_that_do_not_apply_are_refused_and_a_book_is_not_written_over() {
    let folder = tempdir().unwrap();
    let source = path(&folder, "book.pdf");
    fs::write(&source, BOOK).unwrap();
    assert_fails(&["convert", &source, &source], 1, "its puzzles would be lost");
    assert_fails(&["convert", &source, &path(&folder, "a.pdf"), "--game", "2"], 2, "this is a puzzle book");
    assert_fails(&["convert", "cuchess", &path(&folder, "a.svg"), "--paper", "a4"], 2, "--paper needs a .pdf");
    assert_eq!((fs::read_to_string(source).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()), (BOOK, 1));
}

#[test]
fn the_locale_chooses_the_paper() {
    let folder = tempdir().unwrap();
    let out = path(&folder, "game.pdf");
    for (language, paper, size) in [("en_US.UTF-8", "", LETTER), ("en_US.UTF-8", "de_DE", A4), ("ca_ES", "", A4)] {
        let mut command = cli(&["convert", "cubar", &out]);
        command.env("LC_ALL", "").env("LC_PAPER", paper).env("LANG", language).assert().success();
        assert_eq!(pages(&fs::read(&out).unwrap(), size), 1, "{language} {paper}");
    }
}

#[test]
fn a_game_has_its_notes_variations_diagrams_and_result() {
    let article = game_article(&game(include_str!("../data/format-1/cuchess.pgn"), ""), Orientation::default());
    assert_eq!(article.title, "Zoë – Level 4");
    let expected = [
        "CuChess · The \"Two Cubes\" cup · 2025.03.30",
        "Shuffled bases.",
        "[The start, with Zoë to move]",
        "1. b1-b3! j6-j4",
        ">(Safer is 1... a6-a4 2. b3xa4",
        ">>(2. b3-b4 Draw. Both players agreed to it.)",
        ">2... b6-b5)",
        "2. k1-k3",
        "A {bold} try.",
        "[After 2. k1-k3]",
        "2... j4xk3? +-",
        "[After 2... j4xk3? +-]",
        "1-0 Zoë wins. Level 4 resigned.",
    ];
    assert_eq!(outline(&article), expected);
}

#[test]
fn a_saved_review_gives_signs_reasons_the_reply_and_the_accuracy() {
    let reviewed = include_str!("../data/format-1/reviewed.pgn");
    let article = |text: &str| game_article(&game(text, ""), Orientation::default());
    assert!(outline(&article(reviewed)).concat().contains("3. Qb2-a3!?I thought it was safe.Review: The pawn takes"));
    let article = article(&reviewed.replace("$5", ""));
    let text = outline(&article).concat();
    assert!(text.contains("[After 3. Qb2-a3??]") && text.contains("% accuracy"), "{text}");
    let diagram = article.blocks.iter().find(|block| matches!(block, Block::Diagram { .. }));
    let Some(Block::Diagram { board, .. }) = diagram else { panic!("{text}") };
    let reply = ["l4", "a3"].map(|name| name.parse().unwrap());
    assert!(board.scene.trails.iter().any(|trail| trail.through == reply));
}

#[test]
fn the_review_of_a_cubar_game_is_as_secret_as_its_racks() {
    let mut game = game(include_str!("../data/format-1/reviewed-cubar.culica"), "");
    game.go_to(NodeId::START);
    game.header_mut().privacy = Privacy::Covered;
    for revealed in [false, true] {
        game.header_mut().revealed = revealed;
        let text = outline(&game_article(&game, Orientation::default())).concat();
        assert_eq!([text.contains("Review: "), text.contains("accuracy")], [revealed; 2], "{text}");
    }
}

#[test]
fn a_long_comment_flows_on_to_further_pages() {
    let mut game = game("1. b3 *", "");
    game.notes_mut(NodeId::START).comment = "A line.\n".repeat(250);
    assert_eq!(pages(&game_article(&game, Orientation::default()).pdf(Paper::A4).unwrap(), A4), 3);
}

#[test]
fn games_that_differ_only_in_hidden_pegs_print_alike_until_the_racks_are_shown() {
    let saved = |racks: &str, first: char| {
        let start = format!("3/3/3/12/12/12/3/3/3 {racks} 1");
        let mut bag = "rygb".repeat(14);
        for peg in racks.chars().chain([first]) {
            bag = bag.replacen(peg, "", 1);
        }
        let file = json!({"format": 1, "game": "cubar", "start": start, "bag": format!("{first}{bag}"), "moves": []});
        game(&file.to_string(), "r:a1,b1,c1 draw")
    };
    let mut twins = [saved("rrry,gb", 'g'), saved("rrrb,yy", 'b')];
    let pdf = |game: &Game| game_article(game, Orientation::default()).pdf(Paper::A4).unwrap();
    assert!(pdf(&twins[0]) == pdf(&twins[1]));

    twins[0].header_mut().revealed = true;
    let article = game_article(&twins[0], Orientation::default());
    assert!(outline(&article).concat().contains("2. draw:g Seat 2 drew a green peg."));
    let Some(Block::Diagram { racks, .. }) = article.blocks.iter().rev().nth(1) else { panic!("{article:?}") };
    assert_eq!(racks[1].pegs, [Hue::Green, Hue::Green, Hue::Blue].map(PegArt::Plain));
}

#[test]
#[ignore = "needs pdftotext"]
fn users_text_can_be_read_back_and_solutions_are_only_in_the_second_file() {
    let folder = tempdir().unwrap();
    let texts = ["Zoë Dvořák", "Юра", "将军", "<b>&amp;</b>", ") Tj (\\n", "a->b"];
    let puzzles = texts.map(|text| json!({"title": text, "position": MATE_IN_1, "goal": "mate in 1"}));
    cli(&["convert", "-", &path(&folder, "club.pdf")]).write_stdin(book(puzzles)).assert().success();
    let [sheet, solutions] = ["club.pdf", "club-solutions.pdf"].map(|name| {
        String::from_utf8(Command::new("pdftotext").args([&path(&folder, name), "-"]).output().unwrap().stdout).unwrap()
    });
    for text in texts {
        assert!(sheet.contains(text) && solutions.contains(text), "{text} in {sheet}");
    }
    assert_eq!([sheet, solutions].map(|text| text.matches('#').count()), [0, 6]);
}

#[test]
fn a_worksheet_is_in_the_current_language_and_says_which() {
    let puzzles = Collection::of_book(&Book::read(BOOK.as_bytes()).unwrap()).puzzles;
    let pdf = |language: Language| language.scope(|| worksheet("", &puzzles).pdf(Paper::A4).unwrap());
    for language in [Language::english(), Language::pseudo()] {
        assert!(String::from_utf8_lossy(&pdf(language)).contains(&format!("/Lang({})", language.tag())));
    }
}
