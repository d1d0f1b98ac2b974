//! CuChess's speed on one thread, beside two programs for ordinary chess.
//!
//! `STOCKFISH` names Stockfish if it is not at Debian's path.
//! Each figure is the best of a few runs.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use cozy_chess::Board;
use culica_core::cuchess::Position;
use culica_core::cuchess::engine::{Engine, Limits, bench};
use culica_core::cuchess::solver::solve;

const RUNS: usize = 3;
const MIDDLEGAME: &str = "1k1/2b/r2/n2pp1bp1p2/2p2p1p2pp/8p1r1/p1P4PP3/6N1K2P/PPnBP1P2PP1/RQ1/qR1/3 w - 0 28";
/// Ordinary chess's start and its usual middlegame for perft, each with a depth.
const CHESS: [(&str, u32); 2] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

fn main() {
    let started = Instant::now();
    Engine::new().think(&Position::start(), &[], &Limits::nodes(1));
    println!("ready for a first move in {:.1} ms", milliseconds(started.elapsed()));
    stopping();
    perft();
    search();
    solver();
}

fn stopping() {
    let delay = |position: &Position| {
        let stop = AtomicBool::new(false);
        let limits = Limits { threads: cores(), ..Limits::default() };
        let mut engine = Engine::new();
        thread::scope(|scope| {
            let search = scope.spawn(|| engine.search(position, &[], &limits, &stop, |_| ()));
            thread::sleep(Duration::from_millis(30));
            let told = Instant::now();
            stop.store(true, Ordering::Relaxed);
            search.join().expect("the search ends");
            told.elapsed()
        })
    };
    println!("stops in at most {:.1} ms", milliseconds(bench::positions().iter().map(delay).max().unwrap_or_default()));
}

fn perft() {
    let ours = [("start", Position::start(), 6), ("middlegame", MIDDLEGAME.parse().expect("a position"), 5)];
    for ((name, position, depth), (fen, chess_depth)) in ours.into_iter().zip(CHESS) {
        let rate = |(leaves, time): (u64, Duration)| leaves as f64 / time.as_secs_f64() / 1e6;
        let (leaves, time) = fastest(|| position.perft(depth));
        println!("perft, {name}: {leaves} leaves, {:.0} million a second", rate((leaves, time)));
        let board = Board::from_fen(fen, false).expect("a position of chess");
        let (leaves, time) = fastest(|| cozy_perft(&board, chess_depth));
        println!("  cozy-chess: {:.0}", rate((leaves, time)));
        let ask = |depth| fastest(|| stockfish(&format!("position fen {fen}\ngo perft {depth}\nquit\n")));
        if let ((Some(said), time), (_, start_up)) = (ask(chess_depth), ask(1)) {
            assert!(said.contains(&format!("Nodes searched: {leaves}")));
            println!("  Stockfish: {:.0}", rate((leaves, time.saturating_sub(start_up))));
        }
    }
}

fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            leaves += cozy_perft(&next, depth - 1);
        }
        false
    });
    leaves
}

fn search() {
    let rate = |threads| {
        let (nodes, time) =
            fastest(|| bench::searches(bench::USUAL_DEPTH, threads).map(|report| report.nodes).sum::<u64>());
        nodes as f64 / time.as_secs_f64() / 1e6
    };
    println!("search: {:.2} million nodes a second; {:.2} on {} threads", rate(1), rate(cores()), cores());
    let stated = |_| {
        let said = stockfish("bench\nquit\n")?;
        said.lines().find_map(|line| line.strip_prefix("Nodes/second")?.trim_matches([' ', ':']).parse::<u64>().ok())
    };
    if let Some(rate) = (0..RUNS).filter_map(stated).max() {
        println!("  Stockfish: {:.2}", rate as f64 / 1e6);
    }
}

fn solver() {
    let cases = include_str!("../crates/culica-core/tests/data/cuchess-mates.txt").lines();
    let positions: Vec<Position> = cases.filter_map(|case| case.split_once(";3;")?.0.parse().ok()).collect();
    let (count, time) = fastest(|| positions.iter().filter_map(|position| solve(position, 3)).count());
    println!("solver: {count} mates in 3 in {:.1} ms", milliseconds(time));
}

/// All that Stockfish writes. None if it cannot be run.
fn stockfish(input: &str) -> Option<String> {
    let mut command = Command::new(std::env::var("STOCKFISH").unwrap_or("/usr/games/stockfish".into()));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().ok()?;
    child.stdin.take()?.write_all(input.as_bytes()).ok()?;
    let output = child.wait_with_output().ok()?;
    String::from_utf8([output.stdout, output.stderr].concat()).ok()
}

fn fastest<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let timed = |_| {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    (0..RUNS).map(timed).min_by_key(|&(_, time)| time).expect("there are runs")
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
