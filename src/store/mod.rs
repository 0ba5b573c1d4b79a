//! The user's folders. A write is all or nothing, and a file that can't be read is never written over.

pub(crate) mod disk;
mod folders;
mod replays;
mod saves;
mod single_file;
mod teams;
#[cfg(test)]
mod tests;

pub(crate) use folders::Store;
pub(crate) use replays::ReplayFile;
pub(crate) use saves::{Save, SaveSlot};
pub(crate) use single_file::SingleFile;

pub(crate) use crate::data::{Progress, SavedTeam, Settings};
