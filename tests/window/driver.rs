//! A user's hands and eyes: real pointer and key events in, the accessibility tree out.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use culica::app::{GameController, Settings};
use culica::locale::pseudo;
use culica::record::{Game, ReadOptions};
use culica::storage::{Folders, Import, Persisted, Saver};
use culica::ui::board::{View, paint};
use culica::ui::{App, Launch};
use culica_core::geometry::Square;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

/// Long, so that animations and the computer's pauses pass in few frames, and short enough for a click.
const FRAME_SECONDS: f32 = 0.2;

pub struct Driver {
    pub harness: Harness<'static, App>,
    home: Arc<TempDir>,
    /// The window's size in pixels.
    pub size: Vec2,
    /// What the app last copied.
    pub clipboard: String,
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The game that a SOURCE names, with the same deal every time.
pub fn game(source: &str, moves: &str) -> Game {
    let options = ReadOptions { seed: Some(1), ..ReadOptions::default() };
    Import::from_source(source.as_ref(), &options).and_then(Import::into_games).unwrap().game_after(0, moves).unwrap()
}

fn in_english(text: String) -> String {
    if text.is_ascii() { text } else { pseudo::original(&text) }
}

fn label(node: &Node) -> String {
    in_english(node.accesskit_node().label().unwrap_or_default().to_string())
}

impl Driver {
    pub fn first_start() -> Driver {
        Driver::launch(Arc::new(TempDir::new().unwrap()), Launch::Resume)
    }

    /// As `culica SOURCE`.
    pub fn open(source: &str) -> Driver {
        Driver::with(game(source, ""))
    }

    pub fn with(game: Game) -> Driver {
        Driver::launch(Arc::new(TempDir::new().unwrap()), Launch::Game(Box::new(game), None))
    }

    /// Quits, and starts again with no SOURCE.
    pub fn restart(self) -> Driver {
        self.restart_after(|_| {})
    }

    /// Quits, does something to the app's folder, and starts again.
    pub fn restart_after(self, meanwhile: impl FnOnce(&Path)) -> Driver {
        drop(self.harness);
        meanwhile(self.home.path());
        Driver::launch(self.home, Launch::Resume)
    }

    /// Starts again with this language chosen. In the pseudo-language, controls are still found by their English names.
    pub fn in_language(self, tag: &str) -> Driver {
        let mut settings = Persisted::<Settings>::load(&Folders::at(self.home.path())).0;
        settings.language = Some(tag.to_owned());
        self.restart_after(|_| _ = settings.save(&Saver::new(|| {})))
    }

    /// Another window on the same folders.
    pub fn second_window(&self) -> Driver {
        Driver::launch(self.home.clone(), Launch::Resume)
    }

    fn launch(home: Arc<TempDir>, launch: Launch) -> Driver {
        let size = Vec2::new(1200.0, 800.0);
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME_SECONDS);
        let folders = Folders::at(home.path());
        let harness = builder.build_eframe(|context| App::new(&context.egui_ctx, folders, launch, false));
        let mut driver = Driver { harness, home, size, clipboard: String::new() };
        driver.frames(2);
        driver
    }

    /// A path under the app's own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn device_links(&self) -> Vec<String> {
        self.harness.state().device_links()
    }

    pub fn controller(&self) -> &GameController {
        self.harness.state().controller().expect("a game is on the table")
    }

    /// The shown position, in a game of CuChess.
    pub fn position(&self) -> Option<culica_core::cuchess::Position> {
        self.controller().game().position_at(self.controller().state().shown()).cuchess().cloned()
    }

    /// The written moves up to where the game stands.
    pub fn moves(&self) -> Vec<String> {
        let game = self.controller().game();
        game.path_to(game.current()).into_iter().map(|id| game.node(id).text().to_owned()).collect()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            // The harness keeps its size in points, so unlike a real window it would grow with the interface's scale.
            self.harness.set_size(self.size / self.harness.ctx.zoom_factor());
            self.harness.step();
            self.harness.state_mut().finish_disk_work();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    self.clipboard.clone_from(text);
                }
            }
        }
    }

    /// One frame with this event.
    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.frames(1);
    }

    /// Runs frames until background work has brought something about.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Driver) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(120), "never came: {what}\n{:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(4));
            self.frames(1);
        }
        self.frames(1);
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |driver| driver.shows(words));
    }

    /// Every name, value and description in the accessibility tree.
    pub fn texts(&self) -> Vec<String> {
        self.texts_as_shown().into_iter().map(in_english).collect()
    }

    pub fn texts_as_shown(&self) -> Vec<String> {
        let words = |node: Node| {
            let node = node.accesskit_node();
            [node.label(), node.value(), node.description()].map(|text| text.map(|text| text.to_string()))
        };
        self.harness.root().children_recursive().flat_map(words).flatten().filter(|text| !text.is_empty()).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "“{words}” is not on the screen: {:#?}", self.texts());
    }

    /// What the marks on a square say.
    pub fn notes(&self, name: &str) -> String {
        let is_the_cell =
            |node: &Node| node.accesskit_node().label().is_some_and(|label| label.starts_with(&format!("{name}, ")));
        let cell =
            self.harness.query_all_by_role(egui::Role::GridCell).find(is_the_cell).expect("the square is on the board");
        cell.accesskit_node().description().map(|text| text.to_string()).unwrap_or_default()
    }

    /// The control with this name, or else whose name starts so. Of several, the last, which is the topmost.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node<'_> {
        let controls = |fits: &dyn Fn(&str) -> bool| {
            let is_it = |node: &Node| {
                !matches!(node.accesskit_node().role(), egui::Role::Label | egui::Role::Status) && fits(&label(node))
            };
            self.harness.root().children_recursive().filter(is_it).last()
        };
        let found = controls(&|label| label == name).or_else(|| controls(&|label| label.starts_with(name)));
        found.unwrap_or_else(|| panic!("there is no “{name}”: {:#?}", self.texts()))
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        !self.find(name).accesskit_node().is_disabled()
    }

    /// Clicks a control.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        self.click_at(self.find(name).rect().center());
    }

    /// Shows CuBar's list of turns with its controls, unless it shows already.
    pub fn unfold_turns(&mut self) {
        if self.shows("Show the turns") {
            self.press("Show the turns");
            self.frames(2);
        }
    }

    #[track_caller]
    pub fn open_menu(&mut self, menu: &str) {
        self.press("Menu");
        let is_the_menu = |node: &Node| label(node).split(' ').next() == Some(menu);
        let button = self.harness.root().children_recursive().filter(is_the_menu).last().unwrap().rect().center();
        self.click_at(button);
    }

    #[track_caller]
    pub fn menu(&mut self, menu: &str, item: &str) {
        self.open_menu(menu);
        self.press_one(egui::Role::MenuItem, item);
    }

    pub fn tab(&mut self, name: &str) {
        self.press_one(egui::Role::Tab, name);
    }

    #[track_caller]
    fn press_one(&mut self, role: egui::Role, name: &str) {
        let found = self.harness.query_all_by_role(role).filter(|node| label(node) == name);
        let places: Vec<Pos2> = found.map(|node| node.rect().center()).collect();
        assert_eq!(places.len(), 1, "“{name}” in {:#?}", self.texts());
        self.click_at(places[0]);
    }

    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) {
        self.find(name).scroll_to_me();
        self.frames(3);
    }

    /// Where a square is drawn in one of the views.
    pub fn place_in(&mut self, view: View, name: &str) -> Pos2 {
        let board = self.harness.state_mut().board().expect("this screen has a board");
        paint::to_pos(board.projection(view).expect("the view is shown").centre(square(name)))
    }

    pub fn place(&mut self, name: &str) -> Pos2 {
        self.place_in(View::Net, name)
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.drag_between(pos, pos, PointerButton::Primary);
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.send(Event::PointerMoved(from));
        self.button(from, button, true);
        if from != to {
            self.send(Event::PointerMoved(from.lerp(to, 0.5)));
            self.send(Event::PointerMoved(to));
        }
        self.button(to, button, false);
        self.frames(2);
    }

    /// Clicks squares of the net, given with blanks between them.
    pub fn click(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let pos = self.place(name);
            self.click_at(pos);
        }
    }

    pub fn point_at(&mut self, name: &str) {
        let pos = self.place(name);
        self.send(Event::PointerMoved(pos));
        self.frames(1);
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.place(from), self.place(to));
        self.drag_between(from, to, PointerButton::Primary);
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, key);
    }

    /// With Ctrl, or on a Mac Cmd.
    pub fn shortcut(&mut self, key: Key) {
        self.keys(Modifiers::COMMAND, key);
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.frames(1);
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
    }

    /// Types moves, given with blanks between them, each with its Enter.
    pub fn type_moves(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.type_text(text);
            self.key(Key::Enter);
        }
    }

    /// Replaces what a text box holds.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.press(name);
        self.shortcut(Key::A);
        self.type_text(text);
        self.frames(1);
    }

    /// Answers the box that stands in for the system's file dialog.
    pub fn choose_file(&mut self, path: &Path) {
        self.fill("Path of the file", &path.display().to_string());
        self.key(Key::Enter);
    }

    pub fn drop_file(&mut self, path: &Path) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.frames(2);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.size = Vec2::new(width, height);
        self.frames(4);
    }
}
