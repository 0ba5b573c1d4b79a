//! A browser's storage, in place of the disk.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
};

use web_time::SystemTime;

pub(crate) use super::names::file_name;
use super::names::{is_ours, stamp};
pub(super) use crate::platform::storage::read;
use crate::{
    data::Problem,
    lang::phrase,
    platform::{self, storage},
};

pub(super) fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    storage::write(path, content.as_ref(), SystemTime::now()).map_err(|error| not_saved(path, &error))
}

pub(super) fn restore(path: &Path, text: &str, time: SystemTime) -> Result<(), Problem> {
    storage::write(path, text.as_bytes(), time).map_err(|error| not_saved(path, &error))
}

pub(super) fn create(folder: &Path, stem: &str, extension: &str, text: &str) -> Result<PathBuf, Problem> {
    let path = free_name(folder, stem, extension);
    replace(&path, text).map(|()| path)
}

pub(super) fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut paths = (stamp()..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    paths.find(|path| is_free(path)).unwrap_or_default()
}

pub(super) fn export(_: &Path, stem: &str, extension: &str, text: &str) -> Result<PathBuf, Problem> {
    let name = format!("{stem}-{}.{extension}", stamp());
    platform::download(&name, text);
    Ok(name.into())
}

pub(super) fn try_writing(folder: &Path) -> Result<(), Problem> {
    // About what a save takes, and no smaller for being deflated.
    let trial: Vec<u8> = std::iter::repeat_with(rand::random).take(4096).collect();
    let path = folder.join("trial");
    replace(&path, trial).and_then(|()| remove(&path))
}

/// A write leaves no draft.
pub(super) fn clear_drafts(_: &Path) {}

/// A tab does nothing else meanwhile. Tabs can't wait for each other, since browsers keep their locks for HTTPS.
pub(super) fn exclusively(_: &Path, work: impl FnOnce() -> Result<(), Problem>) -> Result<(), Problem> {
    work()
}

/// Every file fails alike, so none is named.
pub(super) fn not_saved(_: &Path, error: &io::Error) -> Problem {
    Problem::new(match error.kind() {
        io::ErrorKind::StorageFull => phrase!("store-browser-full"),
        _ => phrase!("store-browser-blocked"),
    })
}

pub(super) fn list(folder: &Path) -> Result<Vec<(PathBuf, SystemTime)>, Problem> {
    let dated = |path: PathBuf| storage::written(&path).map(|written| (path, written));
    let mut files: Vec<_> = storage::files_in(folder).filter(|path| is_ours(path)).filter_map(dated).collect();
    files.sort_by_cached_key(|(path, written)| Reverse((*written, path.clone())));
    Ok(files)
}

pub(super) fn is_free(path: &Path) -> bool {
    !exists(path)
}

pub(super) fn exists(path: &Path) -> bool {
    storage::written(path).is_some()
}

pub(super) fn remove(path: &Path) -> Result<(), Problem> {
    storage::remove(path);
    Ok(())
}

pub(super) fn rename(from: &Path, to: PathBuf) -> io::Result<()> {
    storage::write(&to, &read(from)?, SystemTime::now()).map(|()| storage::remove(from))
}
