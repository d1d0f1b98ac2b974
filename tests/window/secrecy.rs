//! No rack leaks. Two windows whose games differ only in what is hidden must draw and say exactly the same.

use culica::app::Mode;
use culica::record::{Game, Privacy, Record, SeatInfo};
use culica_core::cubar::{Colour, HouseRules, Setup, State, Turn};
use egui::{Event, Key, PointerButton};

use crate::driver::Driver;

/// Seat 1 holds the same in both, and has just seen the two others draw. Seat 2 drew a peg that lets it place next.
const RACKS: [&str; 2] = ["rrrgg,rrb,gb", "rrrgg,gbb,yy"];

fn hidden_game(racks: &str, bag_turned: bool, seats: Vec<SeatInfo>, privacy: Privacy) -> Game {
    let setup: Setup = format!("3/3/3/12/12/12/3/3/3 {racks} 2").parse().unwrap();
    let mut bag: Vec<Colour> = setup.bag().pegs().collect();
    if bag_turned {
        bag.reverse();
    }
    let mut record = Record::new(State::from_setup_with_bag(&setup, HouseRules::default(), bag).unwrap());
    (0..2).for_each(|_| _ = record.play(Turn::Draw(None)).unwrap());
    (record.header_mut().seats, record.header_mut().privacy) = (seats, privacy);
    record.into()
}

fn people() -> Vec<SeatInfo> {
    ["A", "B", "C"].map(SeatInfo::person).into()
}

struct Twins([Driver; 2]);

impl Twins {
    fn new(racks: [&str; 2], seats: &[SeatInfo], privacy: Privacy) -> Twins {
        let mut twins =
            Twins([0, 1].map(|twin| Driver::with(hidden_game(racks[twin], twin == 1, seats.to_vec(), privacy))));
        twins.both(|_| {});
        twins
    }

    fn are_alike(&self) -> bool {
        let seen = |driver: &Driver| (driver.texts(), driver.clipboard.clone(), driver.harness.output().shapes.clone());
        seen(&self.0[0]) == seen(&self.0[1])
    }

    #[track_caller]
    fn both(&mut self, act: impl Fn(&mut Driver)) {
        self.0.iter_mut().for_each(&act);
        assert_eq!(self.0[0].texts(), self.0[1].texts());
        assert!(self.are_alike(), "the two windows are drawn differently");
    }

    /// Tries every way of looking that needs nobody's consent.
    #[track_caller]
    fn pry(&mut self) {
        self.both(|driver| driver.point_at("b2"));
        self.both(|driver| driver.shortcut(Key::K));
        self.both(|driver| driver.shortcut(Key::K));
        self.both(Driver::unfold_turns);
        self.both(|driver| driver.press("Notation"));
        self.both(|driver| driver.press("Notation"));
        for key in [Key::ArrowLeft, Key::ArrowLeft, Key::Num2, Key::Home, Key::ArrowRight, Key::End] {
            self.both(|driver| driver.key(key));
        }
        self.both(|driver| driver.send(Event::Copy));
        self.both(|driver| driver.frames(2));
        self.both(|driver| driver.press("Keep them hidden"));
        for tab in ["Analysis", "Play"] {
            self.both(|driver| driver.tab(tab));
            self.both(|driver| driver.key(Key::Escape));
        }
        assert!(self.0[0].clipboard.is_empty() && self.0[0].controller().state().mode() == Mode::Play);
    }
}

#[test]
fn a_covered_rack_shows_nothing_of_any_rack() {
    let mut twins = Twins::new(["rrrgg,yyb,gb", "yyybb,gbb,rr"], &people(), Privacy::Covered);
    twins.0[0].expect("Hand over to A");
    twins.pry();
    for key in [Key::Num1, Key::F2] {
        twins.both(|driver| driver.key(key));
    }
    twins.both(|driver| driver.click("a1"));
    twins.both(|driver| driver.type_moves("draw pass r:a1,b1 g:a1,b1,c1 r:a1,b1,c1,d1,e1"));
    twins.0.iter_mut().for_each(|driver| driver.press("Show my rack"));
    assert!(!twins.are_alike(), "the comparison must be able to see a rack");
}

#[test]
fn a_shown_rack_shows_nothing_of_the_others_or_of_the_bag() {
    let mut twins = Twins::new(RACKS, &people(), Privacy::Covered);
    twins.both(|driver| driver.press("Show my rack"));
    twins.0[0].expect("Take red: 3 in the rack");
    twins.pry();
    twins.both(|driver| driver.type_moves("g:h1,h2,h3"));
    twins.both(|driver| driver.press("Take red"));
    assert!(!twins.0[0].shows("g:h1"), "a refused turn must not stay for the next player to read");
    twins.both(|driver| driver.click("a1 b1 c1"));
    twins.both(|driver| driver.press("End turn"));
    twins.0[0].expect("Hand over to B");
    twins.both(|driver| driver.press("Watch again"));
    twins.both(|driver| driver.press("Racks: "));
    twins.both(|driver| driver.press("Open racks"));
    twins.both(|driver| driver.press("Keep them hidden"));
    twins.pry();
    for button in ["Undo", "Undo", "Redo"] {
        twins.both(|driver| driver.press(button));
        twins.0[0].expect("Hand over to");
    }
}

#[test]
fn a_forced_draw_shows_nothing_of_the_peg_in_any_frame() {
    for privacy in [Privacy::Covered, Privacy::Peek] {
        let mut twins = Twins::new(["rrrggg,y,b", "rrrggg,r,y"], &people(), privacy);
        if privacy == Privacy::Covered {
            twins.both(|driver| driver.press("Show my rack"));
        }
        twins.both(|driver| driver.type_moves("g:a1,b1,c1"));
        twins.0[0].expect("B draws a peg");
        twins.both(|driver| driver.key(Key::Enter));
        twins.both(|driver| driver.key(Key::Num0));
        for _ in 0..20 {
            twins.both(|driver| driver.frames(1));
        }
        assert_eq!(twins.0.each_ref().map(|driver| driver.moves()[3].clone()), ["draw:r", "draw:b"]);
        twins.0[0].expect("A’s turn");
    }
}

#[test]
fn under_drawing_at_will_nothing_tells_whether_a_player_can_place() {
    for privacy in [Privacy::Covered, Privacy::Peek] {
        let mut twins = Twins(["rrr,gb,gb", "rgy,gb,gb"].map(|racks| {
            let setup = format!("3/3/3/12/12/12/3/3/3 {racks} 1").parse().unwrap();
            let rules = HouseRules { may_draw_freely: true, ..HouseRules::default() };
            let mut record = Record::new(State::from_setup(&setup, rules, &mut rand::rng()).unwrap());
            record.header_mut().privacy = privacy;
            Driver::with(record.into())
        }));
        twins.both(|driver| driver.frames(20));
        assert!(twins.0[1].moves().is_empty());
    }
}

#[test]
fn computers_racks_are_hidden_from_a_lone_player_and_from_an_onlooker() {
    let mut seats = vec![SeatInfo::person("A"), SeatInfo::computer("B", 3), SeatInfo::computer("C", 3)];
    let mut twins = Twins::new(RACKS, &seats, Privacy::Covered);
    twins.0[0].expect("Take red: 3 in the rack");
    twins.pry();
    twins.both(|driver| driver.menu("Game", "Change seats…"));
    twins.both(|driver| driver.press("Guest for Seat 3"));
    twins.both(|driver| driver.press("Change"));
    twins.0[0].expect("will see its rack");
    twins.both(|driver| driver.press("Cancel"));
    assert_eq!(twins.0[0].controller().game().header().seats, seats);

    seats[0] = SeatInfo::computer("A", 3);
    Twins::new(["rrrgg,yyb,gb", "yyybb,gbb,rr"], &seats, Privacy::Covered).pry();
}

#[test]
fn with_peeking_the_rack_shows_only_while_the_button_is_held() {
    let mut twins = Twins::new(["rrrgg,yyb,gb", "rrrbb,gbb,yy"], &people(), Privacy::Peek);
    twins.pry();
    twins.both(|driver| driver.press("Take red"));
    twins.both(|driver| driver.click("a1 b1 c1 d1"));
    assert!(twins.0[0].shows("That is not allowed") && !twins.0[0].shows("holds only"));
    let hold = |driver: &mut Driver, pressed| {
        let pos = driver.find("Peek").rect().center();
        driver.send(Event::PointerMoved(pos));
        driver.button(pos, PointerButton::Primary, pressed);
        driver.frames(2);
    };
    twins.0.iter_mut().for_each(|driver| hold(driver, true));
    twins.0[0].expect("Take green: 2 in the rack");
    twins.both(|driver| hold(driver, false));

    // Only red fits in one, and only blue in the other. A colour picked up for the player would outlast the peek.
    let mut twins = Twins::new(["rrrgg,yyb,gb", "bbbgg,gbb,yy"], &people(), Privacy::Peek);
    twins.0.iter_mut().for_each(|driver| hold(driver, true));
    twins.both(|driver| hold(driver, false));
}

#[test]
fn a_resumed_game_is_covered_and_its_exported_pictures_hold_no_rack() {
    let pictures = ["rrrgg,yyb,gb", "yyybb,gbb,rr"].map(|racks| {
        let mut driver = Driver::with(hidden_game(racks, false, people(), Privacy::Covered));
        driver.press("Show my rack");
        driver.key(Key::Num1);
        driver.menu("File", "Export diagram as SVG…");
        driver.choose_file(&driver.path("cube.svg"));
        driver.wait_for("Saved");
        let driver = driver.restart();
        driver.expect("Hand over to A");
        std::fs::read_to_string(driver.path("cube.svg")).unwrap()
    });
    assert_eq!(pictures[0], pictures[1]);
}

#[test]
fn all_is_shown_with_consent_or_with_open_racks() {
    let mut driver = Driver::with(hidden_game(RACKS[0], false, people(), Privacy::Covered));
    driver.menu("Edit", "Copy position");
    driver.press("Show them");
    assert_eq!(driver.clipboard, "3/3/3/12/12/12/3/3/3 rrrgg,rrrb,rgb 1");
    driver.unfold_turns();
    driver.expect("B drew a red peg");
    let driver = Driver::with(hidden_game(RACKS[0], false, people(), Privacy::Open));
    driver.expect("B holds 3 red pegs and 1 blue peg");
}
