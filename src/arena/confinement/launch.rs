//! The launcher's life: it gives up its rights, and becomes the bot.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    os::{fd::RawFd, unix::process::CommandExt},
    path::Path,
    process::{self, Command},
};

use caps::CapSet;
use nix::{
    mount::{MsFlags, mount},
    sched::{CloneFlags, unshare},
    unistd::{close, getegid, geteuid},
};
use procfs_core::{FromRead, KernelVersion, LoadAverage};
use rlimit::Resource;

use super::{
    files,
    launcher::{Launch, READY, READY_WITHOUT_SHARED_MEMORY},
    quota::{DISK_MEBIBYTES, MOST_TASKS},
    syscalls,
};

/// Python's `multiprocessing` keeps its locks here.
const SHARED_MEMORY: &str = "/dev/shm";
const SHARED_MEMORY_SIZE: &str = "size=64m,nr_inodes=1024";
const MOST_OPEN_FILES: u64 = 1024;
/// How far the machine's count of tasks may grow while one bot lives.
const MACHINE_TASKS_TO_COME: u64 = 4096;
/// What a shell exits with when it can't run a command.
const CANNOT_RUN: i32 = 126;

/// Returns only if the guards couldn't be put up. Must come before any thread starts.
pub(crate) fn launch(launch: &Launch) -> io::Error {
    let Some((program, arguments)) = launch.command.split_first() else { return io::ErrorKind::InvalidInput.into() };
    if let Err(error) = confine(launch) {
        return io::Error::other(error.to_string());
    }
    let error = Command::new(program).args(arguments).exec();
    let _ = writeln!(io::stderr(), "{}: {error}", Path::new(program).file_name().unwrap_or(program).display());
    process::exit(CANNOT_RUN)
}

fn confine(launch: &Launch) -> Result<(), Box<dyn Error>> {
    close_inherited_files()?;
    let has_namespace = enter_namespace().is_ok();
    set_limits(launch.memory_mebibytes, has_namespace)?;
    // The machine's own shared memory is open to every other entry.
    let shared_memory = (has_namespace && mount_shared_memory().is_ok()).then_some(Path::new(SHARED_MEMORY));
    let signals_are_scoped = files::can_scope_signals();
    files::restrict(launch, shared_memory)?;
    caps::clear(None, CapSet::Permitted)?;
    syscalls::restrict(signals_are_scoped)?;
    let ready = if shared_memory.is_some() { READY } else { READY_WITHOUT_SHARED_MEMORY };
    Ok(writeln!(io::stdout(), "{ready}")?)
}

/// Whatever the teacher's shell left open would stay open, whatever Landlock says.
fn close_inherited_files() -> io::Result<()> {
    let numbers = fs::read_dir("/proc/self/fd")?.flatten().filter_map(|file| file.file_name().to_str()?.parse().ok());
    for number in numbers.filter(|&number| number > 2).collect::<Vec<RawFd>>() {
        // The listing's own is among them, and is closed already.
        let _ = close(number);
    }
    Ok(())
}

/// Some systems don't allow it. No guard depends on it.
fn enter_namespace() -> io::Result<()> {
    let user = geteuid();
    let group = getegid();
    unshare(CloneFlags::CLONE_NEWUSER | CloneFlags::CLONE_NEWNS)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))
}

fn mount_shared_memory() -> nix::Result<()> {
    mount(Some("tmpfs"), SHARED_MEMORY, Some("tmpfs"), MsFlags::MS_NOSUID | MsFlags::MS_NODEV, Some(SHARED_MEMORY_SIZE))
}

/// These hold for each process at once. The watchdog, which adds the processes up, looks only now and then.
fn set_limits(memory_mebibytes: u64, has_namespace: bool) -> Result<(), Box<dyn Error>> {
    let kernel: KernelVersion = fs::read_to_string("/proc/sys/kernel/osrelease")?.trim().parse()?;
    // Otherwise all of the teacher's tasks count against the limit.
    let counts_own_tasks = has_namespace && kernel >= KernelVersion::new(5, 14, 0);
    let others = match counts_own_tasks {
        true => 0,
        false => u64::from(LoadAverage::from_file("/proc/loadavg")?.max) + MACHINE_TASKS_TO_COME,
    };
    for (resource, most) in [
        // A limit on address space would stop Node and Java, which reserve far more than they use.
        (Resource::DATA, memory_mebibytes << 20),
        (Resource::FSIZE, DISK_MEBIBYTES << 20),
        (Resource::NPROC, others + 2 * MOST_TASKS),
        (Resource::NOFILE, MOST_OPEN_FILES),
        (Resource::CORE, 0),
    ] {
        let most = most.min(resource.get_hard()?);
        resource.set(most, most)?;
    }
    Ok(())
}
