//! Reading and writing the user's files, off the UI thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::context::{AppContext, Contents, Request};
use super::dialogs::file::{Answer, FileAsk, FileDialog};
use super::dialogs::picker::Picker;
use crate::app::{Job, Worker};
use crate::content::Book;
use crate::record::{self, Game, Games, ReadOptions};
use crate::storage::{GameFile, GameStore, Opened, is_book, read_book, write_atomically};

/// A game that is ready for the table.
pub struct LoadedGame {
    pub game: Game,
    /// Its place in the library.
    pub file: GameFile,
    /// The `.culica` file outside the library that it came from, which Save writes to.
    pub own_path: Option<PathBuf>,
    pub from_the_start: bool,
    /// Another window has this game.
    pub is_copy: bool,
}

impl From<Opened> for LoadedGame {
    fn from(Opened { game, file, is_copy }: Opened) -> LoadedGame {
        LoadedGame { game, file, own_path: None, from_the_start: false, is_copy }
    }
}

impl LoadedGame {
    /// A game from outside the library.
    pub fn adopted(game: Game, game_store: &GameStore, path: Option<&Path>) -> LoadedGame {
        let is_ours = |path: &&Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("culica"));
        let own_path = path.filter(is_ours).map(Path::to_owned);
        LoadedGame { file: game_store.adopt(&game), game, own_path, from_the_start: false, is_copy: false }
    }
}

enum Read {
    One(Box<LoadedGame>),
    Many(Picker),
    Book(Book),
}

type Then = Box<dyn FnOnce(PathBuf) -> Request>;

#[derive(Default)]
pub struct Files {
    dialog: Option<(FileDialog, Then)>,
    reading: Option<Job<Result<Read, String>>>,
    picker: Option<Picker>,
    writing: Vec<Job<Result<String, String>>>,
}

impl Files {
    /// `window` is the real window, if there is one.
    pub fn choose(&mut self, ask: FileAsk, then: Then, window: Option<&eframe::Frame>, app: &AppContext) {
        let parent = window.filter(|_| app.preferences.system_dialogs);
        let sandbox = window.is_none().then(|| app.folders.data(""));
        self.dialog = Some((FileDialog::new(ask, parent, sandbox, &app.waker), then));
    }

    pub fn open(&mut self, path: PathBuf, from_the_start: bool, app: &AppContext) {
        self.read(app, move |game_store| match game_store.find(&path) {
            Some(own) => Ok(Read::One(Box::new(LoadedGame { from_the_start, ..game_store.open(&own)?.into() }))),
            None => match record::read_file(&path, &ReadOptions::default()) {
                Err(_) if is_book(&path) => read_book(&path).map(Read::Book).map_err(|error| error.to_string()),
                games => one_or_many(games, game_store, Some(&path)),
            },
        });
    }

    pub fn paste(&mut self, text: String, app: &AppContext) {
        self.read(app, move |game_store| {
            let read = match record::read(text.as_bytes(), &ReadOptions::default()) {
                Err(_) if Book::is_meant_by(text.as_bytes()) => {
                    Book::read(text.as_bytes()).map(Read::Book).map_err(|error| error.to_string())
                }
                games => one_or_many(games, game_store, None),
            };
            read.map_err(|error| format!("The pasted text: {error}"))
        });
    }

    pub fn pick_from(&mut self, games: Arc<Games>, app: &AppContext) {
        self.read(app, move |_| Ok(Read::Many(Picker::new(games))));
    }

    /// Forgets a game on its way in, since another has been chosen since.
    pub fn cancel_reading(&mut self) {
        (self.reading, self.picker) = (None, None);
    }

    pub fn write(&mut self, path: PathBuf, contents: Contents, app: &AppContext) {
        self.writing.push(Job::spawn(&app.waker, move |_| {
            let written =
                contents().and_then(|bytes| write_atomically(&path, &bytes).map_err(|error| error.to_string()));
            match written {
                Ok(()) => Ok(format!("Saved {}", path.display())),
                Err(error) => Err(format!("{} could not be written: {error}", path.display())),
            }
        }));
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.picker.is_some()
    }

    /// Waits for the files being written, since the window is closing.
    pub fn finish_writing(&mut self) {
        self.writing.drain(..).for_each(Job::wait);
    }

    /// Takes the jobs' answers, and gives a game if one has been read.
    pub fn poll(&mut self, app: &mut AppContext) -> Option<LoadedGame> {
        self.writing.retain_mut(|job| {
            match job.poll() {
                Some(Ok(news)) => app.banners.info(news),
                Some(Err(fault)) => app.banners.error(fault),
                None => {}
            }
            !job.is_finished()
        });
        match self.reading.as_mut()?.poll()? {
            Ok(Read::One(loaded)) => return Some(*loaded),
            Ok(Read::Many(picker)) => self.picker = Some(picker),
            Ok(Read::Book(book)) => app.request(Request::Book(book)),
            Err(fault) => match &mut self.picker {
                Some(picker) => picker.refuse(fault),
                None => app.banners.error(fault),
            },
        }
        None
    }

    pub fn show(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some((mut dialog, then)) = self.dialog.take() {
            match dialog.show(ctx) {
                Answer::Waiting => self.dialog = Some((dialog, then)),
                Answer::Chosen(path) => app.request(then(path)),
                Answer::Cancelled => {}
            }
        }
        match self.picker.as_mut().map(|picker| (picker.show(ctx), picker.games())) {
            Some((Answer::Chosen(index), games)) => self.read(app, move |game_store| {
                let game = games.game(index).map_err(|error| error.to_string())?;
                Ok(Read::One(Box::new(LoadedGame::adopted(game, game_store, None))))
            }),
            Some((Answer::Cancelled, _)) => self.cancel_reading(),
            Some((Answer::Waiting, _)) | None => {}
        }
    }

    fn read(&mut self, app: &AppContext, work: impl FnOnce(&GameStore) -> Result<Read, String> + Send + 'static) {
        let game_store = app.game_store.clone();
        self.reading = Some(Job::spawn(&app.waker, move |_: &Worker<_>| work(&game_store)));
    }
}

fn one_or_many(
    games: Result<Games, record::Error>,
    game_store: &GameStore,
    path: Option<&Path>,
) -> Result<Read, String> {
    let games = games.map_err(|error| error.to_string())?;
    if games.count() > 1 {
        return Ok(Read::Many(Picker::new(Arc::new(games))));
    }
    let game = games.game(0).map_err(|error| error.to_string())?;
    Ok(Read::One(Box::new(LoadedGame::adopted(game, game_store, path))))
}
