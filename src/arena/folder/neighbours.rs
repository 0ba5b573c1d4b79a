//! The files that a `cmd:` bot may depend on. Nobody can tell which it reads, so all that lie with it are watched.

use std::{
    collections::{BTreeSet, VecDeque},
    fs,
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::{
    arena::{
        digests::{digest, file_digest},
        external::{CommandLine, is_script},
    },
    data::{Digests, Program},
    store::disk,
};

/// The nearest come first.
const MOST_FILES: usize = 2000;
/// A larger file is known by its size and date.
const MOST_BYTES_READ: u64 = 1 << 20;
/// A folder with one of these in it is a virtual environment, a build's cache, or a tournament's results.
const MARKERS: [&str; 3] = ["pyvenv.cfg", "CACHEDIR.TAG", "results.jsonl"];
const LOG_ENDINGS: [&str; 3] = ["log", "out", "err"];

/// The files that the command names, and those in and under its script's folder, or else the current one.
/// `ours` are what this run writes or watches in another way.
pub(crate) fn command_files(program: &Program, ours: &[&Path]) -> Digests {
    let words = CommandLine::of(program).map(|line| line.words).unwrap_or_default();
    let named: Vec<_> = words.iter().map(Path::new).filter(|path| path.is_file()).collect();
    let mut folders: BTreeSet<_> =
        named.iter().filter(|path| is_script(path)).filter_map(|path| path.parent()).collect();
    if folders.is_empty() {
        folders.insert(Path::new(""));
    }
    let streams = [Handle::stdout(), Handle::stderr()];
    let ours: Vec<_> = ours.iter().map(Handle::from_path).chain(streams).flatten().collect();

    let mut files = Digests::new();
    let mut waiting: VecDeque<_> = folders.into_iter().flat_map(listing).collect();
    for _ in 0..MOST_FILES {
        let Some(path) = waiting.pop_front() else { break };
        // Opening a pipe would wait for ever.
        if !(path.is_file() || path.is_dir()) || Handle::from_path(&path).is_ok_and(|file| ours.contains(&file)) {
            continue;
        } else if !path.is_dir() {
            files.extend(stamp(&path).map(|stamp| (name_of(&path), stamp)));
        } else if !MARKERS.iter().any(|marker| path.join(marker).exists()) {
            waiting.extend(listing(&path));
        }
    }
    // A file that can't be read is of no use to the bot either.
    files.extend(named.into_iter().filter_map(|path| Some((name_of(path), file_digest(path).ok()?))));
    files
}

/// The command with each script's content in place of its name, which copies of a bot share.
pub(crate) fn command_fingerprint(program: &Program) -> String {
    let words = CommandLine::of(program).map(|line| line.words).unwrap_or_default();
    let content = |word: &String| is_script(word.as_ref()).then(|| file_digest(word.as_ref()).ok()).flatten();
    digest(words.iter().map(|word| content(word).unwrap_or_else(|| word.clone())).collect::<Vec<_>>().join("\0"))
}

/// The files from `before` a run, with the changes that the bot may have made itself: all but those to its code.
pub(crate) fn with_own_writes(program: &Program, before: &Digests, after: Digests) -> Digests {
    let executable = CommandLine::of(program).map(|line| name_of(line.words[0].as_ref())).unwrap_or_default();
    let is_code = |name: &str| is_script(name.as_ref()) || name.ends_with(".pyc") || name == executable;
    let code = before.clone().into_iter().filter(|(name, _)| is_code(name));
    after.into_iter().filter(|(name, _)| !is_code(name)).chain(code).collect()
}

fn listing(folder: &Path) -> BTreeSet<PathBuf> {
    let is_watched = |path: &PathBuf| {
        let name = disk::file_name(path);
        let is_log = path.extension().is_some_and(|ending| LOG_ENDINGS.iter().any(|log| ending == *log));
        !(name.starts_with('.') || name == "__pycache__" || is_log)
    };
    let files = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    files.map(|file| folder.join(file.file_name())).filter(is_watched).collect()
}

fn stamp(path: &Path) -> Option<String> {
    let file = path.metadata().ok()?;
    if file.len() <= MOST_BYTES_READ {
        return file_digest(path).ok();
    }
    let age = file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    Some(digest(format!("{} {}", file.len(), age.as_nanos())))
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").trim_start_matches("./").to_owned()
}
