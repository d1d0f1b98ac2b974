//! Editing a book's puzzles, and the folder of books.

use culica::app::editor::{LineRecorder, PuzzleForm};
use culica::content::{Book, Origin};
use culica::record::NodeId;
use culica::storage::{BookStore, Folders};

use crate::support::game;

const TWINS: &str = r#"{"format": 1, "title": "Twins", "puzzles": [
 {"title": "Mate", "position": "3/3/3/7k4/12/7K4/12/12/12/3/3/Q2 w", "goal": "mate in 1", "from": "first sheet"},
 {"title": "Mate", "position": "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w", "goal": "mate in 2", "from": "second sheet"}]}"#;

#[test]
fn an_edited_puzzle_replaces_itself_and_keeps_its_unknown_fields() {
    let mut book = Book::read(TWINS.as_bytes()).unwrap();
    let [first, mut second] = [0, 1].map(|index| book.puzzles().nth(index).unwrap().1.clone());
    let origin = Origin::new(1, &second);
    second.task = first.task.clone();
    second.note = "Changed".into();
    assert_eq!(book.page_replaced_by(&second, Some(&origin)), Some(1));
    book.put(second.clone(), Some(1));
    assert_eq!(book.puzzles().collect::<Vec<_>>(), [(0, &first), (1, &second)]);
    let written = book.write().unwrap();
    assert!(written.contains("first sheet") && written.contains("second sheet"), "{written}");
}

#[test]
fn the_twin_that_macos_leaves_beside_a_book_is_no_error() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("puzzles");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("book.json"), TWINS).unwrap();
    std::fs::write(folder.join("._book.json"), b"\0\x05\x16\x07").unwrap();
    let mut books = BookStore::new(&Folders::at(home.path()));
    assert_eq!((books.refresh(), books.books().count()), (vec![], 1));
}

#[test]
fn the_board_follows_a_line_as_far_as_it_can_be_read() {
    let mut recorder = LineRecorder::new(game("b3").position_at(NodeId::START));
    let line = format!("1. b3 b4 2. a2 {}", "nonsense ".repeat(5000));
    recorder.sync(&PuzzleForm { by_line: true, line, ..PuzzleForm::default() });
    assert_eq!(recorder.board().last_move(), "a1a2".to_owned().try_into().ok());
}
