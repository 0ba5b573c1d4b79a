//! `review`: the coach's remarks on replays, and the mistakes that cost most across them.

mod costliest;
mod remarks;

use std::{
    convert::Infallible,
    path::{Path, PathBuf},
};

use remarks::Remarks;
use serde_json::{Value, json};

use super::{
    Failure,
    console::{self, Progress},
    failure::complain,
    runs::threads_or_cores,
};
use crate::{
    arena::share_out,
    data::{Problem, read_replay},
    lang::{Lang, folded, phrase, plain},
    rules::either,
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

impl Args {
    /// A bad file doesn't stop the others from being reviewed.
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let files = self.replays.iter().map(|path| files_at(path)).collect::<Result<Vec<_>, _>>()?.concat();
        let reviewed = self.review(&files, if self.json { Lang::En } else { lang });
        let mut replays: Vec<_> = reviewed
            .into_iter()
            .filter_map(|replay| replay.inspect_err(|problem| complain(lang, problem)).ok())
            .collect();
        if replays.is_empty() {
            return Err(Failure::ReportedBadInput);
        }
        if let Some(player) = self.player(&replays)? {
            for Remarks { names, mistakes, .. } in &mut replays {
                mistakes.retain(|remark| names[remark.side] == player);
            }
        }
        let weaknesses = costliest::weaknesses(&replays);
        if self.json {
            let each: Value = replays.iter().map(Remarks::json).collect();
            console::print(&json!({"replays": each, "costliest": costliest::json(&weaknesses)}).to_string())?;
        } else {
            let mut parts: Vec<_> = replays.iter().map(|replay| replay.text(lang)).collect();
            parts.extend((replays.len() > 1).then(|| costliest::text(&weaknesses, replays.len(), lang)));
            console::print(&parts.join("\n\n"))?;
        }
        if replays.len() < files.len() { Err(Failure::ReportedBadInput) } else { Ok(()) }
    }

    fn review(&self, files: &[PathBuf], lang: Lang) -> Vec<Result<Remarks, Problem>> {
        let (count, progress) = (files.len() as u64, Progress::new(files.len() as u64));
        let review = |path: &Path| either!(read_replay(path)?, record => Remarks::of(path, &record, lang));
        let Ok(parts) = share_out(
            count,
            threads_or_cores(self.threads),
            || Ok::<_, Infallible>(Vec::new()),
            |done, places| {
                for place in places {
                    done.push((place, review(&files[place as usize])));
                    progress.advance(1);
                }
                Ok(())
            },
        );
        progress.finish();
        let mut done: Vec<_> = parts.into_iter().flatten().collect();
        done.sort_by_key(|&(place, _)| place);
        done.into_iter().map(|(_, replay)| replay).collect()
    }

    /// Whose mistakes to give; `None` for everyone's.
    fn player(&self, replays: &[Remarks]) -> Result<Option<String>, Problem> {
        let Some(wanted) = &self.player else {
            let is_in_all = |name: &&String| replays.iter().all(|replay| replay.names.contains(name));
            let common: Vec<_> = replays[0].names.iter().filter(is_in_all).collect();
            return Ok(if let [only] = common[..] { Some(only.clone()) } else { None });
        };
        let mut names: Vec<_> = replays.iter().flat_map(|replay| &replay.names).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        let found = names
            .iter()
            .find(|&name| name == wanted)
            .or_else(|| names.iter().find(|name| folded(name) == folded(wanted)));
        match found {
            Some(&name) => Ok(Some(name.to_owned())),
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
