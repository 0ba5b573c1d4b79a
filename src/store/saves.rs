//! Battles in progress. Each has a file of its own, locked by the running copy that plays it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{Store, disk};
use crate::data::{AnyRecord, FileFormat, Problem, Record, read_replay};

/// A battle that can be continued, as it was when it was listed.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) path: PathBuf,
    pub(crate) written: SystemTime,
    pub(crate) record: AnyRecord,
}

/// Where one battle is saved. Dropping it keeps the save and lets any running copy continue it.
#[derive(Debug)]
pub(crate) struct SaveSlot {
    folder: PathBuf,
    /// `None` until the first write.
    claim: Option<Claim>,
}

/// The right to write to `path`. The system takes it back when the process ends, however it ends.
#[derive(Debug)]
struct Claim {
    path: PathBuf,
    /// `None` in a read-only folder, whose saves can still be continued.
    lock: Option<File>,
}

impl Store {
    pub(crate) fn new_save(&self) -> SaveSlot {
        SaveSlot { folder: self.saves_folder(), claim: None }
    }

    /// Tries whether a battle could be saved now, and leaves nothing behind.
    pub(crate) fn try_saving(&self) -> Result<(), Problem> {
        disk::try_writing(&self.saves_folder())
    }

    /// The saves that no slot holds, newest first, and a problem for each that can't be read.
    pub(crate) fn saves(&self) -> (Vec<Save>, Vec<Problem>) {
        let files = match disk::list(&self.saves_folder()) {
            Ok(files) => files,
            Err(problem) => return (Vec::new(), vec![problem]),
        };
        let mut saves = Vec::new();
        let mut problems = Vec::new();
        for (path, written) in files {
            match self.claim_save(&path) {
                Ok(Some((_, record))) => saves.push(Save { path, written, record }),
                Ok(None) => {}
                Err(problem) => problems.push(problem),
            }
        }
        (saves, problems)
    }

    /// The save at `path` as it is now. `None` if another copy is playing it, or has finished it.
    pub(crate) fn claim_save(&self, path: &Path) -> Result<Option<(SaveSlot, AnyRecord)>, Problem> {
        let Some(claim) = Claim::existing(path.to_owned()) else { return Ok(None) };
        match read_replay(path) {
            Ok(record) => Ok(Some((SaveSlot { folder: self.saves_folder(), claim: Some(claim) }, record))),
            Err(problem) if path.exists() => Err(disk::kept(problem)),
            Err(_) => {
                claim.remove();
                Ok(None)
            }
        }
    }

    fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }
}

impl SaveSlot {
    pub(crate) fn write<G: FileFormat>(&mut self, record: &Record<G>) -> Result<(), Problem> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Claim::fresh(&self.folder).map_err(|error| disk::not_saved(&self.folder, &error))?,
        };
        disk::replace(&self.claim.insert(claim).path, record.to_json())
    }

    /// Removes the save, once its battle is over or given up.
    pub(crate) fn discard(self) {
        if let Some(claim) = self.claim {
            claim.remove();
        }
    }
}

impl Claim {
    /// `None` if someone else holds it.
    fn existing(path: PathBuf) -> Option<Self> {
        let lock = disk::open_lock(&path).ok();
        (!lock.as_ref().is_some_and(is_taken)).then(|| Self { path, lock })
    }

    fn fresh(folder: &Path) -> io::Result<Self> {
        let mut number = disk::stamp();
        loop {
            let path = folder.join(format!("battle-{number}.json"));
            let lock = disk::open_lock(&path)?;
            if !is_taken(&lock) && !path.exists() {
                return Ok(Self { path, lock: Some(lock) });
            }
            number += 1;
        }
    }

    /// A file that can't be removed is only offered again, so failures aren't worth a notice.
    fn remove(self) {
        if fs::remove_file(&self.path).is_ok() || !self.path.exists() {
            _ = fs::remove_file(disk::lock_path(&self.path));
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing isn't enough: a bot that is being started shares the open file for a moment.
        if let Some(lock) = &self.lock {
            _ = lock.unlock();
        }
    }
}

/// Takes the lock unless someone has it. On a disk with no locks, nobody has.
fn is_taken(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}
