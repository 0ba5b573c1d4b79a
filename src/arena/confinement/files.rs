//! The Landlock rules: which files a bot reaches.

use std::{error::Error, path::Path};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    make_bitflags, path_beneath_rules,
};

use super::launcher::Launch;

/// The newest whose rights are used. An older kernel enforces those that it has, and `syscalls` makes up the rest.
const NEWEST: ABI = ABI::V6;

/// Whether the kernel keeps a bot's signals among its own processes, as it does from Linux 6.12.
pub(super) fn can_scope_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

/// `shared_memory` is a folder of the bot's own, if it has one.
pub(super) fn restrict(launch: &Launch, shared_memory: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let read = AccessFs::from_read(NEWEST);
    // No links, pipes or devices: whoever copies the folder afterwards must find only plain files.
    let write =
        read | make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let writable = [launch.root.as_path(), Path::new("/dev/null")].into_iter().chain(shared_memory);
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(&launch.readable, read))?
        // Its own alone: the arena's command line may hold the seed.
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules(writable, write))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("the kernel has no Landlock, which came with Linux 5.13".into());
    }
    Ok(())
}
