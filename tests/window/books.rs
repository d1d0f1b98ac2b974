//! Puzzle books: their format, their faults, the shelf, and the printed sheet.

use std::fs;

use culica::content::Book;
use culica::record::ReadOptions;
use culica::storage::Import;

use crate::driver::Driver;

pub const BOOK: &str = include_str!("../data/book-1.json");

/// A new window, on which a book has been dropped.
pub fn opened(book: &str) -> Driver {
    let mut driver = Driver::first_start();
    drop_book(&mut driver, book);
    driver.wait_for(" solved");
    driver
}

fn drop_book(driver: &mut Driver, book: &str) {
    let path = driver.path("dropped.json");
    fs::write(&path, book).unwrap();
    driver.drop_file(&path);
}

fn book_menu(driver: &mut Driver, item: &str) {
    driver.press("More");
    driver.press(item);
}

fn tasks(bytes: &[u8]) -> Vec<culica::content::Task> {
    Book::read(bytes).unwrap().puzzles().map(|(_, puzzle)| puzzle.task.clone()).collect()
}

#[test]
fn format_1_of_a_book_is_read_and_written_as_it_stands() {
    let read = Book::read(BOOK.as_bytes()).unwrap();
    let mut made = Book::new("Zoë's first four");
    read.puzzles().for_each(|(_, puzzle)| _ = made.put(puzzle.clone(), None));
    assert_eq!([read.write().unwrap(), made.write().unwrap()], [BOOK, BOOK]);
}

#[test]
fn a_book_reads_alike_however_it_was_saved_or_typed() {
    let utf_16 = format!("\u{feff}{BOOK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = [
        format!("\u{feff}{}", BOOK.replace('\n', "\r\n")),
        BOOK.replace("  ", "\u{a0}\u{a0}"),
        BOOK.replace("mate in 2", " Mate  in 2.").replace("\"goal\"", "\"Goal\"").replace("\"An opening\"", "1984"),
        BOOK.replace("\"1. b1-b3 b6-b5 2. c1-c2\"", r#"["b3", "B6-B5", "c1c2"]"#),
    ];
    for bytes in retyped.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert!(matches!(Import::from_bytes(&bytes, &ReadOptions::default()), Ok(Import::Book(_))));
        assert_eq!(tasks(&bytes), tasks(BOOK.as_bytes()));
    }
}

#[test]
fn each_faulty_puzzle_is_named_and_bars_no_other() {
    for (from, to, fault) in [
        ("8k3", "12", "puzzle 1, “A step closer”: Black has no king"),
        ("mate in 2", "mate in 0", "puzzle 1, “A step closer”: a mate takes 1 to 100 moves, not 0"),
        ("mate in 2", "win", "its \"goal\" must be"),
        ("mate in 2", "go out", "going out is a goal for CuBar"),
        ("c1-c2", "c1-c5", "puzzle 2, “An opening”, move 2, c1-c5: "),
        ("1. b1-b3 b6-b5 2. c1-c2", "", "the author's line has no moves"),
        (" r,gb 1", " -,gb 1", "puzzle 3: the game is over already"),
        ("r:c1,l1", "b:c1", "puzzle 4, “Keep the blue”: c1 would be in no row"),
        ("true", "3", "must be true or false"),
    ] {
        let text = BOOK.replace(from, to);
        let book = Book::read(text.as_bytes()).unwrap();
        let faults: Vec<String> = book.faults().map(|fault| fault.to_string()).collect();
        assert!(faults.len() == 1 && faults[0].contains(fault), "{faults:?}");
        assert_eq!(book.puzzles().count(), 3);
        assert_eq!(book.write().unwrap(), text);
    }
}

#[test]
fn a_book_that_cannot_be_read_is_refused_with_its_cause() {
    let mut driver = Driver::first_start();
    for (text, cause) in [
        (BOOK.replace("\"format\": 1", "\"format\": 2"), "dropped.json: this is format 2, from a newer version"),
        (BOOK[..BOOK.find("goal").unwrap()].to_owned(), "the file is cut off"),
        (BOOK.replace("\"Zoë\",", "\"Zoë\""), "line 8, column 7"),
    ] {
        drop_book(&mut driver, &text);
        driver.wait_for(cause);
    }
    assert!(!driver.path("puzzles").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_reads_a_book_that_is_given_as_its_source() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("book.json");
    // With no display, a book that was read gets as far as the window.
    for (text, message) in [(BOOK.to_owned(), "no display"), (BOOK.replace(']', ""), "book.json, line")] {
        fs::write(&path, text).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_culica"));
        let said = command.arg(&path).env_clear().output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&said).contains(message), "{}", String::from_utf8_lossy(&said));
    }
}

#[test]
fn a_change_to_a_book_keeps_its_faulty_puzzle_and_unknown_fields() {
    let mut driver = opened(&BOOK.replace("8k3", "12").replace("\"author\": \"Юра\"", "\"prize\": 1"));
    driver.expect("Puzzle 1, “A step closer”: Black has no king");
    driver.press("Dismiss");
    driver.expect("0 of 3 solved");
    book_menu(&mut driver, "Delete this puzzle");
    driver.press("Delete");
    driver.expect("0 of 2 solved");
    let kept = fs::read_to_string(driver.path("puzzles/zoë-s-first-four.json")).unwrap();
    assert!(kept.contains("A step closer") && kept.contains("\"prize\": 1") && !kept.contains("An opening"), "{kept}");
}

#[test]
fn a_book_is_shelved_once_and_never_over_another_of_its_title() {
    let mut driver = opened(BOOK);
    drop_book(&mut driver, &BOOK.replace("Юра", "Yura"));
    driver.wait_for("Collection: Zoë's first four (2)");
    drop_book(&mut driver, BOOK);
    driver.wait_until("the first book", |driver| !driver.shows("(2)"));
    assert_eq!(fs::read_dir(driver.path("puzzles")).unwrap().count(), 2);
    book_menu(&mut driver, "Remove this book");
    driver.press("Remove");
    driver.expect("Collection: CuChess");
    assert_eq!(fs::read_to_string(driver.path("puzzles/removed/zoë-s-first-four.json")).unwrap(), BOOK);
}

#[test]
fn the_sheet_has_every_diagram_and_then_the_solutions_and_users_text_stays_text() {
    let mut driver = opened(&BOOK.replace("A step closer", "<script>&").replace("first four", "</title>"));
    let path = driver.path("sheet.html");
    driver.press("More");
    driver.press("Print a worksheet");
    driver.frames(2);
    driver.press("Save as a web page");
    driver.wait_for("Path of the file");
    driver.choose_file(&path);
    driver.wait_until("the sheet", |_| path.exists());
    let sheet = fs::read_to_string(path).unwrap();
    let (puzzles, solutions) = sheet.split_once("<h1>Solutions</h1>").unwrap();
    assert_eq!((puzzles.matches("<svg").count(), sheet.matches("</title>").count()), (4, 1));
    assert!(
        puzzles.contains("&lt;script&gt;&amp; by Zoë") && puzzles.contains("3. Go out in one turn, with 1 red peg")
    );
    for solution in ["1. Ki3-h4+ Ki6-h6 2. Qx1-f6#", "1. b1-b3 b6-b5 2. c1-c2", "Puzzle 3:</b> r:c1<", "r:c1,l1"] {
        assert!(solutions.contains(solution) && !puzzles.contains(solution), "{solution}");
    }
}

#[test]
fn a_title_that_culica_gave_is_translated_in_the_dialogs() {
    let mut driver = Driver::first_start().in_language(culica::locale::pseudo::TAG);
    drop_book(&mut driver, &BOOK.replace("Zoë's first four", "Puzzles by Ada"));
    driver.wait_for("Collection: Puzzles by Ada");
    let in_english = |driver: &Driver| driver.texts_as_shown().into_iter().find(|text| text.contains("Puzzles by"));
    driver.press("More");
    driver.press("Print a worksheet");
    driver.expect("Puzzles from: Puzzles by Ada");
    assert_eq!(in_english(&driver), None);
    driver.key(egui::Key::Escape);
    book_menu(&mut driver, "Remove this book");
    driver.expect("will leave the list");
    assert_eq!(in_english(&driver), None);
}

#[test]
fn the_faults_of_an_open_book_follow_the_language() {
    let mut driver = opened(&BOOK.replace("mate in 2", "win"));
    let fault = |driver: &Driver| driver.texts().into_iter().find(|text| text.starts_with("⚠ ")).unwrap();
    let in_english = fault(&driver);
    driver.menu("Edit", "Settings…");
    driver.press("Language");
    driver.press("Deutsch");
    driver.key(egui::Key::Escape);
    assert_ne!(fault(&driver), in_english);
}
