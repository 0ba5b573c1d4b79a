//! Finished battles, a file each.

use std::{path::PathBuf, time::SystemTime};

use super::{Store, disk};
use crate::data::{Portable, Problem, Record};

impl Store {
    pub(crate) fn keep_replay<G: Portable>(&self, record: &Record<G>) -> Result<PathBuf, Problem> {
        disk::create(&self.replays_folder(), G::ID, "json", &record.to_json())
    }

    /// Newest first. None is read, so that a long list is quick.
    pub(crate) fn replays(&self) -> Vec<(PathBuf, SystemTime)> {
        disk::list(&self.replays_folder()).unwrap_or_default()
    }

    fn replays_folder(&self) -> PathBuf {
        self.data.join("replays")
    }
}
