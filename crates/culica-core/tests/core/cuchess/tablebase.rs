//! The tables of endings, and the search's use of them. `cargo bench --bench endings -- verify` checks them all.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use culica_core::cuchess::engine::{Engine, Limits, Score};
use culica_core::cuchess::solver::{Stopped, solve};
use culica_core::cuchess::tablebase::{Material, Tablebase, Tablebases, Value};
use culica_core::cuchess::{HouseRules, Piece, Position, Setup, Side, SquareSet};
use culica_core::geometry::{Solid, Square, Symmetry};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::common::{placed, square};

/// The tables of three men, and two of four that are quick to build.
static BUILT: LazyLock<Arc<Tablebases>> = LazyLock::new(|| {
    let tablebases = Tablebases::new();
    for name in ["KPK", "KRRK", "KBKN"] {
        tablebases.get_or_build(material(name));
    }
    Arc::new(tablebases)
});

fn material(name: &str) -> Material {
    Material::all().into_iter().find(|material| material.to_string() == name).unwrap()
}

/// Random playable positions of the pieces with these letters.
fn scattered(letters: &str, count: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut positions = Vec::new();
    while positions.len() < count {
        let mut setup = Setup::empty();
        setup.side_to_move = *Side::ALL.choose(&mut rng).unwrap();
        for letter in letters.chars() {
            setup.set(Square::from_index(rng.random_range(0..Square::COUNT)), Piece::from_letter(letter));
        }
        if setup.pieces().count() == letters.len() {
            positions.extend(Position::from_setup(&setup));
        }
    }
    positions
}

fn with_count(position: &Position, fifty_count: u32, chess_fifty_moves: bool) -> Position {
    let mut setup = position.to_setup();
    setup.fifty_count = fifty_count;
    Position::from_setup(&setup).unwrap().with_rules(HouseRules { chess_fifty_moves })
}

fn engine_with_tables() -> Engine {
    let mut engine = Engine::with_memory(1);
    engine.set_tablebases(Arc::clone(&BUILT));
    engine
}

fn to_depth(depth: u32) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

#[test]
fn every_ending_comes_after_those_that_it_leads_to() {
    let all = Material::all();
    assert_eq!(all.len(), 35);
    for (index, material) in all.iter().enumerate() {
        assert!(material.successors().iter().all(|successor| all[..index].contains(successor)), "{material}");
    }
    let successors = Vec::from_iter(material("KRKP").successors().iter().map(Material::to_string));
    assert_eq!(successors, ["KPK", "KNK", "KBK", "KRK", "KQK", "KRKN", "KRKB", "KRKR", "KQKR"]);
}

#[test]
fn every_entry_of_three_men_follows_from_its_moves() {
    let tablebases = Tablebases::three_men();
    for (name, longest) in [("KQK", Some(10)), ("KRK", Some(22)), ("KPK", Some(30)), ("KBK", None), ("KNK", None)] {
        let table = tablebases.get(material(name)).unwrap();
        assert!(table.verify(tablebases).unwrap() > 70_000);
        assert_eq!(table.statistics(Side::White).longest_mate.map(|mate| mate.moves), longest);
    }
}

#[test]
fn a_value_is_that_of_the_best_move_in_every_orientation_and_colour() {
    for position in ["KPk", "KRRk", "KBkn"].into_iter().flat_map(|letters| scattered(letters, 300)) {
        let value = BUILT.value(&position).unwrap();
        if let Some(best) = BUILT.moves(&position).unwrap().first() {
            assert_eq!(best.value, value, "{position}");
        }
        for symmetry in Symmetry::all(Solid::Tower) {
            assert_eq!(BUILT.value(&position.transformed(symmetry)), Some(value), "{position}");
        }
    }
}

#[test]
fn short_mates_are_the_solvers() {
    let mut mates = 0;
    for position in scattered("Kkrr", 200) {
        let Some(mate) = solve(&position, 3) else {
            assert!(BUILT.value(&position).unwrap() < Value::Win(3), "{position}");
            continue;
        };
        assert_eq!(BUILT.value(&position), Some(Value::Win(mate.moves as u16)), "{position}");
        assert_eq!(BUILT.best_moves(&position), Some(mate.keys), "{position}");
        mates += 1;
    }
    assert!(mates > 10);
}

#[test]
fn more_men_or_a_missing_table_give_no_value_and_two_kings_draw() {
    assert_eq!(BUILT.value(&Position::start()), None);
    assert_eq!(BUILT.moves(&placed("Ky2 Qa1 kt2 rh4", Side::White)), None);
    assert_eq!(Tablebases::new().value(&placed("Ky2 kt2", Side::White)), Some(Value::Draw));
}

#[test]
fn a_stopped_build_leaves_no_table() {
    let tablebases = Tablebases::new();
    assert_eq!(tablebases.build(material("KQKR"), &AtomicBool::new(true), &mut |_| ()).err(), Some(Stopped));
    assert!(tablebases.get(material("KQKR")).is_none());
}

#[test]
fn only_a_tables_own_bytes_are_read() {
    let bytes = BUILT.get(material("KRK")).unwrap().to_bytes();
    assert_eq!(Tablebase::read(material("KRK"), &bytes[..]).unwrap().to_bytes(), bytes);
    assert!(Tablebase::read(material("KQK"), &bytes[..]).is_err());
    assert!(Tablebase::read(material("KRK"), &bytes[..bytes.len() - 1]).is_err());
    assert!(Tablebase::read(material("KRK"), &[&bytes[..], b"\n"].concat()[..]).is_err());
    for at in [14, bytes.len() / 2, bytes.len() - 1] {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert!(Tablebase::read(material("KRK"), &damaged[..]).is_err());
    }
}

/// If the checksums change, the number in the first line must too, or cached files would be misread.
#[test]
fn the_format_is_as_its_number_says() {
    for (name, checksum) in [("KPK", 0x8d68_95b8), ("KBKN", 0x37be_8484)] {
        let bytes = BUILT.get(material(name)).unwrap().to_bytes();
        assert!(bytes.starts_with(format!("Culica ending 1 {name}\n").as_bytes()));
        assert_eq!(u32::from_le_bytes(*bytes.last_chunk().unwrap()), checksum, "{name}");
    }
}

#[test]
fn a_mate_after_the_fifty_moves_is_a_draw_unless_the_count_can_restart() {
    let rooks = placed("Ky2 Rx1 Rz1 kt2", Side::White);
    let win = Value::Win(4);
    assert_eq!(win.under_fifty_moves(&with_count(&rooks, 93, false)), Some(win));
    assert_eq!(win.under_fifty_moves(&with_count(&rooks, 94, false)), Some(Value::Draw));
    assert_eq!(win.under_fifty_moves(&with_count(&rooks, 94, true)), None);
    let pawn = placed("Ky2 Pb1 kt2", Side::White);
    assert_eq!(win.under_fifty_moves(&with_count(&pawn, 99, false)), Some(win));
    assert_eq!(win.under_fifty_moves(&with_count(&pawn, 99, true)), None);
    assert_eq!(Value::Win(60).under_fifty_moves(&pawn), None);
}

#[test]
fn full_strength_has_the_tables_mate_until_the_fifty_moves_forbid_it() {
    let longest = |name| BUILT.get(material(name)).unwrap().statistics(Side::White).longest_mate.unwrap();
    let score = |position: &Position| engine_with_tables().think(position, &[], &to_depth(1)).lines[0].score;
    assert_eq!(score(&longest("KPK").position), Score::Mate(30));
    let rooks = longest("KRRK").position;
    assert_eq!(score(&with_count(&rooks, 91, false)), Score::Mate(5));
    let too_late = with_count(&rooks, 92, false);
    let report = engine_with_tables().think(&too_late, &[], &to_depth(1));
    assert_eq!(report.lines[0].score, Score::Centipawns(0));
    assert!(BUILT.best_moves(&too_late).unwrap().contains(&report.best.unwrap()));
}

#[test]
fn full_strength_gives_no_piece_away_in_a_drawn_ending() {
    let mut engine = engine_with_tables();
    for position in scattered("KBkn", 100) {
        let is_safe = |mv| {
            let next = position.after(mv);
            next.legal_moves().into_iter().all(|reply| next.captured(reply).is_none())
        };
        let chosen = engine.think(&position, &[], &to_depth(1)).best.unwrap();
        assert_eq!(is_safe(chosen), position.legal_moves().into_iter().any(is_safe), "{position}");
    }
}

#[test]
fn levels_ratings_and_node_limits_never_use_the_tables() {
    let mut all_limits = Vec::from_iter([1, 5, 8, 10].map(|level| Limits::level(level, 3)));
    all_limits.extend([Limits::rating(2800, 3), Limits::nodes(500)]);
    all_limits.push(Limits { nodes: Some(500), ..Limits::time(Duration::from_secs(60)) });
    all_limits.push(Limits { time: Some(Duration::from_secs(60)), ..Limits::level(9, 3) });
    for position in ["KPk", "KRRk", "KRRkn"].into_iter().flat_map(|letters| scattered(letters, 3)) {
        for limits in &all_limits {
            let with = engine_with_tables().think(&position, &[], limits);
            let without = Engine::with_memory(1).think(&position, &[], limits);
            assert_eq!((with.lines, with.nodes), (without.lines, without.nodes), "{position} {limits:?}");
        }
    }
}

/// The king's steps from one square to each other.
fn distances(from: Square) -> Vec<u8> {
    let mut distances = vec![u8::MAX; Square::COUNT];
    distances[from.index()] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(square) = queue.pop_front() {
        let mut setup = Setup::empty();
        setup.set(square, Piece::from_letter('K'));
        for next in setup.attacks_from(square) {
            if distances[next.index()] == u8::MAX {
                distances[next.index()] = distances[square.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Columns a and b stand for all twelve.
#[test]
fn the_manuals_rules_for_king_and_pawn_have_no_exception() {
    for (column, promotion) in [('a', "s3"), ('b', "t3")] {
        let to_promotion = distances(square(promotion));
        for row in 1..=6 {
            let pawn = Square::named(column, row).unwrap();
            let to_pawn = distances(pawn);
            for [king, enemy] in
                SquareSet::ALL.iter().flat_map(|king| SquareSet::ALL.iter().map(move |enemy| [king, enemy]))
            {
                for (side, enemy_start) in [(Side::White, 0), (Side::Black, 1)] {
                    let is_guarded = to_pawn[king.index()] == 1;
                    let is_nearer = to_pawn[king.index()] + enemy_start < to_pawn[enemy.index()];
                    let outruns = 7 - row + enemy_start < to_promotion[enemy.index()];
                    let mut setup = Setup::empty();
                    setup.side_to_move = side;
                    for (at, letter) in [(king, 'K'), (enemy, 'k'), (pawn, 'P')] {
                        setup.set(at, Piece::from_letter(letter));
                    }
                    if (is_guarded || is_nearer || outruns)
                        && let Ok(position) = Position::from_setup(&setup)
                    {
                        assert_ne!(Tablebases::three_men().value(&position), Some(Value::Draw), "{position}");
                    }
                }
            }
        }
    }
}

#[test]
fn on_the_last_move_of_the_house_rule_s_fifty_a_winning_pawn_move_is_made() {
    let rules = HouseRules { chess_fifty_moves: true };
    let mut king_moves_first = 0;
    for king in ["a2", "c2", "a1", "c3", "b4"] {
        let mut setup = placed(&format!("K{king} Pb2 kt2"), Side::White).to_setup();
        setup.fifty_count = 99;
        let position = Position::from_setup(&setup).unwrap().with_rules(rules);
        let moves = BUILT.moves(&position).unwrap();
        king_moves_first += usize::from(moves[0].mv.from() == square(king));
        if moves.iter().any(|next| next.mv.from() == square("b2") && next.value > Value::Draw) {
            assert_eq!(engine_with_tables().think(&position, &[], &to_depth(3)).best.unwrap().from(), square("b2"));
        }
        let late = position.after(moves.iter().find(|next| next.mv.from() == square(king)).unwrap().mv);
        assert_eq!(BUILT.value(&late).unwrap().under_fifty_moves(&late), Some(Value::Draw));
    }
    assert!(king_moves_first > 0);
}
