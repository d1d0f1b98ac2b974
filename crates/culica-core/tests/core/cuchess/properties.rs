//! What must hold in every position.

use std::collections::HashSet;

use culica_core::cuchess::{Piece, Position, Role, Setup};
use culica_core::geometry::{Solid, Symmetry};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::common::{position, random_positions, sorted};

#[test]
fn a_symmetry_turns_the_legal_moves_with_it() {
    for before in random_positions(1, 500) {
        for symmetry in Symmetry::all(Solid::Tower) {
            let turned = before.legal_moves().into_iter().map(|mv| mv.transformed(symmetry));
            assert_eq!(sorted(before.transformed(symmetry).legal_moves()), sorted(turned), "{before}");
        }
    }
}

#[test]
fn position_text_round_trips_with_the_same_key_checks_and_pins() {
    for before in random_positions(2, 5000) {
        assert_eq!(position(&before.to_string()), before);
    }
}

#[test]
fn move_text_round_trips() {
    for before in random_positions(3, 1000) {
        for mv in before.legal_moves() {
            assert!(before.is_legal(mv));
            assert_eq!(mv.to_string().parse(), Ok(mv));
            for text in [before.written(mv), mv.to_string(), before.written(mv).to_uppercase()] {
                assert_eq!(before.read_move(&text), Ok(mv), "{text} in {before}");
            }
        }
    }
}

#[test]
fn pegs_are_conserved() {
    for before in random_positions(4, 1000) {
        for mv in before.legal_moves() {
            let mover = before.piece_at(mv.from()).unwrap();
            let mut expected = before.to_setup();
            if let Some((square, victim)) = before.captured(mv) {
                assert!(victim.side != mover.side && victim.role != Role::King);
                expected.set(square, None);
            }
            assert_eq!(expected.piece_at(mv.to()), None);
            expected.set(mv.from(), None);
            expected.set(mv.to(), Some(Piece::new(mover.side, mv.promotion().unwrap_or(mover.role))));
            assert!(before.after(mv).pieces().eq(expected.pieces()), "{mv} in {before}");
        }
    }
}

#[test]
fn shuffled_bases_are_mirrored_playable_and_evenly_spread() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let starts: HashSet<Setup> = (0..45_360).map(|_| Setup::shuffled(&mut rng)).collect();
    // As many even draws as there are arrangements meet 1 - 1/e of them: 28,673, give or take 66.
    assert!((28_400..28_950).contains(&starts.len()), "{}", starts.len());
    for start in starts.iter().take(500) {
        assert_eq!(Position::from_setup(start).unwrap().pieces().count(), 40);
        assert!(start.transformed(Symmetry::end_to_end(Solid::Tower)).pieces().eq(start.pieces()));
    }
}
