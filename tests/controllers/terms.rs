//! The terms of a game: odds, matches, and how the computer's characters behave.

use std::time::{Duration, Instant};

use culica::app::listing::{Listed, Listing};
use culica::app::{ComputerChoice, GameController, Mode, NewGameOptions, Settings, Waker, levels, odds, rematch};
use culica::record::{self, AnyPosition, Game, GameKind, NodeId, Odds, SeatInfo, Status, TimeControl};
use culica::storage::{Folders, GameStore};
use culica_core::cubar::Seat;
use culica_core::cuchess::{Role, Side};

use crate::household::{Household, finished, fixture};
use crate::support::{controller, game, play, seconds};

/// Black has only a king, far from any mate.
const HOPELESS: &str = "3/3/3/7k4/12/12/12/12/PPP9/3/1K1/Q2 w - 0 30";
const PAWN_MOVES: [&str; 6] = ["a1a2", "b1b2", "c1c2", "a2a3", "b2b3", "c2c3"];

fn again(game: &Game) -> Game {
    rematch(game, &mut rand::rng())
}

fn names(game: &Game) -> Vec<&str> {
    game.header().seats.iter().map(|seat| seat.name.as_str()).collect()
}

fn pieces(game: &Game, role: Role) -> [usize; 2] {
    Side::ALL.map(|side| game.position_at(NodeId::START).cuchess().unwrap().squares_of(side, role).len())
}

fn racks(game: &Game) -> [usize; 2] {
    [0, 1].map(|seat| game.position_at(NodeId::START).cubar().unwrap().rack(Seat::from_index(seat)).len())
}

/// Lets time pass in steps of 10 ms until the computer has moved or asks something.
fn await_computer(controller: &mut GameController, now: &mut Duration) {
    let (started, at) = (Instant::now(), controller.game().current());
    while controller.game().current() == at
        && controller.question().is_none()
        && !controller.state().outcome().is_over()
    {
        assert!(started.elapsed() < seconds(120), "the computer never moved");
        controller.tick(*now);
        std::thread::yield_now();
        *now += Duration::from_millis(10);
    }
}

fn against(seat: SeatInfo, position: &str) -> Game {
    let mut game = game(position);
    game.header_mut().seats[1] = seat;
    game
}

#[test]
fn piece_and_time_odds_stay_with_the_person_on_a_rematch() {
    let household = Household::of(&["Dad", "Bo"]);
    for shuffled in [false, true] {
        let mut options = household.pairing(["Dad", "Bo"]);
        options.cuchess.shuffled = shuffled;
        options.cuchess.clock.on = true;
        options.cuchess.seats[0].odds.pieces = "QRR".into();
        options.cuchess.seats[0].odds.time_percent = 25;
        let first = household.game(&options);
        assert_eq!((pieces(&first, Role::Queen), pieces(&first, Role::Rook)), ([0, 1], [0, 2]));
        let stored = record::write_culica(&first).unwrap();
        let second = again(&game(&stored));
        assert_eq!((names(&second), pieces(&second, Role::Queen)), (vec!["Bo", "Dad"], [1, 0]));
        let words = odds::in_words(&second.header().seats[1].odds).unwrap();
        assert_eq!(words, "house rule: no queen, no rooks and 2:30 on the clock");
        let clocks: Vec<_> =
            controller(second).seat_cards().into_iter().map(|card| card.clock.unwrap().reading).collect();
        assert_eq!(clocks, ["10:00", "2:30"]);
    }
}

#[test]
fn fewer_pegs_stay_with_the_person_on_a_rematch_also_from_a_set_up_deal() {
    let household = Household::of(&["Dad", "Bo"]);
    let mut options = NewGameOptions { game: GameKind::CuBar, ..household.pairing(["Dad", "Bo"]) };
    options.cubar.seats[1].odds.fewer_pegs = 2;
    let first = household.game(&options);
    let second = again(&game(&record::write_culica(&first).unwrap()));
    assert_eq!((racks(&first), names(&second), racks(&second)), ([7, 5], vec!["Bo", "Dad"], [5, 7]));
    assert_eq!(racks(&again(&game("3/3/3/12/12/12/3/3/3 rrggbby,rgby 1"))), [4, 7]);
}

#[test]
fn the_sides_of_an_uneven_set_up_position_stay_and_those_of_an_even_one_change() {
    let household = Household::of(&["Dad", "Bo"]);
    let seats_of_rematch = |position: &str| {
        let start = Some(AnyPosition::CuChess(position.parse().unwrap()));
        names(&again(&household.pairing(["Dad", "Bo"]).game(start, &household.players, &mut rand::rng()))).join(" ")
    };
    assert_eq!(seats_of_rematch(HOPELESS), "Dad Bo");
    assert_eq!(seats_of_rematch("3/3/3/p7k3/12/12/12/12/P11/3/1K1/3 w - 0 30"), "Bo Dad");
}

#[test]
fn a_match_of_cuchess_changes_colours_and_is_listed_as_one() {
    let mut household = Household::of(&["Ann", "Bo"]);
    let mut options = household.pairing(["Ann", "Bo"]);
    options.cuchess.rounds = 3;
    household.play(["Ann", "Bo"], None);
    let mut round = household.game(&options);
    let mut listing = Listing::default();
    let mut standings = Vec::new();
    for winner in [Some(0), None, Some(0)] {
        round = finished(round, winner);
        household.store(&round);
        let entries = GameStore::new(&Folders::at(household.home.path())).list();
        listing.replace(entries.into_iter().map(Listed::from).collect());
        assert_eq!(listing.len(), 2);
        standings.extend(
            (0..2)
                .map(|line| listing.get(line))
                .filter(|line| !line.rounds.is_empty())
                .map(|line| line.result.text.clone()),
        );
        let next = again(&round);
        assert_eq!(names(&next)[0], names(&round)[1]);
        let is_last = next.header().series.as_ref().unwrap().round == 1;
        assert_eq!(next.header().series.as_ref().unwrap().id != round.header().series.as_ref().unwrap().id, is_last);
        round = next;
    }
    assert_eq!(standings, ["Ann leads", "Ann wins the match"]);
    listing.search("match");
    assert_eq!(listing.get(0).result.detail, "2.5 – 0.5 after 3 games");
    listing.toggle_rounds(0);
    let results: Vec<_> = (1..listing.len()).map(|line| listing.get(line).result.text.as_str()).collect();
    assert_eq!((results, listing.game_count()), (vec!["Ann wins", "Draw", "Ann wins"], 3));
}

#[test]
fn a_character_offers_once_to_resign_a_hopeless_game_and_a_plain_level_never() {
    let offers = |seat: SeatInfo, accepts: bool| {
        let (mut controller, mut now) = (controller(against(seat, HOPELESS)), Duration::ZERO);
        let mut offers = 0;
        for text in PAWN_MOVES {
            if !controller.state().outcome().is_over() {
                play(&mut controller, text);
                await_computer(&mut controller, &mut now);
            }
            if controller.question().is_some() {
                offers += 1;
                let at = controller.game().current();
                controller.tick(now);
                assert_eq!(controller.game().current(), at, "it moved before the answer");
                controller.answer(accepts);
                await_computer(&mut controller, &mut now);
            }
        }
        (offers, controller.state().outcome().status)
    };
    let character = levels::seat_at_rating(1000);
    assert_eq!(offers(character.clone(), true), (1, Status::Resigned));
    assert_eq!(offers(character, false), (1, Status::Playing));
    assert_eq!(offers(SeatInfo::computer("Computer", 4), true), (0, Status::Playing));
}

#[test]
fn a_character_spends_time_on_its_clock_and_hurries_when_it_is_short() {
    let spent = |seat: SeatInfo, base: Duration| {
        let mut game = against(seat, HOPELESS);
        game.header_mut().time_control = Some(TimeControl { base, increment: Duration::ZERO });
        let (wake, woken) = std::sync::mpsc::channel();
        let mut controller = GameController::new(game, Mode::Play, &Waker::new(move || _ = wake.send(())));
        play(&mut controller, PAWN_MOVES[0]);
        // No time passes during the search itself, however busy the machine is.
        controller.tick(Duration::ZERO);
        woken.recv().unwrap();
        await_computer(&mut controller, &mut Duration::default());
        base - controller.game().header().clocks.unwrap()[1]
    };
    let character = levels::seat_at_rating(1000);
    assert!(spent(character.clone(), seconds(600)) >= Duration::from_millis(300));
    assert!(spent(character, seconds(2)) < Duration::from_millis(150));
    assert!(spent(SeatInfo::computer("Computer", 4), seconds(600)) < Duration::from_millis(50));
}

#[test]
fn format_1_of_a_seat_with_a_player_a_character_and_odds_opens() {
    let game = record::read_culica(&fixture("odds.culica")).unwrap();
    let odds = Odds { pieces: vec![Role::Queen], time: Some(seconds(300)), fewer_pegs: 0 };
    let ada = SeatInfo { player_id: Some("Ada".into()), odds, ..SeatInfo::person("Ada") };
    let mo = SeatInfo { character: Some("mo".into()), rating: Some(600), ..SeatInfo::computer("Mo", 3) };
    assert_eq!(game.header().seats, [ada, mo]);
    assert!(!game.header().rated && record::Summary::read(&fixture("rated.culica")).unwrap().rated);

    let settings: Settings = serde_json::from_slice(&std::fs::read(fixture("settings.json")).unwrap()).unwrap();
    let [ada, computer] = &settings.new_game.cuchess.seats;
    assert_eq!((ada.player.as_str(), ada.odds.pieces.as_str(), ada.odds.time_percent), ("Ada", "Q", 50));
    assert_eq!(computer.computer_choice(GameKind::CuChess), Some(ComputerChoice::Even));
}
