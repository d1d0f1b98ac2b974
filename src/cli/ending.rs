//! `ending`: the exact value of a CuChess position of at most four men.

use std::io::{self, IsTerminal, Write};

use culica_core::NEVER;
use culica_core::cuchess::Position;
use culica_core::cuchess::tablebase::MOST_MEN;

use super::{Failure, ProgressReporter, Source};
use crate::storage::{Folders, TablebaseCache};

/// Print the exact value of a CuChess position of at most four men, and the moves that keep it
#[derive(clap::Args)]
#[command(after_help = "Tables are built when first needed, in at most 400 MB of memory, and kept on disk.")]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let position = self.source.open_cuchess("ending")?.position();
        let men = position.pieces().count();
        if men > MOST_MEN {
            return Err(Failure::refused(format_args!(
                "ending takes at most {MOST_MEN} men, kings included, and this position has {men}"
            )));
        }
        let cache = TablebaseCache::new(&Folders::find());
        prepare(&cache, &position)?;
        let tablebases = cache.tablebases();
        writeln!(out, "{}", tablebases.value(&position).expect("the position's table is prepared"))?;
        for mv in tablebases.best_moves(&position).expect("the tables of its moves are prepared") {
            writeln!(out, "{mv}")?;
        }
        Ok(())
    }
}

/// Only a terminal is shown the progress, so that a script gets the same output whatever the cache holds.
fn prepare(cache: &TablebaseCache, position: &Position) -> Result<(), Failure> {
    let is_watched = io::stderr().is_terminal();
    let mut bar = None;
    let mut shown = 0;
    let built = cache.prepare(position, &NEVER, |progress| {
        let percent = (100.0 * progress.share) as usize;
        if is_watched && percent > shown {
            bar.get_or_insert_with(|| ProgressReporter::new(100, "steps to solve this ending"))
                .advance(percent - shown);
            shown = percent;
        }
    });
    built.map_err(Failure::refused)
}
