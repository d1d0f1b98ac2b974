//! The folders in which Culica keeps its files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Nothing is made on disk until something is saved there.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Folders {
    /// `CULICA_HOME` if it is set, else the platform's own folders, else (with no home at all) `.culica` here.
    pub fn find() -> Folders {
        if let Some(home) = std::env::var_os("CULICA_HOME").filter(|home| !home.is_empty()) {
            return Folders::at(home);
        }
        match ProjectDirs::from("", "", "Culica") {
            Some(dirs) => Folders {
                config: dirs.config_dir().into(),
                data: dirs.data_dir().into(),
                cache: dirs.cache_dir().into(),
            },
            None => Folders::at(".culica"),
        }
    }

    /// Everything under one folder.
    pub fn at(home: impl Into<PathBuf>) -> Folders {
        let home = home.into();
        let home = std::path::absolute(&home).unwrap_or(home);
        Folders { config: home.clone(), cache: home.join("cache"), data: home }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn games(&self) -> PathBuf {
        self.data("games")
    }

    /// A file or folder beside `games`.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// A folder for files that can be made again, which backups may skip and the user may delete.
    pub fn cache(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }
}

/// Hidden files do not count: macOS leaves a `._` twin beside each file that it copies.
pub(super) fn is_visible_with_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}
