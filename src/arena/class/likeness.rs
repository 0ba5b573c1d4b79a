//! What a submission's files show of where its bot came from.

use std::{collections::BTreeSet, path::Path};

use super::finder::{own_files, start_of};
use crate::{
    ai::Ai,
    arena::{
        digests::{digest, relative},
        external::is_script,
    },
    data::Digests,
};

/// The endings of files that are for people, not for the bot.
const DOCUMENTS: [&str; 11] = ["pdf", "doc", "docx", "odt", "rtf", "md", "html", "ipynb", "png", "jpg", "jpeg"];
/// The ways in which a bot that uses our Python package can look at a battle for itself.
const LOOKS: [&str; 6] = [".step(", ".view(", ".observe(", ".health(", ".legal(", ".imagine("];

/// The same for two submissions that differ only in their documents, their files' names and their line ends.
pub(super) fn fingerprint(root: &Path, files: &Digests) -> String {
    let is_document = |path: &Path| {
        let is_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
        is_readme
            || path.extension().is_some_and(|ending| DOCUMENTS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
    };
    let content = |path: std::path::PathBuf| {
        let is_short = path.metadata().is_ok_and(|file| file.len() < 1 << 20);
        if is_script(&path) && is_short && path.extension().is_some_and(|ending| ending != "jar") {
            let text = start_of(&path);
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end).filter(|line| !line.is_empty());
            Some(digest(lines.collect::<Vec<_>>().join("\n")))
        } else {
            files.get(&relative(&path, root)).cloned()
        }
    };
    let contents: BTreeSet<String> = own_files(root).filter(|path| !is_document(path)).filter_map(content).collect();
    digest(contents.into_iter().collect::<String>())
}

/// The built-in AI that a bot asks for its choices, if it never looks at the battle itself.
pub(super) fn only_asks(root: &Path) -> Option<Ai> {
    let scripts = own_files(root).filter(|path| path.extension().is_some_and(|ending| ending == "py"));
    let code: String = scripts.map(|path| start_of(&path).replace('\'', "\"")).collect();
    let is_named = |ai: &Ai| code.contains(&format!("\"{}", ai.id()));
    let does_nothing_else = code.contains(".suggest(") && !LOOKS.iter().any(|look| code.contains(look));
    Ai::BY_STRENGTH.into_iter().rev().find(is_named).filter(|_| does_nothing_else)
}
