//! Atomic writes, locks and listings.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use tempfile::{NamedTempFile, PersistError};

pub(crate) use super::names::file_name;
use super::names::{is_ours, stamp};
use crate::{data::Problem, lang::phrase};
pub(super) use std::fs::{read, rename};

const DRAFT_PREFIX: &str = ".freefight-draft-";

/// How often, and how far apart, Windows is asked to replace a file that a scanner or an indexer has open.
const RENAME_TRIES: u32 = if cfg!(windows) { 20 } else { 1 };
const RENAME_WAIT: Duration = Duration::from_millis(25);

/// What a file is for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The user's own, which must outlast a power cut.
    Kept,
    /// One of a run's many results, which others may read.
    Published,
}

/// Puts `content` at `path`. Whenever the process dies, the file is either the old one or the new one.
pub(super) fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    put(path, content.as_ref(), Kind::Kept, None).map_err(|error| not_saved(path, &error))
}

/// As [`replace`], for a file that was first written at `time`.
pub(super) fn restore(path: &Path, text: &str, time: SystemTime) -> Result<(), Problem> {
    replace(path, text)?;
    // Only the order of a list depends on it.
    _ = File::options().write(true).open(path).and_then(|file| file.set_modified(time));
    Ok(())
}

/// As [`replace`], for what a run needs in order to resume. Its draft is written in the folder `drafts`.
pub(crate) fn keep(path: &Path, content: impl AsRef<[u8]>, drafts: &Path) -> Result<(), Problem> {
    put(path, content.as_ref(), Kind::Kept, Some(drafts)).map_err(|error| Problem::io(path, &error))
}

/// As [`keep`], for a run's results.
pub(crate) fn publish(path: &Path, content: impl AsRef<[u8]>, drafts: &Path) -> Result<(), Problem> {
    put(path, content.as_ref(), Kind::Published, Some(drafts)).map_err(|error| Problem::io(path, &error))
}

pub(super) fn try_writing(folder: &Path) -> Result<(), Problem> {
    draft(folder, b"{}", Kind::Kept).map(drop).map_err(|error| not_saved(folder, &error))
}

fn put(path: &Path, content: &[u8], kind: Kind, drafts: Option<&Path>) -> io::Result<()> {
    // Through any link, which a rename would otherwise replace.
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Unlike `persist`, the standard rename can replace a file that is open elsewhere on Windows.
    let draft = draft(drafts.or(real.parent()).unwrap_or(&real), content, kind)?.into_temp_path().keep()?;
    let mut tries = 1;
    loop {
        match fs::rename(&draft, &real) {
            Err(_) if tries < RENAME_TRIES => thread::sleep(RENAME_WAIT),
            renamed => return renamed.inspect_err(|_| _ = fs::remove_file(&draft)),
        }
        tries += 1;
    }
}

/// Puts `text` in a new file, `<stem>-<number>.<extension>`.
pub(super) fn create(folder: &Path, stem: &str, extension: &str, text: &str) -> Result<PathBuf, Problem> {
    let first = stamp();
    let name = |taken| format!("{stem}-{}.{extension}", first + u128::from(taken));
    put_new(folder, name, text, Kind::Kept).map_err(|error| not_saved(folder, &error))
}

/// Gives the user `text` as a file of their own, and returns where it is.
pub(super) fn export(folder: &Path, stem: &str, extension: &str, text: &str) -> Result<PathBuf, Problem> {
    create(folder, stem, extension, text)
}

/// Puts a run's result in `<stem>.json`, or in `<stem>-2.json` and so on if that is taken.
pub(crate) fn publish_new(folder: &Path, stem: &str, text: &str) -> Result<PathBuf, Problem> {
    let name = |taken| if taken == 0 { format!("{stem}.json") } else { format!("{stem}-{}.json", taken + 1) };
    put_new(folder, name, text, Kind::Published).map_err(|error| Problem::io(folder, &error))
}

/// `name` is told how many names were taken.
fn put_new(folder: &Path, name: impl Fn(u64) -> String, text: &str, kind: Kind) -> io::Result<PathBuf> {
    let mut draft = draft(folder, text.as_bytes(), kind)?;
    let mut taken = 0;
    loop {
        let path = folder.join(name(taken));
        match draft.persist_noclobber(&path).or_else(|failure| persist_without_a_link(failure, &path)) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => draft = failure.file,
            Err(failure) => return Err(failure.error),
        }
        taken += 1;
    }
}

/// Taking a name in one step needs a hard link or a special rename, and some disks have neither.
/// There an empty file takes the name, and the draft replaces that.
pub(super) fn persist_without_a_link(failure: PersistError, path: &Path) -> Result<File, PersistError> {
    if failure.error.kind() == io::ErrorKind::AlreadyExists {
        return Err(failure);
    }
    match File::create_new(path).map(drop) {
        Ok(()) => failure.file.persist(path).inspect_err(|_| _ = fs::remove_file(path)),
        Err(error) => Err(PersistError { error, ..failure }),
    }
}

/// The whole of `content`, on disk under a temporary name. It is removed if dropped.
fn draft(folder: &Path, content: &[u8], kind: Kind) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if kind == Kind::Published {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut draft = builder.prefix(DRAFT_PREFIX).tempfile_in(folder)?;
    // The lock tells a draft that is being written from one that was abandoned.
    _ = draft.as_file().try_lock();
    draft.as_file_mut().write_all(content)?;
    if kind == Kind::Kept {
        draft.as_file().sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })?;
    }
    _ = draft.as_file().unlock();
    Ok(draft)
}

/// Whether the disk has no way to flush, as network folders on macOS don't. The write itself is sound.
pub(super) fn cannot_sync(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [nix::libc::ENOTSUP, nix::libc::ENOTTY];
    // Windows' ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// A draft this young may not have been locked or renamed yet.
const DRAFT_GRACE: Duration = Duration::from_secs(2);

pub(crate) fn clear_drafts(folder: &Path) {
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

/// Does `work` while every other running copy that would change `path` waits.
pub(super) fn exclusively(path: &Path, work: impl FnOnce() -> Result<(), Problem>) -> Result<(), Problem> {
    let lock = open_lock(path).map_err(|error| not_saved(path, &error))?;
    // Some network disks have no locks. A write is atomic all the same, so it goes ahead.
    _ = lock.lock();
    work()
}

/// Opens the file whose lock guards `path`. A lock on `path` itself would be lost at the next write.
pub(crate) fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().write(true).create(true).truncate(false).open(lock_path(path))
}

/// Takes the lock unless someone has it. On a disk with no locks, nobody has.
pub(crate) fn is_taken(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}

pub(super) fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// The JSON files in `folder`, newest first. A folder that isn't there has none.
pub(crate) fn list(folder: &Path) -> Result<Vec<(PathBuf, SystemTime)>, Problem> {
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

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// A name that can't be looked at, or a broken link, isn't free.
pub(super) fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err_and(|error| is_absent(&error))
}

pub(super) fn exists(path: &Path) -> bool {
    path.exists()
}

/// One that has gone already is no problem.
pub(crate) fn remove(path: &Path) -> Result<(), Problem> {
    match fs::remove_file(path) {
        Err(error) if !is_absent(&error) => Err(Problem::io(path, &error)),
        _ => Ok(()),
    }
}
