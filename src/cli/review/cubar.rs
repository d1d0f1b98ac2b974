//! `review` for CuBar: each turn with its player's rack open, and what was missed.

use std::io::Write;

use culica_core::cubar::review::{Miss, Reviewed, review};
use culica_core::cubar::{Seat, State, Turn};

use crate::cli::{Failure, Progress};
use crate::record::{GameKind, Record, printable};

pub(super) fn run(record: &Record<State>, out: &mut dyn Write) -> Result<(), Failure> {
    let turns: Vec<Turn> = record.line_through(record.current()).iter().filter_map(|&id| record.move_at(id)).collect();
    if turns.is_empty() {
        return Err(Failure::refused("the game has no turns to review"));
    }
    let name = |seat: Seat| printable(&GameKind::CuBar.seat_name(&record.header().seats, seat.index())).to_string();
    let (mut progress, mut misses) = (Progress::new(turns.len(), "turns"), Vec::new());
    for (reviewed, number) in review(record.start(), &turns).zip(1..) {
        let Reviewed { seat, rack, played, miss } = reviewed.map_err(Failure::refused)?;
        progress.print(out, format_args!("{number}. {} ({rack}): {played}", name(seat)))?;
        if let Some(miss) = miss {
            progress.print(out, format_args!("    {miss}"))?;
            misses.push((seat, miss));
        }
        progress.advance(1);
    }
    drop(progress);
    for seat in Seat::all(record.start().players()) {
        let own = misses.iter().filter(|&&(by, _)| by == seat);
        let (ways_out, better): (Vec<_>, Vec<_>) =
            own.partition::<Vec<&_>, _>(|(_, miss)| matches!(miss, Miss::WayOut(_)));
        writeln!(out, "{}: ways out missed {}, better turns missed {}", name(seat), ways_out.len(), better.len())?;
    }
    Ok(())
}
