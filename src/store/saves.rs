//! Battles in progress. Each has a file of its own, locked by the running copy that plays it.

use std::path::{Path, PathBuf};

use web_time::SystemTime;

use super::{Store, claim::Claim, disk};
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
            Err(problem) if disk::exists(path) => Err(problem.kept()),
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
        write_claimed(&mut self.claim, &self.folder, record.to_json())
    }

    /// Removes the save, once its battle is over or given up.
    pub(crate) fn discard(self) {
        if let Some(claim) = self.claim {
            claim.remove();
        }
    }
}

/// Writes to the file that is claimed, or else claims a new one in `folder`.
pub(super) fn write_claimed(claim: &mut Option<Claim>, folder: &Path, text: String) -> Result<(), Problem> {
    let held = claim.take().map_or_else(|| Claim::fresh(folder), Ok)?;
    claim.insert(held).write(text)
}
