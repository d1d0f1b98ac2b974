//! The shipped puzzles.

use std::collections::HashSet;

use culica::content::cuchess_puzzles;
use culica::cuchess::puzzle::Puzzle;
use culica::surface::{Solid, Symmetry};

#[test]
fn each_is_proved_and_measured_as_it_is_shipped() {
    for puzzle in cuchess_puzzles() {
        assert_eq!(Puzzle::prove(&puzzle.position, puzzle.moves).as_ref(), Some(puzzle));
    }
}

#[test]
fn no_two_are_the_same_however_they_are_turned() {
    let (mut keys, mut ids) = (HashSet::new(), HashSet::new());
    for puzzle in cuchess_puzzles() {
        let turned = Symmetry::all(Solid::Tower).iter().map(|symmetry| puzzle.position.transformed(symmetry).key());
        assert!(keys.insert(turned.min()) && ids.insert(&puzzle.id), "{puzzle}");
    }
    let first = &cuchess_puzzles()[0];
    for symmetry in Symmetry::all(Solid::Tower) {
        assert_eq!(Puzzle::prove(&first.position.transformed(symmetry), first.moves).unwrap().id, first.id);
    }
}
