//! The report on a CuChess problem: its solution, and whether it is sound.

use culica_core::cuchess::solver::{
    Defence, Dual, Flaw, KeyPlay, MOST_LISTED, Mate, MateKind, Refutation, Solver, Soundness, Stipulation, Stopped,
    Threat, Try,
};
use culica_core::cuchess::{Move, Position};
use culica_core::geometry::Square;

use super::{ReportRow, SolverReport};
use crate::app::StatusMessage;
use crate::app::words::{counted, listed};
use crate::content::{written_helpmate, written_line};

/// Solves and examines a position. The search for removable pieces comes last and takes longest, so `interim` is given
/// the rest of the report, with how many of how many pieces are done.
pub(super) fn report_on(
    solver: &mut Solver,
    position: &Position,
    within: u32,
    mut interim: impl FnMut(&SolverReport, usize, usize),
) -> Result<SolverReport, Stopped> {
    let soundness = solver.examine(position, within)?;
    let mut report = match &soundness {
        Some(soundness) => solved(position, solver.kind(), soundness),
        None => SolverReport::new(StatusMessage::error(format!(
            "{side} has no {kind} within {moves}",
            side = position.side_to_move(),
            kind = solver.kind().word(),
            moves = counted(within as usize, "move")
        ))),
    };
    let tries = solver.tries(position, report.found.map_or(within, |found| found.moves))?;
    report.add("Tries that nearly work", tries.into_iter().map(|attempt| try_row(position, attempt)));
    if let Some(soundness) = &soundness {
        let removable = solver.removable_pieces(position, soundness, |done, total| interim(&report, done, total))?;
        report.notes.push(removable_note(position, &removable));
    }
    Ok(report)
}

/// Says whether a first move reaches the goal in time, or why not.
pub(super) fn tried(solver: &mut Solver, position: &Position, mv: Move, within: u32) -> Result<ReportRow, Stopped> {
    let kind = solver.kind();
    if let Some(refutation) = solver.refute(position, mv, within)? {
        let row = try_row(position, Try { mv, refutation });
        return Ok(ReportRow { text: format!("No {}: {}", Stipulation { kind, moves: within }, row.text), ..row });
    }
    let after = position.after(mv);
    if kind == MateKind::Helpmate {
        let line = [vec![mv], solver.shortest_help(&after, 2 * within - 1)?.unwrap_or_default()].concat();
        return Ok(ReportRow::of_moves(format!("That helps: {}", written_helpmate(position, &line)), position, &[mv]));
    }
    let toughest = solver.toughest_defence(&after, within - 1)?;
    let moves = 1 + toughest.and_then(|defence| defence.reply).map_or(0, |mate| mate.moves);
    let written = written_line(position, &[mv]);
    let text = match kind {
        MateKind::Selfmate => format!("{written} forces a selfmate in {moves}"),
        _ => format!("{written} mates in {moves}"),
    };
    Ok(ReportRow::of_moves(text, position, &[mv]))
}

fn solved(position: &Position, kind: MateKind, soundness: &Soundness) -> SolverReport {
    let found = Stipulation { kind, moves: soundness.moves };
    let mut report = SolverReport { found: Some(found), ..SolverReport::new(headline(position, found, soundness)) };
    if let [play] = &soundness.keys[..] {
        report.notes.extend(threat_note(position, kind, play));
    }
    if soundness.moves < soundness.asked {
        report
            .notes
            .push(format!("As a {}, it would have a short solution.", Stipulation { kind, moves: soundness.asked }));
    }
    let solutions =
        soundness.lines.iter().map(|line| ReportRow::of_moves(written_helpmate(position, line), position, line));
    report.add(if soundness.lines.len() == 1 { "Solution" } else { "Solutions" }, solutions);
    report.add("Duals", soundness.duals.iter().map(|dual| dual_row(position, dual)));
    for KeyPlay { key, defences, .. } in &soundness.keys {
        let (short, full): (Vec<_>, Vec<_>) = defences.iter().partition(|defence| soundness.is_short(defence));
        let row = |defence| defence_row(position, *key, defence);
        let first = ReportRow::of_moves(written_line(position, &[*key]), position, &[*key]);
        report.add("Key", [first].into_iter().chain(full.into_iter().filter_map(row)));
        report.add("Short mates", short.into_iter().filter_map(row));
    }
    if let Some(passed) = after_a_pass(position) {
        let heading = format!("Set play: if {} had to move", passed.side_to_move());
        let rows =
            soundness.set_play.iter().map(|line| ReportRow::of_moves(written_set_play(&passed, line), &passed, line));
        report.add(&heading, rows);
    }
    report
}

/// The problem is judged at the length that was found, since the length that was asked for is only a limit.
fn headline(position: &Position, found: Stipulation, soundness: &Soundness) -> StatusMessage {
    let keys = listed(soundness.keys.iter().map(|play| position.written(play.key)), "and");
    let count = soundness.solutions();
    match (soundness.flaw_of_solution(), found.kind) {
        (None, MateKind::Helpmate) => StatusMessage::good(format!("{found}, with one solution. It is sound")),
        (None, _) => StatusMessage::good(format!("{found}, with one key: {keys}. It is sound")),
        (Some(Flaw::Dual), _) => StatusMessage::plain(format!(
            "{found}, with one key: {keys}. But it has a dual: a choice of moves later on"
        )),
        (Some(_), MateKind::Helpmate) if count == MOST_LISTED => {
            StatusMessage::error(format!("{found}, but it is cooked: it has {count} solutions or more"))
        }
        (Some(_), MateKind::Helpmate) => {
            StatusMessage::error(format!("{found}, but it is cooked: it has {count} solutions"))
        }
        (Some(_), _) => StatusMessage::error(format!(
            "{found}, but it is cooked: {count} first moves do it, and a puzzle should have one: {keys}"
        )),
    }
}

fn threat_note(position: &Position, kind: MateKind, play: &KeyPlay) -> Option<String> {
    let after = position.after(play.key);
    Some(match &play.threat {
        Threat::Check if play.defences.is_empty() => return None,
        Threat::Check => "The key gives check.".to_owned(),
        Threat::Zugzwang => format!("Zugzwang: the key threatens nothing, but {} has to move.", after.side_to_move()),
        Threat::Mate(Mate { moves, keys }) => {
            let threats = choices(&after_a_pass(&after)?, keys);
            if kind == MateKind::Direct && *moves == 1 {
                format!("The key threatens {threats}.")
            } else {
                format!("The key threatens {threats}, with {}.", Stipulation { kind, moves: *moves })
            }
        }
    })
}

fn removable_note(position: &Position, squares: &[Square]) -> String {
    let named = |&square: &Square| {
        let piece = position.piece_at(square)?;
        Some(format!("{}'s {} on {square}", piece.side, piece.role))
    };
    let pieces = listed(squares.iter().filter_map(named), "or");
    if squares.is_empty() {
        "Every piece is needed.".to_owned()
    } else {
        format!("{pieces} can be removed with no effect.")
    }
}

/// As in `after 1. Ki3-h4+ Ki6-h6, White has Qx1-f6# or Qx1-j6#`.
pub(super) fn dual_words(position: &Position, dual: &Dual) -> String {
    let end = dual.line.iter().fold(position.clone(), |position, &mv| position.after(mv));
    let line = written_line(position, &dual.line);
    format!("after {line}, {side} has {moves}", side = end.side_to_move(), moves = choices(&end, &dual.choices))
}

fn dual_row(position: &Position, dual: &Dual) -> ReportRow {
    ReportRow::of_moves(StatusMessage::plain(dual_words(position, dual)).text, position, &dual.line)
}

fn defence_row(position: &Position, key: Move, defence: &Defence) -> Option<ReportRow> {
    let Mate { moves, keys } = defence.reply.as_ref()?;
    let after_key = position.after(key);
    let written = after_key.written(defence.mv);
    let replies = choices(&after_key.after(defence.mv), keys);
    let text = match moves {
        0 => format!("{written} gives the mate"),
        1 => format!("If {written}, then {replies}"),
        _ => format!("If {written}, then {replies}, mate in {moves}"),
    };
    let line = Vec::from_iter([key, defence.mv].into_iter().chain(keys.first().copied()));
    Some(ReportRow::of_moves(text, position, &line))
}

fn try_row(position: &Position, Try { mv, refutation }: Try) -> ReportRow {
    let written = written_line(position, &[mv]);
    let mut moves = vec![mv];
    let text = match refutation {
        Refutation::Stalemate => format!("{written} is stalemate"),
        Refutation::Checkmate => format!("{written} mates the wrong king"),
        Refutation::NoHelp => format!("{} leads to no mate in time", position.written(mv)),
        Refutation::Defence(reply) => {
            moves.push(reply);
            format!("{written} fails to {}", position.after(mv).written(reply))
        }
    };
    ReportRow::of_moves(text, position, &moves)
}

/// As in `Qx1-f6# or Qx1-j6#`.
pub(super) fn choices(position: &Position, moves: &[Move]) -> String {
    listed(moves.iter().map(|&mv| position.written(mv)), "or")
}

fn written_set_play(passed: &Position, line: &[Move]) -> String {
    let mut position = passed.clone();
    let mut words = vec!["…".to_owned()];
    for &mv in line {
        words.push(position.written(mv));
        position = position.after(mv);
    }
    words.join(" ")
}

/// None if the mover is in check.
fn after_a_pass(position: &Position) -> Option<Position> {
    let mut setup = position.to_setup();
    setup.side_to_move = !setup.side_to_move;
    setup.en_passant = None;
    Position::from_setup(&setup).ok()
}
