//! A value of which there is one, such as the settings.
//!
//! If its file is damaged or comes from a newer version, that file stays where it is and the value
//! lives on in a stand-in beside it: `settings-2.json` for `settings.json`.

use std::path::{Path, PathBuf};

use super::disk;
use crate::{
    data::{Problem, Stored},
    lang::phrase,
};

/// How many files are tried: the usual one and its stand-ins.
const FILES: u32 = 9;

pub(crate) struct Single<'a> {
    pub(super) folder: &'a Path,
    pub(super) stem: &'static str,
}

struct Found<T> {
    value: T,
    /// Where the value may be written; an error if every file is taken by something unreadable.
    home: Result<PathBuf, Problem>,
    problem: Option<Problem>,
}

impl Single<'_> {
    pub(crate) fn read<T: Stored + Default>(&self) -> (T, Option<Problem>) {
        let Found { value, home, problem } = self.find();
        let stand_in = home.ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        let advice = stand_in.map(|name| phrase!("store-stand-in", name = name));
        (value, problem.map(|problem| problem.and(advice)))
    }

    /// Reads, changes and writes while every other running copy waits.
    pub(crate) fn update<T: Stored + Default>(&self, change: impl FnOnce(&mut T)) -> Result<(), Problem> {
        let usual = self.path(1);
        let lock = disk::open_lock(&usual).map_err(|error| disk::not_saved(&usual, &error))?;
        // Some network disks have no locks. The write is atomic all the same, so it goes ahead.
        _ = lock.lock();
        let Found { mut value, home, .. } = self.find::<T>();
        change(&mut value);
        disk::replace(&home?, &value.to_json())
    }

    /// The first file that can be read, or else the default value and the first name that is free.
    fn find<T: Stored + Default>(&self) -> Found<T> {
        let (mut free, mut problem) = (None, None);
        for path in (1..=FILES).map(|number| self.path(number)) {
            if path.symlink_metadata().is_err_and(|error| disk::is_absent(&error)) {
                free.get_or_insert(path);
                continue;
            }
            match T::load(&path) {
                Ok(value) => return Found { value, home: Ok(path), problem },
                Err(unreadable) => _ = problem.get_or_insert(disk::kept(unreadable)),
            }
        }
        let not_saved = || match problem.clone() {
            Some(problem) => problem.and([phrase!("store-not-saved")]),
            None => Problem::new(phrase!("store-not-saved")),
        };
        Found { value: T::default(), home: free.ok_or_else(not_saved), problem }
    }

    fn path(&self, number: u32) -> PathBuf {
        let stem = self.stem;
        self.folder.join(if number == 1 { format!("{stem}.json") } else { format!("{stem}-{number}.json") })
    }
}
