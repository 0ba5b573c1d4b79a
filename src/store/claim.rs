//! The right to write to a battle's save. The system takes it back when the process ends, however it ends.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::{disk, names::stamp};
use crate::data::Problem;

#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    /// `None` in a read-only folder, whose saves can still be continued.
    lock: Option<File>,
}

impl Claim {
    /// `None` if someone else holds it.
    pub(super) fn existing(path: PathBuf) -> Option<Self> {
        let lock = disk::open_lock(&path).ok();
        (!lock.as_ref().is_some_and(disk::is_taken)).then(|| Self { path, lock })
    }

    pub(super) fn fresh(folder: &Path) -> Result<Self, Problem> {
        let mut number = stamp();
        loop {
            let path = folder.join(format!("battle-{number}.json"));
            let lock = disk::open_lock(&path).map_err(|error| disk::not_saved(folder, &error))?;
            if !disk::is_taken(&lock) && !path.exists() {
                return Ok(Self { path, lock: Some(lock) });
            }
            number += 1;
        }
    }

    pub(super) fn write(&mut self, text: String) -> Result<(), Problem> {
        disk::replace(&self.path, text)
    }

    /// A file that can't be removed is only offered again, so failures aren't worth a notice.
    pub(super) fn remove(self) {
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
