//! The report on a CuChess problem: its solution, and whether it is sound.

use culica_core::cuchess::solver::{
    Defence, Dual, Flaw, KeyPlay, MOST_LISTED, Mate, MateKind, Refutation, Solver, Soundness, Stipulation, Stopped,
    Threat, Try,
};
use culica_core::cuchess::{Move, Position};
use culica_core::geometry::Square;

use super::{ReportRow, SolverReport};
use crate::app::StatusMessage;
use crate::content::{end_of, written_helpmate, written_line};
use crate::locale::{and_list, or_list, tr};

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
        None => SolverReport::new(StatusMessage::error(tr!(
            "solver-none",
            kind = solver.kind().word(),
            moves = within,
            side = position.side_to_move()
        ))),
    };
    let tries = solver.tries(position, report.found.map_or(within, |found| found.moves))?;
    report.add(tr!("solver-tries"), tries.into_iter().map(|attempt| try_row(position, attempt)));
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
        return Ok(ReportRow {
            text: tr!("solver-tried-fails", kind = kind.word(), moves = within, reason = &row.text),
            ..row
        });
    }
    let after = position.after(mv);
    if kind == MateKind::Helpmate {
        let line = [vec![mv], solver.shortest_help(&after, 2 * within - 1)?.unwrap_or_default()].concat();
        return Ok(ReportRow::of_moves(
            tr!("solver-tried-helps", line = written_helpmate(position, &line)),
            position,
            &[mv],
        ));
    }
    let toughest = solver.toughest_defence(&after, within - 1)?;
    let moves = 1 + toughest.and_then(|defence| defence.reply).map_or(0, |mate| mate.moves);
    let written = written_line(position, &[mv]);
    let text = match kind {
        MateKind::Selfmate => tr!("solver-tried-selfmates", played = written, moves = moves),
        _ => tr!("solver-tried-mates", played = written, moves = moves),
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
        report.notes.push(tr!("solver-short-solution", kind = kind.word(), moves = soundness.asked));
    }
    let solutions =
        soundness.lines.iter().map(|line| ReportRow::of_moves(written_helpmate(position, line), position, line));
    report.add(if soundness.lines.len() == 1 { tr!("solver-solution") } else { tr!("solver-solutions") }, solutions);
    report.add(tr!("solver-duals"), soundness.duals.iter().map(|dual| dual_row(position, dual)));
    for KeyPlay { key, defences, .. } in &soundness.keys {
        let (short, full): (Vec<_>, Vec<_>) = defences.iter().partition(|defence| soundness.is_short(defence));
        let row = |defence| defence_row(position, *key, defence);
        let first = ReportRow::of_moves(written_line(position, &[*key]), position, &[*key]);
        report.add(tr!("solver-key"), [first].into_iter().chain(full.into_iter().filter_map(row)));
        report.add(tr!("solver-short-mates"), short.into_iter().filter_map(row));
    }
    if let Some(passed) = position.after_null_move() {
        let heading = tr!("solver-set-play", side = passed.side_to_move());
        let rows =
            soundness.set_play.iter().map(|line| ReportRow::of_moves(written_set_play(&passed, line), &passed, line));
        report.add(&heading, rows);
    }
    report
}

/// The problem is judged at the length that was found, since the length that was asked for is only a limit.
fn headline(position: &Position, found: Stipulation, soundness: &Soundness) -> StatusMessage {
    let keys = and_list(soundness.keys.iter().map(|play| position.written(play.key)));
    let kind = found.kind.word();
    let moves = found.moves;
    let count = soundness.solutions();
    match (soundness.flaw_of_solution(), found.kind) {
        (None, MateKind::Helpmate) => StatusMessage::good(tr!("solver-sound-helpmate", moves = moves)),
        (None, _) => StatusMessage::good(tr!("solver-sound", kind = kind, moves = moves, keys = keys)),
        (Some(Flaw::Dual), _) => StatusMessage::plain(tr!("solver-has-dual", kind = kind, moves = moves, keys = keys)),
        (Some(_), MateKind::Helpmate) if count == MOST_LISTED => {
            StatusMessage::error(tr!("solver-cooked-at-least", count = count, moves = moves))
        }
        (Some(_), MateKind::Helpmate) => {
            StatusMessage::error(tr!("solver-cooked-helpmate", count = count, moves = moves))
        }
        (Some(_), _) => {
            StatusMessage::error(tr!("solver-cooked", kind = kind, count = count, moves = moves, keys = keys))
        }
    }
}

fn threat_note(position: &Position, kind: MateKind, play: &KeyPlay) -> Option<String> {
    let after = position.after(play.key);
    Some(match &play.threat {
        Threat::Check if play.defences.is_empty() => return None,
        Threat::Check => tr!("solver-key-checks").to_owned(),
        Threat::Zugzwang => tr!("solver-zugzwang", side = after.side_to_move()),
        Threat::Mate(Mate { moves, keys }) => {
            let threats = choices(&after.after_null_move()?, keys);
            if kind == MateKind::Direct && *moves == 1 {
                tr!("solver-threat", threats = threats)
            } else {
                tr!("solver-long-threat", kind = kind.word(), threats = threats, moves = *moves)
            }
        }
    })
}

fn removable_note(position: &Position, squares: &[Square]) -> String {
    if let [square] = *squares
        && let Some(piece) = position.piece_at(square)
    {
        return tr!("solver-removable-piece", side = piece.side, piece = piece.role, square = square);
    }
    let named = |&square: &Square| {
        let piece = position.piece_at(square)?;
        Some(tr!("solver-listed-piece", side = piece.side, piece = piece.role, square = square))
    };
    if squares.is_empty() {
        tr!("solver-none-removable").to_owned()
    } else {
        tr!("solver-removable-pieces", pieces = or_list(squares.iter().filter_map(named)))
    }
}

fn dual_row(position: &Position, dual: &Dual) -> ReportRow {
    let end = end_of(position, &dual.line);
    let text = tr!(
        "solver-dual",
        line = written_line(position, &dual.line),
        side = end.side_to_move(),
        choices = choices(&end, &dual.choices)
    );
    ReportRow::of_moves(text, position, &dual.line)
}

fn defence_row(position: &Position, key: Move, defence: &Defence) -> Option<ReportRow> {
    let Mate { moves, keys } = defence.reply.as_ref()?;
    let after_key = position.after(key);
    let written = after_key.written(defence.mv);
    let replies = choices(&after_key.after(defence.mv), keys);
    let text = match moves {
        0 => tr!("solver-defence-mates", played = written),
        1 => tr!("solver-defence", played = written, replies = replies),
        _ => tr!("solver-long-defence", played = written, replies = replies, moves = *moves),
    };
    let line = Vec::from_iter([key, defence.mv].into_iter().chain(keys.first().copied()));
    Some(ReportRow::of_moves(text, position, &line))
}

fn try_row(position: &Position, Try { mv, refutation }: Try) -> ReportRow {
    let written = written_line(position, &[mv]);
    let mut moves = vec![mv];
    let text = match refutation {
        Refutation::Stalemate => tr!("solver-try-stalemates", played = written),
        Refutation::Checkmate => tr!("solver-try-wrong-king", played = written),
        Refutation::NoHelp => tr!("solver-try-too-slow", played = position.written(mv)),
        Refutation::Defence(reply) => {
            moves.push(reply);
            tr!("solver-try-fails", played = written, reply = position.after(mv).written(reply))
        }
    };
    ReportRow::of_moves(text, position, &moves)
}

/// As in `Qx1-f6# or Qx1-j6#`.
pub(super) fn choices(position: &Position, moves: &[Move]) -> String {
    or_list(moves.iter().map(|&mv| position.written(mv)))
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
