//! Digests of a bot's files and of a match, to notice when either has changed.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{
    arena::{
        Bot,
        class::{is_litter, is_manifest},
        external::{CommandLine, is_script},
    },
    data::{Digests, Entrant},
};

/// Enough to notice a change, which is all that they are for.
const DIGEST_BYTES: usize = 12;
/// Past this many, an entry's data files aren't watched.
const MOST_DATA_FILES: usize = 500;

pub(crate) fn digest(text: &str) -> String {
    hex(Sha256::new_with_prefix(text))
}

fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().take(DIGEST_BYTES).map(|byte| format!("{byte:02x}")).collect()
}

fn file_digest(path: &Path) -> io::Result<String> {
    let mut file = BufReader::new(File::open(path)?);
    let mut hasher = Sha256::new();
    while !file.fill_buf()?.is_empty() {
        hasher.update(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hex(hasher))
}

/// `entrant` with the digests of the files that `bot`'s command names, and of all in `folder`.
pub(crate) fn with_digests(entrant: Entrant, bot: Option<&Bot>, folder: Option<&Path>) -> Entrant {
    let mut code = Digests::new();
    let mut data = Digests::new();
    let mut add = |name: String, path: &Path, is_code: bool| {
        if is_code || data.len() < MOST_DATA_FILES {
            // A file that can't be read is of no use to the bot either.
            let digests = if is_code { &mut code } else { &mut data };
            digests.extend(file_digest(path).ok().map(|digest| (name, digest)));
        }
    };
    if let Some(Bot::Program(program)) = bot
        && let Ok(line) = CommandLine::of(program)
    {
        for (place, word) in line.words.iter().enumerate().filter(|(_, word)| line.path_of(word).is_file()) {
            add(word.trim_start_matches("./").to_owned(), &line.path_of(word), place == 0 || is_script(word.as_ref()));
        }
    }
    if let Some(folder) = folder {
        let is_own = |path: &Path| !is_litter(path) && !path.join("pyvenv.cfg").exists();
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for file in walk.filter_entry(|file| is_own(file.path())).flatten().filter(|file| file.path().is_file()) {
            let path = file.path();
            let within = file.path().strip_prefix(folder).unwrap_or(file.path());
            add(within.to_string_lossy().replace('\\', "/"), path, is_script(path) || is_manifest(path));
        }
    }
    Entrant { code, data, ..entrant }
}
