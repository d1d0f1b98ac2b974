//! Times a move from its request until every page has it: `cargo bench --bench server`. It uses loopback alone.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../tests/server/client.rs"]
mod client;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../tests/server/table.rs"]
mod table;

use std::io::{BufReader, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use client::{Device, Push, connect, read_answer, request_text};
use culica::record::Game;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use table::{Table, game};

const MOVES: usize = 100;
const TARGET: Duration = Duration::from_millis(100);
/// Keeps the players within their own limit on requests.
const BETWEEN_MOVES: Duration = Duration::from_millis(20);
const MOST_FLOODED: usize = 5_000_000;

fn main() {
    println!("From sending a move until the last page has its board and view, over {MOVES} moves of CuChess");
    let mut slowest = Duration::ZERO;
    for (watchers, floods) in [(0, false), (50, false), (50, true)] {
        let table = Table::new(game("cuchess", 1), &[0, 1]);
        let (flooder, is_done) = (table.watcher(), AtomicBool::new(!floods));
        let (mut times, flooded) = thread::scope(|scope| {
            let flood = scope.spawn(|| flood(&flooder, &is_done));
            let times = time_moves(&table, watchers);
            is_done.store(true, Ordering::Relaxed);
            (times, flood.join().unwrap())
        });
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("  {watchers:2} watchers, {flooded:7} flooding requests: median {median:.1?}, slowest {worst:.1?}");
        slowest = slowest.max(worst);
    }
    println!("The target of {TARGET:?} is {}", if slowest <= TARGET { "met" } else { "MISSED" });
}

fn time_moves(table: &Table, watchers: usize) -> Vec<Duration> {
    let players = [table.seat(0), table.seat(1)];
    let devices = players.iter().cloned().chain((0..watchers).map(|_| table.watcher()));
    let mut pages: Vec<Push> = devices.map(|device| device.listen()).collect();
    let Game::CuChess(mut record) = game("cuchess", 1) else { unreachable!() };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut times = Vec::new();
    while times.len() < MOVES && !record.outcome().is_over() {
        thread::sleep(BETWEEN_MOVES);
        let (ply, position) = (times.len(), record.position());
        let mv = *culica_core::cuchess::Arrangement::legal_moves(&position).choose(&mut rng).unwrap();
        record.play(mv).unwrap();
        let start = Instant::now();
        players[ply % 2].play_at(&ply.into(), &mv.to_string()).ok();
        for page in &mut pages {
            page.view_where(|view| view["revision"] == ply + 1);
            page.log.clear();
        }
        times.push(start.elapsed());
    }
    times
}

/// Asks for the view as fast as the server answers, fifty requests at a time, and says how often it did.
fn flood(device: &Device, is_done: &AtomicBool) -> usize {
    let mut stream = BufReader::new(connect(device.address));
    let batch = request_text(device.address, "GET /api/view", &device.authorization(), "").repeat(50);
    let mut sent = 0;
    while !is_done.load(Ordering::Relaxed) && sent < MOST_FLOODED {
        stream.get_mut().write_all(batch.as_bytes()).unwrap();
        for _ in 0..50 {
            read_answer(&mut stream);
        }
        sent += 50;
    }
    sent
}
