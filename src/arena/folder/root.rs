//! The files at the top of a tournament's folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{entrant::EntrantFolder, journal::Journal};
use crate::{
    data::{Entrant, Played, Problem, Stored, Terms},
    lang::phrase,
    store::disk,
};

const TERMS: &str = "tournament.json";
const RESULTS: &str = "results.jsonl";
const ENTRANTS: &str = "entrants";
/// Nothing in it is for handing back.
const WORK: &str = "work";
const OLD_REPLAYS: &str = "old-replays";

pub(crate) struct Folder {
    path: PathBuf,
    journal: Journal,
}

impl Folder {
    pub(crate) const STANDINGS: &str = "standings.csv";
    pub(crate) const BATTLES: &str = "battles.csv";
    pub(crate) const REPORT: &str = "report.html";
    pub(crate) const WORKBOOK: &str = "standings.xlsx";

    /// Makes the folder if need be, and keeps other runs out of it.
    pub(crate) fn open(path: &Path) -> Result<Self, Problem> {
        fs::create_dir_all(path).map_err(|error| Problem::io(path, &error))?;
        let folder = Self { path: path.to_owned(), journal: Journal::open(path.join(RESULTS))? };
        disk::clear_drafts(path);
        match fs::remove_dir_all(folder.scratch()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Problem::io(&folder.scratch(), &error)),
            _ => Ok(folder),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// For drafts and for submissions that are being opened, so that a killed run leaves them nowhere else.
    pub(crate) fn scratch(&self) -> PathBuf {
        self.path.join(WORK).join(".freefight-scratch")
    }

    /// Where one version of an entry runs.
    pub(crate) fn working_folder(&self, entrant: &Entrant, version: &str) -> PathBuf {
        self.path.join(WORK).join(format!("{}-{version:.8}", entrant.folder))
    }

    pub(crate) fn entrant(&self, entrant: &Entrant) -> EntrantFolder {
        EntrantFolder::new(self.path.join(ENTRANTS).join(&entrant.folder), self.scratch())
    }

    /// Leaves nothing in a student's folder that isn't theirs to see.
    pub(crate) fn set_old_replays_aside(&self, entrant: &Entrant) -> Result<(), Problem> {
        self.entrant(entrant).move_old_replays(&self.path.join(WORK).join(OLD_REPLAYS).join(&entrant.folder))
    }

    fn spare_terms(&self) -> PathBuf {
        self.path.join(WORK).join(TERMS)
    }

    /// `None` if it has no results yet: until then it binds nobody, so a mistyped command can simply be given again.
    pub(crate) fn terms(&self) -> Result<Option<Terms>, Problem> {
        let path = self.path.join(TERMS);
        // A power cut can leave a file empty, or full of zeros.
        let is_blank = fs::read(&path).is_ok_and(|bytes| bytes.iter().all(|&byte| byte == 0));
        if path.exists() && !is_blank {
            return Terms::load(&path).map(|terms| self.has_results().then_some(terms));
        } else if self.spare_terms().exists() {
            return Terms::load(&self.spare_terms()).map(|terms| self.has_results().then_some(terms));
        }
        let reports = [Self::STANDINGS, Self::BATTLES, Self::REPORT, Self::WORKBOOK];
        let taken = reports.into_iter().find(|name| self.path.join(name).exists());
        match taken.or(self.has_results().then_some(RESULTS)) {
            Some(file) => Err(Problem::new(phrase!("out-not-ours", file = file, terms = TERMS)).in_file(&self.path)),
            None => Ok(None),
        }
    }

    fn has_results(&self) -> bool {
        !self.journal.is_empty()
    }

    /// Must come before any result that depends on `terms`.
    pub(crate) fn keep_terms(&self, terms: &Terms) -> Result<(), Problem> {
        let text = terms.to_json();
        [self.spare_terms(), self.path.join(TERMS)].iter().try_for_each(|path| disk::keep(path, &text, &self.scratch()))
    }

    /// The results of the first `deals` between the entrants with these `keys`, who get their places among them.
    pub(crate) fn results(&self, terms: &Terms, keys: &[usize], deals: u64) -> Result<Vec<Played>, Problem> {
        self.journal.read(terms, keys, deals)
    }

    /// `played` names its bots by their keys.
    pub(crate) fn add(&self, played: &Played) -> Result<(), Problem> {
        self.journal.add(played)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<(), Problem> {
        disk::publish(&self.path.join(name), content, &self.scratch())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // The next run tries again.
        let _ = fs::remove_dir_all(self.scratch());
    }
}
