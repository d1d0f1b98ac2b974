//! Who plays in a match and how long it may think, as the command line writes that.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use culica_core::cuchess::characters::{CHARACTERS, Character};
use culica_core::cuchess::engine::{LEVELS, Limits, MAX_RATING, MOST_THREADS, Technique, Techniques};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PlayerKind {
    Engine,
    Random,
    /// It mates in one, else takes what is free, else moves by chance.
    Greedy,
    /// A program that speaks UCI.
    Program(PathBuf),
}

/// Written as a name and then options, with commas between: `7`, `rating=1400`, `full,nodes=5000`, `uci=./other,arg=uci,ms=100`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    pub name: String,
    pub(super) kind: PlayerKind,
    /// A program is given only the time, nodes and depth.
    pub(super) limits: Limits,
    pub(super) techniques: Techniques,
    pub(super) weights: Option<PathBuf>,
    pub(super) network: Option<PathBuf>,
    pub(super) arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePlayerError {
    #[error(
        "{0:?} is not a player: give a level from 1 to {LEVELS}, rating=R, character=NAME, full, random, greedy or uci=PROGRAM"
    )]
    Name(String),
    #[error("{0:?} is not a rating from 0 to {MAX_RATING}")]
    Rating(String),
    #[error("{0:?} is not a character; they are {ids}", ids = CHARACTERS.map(|character| character.id).join(", "))]
    Character(String),
    #[error("{0:?} is not an option of this player")]
    Option(String),
    #[error("{0:?} needs a whole number above 0")]
    Number(String),
    #[error("{0:?} is not a technique; they are {names}", names = Technique::NAMED.map(|(name, _)| name).join(", "))]
    Technique(String),
}

impl PlayerSpec {
    /// Whether it would think for ever without a clock.
    pub fn needs_clock(&self) -> bool {
        let Limits { level, rating, time, nodes, depth, .. } = self.limits;
        matches!(self.kind, PlayerKind::Engine | PlayerKind::Program(_))
            && (level, rating, time, nodes, depth) == (None, None, None, None, None)
    }

    fn set(&mut self, option: &str) -> Result<(), ParsePlayerError> {
        let (key, value) = option.split_once('=').ok_or_else(|| ParsePlayerError::Option(option.into()))?;
        let number =
            || value.parse::<u32>().ok().filter(|&n| n > 0).ok_or_else(|| ParsePlayerError::Number(option.into()));
        match (key, &self.kind) {
            ("ms", PlayerKind::Engine | PlayerKind::Program(_)) => {
                self.limits.time = Some(Duration::from_millis(number()?.into()))
            }
            ("nodes", PlayerKind::Engine | PlayerKind::Program(_)) => self.limits.nodes = Some(number()?.into()),
            ("depth", PlayerKind::Engine | PlayerKind::Program(_)) => self.limits.depth = Some(number()?),
            ("arg", PlayerKind::Program(_)) => self.arguments.push(value.into()),
            ("threads", PlayerKind::Engine) => self.limits.threads = (number()? as usize).min(MOST_THREADS),
            ("weights", PlayerKind::Engine) => self.weights = Some(value.into()),
            ("network", PlayerKind::Engine) => self.network = Some(value.into()),
            ("without", PlayerKind::Engine) => {
                let named = Technique::NAMED.into_iter().find(|&(name, _)| name == value);
                self.techniques =
                    self.techniques.without(named.ok_or_else(|| ParsePlayerError::Technique(value.into()))?.1);
            }
            _ => return Err(ParsePlayerError::Option(option.into())),
        }
        Ok(())
    }
}

impl FromStr for PlayerSpec {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<PlayerSpec, ParsePlayerError> {
        let mut parts = text.split(',').map(str::trim);
        let first = parts.next().unwrap_or_default();
        let level = first.parse().ok().filter(|level| (1..=LEVELS).contains(level));
        let mut limits = Limits { level, ..Limits::default() };
        let kind = match (first, first.split_once('=')) {
            ("random", _) => PlayerKind::Random,
            ("greedy", _) => PlayerKind::Greedy,
            (_, Some(("uci", program))) => PlayerKind::Program(program.into()),
            (_, Some(("rating", number))) => {
                let rating = number.parse().ok().filter(|&rating| rating <= MAX_RATING);
                limits = Limits::rating(rating.ok_or_else(|| ParsePlayerError::Rating(number.into()))?, 0);
                PlayerKind::Engine
            }
            (_, Some(("character", name))) => {
                let character = Character::by_id(&name.to_lowercase());
                limits = character.ok_or_else(|| ParsePlayerError::Character(name.into()))?.limits(0);
                PlayerKind::Engine
            }
            _ if first == "full" || level.is_some() => PlayerKind::Engine,
            _ => return Err(ParsePlayerError::Name(first.into())),
        };
        let mut spec = PlayerSpec {
            name: if level.is_some() { format!("level {}", text.trim()) } else { text.trim().into() },
            kind,
            limits,
            techniques: Techniques::default(),
            weights: None,
            network: None,
            arguments: Vec::new(),
        };
        parts.try_for_each(|option| spec.set(option))?;
        Ok(spec)
    }
}
