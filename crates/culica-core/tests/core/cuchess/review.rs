//! Why a review calls a move a mistake. Most lines are given, so that no test rests on the engine's taste.

use culica_core::cuchess::engine::{Evaluation, NEVER, PrincipalVariation, Score};
use culica_core::cuchess::review::{Explanation, Judgement, Merit, Mistake, Reason, review};
use culica_core::cuchess::{Move, Position, Role, Side};
use culica_core::geometry::Square;

use super::common::placed;

const LEVEL: Score = Score::Centipawns(0);
const AHEAD: Score = Score::Centipawns(500);

fn line(start: &Position, text: &str) -> Vec<Move> {
    let mut position = start.clone();
    let read = |word| {
        let mv = position.read_move(word).unwrap_or_else(|error| panic!("{word}: {error}"));
        position = position.after(mv);
        mv
    };
    text.split(' ').map(read).collect()
}

/// White's move with its reply and Black's score after it, beside the better line and White's score with that.
fn explained(pieces: &str, (played, after): (&str, Score), (better, score): (&str, Score)) -> Explanation {
    let position = placed(pieces, Side::White);
    let played = line(&position, played);
    let better = PrincipalVariation { moves: line(&position, better), score };
    let mistake = Mistake { judgement: Judgement::Blunder, better, reply: played[1..].to_vec() };
    mistake.explain(&position, played[0], Evaluation { score: after, side_to_move: Side::Black })
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_piece_that_is_taken_at_once_is_named_with_its_taker_and_its_price() {
    let hung = explained("Ky1 Qa1 Ph1 kt1 pl5 pg6", ("Qa4 l5xa4", AHEAD), ("h2 g5", LEVEL));
    let (taker, victim) = (Role::Pawn, Role::Queen);
    assert_eq!(hung.reason, Reason::HangsPiece { taker, victim, square: square("a4"), in_return: None });
    let greedy = explained("Ky1 Qb1 Ph1 kt1 nb4 pc5", ("Qxb4 c5xb4", AHEAD), ("h2 c4", LEVEL));
    assert_eq!(
        greedy.reason,
        Reason::HangsPiece { taker, victim, square: square("b4"), in_return: Some(Role::Knight) }
    );
}

#[test]
fn a_piece_that_falls_later_is_named_where_it_stands() {
    let forked = explained("Ky1 Ra2 Rc2 Ph1 kt1 pb4 pa4", ("h2 b3 Rc1 b3xa2", AHEAD), ("Ra2-b2 Kt2", LEVEL));
    assert_eq!(forked.reason, Reason::LosesPiece { victim: Role::Rook, square: square("a2"), in_return: None });
    let chased = explained("Ky1 Nc2 Ph1 kt1 pb4 pa4 pl4", ("h2 b3 Na3 l4xa3", AHEAD), ("Ne1 Kt2", LEVEL));
    assert_eq!(chased.reason, Reason::LosesPiece { victim: Role::Knight, square: square("c2"), in_return: None });
}

#[test]
fn an_even_trade_is_no_loss_even_if_the_line_stops_halfway() {
    let pieces = "Ky1 Rb1 Ph1 Pe3 kt1 rb4 pg6";
    let traded = explained(pieces, ("Rb2 Rxb2", LEVEL), ("h2 g5", LEVEL));
    assert!(matches!(traded.reason, Reason::HangsPiece { victim: Role::Rook, .. }), "nothing guards b2");
    let traded = explained("Kh3 Rb1 Ph1 Pa1 kt1 rb4 pg6", ("Rb2 Rxb2", LEVEL), ("h2 g5", LEVEL));
    assert_eq!(traded.reason, Reason::Positional);
}

#[test]
fn a_miss_names_what_the_better_move_wins() {
    let (pieces, wins) = ("Ky1 Rb1 Ph1 ku2 nb4 pg6", Merit::Wins { victim: Role::Knight });
    let missed = explained(pieces, ("h2 Nc6", LEVEL), ("Rxb4 g5", AHEAD));
    assert_eq!(missed, Explanation { reason: Reason::Misses(wins), merit: Some(wins) });
    let missed = explained(pieces, ("h2 Nc6", LEVEL), ("Rxb4 g5", Score::Mate(4)));
    assert_eq!(missed.reason, Reason::Misses(Merit::Mates { moves: 4 }));
}

#[test]
fn a_mate_a_promotion_and_an_attack_are_told_apart() {
    let pieces = "Ky1 Qa1 Ph1 kt1 pl5 pg6";
    let mated = explained(pieces, ("Qa4 l5xa4", Score::Mate(3)), ("h2 g5", LEVEL));
    assert_eq!(mated.reason, Reason::AllowsMate { moves: 3, piece: Role::Pawn, victim: Some(Role::Queen) });
    let slowly = explained(pieces, ("Qa4 l5xa4", Score::Mate(12)), ("h2 g5", LEVEL));
    assert!(matches!(slowly.reason, Reason::HangsPiece { victim: Role::Queen, .. }));
    let chased = explained(pieces, ("Qa3 l4", LEVEL), ("h2 g5", LEVEL));
    assert_eq!(chased.reason, Reason::AllowsAttack { target: Role::Queen });
    let promoted = explained("Kh3 Pe2 kt1 pb1", ("e3 b1y3q", AHEAD), ("Kh4 Kt2", LEVEL));
    assert_eq!(promoted.reason, Reason::AllowsPromotion { square: square("y3") });
}

#[test]
fn a_piece_dropped_in_a_lost_game_is_still_a_mistake() {
    let position = placed("Ky1 Nc2 Ph1 Pi1 Pg1 kt1 ru1 bs1 pl4 pg6 ph6 pi6 pj6 pk6 pe6 pd6", Side::White);
    let played = line(&position, "Na3");
    let reviewed = review(&position, &played, 10_000, &NEVER, |_, _| ()).unwrap();
    assert!(reviewed.start.chances(Side::White) < 0.1);
    let mv = &reviewed.moves[0];
    let mistake = mv.mistake.as_ref().unwrap();
    assert_eq!(Judgement::by_chances(mistake.better.score, mv.evaluation), None);
    let reason = mistake.explain(&position, mv.mv, mv.evaluation).reason;
    assert!(
        matches!(
            reason,
            Reason::HangsPiece { victim: Role::Knight, .. } | Reason::LosesPiece { victim: Role::Knight, .. }
        ),
        "{reason:?}"
    );
}
