//! Another program as a player, spoken to in UCI.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use culica_core::cuchess::engine::Score;
use culica_core::cuchess::{Move, Playout};

use super::{MatchClocks, PlayerSpec};

/// How long past its time a program may be silent before it is given up.
const GRACE: Duration = Duration::from_secs(10);
/// How long it may think when only nodes or depth limit it.
const UNTIMED: Duration = Duration::from_secs(3600);

/// A running program, which is ended when this is dropped.
pub(super) struct UciClient {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// The last that it has given since it was asked for a move.
    score: Option<Score>,
}

impl UciClient {
    pub fn start(path: &Path, arguments: &[String]) -> io::Result<UciClient> {
        let mut child = Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let mut program = UciClient { child, input, lines, score: None };
        program.ask("uci", "uciok", GRACE)?;
        Ok(program)
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        self.ask("ucinewgame\nisready", "readyok", GRACE).map(drop)
    }

    pub fn choose(
        &mut self,
        spec: &PlayerSpec,
        game: &Playout,
        clocks: Option<&MatchClocks>,
    ) -> io::Result<(Move, Option<Score>)> {
        let mut command = format!("position fen {}", game.positions()[0]);
        if !game.moves().is_empty() {
            command.push_str(" moves");
            command.extend(game.moves().iter().map(|mv| format!(" {mv}")));
        }
        command.push_str("\ngo");
        let limits = [
            ("wtime", clocks.map(|clocks| clocks.remaining[0].as_millis())),
            ("btime", clocks.map(|clocks| clocks.remaining[1].as_millis())),
            ("winc", clocks.map(|clocks| clocks.increment.as_millis())),
            ("binc", clocks.map(|clocks| clocks.increment.as_millis())),
            ("movetime", spec.limits.time.map(|time| time.as_millis())),
            ("nodes", spec.limits.nodes.map(u128::from)),
            ("depth", spec.limits.depth.map(u128::from)),
        ];
        command.extend(limits.iter().filter_map(|&(name, limit)| Some(format!(" {name} {}", limit?))));
        let on_clock = clocks.map(|clocks| clocks.remaining[game.position().side_to_move().index()]);
        let answer = self.ask(&command, "bestmove", spec.limits.time.or(on_clock).unwrap_or(UNTIMED) + GRACE)?;
        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        let legal = word.parse().ok().filter(|&mv| game.position().is_legal(mv));
        let mv =
            legal.ok_or_else(|| io::Error::other(format!("{word:.20?} is not a legal move in {}", game.position())))?;
        Ok((mv, self.score.take()))
    }

    /// Sends `command`, and waits for a line that opens with `word`.
    fn ask(&mut self, command: &str, word: &str, timeout: Duration) -> io::Result<String> {
        let ended = || io::Error::other(format!("it ended before it said {word}"));
        self.input.write_all(format!("{command}\n").as_bytes()).map_err(|_| ended())?;
        let asked = Instant::now();
        loop {
            match self.lines.recv_timeout(timeout.saturating_sub(asked.elapsed())) {
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) if asked.elapsed() < timeout => self.score = score_in(&line).or(self.score),
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                _ => return Err(io::Error::other(format!("it did not say {word} in {} s", timeout.as_secs()))),
            }
        }
    }
}

/// The score in an `info` line.
fn score_in(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next()?, words.next()?.parse().ok()?) {
        ("cp", centipawns) => Some(Score::Centipawns(centipawns)),
        ("mate", moves) => Some(Score::Mate(moves)),
        _ => None,
    }
}

impl Drop for UciClient {
    fn drop(&mut self) {
        // It has a moment to leave by itself, which shows in the end of its output.
        self.ask("quit", "", Duration::from_millis(200)).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
