//! The shipped puzzles.

use std::collections::HashSet;

use culica::content::cuchess_puzzles;
use culica_core::cuchess::puzzle::{GRADES, Puzzle, Theme};
use culica_core::geometry::{Solid, Symmetry};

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

#[test]
fn they_cover_every_length_grade_and_theme() {
    let count = |wanted: &dyn Fn(&Puzzle) -> bool| cuchess_puzzles().iter().filter(|puzzle| wanted(puzzle)).count();
    assert!(cuchess_puzzles().len() >= 300);
    assert!((1..=4).all(|moves| count(&|puzzle| puzzle.moves == moves) >= 30));
    assert!((1..=GRADES).all(|grade| count(&|puzzle| puzzle.grade == grade) >= 20));
    assert!(Theme::all().all(|theme| count(&|puzzle| puzzle.themes.contains(&theme)) > 0));
    let of_the_solid =
        count(&|puzzle| puzzle.themes.iter().any(|theme| matches!(theme, Theme::Edge | Theme::FaceRule)));
    assert!(2 * of_the_solid > cuchess_puzzles().len());
}
