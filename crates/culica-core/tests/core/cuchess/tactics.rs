//! The rule for each theme, on a position that shows it and on one that only looks alike.

use culica_core::cuchess::tactics::{Theme, capture_gain, defence_themes, material_lead, themes};
use culica_core::cuchess::{Move, Position, Side};

use super::common::placed;

/// The pieces, White's line, and all of its themes but `endgame`.
const ATTACKS: &[[&str; 3]] = &[
    ["Ky1 Na1 kh4 ra5 rc5", "a1b3 a5a6 b3c5", "fork quiet-key"],
    ["Ky1 Na1 kh4 rc5", "a1b3 h4h5 b3c5", "quiet-key"],
    ["Ky1 Nc1 kh4 rc5 re5", "c1d3 c5c6 d3e5", "fork two-face-fork quiet-key"],
    ["Ky1 Rb1 kh5 ne3 nk3", "b1b3 e3f5 b3k3", "fork far-side-fork two-face-fork edge quiet-key"],
    // A guarded knight is no target for a rook.
    ["Ky1 Rb1 kh5 ne3 nk3 pd4", "b1b3 e3f5 b3k3", "edge quiet-key"],
    ["Ky1 Ra1 ke3 qe6", "a1e1 e3d3 e1e6", "skewer"],
    ["Ky1 Ra1 kc4 qe4", "a1a4 c4c5 a4e4", "skewer bent-line face-rule edge"],
    ["Ky1 Rd1 Pe2 kd6 nd4", "e2e3 d6e6 e3d4", "pin quiet-key"],
    ["Ky1 Pe2 kd6 nd4", "e2e3 d6e6 e3d4", "quiet-key"],
    // The bishop's only guard is pinned.
    ["Ky1 Rd1 Re1 kd6 nd4 be2", "e1e2", "pin"],
    ["Ky1 Re1 Ne3 ke6 rd2", "e3f1 e6f6 f1d2", "discovery face-rule"],
    ["Kz2 Rb2 Rc3 kh4 na1", "c3a3 h4h5 a3a1", "trapped-piece quiet-key"],
    ["Kz2 Rc3 kh4 na1", "c3a3 h4h5 a3a1", "quiet-key"],
    ["Ky1 Rd1 Pf3 Pe3 ke5 rd5", "f3f4 e5f6 d1d5", "deflection"],
    ["Ky1 Bd4 Rd1 kh4 ne5 pf6 bd3", "d4e5 f6e5 d1d3", "removing-defender"],
    ["Ky1 Rd1 Pg2 kh4 bd5", "g2g3 h4h5 d1d5", "in-between"],
    ["Ky1 Rd1 Pg2 kh4 bd5 pe6", "g2g3 h4h5 d1d5", ""],
    ["Ky1 Qe1 Rd1 ke6 re5 nd3 pf6", "e1e5 f6e5 d1d3", "in-between sacrifice face-rule"],
    ["Ky1 Rd1 kh4 bd5", "d1d5", "hanging-piece"],
    ["Ky1 Rd1 kh4 bd5 pe6", "d1d5", ""],
    ["Ky1 Pe4 kh4 rd5 pe6", "e4d5", "good-trade"],
    ["Ky1 Pa6 kh4", "a6s3q", "promotion"],
    ["Ky1 Nc1 kh4 bd3", "c1d3", "hanging-piece knight-leap edge"],
    ["Ky1 Bb2 kh4 ne5", "b2e5", "hanging-piece bent-diagonal edge"],
    ["Ky1 Rx3 kh4 na4", "x3a4", "hanging-piece base edge"],
    ["Ky1 Ra1 kd3", "a1d1 d3e4 d1e1 e4f4 e1e2", "check-series face-rule"],
    ["Ki3 Qx1 Rb1 kh6 nb4", "i3h4 b4c6 b1b2", "mate-threat quiet-key"],
    ["Ki3 Qx1 ki6", "i3h4 i6h6 x1f6", "discovery edge"],
];

/// Likewise, with the one move by which White defends.
const DEFENCES: &[[&str; 3]] = &[
    ["Ky1 Nb3 kh4 pa4", "b3c5", "safe-square"],
    ["Ky1 Nc3 kh4 pd4", "c3b5", "safe-square hidden-threat"],
    ["Ky1 Ne3 kh4 pd4", "e3g2", "counterattack"],
    ["Ke2 Nd2 kh4 re6", "d2e4", "out-of-check block"],
    ["Kd2 kh4 rd6", "d2e2", "out-of-check face-rule"],
    ["Kh6 kh4 qx1", "h6g6", "stop-mate hidden-threat"],
    ["Ky1 Nb3 kh4", "b3c5", ""],
];

fn check(cases: &[[&str; 3]], detect: impl Fn(&Position, &[Move]) -> Vec<Theme>) {
    for [pieces, moves, expected] in cases {
        let start = placed(pieces, Side::White);
        let line: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let mut position = start.clone();
        for &mv in &line {
            assert!(position.is_legal(mv), "{mv} in {pieces}");
            position = position.after(mv);
        }
        let found = detect(&start, &line).into_iter().filter(|&theme| theme != Theme::Endgame);
        assert_eq!(found.map(Theme::word).collect::<Vec<_>>().join(" "), *expected, "{pieces}: {moves}");
    }
}

#[test]
fn each_attack_has_just_its_themes() {
    check(ATTACKS, themes);
}

#[test]
fn each_defence_has_just_its_themes() {
    check(DEFENCES, |position, line| defence_themes(position, line[0]));
}

#[test]
fn an_endgame_has_at_most_four_pieces() {
    let is_endgame =
        |pieces| themes(&placed(pieces, Side::White), &["y1x1".parse().unwrap()]).contains(&Theme::Endgame);
    assert!(is_endgame("Ky1 Na1 Nc1 Pd2 kh4 na6 nc6 pd5"));
    assert!(!is_endgame("Ky1 Na1 Nc1 Nd2 kh4 na6 nc6"));
}

#[test]
fn every_theme_has_a_case_and_a_word() {
    for (index, theme) in Theme::all().enumerate() {
        assert_eq!((theme as usize, Theme::from_word(theme.word())), (index, Some(theme)));
        let is_shown = |case: &[&str; 3]| case[2].split(' ').any(|word| word == theme.word());
        assert!(theme == Theme::Endgame || ATTACKS.iter().chain(DEFENCES).any(is_shown), "{theme:?}");
    }
}

#[test]
fn material_is_counted_to_the_end_of_an_exchange() {
    let gain = |pieces| capture_gain(&placed(pieces, Side::White));
    assert_eq!(material_lead(&placed("Ky1 Rd1 kh4 bd5 pe6", Side::Black)), -100);
    assert_eq!([gain("Ky1 Rd1 kh4 bd5"), gain("Ky1 Rd1 kh4 bd5 pe6"), gain("Ky1 Pe4 kh4 rd5 pe6")], [300, 0, 400]);
}
