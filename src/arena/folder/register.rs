//! Matches the bots of a run with those that its folder knows. A bot whose files have changed is a new entrant, who
//! takes over the old one's folder, and has no results yet.

use std::{collections::HashSet, path::Path};

use crate::{
    data::{Digests, Entrant, Terms},
    lang::{Phrase, phrase, plain},
};

/// What a folder's name keeps of an entrant's.
const FOLDER_LETTERS: usize = 120;

pub(crate) struct Applicant<'a> {
    pub(crate) entrant: &'a Entrant,
    /// The ids that it would have had before version 0.2, and each of its files.
    pub(crate) old_ids: Vec<String>,
    pub(crate) all_files: &'a Digests,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arrival {
    Known,
    New,
    /// With the first file that differs.
    Changed(String),
}

/// A sentence for each setting that keeps the old results and the new from belonging together.
pub(crate) fn changed_settings(before: &Terms, now: &Terms) -> Vec<Phrase> {
    let mut changes = Vec::new();
    if before.seed != now.seed {
        changes.push(phrase!("out-other-setting", flag = "seed", before = before.seed, now = now.seed));
    }
    for (flag, value) in &now.settings {
        if let Some(earlier) = before.settings.get(flag).filter(|&earlier| earlier != value) {
            changes.push(phrase!("out-other-setting", flag = flag, before = plain(earlier), now = value));
        }
    }
    changes
}

/// Gives each applicant's key among `entrants`, to which it adds those that weren't there.
pub(crate) fn register(entrants: &mut Vec<Entrant>, applicants: &[Applicant]) -> Vec<(usize, Arrival)> {
    // One bot may be entered twice, and each of the two has a folder.
    let mut taken = HashSet::new();
    let mut claim = |entrants: &[Entrant], fits: &dyn Fn(&Entrant) -> bool| {
        let key = entrants.iter().position(|entrant| fits(entrant) && !taken.contains(&entrant.folder))?;
        taken.insert(entrants[key].folder.clone());
        Some(key)
    };
    let known: Vec<_> = applicants.iter().map(|applicant| claim(entrants, &|entrant| applicant.is(entrant))).collect();

    let earlier = entrants.len();
    let mut admit = |(applicant, known): (&Applicant, Option<usize>)| {
        let Entrant { name, id, files, .. } = applicant.entrant.clone();
        if let Some(key) = known {
            entrants[key] = Entrant { name, id, files, has_old_list: false, ..entrants[key].clone() };
            return (key, Arrival::Known);
        }
        let (folder, arrival) = match claim(&entrants[..earlier], &|entrant| applicant.has_id_of(entrant)) {
            Some(first) => {
                let folder = entrants[first].folder.clone();
                let latest = entrants.iter().rposition(|entrant| entrant.folder == folder).unwrap_or(first);
                let file =
                    changed_file(&entrants[latest].files, &files).or(changed_file(&files, &entrants[latest].files));
                if !id.starts_with(Entrant::ENTRY) {
                    // A command's list of files is long, and may change in every run.
                    entrants[latest].files = [(String::new(), String::new())].into();
                }
                (folder, Arrival::Changed(file.unwrap_or_default()))
            }
            None => {
                let folders: HashSet<_> = entrants.iter().map(|entrant| &entrant.folder).collect();
                (Entrant::folder_name(folders.len() + 1, &name, FOLDER_LETTERS), Arrival::New)
            }
        };
        entrants.push(Entrant { name, id, files, folder, ..Entrant::default() });
        (entrants.len() - 1, arrival)
    };
    applicants.iter().zip(known).map(&mut admit).collect()
}

impl Applicant<'_> {
    fn has_id_of(&self, entrant: &Entrant) -> bool {
        entrant.id == self.entrant.id || (entrant.has_old_list && self.old_ids.contains(&entrant.id))
    }

    fn is(&self, entrant: &Entrant) -> bool {
        if !self.has_id_of(entrant) {
            return false;
        } else if !entrant.has_old_list {
            return entrant.files == self.entrant.files;
        }
        // Such a list wrote paths in other ways, and for an entry it also had files from outside.
        let contents: HashSet<_> = self.all_files.values().collect();
        let is_outside = |path: &str| entrant.id.starts_with(Entrant::ENTRY) && Path::new(path).is_absolute();
        entrant.files.iter().all(|(path, content)| contents.contains(content) || is_outside(path))
    }
}

/// The first of `files` that isn't the same among `others`.
fn changed_file(files: &Digests, others: &Digests) -> Option<String> {
    files.iter().find(|&(name, digest)| others.get(name) != Some(digest)).map(|(name, _)| plain(name))
}
