//! Moves as people write them.

use culica_core::cuchess::{Position, Side};
use proptest::prelude::*;

use super::common::{placed, position};

fn read(position: &Position, text: &str) -> String {
    position.read_move(text).map_or_else(|error| error.to_string(), |mv| mv.to_string())
}

fn all_read_as(position: &Position, texts: &str, expected: &str) {
    for text in texts.split('|') {
        assert!(read(position, text).contains(expected), "{text}: {}", read(position, text));
    }
}

#[test]
fn every_form_of_a_move_is_read() {
    let start = Position::start();
    all_read_as(
        &start,
        "b1-b3|B1-B3|b1b3|b1 - b3|b1–b3|b1xb3+|B1 X B3|b3|B3|Pb3|♙b3|b3!?|b3 +-|b3=|b3 ±|b3+/=|b3 $14",
        "b1b3",
    );
    all_read_as(&start, "Nz3-b2|nz3b2|♘z3-b2|♞b2|Nb2|Nzb2|N3b2|Nxb2#|NB2|Z3-B2|N-b2", "z3b2");
    let passing = position("1k1/3/3/12/12/p10P/12/12/12/3/3/1K1 w a5 0 2");
    all_read_as(&passing, "l4xa5 e.p.|lxa5e.p.|lxa5 ep|l4a5ep+|la5|l4×a5", "l4a5");
    let promoting = placed("Ky1 kh3 Pa6", Side::White);
    all_read_as(&promoting, "a6-s3=Q|a6s3q|a6-s3Q|s3=q|s3(Q)|s3/Q|as3=Q+|s3=♕|a6-s3 = Q !", "a6s3q");
    all_read_as(&promoting, "s3=b|s3B", "a6s3b");
}

#[test]
fn the_tiers_settle_clashing_letters() {
    let clash = position("1k1/3/3/12/6p5/12/2n9/1P10/4B4P2/3/3/1K1 w - 0 20");
    all_read_as(&clash, "bxc3|B2xC3", "b2c3");
    all_read_as(&clash, "Bxc3|B1xc3", "e1c3");
    all_read_as(&clash, "bc3|BXC3", "this could be b2xc3 or Be1xc3");
    let column_x = position("1k1/3/3/12/4p7/12/12/4P2K4/1B10/n2/2R/R2 w - 0 30");
    all_read_as(&column_x, "Bxx3|Bx3|Bb1xx3|b1x3", "b1x3");
    all_read_as(&column_x, "Rxz1", "x1z1");
}

#[test]
fn a_refusal_says_why() {
    let start = Position::start();
    all_read_as(&start, "|hello|3|b1-b3-b4|b3 please|é1é2", "not a move");
    all_read_as(&start, "O-O|0-0-0", "no castling");
    all_read_as(&start, "b1-b7", "no square b7");
    all_read_as(&start, "m1-b3", "no square m1");
    all_read_as(&start, "Qb1-b3", "the piece on b1 is a pawn, not a queen");
    all_read_as(&start, "h1-h4", "does not move like that");
    all_read_as(&start, "Nb4", "no such knight of White's can move to b4");
    all_read_as(&start, "Qb3", "blocked by the pawn on b1");
    all_read_as(&start, "b3=Q", "only a pawn that lands on the enemy base");
    let promoting = placed("Ky1 kh3 Pa6", Side::White);
    all_read_as(&promoting, "a6-s3|s3", "a promotion must name its piece");
    all_read_as(&promoting, "a6-s3=K", "promotes to a queen, rook");
    all_read_as(&placed("Kc4 kt1 rc6", Side::White), "Kc4-d3|Kd3", "a king in check may not leave its face");
}

proptest! {
    #[test]
    fn any_text_is_refused_or_legal(text in "[a-ls-zBKNQ0-7x=+ ♘–$-]{0,7}|\\PC{0,9}") {
        let start = Position::start();
        prop_assert!(start.read_move(&text).ok().is_none_or(|mv| start.is_legal(mv)));
    }
}
