//! The window in other languages, and in a pseudo-language that shows up text that is untranslated or has no room.

use std::collections::BTreeSet;
use std::fs;

use culica::locale::{Language, pseudo};
use culica::record::GameKind;
use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Driver, game};
use crate::legibility::{illegible_texts, painted_texts};

/// Names, and the words that come with the formats of dates and lists.
const THE_SAME_IN_EVERY_LANGUAGE: &str = "Culica CuChess CuBar culica Ada abc def ghi Dec Jan Feb Mar Apr May Jun Jul \
    Aug Sep Oct Nov Pip Clover Mo Duchess Hopper Bramble Penny Moss Twist Ember Bruno Sage Dot Nibbles Ink Letter loopback AM and or";

/// A walk through the window at 800×600 in the pseudo-language, which looks at the screen after each step.
struct Tour {
    driver: Driver,
    faults: BTreeSet<String>,
}

impl Tour {
    fn new(driver: Driver) -> Tour {
        let mut driver = driver.in_language(pseudo::TAG);
        driver.resize(800.0, 600.0);
        let mut tour = Tour { driver, faults: BTreeSet::new() };
        tour.look("the start");
        tour
    }

    fn look(&mut self, after: &str) {
        self.driver.send(Event::PointerGone);
        self.driver.frames(2);
        let texts = [self.driver.texts_as_shown(), painted_texts(&self.driver)].concat();
        let folder = self.driver.path("").display().to_string();
        let english = texts.iter().filter(|text| !text.contains(&folder) && has_english(text));
        let faults = english.map(|text| format!("“{text}” is not translated")).chain(illegible_texts(&self.driver));
        for fault in faults {
            if self.faults.insert(fault.clone()) {
                eprintln!("After {after}: {fault}");
            }
        }
    }

    fn step(&mut self, name: &str, action: impl FnOnce(&mut Driver)) {
        action(&mut self.driver);
        self.look(name);
    }

    #[track_caller]
    fn press(&mut self, names: &[&str]) {
        for name in names {
            self.driver.scroll_to(name);
            self.driver.press(name);
            self.look(name);
        }
    }

    fn tab(&mut self, name: &str) {
        self.step(name, |driver| driver.tab(name));
    }

    fn click(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.step(square, |driver| driver.click(square));
        }
    }

    fn wait_for(&mut self, words: &str) {
        self.step(words, |driver| driver.wait_for(words));
    }

    /// Opens a dialog, and closes it again.
    fn visit(&mut self, menu: &str, item: &str) {
        self.step(item, |driver| driver.menu(menu, item));
        self.driver.key(Key::Escape);
    }

    #[track_caller]
    fn finish(self) {
        assert!(self.faults.is_empty(), "{} texts are at fault", self.faults.len());
    }
}

/// Every vowel of the pseudo-language has an accent. In notation a vowel is a column, and a digit follows it.
fn has_english(text: &str) -> bool {
    let is_english = |word: &str| {
        word.len() > 1
            && word.bytes().all(|letter| letter.is_ascii_alphabetic())
            && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U'])
            && !THE_SAME_IN_EVERY_LANGUAGE.split(' ').any(|name| name == word)
    };
    text.split(|letter: char| !letter.is_alphanumeric()).any(is_english)
}

#[test]
fn home_the_menus_and_the_dialogs_have_room() {
    let mut tour = Tour::new(Driver::first_start());
    for menu in ["File", "Edit", "View", "Help"] {
        tour.step(menu, |driver| driver.open_menu(menu));
        tour.driver.press("Menu");
    }
    for (menu, item) in [("Edit", "Settings…"), ("Help", "Keys and mouse"), ("Help", "About Culica"), ("File", "Open…")]
    {
        tour.visit(menu, item);
    }
    tour.step("a bad paste", |driver| driver.send(Event::Paste("1. b3 b4 2. Qk9".into())));
    tour.wait_for("Qk9");
    tour.press(&["Dismiss"]);
    tour.step("New game", |driver| driver.shortcut(Key::N));
    tour.press(&["CuBar", "More choices", "CuChess", "Start", "I am new to chess"]);
    for tab in ["Home", "Games", "Players"] {
        tour.tab(tab);
    }
    tour.finish();
}

#[test]
fn a_game_of_cuchess_and_its_review_have_room() {
    let mut tour = Tour::new(Driver::with(game("1k1/3/3/12/12/4q7/12/4R7/12/3/3/2K w - 0 1", "")));
    tour.click("e2 f3");
    tour.step("the moves", |driver| {
        driver.key(Key::Escape);
        driver.type_moves("Re2-e3 Qe4xe3");
    });
    tour.step("Game", |driver| driver.open_menu("Game"));
    tour.driver.press("Menu");
    tour.visit("Game", "Change seats…");
    tour.step("Resign", |driver| driver.menu("Game", "Resign…"));
    tour.press(&["Yes, resign", "Review"]);
    tour.wait_for("Turning point");
    tour.step("the first move", |driver| driver.key(Key::Home));
    tour.press(&["Next mistake", "Try again from here"]);
    for tab in ["Home", "Games", "Players"] {
        tour.tab(tab);
    }
    tour.finish();
}

#[test]
fn a_game_of_cubar_and_its_devices_have_room() {
    let mut tour = Tour::new(Driver::open("3/3/3/12/12/12/3/3/3 rrrb,gggy,yyy,bbby 1"));
    tour.press(&["Show my rack"]);
    tour.step("a wrong turn", |driver| driver.type_moves("r:a1,b1"));
    tour.step("the tracker", |driver| {
        driver.key(Key::Escape);
        driver.shortcut(Key::K);
    });
    tour.click("d1 d2 d3");
    tour.press(&["End turn", "Show my rack"]);
    tour.visit("Game", "Show all racks…");
    tour.step("a turn", |driver| driver.type_moves("g:j1,j2,j3"));
    tour.press(&["Show my rack"]);
    tour.step("the win", |driver| driver.type_moves("y:h1,h2,h3"));
    tour.tab("Analysis");
    tour.step("a new deal", |driver| driver.send(Event::Paste("3/3/3/12/12/12/3/3/3 rrrb,yyy 1".into())));
    tour.wait_for("Show my rack");
    tour.step("Seats", |driver| driver.menu("Game", "Change seats…"));
    tour.press(&["Own device for Seat 2", "Change", "Change them"]);
    tour.wait_for("QR code for Seat 2");
    tour.finish();
}

#[test]
fn the_lessons_and_the_rules_have_room() {
    let mut tour = Tour::new(Driver::first_start());
    tour.press(&["New to it? Learn CuBar"]);
    tour.click("a2 b1 b1 b2 c2");
    tour.press(&["End turn", "← Lessons"]);
    for (name, kind) in [("CuBar", GameKind::CuBar), ("CuChess", GameKind::CuChess)] {
        tour.press(&[name]);
        for course in culica::content::courses(kind) {
            tour.press(&[&format!("Course: {}", pseudo::original(course.title.get()))]);
            for lesson in &course.lessons {
                tour.press(&[&format!("{}: ", pseudo::original(lesson.title.get())), "Hint", "← Lessons"]);
            }
        }
    }
    tour.press(&["Course: Seeing round an edge", "Timed drill", "Start", "← Lessons", "Explore"]);
    tour.step("the rules", |driver| driver.menu("Help", "Rules of the game"));
    tour.finish();
}

#[test]
fn the_puzzles_and_the_worksheet_have_room() {
    let mut tour = Tour::new(Driver::first_start());
    tour.tab("Puzzles");
    tour.wait_for("Hint");
    tour.press(&["Hint", "Solution", "Next puzzle", "More", "Results by theme"]);
    tour.driver.key(Key::Escape);
    tour.press(&["More", "My mistakes", "More", "Puzzle of the day", "More", "Three-minute run", "Stop the run"]);
    tour.driver.key(Key::Escape);
    tour.press(&["Collection: ", "CuBar", "More", "List all puzzles"]);
    tour.driver.key(Key::Escape);
    tour.press(&["More", "Print a worksheet"]);
    tour.finish();
}

#[test]
fn the_editor_and_the_solver_have_room() {
    let mut tour = Tour::new(Driver::first_start());
    tour.tab("Editor");
    tour.press(&["Clear the board", "More", "Position text", "Game: ", "CuBar"]);
    for tab in ["Solver", "Puzzle", "Set up"] {
        tour.tab(tab);
    }
    let helpmate = "3/3/3/12/B11/12/4n7/12/1k9K/3/3/3 b - 0 1; helpmate in 2";
    tour.step("a problem", |driver| driver.send(Event::Paste(helpmate.into())));
    tour.tab("Solver");
    tour.press(&["Solve"]);
    tour.wait_for("Every piece is needed");
    tour.press(&["Make it a puzzle", "Send this puzzle"]);
    tour.finish();
}

#[test]
fn the_pages_of_players_have_room() {
    let mut tour = Tour::new(Driver::first_start());
    tour.tab("Learn");
    tour.press(&["Player: Guest"]);
    tour.step("a name", |driver| {
        driver.fill("New player", "Ada");
        driver.key(Key::Enter);
    });
    tour.tab("Players");
    tour.press(&["Page of Ada", "Edit"]);
    tour.finish();
}

fn tabs(driver: &Driver) -> Vec<String> {
    let names = driver.harness.query_all_by_role(Role::Tab).filter_map(|tab| tab.accesskit_node().label());
    names.map(|name| name.to_string()).collect()
}

#[test]
fn a_language_applies_at_once_is_kept_and_changes_no_file() {
    let mut driver = Driver::open("cuchess");
    driver.type_moves("b3");
    driver.menu("Game", "Resign…");
    driver.press("Yes, resign");
    driver.menu("Edit", "Copy PGN");
    let in_english = std::mem::take(&mut driver.clipboard);
    driver.menu("Edit", "Settings…");
    driver.press("Language");
    driver.press("Deutsch");
    driver.expect("Sprachmodell");
    let mut driver = driver.restart();
    assert!(tabs(&driver).contains(&"Analyse".to_owned()), "{:?}", tabs(&driver));
    let [edit, copy] = ["menu-edit", "command-copy-pgn"].map(|id| culica::locale::lookup(id).unwrap());
    driver.press(culica::locale::lookup("menu-button").unwrap());
    driver.press(edit);
    driver.press(copy);
    assert_eq!(driver.clipboard, in_english);
    assert!(fs::read_to_string(driver.path("settings.json")).unwrap().contains(r#""language": "de""#));
}

#[test]
fn the_bundled_font_has_every_letter_of_the_languages_but_chinese() {
    let driver = Driver::first_start();
    for language in Language::all().filter(|language| language.tag() != "zh-CN") {
        let folder = fs::read_dir(format!("assets/locales/{}", language.tag())).unwrap();
        let text: String = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let letters: BTreeSet<char> = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars).collect();
        let font = egui::FontId::proportional(14.0);
        let is_missing = |letter: &&char| !driver.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, **letter));
        assert_eq!(letters.iter().filter(is_missing).collect::<String>(), "", "{language:?}");
    }
}

#[test]
fn with_no_font_for_its_script_a_language_gives_way_to_english_and_says_so() {
    let driver = Driver::first_start().in_language("zh-CN");
    driver.expect("No installed font has the letters of Chinese (Simplified)");
    assert!(tabs(&driver).contains(&"Analysis".to_owned()));
}
