//! Positions for the tests to work on.

use culica_core::cuchess::{Move, Piece, Position, Role, Setup, Side};
use culica_core::geometry::Square;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// A position from a list such as `Ky1 kt1 Pa6`.
pub fn placed(pieces: &str, side_to_move: Side) -> Position {
    let mut setup = Setup::empty();
    setup.side_to_move = side_to_move;
    for word in pieces.split(' ') {
        setup.set(square(&word[1..]), Piece::from_letter(word.as_bytes()[0].into()));
    }
    Position::from_setup(&setup).unwrap()
}

/// The cases of a data file, each split into its fields.
pub fn cases(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(';').collect())
}

pub fn sorted(moves: impl IntoIterator<Item = Move>) -> String {
    let mut names: Vec<String> = moves.into_iter().map(|mv| mv.to_string()).collect();
    names.sort();
    names.join(" ")
}

/// Positions from random play, which starts by turns from shuffled bases and from scattered pieces.
pub fn random_positions(seed: u64, count: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut positions = Vec::new();
    while positions.len() < count {
        let (mut position, length) =
            if rng.random_ratio(1, 12) { (Position::shuffled(&mut rng), 120) } else { (scattered(&mut rng), 10) };
        for _ in 0..length {
            positions.push(position.clone());
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position = position.after(mv);
        }
    }
    positions.truncate(count);
    positions
}

fn scattered(rng: &mut Xoshiro256PlusPlus) -> Position {
    loop {
        let mut setup = Setup::empty();
        setup.side_to_move = *Side::ALL.choose(rng).unwrap();
        for number in 0..rng.random_range(2..32) {
            let square = Square::from_index(rng.random_range(0..Square::COUNT));
            let pawn = !square.face().is_base() && rng.random_bool(0.5);
            let role = if pawn { Role::Pawn } else { *Role::PROMOTIONS.choose(rng).unwrap() };
            setup.set(square, Some(Piece::new(Side::ALL[number % 2], if number < 2 { Role::King } else { role })));
        }
        if let Ok(position) = Position::from_setup(&setup) {
            return position;
        }
    }
}

pub fn recorded_mates() -> impl Iterator<Item = (Position, u32, Move)> {
    let cases = cases(include_str!("../../data/cuchess-mates.txt"));
    cases.map(|case| (position(case[0]), case[1].parse().unwrap(), case[2].parse().unwrap()))
}
