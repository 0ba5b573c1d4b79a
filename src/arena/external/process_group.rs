//! Every bot process that is alive, so that none outlives the run.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

#[cfg(unix)]
use super::reaper;
use super::waiting::within;

/// A killed process is gone at once, unless the system itself is stuck.
const REAPING_TIME: Duration = Duration::from_millis(500);
const MOST_FILES: u64 = 8192;
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// `None` once the program is on its way out, when nothing more may start.
static LIVING: Mutex<Option<Vec<Weak<ProcessGroup>>>> = Mutex::new(Some(Vec::new()));

/// A process and all that it starts: a process group, or a job on Windows.
pub(super) struct ProcessGroup {
    id: u32,
    leader: Mutex<Box<dyn ChildWrapper>>,
    killed: Once,
}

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
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            // In a console of its own, Ctrl-C doesn't reach it. Its job ends with this process, however that ends.
            command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject);
        }

        let mut living = lock(&LIVING);
        let living = living.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let leader = command.spawn()?;
        let group = Arc::new(Self { id: leader.id(), leader: Mutex::new(leader), killed: Once::new() });
        living.retain(|group| group.strong_count() > 0);
        living.push(Arc::downgrade(&group));
        #[cfg(unix)]
        reaper::add(group.id)?;
        Ok(group)
    }

    /// That of the group, and of its first process.
    pub(super) fn id(&self) -> u32 {
        self.id
    }

    /// One slice of a wait for the first process to end: `Some(None)` if it can't be waited for.
    pub(super) fn poll_status(&self, slice: Duration) -> Option<Option<ExitStatus>> {
        let began = Instant::now();
        loop {
            // The wrapper itself would wait for the whole job on Windows.
            match lock(&self.leader).inner_mut().try_wait() {
                Ok(None) if began.elapsed() >= slice => return None,
                Ok(None) => {}
                ended => return Some(ended.ok().flatten()),
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// How the first process ended, if it does so within `time`.
    pub(super) fn status_within(&self, time: Duration) -> Option<ExitStatus> {
        within(time, |slice| self.poll_status(slice))?
    }

    pub(super) fn kill(&self) {
        // Only once, since the group's number may then go to others.
        self.killed.call_once(|| {
            // It fails only if all of them have already gone.
            let _ = lock(&self.leader).start_kill();
            #[cfg(unix)]
            reaper::remove(self.id);
        });
        self.status_within(REAPING_TIME);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
