//! Digests of a bot's files and of a match, to notice when either has changed.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use sha2::{Digest, Sha256};

/// Enough to notice a change, which is all that they are for.
const DIGEST_BYTES: usize = 12;

pub(crate) fn digest(content: impl AsRef<[u8]>) -> String {
    hex(Sha256::new_with_prefix(content))
}

fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().take(DIGEST_BYTES).map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn file_digest(path: &Path) -> io::Result<String> {
    let mut file = BufReader::new(File::open(path)?);
    let mut hasher = Sha256::new();
    while !file.fill_buf()?.is_empty() {
        hasher.update(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hex(hasher))
}

/// `path` within `folder`, written the same on every system.
pub(super) fn relative(path: &Path, folder: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
}
