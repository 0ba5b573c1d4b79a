//! Finished battles, a file each.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use web_time::SystemTime;

use super::{Store, disk};
use crate::data::{FileFormat, Problem, Record};

const EXHIBITIONS_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReplayFile {
    pub(crate) path: PathBuf,
    pub(crate) written: SystemTime,
    /// Whether it is among the exhibitions, of which only the latest are kept.
    pub(crate) exhibition: bool,
}

impl Store {
    /// Keeping the battle `id` a second time changes nothing.
    pub(crate) fn keep_replay<G: FileFormat>(&self, id: u64, record: &Record<G>) -> Result<(), Problem> {
        let path = self.replays_folder().join(format!("{}-{id}.json", G::ID));
        if disk::exists(&path) { Ok(()) } else { disk::replace(&path, record.to_json()) }
    }

    /// Keeps a battle that nobody played in, and lets the oldest of those go.
    pub(crate) fn keep_exhibition<G: FileFormat>(&self, record: &Record<G>) -> Result<(), Problem> {
        let folder = self.exhibitions_folder();
        disk::create(&folder, G::ID, "json", &record.to_json())?;
        for (oldest, _) in disk::list(&folder)?.into_iter().skip(EXHIBITIONS_KEPT) {
            _ = disk::remove(&oldest);
        }
        Ok(())
    }

    /// Newest first. None is read, so that a long list is quick.
    pub(crate) fn replays(&self) -> Vec<ReplayFile> {
        let mut files = Vec::new();
        for (folder, exhibition) in [(self.replays_folder(), false), (self.exhibitions_folder(), true)] {
            let listed = disk::list(&folder).unwrap_or_default();
            files.extend(listed.into_iter().map(|(path, written)| ReplayFile { path, written, exhibition }));
        }
        files.sort_by_key(|file| Reverse(file.written));
        files
    }

    pub(crate) fn delete_replay(&self, path: &Path) -> Result<(), Problem> {
        disk::remove(path)
    }

    fn replays_folder(&self) -> PathBuf {
        self.data.join("replays")
    }

    fn exhibitions_folder(&self) -> PathBuf {
        self.data.join("exhibitions")
    }
}
