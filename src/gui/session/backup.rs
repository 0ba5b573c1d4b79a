//! Exports and imports all that the player has. What couldn't be stored goes into a backup too.

use std::path::PathBuf;

use super::career::CareerSave;
use crate::{
    career::Career,
    data::{Backup, Problem, Progress, Salvage, Settings},
    gui::profile::Profile,
    lang::phrase,
};

const SETTINGS: &str = "settings.json";
const PROGRESS: &str = "progress.json";
const CAREER: &str = "career.json";

pub(crate) fn export_backup(profile: &mut Profile, career: &mut CareerSave) -> Result<PathBuf, Problem> {
    if profile.progress.origins.is_empty() {
        let origin = rand::random();
        profile.achieve(move |progress| _ = progress.origins.insert(origin));
    }
    // Another running copy may have added to either.
    let (stored, _) = profile.store.progress();
    let mut progress = profile.progress.clone();
    progress.catch_up(stored);
    career.refresh();

    let mut backup = Backup::default();
    backup.add_single(SETTINGS, &Settings { sprites: None, full_screen: false, ..profile.settings.clone() });
    backup.add_single(PROGRESS, &progress);
    backup.add_single(CAREER, career.career());
    let left_out = profile.store.back_up(&mut backup);
    profile.problems.extend(left_out.into_iter().map(|problem| problem.and([phrase!("backup-left-out")])));
    profile.store.export_backup(&backup)
}

/// Returns how many teams and battles were added. Importing it again adds nothing.
pub(crate) fn import_backup(backup: &Backup, profile: &mut Profile, career: &mut CareerSave) -> Result<usize, Problem> {
    let other_settings = backup.single::<Settings>(SETTINGS)?;
    let other_progress = backup.single::<Progress>(PROGRESS)?;
    let other_career = backup.single::<Career>(CAREER)?;
    // These come first, in case the replays fill a browser's storage.
    if let Some(other) = other_career {
        career.import(other, profile);
    }
    if let Some(other) = other_progress {
        profile.achieve(move |progress| progress.merge(other.clone()));
    }
    if let Some(other) = other_settings {
        profile.settings.merge(other);
    }
    profile.store.restore(backup)
}
