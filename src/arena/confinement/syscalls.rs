//! The seccomp filter: which system calls a bot may make. What isn't listed doesn't exist for it, so it has no
//! sockets, can't leave its process group, and can't use the rights of a teacher who is root.

use std::{collections::BTreeMap, env::consts::ARCH, error::Error};

use nix::libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

/// A call with no rules matches whatever its arguments.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Reading and writing.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fsync, SYS_fdatasync,
    SYS_ftruncate, SYS_flock, SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt, SYS_copy_file_range,
    // Files and folders, which Landlock guards.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_linkat, SYS_renameat2, SYS_umask,
    // Waiting.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2,
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall, SYS_wait4, SYS_waitid,
    // Memory.
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Its own processes and threads.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_signalfd4, SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Questions.
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getpriority, SYS_getrusage, SYS_times, SYS_uname,
    SYS_sysinfo, SYS_getcpu, SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
];

/// The older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_link,
    SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd,
    SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_arch_prctl, SYS_sendfile,
];
/// `renameat` and `sendfile`, which `libc` doesn't name everywhere.
#[cfg(target_arch = "aarch64")]
const ALLOWED_HERE: &[c_long] = &[38, 71];
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
const ALLOWED_HERE: &[c_long] = &[];

/// Landlock doesn't guard a file's mode, owner, dates or attributes. These calls succeed and do nothing, so that
/// copying works.
const IGNORED: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_utimensat,
    SYS_listxattr,
    SYS_llistxattr,
    SYS_flistxattr,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

pub(super) fn restrict(signals_are_scoped: bool) -> Result<(), Box<dyn Error>> {
    let always = |calls: &[c_long]| calls.iter().map(|&call| (call, Vec::new())).collect::<Rules>();
    let mut allowed = always(&[ALLOWED, ALLOWED_HERE, IGNORED].concat());
    allowed.extend(with_arguments()?);
    allowed.extend(if signals_are_scoped { always(&[SYS_kill, SYS_tkill, SYS_tgkill]) } else { own_signals()? });

    let ignoring = SeccompFilter::new(always(IGNORED), SeccompAction::Allow, SeccompAction::Errno(0), ARCH.try_into()?);
    let allowing =
        SeccompFilter::new(allowed, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow, ARCH.try_into()?);
    // The second forbids adding a filter, so it comes last.
    for filter in [ignoring?, allowing?] {
        apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

/// The calls that are harmless only with certain arguments.
fn with_arguments() -> Result<Rules, BackendError> {
    let namespaces =
        CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
    let controls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW];
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    // Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    let opening = |flags| {
        [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)]
            .into_iter()
            .map(|(mask, bits)| masked(flags, mask, bits))
            .collect::<Result<Vec<_>, _>>()
    };
    Ok(Rules::from([
        (SYS_openat, opening(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
        (SYS_clone, vec![masked(0, namespaces | CLONE_PARENT, 0)?]),
        (SYS_fcntl, one_of(1, &controls)?),
        (SYS_ioctl, one_of(1, &requests)?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_SET_PDEATHSIG])?),
        // Its own limits, and no other process's.
        (SYS_prlimit64, one_of(0, &[0])?),
        // Node talks to its children through these. A datagram socket could be aimed at anyone.
        (SYS_socketpair, vec![masked(1, 0xF, SOCK_STREAM)?]),
    ]))
}

/// Signals to the first process and to the group, whose numbers are known now.
fn own_signals() -> Result<Rules, BackendError> {
    let own = std::process::id() as c_int;
    Ok(Rules::from([(SYS_kill, one_of(0, &[own, -own, 0])?), (SYS_tgkill, one_of(0, &[own])?)]))
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    values.iter().map(|&value| masked(argument, !0, value)).collect()
}

/// The rule that `argument & mask == bits`.
fn masked(argument: u8, mask: c_int, bits: c_int) -> Result<SeccompRule, BackendError> {
    let [mask, bits] = [mask, bits].map(|word| u64::from(word.cast_unsigned()));
    SeccompRule::new(vec![SeccompCondition::new(
        argument,
        SeccompCmpArgLen::Dword,
        SeccompCmpOp::MaskedEq(mask),
        bits,
    )?])
}
