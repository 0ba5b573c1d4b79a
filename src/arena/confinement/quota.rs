//! How much a confined bot may use.

use std::path::Path;

use walkdir::WalkDir;

use crate::{
    data::{DiskUse, Sandbox},
    rules::{Fault, FaultKind},
};

/// Processes and threads together.
pub(in crate::arena) const MOST_TASKS: u64 = 256;
/// What it may add to the files that it was handed in with.
pub(super) const DISK_MEBIBYTES: u64 = 256;
const MOST_NEW_FILES: u64 = 10_000;

/// Counts no further than `most_files` and one more.
pub(in crate::arena) fn disk_use(folder: &Path, most_files: u64) -> DiskUse {
    let mut used = DiskUse::default();
    for file in WalkDir::new(folder) {
        used.files += 1;
        match file.and_then(|file| file.metadata()) {
            Ok(metadata) => used.bytes += metadata.len(),
            // What can't be looked into could hide anything. A file that has just gone hides nothing.
            Err(error) if error.io_error().is_some_and(|error| error.kind() != std::io::ErrorKind::NotFound) => {
                used.files = most_files.saturating_add(1);
            }
            Err(_) => {}
        }
        if used.files > most_files {
            break;
        }
    }
    used
}

/// The fault of a bot that has written too much, counting `unlinked` bytes that are in no folder.
pub(in crate::arena) fn disk_fault(sandbox: &Sandbox, unlinked: u64) -> Option<Fault> {
    let most_files = sandbox.handed_in.files + MOST_NEW_FILES;
    let used = disk_use(&sandbox.root, most_files);
    (used.files > most_files || used.bytes + unlinked > sandbox.handed_in.bytes + (DISK_MEBIBYTES << 20))
        .then(out_of_disk)
}

pub(in crate::arena) fn out_of_disk() -> Fault {
    Fault::new(FaultKind::OutOfDisk, &format!("{DISK_MEBIBYTES} MiB"))
}

pub(in crate::arena) fn memory_fault(sandbox: &Sandbox) -> Fault {
    Fault::new(FaultKind::OutOfMemory, &format!("{} MiB", sandbox.memory_mebibytes))
}
