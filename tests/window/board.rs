//! The board's look: what it shows when, and the settings that change it.

use std::time::Duration;

use culica::app::Settings;
use culica::record::TimeControl;
use culica::scene::{BoardTheme, PieceSet};
use culica::ui::board::View;
use culica_core::geometry::Face;
use egui::Key;

use crate::driver::{Driver, game};

fn faces(driver: &mut Driver, view: View, ghost: bool) -> Vec<Face> {
    let projection = driver.harness.state_mut().board().unwrap().projection(view).unwrap();
    projection.shown_panels().filter(|panel| panel.ghost == ghost).map(|panel| panel.face).collect()
}

fn choose(driver: &mut Driver, setting: &str) {
    driver.shortcut(Key::Comma);
    driver.press(setting);
    driver.press("Close");
}

fn paints(driver: &Driver, text: &str) -> bool {
    let mut shapes = driver.harness.output().shapes.iter();
    shapes.any(|clipped| matches!(&clipped.shape, egui::Shape::Text(shape) if shape.galley.text() == text))
}

#[test]
fn ghosts_follow_the_row_being_laid_and_not_the_pointer() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrrg,yyb 1");
    driver.key(Key::Enter);
    driver.key(Key::Num1);
    for slot in ["e1", "k3", "t1"] {
        driver.point_at(slot);
        assert_eq!(faces(&mut driver, View::Net, true), []);
    }
    driver.click("e1");
    for slot in ["e1", "k3", "t1"] {
        driver.point_at(slot);
        assert_eq!(faces(&mut driver, View::Net, true), [Face::Bottom]);
    }
}

#[test]
fn the_squares_that_a_message_names_show_their_names_even_without_coordinates() {
    let mut driver = Driver::open("cuchess");
    choose(&mut driver, "Names of the squares");
    driver.click("b1 b3");
    driver.expect("from b1 to b3");
    assert_eq!(["b1", "b3", "b2", "b"].map(|text| paints(&driver, text)), [true, true, false, false]);
}

#[test]
fn the_solid_starts_on_the_own_base_and_can_be_kept_still() {
    for (keeps_still, expected) in [(false, true), (true, false)] {
        let mut driver = Driver::open("cuchess");
        assert!(faces(&mut driver, View::Solid, false).contains(&Face::Bottom));
        if keeps_still {
            choose(&mut driver, "Let the solid turn by itself to show each move");
        }
        let before = driver.place_in(View::Solid, "a1");
        driver.click("b1 b3 k6 k4 h1 h3");
        driver.frames(10);
        assert_eq!(driver.place_in(View::Solid, "a1") != before, expected);
    }
}

#[test]
fn threats_marks_only_pieces_that_stand_to_be_lost_and_the_crosses_are_an_option() {
    // Black's rook attacks a defended queen on e2 and a defended pawn on b1.
    let mut driver = Driver::open("1k1/3/3/12/12/12/4R7/1r2Q7/1P10/1K1/3/3 w - 0 1");
    driver.shortcut(Key::T);
    assert_eq!(["e2", "b1", "c2"].map(|name| driver.notes(name)), ["in danger", "", ""]);
    choose(&mut driver, "Threats also crosses every attacked square");
    assert_eq!(["e2", "b1", "c2"].map(|name| driver.notes(name)), ["attacked, in danger", "attacked", "attacked"]);
}

#[test]
fn stored_settings_keep_their_piece_set() {
    let read = |text: &str| serde_json::from_str::<Settings>(text).unwrap();
    assert_eq!(read(r#"{"figures": false}"#).piece_set(), PieceSet::Toy);
    assert_eq!(read(r#"{"figures": true}"#).piece_set(), PieceSet::Stickers);
    assert_eq!(read(r#"{"board_theme": "not yet made"}"#).board_theme, BoardTheme::Wood);
    for set in PieceSet::ALL {
        let mut settings = Settings::default();
        settings.set_piece_set(set);
        assert_eq!(read(&serde_json::to_string(&settings).unwrap()).piece_set(), set);
    }
}

#[test]
fn a_finished_game_opens_with_the_solid_turned_to_the_mate() {
    let mut driver = Driver::with(game("cuchess", "c3 c4 f2 f5 Qc1 k5 Qd2 j4 Qxh6#"));
    let shown = faces(&mut driver, View::Solid, false);
    assert!(shown.contains(&Face::Top) && shown.contains(&Face::Ghi), "{shown:?}");
}

#[test]
fn the_solid_is_the_same_way_up_as_the_net() {
    let mut driver = Driver::open("cuchess");
    assert!(driver.place_in(View::Solid, "b6").y < driver.place_in(View::Solid, "b1").y);
    driver.press("Flip the board");
    assert!(driver.place_in(View::Solid, "b6").y > driver.place_in(View::Solid, "b1").y);
}

#[test]
fn a_small_window_has_the_solid_too() {
    for source in ["cuchess", "3/3/3/12/12/12/3/3/3 rrr,g,b,y 1"] {
        let mut driver = Driver::open(source);
        for width in [800.0, 900.0, 1000.0, 1100.0] {
            driver.resize(width, 600.0);
            let solid = driver.harness.state_mut().board().unwrap().projection(View::Solid);
            assert!(solid.is_some_and(|solid| solid.unit >= 28.0), "{source} at {width}");
        }
    }
}

#[test]
fn no_card_lies_where_a_ghost_or_an_arrow_can() {
    let mut chess = game("cuchess", "");
    chess.header_mut().time_control = Some(TimeControl { base: Duration::from_secs(60), increment: Duration::ZERO });
    let bar = game("3/3/3/12/12/12/3/3/3 rrr,g,b,y 1", "");
    for (game, names) in [(chess, ["White's clock", "Black's clock"]), (bar, ["Seat 1 holds", "Seat 4 holds"])] {
        let mut driver = Driver::with(game);
        for (width, height) in crate::layout::SIZES {
            driver.resize(width, height);
            let board = driver.find("Board").rect();
            for card in names.map(|name| driver.find(name).rect()) {
                assert!(
                    !card.intersects(board) && driver.harness.ctx.content_rect().contains_rect(card),
                    "{width}x{height}"
                );
            }
        }
    }
}
