//! Keeps a class's entries from each other and from the teacher's machine. Only 64-bit Linux can.
//!
//! The program starts itself again as a launcher, which gives up its rights and then becomes the bot. Landlock decides
//! which files it reaches, seccomp which system calls it makes, and `external::watchdog` adds up what it uses.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod files;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod launch;
mod launcher;
mod quota;
mod sandbox;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod syscalls;

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
pub(crate) use launch::launch;
pub(crate) use launcher::{Launch, SUBCOMMAND, set_launcher};
pub(super) use launcher::{READY, READY_WITHOUT_SHARED_MEMORY, confined_command};
pub(super) use quota::{MOST_TASKS, disk_fault, disk_use, memory_fault, out_of_disk};
pub(super) use sandbox::{SYSTEM_PATH, sandbox};

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
pub(crate) fn launch(_: &Launch) -> std::io::Error {
    std::io::Error::other("only 64-bit Linux has the means")
}
