//! Bytes to text, with whichever line ends an editor saved.

use std::{io::Read as _, path::Path};

use encoding_rs::UTF_8;

use super::Parsed;
use crate::{data::Problem, lang::phrase, platform};

const MAX_MEBIBYTES: usize = 16;
pub(crate) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

pub(super) fn load(path: &Path) -> Parsed<String> {
    // One byte past the limit is enough to refuse a file, even one that never ends.
    let mut bytes = Vec::new();
    let read = platform::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::io(path, &error))?;
    decode(&bytes)
}

/// UTF-8, or whatever a byte-order mark says. Any other encoding would be a guess, and a wrong guess garbles names.
pub(crate) fn decode(bytes: &[u8]) -> Parsed<String> {
    check_size(bytes.len())?;
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if is_malformed { Err(not_text()) } else { normalise(&text) }
}

/// Does for pasted text what [`decode`] does for a file.
pub(crate) fn tidy(text: &str) -> Parsed<String> {
    check_size(text.len())?;
    normalise(text)
}

fn check_size(bytes: usize) -> Parsed<()> {
    if bytes > MAX_BYTES {
        return Err(Problem::new(phrase!("problem-too-big", most = MAX_MEBIBYTES)));
    }
    Ok(())
}

fn normalise(text: &str) -> Parsed<String> {
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(not_text());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Text copied from a chat or a forum comes with the fences around it.
    let unfenced = text.split('\n').map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    Ok(if text.contains("```") { unfenced.collect::<Vec<_>>().join("\n") } else { text })
}

fn not_text() -> Problem {
    Problem::new(phrase!("problem-not-text"))
}
