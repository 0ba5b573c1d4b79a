//! The user's folders. A write is all or nothing, and a file that can't be read is never written over.

mod disk;
mod replays;
mod saves;
mod single;
mod teams;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use saves::SaveSlot;
use single::Single;

use crate::data::Problem;
pub(crate) use crate::data::{Progress, SavedTeam, Settings};

/// Creates nothing until there is something to write.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// `config` is for the settings and `data` for everything else. They may be the same folder.
    pub(crate) fn new(config: PathBuf, data: PathBuf) -> Self {
        Self { config, data }
    }

    /// There are always settings to use, whatever the problem.
    pub(crate) fn settings(&self) -> (Settings, Option<Problem>) {
        self.settings_file().read()
    }

    pub(crate) fn save_settings(&self, settings: &Settings) -> Result<(), Problem> {
        self.settings_file().update(|stored: &mut Settings| stored.clone_from(settings))
    }

    /// There is always progress to use, whatever the problem.
    pub(crate) fn progress(&self) -> (Progress, Option<Problem>) {
        self.progress_file().read()
    }

    /// Applies `change` to what is on disk now, which another running copy may have added to.
    pub(crate) fn update_progress(&self, change: impl FnOnce(&mut Progress)) -> Result<(), Problem> {
        self.progress_file().update(change)
    }

    fn settings_file(&self) -> Single<'_> {
        Single { folder: &self.config, stem: "settings" }
    }

    fn progress_file(&self) -> Single<'_> {
        Single { folder: &self.data, stem: "progress" }
    }
}
