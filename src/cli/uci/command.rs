//! Reads one line of UCI.

use std::ops::RangeInclusive;
use std::time::Duration;

use culica_core::cuchess::engine::{Clock, DEFAULT_MEGABYTES, LEVELS, Limits, MAX_RATING, MOST_THREADS};
use culica_core::cuchess::{HouseRules, Move, Playout, Position, Side};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Uci,
    Debug,
    IsReady,
    SetOption,
    NewGame,
    Position,
    Go,
    Stop,
    Quit,
}

/// A command, and the words after it.
pub(super) struct Command {
    pub keyword: Keyword,
    pub rest: String,
}

impl Command {
    /// Unknown words before the command are skipped, as the protocol asks. But a stray line must not end the engine,
    /// so `quit` counts only as the first word.
    pub fn read(line: &str) -> Option<Command> {
        let mut words = line.split_whitespace();
        let keyword = words.by_ref().enumerate().find_map(|(place, word)| match word {
            "uci" => Some(Keyword::Uci),
            "debug" => Some(Keyword::Debug),
            "isready" => Some(Keyword::IsReady),
            "setoption" => Some(Keyword::SetOption),
            "ucinewgame" => Some(Keyword::NewGame),
            "position" => Some(Keyword::Position),
            "go" => Some(Keyword::Go),
            "stop" | "ponderhit" => Some(Keyword::Stop),
            "quit" if place == 0 => Some(Keyword::Quit),
            _ => None,
        })?;
        Some(Command { keyword, rest: words.collect::<Vec<_>>().join(" ") })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Hash,
    Threads,
    Lines,
    Level,
    Elo,
}

/// Each setting with its name, its default and its range.
pub(super) const SETTINGS: [(Setting, &str, usize, RangeInclusive<usize>); 5] = [
    (Setting::Hash, "Hash", DEFAULT_MEGABYTES, 1..=4096),
    (Setting::Threads, "Threads", 1, 1..=MOST_THREADS),
    (Setting::Lines, "MultiPV", 1, 1..=500),
    (Setting::Level, "Level", 0, 0..=LEVELS as usize),
    (Setting::Elo, "UCI_Elo", MAX_RATING as usize, 0..=MAX_RATING as usize),
];

pub(super) const HOUSE_RULE: &str = "ChessFiftyMoves";
pub(super) const LIMIT_STRENGTH: &str = "UCI_LimitStrength";

/// The words after `go`.
#[derive(Default)]
pub(super) struct Go {
    limits: Limits,
    remaining: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    infinite: bool,
    pub among: Vec<Move>,
}

impl Go {
    pub fn read(words: &[&str]) -> Result<Go, String> {
        let (mut go, mut words) = (Go::default(), words.iter().copied());
        while let Some(word) = words.next() {
            // A clock that has run out is sent as a negative time, and some programs send fractions.
            let mut number = || match words.next().map(str::parse::<f64>) {
                Some(Ok(number)) if number.is_finite() => Ok(number as u64),
                _ => Err(format!("go: {word} needs a number")),
            };
            let small = |number: u64| Some(number.try_into().unwrap_or(u32::MAX));
            let side = usize::from(word.starts_with('b'));
            match word {
                "wtime" | "btime" => go.remaining[side] = Some(Duration::from_millis(number()?)),
                "winc" | "binc" => go.increments[side] = Duration::from_millis(number()?),
                "movetime" => go.limits.time = Some(Duration::from_millis(number()?)),
                "movestogo" => go.moves_to_go = small(number()?).filter(|&moves| moves > 0),
                "depth" => go.limits.depth = small(number()?),
                "mate" => go.limits.depth = small(number()?.saturating_mul(4)),
                "nodes" => go.limits.nodes = Some(number()?),
                "infinite" | "ponder" => go.infinite = true,
                "searchmoves" => go.among = words.clone().map_while(|word| word.parse().ok()).collect(),
                _ => {}
            }
        }
        Ok(go)
    }

    /// The limits for the side to move. None if the search is to go on until it is stopped.
    pub fn limits(&self, side: Side) -> Option<Limits> {
        let (increment, moves_to_go) = (self.increments[side.index()], self.moves_to_go);
        let clock = self.remaining[side.index()].map(|remaining| Clock { remaining, increment, moves_to_go });
        Some(Limits { clock, ..self.limits.clone() }).filter(|limits| !self.infinite && *limits != Limits::default())
    }

    pub fn is_infinite(&self) -> bool {
        self.infinite
    }
}

/// The words after `position`.
pub(super) fn read_position(words: &[&str], rules: HouseRules) -> Result<Playout, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => Position::start(),
        ["fen", fields @ ..] => fields.join(" ").parse().map_err(|error| format!("position: {error}"))?,
        _ => return Err("position: give startpos, or fen and a position".into()),
    };
    let mut game = Playout::new(start.with_rules(rules));
    for (number, word) in moves.iter().enumerate().skip(1) {
        let plain = word.parse().ok().filter(|&mv| game.position().is_legal(mv));
        let mv = plain.map_or_else(|| game.position().read_move(word), Ok);
        game.play(mv.map_err(|error| format!("position: half-move {number}, {word:.20}: {error}"))?);
    }
    Ok(game)
}

/// The words after `setoption`, as the name and the value.
pub(super) fn read_option(words: &[&str]) -> Result<(String, String), String> {
    match words.iter().position(|&word| word == "value") {
        Some(at) if words[0] == "name" => Ok((words[1..at].join(" "), words[at + 1..].join(" "))),
        _ => Err("setoption: give name NAME value VALUE".into()),
    }
}

/// A number outside the setting's range is brought into it.
pub(super) fn read_setting(name: &str, value: &str) -> Result<(Setting, usize), String> {
    let known = SETTINGS.into_iter().find(|(_, known, ..)| known.eq_ignore_ascii_case(name));
    let (setting, name, _, range) = known.ok_or_else(|| format!("setoption: there is no option {name:.40}"))?;
    let number = value.parse::<i128>().map_err(|_| format!("setoption: {name} needs a whole number"))?;
    Ok((setting, number.clamp(*range.start() as i128, *range.end() as i128) as usize))
}
