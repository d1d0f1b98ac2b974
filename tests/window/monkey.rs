//! A seeded monkey at the mouse and keyboard. `MONKEY_ACTIONS` and `MONKEY_SEED` make it run longer, or elsewhere.

use culica::app::Mode;
use culica::locale::Language;
use culica::record::{Game, SeatKind};
use culica::ui::board::{View, paint};
use culica_core::cubar::{Colour, Seat as BarSeat, Turn};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, pos2};
use egui_kittest::kittest::NodeT;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::driver::Driver;

const QUICK_RUN: u64 = 1200;
/// After so many actions, the monkey checks that a person could still get out of wherever it is.
const ACTIONS_A_ROUND: u64 = 300;

#[rustfmt::skip]
const KEYS: [Key; 18] = [
    Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End, Key::Enter, Key::Escape,
    Key::Space, Key::Tab, Key::Tab, Key::F2, Key::Num1, Key::Num3, Key::Num0, Key::CloseBracket, Key::Delete, Key::Backspace,
];
#[rustfmt::skip]
const SHORTCUTS: [Key; 16] = [
    Key::Z, Key::Z, Key::Z, Key::Y, Key::N, Key::O, Key::S, Key::P, Key::Period, Key::R, Key::F, Key::B, Key::T, Key::K,
    Key::L, Key::E,
];
const TABS: [&str; 7] = ["Home", "Analysis", "Puzzles", "Learn", "Editor", "Games", "Players"];
const TEXTS: [&str; 8] = [
    "cubar",
    "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb,gg 2",
    "3/3/3/12/12/ggg9/3/3/3 rrrg,yyy 1",
    "3/3/k2/6P5/12/12/12/12/11p/3/3/1K1 w - 0 1",
    "1. b3 b4 {ok} (1... e5 2. e3) 2. Qb2 1-0\n\n[White \"Ö\"]\n1. e3 *",
    "Qy3xb4 <&> Ж",
    "draw",
    "3/3/3/12/B11/12/4n7/12/1k9K/3/3/3 b - 0 1; helpmate in 2",
];

struct Monkey {
    driver: Driver,
    rng: Xoshiro256PlusPlus,
}

impl Monkey {
    fn act(&mut self) {
        if self.driver.harness.ctx.memory(|memory| memory.top_modal_layer().is_some())
            && self.driver.shows("Path of the file")
        {
            // A few fixed names, so that what is saved gets opened again.
            let path = self.driver.path(["one.culica", "two.pgn", "book.json"].choose(&mut self.rng).unwrap());
            self.driver.choose_file(&path);
            return self.key(Modifiers::NONE, Key::Escape);
        }
        match self.rng.random_range(0..100) {
            0..30 => {
                let pos = self.a_control();
                self.drag(pos, pos, PointerButton::Primary);
            }
            30..48 => {
                let pos = self.a_square();
                self.drag(pos, pos, PointerButton::Primary);
            }
            48..58 => {
                let from = if self.rng.random_ratio(1, 4) { self.a_control() } else { self.a_square() };
                let (to, button) =
                    (self.a_square(), [PointerButton::Primary, PointerButton::Secondary].choose(&mut self.rng));
                self.drag(from, to, *button.unwrap());
            }
            58..70 => self.type_a_legal_move(),
            70..73 => self.hold_a_key(),
            73..86 => {
                let key = *KEYS.choose(&mut self.rng).unwrap();
                self.key(Modifiers::NONE, key);
            }
            86..94 => {
                let key = *SHORTCUTS.choose(&mut self.rng).unwrap();
                self.key(Modifiers::COMMAND, key);
            }
            94 => self.driver.send(Event::Paste(TEXTS.choose(&mut self.rng).unwrap().to_string())),
            95 => self.driver.type_text(TEXTS.choose(&mut self.rng).unwrap()),
            96 => {
                let size = [[800.0, 600.0], [1200.0, 800.0], [720.0, 1000.0]].choose(&mut self.rng).unwrap();
                self.driver.size = (*size).into();
                self.driver.frames(1);
            }
            _ => self.wait(),
        }
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.driver.harness.input_mut().events.push(event(true));
        self.driver.send(event(false));
    }

    /// The key repeats for some frames, and a click may come before it is let go.
    fn hold_a_key(&mut self) {
        let (modifiers, keys) = if self.rng.random_ratio(1, 3) {
            (Modifiers::COMMAND, SHORTCUTS.as_slice())
        } else {
            (Modifiers::NONE, KEYS.as_slice())
        };
        let key = *keys.choose(&mut self.rng).unwrap();
        let event = |pressed, repeat| Event::Key { key, physical_key: None, pressed, repeat, modifiers };
        for count in 0..self.rng.random_range(2..7) {
            self.driver.send(event(true, count > 0));
            self.assert_no_rack_leaks();
        }
        if self.rng.random_ratio(1, 3) {
            let pos = self.a_control();
            self.drag(pos, pos, PointerButton::Primary);
        }
        self.driver.send(event(false, false));
    }

    fn drag(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.driver.harness.input_mut().events.push(Event::PointerMoved(from));
        self.driver.button(from, button, true);
        if from != to {
            self.driver.send(Event::PointerMoved(to));
            if self.rng.random_ratio(1, 8) {
                self.key(Modifiers::COMMAND, Key::Z);
            }
        }
        self.driver.button(to, button, false);
    }

    /// Mostly one of the last in the tree, which are those of a dialog or an open menu if there is one.
    fn a_control(&mut self) -> Pos2 {
        let is_control = |role| {
            !matches!(role, Role::GridCell | Role::Label | Role::TextRun | Role::GenericContainer | Role::Status)
        };
        let nodes = self.driver.harness.root().children_recursive();
        let controls = nodes
            .filter(|node| is_control(node.accesskit_node().role()) && node.accesskit_node().bounding_box().is_some());
        let places: Vec<Pos2> = controls.map(|node| node.rect().center()).collect();
        let is_covered = self.driver.harness.ctx.any_popup_open()
            || self.driver.harness.ctx.memory(|memory| memory.top_modal_layer().is_some());
        let first = if is_covered && self.rng.random_ratio(7, 8) { places.len().saturating_sub(16) } else { 0 };
        places[first..].choose(&mut self.rng).copied().unwrap_or_default()
    }

    fn a_square(&mut self) -> Pos2 {
        let view = if self.rng.random_ratio(1, 5) { View::Solid } else { View::Net };
        let anywhere = pos2(self.rng.random_range(0.0..1200.0), self.rng.random_range(40.0..800.0));
        let Some(projection) = self.driver.harness.state_mut().board().and_then(|board| board.projection(view)) else {
            return anywhere;
        };
        projection
            .solid
            .squares()
            .choose(&mut self.rng)
            .map_or(anywhere, |square| paint::to_pos(projection.centre(square)))
    }

    fn type_a_legal_move(&mut self) {
        let Some(controller) = self.driver.harness.state().controller() else { return };
        let text = match controller.game() {
            Game::CuChess(record) => record
                .position_at(controller.state().shown())
                .legal_moves()
                .choose(&mut self.rng)
                .map(ToString::to_string),
            Game::CuBar(record) => record
                .position_at(controller.state().shown())
                .steps()
                .choose(&mut self.rng)
                .map(|step| Turn::Place(*step).to_string()),
        };
        self.driver.type_text(text.as_deref().unwrap_or("draw"));
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// A move that comes by itself must be a computer's or a forced one, and follow the move at which the game stood.
    fn wait(&mut self) {
        self.driver.frames(1);
        let stand = |driver: &Driver| {
            driver
                .harness
                .state()
                .controller()
                .map(|controller| (controller.game().header().started, controller.game().current()))
        };
        for _ in 0..5 {
            // A move that the coach lets through is a person's, made before the wait.
            let before = stand(&self.driver).filter(|_| !self.driver.controller().holds_a_move());
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.driver.frames(1);
            let (Some((started, before)), Some((same, now))) = (before, stand(&self.driver)) else { continue };
            let game = self.driver.controller().game();
            if started.is_some() && started == same && now != before && game.node(now).declared().is_none() {
                assert_eq!(game.node(now).parent(), Some(before), "a stale move");
                let had_no_choice = game.position_at(before).cubar().is_some_and(|state| state.steps().is_empty());
                let is_person = game.header().seats[game.mover(now)].player == SeatKind::Person;
                assert!(!is_person || had_no_choice, "a move for a person");
            }
        }
    }

    /// While racks are secret, the table names the pegs of at most one of them, which is a person's.
    fn assert_no_rack_leaks(&mut self) {
        if !self.driver.harness.state().controller().is_some_and(|controller| controller.state().has_secrets()) {
            return;
        }
        self.driver.frames(1);
        let controller = self.driver.controller();
        let (Game::CuBar(record), true) = (
            controller.game(),
            controller.state().has_secrets() && self.driver.shows("Bag: ") && self.driver.shows("Latest move"),
        ) else {
            return;
        };
        assert_eq!(controller.state().mode(), Mode::Play);
        let (texts, state) = (self.driver.texts(), record.position_at(controller.state().shown()));
        assert!(
            !texts.iter().any(|text| text.contains(" holds ")
                && Colour::ALL
                    .iter()
                    .any(|colour| text.contains(&format!(" {colour} peg")) && !text.contains("rack holds"))),
            "{texts:#?}"
        );
        let count = |colour: Colour| {
            texts
                .iter()
                .find_map(|text| text.strip_prefix(&format!("Take {colour}: "))?.split(' ').next()?.parse::<u8>().ok())
        };
        let names_a_draw = |text: &&String| {
            text.starts_with("draw:")
                || Colour::ALL.iter().any(|colour| text.contains(&format!(" drew a {colour} peg")))
        };
        let draws: Vec<&String> = texts.iter().filter(names_a_draw).collect();
        let could_see_it_all = |seat: usize| {
            let own_draw = |text: &&String| {
                record.descent(culica::record::NodeId::START).any(|id| {
                    record.mover(id) == seat
                        && (text.starts_with(record.node(id).text())
                            || text.starts_with(&format!("{} drew a", controller.game().seat_name(seat))))
                        && id != culica::record::NodeId::START
                })
            };
            record.header().seats[seat].player == SeatKind::Person
                && Colour::ALL
                    .into_iter()
                    .all(|colour| count(colour).unwrap_or(0) <= state.rack(BarSeat::from_index(seat))[colour])
                && draws.iter().all(own_draw)
        };
        let shows_nothing = draws.is_empty() && Colour::ALL.into_iter().all(|colour| count(colour).is_none());
        assert!(shows_nothing || (0..state.players()).any(could_see_it_all), "{state}: {texts:#?}");
    }

    fn assert_not_stuck(&mut self) {
        for _ in 0..4 {
            self.driver.key(Key::Escape);
        }
        let text = TEXTS[self.rng.random_range(1..4)];
        self.driver.tab("Play");
        // With no game yet, that tab opens the New game dialog.
        self.driver.key(Key::Escape);
        self.driver.send(Event::Paste(text.to_owned()));
        self.driver.wait_until("a pasted game", |driver| {
            driver.harness.state().controller().is_some_and(|controller| controller.game().position_text() == text)
        });
        if self.rng.random() {
            self.driver.tab(TABS.choose(&mut self.rng).unwrap());
        } else if self.rng.random() {
            self.driver.shortcut(Key::N);
            self.driver.frames(2);
            self.driver.press("Start");
            if self.driver.shows("How well do you know chess?") {
                self.driver.press("I am new to chess");
            }
        }
    }
}

#[test]
fn random_input_brings_no_panic_no_dead_end_no_stale_move_and_no_leak() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut monkey =
        Monkey { driver: Driver::first_start(), rng: SeedableRng::seed_from_u64(setting("MONKEY_SEED", 1)) };
    for action in 1..=setting("MONKEY_ACTIONS", QUICK_RUN) {
        monkey.act();
        monkey.assert_no_rack_leaks();
        if action % ACTIONS_A_ROUND == 0 {
            // These checks read English, so a round in another language ends here.
            if Language::current() != Language::english() {
                monkey.driver = monkey.driver.in_language("en");
            }
            monkey.assert_not_stuck();
        }
        if action % (20 * ACTIONS_A_ROUND) == 0 {
            println!("{action} actions");
            monkey.driver = monkey.driver.restart();
        }
    }
}
