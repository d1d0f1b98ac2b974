//! `solve`: the exact answer to a puzzle.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::builder::RangedI64ValueParser;
use culica_core::NEVER;
use culica_core::cubar::{self, State, Turn};
use culica_core::cuchess::solver::{
    Defence, Dual, Flaw, KeyPlay, LONGEST_MATE, Mate, MateKind, Refutation, Solver, SolverProgress, Soundness,
    Stipulation, Stopped, Threat, Try,
};
use culica_core::cuchess::{Move, Position};

use super::{Failure, ProgressReporter, Source, threads};
use crate::content::ProblemText;
use crate::record::{self, Game};

/// A quicker answer needs no progress shown.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

/// Find CuChess's shortest mate, helpmate or selfmate, or the most that a CuBar rack can shed
///
/// The CuChess solver takes at most 200 MB of memory. Ctrl+C stops it.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// For CuChess, look for a mate in at most this many of the mover's moves
    #[arg(long, value_name = "N", value_parser = lengths(), group = "goal")]
    mate: Option<u32>,

    /// Look for lines of at most this many moves of each side, in which both help to mate the mover
    #[arg(long, value_name = "N", value_parser = lengths(), group = "goal")]
    helpmate: Option<u32>,

    /// Look for a way for the mover to force the other side to mate it in at most this many moves
    #[arg(long, value_name = "N", value_parser = lengths(), group = "goal")]
    selfmate: Option<u32>,

    /// Print the reply to each defence too, and the tries with what defeats them
    #[arg(long,  conflicts_with_all = ["helpmate", "selfmate"])]
    explain: bool,

    /// Print the threat, duals, short mates, set play and removable pieces too, and whether the problem is sound
    #[arg(long)]
    soundness: bool,

    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads::counts())]
    threads: Option<usize>,
}

fn lengths() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(LONGEST_MATE))
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Failure {
        Failure::refused(stopped)
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let (import, input) = self.source.import_and_input()?;
        let games = self.source.only_games(import)?;
        let game = self.source.pick(&games)?;
        let problem = self.problem(input, games.count());
        let stipulation = self.stipulation(problem.as_ref())?;
        if self.explain && stipulation.is_none_or(|asked| asked.kind != MateKind::Direct) {
            return Err(Failure::Usage("solve --explain needs --mate N, or a problem whose goal is a mate".to_owned()));
        }
        match (game, stipulation) {
            (Game::CuChess(record), Some(asked)) => self.run_cuchess(&record.position(), asked, out),
            (Game::CuChess(_), None) => {
                Err(Failure::Usage("solve needs --mate N for CuChess, or --helpmate N or --selfmate N".to_owned()))
            }
            (Game::CuBar(_), Some(asked)) => Err(cuchess_only(asked.kind.word())),
            (Game::CuBar(_), None) if self.soundness => Err(cuchess_only("soundness")),
            (Game::CuBar(record), None) => run_cubar(&record.position(), out),
        }
    }

    /// The chosen problem, if each of SOURCE's `count` games is a problem's line. `input` is standard input's.
    fn problem(&self, input: Option<Vec<u8>>, count: usize) -> Option<ProblemText> {
        let path = Path::new(&self.source.source);
        let bytes = match input {
            Some(bytes) => bytes,
            None if path.is_file() => record::read_bytes(path).ok()?,
            None => return ProblemText::read(&path.to_string_lossy()),
        };
        let problems = Vec::from_iter(record::decode(&bytes).lines().filter_map(ProblemText::read));
        if problems.len() != count {
            return None;
        }
        problems.into_iter().nth(self.source.game.map_or(0, |number| number.get() - 1))
    }

    /// The goal that a flag gives, or else the problem's own.
    fn stipulation(&self, problem: Option<&ProblemText>) -> Result<Option<Stipulation>, Failure> {
        let mut flags = MateKind::ALL.into_iter().zip([self.mate, self.helpmate, self.selfmate]);
        if let Some(given) = flags.find_map(|(kind, moves)| Some(Stipulation { kind, moves: moves? })) {
            return Ok(Some(given));
        }
        match problem {
            Some(problem) => Ok(problem.task()?.goal().stipulation()),
            None => Ok(None),
        }
    }

    fn run_cuchess(&self, position: &Position, asked: Stipulation, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = LateProgress::new("moves");
        let solver = Solver::for_kind(asked.kind, &NEVER)
            .with_progress(move |SolverProgress { done, total, .. }| progress.show(done, total));
        let mut solver = match self.threads {
            Some(threads) => solver.with_threads(threads),
            None => solver.with_every_core(),
        };
        let Some(Mate { moves, keys }) = solver.solve(position, asked.moves)? else {
            return Ok(writeln!(out, "no {asked}")?);
        };
        writeln!(out, "{}", Stipulation { moves, ..asked })?;
        if asked.kind == MateKind::Helpmate {
            print_helpmates(&mut solver, position, moves, out)?;
        } else {
            for key in keys {
                writeln!(out, "{key}")?;
                if self.explain {
                    print_defences(&mut solver, &position.after(key), moves - 1, out)?;
                }
            }
        }
        if self.explain {
            print_tries(&mut solver, position, moves, out)?;
        }
        if self.soundness
            && let Some(soundness) = solver.examine(position, asked.moves)?
        {
            print_play(&soundness, asked.kind, out)?;
            let mut progress = LateProgress::new("pieces");
            for square in solver.removable_pieces(position, &soundness, |done, total| progress.show(done, total))? {
                writeln!(out, "removable {square}")?;
            }
            writeln!(out, "{}", verdict(&soundness))?;
        }
        Ok(())
    }
}

/// Progress that is shown only once the work has gone on for a while. It starts anew after each last step.
struct LateProgress {
    started: Instant,
    unit: &'static str,
    shown: Option<ProgressReporter>,
}

impl LateProgress {
    fn new(unit: &'static str) -> LateProgress {
        LateProgress { started: Instant::now(), unit, shown: None }
    }

    fn show(&mut self, done: usize, total: usize) {
        match &mut self.shown {
            None if self.started.elapsed() < PROGRESS_DELAY => {}
            None => self.shown.insert(ProgressReporter::new(total, self.unit)).advance(done),
            Some(progress) => progress.advance(1),
        }
        if done == total {
            self.shown = None;
        }
    }
}

fn cuchess_only(flag: &str) -> Failure {
    Failure::refused(format_args!("solve --{flag} is for CuChess only, and this is CuBar"))
}

fn joined(moves: &[Move], separator: &str) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(separator)
}

fn print_helpmates(solver: &mut Solver, position: &Position, moves: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let print = |line: &[Move]| match writeln!(out, "{}", joined(line, " ")) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => ControlFlow::Break(error),
    };
    match solver.visit_helpmates(position, 2 * moves, print)? {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(error) => Err(error.into()),
    }
}

fn print_defences(solver: &mut Solver, after_key: &Position, left: u32, out: &mut dyn Write) -> Result<(), Failure> {
    for Defence { mv, reply } in solver.defences(after_key, left)? {
        let Mate { moves, keys } = reply.expect("no defence holds against a key");
        writeln!(out, "  if {mv}, mate in {moves} by {}", joined(&keys, " or "))?;
    }
    Ok(())
}

fn print_tries(solver: &mut Solver, position: &Position, moves: u32, out: &mut dyn Write) -> Result<(), Failure> {
    for Try { mv, refutation } in solver.tries(position, moves)? {
        match refutation {
            Refutation::Defence(defence) => writeln!(out, "try {mv} fails to {defence} alone")?,
            _ => writeln!(out, "try {mv} stalemates")?,
        }
    }
    Ok(())
}

/// The threats, short mates, duals and set play.
fn print_play(soundness: &Soundness, kind: MateKind, out: &mut dyn Write) -> io::Result<()> {
    let ending = |Mate { moves, keys }: &Mate| match *moves {
        0 => "mate".to_owned(),
        moves => format!("{} by {}", Stipulation { kind, moves }, joined(keys, " or ")),
    };
    for KeyPlay { key, threat, defences } in &soundness.keys {
        match threat {
            Threat::Check => writeln!(out, "check {key}")?,
            Threat::Zugzwang => writeln!(out, "zugzwang {key}")?,
            Threat::Mate(mate) => writeln!(out, "threat {key}: {}", ending(mate))?,
        }
        for defence in defences {
            if let Some(reply) = &defence.reply
                && soundness.is_short(defence)
            {
                writeln!(out, "short {key} {}: {}", defence.mv, ending(reply))?;
            }
        }
    }
    for Dual { line, choices } in &soundness.duals {
        writeln!(out, "dual {}: {}", joined(line, " "), joined(choices, " or "))?;
    }
    for line in &soundness.set_play {
        writeln!(out, "set {}", joined(line, " "))?;
    }
    Ok(())
}

fn verdict(soundness: &Soundness) -> &'static str {
    match soundness.flaw() {
        None => "sound",
        Some(Flaw::Short) => "unsound: short solution",
        Some(Flaw::Cook) => "unsound: cook",
        Some(Flaw::Dual) => "unsound: dual",
    }
}

fn run_cubar(state: &State, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(ending) = state.ending() {
        return Err(Failure::refused(format_args!("the game is already over ({})", ending.kind.name())));
    }
    let solution = cubar::solver::solve(&state.view(state.to_move()), &NEVER);
    writeln!(out, "{solution}")?;
    let mut turns = [solution.best].into_iter().chain(solution.other_way_out).filter(|turn| !turn.is_empty());
    Ok(turns.try_for_each(|turn| writeln!(out, "{}", Turn::Place(turn)))?)
}
