//! The user's two folders, and the files that are kept singly in them.

use std::path::PathBuf;

use super::{SingleFile, disk};
use crate::data::{Backup, Problem, Progress, Settings};

/// Creates nothing until there is something to write.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(super) config: PathBuf,
    pub(super) data: PathBuf,
}

impl Store {
    /// `config` is for the settings and `data` for everything else. They may be the same folder.
    pub(crate) fn new(config: PathBuf, data: PathBuf) -> Self {
        Self { config, data }
    }

    /// The platform's usual folders, unless `FREEFIGHT_HOME` names another.
    #[cfg(all(feature = "online", not(web)))]
    pub(crate) fn of_user() -> Self {
        let home = std::env::var_os("FREEFIGHT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match (home, directories::ProjectDirs::from("", "", "freefight")) {
            (None, Some(folders)) => Self::new(folders.config_dir().to_owned(), folders.data_dir().to_owned()),
            (home, _) => {
                let home = home.unwrap_or_else(|| PathBuf::from("freefight"));
                Self::new(home.clone(), home)
            }
        }
    }

    /// There are always settings to use, whatever the problem.
    pub(crate) fn settings(&self) -> (Settings, Vec<Problem>) {
        self.settings_file().read()
    }

    /// Stores what has changed since `before`, and leaves what another running copy has changed.
    pub(crate) fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), Problem> {
        self.settings_file().update(|stored: &mut Settings| stored.take_changes(before, after))
    }

    /// There is always progress to use, whatever the problem.
    pub(crate) fn progress(&self) -> (Progress, Vec<Problem>) {
        self.progress_file().read()
    }

    /// Applies `change` to what is on disk now, which another running copy may have added to.
    pub(crate) fn update_progress(&self, change: impl FnOnce(&mut Progress)) -> Result<(), Problem> {
        self.progress_file().update(change)
    }

    /// Removes the half-written files that a killed copy left.
    pub(crate) fn clear_drafts(&self) {
        let inner = Backup::FOLDERS.into_iter().chain(["exports", "tickets"]).map(|name| self.data.join(name));
        for folder in inner.chain([self.config.clone(), self.data.clone()]) {
            disk::clear_drafts(&folder);
        }
    }

    /// For the Career, which is a higher layer, to keep itself in.
    pub(crate) fn career_file(&self) -> SingleFile<'_> {
        SingleFile { folder: &self.data, stem: "career" }
    }

    fn settings_file(&self) -> SingleFile<'_> {
        SingleFile { folder: &self.config, stem: "settings" }
    }

    fn progress_file(&self) -> SingleFile<'_> {
        SingleFile { folder: &self.data, stem: "progress" }
    }
}
