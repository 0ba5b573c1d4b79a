//! The command line by which the program starts itself as a launcher.

use std::{
    ffi::{OsStr, OsString},
    io,
    path::PathBuf,
    process::Command,
    sync::OnceLock,
};

use crate::data::Sandbox;

pub(crate) const SUBCOMMAND: &str = "confine";
/// The launcher's first line of output, once the guards are up. Any other line says why they aren't.
/// The bot can't forge it, since it only runs afterwards.
pub(in crate::arena) const READY: &str = "confined";
/// The same, on a system that can't give the bot shared memory of its own.
pub(in crate::arena) const READY_WITHOUT_SHARED_MEMORY: &str = "confined without shared memory";

/// The words that start this program again.
static LAUNCHER: OnceLock<Vec<OsString>> = OnceLock::new();

pub(crate) fn set_launcher(words: Vec<OsString>) {
    LAUNCHER.get_or_init(|| words);
}

/// What a launcher is told.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "nothing is launched there"))]
pub(crate) struct Launch {
    pub(crate) root: PathBuf,
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) memory_mebibytes: u64,
    pub(crate) command: Vec<OsString>,
}

/// A command that runs `program` in `sandbox`. Its arguments can be added.
pub(in crate::arena) fn confined_command(sandbox: &Sandbox, program: &OsStr) -> io::Result<Command> {
    let (launcher, words) = LAUNCHER.get().and_then(|words| words.split_first()).ok_or(io::ErrorKind::Unsupported)?;
    let mut command = Command::new(launcher);
    command.args(words).arg(SUBCOMMAND);
    command.arg("--root").arg(&sandbox.root);
    command.arg("--memory").arg(sandbox.memory_mebibytes.to_string());
    for path in &sandbox.readable {
        command.arg("--read").arg(path);
    }
    command.arg("--").arg(program);
    command.env_clear().envs(sandbox.environment.iter().cloned());
    Ok(command)
}
