//! What every screen shares: the settings, the folders, the voice, and a way to ask the app for things.

use std::path::PathBuf;
use std::sync::Arc;

use super::banners::Banners;
use super::command::Command;
use super::dialogs::file::FileAsk;
use super::sound::Speaker;
use crate::app::{Settings, Sound, Waker};
use crate::content::{Book, Puzzle, Rule};
use crate::record::{AnyPosition, Game, GameKind};
use crate::storage::{BookStore, Folders, GameStore, Saver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Analysis,
    Editor,
    Puzzles,
    Learn,
    Games,
}

impl Tab {
    pub const ALL: [(Tab, &str); 6] = [
        (Tab::Play, "Play"),
        (Tab::Analysis, "Analysis"),
        (Tab::Editor, "Editor"),
        (Tab::Puzzles, "Puzzles"),
        (Tab::Learn, "Learn"),
        (Tab::Games, "Games"),
    ];
}

/// Makes a file's bytes, off the UI thread.
pub type Contents = Box<dyn FnOnce() -> Result<Vec<u8>, String> + Send>;

/// Something that a screen cannot do by itself. The app does it at the end of the frame.
pub enum Request {
    Command(Command),
    Go(Tab),
    /// Opens the New game dialog, for a given position or for the usual start.
    NewGame(Option<AnyPosition>),
    /// Puts a game on the table. The one that was there stays in the library.
    Play(Box<Game>),
    Analyse(Box<Game>),
    /// Puts a copy of a position in the editor.
    Edit(AnyPosition),
    /// Puts a puzzle of the book with this title in the editor.
    Revise(String, Box<Puzzle>),
    /// Begins the puzzle on a page of the book with this title.
    Solve(String, usize),
    /// Opens a puzzle book from outside.
    Book(Book),
    /// Opens the next lesson of a game.
    Learn(GameKind),
    /// Opens a page of the rules, with a way back.
    Rule(Rule),
    Open(PathBuf),
    /// Opens a game at its start.
    Replay(PathBuf),
    /// Takes a game off the table, if it is there, and moves it to the trash.
    Delete(PathBuf),
    /// Asks for a file, and makes the next request with it.
    ChooseFile(FileAsk, Box<dyn FnOnce(PathBuf) -> Request>),
    /// Writes a file in the background, and says how that went.
    Write(PathBuf, Contents),
    /// Writes the game on the table to a file, which Save then goes on using.
    SaveGame(PathBuf),
}

pub struct AppContext {
    pub preferences: Settings,
    pub folders: Folders,
    pub game_store: GameStore,
    pub book_store: BookStore,
    pub saver: Arc<Saver>,
    pub waker: Waker,
    pub banners: Banners,
    speaker: Option<Speaker>,
    requests: Vec<Request>,
    /// For screen readers, and whether it was begun in this frame.
    announcement: (String, bool),
}

impl AppContext {
    pub fn new(preferences: Settings, folders: Folders, waker: Waker, speaker: Option<Speaker>) -> AppContext {
        let wakes_for_saver = waker.clone();
        AppContext {
            preferences,
            game_store: GameStore::new(&folders),
            book_store: BookStore::new(&folders),
            folders,
            saver: Arc::new(Saver::new(move || wakes_for_saver.wake())),
            waker,
            banners: Banners::default(),
            speaker,
            requests: Vec::new(),
            announcement: Default::default(),
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn command(&mut self, command: Command) {
        self.request(Request::Command(command));
    }

    /// Asks where to write a file, and writes it.
    pub fn export(&mut self, ask: FileAsk, contents: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static) {
        self.request(Request::ChooseFile(ask, Box::new(|path| Request::Write(path, Box::new(contents)))));
    }

    /// Reads the puzzle books that have changed, and names any that cannot be read.
    pub fn refresh_books(&mut self) {
        self.book_store.refresh().into_iter().for_each(|fault| self.banners.error(fault));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn sound(&mut self, sound: Sound) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !self.preferences.muted) {
            speaker.play(sound);
        }
    }

    /// Has a screen reader say something. All that is announced in one frame is said together.
    pub fn announce(&mut self, words: &str) {
        let (text, is_fresh) = &mut self.announcement;
        *text = if *is_fresh { format!("{text} {words}") } else { words.to_owned() };
        *is_fresh = true;
    }

    /// The latest announcement, at the end of a frame.
    pub fn announced(&mut self) -> &str {
        self.announcement.1 = false;
        &self.announcement.0
    }
}
