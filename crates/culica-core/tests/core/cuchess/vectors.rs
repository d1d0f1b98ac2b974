//! The recorded cases: legal moves, counts and whole games.

use culica_core::cuchess::{Ending, HouseRules, Position, Side};

use super::common::{cases, placed, position, sorted};

pub fn status(position: &Position) -> &'static str {
    match position.ending() {
        Some(Ending::Checkmate) => "checkmate",
        Some(Ending::Stalemate) => "stalemate",
        Some(Ending::InsufficientMaterial) => "insufficient-material",
        Some(Ending::FiftyMoves) => "fifty-moves",
        None => "playing",
    }
}

#[test]
fn legal_moves() {
    for case in cases(include_str!("../../data/cuchess-moves.txt")) {
        assert_eq!(sorted(position(case[0]).legal_moves()), case[1], "{}", case[0]);
    }
}

#[test]
fn perft() {
    for case in cases(include_str!("../../data/cuchess-perft.txt")) {
        let counts = [1, 2, 3, 4].map(|depth| position(case[0]).perft(depth).to_string());
        assert_eq!(counts.join(" "), case[1], "{}", case[0]);
    }
}

#[test]
fn games() {
    for case in cases(include_str!("../../data/cuchess-games.txt")) {
        let (mut now, mut keys) = (position(case[0]), Vec::new());
        let mut word = "playing";
        for text in case[1].split(' ') {
            assert_eq!(word, "playing", "before {text} in {}", case[1]);
            let mv = now.read_move(text).unwrap();
            assert_eq!(now.written(mv), text);
            keys.push(now.key());
            now = now.after(mv);
            let repeated = keys.iter().filter(|&&key| key == now.key()).count() >= 2;
            word = if repeated && now.ending().is_none() { "repetition" } else { status(&now) };
        }
        assert_eq!((word, now.to_string().as_str()), (case[2], case[3]));
    }
}

#[test]
fn the_two_fifty_move_rules_count_differently() {
    let counts = |chess_fifty_moves| {
        let mut now = placed("Ky1 kt1 Ra1 pa4 nc3", Side::White).with_rules(HouseRules { chess_fifty_moves });
        ["Ky2", "Kt2", "Rxa4", "Kt1", "Rc4", "Kt2", "Rxc3"].map(|text| {
            now = now.after(now.read_move(text).unwrap());
            now.fifty_count()
        })
    };
    assert_eq!(counts(false), [0, 0, 0, 1, 2, 3, 4]);
    assert_eq!(counts(true), [1, 2, 0, 1, 2, 3, 0]);
}
