//! A value kept in a JSON file with a format number: the settings, progress or the editor's work.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::atomic::{remove_stale_temporaries, rename_damaged, shown};
use super::merge::merge;
use super::saver::write_file;
use super::{Folders, Saver, file_lock, lock};
use crate::locale::{in_english, sentences, tr};
use crate::record::{self, Error, ErrorKind, json};

/// A struct that can be stored. Give it `#[serde(default)]`, so that a field can be added without a new format.
pub trait Stored: Serialize + DeserializeOwned + Default + Clone + PartialEq + 'static {
    const FORMAT: u64 = 1;
    /// Whether its numbers are scores, so that of two windows' changes to one the highest stands.
    const KEEPS_HIGHEST: bool = false;

    fn path(folders: &Folders) -> PathBuf;
}

/// A stored value, which it derefs to.
///
/// Only [`Persisted::load`] waits for the disk. A save applies this window's changes to the file as it then is, on
/// the saver's thread, so that unknown fields and another window's changes are kept.
pub struct Persisted<T> {
    value: T,
    /// The value when its changes were last handed over.
    saved: T,
    /// None if the file there must be left alone.
    file: Option<Arc<StoredFile>>,
}

struct StoredFile {
    path: PathBuf,
    lock_path: PathBuf,
    versions: Mutex<Versions>,
}

#[derive(Clone)]
struct Versions {
    /// What the file held when it was last read or written.
    base: Value,
    /// That, with this window's changes since.
    mine: Value,
    /// Whether the file has been read since the last [`Persisted::pull`].
    is_fresh: bool,
}

impl<T: Stored> Persisted<T> {
    /// Never fails, but may give an error to show. A damaged file is kept aside; one that is newer or cannot be
    /// read is never written to.
    pub fn load(folders: &Folders) -> (Persisted<T>, Option<String>) {
        let path = T::path(folders);
        path.parent().map(remove_stale_temporaries);
        let (mut is_writable, mut message) = (true, None);
        let read = read::<T>(&path).unwrap_or_else(|error| {
            let kept = if is_damage(&error) { rename_damaged(&path).ok() } else { None };
            let fate = match &kept {
                Some(kept) => tr!("file-kept-as", path = shown(kept)),
                None => tr!("file-left-unsaved").to_owned(),
            };
            is_writable = kept.is_some();
            message = Some(sentences([tr!("file-not-read", path = shown(&path), cause = error.to_string()), fate]));
            None
        });
        let (value, stored) = read.unwrap_or_default();
        let whole = merge(&Value::Null, &to_json(&value), &stored, false);
        let file = is_writable.then(|| StoredFile {
            lock_path: folders.data("locks").join("stored"),
            path,
            versions: Mutex::new(Versions { base: whole.clone(), mine: whole, is_fresh: false }),
        });
        (Persisted { saved: value.clone(), value, file: file.map(Arc::new) }, message)
    }

    /// Hands any changes to the saver, returns at once, and says whether there were any.
    pub fn save(&mut self, saver: &Saver) -> bool {
        if self.value == self.saved {
            return false;
        }
        if let Some(file) = &self.file {
            let mut versions = lock(&file.versions);
            versions.mine = merge(&to_json(&self.saved), &to_json(&self.value), &versions.mine, T::KEEPS_HIGHEST);
        }
        self.saved.clone_from(&self.value);
        self.refresh(saver);
        true
    }

    /// Has the file read again in the background, for [`Persisted::pull`].
    pub fn refresh(&self, saver: &Saver) {
        if let Some(file) = self.file.clone() {
            saver.submit(file.path.clone(), move || file.sync::<T>());
        }
    }

    /// Takes in what other windows had written by the last save or refresh, and says whether that was anything.
    pub fn pull(&mut self, saver: &Saver) -> bool {
        self.save(saver);
        let Some(mut versions) = self.file.as_ref().map(|file| lock(&file.versions)) else { return false };
        if std::mem::take(&mut versions.is_fresh)
            && let Ok(value) = T::deserialize(&versions.mine)
            && value != self.value
        {
            self.saved = value.clone();
            self.value = value;
            return true;
        }
        false
    }
}

impl StoredFile {
    fn sync<T: Stored>(&self) -> Result<(), Error> {
        let Versions { base, mine, .. } = lock(&self.versions).clone();
        let _exclusive = file_lock::wait_for(&self.lock_path);
        let theirs = match read::<T>(&self.path) {
            Err(error) if is_damage(&error) => rename_damaged(&self.path).map(|_| None)?,
            read => read?,
        };
        let merged = theirs.map_or_else(|| mine.clone(), |(_, theirs)| merge(&base, &mine, &theirs, T::KEEPS_HIGHEST));
        if mine != base {
            write_file(&self.path, &json::write(&merged, T::FORMAT)?)?;
        }
        let mut versions = lock(&self.versions);
        *versions =
            Versions { mine: merge(&mine, &versions.mine, &merged, T::KEEPS_HIGHEST), base: merged, is_fresh: true };
        Ok(())
    }
}

/// The value and all that its file holds besides the format number; none if there is no file.
fn read<T: Stored>(path: &std::path::Path) -> Result<Option<(T, Value)>, Error> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = record::read_bytes(path)?;
    let (value, mut stored) = (json::read(&bytes, T::FORMAT)?, json::read::<Value>(&bytes, T::FORMAT)?);
    stored.as_object_mut().and_then(|fields| fields.shift_remove("format"));
    Ok(Some((value, stored)))
}

/// Whether the fault is in the file's contents, and not in its age or in the disk.
pub(super) fn is_damage(error: &Error) -> bool {
    !matches!(error.kind(), ErrorKind::NewerFormat { .. } | ErrorKind::Unreadable(_))
}

fn to_json(value: &impl Serialize) -> Value {
    in_english(|| serde_json::to_value(value)).expect("stored types have only text for keys")
}

impl<T> Deref for Persisted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Persisted<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
