//! `uci`: the CuChess engine, for other programs to drive.
//!
//! One thread reads the input and one searches. This one hears from both, and alone writes.

mod command;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use command::{Command, Go, HOUSE_RULE, Keyword, LIMIT_STRENGTH, SETTINGS, Setting};
use culica_core::cuchess::engine::{Engine, Limits, Score, SearchReport};
use culica_core::cuchess::{HouseRules, Move, Playout, Position};

use super::Failure;
use crate::record::printable;
use crate::storage::{Folders, TablebaseCache};

/// Speak UCI, with CuChess positions as fen and plain moves
#[derive(clap::Args)]
pub(super) struct Args {}

enum Event {
    Line(String),
    EndOfInput,
    Progress(SearchReport),
    Finished(Box<Engine>, SearchReport),
}

struct Search {
    stop: Arc<AtomicBool>,
    /// The best move is held back until `stop`, even if the search ends.
    is_infinite: bool,
    answer: Option<SearchReport>,
    /// The lines that were last written.
    shown: Option<SearchReport>,
}

/// The engine's state between commands.
struct Session<'a> {
    out: &'a mut dyn Write,
    events: Sender<Event>,
    /// The search takes it, and gives it back.
    engine: Option<Engine>,
    tablebase_cache: TablebaseCache,
    search: Option<Search>,
    /// The commands that wait for the search to end.
    queue: VecDeque<Command>,
    /// How many of them are `stop`, and how many `go`.
    queued_stops: usize,
    queued_searches: usize,
    game: Playout,
    rules: HouseRules,
    settings: [usize; SETTINGS.len()],
    /// Whether `UCI_Elo` counts.
    limits_strength: bool,
    closing: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let (events, inbox) = channel();
        let reader = events.clone();
        thread::spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| {
                reader.send(Event::Line(String::from_utf8_lossy(&line).replace('\u{feff}', "")))
            })?;
            reader.send(Event::EndOfInput)
        });
        let mut session = Session {
            out,
            events,
            engine: Some(Engine::new()),
            tablebase_cache: TablebaseCache::new(&Folders::find()),
            search: None,
            queue: VecDeque::new(),
            queued_stops: 0,
            queued_searches: 0,
            game: Playout::new(Position::start()),
            rules: HouseRules::default(),
            limits_strength: false,
            settings: SETTINGS.map(|(_, _, default, _)| default),
            closing: false,
        };
        for event in inbox {
            session.handle(event)?;
            session.run_queue()?;
            session.out.flush()?;
            if session.closing && session.search.is_none() {
                break;
            }
        }
        Ok(())
    }
}

impl Session<'_> {
    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Line(_) if self.closing => {}
            Event::Line(line) => match (Command::read(&line), line.split_whitespace().next()) {
                (Some(command), _) => self.enqueue(command)?,
                (None, Some(word)) => self.report_error(&format!("unknown command {word:.40}"))?,
                (None, None) => {}
            },
            Event::EndOfInput => self.closing = true,
            Event::Progress(report) => self.show(report)?,
            Event::Finished(engine, report) => {
                self.engine = Some(*engine);
                if let Some(search) = &mut self.search {
                    search.answer = Some(report);
                }
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, command: Command) -> io::Result<()> {
        match command.keyword {
            Keyword::IsReady => writeln!(self.out, "readyok")?,
            Keyword::Quit => {
                if let Some(search) = &self.search {
                    search.stop.store(true, Ordering::Relaxed);
                }
                self.queue.clear();
                self.closing = true;
            }
            // A stop waits too, as it is also meant for a search that has not begun.
            keyword => {
                self.queued_stops += usize::from(keyword == Keyword::Stop);
                self.queued_searches += usize::from(keyword == Keyword::Go);
                self.queue.push_back(command);
            }
        }
        Ok(())
    }

    /// Ends a search that is done, and obeys the commands that were waiting for that.
    fn run_queue(&mut self) -> io::Result<()> {
        loop {
            if let Some(search) = &mut self.search {
                if self.queued_stops > 0 || search.is_infinite && (self.closing || self.queued_searches > 0) {
                    search.stop.store(true, Ordering::Relaxed);
                }
                let held = search.is_infinite && !search.stop.load(Ordering::Relaxed);
                let Some(report) = search.answer.take_if(|_| !held) else { return Ok(()) };
                let best = report.best.map_or("0000".into(), |mv| mv.to_string());
                if report.best.is_none() {
                    let score = if self.game.position().in_check() { "mate 0" } else { "cp 0" };
                    writeln!(self.out, "info depth 0 score {score}")?;
                }
                self.show(report)?;
                writeln!(self.out, "bestmove {best}")?;
                self.search = None;
            }
            let Some(command) = self.queue.pop_front() else { return Ok(()) };
            self.queued_stops -= usize::from(command.keyword == Keyword::Stop);
            self.queued_searches -= usize::from(command.keyword == Keyword::Go);
            let words: Vec<&str> = command.rest.split_whitespace().collect();
            let done = match command.keyword {
                Keyword::Uci => self.identify().map(Ok)?,
                Keyword::NewGame => {
                    if let Some(engine) = &mut self.engine {
                        engine.clear();
                    }
                    Ok(())
                }
                Keyword::SetOption => self.set(&words),
                Keyword::Position => command::read_position(&words, self.rules).map(|game| self.game = game),
                Keyword::Go => Go::read(&words).map(|go| self.go(&go)),
                Keyword::Debug | Keyword::IsReady | Keyword::Stop | Keyword::Quit => Ok(()),
            };
            done.or_else(|error| self.report_error(&error))?;
        }
    }

    fn report_error(&mut self, error: &str) -> io::Result<()> {
        writeln!(self.out, "info string {}", printable(error))
    }

    fn identify(&mut self) -> io::Result<()> {
        writeln!(self.out, "id name Culica {}\nid author the Culica project", env!("CARGO_PKG_VERSION"))?;
        for (_, name, default, range) in SETTINGS {
            writeln!(
                self.out,
                "option name {name} type spin default {default} min {} max {}",
                range.start(),
                range.end()
            )?;
        }
        writeln!(self.out, "option name {LIMIT_STRENGTH} type check default false")?;
        writeln!(self.out, "option name {HOUSE_RULE} type check default false\nuciok")
    }

    fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let (name, value) = command::read_option(words)?;
        for (check, is_on) in
            [(HOUSE_RULE, &mut self.rules.chess_fifty_moves), (LIMIT_STRENGTH, &mut self.limits_strength)]
        {
            if name.eq_ignore_ascii_case(check) {
                *is_on =
                    value.to_ascii_lowercase().parse().map_err(|_| format!("setoption: {check} is true or false"))?;
                return Ok(());
            }
        }
        let (setting, number) = command::read_setting(&name, &value)?;
        self.settings[setting as usize] = number;
        if let Setting::Hash = setting {
            // The old table goes first, so that the two never take room together.
            self.engine = None;
            self.engine = Some(Engine::with_memory(number));
        }
        Ok(())
    }

    fn go(&mut self, go: &Go) {
        let [_, threads, lines, level, elo] = self.settings;
        let rating = (self.limits_strength && !go.is_infinite()).then_some(elo as u16);
        let level = Some(level as u8).filter(|&level| level > 0 && !go.is_infinite());
        let given = go.limits(self.game.position().side_to_move());
        let (is_infinite, stop) =
            (given.is_none() && level.is_none() && rating.is_none(), Arc::new(AtomicBool::new(false)));
        let limits = Limits {
            level,
            rating,
            threads,
            lines,
            among: go.among.clone(),
            seed: rand::random(),
            ..given.unwrap_or_default()
        };
        self.search = Some(Search { stop: stop.clone(), is_infinite, answer: None, shown: None });
        let (mut engine, events) = (self.engine.take().unwrap_or_default(), self.events.clone());
        let (position, history) = (self.game.position().clone(), self.game.earlier_keys().to_vec());
        let cache = self.tablebase_cache.clone();
        thread::spawn(move || {
            cache.supply(&mut engine, &position, &limits);
            let tell = |report: &SearchReport| drop(events.send(Event::Progress(report.clone())));
            let report = engine.search(&position, &history, &limits, &stop, tell);
            events.send(Event::Finished(Box::new(engine), report)).ok();
        });
    }

    fn show(&mut self, report: SearchReport) -> io::Result<()> {
        let Some(Search { shown, .. }) = &mut self.search else { return Ok(()) };
        if shown.as_ref().is_some_and(|shown| shown.nodes == report.nodes) {
            return Ok(());
        }
        let SearchReport { depth, nodes, elapsed, lines, .. } = shown.insert(report);
        let (time, speed) = (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
        for (line, rank) in lines.iter().zip(1..) {
            let score = match line.score {
                Score::Centipawns(centipawns) => format!("cp {centipawns}"),
                Score::Mate(moves) => format!("mate {moves}"),
            };
            let moves = Vec::from_iter(line.moves.iter().map(Move::to_string)).join(" ");
            writeln!(
                self.out,
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
            )?;
        }
        Ok(())
    }
}
