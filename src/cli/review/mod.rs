//! `review`: the coach's remarks on replays, and the mistakes that cost most across them.

pub(super) mod costliest;
pub(super) mod remarks;

use std::path::{Path, PathBuf};

use remarks::{Remarks, Replay};
use serde_json::{Value, json};

use super::{
    Failure,
    console::{self, Progress, complain},
    runs::threads_for,
};
use crate::{
    arena::map_on_threads,
    data::Problem,
    lang::{Lang, folded, phrase, plain},
    store::disk,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Finished replays, or folders of them
    #[arg(value_name = "REPLAY", required = true)]
    replays: Vec<PathBuf>,
    /// Give only this player's mistakes [default: the one who is in every replay, or else everyone]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// How many replays to review at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the review as one line of JSON
    #[arg(long)]
    json: bool,
}

/// Each thread gets this many replays between two printings.
const BATCH: usize = 3;

impl Args {
    /// A bad file doesn't stop the others from being reviewed.
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let files = self
            .replays
            .iter()
            .map(|path| files_at(path))
            .collect::<Result<Vec<_>, _>>()
            .map_err(Failure::BadInput)?
            .concat();
        let read = files.iter().map(|path| Replay::read(path).inspect_err(|problem| complain(lang, problem)));
        let replays: Vec<_> = read.flatten().collect();
        if replays.is_empty() {
            return Err(Failure::ReportedBadInput);
        }
        let player = self.player(&replays).map_err(Failure::BadInput)?;
        let threads = threads_for(self.threads, &[]);
        let progress = Progress::new(replays.len() as u64);
        let mut reviewed = Vec::new();
        let remarks_lang = if self.json { Lang::En } else { lang };
        for batch in replays.chunks(BATCH * threads) {
            let remarks = map_on_threads(batch, threads, |replay| replay.remarks(player, remarks_lang));
            if self.json {
                progress.advance(batch.len() as u64);
            } else {
                remarks.iter().try_for_each(|remarks| console::print(&format!("{}\n", remarks.text(lang))))?;
            }
            reviewed.extend(remarks);
        }
        progress.finish();

        let weaknesses = costliest::weaknesses(&reviewed);
        if self.json {
            let each: Value = reviewed.iter().map(Remarks::json).collect();
            console::print(&json!({"replays": each, "costliest": costliest::json(&weaknesses)}).to_string())?;
        } else if reviewed.len() > 1 {
            console::print(&costliest::text(&weaknesses, reviewed.len(), lang))?;
        }
        if replays.len() < files.len() { Err(Failure::ReportedBadInput) } else { Ok(()) }
    }

    /// Whose mistakes to give; `None` for everyone's.
    fn player<'a>(&self, replays: &'a [Replay]) -> Result<Option<&'a str>, Problem> {
        let mut names: Vec<_> = replays.iter().flat_map(Replay::names).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        let Some(wanted) = &self.player else {
            names.retain(|name| replays.iter().all(|replay| replay.names().iter().any(|other| other == name)));
            return Ok(if let [only] = names[..] { Some(only) } else { None });
        };
        let alike = || names.iter().find(|name| folded(name) == folded(wanted));
        match names.iter().find(|&name| name == wanted).or_else(alike) {
            Some(&name) => Ok(Some(name)),
            None => Err(Problem::new(phrase!("review-no-player", name = plain(wanted), known = names.join(", ")))),
        }
    }
}

/// A folder's replays by name, or else `path` itself.
fn files_at(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files: Vec<_> = disk::list(path)?.into_iter().map(|(file, _)| file).collect();
    files.sort();
    if files.is_empty() { Err(Problem::new(phrase!("review-empty-folder")).in_file(path)) } else { Ok(files) }
}
