//! Every refused move gets its own rule's reason.

use culica_core::cuchess::{Arrangement, IllegalMove, Move, Position, Role, Side};
use culica_core::geometry::Solid;

use super::common::{placed, position, random_positions, square};

#[test]
fn the_explanation_and_the_generator_agree_on_every_pair_of_squares() {
    for position in random_positions(7, 2000) {
        let legal = position.legal_moves();
        for from in Solid::Tower.squares() {
            let targets: Vec<_> = legal.iter().filter(|mv| mv.from() == from).map(|mv| mv.to()).collect();
            for to in Solid::Tower.squares() {
                let refusal = position.why_not(from, to);
                assert_eq!(refusal.is_none(), targets.contains(&to), "{from}{to} in {position}: {refusal:?}");
            }
        }
    }
}

#[test]
fn a_set_up_moves_as_its_position_does_but_for_check_and_en_passant() {
    for position in random_positions(8, 200) {
        let (free, legal) = (position.to_setup().legal_moves(), position.legal_moves());
        assert!(legal.iter().all(|mv| free.contains(mv) || Some(mv.to()) == position.en_passant()), "{position}");
        for mv in free.into_iter().filter(|mv| !legal.contains(mv)) {
            let why = position.why_not(mv.from(), mv.to()).unwrap();
            assert!(why.to_string().contains("in check"), "{mv} in {position}: {why}");
        }
    }
}

#[test]
fn each_rule_has_its_words_and_they_name_what_is_lit() {
    for (pieces, mv, words, lit) in [
        ("Ra1", "a1g1", "would cross two edges", "[a1, g1]"),
        ("Na1", "a1x2", "would cross two edges", "[a1, x2]"),
        ("Bc3", "c3i3", "does not move like that", "[c3, i3]"),
        ("Bc1", "c1g5", "would cross two edges", "[c1, g5]"),
        ("Bb2", "b2y2", "through the corner", "[a1, l1, x3]"),
        ("Qc3", "c3k2", "through the corner", "[a1, l1, x3]"),
        ("Ba1 nl1", "a1l1", "neighbouring corner square", "[a1, l1]"),
        ("Pa6 ns3", "a6s3", "neighbouring corner square", "[a6, s3]"),
        ("Pa6 nl6", "a6l6", "neighbouring corner square", "[a6, l6]"),
        ("Ra1 pd1", "a1f1", "blocked by the pawn", "[d1]"),
        ("Pa1 pa2", "a1a3", "blocked by the pawn", "[a2]"),
        ("Ra1 Pa3", "a1a3", "White's own pawn", "[a3]"),
        ("Pa2", "a2l3", "nothing to take", "[a2, l3]"),
        ("Pa2 pa3", "a2a3", "cannot take straight ahead", "[a2, a3]"),
        ("Nh1 rh4", "h1g3", "would be in check", "[y1, h4]"),
        ("Pa1 rh4", "a1a2", "still be in check", "[y1, h4]"),
        ("rh4", "y1g1", "may not leave its face", "[y1, g1, h4]"),
        ("pa4", "a4a3", "Black's, and it is White's turn", "[a4]"),
        ("pa4", "b4b5", "no piece", "[b4]"),
    ] {
        let position = placed(&format!("Ky1 kt2 {pieces}"), Side::White);
        let refusal = position.why_not(square(&mv[..2]), square(&mv[2..])).unwrap();
        let (text, evidence) = (refusal.to_string(), refusal.evidence());
        assert!(text.contains(words), "{mv}: {text}");
        assert_eq!(format!("{:?}", evidence.squares), lit, "{mv}");
        assert!(evidence.squares.iter().all(|square| text.contains(&square.to_string())), "{text}");
        assert_eq!(evidence.edges.len(), if words.contains("two edges") { 2 } else { 0 });
        assert_eq!(evidence.faces.len(), usize::from(words.contains("its face")));
    }
}

#[test]
fn each_neighbour_of_a_mated_king_is_explained() {
    let mate: Position = position("3/3/3/k11/12/12/12/Q11/1R10/3/3/1K1 b - 0 1");
    let escapes = mate.barred_escapes();
    let over_an_edge = escapes.iter().filter(|(_, refusal)| matches!(refusal, IllegalMove::LeavesFace { .. }));
    assert_eq!((escapes.len(), over_an_edge.count()), (7, 4));
}

#[test]
fn play_accepts_exactly_the_legal_moves() {
    for position in random_positions(9, 100) {
        for (from, to) in position.pieces().flat_map(|(from, _)| Solid::Tower.squares().map(move |to| (from, to))) {
            for promotion in [None, Some(Role::Knight), Some(Role::King)] {
                let mv = Move::new(from, to, promotion);
                assert_eq!(
                    position.play(mv).ok(),
                    position.is_legal(mv).then(|| position.after(mv)),
                    "{mv} in {position}"
                );
            }
        }
    }
}
