//! A value of which there is one, such as the settings.
//!
//! Damage to a part of its file costs that part, and a copy is kept before the file is written again.
//! A file that can't be read at all stays where it is, and the value lives on in a stand-in beside it:
//! `settings-2.json` for `settings.json`. Once both can be read, they are merged.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

use super::disk;
use crate::{
    data::{Problem, Salvage},
    lang::phrase,
};

/// How many files are tried: the usual one and its stand-ins.
const FILES: u32 = 9;
/// More would not fit in a dialog.
const PARTS_NAMED: usize = 3;

pub(crate) struct SingleFile<'a> {
    pub(super) folder: &'a Path,
    pub(super) stem: &'static str,
}

#[derive(Default)]
struct Found<T> {
    value: T,
    /// The files that went into `value`. The first is its home.
    sources: Vec<PathBuf>,
    /// Those of them that lost a part.
    damaged: Vec<PathBuf>,
    /// The first name that no file has.
    free: Option<PathBuf>,
    /// What is wrong with the first file that can't be read at all.
    unreadable: Option<Problem>,
    /// Whether that file would otherwise be the home.
    has_stand_in: bool,
    /// What is wrong with each part that was set aside.
    damage: Vec<Problem>,
}

impl SingleFile<'_> {
    pub(crate) fn read<T: Salvage>(&self) -> (T, Vec<Problem>) {
        let found = self.find::<T>();
        let stand_in = found.home().filter(|_| found.has_stand_in);
        let advice = stand_in.map(|path| phrase!("store-stand-in", name = disk::file_name(path)));
        let unreadable = found.unreadable.map(|problem| problem.and(advice));
        (found.value, unreadable.into_iter().chain(found.damage).collect())
    }

    /// Reads, changes and writes while every other running copy waits.
    pub(crate) fn update<T: Salvage>(&self, change: impl FnOnce(&mut T)) -> Result<(), Problem> {
        disk::exclusively(&self.path(1), || self.change(change))
    }

    fn change<T: Salvage>(&self, change: impl FnOnce(&mut T)) -> Result<(), Problem> {
        let mut found = self.find::<T>();
        change(&mut found.value);
        let Some(home) = found.home() else {
            let not_saved = phrase!("store-not-saved");
            return Err(found.unreadable.map_or(Problem::new(not_saved.clone()), |problem| problem.and([not_saved])));
        };
        if found.damaged.iter().any(|path| path == home) {
            let (copy, bytes) = aside(home, "damaged").map_err(|error| disk::not_saved(home, &error))?;
            disk::replace(&copy, bytes)?;
        }
        disk::replace(home, found.value.to_json())?;
        for merged in found.sources.iter().skip(1) {
            // One that stays is merged again, which adds nothing.
            let state = if found.damaged.contains(merged) { "damaged" } else { "merged" };
            _ = aside(merged, state).and_then(|(retired, _)| disk::rename(merged, retired));
        }
        Ok(())
    }

    fn find<T: Salvage>(&self) -> Found<T> {
        let mut found = Found::<T>::default();
        for path in (1..=FILES).map(|number| self.path(number)) {
            if disk::is_free(&path) {
                found.free.get_or_insert(path);
                continue;
            }
            match T::salvage(&path) {
                Ok((value, damage)) => found.add(path, value, damage),
                Err(problem) => {
                    found.has_stand_in |= found.sources.is_empty();
                    found.unreadable.get_or_insert(problem.kept());
                }
            }
        }
        found
    }

    fn path(&self, number: u32) -> PathBuf {
        let stem = self.stem;
        self.folder.join(if number == 1 { format!("{stem}.json") } else { format!("{stem}-{number}.json") })
    }
}

impl<T: Salvage> Found<T> {
    /// Where the value may be written; `None` if every name is taken by something unreadable.
    fn home(&self) -> Option<&Path> {
        self.sources.first().or(self.free.as_ref()).map(PathBuf::as_path)
    }

    fn add(&mut self, path: PathBuf, value: T, damage: Vec<Problem>) {
        if self.sources.is_empty() {
            self.value = value;
        } else {
            self.value.merge(value);
        }
        let mut named: Vec<_> = damage.into_iter().take(PARTS_NAMED).map(|problem| problem.in_file(&path)).collect();
        if let Some(last) = named.pop() {
            let copy = aside(&path, "damaged").map(|(copy, _)| phrase!("store-copy", name = disk::file_name(&copy)));
            named.push(last.line([phrase!("store-set-aside")].into_iter().chain(copy.ok())));
            self.damage.extend(named);
            self.damaged.push(path.clone());
        }
        self.sources.push(path);
    }
}

/// Where to keep the file at `path` as it is now, and its content.
/// The name comes from the content, so that a second try makes no second copy.
fn aside(path: &Path, state: &str) -> io::Result<(PathBuf, Vec<u8>)> {
    let bytes = disk::read(path)?;
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((path.with_file_name(format!("{stem}-{state}-{:08x}.json", hasher.finish() as u32)), bytes))
}
