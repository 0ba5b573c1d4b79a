//! Teams, saves and replays, on their way into a backup and out of one.

use std::{collections::HashSet, path::PathBuf};

use super::{Store, disk};
use crate::data::{BackedUp, Backup, Problem};

impl Store {
    /// Adds them all to `backup`, and returns a problem for each that is left out.
    pub(crate) fn back_up(&self, backup: &mut Backup) -> Vec<Problem> {
        let mut problems = Vec::new();
        for file in Backup::FOLDERS.into_iter().flat_map(|folder| self.load_folder(folder)) {
            match file {
                Ok(file) => backup.files.push(file),
                Err(problem) => problems.push(problem),
            }
        }
        problems
    }

    /// Adds those that aren't here already, and returns how many they were. Nothing is written over.
    pub(crate) fn restore(&self, backup: &Backup) -> Result<usize, Problem> {
        let mut added = 0;
        for folder in Backup::FOLDERS {
            let present: HashSet<_> = self.load_folder(folder).into_iter().flatten().map(|file| file.text).collect();
            for file in backup.files.iter().filter(|file| file.folder == folder && !present.contains(&file.text)) {
                disk::restore(&self.free_path(file), &file.text, file.written)?;
                added += 1;
            }
        }
        Ok(added)
    }

    pub(crate) fn export_backup(&self, backup: &Backup) -> Result<PathBuf, Problem> {
        disk::export(&self.data.join("exports"), "jumble-jab-backup", "jsonl", &backup.to_text()?)
    }

    fn load_folder(&self, folder: &'static str) -> Vec<Result<BackedUp, Problem>> {
        match disk::list(&self.data.join(folder)) {
            Ok(files) => files.into_iter().map(|(path, written)| BackedUp::load(folder, &path, written)).collect(),
            Err(problem) => vec![Err(problem)],
        }
    }

    fn free_path(&self, file: &BackedUp) -> PathBuf {
        let folder = self.data.join(file.folder);
        let mut path = folder.join(&file.name);
        for number in 2.. {
            if !disk::exists(&path) {
                break;
            }
            path = folder.join(file.name.replace(".json", &format!("-{number}.json")));
        }
        path
    }
}
