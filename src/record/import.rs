//! The way in for all input: a SOURCE, a file or bytes, recognised by its content.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use culica_core::cubar::{HouseRules, PLAYERS, State, Turn};
use culica_core::cuchess::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::pgn::{self, Span, Splitter};
use super::position_text::{self, AnySetup};
use super::text::{decode, is_blank, shortened, unify_line_ends};
use super::{Cause, Error, Game, GameKind, MAX_BYTES, NodeId, Record, culica, json};

/// How to make a CuBar deal, or the bag for a position.
#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    pub players: usize,
    /// Random if there is none.
    pub seed: Option<u64>,
}

impl Default for ReadOptions {
    fn default() -> ReadOptions {
        ReadOptions { players: 2, seed: None }
    }
}

impl ReadOptions {
    fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }
}

/// What a picker shows of a game. Each is the file's own text, and empty where that has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub players: Vec<String>,
    pub result: String,
    pub date: String,
    pub event: String,
}

#[derive(Debug)]
enum Content {
    One(Box<Game>),
    /// The order of its bag is made up, so a draw that names its colour may change that.
    Unsaved(State),
    Many {
        text: String,
        spans: OnceLock<Vec<Span>>,
    },
}

/// The games of some input: at least one. Each is read only when it is asked for, and may be faulty on its own.
#[derive(Debug)]
pub struct Games {
    content: Content,
    /// The file, for refusals.
    origin: Option<String>,
}

impl Games {
    fn of(content: Content) -> Games {
        Games { content, origin: None }
    }

    fn one(game: impl Into<Game>) -> Games {
        Games::of(Content::One(Box::new(game.into())))
    }

    /// The first call scans the whole input. After it, any game or label is quick to reach.
    pub fn count(&self) -> usize {
        match &self.content {
            Content::Many { text, spans } => spans.get_or_init(|| Splitter::new(text).collect()).len(),
            _ => 1,
        }
    }

    /// A game, counted from 0, standing at its current move.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        let game = match &self.content {
            Content::One(game) => (index == 0).then(|| Ok(Game::clone(game))),
            Content::Unsaved(state) => (index == 0).then(|| Ok(Record::new(state.clone()).into())),
            Content::Many { .. } => self.span(index).map(|(text, span)| {
                let game = pgn::read_game(text, span).map(Game::CuChess);
                game.map_err(|error| if index > 0 { error.at(format_args!("game {}", index + 1)) } else { error })
            }),
        };
        let game = game.unwrap_or_else(|| {
            let held = if self.count() == 1 { "one game".into() } else { format!("{} games", self.count()) };
            Err(Error::faulty(format_args!("there is no game {}: this holds only {held}", index.saturating_add(1))))
        });
        game.map_err(|error| self.origin.iter().fold(error, Error::at))
    }

    /// A game with a list of moves played on from its current move.
    pub fn game_after(&self, index: usize, moves: &str) -> Result<Game, Error> {
        let moves = unify_line_ends(moves.replace(super::text::BOM, ""));
        let mut game = self.game(index)?;
        match &mut game {
            Game::CuChess(record) => pgn::play_list(record, &moves)?,
            Game::CuBar(record) => {
                let turns = split_turns(&moves);
                if let Content::Unsaved(state) = &self.content {
                    *record = Record::new(with_bag_for(state, &turns));
                }
                for turn in turns {
                    record.play_text(turn).map_err(|error| error.at(record.place_after(record.current(), turn)))?;
                }
            }
        }
        Ok(game)
    }

    /// It plays no move, so a faulty game has a label too.
    pub fn label(&self, index: usize) -> Label {
        self.span(index).map(|(text, span)| pgn::read_label(text, span)).unwrap_or_else(|| {
            let Ok(game) = self.game(index) else { return Label::default() };
            Label {
                players: game.header().seats.iter().map(|seat| seat.name.clone()).collect(),
                result: game.outcome_at(game.end_of_line(NodeId::START)).status.word().into(),
                date: game.header().day_started().unwrap_or_default(),
                event: game.header().tag("Event").unwrap_or_default().into(),
            }
        })
    }

    fn span(&self, index: usize) -> Option<(&str, Span)> {
        let Content::Many { text, spans } = &self.content else { return None };
        let span = spans.get().map_or_else(|| Splitter::new(text).nth(index), |spans| spans.get(index).copied());
        Some((text, span?))
    }
}

/// Splits a list of CuBar turns at its blanks, but not at those beside a comma, a plus or a colon.
fn split_turns(list: &str) -> Vec<&str> {
    const JOINTS: [char; 3] = [',', '+', ':'];
    let (mut turns, mut start, mut end) = (Vec::new(), 0, 0);
    for piece in list.split_inclusive(is_blank) {
        let (word, so_far) = (piece.trim_matches(is_blank), &list[start..end]);
        let opens_turn =
            word.contains(':') || ["draw", "pass"].iter().any(|turn| word.to_lowercase().starts_with(turn));
        let last = so_far.trim_end_matches(is_blank).chars().last().filter(|last| JOINTS.contains(last));
        if !word.is_empty() && !word.starts_with(JOINTS) && last.is_none_or(|last| last == ',' && opens_turn) {
            turns.push(so_far);
            start = end;
        }
        end += piece.len();
    }
    turns.push(&list[start..]);
    let is_number = |turn: &str| turn.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '…'));
    let trimmed = turns.into_iter().map(|turn| turn.trim_matches(|c| is_blank(c) || c == ','));
    let unnumbered = |turn: &str| turn.len() - turn.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').len();
    trimmed.filter(|turn| !is_number(turn)).map(|turn| &turn[unnumbered(turn)..]).collect()
}

/// The state with its bag in the order that the turns draw from it, as far as they are legal.
fn with_bag_for(start: &State, turns: &[&str]) -> State {
    let legal = turns.iter().scan(start.clone(), |state, text| {
        let turn: Turn;
        (*state, turn) = state.play(&text.parse().ok()?).ok()?;
        Some(turn)
    });
    start.with_order_implied_by(legal).unwrap_or_else(|_| start.clone())
}

/// Reads a `.culica` file, PGN, position text or a list of moves.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Games, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = decode(bytes)?;
    if is_json(&text) || json::own_object(&text).is_some() {
        return culica::read(&text).map(Games::one).map_err(|error| match json::text_has_key(&text, "puzzles") {
            true => Error::faulty("this is a puzzle book, not a game: open it in the window"),
            false => error,
        });
    }
    let text = unify_line_ends(text);
    if let Some(position) = (!Splitter::holds_games(&text)).then(|| position_text::find(&text)).flatten() {
        return read_position(position, options);
    }
    if Splitter::new(&text).next().is_none() {
        return Err(Error::faulty("this is empty: it holds no game and no position"));
    }
    Ok(Games::of(Content::Many { text, spans: OnceLock::new() }))
}

/// PGN may open with a brace too, and even with a quotation inside that.
fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim_start_matches(is_blank).strip_prefix('{') else { return false };
    let inside = inside.trim_start_matches(is_blank);
    let Some(key) = inside.strip_prefix('"') else {
        return inside.trim_matches(|c| is_blank(c) || c == '}').is_empty();
    };
    let Some((key, rest)) = key.split_once('"') else { return !key.contains('}') };
    let has_value = rest.trim_start_matches(is_blank).chars().next().is_none_or(|c| c == ':');
    key == "format" || (has_value && (text.contains("\"format\"") || !Splitter::holds_games(text)))
}

fn read_position(text: &str, options: &ReadOptions) -> Result<Games, Error> {
    match position_text::read(text)? {
        AnySetup::CuChess(setup) => Ok(Games::one(Record::new(Position::from_setup(&setup).map_err(Error::faulty)?))),
        AnySetup::CuBar(setup) => {
            let state = State::from_setup(&setup, HouseRules::default(), &mut options.rng()).map_err(Error::faulty)?;
            Ok(Games::of(Content::Unsaved(state)))
        }
    }
}

/// As [`read`]. Refusals name the file.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Games, Error> {
    named(read_bytes(path).and_then(|bytes| read(&bytes, options)), path.display().to_string())
}

fn named(games: Result<Games, Error>, origin: String) -> Result<Games, Error> {
    games.map_err(|error| error.at(&origin)).map(|games| Games { origin: Some(origin), ..games })
}

/// Reads a file that must be a `.culica` one.
pub fn read_culica(path: &Path) -> Result<Game, Error> {
    culica::read(&decode(&read_bytes(path)?)?)
}

/// A whole file, unless it is past the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Cause::Unreadable("this is a folder, not a file".into()).into());
    }
    if metadata.len() > MAX_BYTES as u64 {
        return Err(Cause::TooLarge.into());
    }
    read_to_limit(File::open(path)?, metadata.len() as usize)
}

/// A pipe has no size to ask for, and may never end.
fn read_to_limit(from: impl Read, expected: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(expected);
    from.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge.into()) } else { Ok(bytes) }
}

/// Opens a SOURCE: `cuchess`, `cubar`, `-` for standard input, an existing file, or a position, in that order.
pub fn open_source(source: &OsStr, options: &ReadOptions) -> Result<Games, Error> {
    let text = source.to_string_lossy();
    let is_file = Path::new(source).exists();
    match GameKind::of_word(&text).filter(|kind| text == kind.word() || !is_file) {
        Some(GameKind::CuChess) => Ok(Games::one(Record::new(Position::start()))),
        Some(GameKind::CuBar) if PLAYERS.contains(&options.players) => {
            Ok(Games::of(Content::Unsaved(State::deal(options.players, HouseRules::default(), &mut options.rng()))))
        }
        Some(GameKind::CuBar) => Err(Error::faulty("CuBar is for two to four players")),
        None if text == "-" => {
            let games = read_to_limit(io::stdin().lock(), 0).and_then(|bytes| read(&bytes, options));
            named(games, "standard input".into())
        }
        None if is_file => read_file(Path::new(source), options),
        None => match position_text::find(&text).filter(|_| !is_path(&text)) {
            Some(position) => read_position(&position.replace(super::text::BOM, ""), options),
            None => Err(Error::from(Cause::Unreadable(why_no_source(Path::new(source)))).at(shortened(&text, 300))),
        },
    }
}

fn is_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str);
    text.starts_with(['/', '.', '~']) || extension.is_some_and(|end| end.starts_with(char::is_alphabetic))
}

fn why_no_source(path: &Path) -> String {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => error.to_string(),
        _ => "there is no such file, and this is not a position, cuchess or cubar".into(),
    }
}
