//! Atomic writes, locks and listings.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use tempfile::NamedTempFile;

use crate::{data::Problem, lang::phrase};

const DRAFT_PREFIX: &str = ".freefight-draft-";

/// Puts `text` at `path`. Whenever the process dies, the file is either the old one or the new one.
pub(super) fn replace(path: &Path, text: &str) -> Result<(), Problem> {
    // Through any link, which a rename would otherwise replace.
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = draft(real.parent().unwrap_or(&real), text).and_then(|draft| Ok(draft.persist(&real)?));
    written.map(drop).map_err(|error| not_saved(path, &error))
}

/// Puts `text` in a new file, `<stem>-<number>.<extension>`.
pub(super) fn create(folder: &Path, stem: &str, extension: &str, text: &str) -> Result<PathBuf, Problem> {
    let mut draft = draft(folder, text).map_err(|error| not_saved(folder, &error))?;
    let mut number = stamp();
    loop {
        let path = folder.join(format!("{stem}-{number}.{extension}"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(not_saved(&path, &failure.error)),
        }
        number += 1;
    }
}

/// A number for a new file: the time, so that a deleted file's name isn't given to another.
pub(super) fn stamp() -> u128 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}

/// The whole of `text`, safely on disk under a temporary name. It is removed if dropped.
fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)?;
    // The lock tells a draft that is being written from one that was abandoned.
    _ = draft.as_file().try_lock();
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    _ = draft.as_file().unlock();
    Ok(draft)
}

/// A draft this young may not have been locked or renamed yet.
const DRAFT_GRACE: Duration = Duration::from_secs(2);

pub(super) fn clear_drafts(folder: &Path) {
    let is_abandoned = |path: &Path| {
        let file = File::open(path).ok()?;
        Some(file.metadata().ok()?.modified().ok()?.elapsed().ok()? > DRAFT_GRACE && file.try_lock().is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes());
        if is_draft && is_abandoned(&entry.path()) == Some(true) {
            _ = fs::remove_file(entry.path());
        }
    }
}

pub(super) fn not_saved(path: &Path, error: &io::Error) -> Problem {
    Problem::io(path, error).and([phrase!("store-not-saved")])
}

/// Opens the file whose lock guards `path`. A lock on `path` itself would be lost at the next write.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().write(true).create(true).truncate(false).open(lock_path(path))
}

pub(super) fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// The JSON files in `folder`, newest first. A folder that isn't there has none.
pub(super) fn list(folder: &Path) -> Result<Vec<(PathBuf, SystemTime)>, Problem> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if is_absent(&error) => return Ok(Vec::new()),
        Err(error) => return Err(Problem::io(folder, &error)),
    };
    let dated = |path: PathBuf| {
        let modified = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified();
        Some((path, modified.unwrap_or(UNIX_EPOCH)))
    };
    let mut files: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|path| is_ours(path)).filter_map(dated).collect();
    files.sort_by_cached_key(|(path, modified)| Reverse((*modified, path.clone())));
    Ok(files)
}

/// Hidden files are drafts, or the notes that macOS leaves on other systems' disks.
fn is_ours(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Adds to a reading `problem` that the file stays.
pub(super) fn kept(problem: Problem) -> Problem {
    problem.and([phrase!("store-kept")])
}
