//! Times reading, saving, listing and refusing, and shows how their cost grows: `cargo bench --bench files`.

#[path = "../tests/files/large.rs"]
mod large;

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use culica::app::printing::{game_article, worksheet};
use culica::app::puzzles::{Collection, CollectionId};
use culica::print::Paper;
use culica::record::{Game, MAX_BYTES, MAX_MOVES, NodeId, ReadOptions, Record, read, write_culica, write_pgn};
use culica::scene::Orientation;
use culica::storage::{BookStore, Folders, GameStore, Import, write_atomically};
use culica_core::cuchess::Position;
use large::{deep_pgn, long_culica, long_pgn, wide_pgn};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// With this and a path, the benchmark reads that file alone, so that its memory can be told apart.
const READ_ALONE: &str = "--read";

/// Makes input of a size that grows with the number given.
type Shape<'a> = &'a dyn Fn(usize) -> String;

fn main() {
    if let Some(path) = env::args().skip_while(|arg| arg != READ_ALONE).nth(1) {
        return read_alone(path.as_ref());
    }
    let home = tempfile::tempdir().unwrap();
    let (file, games) = (home.path().join("input"), random_games(500));
    let texts: Vec<String> = games.iter().map(|game| write_pgn(game).unwrap() + "\n").collect();

    println!("Reading every game of a file, then one of ten times the size");
    let shapes: [(&str, usize, Shape); 6] = [
        ("games of 80 moves a side", 10_000, &|count| texts.iter().cycle().take(count).map(String::as_str).collect()),
        ("moves in one line, PGN", MAX_MOVES, &long_pgn),
        ("moves in one line, .culica", MAX_MOVES, &long_culica),
        ("variations on one move", MAX_MOVES, &wide_pgn),
        ("comments on one move", 5_000_000, &|count| format!("b3 {}", "{a comment} ".repeat(count))),
        ("games of one tag", 1_000_000, &|count| "[Round \"1\"]\n".repeat(count)),
    ];
    for (name, most, shape) in shapes {
        for count in [most / 10, most] {
            report_reading(&format!("{count} {name}"), &shape(count), &file);
        }
    }

    println!("Refusing what is past a limit");
    report_reading("64 MB and a byte", &" ".repeat(MAX_BYTES + 1), &file);
    report_reading("9 million moves, PGN", &long_pgn(9_000_000), &file);
    report_reading("3 million moves, .culica", &long_culica(3_000_000), &file);
    report_reading("4 million variations deep", &deep_pgn(4_000_000), &file);

    println!("A game of 100,000 moves");
    time_the_longest_game(&file);

    println!("Printing");
    time_printing(&Folders::at(home.path()), &games[0]);

    println!("The games folder");
    time_the_list(&Folders::at(home.path()), games);
}

fn time_printing(folders: &Folders, game: &Record<Position>) {
    for id in [CollectionId::CuChess, CollectionId::CuBar] {
        let puzzles = Collection::of(&id, &BookStore::new(folders)).unwrap().puzzles;
        for count in [6, 72] {
            let pdf = || worksheet("Puzzles", &puzzles[..count]).pdf(Paper::A4).unwrap();
            report(&format!("{count} of {id:?}, {} bytes", pdf().len()), pdf);
        }
    }
    let game = Game::from(game.clone());
    let pdf = || game_article(&game, Orientation::default()).pdf(Paper::A4).unwrap();
    report(&format!("a game, {} bytes", pdf().len()), pdf);
}

/// Games of 160 half-moves, played at random.
fn random_games(count: usize) -> Vec<Record<Position>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let game = || {
        let mut record = Record::new(Position::start());
        let mut play = |_| record.play(*record.position().legal_moves().choose(&mut rng)?).ok().map(drop);
        (0..160).try_for_each(&mut play).map(|()| record)
    };
    std::iter::repeat_with(game).flatten().take(count).collect()
}

/// How long this thread has run. Only Linux says, and only to its last clock tick.
fn cpu_time() -> Option<Duration> {
    let nanoseconds = fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds)).filter(|time| !time.is_zero())
}

/// The best of three runs, in CPU time if that is known, since other work on the machine can only add time.
fn fastest<T>(mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let (started, cpu_before) = (Instant::now(), cpu_time());
        black_box(work());
        cpu_time().zip(cpu_before).map_or_else(|| started.elapsed(), |(after, before)| after - before)
    };
    (0..3).map(timed).min().unwrap()
}

fn report<T>(name: &str, work: impl FnMut() -> T) {
    println!("  {name:<36}{:>10.1?}", fastest(work));
}

fn report_reading(name: &str, text: &str, file: &Path) {
    fs::write(file, text).unwrap();
    let figures = Command::new(env::current_exe().unwrap()).arg(READ_ALONE).arg(file).output().unwrap();
    assert!(figures.status.success(), "{name}");
    print!("  {name:<36}{}", String::from_utf8_lossy(&figures.stdout));
}

fn read_alone(path: &Path) {
    let mut refusal = None;
    let time = fastest(|| {
        let read = Import::from_file(path, &ReadOptions::default()).and_then(Import::into_games).and_then(|games| {
            games.game(0)?;
            (1..games.count()).try_for_each(|index| games.game(index).map(drop))
        });
        refusal = read.err().map(|error| error.kind().to_string());
    });
    // Only Linux says how much memory a process has had at most.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
    println!("{time:>10.1?}{:>12}  {}", peak.trim(), refusal.unwrap_or_default());
}

fn time_the_longest_game(file: &Path) {
    let game = read(long_pgn(MAX_MOVES).as_bytes(), &ReadOptions::default()).unwrap().game(0).unwrap();
    let Game::CuChess(record) = &game else { unreachable!() };
    report("a snapshot for the saver", || game.clone());
    report("saving as .culica", || write_atomically(file, write_culica(&game).unwrap().as_bytes()).unwrap());
    report("saving as PGN", || write_atomically(file, write_pgn(record).unwrap().as_bytes()).unwrap());
    let moves = record.line_through(NodeId::START);
    report("jumping to 100 moves along it", || {
        moves.iter().step_by(1000).map(|&id| record.outcome_at(id)).collect::<Vec<_>>()
    });
}

fn time_the_list(folders: &Folders, games: Vec<Record<Position>>) {
    fs::create_dir_all(folders.games()).unwrap();
    let texts: Vec<String> = games.into_iter().map(|game| write_culica(&game.into()).unwrap()).collect();
    for (number, text) in texts.iter().cycle().take(5000).enumerate() {
        fs::write(folders.games().join(format!("{number}.culica")), text).unwrap();
    }
    let game_store = GameStore::new(folders);
    report("listing 5,000 games", || {
        assert_eq!(game_store.list().iter().flat_map(|entry| &entry.summary).count(), 5000)
    });
    report("resuming the last of them", || game_store.resume().unwrap().unwrap());
}
