//! The user's folders. A write is all or nothing, and a file that can't be read is never written over.

mod backup;
#[cfg_attr(web, path = "browser/claim.rs")]
mod claim;
#[cfg_attr(web, path = "browser/disk.rs")]
pub(crate) mod disk;
mod folders;
mod names;
mod replays;
mod saves;
mod single_file;
mod teams;
#[cfg(test)]
mod tests;
mod tickets;

pub(crate) use folders::Store;
pub(crate) use replays::ReplayFile;
pub(crate) use saves::{Save, SaveSlot};
pub(crate) use single_file::SingleFile;
pub(crate) use tickets::{HeldTicket, LONGEST_IDLE, TicketSlot};

pub(crate) use crate::data::{Progress, SavedTeam, Settings};
