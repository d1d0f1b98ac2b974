//! The user's own catalogues, in `locales/TAG/*.ftl`. They correct a shipped language or add one, with no new build.

use std::fs;
use std::path::{Path, PathBuf};

use super::Folders;
use super::folders::is_visible_with_extension;
use crate::locale::{CatalogueFile, Language, tr};
use crate::record::{self, decode, read_bytes};

#[derive(Debug, thiserror::Error)]
pub enum TranslationError {
    #[error("{}", tr!("language-folder-error", path = .0.to_string_lossy()))]
    Tag(PathBuf),
    #[error("{}", tr!("language-file-error", path = .path.to_string_lossy(), line = .line.to_string()))]
    Syntax { path: PathBuf, line: usize },
    #[error("{}: {}", .0.display(), .1)]
    Unreadable(PathBuf, record::Error),
}

/// Adds all that can be read to the languages, and says what could not be.
pub fn load_translations(folders: &Folders) -> Vec<TranslationError> {
    let mut errors = Vec::new();
    for folder in entries(&folders.data("locales")).into_iter().filter(|path| path.is_dir()) {
        let Ok(tag) = name(&folder).parse() else {
            errors.push(TranslationError::Tag(folder));
            continue;
        };
        let mut files = Vec::new();
        for path in entries(&folder).into_iter().filter(|path| is_visible_with_extension(path, "ftl")) {
            match read_bytes(&path) {
                Ok(bytes) => {
                    let file = CatalogueFile { name: name(&path), text: decode(&bytes).replace("\r\n", "\n").into() };
                    errors.extend(file.first_bad_line().map(|line| TranslationError::Syntax { path, line }));
                    files.push(file);
                }
                Err(error) => errors.push(TranslationError::Unreadable(path, error)),
            }
        }
        Language::add(tag, files);
    }
    errors
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
