//! `show`: a game's net, position and status, for a person or as JSON.

use std::io::{self, Write};

use culica_core::geometry::{Face, Solid, Square};
use serde::Serialize;

use super::{Failure, Source};
use crate::record::{Game, printable};

/// Print the net as text, the position and the status
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// Print one JSON object: game, position, status, winners and moves
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    game: &'static str,
    position: String,
    status: &'static str,
    /// Seats from 1.
    winners: Vec<usize>,
    moves: Vec<&'a str>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let game = self.source.open()?;
        let text = if self.json {
            json(&game)?
        } else {
            format!("{}\n{}\n{}", net(&game), game.position_text(), printable(&status(&game)))
        };
        Ok(writeln!(out, "{text}")?)
    }
}

fn json(game: &Game) -> io::Result<String> {
    let outcome = game.outcome();
    Ok(serde_json::to_string(&Json {
        game: game.kind().word(),
        position: game.position_text(),
        status: outcome.status.word(),
        winners: outcome.winners.iter().map(|seat| seat + 1).collect(),
        moves: game.path_to(game.current()).into_iter().map(|id| game.node(id).text()).collect(),
    })?)
}

/// As in `playing: White to move, in check` or `blocked: Ann and Seat 3 share the win`.
fn status(game: &Game) -> String {
    let outcome = game.outcome();
    let winners: Vec<String> = outcome.winners.iter().map(|&seat| game.seat_name(seat)).collect();
    let gloss = match winners.as_slice() {
        [] if outcome.is_over() => "a draw".to_owned(),
        [] => {
            let in_check = matches!(game, Game::CuChess(record) if record.position().in_check());
            let mover = game.seat_name(game.seat_to_move(game.current()));
            format!("{mover} to move{}", if in_check { ", in check" } else { "" })
        }
        [winner] => format!("{winner} wins"),
        [others @ .., last] => format!("{} and {last} share the win", others.join(", ")),
    };
    format!("{}: {gloss}", outcome.status.word())
}

fn net(game: &Game) -> String {
    match game {
        Game::CuChess(record) => {
            let position = record.position();
            cross(Solid::Tower, |square| position.piece_at(square).map(|piece| piece.letter()))
        }
        Game::CuBar(record) => {
            let state = record.position();
            cross(Solid::Cube, |slot| state.cube().peg_at(slot).map(|colour| colour.letter()))
        }
    }
}

/// The cross net, with a heading of column letters over each of its three parts and a number beside each row.
fn cross(solid: Solid, peg_at: impl Fn(Square) -> Option<char>) -> String {
    const FACE_GAP: &str = "   ";
    let mut parts = Vec::new();
    for rows in solid.groups().chunk_by(|one, next| one[0].face() == next[0].face()) {
        let indent = if rows[0][0].face().is_base() { "a b c".len() + FACE_GAP.len() } else { 0 };
        let line = |label: &str, row: &[Square], sign: &dyn Fn(Square) -> char| {
            let mut faces: Vec<&[Square]> = row.chunks(3).collect();
            faces.sort_by_key(|face| face[0].face() != Face::Jkl);
            let spaced = |face: &[Square]| format!("{} {} {}", sign(face[0]), sign(face[1]), sign(face[2]));
            format!("{:indent$}{label:>2}  {}\n", "", faces.into_iter().map(spaced).collect::<Vec<_>>().join(FACE_GAP))
        };
        let pegs = rows.iter().map(|row| line(&row[0].row().to_string(), row, &|at| peg_at(at).unwrap_or('.')));
        parts.push(line("", &rows[0], &Square::column) + &pegs.collect::<String>());
    }
    parts.join("\n")
}
