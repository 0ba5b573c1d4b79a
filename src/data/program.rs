//! A bot that is another program, as a seat or the command line names it.

use std::{ffi::OsString, fmt, path::PathBuf, sync::Arc};

use super::problem::clipped;

const PREFIX: &str = "cmd:";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    /// What to call it, in place of a name taken from its command.
    pub(crate) name: Option<String>,
    pub(crate) command: String,
    /// Where it runs, if not in the current folder.
    pub(crate) folder: Option<PathBuf>,
    /// The file that the command's first word stands for, if that has been looked up.
    pub(crate) executable: Option<PathBuf>,
    pub(crate) sandbox: Option<Arc<Sandbox>>,
}

/// All that a confined program is given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sandbox {
    /// The one folder in which it may write.
    pub(crate) root: PathBuf,
    /// What else it may read and run.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    pub(crate) memory_mebibytes: u64,
    /// What it was handed in with, which doesn't count against its room on disk.
    pub(crate) handed_in: DiskUse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiskUse {
    pub(crate) bytes: u64,
    pub(crate) files: u64,
}

impl Program {
    pub(crate) fn new(command: &str) -> Self {
        Self { command: command.trim().to_owned(), ..Self::default() }
    }

    /// An empty name is none.
    #[must_use]
    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: Some(clipped(name, LONGEST_NAME)).filter(|name| !name.is_empty()), ..self }
    }

    /// Reads what `Display` writes: `cmd:COMMAND` or `NAME=cmd:COMMAND`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let start = text.to_ascii_lowercase().find(PREFIX)?;
        let before = text[..start].trim();
        let program = Self::new(&text[start + PREFIX.len()..]);
        if before.is_empty() { Some(program) } else { Some(program.named(before.strip_suffix('=')?)) }
    }

    /// The bot without its name.
    pub(crate) fn unnamed(&self) -> String {
        format!("{PREFIX}{}", self.command)
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(formatter, "{name}={}", self.unnamed()),
            None => formatter.write_str(&self.unnamed()),
        }
    }
}
