//! The coach's warnings, hints and the review of a game.

use std::sync::atomic::AtomicBool;

use culica_core::cuchess::coach::{Purpose, Warning, purpose, warning};
use culica_core::cuchess::engine::{Engine, Limits, NEVER, PrincipalVariation, Score};
use culica_core::cuchess::review::{Judgement, review};
use culica_core::cuchess::solver::Stopped;
use culica_core::cuchess::{Playout, Position, Role, Side};

use super::common::{placed, recorded_mates};

fn warned(position: &Position, text: &str) -> Option<Warning> {
    warning(&mut Engine::new(), position, &[], position.read_move(text).unwrap(), &NEVER)
}

#[test]
fn a_piece_left_to_be_taken_is_named_with_its_taker() {
    let said = warned(&placed("Ky1 Qa1 Ph1 kt1 pl5 pg6", Side::White), "Qa4").unwrap();
    let (square, threat) = ("a4".parse().unwrap(), "l5a4".parse().unwrap());
    assert_eq!(said, Warning::LosesPiece { role: Role::Queen, square, threat });
    assert_eq!(said.evidence().routes.len(), 1);
}

#[test]
fn sound_moves_and_even_trades_get_no_warning() {
    assert_eq!(warned(&Position::start(), "b3"), None);
    assert_eq!(warned(&placed("Ky1 Rb1 Ph1 Pe1 kt1 rb4 pc5 pg6", Side::White), "Rxb4"), None);
}

#[test]
fn a_move_that_allows_mate_shows_the_mate() {
    let position: Position = "3/b1b/rqn/pp1p3ppp1p/5Bk3n1/5pp5/5P2P3/7Q4/P1PPP1PP1PPP/R1N/B2/NKR b".parse().unwrap();
    let said = warned(&position, "a6-a5");
    assert_eq!(said, Some(Warning::AllowsMate { moves: 1, threat: "h2h4".parse().unwrap() }));
}

#[test]
fn a_hint_gives_its_reason() {
    let (position, ..) = recorded_mates().find(|&(_, moves, _)| moves == 2).unwrap();
    let report = Engine::new().think(&position, &[], &Limits::nodes(20_000));
    assert_eq!(purpose(&position, &report.lines[0]), Purpose::ForcesMate { moves: 2 });
    for (pieces, mv, expected) in [
        ("Ky1 Rb1 ku2 rb4", "b1b4", Purpose::Wins(Role::Rook)),
        ("Ky1 Rb1 ku2 rb4 pc5", "b1b4", Purpose::Takes(Role::Rook)),
        ("Ky1 Pb6 ke3", "b6t3q", Purpose::Promotes(Role::Queen)),
        ("Ky1 Rb4 ku2 pc5", "b4b2", Purpose::Saves(Role::Rook)),
        ("Ky1 Pb2 kt1 nc5", "b2b4", Purpose::Threatens(Role::Knight)),
        ("Ky1 Nz3 kt1 Ph1", "z3b2", Purpose::Develops(Role::Knight)),
    ] {
        let line = PrincipalVariation { moves: vec![mv.parse().unwrap()], score: Score::Centipawns(0) };
        assert_eq!(purpose(&placed(pieces, Side::White), &line), expected);
    }
}

#[test]
fn a_review_marks_the_blunder_and_not_its_punishment() {
    let mut game = Playout::new(placed("Ky1 Qa1 Ph1 Pi1 kt1 qu2 pl5 pg6", Side::White));
    for text in ["Qa4", "l5xa4"] {
        game.play(game.position().read_move(text).unwrap());
    }
    let (start, mut steps) = (&game.positions()[0], Vec::new());
    let reviewed = review(start, game.moves(), 5000, &NEVER, |done, total| steps.push((done, total))).unwrap();
    assert_eq!(steps, [(1, 3), (2, 3), (3, 3)]);
    let mistake = reviewed.moves[0].mistake.as_ref().unwrap();
    assert!(mistake.judgement == Judgement::Blunder && start.is_legal(mistake.better.moves[0]));
    assert!(reviewed.moves[1].mistake.is_none() && reviewed.moves[1].evaluation.chances(Side::White) < 0.1);
    assert_eq!(review(start, game.moves(), 5000, &AtomicBool::new(true), |_, _| ()), Err(Stopped));
}

#[test]
fn a_review_marks_a_missed_mate_and_ends_on_the_result() {
    let (position, _, key) = recorded_mates().next().unwrap();
    let last = |mv| review(&position, &[mv], 5000, &NEVER, |_, _| ()).unwrap().moves.remove(0);
    assert_eq!((last(key).evaluation.score, last(key).mistake), (Score::Mate(0), None));
    let mistakes = position.legal_moves().into_iter().take(8).filter_map(|mv| last(mv).mistake);
    assert_eq!(mistakes.map(|mistake| mistake.better.moves[0]).next(), Some(key));
}
