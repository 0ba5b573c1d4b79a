//! A class: a folder with one subfolder for each entry.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Bot, BotProtocol, Limits, external::is_script, play};
use crate::{
    ai::{BuiltinAis, Random},
    data::{Matchup, Problem, Program, read_manifest},
    lang::{Lang, phrase, plain},
    rules::Side,
    store::disk,
    text,
};

const MANIFEST: &str = "bot.json";
/// The scripts that need no manifest, and what runs each. Windows has no `python3`.
const SCRIPTS: [(&str, &str); 2] = [("bot.py", if cfg!(windows) { "python" } else { "python3" }), ("bot.js", "node")];
/// What archivers and interpreters leave about.
const LITTER: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];
/// One slow start shouldn't keep an entry out.
const TRIALS: u64 = 2;

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) bot: Result<Bot, Problem>,
}

/// The entries in `class` by name, but for the folder `results`.
pub(crate) fn entries(class: &Path, results: Option<&Path>) -> Result<Vec<Entry>, Problem> {
    let results = results.and_then(|folder| fs::canonicalize(folder).ok());
    let mut paths = contents(class).map_err(|error| Problem::io(class, &error))?;
    paths.retain(|path| {
        (path.is_dir() || is_loose_entry(path)) && (results.is_none() || fs::canonicalize(path).ok() != results)
    });
    let entry = |path: PathBuf| {
        let found = if path.is_dir() { find_program(&path) } else { Err(Problem::new(phrase!("class-loose-file"))) };
        let name = Program::default().named(&disk::file_name(&path)).name.unwrap_or_else(|| "?".into());
        Entry { name, bot: found.map(Bot::Program), path }
    };
    Ok(paths.into_iter().map(entry).collect())
}

/// Work that was handed in, but not as a folder. An archive that has been unpacked is none.
fn is_loose_entry(path: &Path) -> bool {
    let is_archive = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    is_script(path) || (is_archive && !path.with_extension("").is_dir())
}

/// In an order that is the same on every system, without what is hidden.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort_by_cached_key(|path| (disk::file_name(path).to_lowercase(), path.clone()));
    Ok(paths)
}

pub(super) fn is_litter(path: &Path) -> bool {
    let name = disk::file_name(path);
    name.starts_with('.') || LITTER.contains(&name.as_str())
}

pub(super) fn is_manifest(path: &Path) -> bool {
    disk::file_name(path).eq_ignore_ascii_case(MANIFEST)
}

fn find_program(folder: &Path) -> Result<Program, Problem> {
    let paths = contents(folder).map_err(|error| Problem::io(folder, &error))?;
    let script = |path: &PathBuf| {
        let name = disk::file_name(path);
        let (_, runner) = SCRIPTS.iter().find(|(script, _)| name.eq_ignore_ascii_case(script) && path.is_file())?;
        Some((name, runner))
    };
    let scripts: Vec<_> = paths.iter().filter_map(script).collect();
    let command = match (paths.iter().find(|path| is_manifest(path)), &scripts[..], &paths[..]) {
        (Some(manifest), ..) => read_manifest(manifest)?,
        (None, [(name, runner)], _) => format!("{runner} {name}"),
        (None, [(one, _), (other, _), ..], _) => {
            return Err(Problem::new(phrase!("class-two-scripts", one = plain(one), other = plain(other))));
        }
        // Unpacking an archive often gives a folder inside a folder.
        (None, [], [inner]) if inner.is_dir() && !inner.is_symlink() => return find_program(inner),
        (None, [], _) => return Err(Problem::new(phrase!("class-no-bot"))),
    };
    Ok(Program { folder: Some(folder.to_owned()), ..Program::new(&command) })
}

/// Fails for a bot that can't get through one turn, whose every battle would be a forfeit, and maybe a slow one.
pub(crate) fn try_out<G: BuiltinAis + BotProtocol>(
    bot: &Bot,
    matchup: &Matchup<G>,
    limits: Limits,
) -> Result<(), Problem> {
    let mut agent = bot.agent::<G>(&matchup.briefing(), limits).map_err(|error| error.0)?;
    let mut trial = |seed| {
        let record = play(matchup.dealer().deal(seed), [agent.as_mut(), &mut Random], Default::default(), seed).ok()?;
        record.forfeit.filter(|_| record.rows.is_empty())?.fault_of(Side::A).cloned()
    };
    match (0..TRIALS).map(&mut trial).collect::<Option<Vec<_>>>().and_then(|mut faults| faults.pop()) {
        None => Ok(()),
        Some(fault) => {
            let told = |lang| text::fault(lang, &fault);
            Err(Problem::new(phrase!("class-failed-trial", fault = told(Lang::En)).translating("fault", told)))
        }
    }
}
