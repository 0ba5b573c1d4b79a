//! A tournament's folder, which keeps each result as it comes so that the run can be resumed, and can grow.

mod entrant;
mod journal;
mod lost;
mod neighbours;
mod register;
mod root;

pub(crate) use entrant::EntrantFolder;
pub(crate) use lost::Loss;
pub(crate) use neighbours::{command_files, command_fingerprint, with_own_writes};
pub(crate) use register::{Applicant, Arrival, changed_settings, register};
pub(crate) use root::Folder;
