//! Bytes to text, in whichever encoding and with whichever line ends an editor saved them.

use std::{fs::File, io::Read as _, path::Path};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Read;
use crate::{data::Problem, lang::phrase};

const MAX_MEBIBYTES: usize = 16;
pub(crate) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

pub(super) fn load(path: &Path) -> Read<String> {
    if path.is_dir() {
        return Err(Problem::new(phrase!("problem-folder")));
    }
    // One byte past the limit is enough to refuse a file, even one that never ends.
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::io(path, &error))?;
    decode(&bytes)
}

pub(crate) fn decode(bytes: &[u8]) -> Read<String> {
    check_size(bytes.len())?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let body = &bytes[mark..];
    let encoding = if encoding == UTF_8 && str::from_utf8(body).is_err() { WINDOWS_1252 } else { encoding };
    normalise(&encoding.decode_without_bom_handling(body).0)
}

/// Does for pasted text what [`decode`] does for a file.
pub(crate) fn tidy(text: &str) -> Read<String> {
    check_size(text.len())?;
    normalise(text)
}

fn check_size(bytes: usize) -> Read<()> {
    if bytes > MAX_BYTES {
        return Err(Problem::new(phrase!("problem-too-big", most = MAX_MEBIBYTES)));
    }
    Ok(())
}

fn normalise(text: &str) -> Read<String> {
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(Problem::new(phrase!("problem-not-text")));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Text copied from a chat or a forum comes with the fences around it.
    let unfenced = text.split('\n').map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    Ok(if text.contains("```") { unfenced.collect::<Vec<_>>().join("\n") } else { text })
}

/// In UTF-16, every other byte of Latin text is zero.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes.chunks_exact(2).take(512);
    let mostly_zero = |at: usize| pairs.clone().filter(|pair| pair[at] == 0).count() * 2 > pairs.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ => UTF_8,
    }
}
