//! What a bot's processes are doing and using, as Linux's `/proc` tells it. Elsewhere nothing is known.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

/// `/proc` counts processor time in these on every architecture that we run on.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub(super) struct Activity {
    /// Whether a thread is running, or waiting for a processor or the disk.
    pub(super) is_ready: bool,
    pub(super) processor_time: Duration,
}

/// One process, or one thread.
#[derive(Default)]
pub(super) struct Task {
    folder: PathBuf,
    is_ready: bool,
    /// With those of the children that it has waited for.
    pub(super) ticks: u64,
    pub(super) threads: u64,
    /// Pages that it shares count in full.
    pub(super) resident_bytes: u64,
}

impl Task {
    #[cfg(target_os = "linux")]
    fn read(folder: PathBuf) -> Option<Self> {
        use nix::unistd::{SysconfVar, sysconf};
        use procfs_core::{FromRead, process::Stat};

        let stat = Stat::from_file(folder.join("stat")).ok()?;
        Some(Self {
            folder,
            is_ready: matches!(stat.state, 'R' | 'D'),
            ticks: stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs(),
            threads: stat.num_threads.unsigned_abs(),
            resident_bytes: stat.rss * u64::try_from(sysconf(SysconfVar::PAGE_SIZE).ok()??).ok()?,
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn read(_: PathBuf) -> Option<Self> {
        None
    }

    pub(super) fn of_process(id: u32) -> Option<Self> {
        Self::read(format!("/proc/{id}").into())
    }

    fn has_ready_thread(&self) -> bool {
        let threads = || listing(&self.folder.join("task")).filter_map(Self::read);
        self.is_ready || (self.threads > 1 && threads().any(|thread| thread.is_ready))
    }

    /// Its memory, with each shared page split among those that share it. Slow to find out.
    pub(super) fn proportional_bytes(&self) -> u64 {
        let summary = fs::read_to_string(self.folder.join("smaps_rollup")).unwrap_or_default();
        let kibibytes =
            summary.lines().find_map(|line| line.strip_prefix("Pss:")?.split_whitespace().next()?.parse().ok());
        kibibytes.map_or(self.resident_bytes, |kibibytes: u64| kibibytes << 10)
    }

    /// The size of the files under `root` that it has deleted but keeps open.
    pub(super) fn unlinked_bytes(&self, root: &Path) -> u64 {
        let is_unlinked =
            |link: &PathBuf| fs::read_link(link).is_ok_and(|file| file.starts_with(root) && !file.exists());
        listing(&self.folder.join("fd")).filter(is_unlinked).flat_map(fs::metadata).map(|file| file.len()).sum()
    }
}

/// Every process's group and id.
#[cfg(target_os = "linux")]
pub(super) fn processes() -> Vec<(u32, u32)> {
    use nix::unistd::{Pid, getpgid};

    let ids = listing(Path::new("/proc")).filter_map(|folder| folder.file_name()?.to_str()?.parse::<u32>().ok());
    ids.filter_map(|id| Some((getpgid(Some(Pid::from_raw(id.cast_signed()))).ok()?.as_raw().cast_unsigned(), id)))
        .collect()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn processes() -> Vec<(u32, u32)> {
    Vec::new()
}

/// Those of `processes` that are in `group`.
pub(super) fn members(processes: &[(u32, u32)], group: u32) -> Vec<Task> {
    processes.iter().filter(|&&(of, _)| of == group).filter_map(|&(_, id)| Task::of_process(id)).collect()
}

/// That of a process group. It also counts as ready while one of our `threads` that serve it is.
pub(super) fn activity<'a>(group: u32, mut threads: impl Iterator<Item = &'a PathBuf>) -> Option<Activity> {
    let members = Some(members(&processes(), group)).filter(|members| !members.is_empty())?;
    let is_served = |thread: &PathBuf| Task::read(thread.clone()).is_some_and(|thread| thread.is_ready);
    Some(Activity {
        is_ready: members.iter().any(Task::has_ready_thread) || threads.any(is_served),
        processor_time: TICK.saturating_mul(members.iter().map(|member| member.ticks).sum::<u64>().try_into().ok()?),
    })
}

/// The calling thread, as [`activity`] takes it.
pub(super) fn this_thread() -> PathBuf {
    fs::canonicalize("/proc/thread-self").unwrap_or_default()
}

/// How many processes the kernel has killed because the machine had no memory left.
pub(super) fn kills_for_memory() -> u64 {
    let counts = fs::read_to_string("/proc/vmstat").unwrap_or_default();
    counts.lines().find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok()).unwrap_or_default()
}

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
