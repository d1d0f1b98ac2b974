//! Times `culica-cli solve`, a process for each problem: `cargo bench --no-default-features --bench solver`.
//!
//! `PEER` names another `culica-cli` to compare with, which must give the same answers. The times are the clock's, so
//! on one thread of a quiet machine they are processor times.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

use culica::content::cuchess_puzzles;

const PROGRAM: &str = env!("CARGO_BIN_EXE_culica-cli");
const HELPMATE: &str = "3/3/3/12/B11/12/4n7/12/1k9K/3/3/3 w";

/// What one run printed, and its milliseconds.
struct Run {
    output: String,
    time: f64,
}

/// The milliseconds for one problem.
struct Times {
    one_thread: f64,
    every_core: f64,
    peer: Option<f64>,
}

fn main() {
    let mut groups: BTreeMap<String, Vec<Times>> = BTreeMap::new();
    for (position, within) in problems() {
        let arguments = [&position, "--mate", &within.to_string()];
        let own = solve(PROGRAM, &[&arguments[..], &["--threads", "1"]].concat());
        let time_of = |program: &str| {
            let run = solve(program, &arguments);
            assert_eq!(run.output, own.output, "{position}");
            run.time
        };
        let peer = std::env::var("PEER").ok().map(|peer| time_of(&peer));
        let answer = own.output.lines().next().unwrap_or_default().to_owned();
        groups.entry(answer).or_default().push(Times { one_thread: own.time, every_core: time_of(PROGRAM), peer });
    }
    for (answer, times) in groups {
        println!("{answer}, {} problems", times.len());
        summarise("one thread", times.iter().map(|times| times.one_thread).collect());
        summarise("every core", times.iter().map(|times| times.every_core).collect());
        summarise("peer", times.iter().filter_map(|times| times.peer).collect());
    }
    for (position, flag, within) in [(HELPMATE, "--helpmate", "4"), ("cuchess", "--selfmate", "4")] {
        let Run { output, time } = solve(PROGRAM, &[position, flag, within, "--threads", "1"]);
        println!("{}: {time:.0} ms", output.lines().next().unwrap_or_default());
    }
}

/// Each position with the length to look for.
fn problems() -> Vec<(String, u32)> {
    let shipped = cuchess_puzzles().iter().step_by(4).map(|puzzle| (puzzle.position.to_string(), puzzle.moves));
    let longer = include_str!("solver-positions.txt").lines().filter(|line| !line.starts_with('#'));
    shipped.chain(longer.flat_map(|position| [4, 5].map(|within| (position.to_owned(), within)))).collect()
}

fn solve(program: &str, arguments: &[&str]) -> Run {
    let started = Instant::now();
    let output = Command::new(program).arg("solve").args(arguments).output().expect("the program runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Run { time: started.elapsed().as_secs_f64() * 1e3, output: String::from_utf8_lossy(&output.stdout).into_owned() }
}

fn summarise(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    if let Some(median) = times.get(times.len() / 2) {
        println!("  {name}: {:.0} ms in all, median {median:.1}", times.iter().sum::<f64>());
    }
}
