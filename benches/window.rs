//! The time to build and tessellate a frame of the busiest screens, to open the Games screen, and to review a game.

use std::time::{Duration, Instant};

use culica::record::{self, Game, ReadOptions, Record};
use culica::storage::{Folders, Import};
use culica::ui::board::{View, paint};
use culica::ui::{App, Launch};
use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::{Playout, Position};
use eframe::App as _;
use egui::{Context, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const FRAMES: usize = 600;
/// All 40 pieces, with the queen free to go to three faces.
const OPENING: &str = "e1-e3 e6-e5 d1-d3 b6-b4 Nz3-b2 Nu3-b5 Qy3-d2 k6-k5";
const FULL_CUBE: &str = "b2/ggy/gg1/3yb1r1yr2/3r1r2g1g1/yry1ygy3b1/r1b/r2/bb1 rrryyyggbb,b,r,y 1";

struct Window {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Window {
    fn open(folders: Folders, launch: Launch) -> Window {
        let ctx = Context::default();
        let mut window = Window { app: App::new(&ctx, folders, launch, false), ctx, frames: 0 };
        window.settle();
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, [1920.0, 1080.0].into()));
        let input = RawInput { screen_rect, events, time: Some(f64::from(self.frames) / 60.0), ..RawInput::default() };
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
        });
        output.textures_delta.clear();
        output
    }

    fn settle(&mut self) {
        (0..60).for_each(|_| _ = self.frame(Vec::new()));
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
        self.settle();
    }

    fn click(&mut self, pos: Pos2) {
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }]);
        }
    }

    fn place(&mut self, square: &str) -> Pos2 {
        paint::to_pos(self.app.board().unwrap().projection(View::Net).unwrap().centre(square.parse().unwrap()))
    }

    fn find(&mut self, text: &str) -> Option<Pos2> {
        self.frame(Vec::new()).shapes.into_iter().find_map(|clipped| match clipped.shape {
            Shape::Text(shape) if shape.galley.text() == text => Some(shape.visual_bounding_rect().center()),
            _ => None,
        })
    }

    /// The pointer goes back and forth between two squares, so that no frame is like the last.
    fn report(&mut self, name: &str, squares: [&str; 2]) {
        let places = squares.map(|square| self.place(square));
        let time = |index: usize| {
            let started = Instant::now();
            let output = self.frame(vec![Event::PointerMoved(places[index % 2])]);
            std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
            started.elapsed()
        };
        let mut times: Vec<Duration> = (0..FRAMES).map(time).collect();
        times.sort();
        println!(
            "{name:<58} median {:.2?}, 95th percentile {:.2?} (target: under 1 ms)",
            times[FRAMES / 2],
            times[FRAMES * 95 / 100]
        );
    }
}

fn is_refining(clipped: &egui::epaint::ClippedShape) -> bool {
    matches!(&clipped.shape, Shape::Text(shape) if shape.galley.text().starts_with("Refining"))
}

fn read(source: &str, moves: &str) -> Game {
    Import::from_source(source.as_ref(), &ReadOptions::default())
        .and_then(Import::into_games)
        .unwrap()
        .game_after(0, moves)
        .unwrap()
}

/// Knights wander and come home, again and again, so that the long game ends in the same position as the short.
fn long_game(half_moves: usize) -> Game {
    let (mut record, mut rng) = (Record::new(Position::start()), Xoshiro256PlusPlus::seed_from_u64(1));
    let rounds = ["Nz3-e2 Nu3-e5 Ne2-z3 Ne5-u3", "Nx1-h2 Ns1-h5 Nh2-x1 Nh5-s1"];
    let wandering = (0..half_moves / 4).flat_map(|_| rounds.choose(&mut rng).unwrap().split(' ')).collect::<Vec<_>>();
    for text in wandering.into_iter().chain(OPENING.split(' ')) {
        record.play(record.position().read_move(text).unwrap()).unwrap();
    }
    record.into()
}

/// The first 60 moves of a game of two middling computers.
fn sixty_moves() -> Game {
    let play = |seed| {
        let (mut game, mut engine) = (Playout::new(Position::start()), Engine::new());
        while game.moves().len() < 120 && !game.is_over() {
            game.play(engine.best_move(&game, &Limits::level(4, seed)).unwrap());
        }
        game
    };
    let mut record = Record::new(Position::start());
    for &mv in (1..).map(play).find(|game| game.moves().len() == 120).unwrap().moves() {
        record.play(mv).unwrap();
    }
    record.into()
}

fn main() {
    let home = tempfile::TempDir::new().unwrap();
    let open =
        |name: &str, game: Game| Window::open(Folders::at(home.path().join(name)), Launch::Game(Box::new(game), None));
    for (name, half_moves) in [("a short game", 0), ("2,000 moves", 4000), ("50,000 moves", 99_000)] {
        let mut window = open(name, long_game(half_moves));
        window.key(Modifiers::COMMAND, Key::T);
        let queen = window.place("d2");
        window.click(queen);
        window.settle();
        window.report(&format!("CuChess, queen in hand, ghosts, threats; {name}"), ["e2", "d1"]);
    }

    let mut window = open("review", sixty_moves());
    window.key(Modifiers::COMMAND, Key::L);
    let review = window.find("Review the game").unwrap();
    let started = Instant::now();
    window.click(review);
    while window.find("Try again").is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    println!("{:<58} {:.1?} (target: under 5 s)", "A first verdict on a 60-move game in", started.elapsed());
    while window.frame(Vec::new()).shapes.iter().any(is_refining) {
        std::thread::sleep(Duration::from_millis(100));
    }
    println!("{:<58} {:.1?}", "The deeper verdict, beside the engine's lines, in", started.elapsed());
    // The engine takes the spare cores until it rests.
    std::thread::sleep(Duration::from_secs(21));
    window.report("CuChess in analysis, with a review and the engine's lines", ["e2", "d1"]);

    let mut window = open("cubar", read(FULL_CUBE, ""));
    window.key(Modifiers::NONE, Key::Enter);
    window.key(Modifiers::NONE, Key::Num1);
    window.key(Modifiers::COMMAND, Key::K);
    window.report("CuBar, four seats, a colour in hand, ghosts, tracker", ["y2", "h2"]);

    let (folders, text) = (Folders::at(home.path().join("library")), record::write_culica(&long_game(72)).unwrap());
    std::fs::create_dir_all(folders.games()).unwrap();
    (0..5000).for_each(|index| std::fs::write(folders.games().join(format!("{index}.culica")), &text).unwrap());
    let mut window = Window::open(folders, Launch::Resume);
    let tab = window.find("Games").unwrap();
    let started = Instant::now();
    window.click(tab);
    while window.find("5000 games").is_none() {
        std::thread::sleep(Duration::from_millis(2));
    }
    println!("{:<58} {:.0?} (target: under 200 ms)", "The Games screen opens with 5,000 games in", started.elapsed());
}
