//! What the user's files are called.

use std::path::Path;

use web_time::UNIX_EPOCH;

/// A number for a new file: the time, so that a deleted file's name isn't given to another.
pub(super) fn stamp() -> u128 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}

/// Hidden files are drafts, or the notes that macOS leaves on other systems' disks.
pub(super) fn is_ours(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
