//! `bot.json`, with which an entry in a class says how it is run.

use std::path::Path;

use super::{
    Problem,
    input::{Node, Parsed, from_json_file},
};
use crate::lang::phrase;

/// The command that the manifest at `path` gives.
pub(crate) fn read_manifest(path: &Path) -> Result<String, Problem> {
    from_json_file(path, read)
}

pub(super) fn read(manifest: Node) -> Parsed<String> {
    let command = manifest.get("command")?;
    let line = match command.list() {
        Ok(words) => shell_words::join(words.map(Node::raw_text).collect::<Parsed<Vec<_>>>()?),
        Err(_) => command.raw_text()?.trim().to_owned(),
    };
    if line.is_empty() { Err(command.problem(phrase!("problem-no-command"))) } else { Ok(line) }
}
