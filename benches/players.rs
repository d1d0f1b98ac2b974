//! Times a player's page, and simulates how soon a rating finds its level: `cargo bench --bench players`.

#[path = "../tests/controllers/simulation.rs"]
mod simulation;

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use culica::app::players::{PlayerPage, Players, SavedResults, Scoreboard};
use culica::app::{NewGameOptions, SeatChoice, Settings};
use culica::record::{Declared, Game, GameKind, write_culica};
use culica::storage::{Folders, GameStore};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const GAMES: usize = 5000;
const CLASS: usize = 30;
const PLIES: usize = 160;
const TARGET: Duration = Duration::from_millis(200);
const SIMULATED_PEOPLE: usize = 2001;

fn main() {
    report_simulation();
    time_a_page();
}

fn report_simulation() {
    println!("{SIMULATED_PEOPLE} people of each strength: median error after 12 games, and score in the next 40");
    println!("  strength   with the answer that fits   with the worse neighbouring answer");
    for strength in (0..=2800).step_by(200) {
        let (fitting, mistaken) = simulation::answers(strength);
        let simulate = |answer| simulation::simulate(strength, answer, SIMULATED_PEOPLE);
        let worst = mistaken.into_iter().map(simulate).max_by_key(|simulated| simulated.median_error).unwrap();
        let [fitting, worst] = [simulate(fitting), worst]
            .map(|simulated| format!("{:>5} {:>6.1}%", simulated.median_error, 100.0 * simulated.score));
        println!("  {strength:>8}{fitting:>28}{worst:>37}");
    }
}

fn time_a_page() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let mut players = Players::load(&folders, &Settings::default()).0;
    for number in 0..CLASS {
        players.edit(|list| list.add(&format!("Pupil {number}"), list.free_avatar())).unwrap();
    }
    store_games(&folders, &players);
    let (games, person) = (GameStore::new(&folders), players.person("Pupil 0"));

    println!("A player with {GAMES} rated games of {PLIES} half-moves, in a class of {CLASS}");
    let whole = report("from the files to the page", || {
        players.set_results(SavedResults::read(&folders, &games));
        let page = PlayerPage::new(&players, person.clone());
        assert_eq!(page.ratings.len(), GAMES + 1);
        (Scoreboard::new(&players), page)
    });
    report("of that, all the ratings", || players.edit(|_| {}));
    report("and the scoreboard and the page", || {
        (Scoreboard::new(&players), PlayerPage::new(&players, person.clone()))
    });
    assert!(whole < TARGET, "a page must open in under {TARGET:?}");
}

/// The first pupil plays every game, half of them against the computer.
fn store_games(folders: &Folders, players: &Players) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let people = players.list().people();
    let mut options = NewGameOptions::even_game(GameKind::CuChess, &people[0]);
    let computer = options.cuchess.seats[1].clone();
    fs::create_dir_all(folders.games()).unwrap();
    for number in 0..GAMES {
        let classmate = SeatChoice::person(people[1..].choose(rng).unwrap());
        options.cuchess.seats[1] = if rng.random() { classmate } else { computer.clone() };
        let game =
            std::iter::repeat_with(|| played_out(options.game(None, players, rng), rng)).flatten().next().unwrap();
        fs::write(folders.games().join(format!("{number}.culica")), write_culica(&game).unwrap()).unwrap();
    }
}

/// Random moves, then a resignation. None if the game ends sooner.
fn played_out(mut game: Game, rng: &mut Xoshiro256PlusPlus) -> Option<Game> {
    let Game::CuChess(record) = &mut game else { return None };
    for _ in 0..PLIES {
        record.play(*record.position().legal_moves().choose(rng)?).ok()?;
    }
    record.declare(Declared::Resigned { winner: rng.random_range(0..2) }).ok()?;
    Some(game)
}

/// The best of five runs, since other work on the machine can only add time.
fn report<T>(name: &str, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    };
    let best = (0..5).map(timed).min().unwrap();
    println!("  {name:<36}{best:>10.1?}");
    best
}
