//! Helpmates, selfmates and the soundness report, against plain searches and problems whose play is known.

use std::sync::atomic::AtomicBool;

use culica_core::NEVER;
use culica_core::cuchess::solver::{Flaw, MateKind, Refutation, Solver, Soundness, Stipulation, Stopped, Threat};
use culica_core::cuchess::{Ending, Move, Position};

use super::common::{position, random_positions, sorted, square};

const HELPMATE: &str = "3/3/3/12/B11/12/4n7/12/1k9K/3/3/3 b";
const COOKED_HELPMATE: &str = "3/3/3/12/12/12/k2K8/p11/2N9/3/3/3 b";
const SELFMATE: &str = "3/3/3/12/12/3k7R/12/QqPKQ7/3P8/3/3/3 w";

fn is_mate(position: &Position) -> bool {
    position.ending() == Some(Ending::Checkmate)
}

fn text(line: &[Move]) -> String {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ")
}

fn plain_helpmates(position: &Position, plies: u32) -> Vec<Vec<Move>> {
    if plies == 0 {
        return if is_mate(position) { vec![Vec::new()] } else { Vec::new() };
    }
    let mut lines = Vec::new();
    for mv in position.legal_moves() {
        lines.extend(plain_helpmates(&position.after(mv), plies - 1).into_iter().map(|rest| [vec![mv], rest].concat()));
    }
    lines.sort_by_key(|line| text(line));
    lines
}

fn plain_selfmate_keys(position: &Position, within: u32) -> Vec<Move> {
    let is_key = |&mv: &Move| {
        let after = position.after(mv);
        let fails = |reply| {
            let next = after.after(reply);
            is_mate(&next) || within > 1 && !plain_selfmate_keys(&next, within - 1).is_empty()
        };
        !after.legal_moves().is_empty() && after.legal_moves().into_iter().all(fails)
    };
    position.legal_moves().into_iter().filter(is_key).collect()
}

fn examine(kind: MateKind, text: &str, moves: u32) -> Soundness {
    Solver::for_kind(kind, &NEVER).examine(&position(text), moves).unwrap().unwrap()
}

#[test]
fn helpmates_agree_with_a_plain_search() {
    let short = random_positions(21, 300).into_iter().map(|position| (position, 2));
    let mut solved = 0;
    for (position, plies) in short.chain([HELPMATE, COOKED_HELPMATE].map(|text| (position(text), 4))) {
        let lines = Solver::for_kind(MateKind::Helpmate, &NEVER).helpmates(&position, plies, usize::MAX).unwrap();
        assert_eq!(lines, plain_helpmates(&position, plies), "{position}");
        solved += usize::from(!lines.is_empty());
    }
    assert!(solved > 20, "{solved}");
}

#[test]
fn selfmates_agree_with_a_plain_search() {
    // The problem, and each position that a first move and a reply make of it.
    let start = position(SELFMATE);
    let mut positions = vec![start.clone()];
    for after in start.legal_moves().into_iter().map(|mv| start.after(mv)) {
        positions.extend(after.legal_moves().first().map(|&reply| after.after(reply)));
    }
    let mut solved = 0;
    for position in positions {
        let keys = |moves| (moves, sorted(plain_selfmate_keys(&position, moves)));
        let plain = [1, 2].into_iter().map(keys).find(|(_, keys)| !keys.is_empty());
        let found = Solver::for_kind(MateKind::Selfmate, &NEVER).solve(&position, 2).unwrap();
        solved += usize::from(plain.is_some());
        assert_eq!(found.map(|mate| (mate.moves, sorted(mate.keys))), plain, "{position}");
    }
    assert!(solved > 1, "{solved}");
}

#[test]
fn a_main_line_ends_in_the_mate() {
    for (kind, start, line) in
        [(MateKind::Helpmate, HELPMATE, "b1c1 l1a2 e3c2 a5d2"), (MateKind::Selfmate, SELFMATE, "l4b4 b2b4 c2c3 b4c3")]
    {
        assert_eq!(text(&Solver::for_kind(kind, &NEVER).main_line(&position(start), 3).unwrap().unwrap()), line);
        assert_eq!(Solver::for_kind(kind, &NEVER).main_line(&position(start), 1), Ok(None));
        assert_eq!(Solver::for_kind(kind, &AtomicBool::new(true)).solve(&position(start), 9), Err(Stopped));
    }
}

#[test]
fn to_mate_the_other_king_is_no_solution() {
    let position = position("3/3/3/2p8p/12/1q10/r11/2K4b4/6k5/3/3/3 b");
    for kind in [MateKind::Helpmate, MateKind::Selfmate] {
        let refutation = Solver::for_kind(kind, &NEVER).refute(&position, position.mating_move().unwrap(), 2);
        assert_eq!(refutation, Ok(Some(Refutation::Checkmate)));
    }
}

#[test]
fn each_flaw_is_named() {
    let dual = examine(MateKind::Direct, "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w", 2);
    assert_eq!(dual.flaw(), Some(Flaw::Dual));
    assert_eq!([text(&dual.duals[0].line), text(&dual.duals[0].choices)], ["i3h4 i6h6", "x1f6 x1j6"]);
    assert_eq!(dual.keys[0].threat, Threat::Check);
    assert_eq!(examine(MateKind::Helpmate, COOKED_HELPMATE, 2).flaw(), Some(Flaw::Cook));
    assert_eq!(examine(MateKind::Helpmate, HELPMATE, 3).flaw(), Some(Flaw::Short));
    assert_eq!(examine(MateKind::Helpmate, HELPMATE, 2).flaw(), None);
    assert_eq!(examine(MateKind::Selfmate, SELFMATE, 2).flaw(), None);
}

#[test]
fn the_threat_the_set_play_and_an_idle_piece_are_found() {
    let threatening = examine(MateKind::Direct, "3/3/3/12/4K6B/q11/2Q9/k11/12/3/3/3 w", 2);
    assert!(matches!(&threatening.keys[0].threat, Threat::Mate(mate) if text(&mate.keys) == "a4l3"));

    let start = "3/3/3/3P8/1K9B/12/11k/2Q9/12/3/3/3 w";
    let waiting = examine(MateKind::Direct, start, 2);
    assert_eq!((waiting.flaw(), &waiting.keys[0].threat), (None, &Threat::Zugzwang));
    assert_eq!(Vec::from_iter(waiting.set_play.iter().map(|line| text(line))), ["l3a3 c2b3"]);
    assert_eq!(Solver::new(&NEVER).removable_pieces(&position(start), &waiting, |_, _| ()), Ok(vec![square("d6")]));
}

#[test]
fn a_stipulation_is_read_in_words_or_signs() {
    let helpmate = Stipulation { kind: MateKind::Helpmate, moves: 12 };
    for text in ["helpmate in 12", " H#12", "Help mate in  12"] {
        assert_eq!(text.parse(), Ok(helpmate));
    }
    for text in ["helpmate", "h#", "x#2", "mate in two", "2"] {
        assert!(text.parse::<Stipulation>().is_err(), "{text}");
    }
}
