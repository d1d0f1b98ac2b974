//! `match cuchess`: games between levels or UCI programs, with an interval and a PGN file.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ValueHint, value_parser};
use culica_core::cuchess::Side;

use crate::cli::{Failure, ProgressReporter, threads};
use crate::record::{self, Declared, Header, Points, Record, SeatInfo, TimeControl, printable, write_pgn};
use crate::storage::{check_writable, write_atomically};
use crate::tools::cuchess::matches::{Match, MatchClocks, MatchGame, PlayerSpec, Sprt};

const PLAYERS: &str = "\
A player is a level from 1 to 10, rating=R from 0 to 2800, character=NAME, full (the engine with no level), random,
greedy (it mates in one and takes what is free), or uci=PROGRAM. Options follow with commas between:
  ms=N, nodes=N, depth=N   limit each move
  arg=WORD                 an argument for PROGRAM
  threads=N                the threads of the engine's search
  weights=FILE             an evaluation from `train cuchess`
  network=FILE             a network from `train network`
  without=TECHNIQUE        switches off a part of the search

For example: culica-cli match cuchess 10,ms=10 uci=./other,ms=100 --pgn games.pgn";

/// Play each random CuChess opening with both colours, and print the first player's score
#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub(super) struct Args {
    /// The player who is measured
    first: PlayerSpec,

    /// Its opponent
    second: PlayerSpec,

    /// The number of games [default: 200, or up to 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,

    /// Stop as soon as it is plain which of two Elo figures is nearer to the first player's lead, as in 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// End a game as soon as both players' scores agree on its result
    #[arg(long)]
    adjudicate: bool,

    /// The random half-moves that open each pair of games
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(..=40))]
    opening: u8,

    /// Each side's time and increment in seconds, as in 1+0.01
    #[arg(long, value_name = "TIME+MORE", value_parser = read_clock)]
    clock: Option<TimeControl>,

    /// Write the games to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pgn: Option<PathBuf>,

    /// Fixes the openings and every choice left to chance
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::counts())]
    threads: usize,
}

fn read_clock(text: &str) -> Result<TimeControl, &'static str> {
    let seconds = |text: &str| {
        text.trim().parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds)).map(Duration::from_secs_f64)
    };
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let control = seconds(base).filter(|base| !base.is_zero()).zip(seconds(increment));
    control
        .map(|(base, increment)| TimeControl { base, increment })
        .ok_or("give seconds, up to a million, as in 60 or 1+0.01")
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let players = [self.first.clone(), self.second.clone()];
        if let Some(player) = players.iter().find(|player| player.needs_clock() && self.clock.is_none()) {
            return Err(Failure::Usage(format!("{} needs --clock, or one of ms=, nodes= and depth=", player.name)));
        }
        if let Some(path) = &self.pgn {
            check_writable(path).map_err(|error| Failure::file(path, error))?;
        }
        let clocks = self.clock.map(|clock| MatchClocks { remaining: [clock.base; 2], increment: clock.increment });
        let games = self.games.unwrap_or(if self.sprt.is_some() { 20_000 } else { 200 }) as usize;
        let opening = self.opening.into();
        let plan = Match {
            players,
            games,
            opening,
            clocks,
            seed: self.seed,
            threads: self.threads,
            sprt: self.sprt,
            adjudicates: self.adjudicate,
        };
        let mut progress = ProgressReporter::new(games, "games");
        let mut written = Vec::new();
        let score = plan.play(|played| {
            if self.pgn.is_some() {
                written.push(self.write_game(played, written.len() + 1));
            }
            progress.advance(1);
        });
        drop(progress);
        // The games before a player failed are kept.
        if let Some(path) = &self.pgn
            && !written.is_empty()
        {
            let text = written.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
            write_atomically(path, text.as_bytes()).map_err(|error| Failure::file(path, error))?;
        }
        let score = score.map_err(Failure::refused)?;
        writeln!(out, "{} against {}\n{score}", printable(&self.first.name), printable(&self.second.name))?;
        if let Some(sprt) = self.sprt {
            writeln!(out, "{}", sprt.state(&score))?;
        }
        Ok(())
    }

    fn write_game(&self, played: &MatchGame, round: usize) -> Result<String, record::Error> {
        let mut seats = vec![SeatInfo::person(&self.first.name), SeatInfo::person(&self.second.name)];
        seats.rotate_left(played.first_plays.index());
        let tags = vec![("Event".into(), "Match".into()), ("Round".into(), round.to_string())];
        let header = Header { seats, tags, time_control: self.clock, ..Header::new(2) };
        let mut record = Record::with_header(played.game.positions()[0].clone(), header);
        for &mv in played.game.moves() {
            record.play(mv)?;
        }
        if played.out_of_time {
            record.flag_falls(played.game.position().side_to_move())?;
        }
        if played.adjudication.is_some() {
            record.declare(Declared::Adjudicated(Points::from_winner(played.winner().map(Side::index))))?;
        }
        write_pgn(&record)
    }
}
