//! Where bots' standard error goes: to the terminal, to one file, or to a file for each entrant.

use std::{
    collections::HashMap,
    fs::File,
    io::Write,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use super::{Failure, console};
use crate::{
    arena::{News, folder::EntrantFolder},
    data::Problem,
    lang::{Lang, t},
};

/// How much one run passes on: bytes to the terminal, and MiB to a file.
const TERMINAL_BYTES: u64 = 32 << 10;
const FILE_MEBIBYTES: u64 = 64;

pub(super) struct BotLog {
    lang: Lang,
    terminal: Allowance,
    shared: Option<LogFile>,
    entrants: HashMap<String, Arc<EntrantFolder>>,
}

impl BotLog {
    pub(super) fn open(
        shared: Option<&Path>,
        entrants: &[(String, Arc<EntrantFolder>)],
        lang: Lang,
    ) -> Result<Self, Failure> {
        Ok(Self {
            lang,
            terminal: Allowance::new(TERMINAL_BYTES),
            shared: shared.map(LogFile::open).transpose()?,
            entrants: entrants.iter().cloned().collect(),
        })
    }

    pub(super) fn hear(&self, name: &str, news: News) {
        let lang = self.lang;
        let seconds = |time: Duration| lang.decimal(time.as_secs_f64(), 1);
        let note = |line: &str| self.entrants.get(name).is_some_and(|folder| folder.note(line).is_ok());
        match news {
            News::Starting => self.entrants.get(name).into_iter().for_each(|folder| folder.forget_last_lines()),
            News::Said(line) => self.relay(name, line),
            News::Lingering(time) => {
                console::warn(&t!(lang, "cli-bot-lingering", name = name, seconds = seconds(time)))
            }
            News::Overstayed(time) => {
                let line = t!(lang, "cli-bot-overstayed", name = name, seconds = seconds(time));
                note(&line);
                console::warn(&line);
            }
            News::Swollen(mebibytes) => {
                self.relay(name, &t!(lang, "cli-bot-swollen", mebibytes = mebibytes.to_string()))
            }
        }
    }

    fn relay(&self, name: &str, line: &str) {
        let labelled = format!("[{name}] {line}");
        let in_own = self.entrants.get(name).is_some_and(|folder| folder.hear(line).is_ok());
        let in_shared = self.shared.as_ref().is_some_and(|log| log.add(&labelled, self.lang));
        if !in_own && !in_shared && self.terminal.covers(&labelled, || t!(self.lang, "cli-bots-muted")) {
            console::warn(&labelled);
        }
    }
}

struct LogFile {
    path: PathBuf,
    file: File,
    allowance: Allowance,
    failed: AtomicBool,
}

impl LogFile {
    fn open(path: &Path) -> Result<Self, Failure> {
        let opened = File::options().create(true).append(true).open(path);
        let file = opened.map_err(|error| Failure::cannot_write(path, &error))?;
        let allowance = Allowance::new(FILE_MEBIBYTES << 20);
        Ok(Self { path: path.to_owned(), file, allowance, failed: AtomicBool::new(false) })
    }

    /// Returns whether the file still works.
    fn add(&self, line: &str, lang: Lang) -> bool {
        let full = || t!(lang, "cli-bot-log-full", file = self.path.to_string_lossy(), most = FILE_MEBIBYTES);
        if !self.failed.load(Ordering::Relaxed)
            && self.allowance.covers(line, full)
            && let Err(error) = (&self.file).write_all(console::printable(line).as_bytes())
            && !self.failed.swap(true, Ordering::Relaxed)
        {
            console::warn(&t!(lang, "cli-bot-log-failed", problem = Problem::io(&self.path, &error).say(lang)));
        }
        !self.failed.load(Ordering::Relaxed)
    }
}

struct Allowance {
    most: u64,
    used: AtomicU64,
}

impl Allowance {
    fn new(most: u64) -> Self {
        Self { most, used: AtomicU64::new(0) }
    }

    /// Spends it on `line`. The first line that it doesn't cover brings the `warning`.
    fn covers(&self, line: &str, warning: impl FnOnce() -> String) -> bool {
        let bytes = line.len() as u64 + 1;
        let before = self.used.fetch_add(bytes, Ordering::Relaxed);
        if before <= self.most && before + bytes > self.most {
            console::warn(&warning());
        }
        before + bytes <= self.most
    }
}
