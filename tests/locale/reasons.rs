//! The catalogue says in English what the library's `Display` says, and says it otherwise in another language.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::mem::discriminant;

use culica::app::words::sentence;
use culica::locale::{Describe, Language};
use culica::scene::Scene;
use culica_core::cubar::{self, Colour, Seat, Turn};
use culica_core::cuchess::{self, Move, MoveError, Piece, Position, Role, Side};
use culica_core::geometry::{Solid, Square};

/// The second check catches a variant that falls back on `Display`.
fn check(reason: &(impl Describe + Display + Debug)) {
    assert_eq!(reason.describe(), reason.to_string(), "{reason:?}");
    assert_ne!(Language::pseudo().scope(|| reason.describe()), reason.to_string(), "{reason:?}");
}

/// Checks each, and gives the number of variants among them.
fn check_all<T: Describe + Display + Debug>(reasons: impl IntoIterator<Item = T>) -> usize {
    let mut variants = HashSet::new();
    for reason in reasons {
        check(&reason);
        variants.insert(discriminant(&reason));
    }
    variants.len()
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn illegal_moves_of_cuchess() {
    use cuchess::IllegalMove::*;
    let start = Position::start();
    let pairs = Solid::Tower.squares().flat_map(|from| Solid::Tower.squares().map(move |to| (from, to)));
    let mut reasons: Vec<_> = pairs.filter_map(|(from, to)| start.why_not(from, to)).collect();
    reasons.dedup();
    let [from, to, attacker] = squares("a1 b2 c3")[..] else { unreachable!() };
    reasons.extend([
        ThroughCorner { from, to, corner: [from, to, attacker] },
        CannotTakeAhead { from, to },
        LeavesFace { king: from, to, attacker },
    ]);
    for role in Role::ALL {
        reasons.extend([
            WrongShape { role, from, to },
            CornerNeighbour { role, from, to },
            IntoCheck { king: from, attacker, role },
            StillInCheck { king: from, attacker, role },
        ]);
    }
    assert_eq!(check_all(reasons), 14);
}

#[test]
fn bad_moves_of_cuchess() {
    let [from, to] = squares("a1 b2")[..] else { unreachable!() };
    let written = |text: &str| (Move::new(from, to, None), text.to_owned());
    let errors = [
        MoveError::NotAMove,
        MoveError::Castling,
        MoveError::NoSuchSquare("m7".to_owned()),
        MoveError::Illegal(cuchess::IllegalMove::NoPiece { from }),
        MoveError::WrongPiece { square: from, found: Role::Pawn, named: Role::Queen },
        MoveError::NoneCanReach { piece: Piece::new(Side::Black, Role::Rook), to },
        MoveError::Ambiguous(["Ra1-b1", "Rc1-b1", "Rb2-b1"].map(written).into()),
        MoveError::PromotionNeeded,
        MoveError::BadPromotion,
        MoveError::NotAPromotion,
    ];
    assert_eq!(check_all(errors), 10);
}

#[test]
fn bad_positions_of_cuchess() {
    const EMPTY: &str = "3/3/3/12/12/12/12/12/12/3/3/3";
    let mut texts = Vec::from(["", "8/8/8/8/8/8/8/8 w", "3/3 w"].map(str::to_owned));
    texts.extend(["'", "é", "\u{7}", "4", "123456"].map(|group| EMPTY.replacen("12", group, 1)));
    let fields = ["", "x\"y", "w q9", "w - x", "w - 0 x", "w - 99999999999", "w - 0 99999999999", "w - 0 1 {x}"];
    texts.extend(fields.map(|fields| format!("{EMPTY} {fields}")));
    assert_eq!(check_all(texts.iter().map(|text| text.parse::<cuchess::Setup>().unwrap_err())), 11);
    assert_eq!(check_all([EMPTY, &format!("{EMPTY} w")].map(|text| text.parse::<Position>().unwrap_err())), 2);

    let king = squares("a1")[0];
    let errors = [
        cuchess::SetupError::NoKing(Side::White),
        cuchess::SetupError::SeveralKings(Side::Black, squares("a1 b2 c3")),
        cuchess::SetupError::PawnsOnBase(squares("x1")),
        cuchess::SetupError::WaitingSideInCheck { side: Side::Black, king, attackers: squares("a3 c1") },
        cuchess::SetupError::EnPassant(Side::White, king),
    ];
    assert_eq!(check_all(errors), 5);
}

#[test]
fn illegal_turns_of_cubar() {
    use cubar::IllegalMove::*;
    let Ok(Turn::Place(step)) = "r:a1,b1,c1+g:d2".parse() else { unreachable!() };
    let row = squares("a1 b1 c1");
    let mut reasons = vec![GameOver, NotYourTurn, NothingPlaced, BagNotEmpty, BagEmpty, ColourChosen];
    reasons.extend([SlotTaken(row[0]), NoRow(squares("a1")), NoRow(row.clone()), Diagonal(row.clone())]);
    reasons.extend([MayNotDraw(step), MayNotPass(step), BagLacks(Colour::Red), BagDisagrees(Colour::Blue)]);
    reasons.extend([0, 1, 2].map(|held| RackLacks { colour: Colour::Green, held, slots: row.clone() }));
    reasons.extend([false, true].map(|mixed| RowTooLong { slots: row.clone(), mixed }));
    assert_eq!(check_all(reasons), 15);

    let texts = ["", "\"\t\"x", "p:a1", "r:a1,,b1", "r:é1", "r:a1+g:a1"];
    assert_eq!(check_all(texts.map(|text| text.parse::<Turn>().unwrap_err())), 5);
}

#[test]
fn bad_positions_of_cubar() {
    const EMPTY: &str = "3/3/3/12/12/12/3/3/3";
    let mut texts = vec![EMPTY.to_owned(), "3/3 r,b 1".to_owned(), format!("{EMPTY} r,b 0")];
    texts.extend(["'", "é", "\u{7}", "13", "r12"].map(|group| format!("{} r,b 1", EMPTY.replacen("12", group, 1))));
    texts.extend(["r,x", "r,,b", &"r".repeat(300)].map(|racks| format!("{EMPTY} {racks} 1")));
    let errors: Vec<_> = texts.iter().map(|text| text.parse::<cubar::Setup>().unwrap_err()).collect();
    for error in &errors {
        if let cubar::ParseSetupError::Group { cause, .. } | cubar::ParseSetupError::Rack { cause, .. } = error {
            check(&cubar::ParsePegsError::from_cause(cause).expect(cause));
        }
    }
    assert_eq!(check_all(errors), 5);
    assert_eq!(check_all([EMPTY, &format!("{EMPTY} -,- 3")].map(|text| text.parse::<cubar::State>().unwrap_err())), 2);

    let colour = Colour::Yellow;
    let mut errors = vec![
        cubar::SetupError::TooManyPegs { colour, count: 40, on_cube: Vec::new() },
        cubar::SetupError::RowTooLong(squares("a1 b1 c1 d1 e1")),
        cubar::SetupError::RackCount(5),
        cubar::SetupError::EmptyRacks(Seat::all(3).collect()),
        cubar::SetupError::NoSuchSeat(Seat::FIRST),
    ];
    errors.extend([0, 1, 2].map(|listed| cubar::SetupError::WrongBag { colour, listed, left: 3 }));
    assert_eq!(check_all(errors), 6);
}

#[test]
fn a_sentence_gets_a_capital_and_one_end_in_any_script() {
    for (text, whole) in [
        ("the way is blocked", "The way is blocked."),
        ("él no mueve", "Él no mueve."),
        ("l'échec demeure", "L'échec demeure."),
        ("путь закрыт", "Путь закрыт."),
        ("将死了。", "将死了。"),
        ("将军！", "将军！"),
        ("b3 is blocked", "b3 is blocked."),
        ("échecs.pgn is empty", "échecs.pgn is empty."),
        ("", ""),
    ] {
        assert_eq!(sentence(text), whole);
    }
}

#[test]
fn squares_are_found_in_text_with_no_spaces() {
    let mut scene = Scene::empty(Solid::Tower);
    scene.label_names_in("从a1到b2的路线");
    assert_eq!(scene.named_squares, squares("a1 b2"));
}
