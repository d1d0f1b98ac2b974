//! `review`: where a game could have been played better.

use std::io::Write;

use culica_core::NEVER;
use culica_core::cubar::review::{self as cubar, Miss};
use culica_core::cubar::{Seat, State, Turn};
use culica_core::cuchess::engine::Evaluation;
use culica_core::cuchess::review::{Judgement, Mistake, Reviewed, USUAL_NODES, review};
use culica_core::cuchess::{Move, Position, Side};

use super::{Failure, ProgressReporter, Source};
use crate::app::analysis::review::search;
use crate::record::{Game, GameKind, GameReview, Reader, Record, printable};

/// Go through a game and mark the moves that could have been better
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// For CuChess, the nodes to search in each position
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = clap::value_parser!(u64).range(1000..=1_000_000_000))]
    nodes: u64,

    /// Print only the mistakes, each with its reason, and then the accuracy and the turning point
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.source.open()? {
            game if self.explain => explain(game, self.nodes, out),
            Game::CuChess(record) => run_cuchess(&record, self.nodes, out),
            Game::CuBar(record) => run_cubar(&record, out),
        }
    }
}

fn explain(mut game: Game, nodes: u64, out: &mut dyn Write) -> Result<(), Failure> {
    let no_moves = || Failure::refused("the game has no moves to review");
    let moves = game.line_through(game.current());
    let mut progress = ProgressReporter::new(moves.len() + usize::from(game.kind() == GameKind::CuChess), "positions");
    let notes = search(&game, &moves, nodes, &NEVER, move |_| progress.advance(1)).ok_or_else(no_moves)?;
    game.set_review(&notes);
    let review = GameReview::of(&game).ok_or_else(no_moves)?;
    for mistake in &review.mistakes {
        writeln!(out, "{}{} {}", mistake.place(&game), mistake.judgement.sign(), mistake.text(Reader::Anyone))?;
    }
    for sentence in review.summary(&game) {
        writeln!(out, "{sentence}")?;
    }
    Ok(())
}

fn run_cuchess(record: &Record<Position>, nodes: u64, out: &mut dyn Write) -> Result<(), Failure> {
    let moves: Vec<Move> = record.line_through(record.current()).iter().filter_map(|&id| record.move_at(id)).collect();
    if moves.is_empty() {
        return Err(Failure::refused("the game has no moves to review"));
    }
    let mut progress = ProgressReporter::new(moves.len() + 1, "positions");
    let review =
        review(record.start(), &moves, nodes, &NEVER, move |_, _| progress.advance(1)).map_err(Failure::refused)?;
    let mut position = record.start().clone();
    let mut mistakes = [[0; Judgement::ALL.len()]; 2];
    for Reviewed { mv, evaluation, mistake, .. } in review.moves {
        // This listing judges by chances alone, and `--explain` by material too.
        let mistake = mistake.and_then(|mistake| {
            Some(Mistake { judgement: Judgement::by_chances(mistake.better.score, evaluation)?, ..mistake })
        });
        let side = position.side_to_move();
        let sign = mistake.as_ref().map_or("", |mistake| mistake.judgement.sign());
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

fn run_cubar(record: &Record<State>, out: &mut dyn Write) -> Result<(), Failure> {
    let turns: Vec<Turn> = record.line_through(record.current()).iter().filter_map(|&id| record.move_at(id)).collect();
    if turns.is_empty() {
        return Err(Failure::refused("the game has no turns to review"));
    }
    let name = |seat: Seat| printable(&GameKind::CuBar.seat_name(&record.header().seats, seat.index())).to_string();
    let mut progress = ProgressReporter::new(turns.len(), "turns");
    let mut misses = Vec::new();
    for (reviewed, number) in cubar::review(record.start(), &turns).zip(1..) {
        let cubar::Reviewed { seat, rack, played, miss, .. } = reviewed.map_err(Failure::refused)?;
        progress.print(out, format_args!("{number}. {} ({rack}): {played}", name(seat)))?;
        if let Some(miss) = miss {
            progress.print(out, format_args!("    {miss}"))?;
            misses.push((seat, miss));
        }
        progress.advance(1);
    }
    drop(progress);
    for seat in Seat::all(record.start().players()) {
        let own = || misses.iter().filter(|&&(by, _)| by == seat);
        let ways_out = own().filter(|(_, miss)| matches!(miss, Miss::WayOut(_))).count();
        writeln!(out, "{}: ways out missed {ways_out}, better turns missed {}", name(seat), own().count() - ways_out)?;
    }
    Ok(())
}
