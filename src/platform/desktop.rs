//! A desktop's answers.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub(crate) const RUNS_PROGRAMS: bool = true;
pub(crate) const CAN_QUIT: bool = true;
pub(crate) const MOST_BACKUP_MEBIBYTES: u64 = 512;

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

/// `None` unless it is an ordinary file.
pub(crate) fn file_size(path: &Path) -> Option<u64> {
    path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
}

/// The address at which others can open the game, if it has one.
pub(crate) fn address() -> Option<String> {
    None
}

/// Only a game that has an address can leave it for another.
pub(crate) fn go_to(_link: &str) {}
