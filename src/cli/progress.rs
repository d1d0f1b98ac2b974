//! How far a long job has come, on standard error: a bar on a terminal, and a line now and then in a log.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const BETWEEN_LINES: Duration = Duration::from_secs(2);

/// Shows how far a long job has come.
pub(super) struct ProgressReporter {
    bar: ProgressBar,
    unit: &'static str,
    next_line: Instant,
}

impl ProgressReporter {
    /// `unit` names what is counted, in the plural. The bar is wiped when this is dropped.
    pub fn new(total: usize, unit: &'static str) -> ProgressReporter {
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} {msg}, {eta} left");
        let bar = ProgressBar::new(total as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        ProgressReporter {
            bar: bar.with_message(unit).with_finish(ProgressFinish::AndClear),
            unit,
            next_line: Instant::now(),
        }
    }

    pub fn advance(&mut self, done: usize) {
        self.bar.inc(done as u64);
        if Instant::now() >= self.next_line && !io::stderr().is_terminal() {
            self.next_line = Instant::now() + BETWEEN_LINES;
            let done = self.bar.position();
            let total = self.bar.length().unwrap_or(0);
            // The work goes on even if nobody reads of it.
            let _ = writeln!(io::stderr(), "{done} of {total} {}", self.unit);
        }
    }

    /// Writes a line of results without tearing the bar.
    pub fn print(&self, out: &mut dyn Write, line: impl std::fmt::Display) -> io::Result<()> {
        self.bar.suspend(|| writeln!(out, "{line}"))
    }
}
