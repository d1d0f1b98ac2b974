//! What is kept of each player's learning, and what is suggested next.

use culica::app::lessons::{CourseIndex, LessonProgress};
use culica::app::players::PlayerList;
use culica::record::GameKind;
use culica::storage::{Folders, Persisted};

use crate::support::exercise;

#[test]
fn format_1_of_the_progress_opens_and_each_player_has_their_own() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("lessons.json"), include_str!("../data/format-1/lessons.json")).unwrap();
    let (mut progress, notice) = Persisted::<LessonProgress>::load(&Folders::at(home.path()));
    let [limit, face, row] = ["cuchess/rook/limit", "cuchess/rook/face", "cubar/rows/three"].map(exercise);
    assert_eq!(notice, None);
    let mut list = PlayerList::default();
    let id = list.add("Ada", list.free_avatar()).unwrap();
    let ada = list.person(&id);
    progress.record(&ada, limit, 1);
    assert_eq!([limit, face, row].map(|exercise| progress.stars(&ada, exercise)), [2, 0, 3]);
    progress.reset(&ada, GameKind::CuChess);
    assert_eq!(
        [progress.stars(&ada, limit), progress.stars(&ada, row), progress.stars(&list.guest(), face)],
        [0, 3, 1]
    );
}

#[test]
fn every_released_exercise_keeps_its_id() {
    let released: Vec<&str> = include_str!("../data/format-1/exercise-ids.txt").lines().collect();
    assert_eq!(released.len(), 102);
    for id in released {
        assert_eq!(exercise(id).id, id);
    }
}

#[test]
fn nobody_is_sent_through_both_ways_in() {
    let (game, guest) = (GameKind::CuChess, PlayerList::default().guest());
    let suggested = |progress: &LessonProgress| progress.suggestion(&guest, game).unwrap().exercise().id.as_str();
    assert_eq!(suggested(&LessonProgress::default()), "cuchess/board/fold");
    for course in [CourseIndex::first(game), CourseIndex::shortcut(game).unwrap()] {
        let mut progress = LessonProgress::default();
        progress.record(&guest, course.start().exercise(), 3);
        assert_eq!(progress.suggestion(&guest, game), course.start().next());
        for index in course.exercises() {
            progress.record(&guest, index.exercise(), 1);
        }
        assert_eq!(suggested(&progress), "cuchess/attacked/row");
        progress.record(&guest, exercise("cuchess/hanging/edge"), 3);
        assert_eq!(suggested(&progress), "cuchess/hanging/base");
    }
}

#[test]
fn each_player_has_a_best_score_in_the_drill() {
    let mut list = PlayerList::default();
    let id = list.add("Ada", list.free_avatar()).unwrap();
    let (ada, guest, mut progress) = (list.person(&id), list.guest(), LessonProgress::default());
    for (player, score) in [(&ada, 9), (&ada, 4), (&guest, 2)] {
        progress.record_drill_score(player, score);
    }
    progress.reset(&ada, GameKind::CuBar);
    assert_eq!([&ada, &guest].map(|player| progress.best_drill_score(player)), [9, 2]);
    progress.reset(&ada, GameKind::CuChess);
    assert_eq!([&ada, &guest].map(|player| progress.best_drill_score(player)), [0, 2]);
}
