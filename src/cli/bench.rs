//! `bench`: a fixed search, whose node count is the engine's signature.

use std::io::Write;
use std::time::Duration;

use culica_core::cuchess::engine::bench;

use super::{Failure, ProgressReporter, threads};

/// Search fixed CuChess positions, and print the nodes and the speed
#[derive(clap::Args)]
pub(super) struct Args {
    /// How deep to search each position
    #[arg(long, value_name = "N", default_value_t = bench::USUAL_DEPTH, value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: u32,

    /// The threads of each search; only with 1 is the node count always the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::counts())]
    threads: usize,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let searches = bench::searches(self.depth, self.threads);
        let mut nodes = 0;
        let mut time = Duration::ZERO;
        let mut progress = ProgressReporter::new(searches.len(), "positions");
        for report in searches {
            nodes += report.nodes;
            time += report.elapsed;
            progress.advance(1);
        }
        drop(progress);
        let speed = nodes as f64 / time.as_secs_f64();
        Ok(writeln!(out, "nodes: {nodes}\ntime: {} ms\nnodes a second: {speed:.0}", time.as_millis())?)
    }
}
