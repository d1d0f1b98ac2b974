//! A value kept in a JSON file with a format number: the settings, or a player's progress.

use std::marker::PhantomData;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Saver;
use super::atomic::{keep_aside, remove_stale_temporaries, shown};
use crate::record::{self, Cause, json};

/// A struct that can be stored. Give it `#[serde(default)]`, so that a field can be added without a new format.
pub trait Stored: Serialize + DeserializeOwned + Default + Clone + Send + 'static {
    const FORMAT: u64 = 1;
}

pub struct Store<T> {
    /// None if the file there must be left alone.
    path: Option<PathBuf>,
    value: PhantomData<T>,
}

pub struct Loaded<T> {
    pub store: Store<T>,
    pub value: T,
    /// Why the value is the default although there was a file.
    pub notice: Option<String>,
}

impl<T: Stored> Store<T> {
    /// Never fails. A damaged file is kept aside; one that is newer or cannot be read is never written to.
    pub fn load(path: PathBuf) -> Loaded<T> {
        path.parent().map(remove_stale_temporaries);
        let read = || record::read_bytes(&path).and_then(|bytes| json::read(&bytes, T::FORMAT));
        let (value, writable, notice) = match path.exists().then(read) {
            None => (T::default(), true, None),
            Some(Ok(value)) => (value, true, None),
            Some(Err(error)) => {
                let damaged = !matches!(error.cause(), Cause::NewerFormat(_) | Cause::Unreadable(_));
                let kept = damaged.then(|| keep_aside(&path).ok()).flatten();
                let fate = kept.as_deref().unwrap_or("It is left as it is, and changes will not be saved.");
                (T::default(), kept.is_some(), Some(format!("{} could not be read: {error}. {fate}", shown(&path))))
            }
        };
        Loaded { store: Store { path: writable.then_some(path), value: PhantomData }, value, notice }
    }

    pub fn save(&self, saver: &Saver, value: &T) {
        if let Some(path) = &self.path {
            let value = value.clone();
            saver.save(path.clone(), move || json::write(&value, T::FORMAT));
        }
    }
}
