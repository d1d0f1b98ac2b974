//! Home, the menu, and which game each screen opens on.

use culica::record::GameKind;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::Driver;

fn menu_items(driver: &mut Driver, menu: &str) -> Vec<String> {
    driver.open_menu(menu);
    let items = driver.harness.get_all_by_role(egui::Role::MenuItem).filter_map(|node| node.accesskit_node().label());
    let items = items.map(|label| label.to_string()).collect();
    driver.press("Menu");
    items
}

#[test]
fn home_continues_the_open_game() {
    let mut driver = Driver::open("cuchess");
    driver.type_moves("b3");
    driver.tab("Home");
    driver.expect("Black is to move.");
    driver.press("Continue");
    driver.type_moves("b4");
    assert_eq!(driver.moves(), ["b1-b3", "b6-b4"]);
}

#[test]
fn the_menu_lists_only_what_the_game_has() {
    for (source, has, lacks) in [("cuchess", "Resign…", "Show all racks…"), ("cubar", "Show all racks…", "Resign…")]
    {
        let items = menu_items(&mut Driver::open(source), "Game");
        assert!(items.contains(&has.to_owned()) && !items.contains(&lacks.to_owned()), "{items:?}");
    }
}

#[test]
fn each_screen_and_the_rules_open_on_the_game_last_played() {
    let mut driver = Driver::open("cubar");
    for (tab, words) in [
        ("Puzzles", "Collection: CuBar"),
        ("Editor", "2 players"),
        ("Learn", culica::content::courses(GameKind::CuBar)[0].title.get()),
    ] {
        driver.tab(tab);
        driver.expect(words);
    }
    driver.menu("Help", "Rules of the game");
    driver.expect(culica::content::pages(GameKind::CuBar)[0].text.get());
}
