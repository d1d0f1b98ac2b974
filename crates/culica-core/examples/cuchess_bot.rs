//! A CuChess bot that looks one move ahead, in a game as White against the computer's first level.

use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::{Ending, Move, Playout, Position, Role, Side};

fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 6,
        Role::Queen => 11,
        Role::King => 0,
    }
}

/// The value of the piece that a move takes.
fn gain(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, |(_, piece)| value(piece.role))
}

/// Mates if it can. Otherwise it wins the most material, less what the other side could take in reply.
fn choose(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let next = position.after(mv);
        if next.ending() == Some(Ending::Checkmate) {
            return i32::MAX;
        }
        let loss = next.legal_moves().into_iter().map(|reply| gain(&next, reply)).max();
        gain(position, mv) + mv.promotion().map_or(0, value) - loss.unwrap_or(0)
    })
}

fn main() {
    let mut engine = Engine::new();
    let mut game = Playout::new(Position::start());
    while !game.is_over() {
        let position = game.position();
        let mv = match position.side_to_move() {
            Side::White => choose(position),
            Side::Black => engine.best_move(&game, &Limits::level(1, 7)),
        };
        let mv = mv.expect("a game that is not over has a legal move");
        println!("{}. {}: {}", position.move_number(), position.side_to_move(), position.written(mv));
        game.play(mv);
    }
    match game.winner() {
        Some(side) => println!("{side} wins."),
        None => println!("The game is drawn."),
    }
}
