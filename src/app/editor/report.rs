//! The solver's findings as lines that a composer can read and click.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::{self, Placement, SeatView};
use culica_core::cuchess::solver::{Defence, Refutation, Solver, Stopped, Try};
use culica_core::cuchess::{Move, Position};

use crate::app::StatusMessage;
use crate::app::board::cubar_words;
use crate::app::words::{counted, listed};
use crate::content::written_line;

/// What the solver found in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct SolverReport {
    pub headline: StatusMessage,
    /// The length of the shortest mate, if one was found.
    pub mate_in: Option<u32>,
    /// Each with its heading.
    pub sections: Vec<(String, Vec<ReportRow>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub text: String,
    pub shows: RowContent,
}

/// What a row puts on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum RowContent {
    Moves(Vec<Move>),
    Pegs(Placement),
}

impl SolverReport {
    pub fn on_mate(solver: &mut Solver, position: &Position, within: u32) -> Result<SolverReport, Stopped> {
        let solution = solver.explain(position, within)?;
        let mate_in = solution.as_ref().map(|solution| solution.moves);
        let (headline, mut sections, tries) = match solution {
            Some(solution) => {
                let keys = listed(solution.keys.iter().map(|&(key, _)| position.written(key)), "and");
                let headline = match solution.keys.len() {
                    1 => StatusMessage::good(format!("Mate in {}, with one key: {keys}", solution.moves)),
                    count => StatusMessage::error(format!(
                        "Mate in {}, but {count} first moves do it, and a puzzle should have one: {keys}",
                        solution.moves
                    )),
                };
                let sections = solution.keys.iter().map(|(key, defences)| key_section(position, *key, defences));
                (headline, sections.collect(), solution.tries)
            }
            None => {
                let none =
                    format!("{} has no mate within {}", position.side_to_move(), counted(within as usize, "move"));
                (StatusMessage::error(none), Vec::new(), solver.tries(position, within)?)
            }
        };
        if !tries.is_empty() {
            let rows = tries.into_iter().map(|attempt| ReportRow::of_try(position, attempt));
            sections.push(("Tries that nearly work".to_owned(), rows.collect()));
        }
        Ok(SolverReport { headline, mate_in, sections })
    }

    pub fn on_rack(view: &SeatView, stop: &AtomicBool) -> SolverReport {
        let verdict = cubar::solver::solve(view, stop);
        let is_sound = verdict.goes_out() && verdict.is_proved && verdict.other_way_out.is_none();
        let headline = if is_sound { StatusMessage::good(&verdict) } else { StatusMessage::error(&verdict) };
        let first = if verdict.goes_out() {
            "The way out".to_owned()
        } else {
            format!("{} shed", counted(verdict.best.len(), "peg"))
        };
        let turns = [(first, Some(verdict.best)), ("A second way out".to_owned(), verdict.other_way_out)];
        let section = |(heading, pegs): (String, Option<Placement>)| {
            let pegs = pegs.filter(|pegs| !pegs.is_empty())?;
            let text = StatusMessage::plain(cubar_words::turn_as_advice(&cubar::Turn::Place(pegs))).text;
            Some((heading, vec![ReportRow { text, shows: RowContent::Pegs(pegs) }]))
        };
        SolverReport { headline, mate_in: None, sections: turns.into_iter().filter_map(section).collect() }
    }
}

impl ReportRow {
    pub fn of_try(position: &Position, Try { mv, refutation }: Try) -> ReportRow {
        let (moves, why) = match refutation {
            Refutation::Stalemate => (vec![mv], "is stalemate".to_owned()),
            Refutation::Defence(reply) => (vec![mv, reply], format!("fails to {}", position.after(mv).written(reply))),
        };
        ReportRow { text: format!("{} {why}", written_line(position, &[mv])), shows: RowContent::Moves(moves) }
    }
}

fn key_section(position: &Position, key: Move, defences: &[Defence]) -> (String, Vec<ReportRow>) {
    let after_key = position.after(key);
    let answered = |defence: &Defence| {
        let (mate, before) = (defence.reply.as_ref()?, after_key.after(defence.mv));
        let replies = listed(mate.keys.iter().map(|&reply| before.written(reply)), "or");
        let rest = if mate.moves > 1 { format!(", mate in {}", mate.moves) } else { String::new() };
        let text = format!("If {}, then {replies}{rest}", after_key.written(defence.mv));
        Some(ReportRow { text, shows: RowContent::Moves(vec![key, defence.mv, mate.keys[0]]) })
    };
    let first = ReportRow { text: written_line(position, &[key]), shows: RowContent::Moves(vec![key]) };
    ("Key".to_owned(), [first].into_iter().chain(defences.iter().filter_map(answered)).collect())
}
