//! Tells a bot's own failures from the machine's, which must never count against it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::command::CommandLine;
use crate::{
    arena::interpreters::is_python,
    data::Problem,
    lang::{phrase, plain},
    rules::{Fault, FaultKind},
};

/// The MiB that a disk must have free for a crash to be the bot's, and for one that complains of a full disk.
const ROOM: usize = 1;
const ROOM_IF_TOLD: usize = 256;

/// Whose problem it is.
#[derive(Debug)]
pub(crate) enum Blame {
    Bot(Problem),
    Machine(Problem),
}

impl Blame {
    pub(crate) fn problem(self) -> Problem {
        let (Self::Bot(problem) | Self::Machine(problem)) = self;
        problem
    }
}

pub(super) fn for_start(line: &CommandLine, error: &io::Error) -> Blame {
    let program = plain(&line.words[0]);
    if cfg!(windows) && error.kind() == io::ErrorKind::NotFound && is_python(&line.words[0]) {
        return Blame::Machine(Problem::new(phrase!("bot-no-python")));
    }
    let problem = Problem::new(match error.kind() {
        io::ErrorKind::NotFound if cfg!(windows) => phrase!("bot-not-found-on-windows", program = program),
        io::ErrorKind::NotFound if line.sandbox.is_none() => phrase!("bot-not-found", program = program),
        _ => phrase!("bot-cannot-start", program = program, cause = error),
    });
    // ENOEXEC, or Windows' ERROR_BAD_EXE_FORMAT.
    let is_no_program = error.raw_os_error() == Some(if cfg!(windows) { 193 } else { 8 });
    let is_its_file =
        is_no_program || matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied);
    let is_its_command = matches!(
        error.kind(),
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidFilename | io::ErrorKind::ArgumentListTooLong
    );
    // A confined bot's own file is run only after the launcher has started.
    if is_its_command || (is_its_file && line.sandbox.is_none()) {
        Blame::Bot(problem)
    } else {
        Blame::Machine(problem)
    }
}

/// Whether one of the bot's `needs` has gone, or its disk is full.
pub(super) fn lost_or_full(line: &CommandLine, needs: &[PathBuf], fault: &Fault) -> Option<Problem> {
    if let Some((path, error)) = needs.iter().find_map(|path| Some((path, path.metadata().err()?))) {
        return Some(Problem::io(path, &error));
    } else if fault.kind != FaultKind::Crashed {
        return None;
    }
    let is_told = ["No space left", "ENOSPC", "quota exceeded"].iter().any(|sign| fault.detail.contains(sign));
    let folder = line.sandbox.as_ref().map_or_else(|| line.path_of("."), |sandbox| sandbox.root.clone());
    let mebibyte = vec![0; 1 << 20];
    let written = tempfile::tempfile_in(&folder).and_then(|mut file| {
        (0..if is_told { ROOM_IF_TOLD } else { ROOM }).try_for_each(|_| file.write_all(&mebibyte))
    });
    let is_full = |error: &io::Error| matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
    written.err().filter(is_full).map(|error| Problem::io(&folder, &error))
}
