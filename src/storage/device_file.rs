//! The private file beside a game that is played on devices: its address, invitations and keys.
//!
//! It is a file of its own, so that no export or copy of the game carries a key.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

use super::Saver;
use super::atomic::{TEMPORARY_PREFIX, TEMPORARY_SUFFIX, folder_of, shown};
use crate::locale::{LazyText, sentences, tr};
use crate::record::{Error, json};

const FORMAT: u64 = 1;

/// An invitation or a key: 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(u128);

impl Secret {
    pub fn random() -> Secret {
        // The thread's generator is a cryptographic one, seeded by the system.
        Secret(rand::random())
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Secret, &'static str> {
        match u128::from_str_radix(text, 16) {
            Ok(bits) if Secret(bits).to_string() == text => Ok(Secret(bits)),
            _ => Err("a key is 32 hexadecimal digits"),
        }
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Secret, &'static str> {
        text.parse()
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        secret.to_string()
    }
}

/// The way into one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatAccess {
    pub invitation: Secret,
    /// What the invitation was exchanged for, once it is spent.
    pub key: Option<Secret>,
}

impl SeatAccess {
    pub fn invite() -> SeatAccess {
        SeatAccess { invitation: Secret::random(), key: None }
    }
}

/// All that is needed to serve a game again to the devices that had it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeviceFile {
    /// When the game began, in seconds since 1970. Another game that takes its file's name does not get its keys.
    pub game_started: Option<i64>,
    pub address: SocketAddr,
    /// A position's revision is this plus the number of moves that lead to it.
    pub revision_base: u64,
    /// None for a seat that is not on a device.
    pub seats: Vec<Option<SeatAccess>>,
    pub watch_invitation: Secret,
    /// Oldest first.
    pub watcher_keys: Vec<Secret>,
}

fn path_beside(game: &Path) -> PathBuf {
    game.with_added_extension("devices")
}

/// The error is a notice that names the file.
pub(super) fn read_beside(game: &Path) -> Result<Option<DeviceFile>, LazyText> {
    let path = path_beside(game);
    let read = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(Error::from).and_then(|bytes| json::read(&bytes, FORMAT)),
    };
    read.map(Some).map_err(|error| {
        LazyText::new(move || {
            let fault = tr!("file-not-read", path = shown(&path), cause = error.to_string());
            sentences([fault.as_str(), tr!("file-devices-need-codes")])
        })
    })
}

/// Writes the file in the background, or with none removes it.
pub(super) fn save_beside(game: &Path, saver: &Saver, devices: Option<DeviceFile>) {
    let path = path_beside(game);
    saver.submit(path.clone(), move || match &devices {
        Some(devices) => Ok(write_privately(&path, &json::write(devices, FORMAT)?)?),
        None if path.exists() => Ok(fs::remove_file(&path)?),
        None => Ok(()),
    });
}

/// A temporary file can be read by its owner alone from the moment that it is made, and keeps that when renamed.
fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
