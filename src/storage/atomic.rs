//! Changes to files that cannot lose one: a whole write or none, and renaming that overwrites nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::locale::tr;

pub(super) const TEMPORARY_PREFIX: &str = ".culica-";
pub(super) const TEMPORARY_SUFFIX: &str = ".tmp";

/// No write takes this long, so a temporary file of this age was left by a process that was killed.
const STALE_AFTER: Duration = Duration::from_secs(600);

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("file-read-only"))]
struct ReadOnly;

/// Replaces a file so that, whenever the process or the machine stops, it holds the old contents or the new.
///
/// A link is followed, permissions are kept, and a read-only file is refused.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(path).ok();
    match &existing {
        // A pipe or a device must not be replaced by a file.
        Some(existing) if !existing.is_file() => return fs::write(path, contents),
        Some(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, ReadOnly));
        }
        _ => {}
    }
    let folder = folder_of(path);
    // Opening it here gives it a new file's usual permissions, and keeps its name out of error messages.
    let (mut file, mut temporary) = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    // Some file systems keep neither permissions nor times, and the contents matter more.
    if let Some(existing) = existing {
        let _ = file.set_permissions(existing.permissions());
    }
    file.write_all(contents)?;
    // The system's own stamp is too coarse to tell which of two games was saved last.
    let _ = file.set_modified(SystemTime::now());
    ignore_unsupported(file.sync_all())?;
    drop(file);
    // Unlike tempfile's `persist`, this works on Windows while another program has the file open.
    fs::rename(&temporary, path)?;
    temporary.disable_cleanup(true);
    // This makes the new name last through a power cut, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Network shares and some other file systems have no full sync, and a file there is better than none.
fn ignore_unsupported(synced: io::Result<()>) -> io::Result<()> {
    /// The standard library has no kind for macOS's ENOTSUP and ENOTTY, or for Windows' two codes for the same.
    const CODES: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        &[25, 45]
    } else {
        &[]
    };
    match synced {
        Err(error) if matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput) => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(|code| CODES.contains(&code)) => Ok(()),
        synced => synced,
    }
}

/// The folder that holds a file, which for a bare name is the working one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Moves a file to `wanted`, or to `wanted` with a number in its name if that is taken.
pub(super) fn move_without_overwriting(from: &Path, wanted: &Path) -> io::Result<PathBuf> {
    if let Some(folder) = wanted.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut to = wanted.to_owned();
    for number in 2.. {
        if fs::symlink_metadata(&to).is_err() {
            break;
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        to = wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default());
    }
    fs::rename(from, &to)?;
    Ok(to)
}

/// Renames a damaged file where it lies, and gives its new path.
pub(super) fn rename_damaged(path: &Path) -> io::Result<PathBuf> {
    move_without_overwriting(path, &path.with_added_extension("damaged"))
}

pub(super) fn shown(path: &Path) -> String {
    crate::record::printable(&path.to_string_lossy()).into_owned()
}

/// Removes the temporary files that killed processes left in a folder.
pub(super) fn remove_stale_temporaries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ours = name.to_str().is_some_and(|n| n.starts_with(TEMPORARY_PREFIX) && n.ends_with(TEMPORARY_SUFFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if ours && age().is_some_and(|age| age > STALE_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Finds a wrong path before the minutes of work, not after them.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = folder_of(path);
    fs::metadata(folder)?;
    // The error's own words would name the temporary file.
    tempfile::tempfile_in(folder).map(drop).map_err(|error| error.kind().into())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_unsupported_is_no_failure_but_a_full_disk_is() {
        let is_ignored = |code| ignore_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok();
        // ENOTSUP, EINVAL, ENOSPC and EIO.
        assert_eq!([95, 22, 28, 5].map(is_ignored), [true, true, false, false]);
    }
}
