//! The right to write to a battle's save. Tabs have no locks, so two may take up one save. Whichever writes
//! second then goes on in a save of its own, and neither loses a turn.

use std::{
    cell::RefCell,
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::disk;
use crate::data::Problem;

thread_local! {
    /// The saves that this tab holds.
    static HELD: RefCell<HashSet<PathBuf>> = RefCell::default();
}

#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    /// The save as this tab last read or wrote it.
    seen: Option<Vec<u8>>,
}

impl Claim {
    /// `None` if this tab holds it already.
    pub(super) fn existing(path: PathBuf) -> Option<Self> {
        HELD.with_borrow_mut(|held| held.insert(path.clone())).then(|| Self { seen: disk::read(&path).ok(), path })
    }

    pub(super) fn fresh(folder: &Path) -> Result<Self, Problem> {
        let path = disk::free_name(folder, "battle", "json");
        HELD.with_borrow_mut(|held| held.insert(path.clone()));
        Ok(Self { path, seen: None })
    }

    pub(super) fn write(&mut self, text: String) -> Result<(), Problem> {
        if !self.is_unchanged() {
            *self = Self::fresh(self.path.parent().unwrap_or(&self.path))?;
        }
        disk::replace(&self.path, &text)?;
        self.seen = Some(text.into_bytes());
        Ok(())
    }

    pub(super) fn remove(self) {
        if self.is_unchanged() {
            _ = disk::remove(&self.path);
        }
    }

    fn is_unchanged(&self) -> bool {
        disk::read(&self.path).ok() == self.seen
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        HELD.with_borrow_mut(|held| held.remove(&self.path));
    }
}
