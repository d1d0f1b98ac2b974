//! The values of an ending's moves in analysis, and the building of its tables.

use std::time::{Duration, Instant};

use culica::app::Waker;
use culica::app::analysis::{Endings, SolvedEnding};
use culica::storage::{Folders, TablebaseCache};
use culica_core::cuchess::engine::Score;
use culica_core::cuchess::tablebase::Tablebases;
use culica_core::cuchess::{HouseRules, Position};

/// Only a rook mates in 2.
const UNDER_PROMOTION: &str = "3/3/3/P1k9/12/1K10/12/12/12/3/3/3 w";
const BISHOP_AND_KNIGHT: &str = "3/3/3/12/3N8/12/12/K4B6/2k9/3/3/3 w";
const PAWN_AGAINST_PAWN: &str = "1k1/3/3/6p5/12/12/12/12/1P10/3/3/1K1 w";

fn solved(position: &Position) -> SolvedEnding {
    SolvedEnding::of(position, Tablebases::three_men()).unwrap()
}

fn verdict<'a>(solved: &'a SolvedEnding, mv: &str) -> &'a str {
    &solved.moves.iter().find(|solved| solved.mv.to_string() == mv).unwrap().verdict
}

fn tick_until(endings: &mut Endings, position: &str, cache: &TablebaseCache, is_done: impl Fn(&Endings) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        endings.tick(Some(position.parse().unwrap()), cache, &Waker::new(|| {}));
        if is_done(endings) {
            return;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn every_move_has_its_value_in_words() {
    let position: Position = UNDER_PROMOTION.parse().unwrap();
    let white = solved(&position);
    assert_eq!((white.headline.as_str(), white.evaluation.score), ("White mates in 2", Score::Mate(2)));
    assert_eq!(white.moves.len(), position.legal_moves().len());
    assert_eq!(["a6s3r", "a6s3n"].map(|mv| verdict(&white, mv)), ["Wins in 2", "Draws"]);
    assert_eq!(white.arrows(None), ["a6s3r".parse().unwrap()]);

    let next = position.after(white.moves[0].mv);
    let black = solved(&next);
    assert_eq!((black.headline.as_str(), black.moves[0].verdict.as_str()), ("White mates in 1", "Loses in 1"));
    assert_eq!(solved(&next.after(black.moves[0].mv)).moves[0].verdict, "Checkmate");
}

#[test]
fn a_mate_after_the_fifty_moves_is_called_a_draw() {
    let late = solved(&"1k1/3/3/12/12/12/12/12/R11/3/3/1K1 w - 98 80".parse().unwrap());
    assert_eq!((late.headline.as_str(), late.evaluation.score), ("Fifty-move draw", Score::Centipawns(0)));
    assert!(late.note.unwrap().ends_with("comes too late."));
    assert!(late.moves[0].verdict.ends_with("too late"));

    let position: Position = format!("{UNDER_PROMOTION} - 99 80").parse().unwrap();
    let restarted = solved(&position.with_rules(HouseRules { chess_fifty_moves: true }));
    assert_eq!(restarted.moves[0].verdict, "Wins in 2");
}

#[test]
fn a_table_is_built_in_the_background_and_kept_on_disk() {
    let home = tempfile::tempdir().unwrap();
    let cache = TablebaseCache::new(&Folders::at(home.path()));
    let mut endings = Endings::default();
    tick_until(&mut endings, BISHOP_AND_KNIGHT, &cache, |endings| {
        endings.solved().is_some() && endings.progress().is_none()
    });
    assert_eq!(endings.solved().unwrap().headline, "White mates in 10");
    tick_until(&mut endings, BISHOP_AND_KNIGHT, &cache, |_| home.path().join("cache/endings/KBNK.ending").exists());

    endings.tick(Some(Position::start()), &cache, &Waker::new(|| {}));
    assert!(endings.solved().is_none());
}

#[test]
fn a_cancelled_build_waits_to_be_asked_for() {
    let cache = TablebaseCache::default();
    let mut endings = Endings::default();
    tick_until(&mut endings, PAWN_AGAINST_PAWN, &cache, |endings| endings.progress().is_some());
    assert_eq!(endings.progress().unwrap().count, 15);
    endings.cancel();
    tick_until(&mut endings, PAWN_AGAINST_PAWN, &cache, |_| true);
    assert!(endings.can_resume() && endings.progress().is_none());
    endings.resume();
    tick_until(&mut endings, PAWN_AGAINST_PAWN, &cache, |endings| endings.progress().is_some());
}
