//! A room: one match, its two seats and its watchers. It does no I/O, and is told the time.

mod contest;
mod fight;
mod file;
mod guests;
mod news;
mod presence;
mod remote_seat;
mod requests;

pub(super) use contest::Contest;
pub(super) use file::AnyContest;
pub(super) use guests::{GuestId, Input, Room};
#[cfg(test)]
pub(super) use presence::{CLAIM_AFTER, USUAL_TIMER};
