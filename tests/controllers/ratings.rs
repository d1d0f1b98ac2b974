//! Which games are rated, and the even opponent that a rating picks.

use culica::app::game::LineEdit;
use culica::app::players::Experience;
use culica::app::{ComputerChoice, GameController, Mode, NewGameOptions, SeatChoice, levels, rematch};
use culica::record::{AnyPosition, Game, GameKind, NodeId, SeatInfo, SeatKind};

use crate::household::{Household, finished};
use crate::simulation::{answers, simulate};
use crate::support::{controller, play};

#[test]
fn a_player_of_any_strength_is_rated_within_150_after_12_games_and_then_scores_40_to_60_percent() {
    for strength in (0..=2800).step_by(200) {
        let (fitting, mistaken) = answers(strength);
        for answer in mistaken.into_iter().filter(|answer| answer.rating().abs_diff(strength) <= 1200).chain([fitting])
        {
            let simulated = simulate(strength, answer, 101);
            let is_even = (0.4..=0.6).contains(&simulated.score);
            assert!(simulated.median_error <= 150 && is_even, "{strength}, {answer:?}: {simulated:?}");
        }
    }
}

#[test]
fn a_newcomer_is_asked_once_and_then_the_opponent_follows_the_results() {
    let mut household = Household::of(&["Ann"]);
    let options = NewGameOptions::even_game(GameKind::CuChess, &household.person("Ann"));
    assert_eq!(options.newcomer(None, &household.players), Some(household.person("Ann")));
    household.players.edit(|list| list.set_experience("Ann", Experience::PlaysOften));
    let mut household = household.restart();
    assert_eq!(options.newcomer(None, &household.players), None);
    let mut met = Vec::new();
    for winner in [0, 0, 1, 1] {
        let game = household.game(&options);
        met.push(game.header().seats[1].rating.unwrap());
        household.store(&finished(game, Some(winner)));
    }
    assert!(met[0] == 1250 && met[0] < met[1] && met[1] < met[2] && met[2] > met[3], "{met:?}");
    assert_eq!(household.page("Ann").ratings.len(), 5);
}

#[test]
fn at_cubar_a_win_leads_to_a_stronger_character_and_a_loss_to_a_weaker() {
    let mut household = Household::of(&["Ann"]);
    let mut met = Vec::new();
    for racks in ["-,rg 2", "-,rg 2", "-,rg 2", "rg,- 1", "rg,- 1"] {
        let header = household.even_game(GameKind::CuBar, "Ann").header().clone();
        met.push(header.seats[1].player);
        let over = crate::support::game(&format!("3/3/3/12/12/12/3/3/3 {racks}")).position_at(NodeId::START);
        household.store(&Game::new(over, header));
    }
    assert_eq!(met, [1, 2, 3, 3, 2].map(|level| SeatKind::Computer { level }));
    assert_eq!((household.page("Ann").cubar.won, household.page("Ann").rating), (3, None));
}

#[test]
fn only_a_game_on_even_terms_against_a_known_strength_starts_rated() {
    let household = Household::of(&["Ann", "Bo"]);
    let is_rated = |change: fn(&mut NewGameOptions)| {
        let mut options = household.pairing(["Ann", "Bo"]);
        change(&mut options);
        let game = household.game(&options);
        assert_eq!(rematch(&game, &mut rand::rng()).header().rated, game.header().rated);
        game.header().rated
    };
    assert!(is_rated(|_| {}));
    assert!(is_rated(|options| options.cuchess.shuffled = true));
    assert!(is_rated(|options| options.cuchess.chess_fifty_moves = true));
    assert!(is_rated(|options| options.cuchess.seats[1] = SeatChoice::computer(ComputerChoice::Level(10))));
    assert!(!is_rated(|options| options.cuchess.seats[1] = SeatChoice::computer(ComputerChoice::Level(11))));
    assert!(!is_rated(|options| options.cuchess.seats[1] = SeatChoice::default()));
    assert!(!is_rated(|options| options.cuchess.seats[1] = options.cuchess.seats[0].clone()));
    assert!(!is_rated(|options| options.cuchess.seats[0].odds.pieces = "N".into()));
    assert!(!is_rated(|options| {
        options.cuchess.clock.on = true;
        options.cuchess.seats[0].odds.time_percent = 50;
    }));
    assert!(!is_rated(|options| options.game = GameKind::CuBar));
    let set_up = AnyPosition::CuChess("3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1".parse().unwrap());
    assert!(!household.pairing(["Ann", "Bo"]).game(Some(set_up), &household.players, &mut rand::rng()).header().rated);
}

#[test]
fn help_or_a_change_of_seats_ends_the_rating_of_a_game_and_looking_back_does_not() {
    let household = Household::of(&["Ann", "Bo"]);
    let stays_rated = |act: &dyn Fn(&mut GameController)| {
        let mut controller = controller(household.game(&household.pairing(["Ann", "Bo"])));
        play(&mut controller, "b3 d4");
        act(&mut controller);
        controller.game().header().rated
    };
    let resign = |game: &mut GameController| {
        game.resign();
        game.answer(true);
    };
    assert!(!stays_rated(&|game| game.undo()));
    assert!(!stays_rated(&|game| game.hint()));
    assert!(!stays_rated(&|game| game.set_mode(Mode::Analysis)));
    assert!(!stays_rated(&|game| game.set_seats(vec![SeatInfo::person("Ann"), SeatInfo::computer("C", 9)], &[])));
    assert!(!stays_rated(&|game| {
        game.view(NodeId::START);
        play(game, "c3");
    }));
    assert!(stays_rated(&|game| game.view(NodeId::START)));
    assert!(stays_rated(&|game| game.set_seats(game.game().header().seats.clone(), &[1])));
    let analyse_after_the_end = |game: &mut GameController| {
        resign(game);
        game.set_mode(Mode::Analysis);
        game.view(NodeId::START);
        play(game, "c3");
    };
    assert!(stays_rated(&analyse_after_the_end));
    assert!(!stays_rated(&|game| {
        analyse_after_the_end(game);
        game.edit_line(game.state().shown(), LineEdit::MakeMainLine);
    }));
}

#[test]
fn an_unrated_game_counts_as_a_result_and_leaves_the_ratings_alone() {
    let mut household = Household::of(&["Ann", "Bo"]);
    household.play(["Ann", "Bo"], Some(0));
    let ratings = ["Ann", "Bo"].map(|name| household.page(name).ratings);
    assert!(ratings[0][1] > 600 && ratings[1][1] < 600, "{ratings:?}");
    let mut helped = finished(household.game(&household.pairing(["Ann", "Bo"])), Some(1));
    helped.header_mut().rated = false;
    household.store(&helped);
    assert_eq!(["Ann", "Bo"].map(|name| household.page(name).ratings), ratings);
    assert_eq!((household.page("Bo").cuchess.won, household.page("Bo").recent[0].change), (1, None));
}

#[test]
fn a_seat_with_a_rating_or_a_character_has_the_nearest_level_for_older_versions() {
    assert_eq!(
        [0, 600, 1300, 2800].map(|rating| levels::seat_at_rating(rating).player),
        [1, 3, 5, 10].map(|level| SeatKind::Computer { level })
    );
    let strongest = *levels::characters(GameKind::CuChess).last().unwrap();
    let stored = serde_json::to_value(SeatChoice::computer(ComputerChoice::Character(strongest))).unwrap();
    assert_eq!(stored["level"], 10);
}
