//! Builds the tables of endings on one thread, and prints each one's time and results, then the peak memory.
//!
//! Names such as `KRKN` pick some of the tables. `verify` also checks every entry against its successors.

use std::time::Instant;

use culica_core::cuchess::Side;
use culica_core::cuchess::tablebase::{Material, Statistics, Tablebases};

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let verifies = arguments.iter().any(|argument| argument == "verify");
    let mut materials = Material::all();
    if materials.iter().any(|material| arguments.contains(&material.to_string())) {
        materials.retain(|material| arguments.contains(&material.to_string()));
    }
    let tablebases = Tablebases::new();
    for material in materials {
        let started = Instant::now();
        let table = tablebases.get_or_build(material);
        println!("{material}: built in {:.3} s", started.elapsed().as_secs_f64());
        for side in Side::ALL {
            println!("  {side} to move: {}", results(&table.statistics(side)));
        }
        if verifies {
            let positions = table.verify(&tablebases).unwrap_or_else(|wrong| panic!("{wrong}"));
            println!("  all {positions} stored positions agree with their moves");
        }
    }
    // Only Linux has this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}

fn results(statistics: &Statistics) -> String {
    let Statistics { wins, draws, losses, longest_mate } = statistics;
    let percent = |count: &u64| 100.0 * *count as f64 / (wins + draws + losses) as f64;
    let shares = format!("{:.3}% won, {:.3}% drawn, {:.3}% lost", percent(wins), percent(draws), percent(losses));
    match longest_mate {
        Some(longest) => format!("{shares}; longest mate in {}, {}", longest.moves, longest.position),
        None => shares,
    }
}
