//! What every screen shares: the settings, the stores, sound and speech, and a way to ask the app for things.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::banners::Banners;
use super::command::Command;
use super::dialogs::file::FileAsk;
use super::disk_queue::DiskQueue;
use super::sound::Speaker;
use crate::app::players::{Person, Players, SavedResults};
use crate::app::puzzles::mistakes::Mistakes;
use crate::app::{NewGameOptions, Settings, Sound, Waker};
use crate::content::{Book, Puzzle, Rule};
use crate::locale::{self, tr};
use crate::record::{AnyPosition, Game, GameKind};
use crate::storage::{BookStore, Folders, GameStore, Persisted, Saver, Stored, TablebaseCache, Trashed};

/// A place in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Home,
    Play,
    Analysis,
    Editor,
    Puzzles,
    Learn,
    Games,
    Players,
}

impl Tab {
    pub const ALL: [Tab; 8] =
        [Tab::Home, Tab::Play, Tab::Analysis, Tab::Learn, Tab::Puzzles, Tab::Editor, Tab::Games, Tab::Players];

    /// Whether it is one of the two modes of the game screen.
    pub fn is_game(self) -> bool {
        matches!(self, Tab::Play | Tab::Analysis)
    }

    pub fn label(self) -> &'static str {
        match self {
            Tab::Home => tr!("tab-home"),
            Tab::Play => tr!("tab-play"),
            Tab::Analysis => tr!("tab-analysis"),
            Tab::Learn => tr!("tab-learn"),
            Tab::Puzzles => tr!("tab-puzzles"),
            Tab::Editor => tr!("tab-editor"),
            Tab::Games => tr!("tab-games"),
            Tab::Players => tr!("tab-players"),
        }
    }
}

/// Makes a file's bytes, off the UI thread.
pub type Contents = Box<dyn FnOnce() -> Result<Vec<u8>, String> + Send>;

/// Writes files off the UI thread, and gives a message on how that went. It is given a way to say how far it is,
/// and a flag that is set when the window closes.
pub type ExportWork = Box<dyn FnOnce(&dyn Fn(String), &AtomicBool) -> Result<String, String> + Send>;

/// Something that a screen cannot do by itself. The app does it at the end of the frame.
pub enum Request {
    Command(Command),
    Go(Tab),
    /// Closes the window, or with a save that failed asks first.
    Close {
        failure: Option<String>,
    },
    /// Opens the New game dialog, for a given position or for the usual start.
    NewGame(Option<AnyPosition>),
    /// Starts the game that these choices describe, after a question if it needs one. See [`AppContext::start_game`].
    Start(Box<NewGameOptions>, Option<AnyPosition>),
    /// Opens a game for play. The one that was there stays stored.
    Play(Box<Game>),
    /// Likewise, with the people in these seats on their own devices.
    PlayOnDevices(Box<Game>, Vec<usize>),
    /// Puts the rematch of the game on the table in its place.
    PlayAgain(Box<Game>),
    Analyse(Box<Game>),
    /// Puts a copy of a position in the editor.
    Edit(AnyPosition),
    /// Puts the puzzle on a page of the book with this title in the editor.
    Revise(String, usize, Box<Puzzle>),
    /// Begins the puzzle on a page of the book with this title.
    Solve(String, usize),
    /// Opens a puzzle book from outside.
    Book(Book),
    /// Opens the stored book with this title.
    ShowBook(String),
    /// The stored books have been read again.
    BooksChanged,
    /// The stored games have changed, perhaps by this one going to the trash.
    GamesChanged(Option<Trashed>),
    /// Opens the next lesson of a game.
    Learn(GameKind),
    /// Opens a page of the rules, with a way back.
    Rule(Rule),
    Open(PathBuf),
    /// Opens a game at its start.
    Replay(PathBuf),
    /// Takes a game off the screen, if it is open, and moves it to the trash.
    Delete(PathBuf),
    /// Asks for a file, and makes the next request with it.
    ChooseFile(FileAsk, Box<dyn FnOnce(PathBuf) -> Request>),
    /// Writes a file in the background, and says how that went.
    Write(PathBuf, Contents),
    /// Likewise, for work that writes more than one file or takes long.
    Export(ExportWork),
    /// Writes the open game to a file, which Save then goes on using.
    SaveGame(PathBuf),
}

/// The state that outlives any one screen.
pub struct AppContext {
    pub settings: Persisted<Settings>,
    pub players: Players,
    /// From reviewed games, to come back as puzzles.
    pub mistakes: Persisted<Mistakes>,
    /// The time since the start, which also advances while the window is hidden.
    pub now: Duration,
    pub folders: Folders,
    pub game_store: GameStore,
    pub tablebase_cache: TablebaseCache,
    /// As they were last read. [`AppContext::on_disk`] changes them.
    pub books: BookStore,
    pub saver: Arc<Saver>,
    pub waker: Waker,
    pub banners: Banners,
    disk: DiskQueue<AppContext>,
    speaker: Option<Speaker>,
    requests: Vec<Request>,
    /// What a screen reader was last given to say, and what is to be said at the end of this frame.
    announcement: String,
    to_announce: Vec<String>,
}

impl AppContext {
    pub fn new(folders: Folders, waker: Waker, speaker: Option<Speaker>) -> AppContext {
        let wakes_for_saver = waker.clone();
        let (settings, settings_error) = Persisted::load(&folders);
        let (players, players_error) = Players::load(&folders, &settings);
        let (mistakes, mistakes_error) = Persisted::load(&folders);
        let mut banners = Banners::default();
        for error in [settings_error, players_error, mistakes_error].into_iter().flatten() {
            banners.error(error);
        }
        AppContext {
            settings,
            players,
            mistakes,
            now: Duration::ZERO,
            disk: DiskQueue::new(),
            game_store: GameStore::new(&folders),
            tablebase_cache: TablebaseCache::new(&folders),
            books: BookStore::new(&folders),
            folders,
            saver: Arc::new(Saver::new(move || wakes_for_saver.wake())),
            waker,
            banners,
            speaker,
            requests: Vec::new(),
            announcement: String::new(),
            to_announce: Vec::new(),
        }
    }

    /// Reads a stored file. It waits for the disk, so it is for before the first frame.
    pub fn load<T: Stored>(&mut self) -> Persisted<T> {
        let (value, error) = Persisted::load(&self.folders);
        if let Some(error) = error {
            self.banners.error(error);
        }
        value
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn command(&mut self, command: Command) {
        self.request(Request::Command(command));
    }

    /// Whose lessons and puzzles are on the screen, and who takes the first seat of a new game.
    pub fn current_player(&self) -> Person {
        self.players.person(&self.settings.learner)
    }

    pub fn choose_player(&mut self, person: &Person) {
        self.settings.learner.clone_from(&person.id);
    }

    /// Reads the list of players and all their results again, in the background.
    pub fn refresh_players(&mut self) {
        self.players.refresh(&self.saver);
        self.mistakes.refresh(&self.saver);
        let (folders, games, saver) = (self.folders.clone(), self.game_store.clone(), self.saver.clone());
        let read = move |_: &mut _| {
            saver.flush();
            Ok(SavedResults::read(&folders, &games))
        };
        self.on_disk(read, |app, results| app.players.set_results(results));
    }

    /// Starts a game. Just after the window opens, that waits for the ratings.
    pub fn start_game(&mut self, options: NewGameOptions, start: Option<AnyPosition>) {
        let start = |app: &mut AppContext, ()| app.request(Request::Start(Box::new(options), start));
        if self.players.has_results() { start(self, ()) } else { self.on_disk(|_| Ok(()), start) }
    }

    /// Starts a game of the current player against the computer that should be an even match.
    pub fn play_even_game(&mut self, kind: GameKind) {
        self.start_game(NewGameOptions::even_game(kind, &self.current_player()), None);
    }

    /// Asks where to write a file, and writes it.
    pub fn export(&mut self, ask: FileAsk, contents: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static) {
        self.request(Request::ChooseFile(ask, Box::new(|path| Request::Write(path, Box::new(contents)))));
    }

    /// Does `work` in the background, after all earlier work, and then `then` with its result. An error gets a banner.
    pub fn on_disk<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut BookStore) -> Result<T, String> + Send + 'static,
        then: impl FnOnce(&mut AppContext, T) + Send + 'static,
    ) {
        self.disk.push(|books| match work(books) {
            Ok(result) => Box::new(|app: &mut AppContext| then(app, result)),
            Err(error) => Box::new(|app: &mut AppContext| app.banners.error(error)),
        });
        self.waker.wake();
    }

    /// Completes the work on the disk that is done. With `blocks`, for a window that is closing, it waits for all of it.
    pub fn poll_disk(&mut self, blocks: bool) {
        while !self.disk.is_empty() {
            match self.disk.poll(&mut self.books, &self.waker, blocks) {
                Some(completion) => completion(self),
                None if blocks => {}
                None => break,
            }
        }
    }

    /// Reads the puzzle books that have changed, and names any that cannot be read.
    pub fn refresh_books(&mut self) {
        self.on_disk(
            |books| Ok(books.refresh()),
            |app, errors| {
                for error in errors {
                    app.banners.error(error);
                }
                app.request(Request::BooksChanged);
            },
        );
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted
            && let Some(speaker) = &mut self.speaker
        {
            speaker.play(sound);
        }
    }

    /// Has a screen reader say something. All that is announced in one frame is said together.
    pub fn announce(&mut self, words: &str) {
        self.to_announce.push(words.to_owned());
    }

    /// The latest announcement, at the end of a frame.
    pub fn announced(&mut self) -> &str {
        let words = locale::sentences(std::mem::take(&mut self.to_announce));
        if !words.is_empty() {
            // Only text that has changed is spoken, so a repeat gets a blank at its end.
            self.announcement = if words == self.announcement { words + " " } else { words };
        }
        &self.announcement
    }
}
