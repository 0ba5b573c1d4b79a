//! The flags that confine a class's entries, and the hidden command with which the program does so.

use std::{ffi::OsString, path::PathBuf};

use super::console;
use crate::arena::{
    class::Confinement,
    confinement::{Launch, launch},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Entries")]
pub(super) struct ConfinementArgs {
    /// Let a class's entries run with all of your own rights. Only Linux can confine them
    #[arg(long)]
    unconfined: bool,
    /// The memory that a confined entry may use, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, conflicts_with = "unconfined", value_parser = clap::value_parser!(u64).range(256..=1 << 20))]
    memory: u64,
}

impl ConfinementArgs {
    pub(super) fn confinement(&self) -> Confinement {
        if self.unconfined { Confinement::Unconfined } else { Confinement::Confined { memory_mebibytes: self.memory } }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long)]
    root: PathBuf,
    #[arg(long)]
    read: Vec<PathBuf>,
    #[arg(long)]
    memory: u64,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    /// Returns only on failure, which the arena reads from standard output.
    pub(super) fn run(self) -> u8 {
        let Self { root, read, memory, command } = self;
        let error = launch(&Launch { root, readable: read, memory_mebibytes: memory, command });
        let _ = console::print(&error.to_string());
        1
    }
}
