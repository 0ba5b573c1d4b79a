//! Battles in progress. Each has a file of its own, locked by the running copy that plays it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::{Store, disk};
use crate::data::{AnyRecord, Portable, Problem, Record, read_replay};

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

    /// The newest save that no slot holds, and a problem for each newer one that can't be read.
    pub(crate) fn latest_save(&self) -> (Option<(SaveSlot, AnyRecord)>, Vec<Problem>) {
        let folder = self.saves_folder();
        let files = match disk::list(&folder) {
            Ok(files) => files,
            Err(problem) => return (None, vec![problem]),
        };
        let mut problems = Vec::new();
        for claim in files.into_iter().filter_map(|(path, _)| Claim::existing(path)) {
            match read_replay(&claim.path) {
                Ok(record) => return (Some((SaveSlot { folder, claim: Some(claim) }, record)), problems),
                Err(problem) if claim.path.exists() => problems.push(disk::kept(problem)),
                // Another copy finished that battle since the folder was listed.
                Err(_) => claim.remove(),
            }
        }
        (None, problems)
    }

    fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }
}

impl SaveSlot {
    pub(crate) fn write<G: Portable>(&mut self, record: &Record<G>) -> Result<(), Problem> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Claim::fresh(&self.folder).map_err(|error| disk::not_saved(&self.folder, &error))?,
        };
        disk::replace(&self.claim.insert(claim).path, &record.to_json())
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
