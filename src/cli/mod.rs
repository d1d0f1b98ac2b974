//! The commands of `culica-cli`, one file each.
//!
//! A command is a `clap::Args` struct named `Args` with a `run` method, and a line in each of the three lists here.

mod bench;
mod best;
mod convert;
mod ending;
mod failure;
mod host;
mod matches;
mod mine;
mod moves;
mod perft;
mod progress;
mod puzzles;
mod review;
mod show;
mod solve;
mod source;
mod threads;
mod train;
mod uci;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use failure::Failure;
use progress::ProgressReporter;
use source::Source;

/// Show, check, search and convert games of CuChess and CuBar
#[derive(Parser)]
#[command(name = "culica-cli", version, arg_required_else_help = true)]
#[command(after_help = "Exit status: 0 done, 1 input refused or a file not written, 2 wrong usage.")]
enum Command {
    Show(show::Args),
    Moves(moves::Args),
    Best(best::Args),
    Perft(perft::Args),
    Solve(solve::Args),
    Ending(ending::Args),
    Convert(convert::Args),
    Puzzles(puzzles::Args),
    Review(review::Args),
    Host(host::Args),
    Match(matches::Args),
    Mine(mine::Args),
    Train(train::Args),
    Bench(bench::Args),
    Uci(uci::Args),
}

impl Command {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self {
            Command::Show(args) => args.run(out),
            Command::Moves(args) => args.run(out),
            Command::Best(args) => args.run(out),
            Command::Perft(args) => args.run(out),
            Command::Solve(args) => args.run(out),
            Command::Ending(args) => args.run(out),
            Command::Convert(args) => args.run(),
            Command::Puzzles(args) => args.run(out),
            Command::Review(args) => args.run(out),
            Command::Host(args) => args.run(out),
            Command::Match(args) => args.run(out),
            Command::Mine(args) => args.run(out),
            Command::Train(args) => args.run(out),
            Command::Bench(args) => args.run(out),
            Command::Uci(args) => args.run(out),
        }
    }
}

/// The whole grammar, for the manual page and the shells' completions.
pub fn command() -> clap::Command {
    Command::command()
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let mut out = io::stdout();
    let done = match Command::try_parse() {
        Ok(command) => command.run(&mut out),
        Err(wrong) if wrong.use_stderr() => Err(Failure::Grammar(wrong)),
        Err(help) => help.print().map_err(Failure::from),
    };
    done.and_then(|()| Ok(out.flush()?)).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
