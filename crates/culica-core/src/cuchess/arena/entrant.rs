//! Who plays in a match and how long it may think, as the command line writes that.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::cuchess::engine::{LEVELS, MOST_THREADS, Technique, Techniques};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Our engine, at a level or at full strength.
    Engine(Option<u8>),
    Random,
    /// It mates in one, else takes what is free, else moves by chance.
    Greedy,
    /// A program that speaks UCI.
    Program(PathBuf),
}

/// Written as a name and then options, with commas between: `7`, `full,nodes=5000`, `uci=./other,arg=uci,ms=100`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub(super) kind: Kind,
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    pub(super) threads: usize,
    pub(super) techniques: Techniques,
    pub(super) weights: Option<PathBuf>,
    pub(super) arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntrantError {
    #[error("{0:?} is not a player: give a level from 1 to {LEVELS}, full, random, greedy or uci=PROGRAM")]
    Name(String),
    #[error("{0:?} is not an option of this player")]
    Option(String),
    #[error("{0:?} needs a whole number above 0")]
    Number(String),
    #[error("{0:?} is not a technique; they are {names}", names = Technique::NAMED.map(|(name, _)| name).join(", "))]
    Technique(String),
}

impl Entrant {
    /// Whether it would think for ever without a clock.
    pub fn needs_clock(&self) -> bool {
        matches!(self.kind, Kind::Engine(None) | Kind::Program(_))
            && (self.time, self.nodes, self.depth) == (None, None, None)
    }

    fn set(&mut self, option: &str) -> Result<(), EntrantError> {
        let (key, value) = option.split_once('=').ok_or_else(|| EntrantError::Option(option.into()))?;
        let number = || value.parse::<u32>().ok().filter(|&n| n > 0).ok_or_else(|| EntrantError::Number(option.into()));
        match (key, &self.kind) {
            ("ms", Kind::Engine(_) | Kind::Program(_)) => self.time = Some(Duration::from_millis(number()?.into())),
            ("nodes", Kind::Engine(_) | Kind::Program(_)) => self.nodes = Some(number()?.into()),
            ("depth", Kind::Engine(_) | Kind::Program(_)) => self.depth = Some(number()?),
            ("arg", Kind::Program(_)) => self.arguments.push(value.into()),
            ("threads", Kind::Engine(_)) => self.threads = (number()? as usize).min(MOST_THREADS),
            ("weights", Kind::Engine(_)) => self.weights = Some(value.into()),
            ("without", Kind::Engine(_)) => {
                let named = Technique::NAMED.into_iter().find(|&(name, _)| name == value);
                self.techniques =
                    self.techniques.without(named.ok_or_else(|| EntrantError::Technique(value.into()))?.1);
            }
            _ => return Err(EntrantError::Option(option.into())),
        }
        Ok(())
    }
}

impl FromStr for Entrant {
    type Err = EntrantError;

    fn from_str(text: &str) -> Result<Entrant, EntrantError> {
        let mut parts = text.split(',').map(str::trim);
        let first = parts.next().unwrap_or_default();
        let level = first.parse().ok().filter(|level| (1..=LEVELS).contains(level));
        let kind = match (first, first.strip_prefix("uci=")) {
            ("random", _) => Kind::Random,
            ("greedy", _) => Kind::Greedy,
            (_, Some(program)) => Kind::Program(program.into()),
            _ if first == "full" || level.is_some() => Kind::Engine(level),
            _ => return Err(EntrantError::Name(first.into())),
        };
        let mut entrant = Entrant {
            name: if level.is_some() { format!("level {}", text.trim()) } else { text.trim().into() },
            kind,
            time: None,
            nodes: None,
            depth: None,
            threads: 1,
            techniques: Techniques::default(),
            weights: None,
            arguments: Vec::new(),
        };
        parts.try_for_each(|option| entrant.set(option))?;
        Ok(entrant)
    }
}
