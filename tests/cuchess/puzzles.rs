//! The shipped puzzles.

use std::collections::HashSet;

use culica::content::{MIN_PUZZLE_RATING, RatedGoal, RatedPuzzle, cuchess_puzzles, shipped_puzzles};
use culica::record::GameKind;
use culica::tools::cuchess::rate::SolvedPuzzle;
use culica::tools::cuchess::tactics::{self, LEAST_GAIN, sure_lead};
use culica_core::cuchess::puzzle::{GRADES, Puzzle, WRITTEN_THEMES, puzzle_id};
use culica_core::cuchess::tactics::{Theme, defence_themes, material_lead, themes};
use culica_core::cuchess::{Ending, Move, Position};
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
    assert!(WRITTEN_THEMES.into_iter().all(|theme| count(&|puzzle| puzzle.themes.contains(&theme)) > 0));
    let of_the_solid =
        count(&|puzzle| puzzle.themes.iter().any(|theme| matches!(theme, Theme::Edge | Theme::FaceRule)));
    assert!(2 * of_the_solid > cuchess_puzzles().len());
}

fn shipped() -> &'static [RatedPuzzle] {
    shipped_puzzles(GameKind::CuChess)
}

/// Plays the line, and checks that it does what the goal and the themes say.
fn replay(puzzle: &RatedPuzzle) {
    let start: Position = puzzle.position.parse().unwrap();
    let line: Vec<Move> = puzzle.line.iter().map(|mv| mv.parse().unwrap()).collect();
    let mut end = start.clone();
    for (index, &mv) in line.iter().enumerate() {
        assert!(end.is_legal(mv), "{puzzle}");
        for other in puzzle.also_wins.get(&index).into_iter().flatten() {
            let other: Move = other.parse().unwrap();
            assert!(puzzle.goal == RatedGoal::Win && index % 2 == 0 && other != mv && end.is_legal(other), "{puzzle}");
        }
        end = end.after(mv);
    }
    assert_ne!(end.side_to_move(), start.side_to_move(), "{puzzle}");
    let gain = sure_lead(&start, &line) - material_lead(&start);
    let found = match puzzle.goal {
        RatedGoal::Mate(moves) => {
            assert_eq!((end.ending(), line.len()), (Some(Ending::Checkmate), 2 * moves as usize - 1), "{puzzle}");
            themes(&start, &line)
        }
        RatedGoal::Win => {
            assert!(gain >= LEAST_GAIN, "{puzzle}");
            themes(&start, &line)
        }
        RatedGoal::Defend => {
            assert!(gain >= -100, "{puzzle}");
            defence_themes(&start, line[0])
        }
        RatedGoal::GoOut => panic!("{puzzle} is no puzzle of CuChess"),
    };
    assert!(found.iter().map(|theme| theme.word()).eq(&puzzle.themes), "{puzzle} has {found:?}");
    assert_eq!(puzzle.id, puzzle_id(&start));
    assert!(puzzle.task().is_some() && puzzle.rating >= MIN_PUZZLE_RATING, "{puzzle}");
    if let Some(last) = puzzle.last_move() {
        assert_eq!(start.piece_at(last.to()).map(|piece| piece.side), Some(!start.side_to_move()), "{puzzle}");
    }
}

#[test]
fn every_shipped_line_replays_to_its_goal_with_its_themes() {
    for puzzle in shipped() {
        replay(puzzle);
    }
}

#[test]
fn the_shipped_set_is_large_varied_and_mostly_from_even_games() {
    // Only those count in which each of the solver's moves is the only good one.
    let strict: Vec<&RatedPuzzle> = shipped().iter().filter(|puzzle| puzzle.also_wins.is_empty()).collect();
    let count = |wanted: &dyn Fn(&RatedPuzzle) -> bool| strict.iter().filter(|puzzle| wanted(puzzle)).count();
    let total = strict.len();
    assert!(total >= 2_500);
    assert_eq!(shipped().iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), shipped().len());
    assert!(count(&|puzzle| matches!(puzzle.goal, RatedGoal::Win | RatedGoal::Defend)) >= 1_500);
    assert!(count(&|puzzle| puzzle.goal == RatedGoal::Defend) >= 250);
    assert!(2 * count(&|puzzle| puzzle.line.len() > 1) >= total);
    assert!(100 * count(&|puzzle| material_lead(&puzzle.position.parse().unwrap()) <= 300) >= 60 * total);

    let is_common = |theme: Theme| count(&|puzzle| puzzle.themes.iter().any(|word| word == theme.word())) >= 40;
    assert!(Theme::all().filter(|&theme| is_common(theme)).count() >= 20);
    for word in [
        "fork pin skewer discovery hanging-piece trapped-piece deflection",
        "edge base face-rule two-face-fork bent-line bent-diagonal knight-leap hidden-threat",
    ]
    .iter()
    .flat_map(|words| words.split(' '))
    {
        assert!(is_common(Theme::from_word(word).unwrap()), "{word}");
    }
}

#[test]
fn the_first_release_s_mates_keep_their_ids() {
    for mate in cuchess_puzzles() {
        let rated = shipped().iter().find(|puzzle| puzzle.id == mate.id).unwrap();
        assert_eq!((&rated.position, rated.goal), (&mate.position.to_string(), RatedGoal::Mate(mate.moves)));
        assert_eq!(rated.line[0], mate.key.to_string());
    }
}

#[test]
fn longer_mates_are_rated_higher_and_a_rating_can_be_measured_again() {
    let mean = |moves| {
        let mates = shipped().iter().filter(|puzzle| puzzle.goal == RatedGoal::Mate(moves));
        let ratings: Vec<usize> = mates.map(|puzzle| puzzle.rating.into()).collect();
        ratings.iter().sum::<usize>() / ratings.len()
    };
    assert!([1, 2, 3, 4].map(mean).is_sorted());
    let mate = cuchess_puzzles().iter().find(|mate| mate.moves == 2).unwrap();
    assert!(shipped().contains(&SolvedPuzzle::of_mate(mate).unwrap().rated()));
}

#[test]
fn mined_tactics_replay() {
    let mut mined = Vec::new();
    let keep = |puzzle| {
        mined.push(puzzle);
        Ok::<(), ()>(())
    };
    tactics::mine(2, 7, 1, keep).unwrap();
    assert_eq!(mined.len(), 2);
    for puzzle in &mined {
        replay(puzzle);
        assert_eq!(serde_json::from_str::<RatedPuzzle>(&puzzle.to_string()).unwrap(), *puzzle);
    }
}
