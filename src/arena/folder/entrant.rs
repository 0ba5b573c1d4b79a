//! One entrant's folder, which can be handed back as it is: a page, a log, and some lost battles.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::lost::{KeptLosses, Loss};
use crate::{data::Problem, lang::steers, rules::FaultKind, store::disk};

const PAGE: &str = "feedback.html";
const LOG: &str = "log.txt";
const LOST: &str = "lost";
/// For each kind of fault, what the bot said just before its first.
const FAULTS: &str = "faults";
const MOST_LOG_BYTES: u64 = 1 << 20;
const LAST_LINES: usize = 15;

pub(crate) struct EntrantFolder {
    path: PathBuf,
    drafts: PathBuf,
    log: Mutex<Log>,
    lost: Mutex<KeptLosses>,
}

#[derive(Default)]
struct Log {
    /// The file and its length, once there has been something to add.
    open: Option<(File, u64)>,
    /// Of its latest process. They are kept even when the log is full.
    last_lines: VecDeque<String>,
}

impl EntrantFolder {
    pub(super) fn new(path: PathBuf, drafts: PathBuf) -> Self {
        Self { path, drafts, log: Mutex::default(), lost: Mutex::default() }
    }

    pub(crate) fn make(&self) -> Result<(), Problem> {
        fs::create_dir_all(self.path.join(LOST)).map_err(|error| Problem::io(&self.path, &error))?;
        disk::clear_drafts(&self.path.join(LOST));
        Ok(())
    }

    /// Removes what an earlier version of the bot said, or this one in a trial that is to be held again.
    pub(crate) fn forget(&self) {
        let _ = fs::remove_file(self.path.join(LOG));
        let _ = fs::remove_dir_all(self.path.join(FAULTS));
    }

    /// Takes a line of the bot's standard error.
    pub(crate) fn hear(&self, line: &str) -> Result<(), Problem> {
        let mut log = lock(&self.log);
        if log.last_lines.len() == LAST_LINES {
            log.last_lines.pop_front();
        }
        log.last_lines.push_back(printable(line));
        self.append(&mut log, line)
    }

    pub(crate) fn forget_last_lines(&self) {
        lock(&self.log).last_lines.clear();
    }

    /// Adds a line of ours to the log.
    pub(crate) fn note(&self, line: &str) -> Result<(), Problem> {
        self.append(&mut lock(&self.log), &format!("== {line}"))
    }

    fn append(&self, log: &mut Log, line: &str) -> Result<(), Problem> {
        let path = self.path.join(LOG);
        let mut append = || -> io::Result<()> {
            let (file, length) = match &mut log.open {
                Some(open) => open,
                closed => {
                    let file = File::options().create(true).append(true).open(&path)?;
                    let length = file.metadata()?.len();
                    closed.insert((file, length))
                }
            };
            if *length < MOST_LOG_BYTES {
                let mut text = printable(line) + "\n";
                *length += text.len() as u64;
                text.push_str(if *length < MOST_LOG_BYTES { "" } else { "== …\n" });
                file.write_all(text.as_bytes())?;
            }
            Ok(())
        };
        append().map_err(|error| Problem::io(&path, &error))
    }

    /// Keeps what the bot has just said, unless it has had a fault of this kind with something to say.
    pub(crate) fn keep_last_lines(&self, kind: FaultKind) -> Result<(), Problem> {
        let lines = Vec::from(std::mem::take(&mut lock(&self.log).last_lines));
        let path = self.fault_file(kind);
        if lines.is_empty() || path.exists() {
            return Ok(());
        }
        fs::create_dir_all(self.path.join(FAULTS)).map_err(|error| Problem::io(&path, &error))?;
        disk::publish(&path, lines.join("\n") + "\n", &self.drafts)
    }

    pub(crate) fn last_lines(&self, kind: FaultKind) -> Option<String> {
        fs::read_to_string(self.fault_file(kind)).ok()
    }

    fn fault_file(&self, kind: FaultKind) -> PathBuf {
        self.path.join(FAULTS).join(kind.id()).with_extension("txt")
    }

    /// Counts a loss from an earlier run.
    pub(crate) fn recall(&self, loss: Loss) {
        lock(&self.lost).add(loss);
    }

    /// Removes the replays of battles that no longer count. Must come after every [`recall`](Self::recall).
    pub(crate) fn remove_stale_replays(&self) {
        let kept: Vec<_> = lock(&self.lost).file_names().collect();
        for path in self.files_in_lost() {
            let name = disk::file_name(&path);
            if Loss::could_be_named(&name) && !kept.contains(&name) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Writes the `replay` if the loss is among those kept.
    pub(crate) fn keep_loss(&self, loss: Loss, replay: impl FnOnce() -> String) -> Result<(), Problem> {
        let mut lost = lock(&self.lost);
        let dropped = lost.add(loss);
        if dropped == Some(loss) {
            return Ok(());
        }
        let path_of = |loss: Loss| self.path.join(LOST).join(loss.file_name());
        disk::publish(&path_of(loss), replay(), &self.drafts)?;
        if let Some(dropped) = dropped {
            let _ = fs::remove_file(path_of(dropped));
        }
        Ok(())
    }

    /// Each replay's path and its name in this folder: a fair sample first, and any from before version 0.2 last.
    pub(crate) fn replays(&self) -> Vec<(PathBuf, String)> {
        let names: Vec<_> = lock(&self.lost).file_names().chain(self.old_replays()).collect();
        names.into_iter().map(|name| (self.path.join(LOST).join(&name), format!("{LOST}/{name}"))).collect()
    }

    /// Those from before version 0.2 hold classmates' names and reasons, so they can't be handed back.
    pub(super) fn move_old_replays(&self, to: &Path) -> Result<(), Problem> {
        let moved = self.old_replays().try_for_each(|name| {
            fs::create_dir_all(to)?;
            fs::rename(self.path.join(LOST).join(&name), to.join(&name))
        });
        moved.map_err(|error| Problem::io(to, &error))
    }

    fn old_replays(&self) -> impl Iterator<Item = String> {
        let names = self.files_in_lost().into_iter().map(|path| disk::file_name(&path));
        names.filter(|name| !Loss::could_be_named(name))
    }

    fn files_in_lost(&self) -> Vec<PathBuf> {
        let mut files: Vec<_> = disk::list(&self.path.join(LOST)).into_iter().flatten().map(|(path, _)| path).collect();
        files.sort();
        files
    }

    pub(crate) fn write_page(&self, page: &str) -> Result<(), Problem> {
        disk::publish(&self.page(), page, &self.drafts)
    }

    pub(crate) fn remove_page(&self) {
        let _ = fs::remove_file(self.page());
    }

    pub(crate) fn page(&self) -> PathBuf {
        self.path.join(PAGE)
    }

    /// The way to its page from the tournament's report.
    pub(crate) fn page_link(&self) -> String {
        let own = disk::file_name(&self.path);
        format!("{}/{own}/{PAGE}", disk::file_name(self.path.parent().unwrap_or(Path::new(""))))
    }
}

fn printable(line: &str) -> String {
    line.replace('\t', "    ").chars().filter(|&c| !steers(c)).collect()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
