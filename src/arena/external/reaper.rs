//! A small process that kills the bots if this one is killed. On Windows their jobs see to that.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    sync::{Mutex, PoisonError},
};

/// Each line lists the groups that are alive, and the input closes when we die. It is a shell, and not this program,
/// so that `killall freefight` leaves it to do its work.
const SCRIPT: &str = r#"while read -r line; do alive=$line; done; [ -z "$alive" ] || kill -s KILL -- $alive"#;

static REAPER: Mutex<Reaper> = Mutex::new(Reaper { shell: None, groups: BTreeSet::new() });

struct Reaper {
    shell: Option<Child>,
    groups: BTreeSet<u32>,
}

pub(super) fn add(group: u32) -> io::Result<()> {
    let mut reaper = REAPER.lock().unwrap_or_else(PoisonError::into_inner);
    if reaper.shell.is_none() {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).current_dir("/").process_group(0);
        reaper.shell = Some(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    }
    reaper.groups.insert(group);
    reaper.tell();
    Ok(())
}

/// Its number may now go to someone else's processes.
pub(super) fn remove(group: u32) {
    let mut reaper = REAPER.lock().unwrap_or_else(PoisonError::into_inner);
    if reaper.groups.remove(&group) {
        reaper.tell();
    }
}

impl Reaper {
    fn tell(&mut self) {
        let groups: Vec<_> = self.groups.iter().map(|group| format!("-{group}")).collect();
        let input = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut());
        if input.is_some_and(|input| input.write_all(format!("{}\n", groups.join(" ")).as_bytes()).is_err()) {
            // Someone has killed it. The next bot starts another.
            self.shell = None;
        }
    }
}
