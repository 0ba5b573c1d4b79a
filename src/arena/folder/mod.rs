//! A tournament's folder, which keeps each result as it comes so that the run can be resumed.

mod changes;
mod digests;
mod journal;

use std::{
    fs,
    path::{Path, PathBuf},
};

pub(crate) use changes::{breaking_changes, data_changes};
pub(crate) use digests::{digest, with_digests};
use journal::Journal;

use super::Schedule;
use crate::{
    data::{Played, Problem, Stored, Terms},
    lang::phrase,
    rules::Side,
    store::disk,
};

const TERMS: &str = "tournament.json";
const RESULTS: &str = "results.jsonl";
const LONGEST_FOLDER_NAME: usize = 40;

pub(crate) struct Folder {
    path: PathBuf,
    journal: Journal,
}

impl Folder {
    pub(crate) const STANDINGS: &str = "standings.csv";
    pub(crate) const BATTLES: &str = "battles.csv";
    pub(crate) const REPORT: &str = "report.html";

    /// Makes the folder if need be, and keeps other runs out of it.
    pub(crate) fn open(path: &Path) -> Result<Self, Problem> {
        fs::create_dir_all(path).map_err(|error| Problem::io(path, &error))?;
        let journal = Journal::open(path.join(RESULTS))?;
        disk::clear_drafts(path);
        Ok(Self { path: path.to_owned(), journal })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// What its tournament was started with; `None` if it has none yet.
    pub(crate) fn terms(&self) -> Result<Option<Terms>, Problem> {
        if self.path.join(TERMS).exists() {
            return Terms::load(&self.path.join(TERMS)).map(Some);
        }
        let taken =
            [Self::STANDINGS, Self::BATTLES, Self::REPORT].into_iter().find(|name| self.path.join(name).exists());
        match taken.or(self.has_results().then_some(RESULTS)) {
            Some(file) => Err(Problem::new(phrase!("out-not-ours", file = file, terms = TERMS)).in_file(&self.path)),
            None => Ok(None),
        }
    }

    pub(crate) fn has_results(&self) -> bool {
        !self.journal.is_empty()
    }

    pub(crate) fn begin(&self, terms: &Terms) -> Result<(), Problem> {
        self.write(TERMS, &terms.to_json())
    }

    pub(crate) fn results(&self, schedule: &Schedule) -> Result<Vec<Played>, Problem> {
        self.journal.read(schedule)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Problem> {
        disk::publish(&self.path.join(name), text)
    }

    /// Makes the folder for one entrant's own files. Its number keeps it apart on any file system, whatever its name.
    pub(crate) fn make_entrant(&self, place: usize, name: &str) -> Result<EntrantFolder, Problem> {
        let safe = name.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' });
        let name = format!("{:02}-{}", place + 1, safe.take(LONGEST_FOLDER_NAME).collect::<String>());
        let folder = EntrantFolder(self.path.join("entrants").join(name));
        fs::create_dir_all(folder.lost()).map_err(|error| Problem::io(&folder.lost(), &error))?;
        disk::clear_drafts(&folder.lost());
        Ok(folder)
    }

    /// Gives the `replay` to whoever lost, and only then counts the battle, so that a kill loses neither.
    pub(crate) fn keep(
        &self,
        played: &Played,
        sides: [&EntrantFolder; 2],
        file_name: &str,
        replay: impl Fn() -> String,
    ) -> Result<(), Problem> {
        for side in Side::BOTH {
            let path = sides[side].lost().join(file_name);
            if played.halves()[side] == 0 {
                disk::publish(&path, &replay())?;
            } else {
                // A run that was killed before it counted this battle may have had another loser.
                _ = fs::remove_file(path);
            }
        }
        self.journal.add(played)
    }
}

pub(crate) struct EntrantFolder(PathBuf);

impl EntrantFolder {
    pub(crate) fn log(&self) -> PathBuf {
        self.0.join("log.txt")
    }

    fn lost(&self) -> PathBuf {
        self.0.join("lost")
    }
}
