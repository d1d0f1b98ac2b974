//! `review` for CuChess: each move with the evaluation after it, and the slips.

use std::io::Write;

use culica_core::cuchess::engine::{Evaluation, NEVER};
use culica_core::cuchess::review::{Judgement, Reviewed, review};
use culica_core::cuchess::{Move, Position, Side};

use crate::cli::{Failure, Progress};
use crate::record::{GameKind, Record, printable};

pub(super) fn run(record: &Record<Position>, nodes: u64, out: &mut dyn Write) -> Result<(), Failure> {
    let moves: Vec<Move> = record.line_through(record.current()).iter().filter_map(|&id| record.move_at(id)).collect();
    if moves.is_empty() {
        return Err(Failure::refused("the game has no moves to review"));
    }
    let mut progress = Progress::new(moves.len() + 1, "positions");
    let review =
        review(record.start(), &moves, nodes, &NEVER, move |_, _| progress.advance(1)).map_err(Failure::refused)?;
    let (mut position, mut mistakes) = (record.start().clone(), [[0; Judgement::ALL.len()]; 2]);
    for Reviewed { mv, evaluation, mistake } in review.moves {
        let (side, sign) = (position.side_to_move(), mistake.as_ref().map_or("", |mistake| mistake.judgement.sign()));
        let played = format!("{}{} {}{sign}", position.move_number(), [".", "..."][side.index()], position.written(mv));
        write!(out, "{played:<20}{evaluation:>7}")?;
        if let Some(mistake) = mistake {
            let instead = Evaluation { score: mistake.better.score, side_to_move: side };
            write!(
                out,
                "  {}; better was {} ({instead})",
                mistake.judgement,
                position.written(mistake.better.moves[0])
            )?;
            mistakes[side.index()][mistake.judgement as usize] += 1;
        }
        writeln!(out)?;
        position = position.after(mv);
    }
    for (side, [inaccuracies, mistakes, blunders]) in Side::ALL.into_iter().zip(mistakes) {
        let name = GameKind::CuChess.seat_name(&record.header().seats, side.index());
        writeln!(out, "{}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}", printable(&name))?;
    }
    Ok(())
}
