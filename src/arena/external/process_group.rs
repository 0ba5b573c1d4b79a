//! Every bot process that is alive, so that none outlives the run.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak},
    thread,
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::limits::within;

/// A killed process is gone at once, unless the system itself is stuck.
const REAPING_TIME: Duration = Duration::from_millis(500);
const MOST_FILES: u64 = 8192;

/// `None` once the program is on its way out, when nothing more may start.
static LIVING: Mutex<Option<Vec<Weak<ProcessGroup>>>> = Mutex::new(Some(Vec::new()));

/// A process and all that it starts: a process group, or a job on Windows.
pub(super) struct ProcessGroup(Mutex<Box<dyn ChildWrapper>>);

/// Kills every bot, for good.
pub(crate) fn kill_all_bots() {
    // The lock is held throughout, so that a second caller can't exit the program halfway.
    let mut living = lock(&LIVING);
    for group in living.take().iter().flatten().filter_map(Weak::upgrade) {
        group.kill();
    }
}

impl ProcessGroup {
    pub(super) fn start(command: Command) -> io::Result<Arc<Self>> {
        // Each bot holds four pipes, and macOS starts with room for 256 files.
        static MORE_FILES: Once = Once::new();
        MORE_FILES.call_once(|| drop(rlimit::increase_nofile_limit(MOST_FILES)));

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut living = lock(&LIVING);
        let living = living.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let group = Arc::new(Self(Mutex::new(command.spawn()?)));
        living.retain(|group| group.strong_count() > 0);
        living.push(Arc::downgrade(&group));
        Ok(group)
    }

    /// How the first process ended, if it does so within `time`.
    pub(super) fn status_within(&self, time: Duration) -> Option<ExitStatus> {
        within(time, |slice| {
            // The wrapper itself would wait for the whole job on Windows.
            match lock(&self.0).inner_mut().try_wait() {
                Ok(None) => {}
                ended => return Some(ended.ok().flatten()),
            }
            thread::sleep(slice.min(Duration::from_millis(1)));
            None
        })?
    }

    pub(super) fn kill(&self) {
        // It fails only if all of them have already gone.
        let _ = lock(&self.0).start_kill();
        self.status_within(REAPING_TIME);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
