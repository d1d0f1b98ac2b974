//! The shipped puzzles, each proved by the plain rules.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use culica::content::{RatedPuzzle, shipped_puzzles};
use culica::record::GameKind;
use culica::tools::cubar::rate::rated;
use culica_core::cubar::puzzle::{GRADES, Puzzle, Theme};
use culica_core::cubar::{Colour, HouseRules, Placement, Rack, Setup, State, Turn};
use culica_core::geometry::{Solid, Symmetry};

use crate::plain;
use crate::support::{arranged, mover, rng};

/// The graded puzzles as `mine cubar` wrote them, the easiest first. They are among the rated ones too.
fn cubar_puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../assets/puzzles/cubar.txt").lines();
        let mut puzzles: Vec<Puzzle> = lines.map(|line| line.parse().unwrap()).collect();
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.solution.len()));
        puzzles
    });
    &PUZZLES
}

#[test]
fn each_puzzle_has_one_solution_and_it_needs_the_pegs_on_the_cube() {
    for puzzle in cubar_puzzles() {
        let view = mover(&puzzle.start().unwrap());
        let mut ways = plain::turns(&view, usize::MAX).unwrap();
        ways.retain(|turn| turn.len() == view.rack().len());
        assert_eq!(Vec::from_iter(ways), [puzzle.solution], "{puzzle}");

        let bare = Setup { cube: Placement::NONE, ..puzzle.setup.clone() };
        let bare = State::from_setup(&bare, HouseRules::default(), &mut rng(0)).unwrap();
        assert!(!plain::is_legal(&mover(&bare), &puzzle.solution), "{puzzle}");
        assert_eq!(Puzzle::from_setup(puzzle.setup.clone()).as_ref(), Some(puzzle));
    }
}

#[test]
fn the_puzzles_differ_and_cover_every_grade_and_theme() {
    let puzzles = cubar_puzzles();
    assert!(puzzles.len() >= 60);
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(Puzzle::canonical_form)).len(), puzzles.len());
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(Puzzle::id)).len(), puzzles.len());
    for grade in 1..=GRADES {
        assert!(puzzles.iter().filter(|puzzle| puzzle.grade == grade).count() >= 15, "grade {grade}");
    }
    for theme in Theme::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 5, "{theme:?}");
    }
}

#[test]
fn a_turned_and_recoloured_puzzle_is_the_same_one() {
    let puzzle = &cubar_puzzles()[40];
    let next = |colour: Colour| Colour::ALL[(colour.index() + 1) % 4];
    for symmetry in Symmetry::all(Solid::Cube) {
        let racks = puzzle.setup.racks.iter().map(|rack| rack.pegs().map(next).collect::<Rack>()).collect();
        let cube = puzzle.setup.cube.turned(symmetry).recoloured(next);
        let twin = Puzzle::from_setup(Setup { cube, racks, ..puzzle.setup }).unwrap();
        assert_eq!(
            (twin.canonical_form(), twin.grade, &twin.themes),
            (puzzle.canonical_form(), puzzle.grade, &puzzle.themes)
        );
    }
}

#[test]
fn themes_name_what_the_solution_does() {
    let puzzle = |pegs, racks| Puzzle::from_setup(arranged(pegs, racks, HouseRules::default()).to_setup());
    assert_eq!(puzzle("r:a1,c1", "r,b").unwrap().themes, [Theme::Gap]);
    assert_eq!(puzzle("r:c1,e1", "r,b").unwrap().themes, [Theme::Gap, Theme::Edges]);
    assert_eq!(puzzle("r:a2,c2,b1,b3", "r,b").unwrap().themes, [Theme::Gap, Theme::Cross]);
    assert_eq!(puzzle("r:a1,b1+g:l2,l3+y:s3", "rg,b").unwrap().themes, [Theme::Contest]);
    assert_eq!(puzzle("r:a1,b1", "r,b"), None);
}

fn proved(rated: &RatedPuzzle) -> Puzzle {
    Puzzle::from_setup(rated.position.parse().unwrap()).unwrap_or_else(|| panic!("{rated} has not one way out"))
}

#[test]
fn every_rated_puzzle_has_its_one_way_out_and_is_unlike_the_others() {
    let shipped = shipped_puzzles(GameKind::CuBar);
    assert!(shipped.len() >= 300);
    let mut forms = BTreeSet::new();
    for rated in shipped {
        let puzzle = proved(rated);
        let view = mover(&puzzle.start().unwrap());
        assert!(plain::is_legal(&view, &puzzle.solution) && puzzle.solution.counts() == view.rack(), "{rated}");
        assert_eq!((&rated.id, &rated.line), (&puzzle.id(), &vec![Turn::Place(puzzle.solution).to_string()]));
        assert!(puzzle.themes.iter().map(|theme| theme.word()).eq(&rated.themes), "{rated}");
        assert!(forms.insert(puzzle.canonical_form()) && rated.task().is_some(), "{rated}");
    }
    assert!(cubar_puzzles().iter().all(|first| shipped.iter().any(|rated| rated.id == first.id())));
}

#[test]
fn they_begin_with_one_peg_on_a_nearly_empty_cube_and_grow() {
    let shipped = shipped_puzzles(GameKind::CuBar);
    for puzzle in shipped[..20].iter().map(proved) {
        assert!(puzzle.solution.len() == 1 && puzzle.setup.cube.len() <= 8, "{puzzle}");
    }
    assert!(proved(&shipped[0]).setup.cube.len() <= 3);
    let hardest = &shipped[shipped.len() - 1];
    assert!(proved(hardest).solution.len() >= 5);
    assert_eq!(rated(&proved(hardest)).as_ref(), Some(hardest));
}

#[test]
fn a_beginner_meets_no_gap_in_the_ratings() {
    let shipped = shipped_puzzles(GameKind::CuBar);
    for pair in shipped.windows(2).take_while(|pair| pair[0].rating < 1000) {
        assert!(pair[1].rating - pair[0].rating <= 60, "{} follows {}", pair[1], pair[0]);
    }
    assert_eq!(rated(&proved(&shipped[30])).as_ref(), Some(&shipped[30]));
}
