//! A review in files: it comes back whole, and stays apart from what people have written.

use culica::record::{Game, GameReview, Nag, NodeId, Notes, Reader, write_culica, write_pgn};

use crate::common::{assert_says, data, game, ply};

const REASON: &str = "The pawn takes White's queen on a3 from round the edge. Better was b3xa4, which wins a pawn.";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(data("format-1").join(name)).unwrap()
}

fn pgn(game: &Game) -> String {
    let Game::CuChess(record) = game else { panic!("PGN is for CuChess") };
    write_pgn(record).unwrap()
}

fn notes(game: &Game) -> Vec<Notes> {
    game.descent(NodeId::START).map(|id| game.node(id).notes().clone()).collect()
}

#[test]
fn the_fixtures_give_the_review_with_no_search() {
    for name in ["reviewed.pgn", "reviewed.culica"] {
        let read = game(&fixture(name));
        let (review, blunder) = (GameReview::of(&read).unwrap(), ply(&read, 5));
        assert_eq!(review.mistakes.len(), 1, "{name}");
        assert_eq!(review.mistakes[0].text(Reader::Anyone), REASON);
        assert_eq!(review.mistakes[0].text(Reader::Mover), REASON.replace("White's", "your"));
        assert_eq!(review.turning_point().map(|turn| turn.id), Some(blunder));
        assert!(review.is_final && review.accuracy(0) < Some(50) && review.accuracy(1) > Some(85));
        let own = read.node(blunder).notes();
        assert_eq!((&*own.comment, &*own.nags, &*own.commands), ("I thought it was safe.", &[Nag(5)][..], ""));
        assert_eq!(read.node(NodeId::START).notes().comment, "");
    }
    let review = GameReview::of(&game(&fixture("reviewed-cubar.culica"))).unwrap();
    assert_says(&review.mistakes[0].text(Reader::Anyone), "The whole rack could have gone down and won: red on");
}

#[test]
fn pgn_shows_the_review_to_other_programs_and_gives_back_peoples_notes_unchanged() {
    for (mark, comment, commands) in [
        (None, "", ""),
        (Some(Nag(4)), "Mine (Review: not the computer's)", "[%eval 9.99]"),
        (Some(Nag(1)), "Two\nlines", "[%emt 0:00:03]"),
    ] {
        let mut reviewed = game(&fixture("reviewed.pgn"));
        let blunder = ply(&reviewed, 5);
        let own = reviewed.notes_mut(blunder);
        own.nags = Vec::from_iter(mark);
        own.comment = comment.to_owned();
        own.commands = commands.to_owned();
        let text = pgn(&reviewed);
        let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_says(&flat, &format!("Qb2-a3 ${} {{", mark.map_or(4, |mark| mark.0)));
        assert_says(&flat, &format!("(Review: {REASON})"));
        assert_says(&flat, "The turning point was 3. Qb2-a3.");
        assert_eq!(flat.matches("[%eval ").count(), 7);
        let read = game(&text);
        assert_eq!(notes(&read), notes(&reviewed));
        assert_eq!(pgn(&read), text);
        assert_eq!(notes(&game(&write_culica(&read).unwrap())), notes(&reviewed));
    }
}

#[test]
fn words_added_after_the_reviews_in_another_program_are_kept() {
    let text = pgn(&game(&fixture("reviewed.pgn"))).replace("pawn.)}", "pawn.) Ouch!}");
    let read = game(&text);
    assert_eq!(read.node(ply(&read, 5)).notes().comment, "I thought it was safe. Ouch!");
}

#[test]
fn of_two_reviews_on_a_move_the_last_counts_in_both_formats() {
    let read = game("1. b1-b3 {[%review eval=0.10 loss=5] [%emt 0:00:03] [%review eval=0.20 loss=7]} *");
    let first = read.node(ply(&read, 1)).notes();
    assert_eq!((first.review.as_ref().unwrap().loss, &*first.commands), (Some(7), "[%emt 0:00:03]"));
    assert_eq!(notes(&game(&write_culica(&read).unwrap())), notes(&read));
    assert_eq!(notes(&game(&pgn(&read))), notes(&read));
}

#[test]
fn a_faulty_or_later_review_is_kept_and_not_shown() {
    for (sound, faulty) in [
        ("reply=l4a3", "reply=l4a1"),
        ("best=b3a4", "best=h3h4"),
        ("loss=520", "loss=520 depth=20"),
        ("eval=-8.10 loss", "eval=#-2147483648 loss"),
        ("besteval=0.40", "besteval=NaN"),
    ] {
        for name in ["reviewed.pgn", "reviewed.culica"] {
            let read = game(&fixture(name).replace(sound, faulty));
            assert!(GameReview::of(&read).is_none_or(|review| review.mistakes.is_empty()), "{faulty}");
            assert_says(&pgn(&read), faulty);
            assert_says(&write_culica(&read).unwrap(), faulty);
        }
    }
}

#[test]
fn the_tactic_of_a_reply_is_named() {
    let read = game(
        "[FEN \"1k1/3/3/12/12/1p10/12/R1R9/7P4/3/3/2K w\"] {[%review eval=5 nodes=80000]} 1. h2
        {[%review eval=0 loss=400 mark=?? best=a2b2 besteval=5 reply=b4b3,c2c1,b3a2]}",
    );
    let text = GameReview::of(&read).unwrap().mistakes[0].text(Reader::Mover);
    assert_eq!(text, "The reply b4-b3 is a fork, and wins your rook on a2. Better was Ra2-b2.");
}
