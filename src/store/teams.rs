//! Saved teams, a file each. A team's name is inside its file, and never part of the path.

use std::path::PathBuf;

use super::{SavedTeam, Store, disk};
use crate::{
    data::{FileFormat, Problem, Stored, team_text},
    lang::folded,
};

impl Store {
    /// The teams of one game, by name, and a problem for each file that can't be read.
    pub(crate) fn teams<G: FileFormat>(&self) -> (Vec<SavedTeam<G>>, Vec<Problem>) {
        let files = match disk::list(&self.teams_folder::<G>()) {
            Ok(files) => files,
            Err(problem) => return (Vec::new(), vec![problem]),
        };
        let mut teams = Vec::new();
        let mut problems = Vec::new();
        for (path, _) in files {
            match SavedTeam::load(&path) {
                Ok(team) => teams.push(SavedTeam { file: Some(path), ..team }),
                Err(problem) => problems.push(problem.kept()),
            }
        }
        teams.sort_by_cached_key(|team| (folded(&team.name), team.file.clone()));
        (teams, problems)
    }

    /// Writes over the team's own file, unless that can no longer be read; then, or with none, to a new one.
    pub(crate) fn save_team<G: FileFormat>(&self, team: &mut SavedTeam<G>) -> Result<(), Problem> {
        let text = team.to_json();
        match team.file.as_deref().filter(|path| SavedTeam::<G>::load(path).is_ok()) {
            Some(path) => disk::replace(path, &text)?,
            None => team.file = Some(disk::create(&self.teams_folder::<G>(), "team", "json", &text)?),
        }
        Ok(())
    }

    pub(crate) fn delete_team<G: FileFormat>(&self, team: &SavedTeam<G>) -> Result<(), Problem> {
        let Some(path) = team.file.as_deref().filter(|path| disk::exists(path)) else { return Ok(()) };
        SavedTeam::<G>::load(path).map_err(Problem::kept)?;
        disk::remove(path)
    }

    /// Writes the team for someone else to import, and returns where.
    pub(crate) fn export_team<G: FileFormat>(&self, team: &SavedTeam<G>) -> Result<PathBuf, Problem> {
        let text = team_text(team);
        let extension = if text.starts_with('{') { "json" } else { "txt" };
        disk::export(&self.data.join("exports"), &format!("{}-team", G::ID), extension, &text)
    }

    fn teams_folder<G: FileFormat>(&self) -> PathBuf {
        self.data.join("teams").join(G::ID)
    }
}
