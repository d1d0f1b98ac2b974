//! Reading and writing the user's files, off the UI thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::context::{AppContext, Contents, ExportWork, Request};
use super::dialogs::file::{FileAsk, FileDialog};
use super::dialogs::game_picker::GamePicker;
use super::widgets::Answer;
use crate::app::{Job, Worker};
use crate::content::Book;
use crate::locale::tr;
use crate::record::{Error, Game, Games, ReadOptions};
use crate::storage::{GameFile, GameStore, Import, OpenedGame, write_atomically};

/// A game that is ready for the game screen.
pub struct LoadedGame {
    pub game: Game,
    /// Its place in the folder of games.
    pub file: GameFile,
    /// The `.culica` file outside that folder that it came from, which Save writes to.
    pub own_path: Option<PathBuf>,
    pub from_the_start: bool,
    /// Another window has this game.
    pub is_copy: bool,
}

impl From<OpenedGame> for LoadedGame {
    fn from(OpenedGame { game, file, is_copy, .. }: OpenedGame) -> LoadedGame {
        LoadedGame { game, file, own_path: None, from_the_start: false, is_copy }
    }
}

impl LoadedGame {
    /// A game from outside the folder of games.
    pub fn adopted(game: Game, game_store: &GameStore, path: Option<&Path>) -> LoadedGame {
        let is_ours = |path: &&Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("culica"));
        let own_path = path.filter(is_ours).map(Path::to_owned);
        let file = game_store.adopt(&game);
        if let Some(path) = &own_path {
            file.read_devices_beside(path);
        }
        LoadedGame { file, game, own_path, from_the_start: false, is_copy: false }
    }
}

/// What a reading job found.
enum Loaded {
    One(Box<LoadedGame>),
    Many(GamePicker),
    Book(Book),
}

type OnChosen = Box<dyn FnOnce(PathBuf) -> Request>;

/// The file dialog, the picker of games, and the jobs that read and write.
#[derive(Default)]
pub struct Files {
    dialog: Option<(FileDialog, OnChosen)>,
    reading: Option<Job<Result<Loaded, String>>>,
    picker: Option<GamePicker>,
    writing: Vec<Job<Result<String, String>>>,
}

impl Files {
    /// `window` is the real window, if there is one.
    pub fn choose(&mut self, ask: FileAsk, on_chosen: OnChosen, window: Option<&eframe::Frame>, app: &AppContext) {
        let parent = window.filter(|_| app.settings.system_dialogs);
        let sandbox = window.is_none().then(|| app.folders.data(""));
        self.dialog = Some((FileDialog::new(ask, parent, sandbox, &app.waker), on_chosen));
    }

    pub fn open(&mut self, path: PathBuf, from_the_start: bool, app: &AppContext) {
        self.read(app, move |game_store| match game_store.find(&path) {
            Some(own) => Ok(Loaded::One(Box::new(LoadedGame { from_the_start, ..game_store.open(&own)?.into() }))),
            None => Import::from_file(&path, &ReadOptions::default())
                .and_then(|import| load(import, game_store, Some(&path)))
                .map_err(|error| error.to_string()),
        });
    }

    pub fn paste(&mut self, text: String, app: &AppContext) {
        self.read(app, move |game_store| {
            Import::from_bytes(text.as_bytes(), &ReadOptions::default())
                .and_then(|import| load(import, game_store, None))
                .map_err(|error| tr!("file-paste-refused", cause = error.to_string()))
        });
    }

    pub fn pick_from(&mut self, games: Arc<Games>, app: &AppContext) {
        self.read(app, move |_| Ok(Loaded::Many(GamePicker::new(games))));
    }

    /// Forgets a game on its way in, since another has been chosen since.
    pub fn cancel_reading(&mut self) {
        self.reading = None;
        self.picker = None;
    }

    pub fn write(&mut self, path: PathBuf, contents: Contents, app: &AppContext) {
        self.writing.push(Job::spawn(&app.waker, move |_| {
            let written = contents()
                .and_then(|bytes| write_atomically(&path, &bytes).map_err(|error| Error::from(error).to_string()));
            let path = path.display().to_string();
            match written {
                Ok(()) => Ok(tr!("file-saved", path = path)),
                Err(cause) => Err(tr!("file-not-written", path = path, cause = cause)),
            }
        }));
    }

    pub fn export(&mut self, work: ExportWork, app: &AppContext) {
        self.writing
            .push(Job::spawn(&app.waker, move |worker| work(&|message| worker.report(Ok(message)), worker.stop())));
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.as_ref().is_some_and(|(dialog, _)| dialog.is_modal()) || self.picker.is_some()
    }

    /// Waits for the files being written, since the window is closing.
    pub fn finish_writing(&mut self) {
        for job in self.writing.drain(..) {
            job.hurry();
            job.wait();
        }
    }

    /// Takes the jobs' answers, and gives a game if one has been read.
    pub fn poll(&mut self, app: &mut AppContext) -> Option<LoadedGame> {
        self.writing.retain_mut(|job| {
            match job.poll() {
                Some(Ok(message)) => app.banners.info(message),
                Some(Err(error)) => app.banners.error(error),
                None => {}
            }
            !job.is_finished()
        });
        match self.reading.as_mut()?.poll()? {
            Ok(Loaded::One(loaded)) => return Some(*loaded),
            Ok(Loaded::Many(picker)) => self.picker = Some(picker),
            Ok(Loaded::Book(book)) => app.request(Request::Book(book)),
            Err(error) => match &mut self.picker {
                Some(picker) => picker.show_error(error),
                None => app.banners.error(error),
            },
        }
        None
    }

    pub fn show(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some((mut dialog, on_chosen)) = self.dialog.take() {
            match dialog.show(ctx) {
                Answer::Waiting => self.dialog = Some((dialog, on_chosen)),
                Answer::Chosen(path) => app.request(on_chosen(path)),
                Answer::Cancelled => {}
            }
        }
        match self.picker.as_mut().map(|picker| (picker.show(ctx), picker.games())) {
            Some((Answer::Chosen(index), games)) => self.read(app, move |game_store| {
                let game = games.game(index).map_err(|error| error.to_string())?;
                Ok(Loaded::One(Box::new(LoadedGame::adopted(game, game_store, None))))
            }),
            Some((Answer::Cancelled, _)) => self.cancel_reading(),
            Some((Answer::Waiting, _)) | None => {}
        }
    }

    fn read(&mut self, app: &AppContext, work: impl FnOnce(&GameStore) -> Result<Loaded, String> + Send + 'static) {
        let game_store = app.game_store.clone();
        self.reading = Some(Job::spawn(&app.waker, move |_: &Worker<_>| work(&game_store)));
    }
}

fn load(import: Import, game_store: &GameStore, path: Option<&Path>) -> Result<Loaded, Error> {
    Ok(match import {
        Import::Book(book) => Loaded::Book(book),
        Import::Games(games) if games.count() > 1 => Loaded::Many(GamePicker::new(Arc::new(games))),
        Import::Games(games) => Loaded::One(Box::new(LoadedGame::adopted(games.game(0)?, game_store, path))),
    })
}
