//! The `games` folder: a file for each game, the last one to resume, the list of all, and the trash.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::atomic::{check_writable, move_without_overwriting, remove_stale_temporaries, rename_damaged, shown};
use super::device_file::{self, DeviceFile};
use super::file_lock::FileLock;
use super::folders::is_visible_with_extension;
use super::persisted::is_damage;
use super::{Folders, Saver, lock};
use crate::locale::{LazyText, sentences, tr};
use crate::record::{self, Error, Game, GameKind, Summary};

const EXTENSION: &str = "culica";

/// A game's own file, which no other window will write to while this, a clone or a waiting save lasts.
#[derive(Clone, Debug)]
pub struct GameFile(Arc<OpenFile>);

#[derive(Debug)]
struct OpenFile {
    path: PathBuf,
    /// What the file holds, or will hold once the saver has caught up.
    latest: Mutex<Option<Arc<Game>>>,
    /// Likewise the private file beside it, or the notice that it cannot be read.
    devices: Mutex<Result<Option<DeviceFile>, LazyText>>,
    lock_path: PathBuf,
    /// A new game's is taken with its first save, off the UI thread.
    lock: OnceLock<Option<FileLock>>,
}

impl GameFile {
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// How the game was last served to devices, if it was. The error is a message that names the private file.
    pub fn devices(&self) -> Result<Option<DeviceFile>, String> {
        lock(&self.0.devices).clone().map_err(|notice| notice.to_string())
    }

    /// Hands the private file to the saver. With none, it is removed.
    pub fn save_devices(&self, saver: &Saver, devices: Option<DeviceFile>) {
        *lock(&self.0.devices) = Ok(devices.clone());
        device_file::save_beside(&self.0.path, saver, devices);
    }

    /// Reads the private file beside a game's file, unless this game has one already.
    pub fn read_devices_beside(&self, game: &Path) {
        if self.devices() == Ok(None) {
            *lock(&self.0.devices) = device_file::read_beside(game);
        }
    }

    /// Hands a snapshot to the saver, and returns at once.
    pub fn save(&self, saver: &Saver, game: &Game) {
        *lock(&self.0.latest) = Some(Arc::new(game.clone()));
        self.save_again(saver);
    }

    /// Writes the latest snapshot, if there is one, since its file may have been deleted.
    pub fn save_again(&self, saver: &Saver) {
        let Some(snapshot) = lock(&self.0.latest).clone() else { return };
        let held = self.clone();
        saver.save(self.0.path.clone(), move || {
            held.0.lock.get_or_init(|| FileLock::take(held.0.lock_path.clone()));
            record::write_culica(&snapshot)
        });
    }
}

#[derive(Debug)]
pub struct OpenedGame {
    pub game: Game,
    pub file: GameFile,
    /// Another window has this game, so `file` is a new one.
    pub is_copy: bool,
    /// For a game that was resumed at the start.
    pub marker: Option<OpeningMarker>,
}

/// A file that says that a game is being opened. A crash or a hang leaves it behind; any other drop removes it.
#[derive(Debug)]
pub struct OpeningMarker(PathBuf);

impl Drop for OpeningMarker {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = fs::remove_file(&self.0);
        }
    }
}

/// A line of the list of games.
#[derive(Clone, Debug)]
pub struct GameEntry {
    pub path: PathBuf,
    pub modified: Timestamp,
    pub summary: Result<Summary, Error>,
}

/// A deleted game, and the way back for it.
#[derive(Clone, Debug)]
pub struct Trashed {
    now: PathBuf,
    before: PathBuf,
}

/// One window's way into the folder. A clone is the same window's, and may go to another thread.
#[derive(Clone, Debug)]
pub struct GameStore {
    folders: Folders,
    held: Arc<Mutex<Vec<Weak<OpenFile>>>>,
}

impl GameStore {
    pub fn new(folders: &Folders) -> GameStore {
        remove_stale_temporaries(&folders.games());
        GameStore { folders: folders.clone(), held: Arc::default() }
    }

    /// A file for a new game, under a name that no other has. It appears on disk with the first save.
    pub fn create(&self, game: &Game) -> GameFile {
        let name = format!("{}-{:08x}.{EXTENSION}", file_stem(game), rand::random::<u32>());
        let path = self.folders.games().join(name);
        self.hold(OnceLock::new(), path)
    }

    /// As [`GameStore::create`], but a file that holds just this game already is used again, unless another window has
    /// it. So a game from outside is listed once, however often it is opened. This reads the folder.
    pub fn adopt(&self, game: &Game) -> GameFile {
        let twin = record::write_culica(game).ok().and_then(|text| {
            let holds_it = |file: &GameFile| match lock(&file.0.latest).clone() {
                Some(latest) => record::write_culica(&latest).is_ok_and(|latest| latest == text),
                None => fs::read(file.path()).is_ok_and(|bytes| bytes == text.as_bytes()),
            };
            let alike = self.files().filter(|entry| entry.metadata().is_ok_and(|file| file.len() == text.len() as u64));
            alike.filter_map(|entry| self.take(&entry.path())).find(holds_it)
        });
        twin.unwrap_or_else(|| self.create(game))
    }

    /// A hold on a `.culica` file wherever it lies, to save the game there. None if it cannot be written, or is held.
    pub fn hold_in_place(&self, path: &Path) -> Option<GameFile> {
        let path = self.find(path).or_else(|| fs::canonicalize(path).ok())?;
        let is_writable = fs::metadata(&path).is_ok_and(|file| file.is_file() && !file.permissions().readonly());
        if !is_game(&path) || !is_writable || check_writable(&path).is_err() {
            return None;
        }
        self.take(&path)
    }

    /// The store's own name for a path, if that is one of its games.
    pub fn find(&self, path: &Path) -> Option<PathBuf> {
        let own = self.folders.games().join(path.file_name()?);
        (is_game(&own) && fs::canonicalize(path).ok()? == fs::canonicalize(&own).ok()?).then_some(own)
    }

    /// Opens one of the stored games to play on, which makes it the last game. A damaged file is kept aside.
    /// The error is a notice that names the file.
    pub fn open(&self, path: &Path) -> Result<OpenedGame, String> {
        let file = self.take(path);
        if file.is_some() {
            drop(OpeningMarker(self.marker_path(path)));
        }
        self.read(path, file)
    }

    fn read(&self, path: &Path, file: Option<GameFile>) -> Result<OpenedGame, String> {
        let latest = file.as_ref().and_then(|file| lock(&file.0.latest).as_deref().cloned());
        let game = latest.map_or_else(|| record::read_culica(path), Ok).map_err(|error| {
            let fate = if file.is_some()
                && is_damage(&error)
                && let Ok(kept) = rename_damaged(path)
            {
                tr!("file-kept-as", path = shown(&kept))
            } else {
                tr!("file-left").to_owned()
            };
            sentences([tr!("file-not-read", path = shown(path), cause = error.to_string()), fate])
        })?;
        // A copy would seat everyone at this screen, with their racks.
        let has_racks = game.kind() == GameKind::CuBar && !game.outcome().is_over();
        if file.is_none() && has_racks && !matches!(device_file::read_beside(path), Ok(None)) {
            return Err(tr!("file-on-devices-elsewhere", path = shown(path)));
        }
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(OpenedGame { is_copy: file.is_none(), file: file.unwrap_or_else(|| self.create(&game)), game, marker: None })
    }

    /// Opens the game that was last saved or opened, if there is any, unless its last opening never finished.
    pub fn resume(&self) -> Option<Result<OpenedGame, String>> {
        let last = self.files().filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).max();
        let (_, path) = last?;
        let (file, marker) = (self.take(&path), self.marker_path(&path));
        if file.is_none() {
            return Some(self.read(&path, None));
        }
        if File::create_new(&marker).is_err_and(|error| error.kind() == std::io::ErrorKind::AlreadyExists) {
            return Some(Err(tr!("file-not-resumed", path = shown(&path))));
        }
        let marker = Some(OpeningMarker(marker));
        Some(self.read(&path, file).map(|opened| OpenedGame { marker, ..opened }))
    }

    /// Every game, the latest first. No move is replayed.
    pub fn list(&self) -> Vec<GameEntry> {
        let entry = |found: fs::DirEntry| {
            let modified = found.metadata().and_then(|metadata| metadata.modified()).ok();
            let modified = modified.and_then(|time| time.try_into().ok()).unwrap_or(Timestamp::UNIX_EPOCH);
            let path = found.path();
            GameEntry { summary: Summary::read(&path), modified, path }
        };
        let mut entries: Vec<GameEntry> = self.files().map(entry).collect();
        entries.sort_by_cached_key(|entry| Reverse(entry.modified));
        entries
    }

    /// Moves a game to the trash folder, unless another window has it. Saving it again would bring it back.
    pub fn delete(&self, path: &Path, saver: &Saver) -> Result<Trashed, String> {
        let file = self.take(path).ok_or_else(|| tr!("file-not-deleted-while-open", path = shown(path)))?;
        saver.flush();
        let wanted = self.folders.data("trash").join(path.file_name().unwrap_or_default());
        let now = move_without_overwriting(path, &wanted)
            .map_err(|error| tr!("file-not-deleted", path = shown(path), cause = Error::from(error).to_string()))?;
        saver.forget(path);
        if file.devices() != Ok(None) {
            file.save_devices(saver, None);
        }
        Ok(Trashed { now, before: path.into() })
    }

    /// Brings a deleted game back, and says where it now is.
    pub fn restore(&self, trashed: &Trashed) -> Result<PathBuf, String> {
        move_without_overwriting(&trashed.now, &trashed.before).map_err(|error| {
            tr!("file-not-restored", path = shown(&trashed.now), cause = Error::from(error).to_string())
        })
    }

    fn files(&self) -> impl Iterator<Item = fs::DirEntry> {
        let entries = fs::read_dir(self.folders.games()).into_iter().flatten().flatten();
        entries
            .filter(|entry| is_game(entry.file_name().as_ref()))
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file() || entry.path().is_file()))
    }

    /// This window's hold on a file; none if another window has it.
    fn take(&self, path: &Path) -> Option<GameFile> {
        let ours = lock(&self.held).iter().filter_map(Weak::upgrade).find(|held| held.path == path);
        ours.map(GameFile).or_else(|| {
            let file = self.hold(Some(FileLock::take(self.lock_path(path))?).into(), path.into());
            file.read_devices_beside(path);
            Some(file)
        })
    }

    fn marker_path(&self, path: &Path) -> PathBuf {
        self.lock_path(path).with_extension("opening")
    }

    fn lock_path(&self, path: &Path) -> PathBuf {
        let locks = self.folders.data("locks");
        if path.parent() == Some(&self.folders.games()) {
            return locks.join(path.file_name().unwrap_or_default()).with_extension("lock");
        }
        // Files in two other folders may have one name.
        locks.join(format!("{:016x}.lock", BuildHasherDefault::<DefaultHasher>::default().hash_one(path)))
    }

    fn hold(&self, file_lock: OnceLock<Option<FileLock>>, path: PathBuf) -> GameFile {
        let (latest, devices) = (Mutex::default(), Mutex::new(Ok(None)));
        let held = Arc::new(OpenFile { lock_path: self.lock_path(&path), path, latest, devices, lock: file_lock });
        let mut all = lock(&self.held);
        all.retain(|held| held.strong_count() > 0);
        all.push(Arc::downgrade(&held));
        GameFile(held)
    }
}

fn is_game(path: &Path) -> bool {
    is_visible_with_extension(path, EXTENSION)
}

/// A file name for a game, without an extension, that is safe on every system: `2025-03-31-cuchess-Ann-Bo`.
pub fn file_stem(game: &Game) -> String {
    const NAME_BYTES: usize = 24;
    let day = game.header().started.unwrap_or_else(Timestamp::now).to_zoned_datetime(TimeZone::system()).date();
    let mut stem = format!("{day}-{}", game.kind().word());
    for seat in &game.header().seats {
        let name: String = seat.name.chars().filter(|c| c.is_alphanumeric()).take(NAME_BYTES).collect();
        if !name.is_empty() {
            stem.push('-');
            stem.push_str(&name[..name.floor_char_boundary(NAME_BYTES)]);
        }
    }
    stem
}
