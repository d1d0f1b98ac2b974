//! Each limit is exactly where it is said to be, and all below it works.

use culica::record::{MAX_BYTES, MAX_MOVES, MAX_NESTING, NodeId, Status, Summary};

use crate::common::{assert_says, game, games, moves, ply, record, refusal};
use crate::faithful::{assert_culica_keeps, assert_pgn_keeps_the_moves};
use crate::large::{deep_pgn, long_culica, long_pgn, wide_pgn};

#[test]
fn the_longest_game_opens_saves_and_can_be_walked() {
    let mut longest = game(&long_pgn(MAX_MOVES));
    assert_eq!((Summary::of(&longest).moves, longest.outcome().status), (100_000, Status::Repetition));
    assert_culica_keeps(&longest);
    assert_pgn_keeps_the_moves(&longest);
    let middle = ply(&longest, 50_001);
    longest.go_to(middle);
    assert_eq!(longest.position_text(), "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/BKB/N1R b - 0 25001");
    let end = longest.end_of_line(longest.current());
    longest.go_to(end);
    assert_eq!(std::iter::from_fn(|| longest.back().then_some(())).count(), MAX_MOVES);
}

#[test]
fn one_move_more_is_refused_by_the_name_of_the_limit() {
    for text in [long_pgn(MAX_MOVES + 1), wide_pgn(MAX_MOVES + 1), long_culica(MAX_MOVES + 1)] {
        let message = refusal(text);
        assert_says(&message, "limit of 100,000 moves");
        assert!(!message.contains("ordinary chess"), "{message}");
    }
    let played_on = games(&long_culica(MAX_MOVES)).game_after(0, "b1-b3");
    assert_says(&played_on.map(drop).unwrap_err().to_string(), "limit of 100,000 moves");
}

#[test]
fn variations_nest_a_hundred_deep_and_no_deeper() {
    let deepest = game(&deep_pgn(MAX_NESTING));
    assert_eq!(deepest.descent(NodeId::START).map(|id| deepest.node(id).nesting()).max(), Some(100));
    assert_culica_keeps(&deepest);
    assert_pgn_keeps_the_moves(&deepest);
    for text in [deep_pgn(MAX_NESTING + 1), deep_pgn(50_000), format!("1. b1-b3 {}", "(".repeat(1_000_000))] {
        assert_says(&refusal(text), "limit of 100 deep");
    }
}

#[test]
fn play_cannot_make_a_game_that_would_not_open() {
    let mut deepest = record(&deep_pgn(MAX_NESTING));
    let before = moves(&deepest);
    let innermost = deepest.descent(NodeId::START).filter(|&id| deepest.node(id).nesting() == 100).last().unwrap();
    let parent = deepest.node(innermost).parent().unwrap();
    deepest.go_to(parent);
    let refused = deepest.play_variation(deepest.position().read_move("c1-c3").unwrap());
    assert_says(&refused.unwrap_err().to_string(), "limit of 100 deep");
    assert_eq!((moves(&deepest), deepest.current()), (before, parent));
}

#[test]
fn a_file_may_be_64_mb_and_no_larger() {
    let mut text = format!("1. b1-b3 {{{}}}", "x".repeat(MAX_BYTES - 11));
    assert_eq!((text.len(), game(&text).move_count()), (64 << 20, 1));
    text.push('\n');
    assert_says(&refusal(text), "limit of 64 MB");
}

#[test]
fn the_last_of_many_games_is_reached_past_one_that_is_too_long() {
    let many = games(&(long_pgn(MAX_MOVES + 1) + &"[Round \"1\"]\n1. b1-b3 *\n".repeat(10_000)));
    assert_eq!((many.count(), many.game(10_000).unwrap().move_count()), (10_001, 1));
}
