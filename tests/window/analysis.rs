//! The engine's lines and the review.

use culica::record::{NodeId, NotedMistake, SeatInfo};
use culica_core::cuchess::engine::{PrincipalVariation, Score};
use culica_core::cuchess::review::{Judgement, Mistake};
use egui::vec2;
use egui_kittest::kittest::Queryable;

use crate::driver::{Driver, game};

/// White's rook can take the queen, or be taken.
const QUEEN_HANGS: &str = "1k1/3/3/12/12/4q7/12/4R7/12/3/3/2K w - 0 1";

#[test]
fn the_engine_shows_three_lines_and_a_click_plays_one() {
    let mut driver = Driver::open(QUEEN_HANGS);
    driver.tab("Analysis");
    driver.wait_until("the lines", |driver| driver.shows("Line 3: ") && driver.shows("Evaluation for White: "));
    driver.wait_until("the capture", |driver| {
        driver.texts().iter().any(|text| text.starts_with("Line 1: ") && text.split(' ').nth(3) == Some("Re2xe4"))
    });
    driver.press("Line 1: ");
    driver.expect("e4, white rook");
    assert!(driver.moves().is_empty(), "analysis leaves the game where it stands");
    driver.press("Engine");
    assert!(!driver.shows("Line 1: "));
}

#[test]
fn a_review_marks_the_blunder_and_lets_it_be_tried_again() {
    let mut driver = Driver::with(game(QUEEN_HANGS, "Re2-e3 Qe4xe3"));
    driver.press("Resign");
    driver.press("Yes, resign");
    driver.press("Review");
    driver.resize(1200.0, 1000.0);
    driver.wait_for("Re2-e3??");
    driver.expect("White: 0% accuracy; 1 blunder");
    driver.expect("Turning point: 1. Re2-e3");
    let graph = driver.find("Graph of White's chances").rect();
    driver.click_at(graph.left_center() + vec2(3.0, 0.0));
    driver.expect("e2, white rook");
    driver.press("Next mistake");
    for words in ["That is a blunder", "The queen takes White's rook", "Better was Re2xe4"] {
        driver.expect(words);
    }
    assert!(!driver.shows("Line 1: "));
    driver.press("Show its lines");
    driver.wait_for("Line 1: ");
    driver.press("Try again from here");
    assert!(!driver.shows("Line 1: "));
    driver.type_moves("Re2-d2");
    driver.wait_for("Not that one");
    driver.press("Try again from here");
    driver.click("e2 e4");
    driver.wait_for("Yes, Re2xe4 holds up");
}

#[test]
fn a_saved_review_is_there_after_a_restart_and_steps_through_my_own_mistakes() {
    let mut saved = game(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1/reviewed.culica"), "");
    saved.header_mut().seats[1] = SeatInfo::computer("Bo", 1);
    saved.header_mut().seats[0].player_id = Some("Guest".to_owned());
    let second = saved.line_through(NodeId::START)[1];
    let note = saved.notes_mut(second).review.as_mut().unwrap();
    let better = PrincipalVariation { moves: vec!["b6b4".parse().unwrap()], score: Score::Centipawns(200) };
    let reply = vec!["b3a4".parse().unwrap()];
    note.mistake = Some(NotedMistake::CuChess(Mistake { judgement: Judgement::Mistake, better, reply }));
    let mut driver = Driver::with(saved).restart();
    driver.tab("Analysis");
    driver.press("First mistake");
    driver.expect("The pawn takes your queen on a3 from round the edge.");
    driver.press("More");
    driver.expect("My mistakes (1)");
    assert!(!driver.is_enabled("Previous mistake"));
    driver.press("All (2)");
    driver.press("More");
    driver.press("Previous mistake");
    driver.expect("Nothing is lost at once, but after b3xa4 Black's chances fall");
    driver.press("More");
    driver.press("Comment");
    driver.press("Mark as interesting");
    driver.press("Keep");
    driver.expect("a6-a4!?, reviewed as ?");
    let driver = driver.restart();
    driver.expect("a6-a4!?");
    assert!(std::fs::read_to_string(driver.path("mistakes.json")).unwrap().contains("Qb2-a3"));
}

#[test]
fn a_review_can_be_cancelled() {
    let mut driver = Driver::with(game("cuchess", &"Nz3-e2 Nu3-e5 Ne2-z3 Ne5-u3 ".repeat(100)));
    driver.menu("Game", "Review the game");
    driver.press("Cancel");
    assert!(driver.is_enabled("Review the game"));
}

#[test]
fn a_review_of_cubar_opens_the_racks_and_marks_a_missed_way_out() {
    let mut driver = Driver::with(game("3/3/3/12/12/12/3/3/3 rrrr,ggg 1", "r:a1,b1,c1 g:a3,b3,c3"));
    driver.press("Review");
    driver.wait_for("Seat 1 laid 3 red??");
    driver.expect("Turning point: turn 1");
    driver.press("First mistake");
    driver.expect("The whole rack could have gone down and won: red on");
    driver.expect("Seat 2 holds 3 green pegs");
    driver.press("Try again from here");
    driver.type_moves("r:a2,b2,c2,d2");
    driver.wait_for("holds up");
}

#[test]
fn twelve_moves_and_a_wrapped_comment_are_in_view_beside_a_review() {
    let comment = "A long comment goes on over as many lines as it needs, and is not cut short at the panel's edge.";
    let pawns = "abcdefghijkl".chars().map(|column| format!("{column}1-{column}2 {column}6-{column}5"));
    let mut game = game("cuchess", &pawns.collect::<Vec<_>>().join(" "));
    let last = game.current();
    game.notes_mut(last).comment = comment.to_owned();
    let mut driver = Driver::with(game);
    driver.resize(1280.0, 800.0);
    driver.menu("Game", "Review the game");
    driver.wait_for("Graph of White's chances");
    driver.wait_for("Line 1: ");
    let [first, comment] = ["a1-a2", comment].map(|name| driver.find(name).rect());
    let [above, below] = ["Line 1: ", "Try again"].map(|name| driver.harness.get_by_label_contains(name).rect());

    assert!(above.bottom() <= first.top() && comment.bottom() <= below.top(), "{first:?} {comment:?}");
    assert!(comment.height() > 1.5 * first.height());
    assert!(driver.find("Graph of White's chances").rect().height() > 100.0);
}

#[test]
fn an_ending_shows_the_value_of_each_move_and_a_click_plays_one() {
    let mut driver = Driver::open("3/3/3/P1k9/12/1K10/12/12/12/3/3/3 w");
    driver.tab("Analysis");
    driver.wait_for("White mates in 2");
    driver.expect("a6-s3=Q: Draws");
    assert!(!driver.shows("Line 1: "));
    driver.press("a6-s3=R: Wins in 2");
    driver.expect("s3, white rook");
    driver.wait_for("White mates in 1");
    driver.press("Engine");
    assert!(!driver.shows("White mates in") && !driver.shows("Evaluation for White: "));
}

#[test]
fn the_graph_and_the_solid_are_both_in_view() {
    let reviewed = game(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1/reviewed.culica"), "");
    let mut driver = Driver::with(reviewed);
    driver.tab("Analysis");
    let shown =
        |driver: &Driver| ["Graph of White's chances", "Second view of the board"].map(|name| driver.shows(name));
    for (width, height) in [(1280.0, 800.0), (1920.0, 1080.0), (1200.0, 700.0)] {
        driver.resize(width, height);
        assert_eq!(shown(&driver), [true, true], "{width} by {height}");
    }
}
