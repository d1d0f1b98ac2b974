//! The window at any size, and at rest.

use culica::record::{SeatInfo, TimeControl};
use egui::{Key, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Driver, game};

pub const SIZES: [(f32, f32); 7] = [
    (1280.0, 800.0),
    (800.0, 600.0),
    (720.0, 540.0),
    (1200.0, 800.0),
    (720.0, 1000.0),
    (1080.0, 1920.0),
    (1920.0, 1080.0),
];

#[track_caller]
pub fn assert_nothing_is_clipped_or_overlaps(driver: &Driver) {
    let screen = driver.harness.ctx.content_rect().expand(0.5);
    let is_control = |role| matches!(role, Role::Button | Role::Tab | Role::TextInput | Role::CheckBox | Role::Grid);
    // Controls stand in the main view's empty corners, so there it is the squares that must be clear.
    let squares: Vec<Rect> = driver.harness.query_all_by_role(Role::GridCell).map(|node| node.rect()).collect();
    let nodes = driver.harness.root().children_recursive().filter(|node| is_control(node.accesskit_node().role()));
    let controls: Vec<(String, Rect)> =
        nodes.map(|node| (node.accesskit_node().label().unwrap_or_default().to_string(), node.rect())).collect();
    assert!(controls.len() > 10);
    for (index, (name, rect)) in controls.iter().enumerate() {
        assert!(!name.is_empty(), "a control at {rect:?} has no name");
        assert!(screen.contains_rect(*rect), "{name} is at {rect:?} in {screen:?}");
        if name == "Board" {
            continue;
        }
        assert!(!squares.iter().any(|square| square.intersects(*rect)), "{name} covers a square in {screen:?}");
        for (other, other_rect) in controls[..index].iter().filter(|(other, _)| other != "Board") {
            assert!(!rect.shrink(1.0).intersects(other_rect.shrink(1.0)), "{name} overlaps {other} in {screen:?}");
        }
    }
}

#[test]
fn the_table_fits_every_size_of_window() {
    let long_name = "Александра-Θεοδώρα Ñúñez de Ångström";
    let mut chess = game("cuchess", "b3");
    chess.header_mut().seats = vec![SeatInfo::person(long_name); 2];
    chess.header_mut().time_control =
        Some(TimeControl { base: std::time::Duration::from_secs(7200), increment: Default::default() });
    let mut bar = game("3/3/3/12/12/12/3/3/3 rrrrrrryyyyyyygggggggbbbbbbb,b,g,y 1", "");
    bar.header_mut().seats = vec![SeatInfo::person(long_name); 4];
    for game in [chess, bar] {
        let mut driver = Driver::with(game);
        driver.key(Key::Enter);
        for (width, height) in SIZES {
            driver.resize(width, height);
            assert_nothing_is_clipped_or_overlaps(&driver);
        }
    }
}

#[test]
fn the_shown_move_stays_in_sight_in_a_game_of_100_000_moves() {
    let mut driver = Driver::with(game("cuchess", &("Nz3-e2 Nu3-e5 Ne2-z3 Ne5-u3 ".repeat(24_999) + "b3 b4 e3 e4")));
    for (width, height) in [(1200.0, 800.0), (720.0, 1000.0), (800.0, 600.0)] {
        driver.resize(width, height);
        assert!(driver.find("e6-e4").rect().bottom() <= driver.find("Type a move").rect().top());
    }
    driver.key(Key::Home);
    driver.key(Key::ArrowRight);
    assert!(driver.shows("Nz3-e2") && !driver.shows("e6-e4"));
}

#[test]
fn four_seats_leave_room_for_the_turns_in_portrait() {
    let mut driver =
        Driver::with(game("3/3/3/12/12/12/3/3/3 rrry,gggy,bbby,yyyr 1", "r:a1,b1,c1 g:a3,b3,c3 b:g2,h2,i2"));
    driver.resize(800.0, 1200.0);
    let (first, foot) = (driver.find("Seat 1 laid 3 red").rect(), driver.find("Tracker").rect().top());
    assert!(first.center().y > driver.find("Racks: ").rect().bottom() && first.bottom() + 40.0 < foot, "{first:?}");
}

#[test]
fn a_large_scale_settles_at_what_the_window_has_room_for() {
    let mut driver = Driver::open("cuchess");
    (0..12).for_each(|_| driver.shortcut(Key::Plus));
    driver.frames(20);
    assert_eq!(driver.harness.ctx.zoom_factor(), 1.45);
}

#[test]
fn the_board_does_not_move_under_the_pointer() {
    let mut driver = Driver::open("cuchess");
    let places = |driver: &mut Driver| ["j1", "i6", "t1", "y1"].map(|name| driver.place(name));
    let before = places(&mut driver);
    for clicks in ["h1", "h5", "h3", "u3"] {
        driver.click(clicks);
        assert_eq!(places(&mut driver), before);
    }
}

#[test]
fn with_nothing_going_on_the_window_asks_for_no_frame() {
    for mut driver in [Driver::first_start(), Driver::open("cubar"), Driver::with(game("cuchess", "b3"))] {
        driver.type_text("b");
        driver.frames(6);
        let delay = driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(delay, std::time::Duration::MAX, "{:?}", driver.harness.ctx.repaint_causes());
    }
}

#[test]
fn the_shortcuts_sheet_lists_the_keys() {
    let mut driver = Driver::open("cuchess");
    driver.key(Key::F1);
    driver.expect("Slide the net left");
    driver.key(Key::Escape);
    assert!(!driver.shows("Pick up and put down"));
}

#[test]
fn the_board_stays_where_it_is_from_the_hand_over_to_the_end_and_in_analysis() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrr,ggg 1");
    let before = driver.place("i1");
    let steps: [fn(&mut Driver); 4] = [
        |driver| driver.press("Show my rack"),
        |driver| driver.click("d1 d2 d3"),
        |driver| driver.press("End turn"),
        |driver| driver.tab("Analysis"),
    ];
    for step in steps {
        step(&mut driver);
        assert_eq!(driver.place("i1"), before);
    }
}

#[test]
fn after_a_deal_and_after_a_win_the_window_comes_to_rest() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrr,ggg 1");
    driver.press("Show my rack");
    driver.type_moves("r:a1,b1,c1");
    let delay = |driver: &Driver| driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!(delay(&driver).is_zero(), "the win is celebrated");
    driver.frames(20);
    assert_eq!(delay(&driver), std::time::Duration::MAX, "{:?}", driver.harness.ctx.repaint_causes());
    driver.press("Rematch");
    driver.wait_for("Show my rack");
    driver.frames(20);
    assert_eq!(delay(&driver), std::time::Duration::MAX, "{:?}", driver.harness.ctx.repaint_causes());
}

#[test]
fn a_banner_leaves_the_headline_and_the_buttons_clear() {
    let mut driver = Driver::first_start();
    driver.tab("Puzzles");
    driver.wait_for("Hint");
    driver.resize(1280.0, 800.0);
    driver.press("More");
    driver.press("My mistakes");
    driver.frames(2);
    let banner = driver.harness.get_all_by_label_contains("Review one of your games").last().unwrap().rect();
    assert!(banner.top() > 150.0 && banner.bottom() < driver.find("Hint").rect().top(), "{banner:?}");
}

#[test]
fn the_tabs_stay_in_place_whichever_is_open() {
    let mut driver = Driver::first_start();
    let last_tab = |driver: &Driver| driver.harness.get_by_role_and_label(egui::Role::Tab, "Players").rect();
    let first = last_tab(&driver);
    for tab in ["Learn", "Players"] {
        driver.tab(tab);
        assert_eq!(last_tab(&driver), first, "{tab}");
    }
}
