//! The solver's findings as lines that a composer can read and click.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::{self, Placement, SeatView};
use culica_core::cuchess::solver::{Defence, Refutation, Solver, Stopped, Try};
use culica_core::cuchess::{Move, Position};

use crate::app::notice::{counted, listed};
use crate::app::{StatusMessage, bar};
use crate::content::written_line;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub headline: StatusMessage,
    /// The length of the shortest mate, if one was found.
    pub mate_in: Option<u32>,
    /// Each with its heading.
    pub sections: Vec<(String, Vec<Row>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub text: String,
    pub shows: Shown,
}

/// What a row puts on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Moves(Vec<Move>),
    Pegs(Placement),
}

impl Report {
    pub fn on_mate(solver: &mut Solver, position: &Position, within: u32) -> Result<Report, Stopped> {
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
            let rows = tries.into_iter().map(|attempt| Row::of_try(position, attempt));
            sections.push(("Tries that nearly work".to_owned(), rows.collect()));
        }
        Ok(Report { headline, mate_in, sections })
    }

    pub fn on_rack(view: &SeatView, stop: &AtomicBool) -> Report {
        let verdict = cubar::solver::solve(view, stop);
        let is_sound = verdict.goes_out() && verdict.is_proved && verdict.other_way_out.is_none();
        let headline = if is_sound { StatusMessage::good(&verdict) } else { StatusMessage::error(&verdict) };
        let first = match verdict.goes_out() {
            true => "The way out".to_owned(),
            false => format!("{} shed", counted(verdict.best.len(), "peg")),
        };
        let turns = [(first, Some(verdict.best)), ("A second way out".to_owned(), verdict.other_way_out)];
        let section = |(heading, pegs): (String, Option<Placement>)| {
            let pegs = pegs.filter(|pegs| !pegs.is_empty())?;
            let text = StatusMessage::plain(bar::turn_as_advice(&cubar::Turn::Place(pegs))).text;
            Some((heading, vec![Row { text, shows: Shown::Pegs(pegs) }]))
        };
        Report { headline, mate_in: None, sections: turns.into_iter().filter_map(section).collect() }
    }
}

impl Row {
    pub fn of_try(position: &Position, Try { mv, refutation }: Try) -> Row {
        let (moves, why) = match refutation {
            Refutation::Stalemate => (vec![mv], "is stalemate".to_owned()),
            Refutation::Defence(reply) => (vec![mv, reply], format!("fails to {}", position.after(mv).written(reply))),
        };
        Row { text: format!("{} {why}", written_line(position, &[mv])), shows: Shown::Moves(moves) }
    }
}

fn key_section(position: &Position, key: Move, defences: &[Defence]) -> (String, Vec<Row>) {
    let after_key = position.after(key);
    let answered = |defence: &Defence| {
        let (mate, before) = (defence.reply.as_ref()?, after_key.after(defence.mv));
        let replies = listed(mate.keys.iter().map(|&reply| before.written(reply)), "or");
        let rest = if mate.moves > 1 { format!(", mate in {}", mate.moves) } else { String::new() };
        let text = format!("If {}, then {replies}{rest}", after_key.written(defence.mv));
        Some(Row { text, shows: Shown::Moves(vec![key, defence.mv, mate.keys[0]]) })
    };
    let first = Row { text: written_line(position, &[key]), shows: Shown::Moves(vec![key]) };
    ("Key".to_owned(), [first].into_iter().chain(defences.iter().filter_map(answered)).collect())
}
