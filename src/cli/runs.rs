//! What the commands that play many battles share: threads, the seed, saved replays and forfeits.

use std::{
    fs,
    num::NonZero,
    path::{Path, PathBuf},
    thread,
};

use serde_json::Value;

use super::{Failure, bots::BotArgs, console};
use crate::{
    ai::is_interrupted,
    arena::{Bot, Faults, RunOptions},
    data::{FileFormat, Problem, Record},
    lang::{Lang, phrase, t},
    rules::Side,
    store::disk,
    text,
};

/// Far more than anyone waits for, and far from overflowing a count.
pub(super) const MOST_BATTLES: u64 = 1_000_000_000_000;
/// Fresh seeds survive JSON readers that hold every number as a double.
const SEED_BITS: u32 = 53;

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// How many battles to play at once [default: one for each core, but 1 where that would start copies of a cmd: bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Write each battle's replay into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Save only the battles that the first bot lost
    #[arg(long, requires = "save")]
    only_lost: bool,
    /// Print the results as one line of JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) bots: BotArgs,
}

impl RunArgs {
    /// Each thread gets its own copy of the `copied` bots.
    pub(super) fn plan(&self, battles: u64, seed: u64, copied: &[Bot]) -> Result<RunOptions, Failure> {
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
            disk::clear_drafts(folder);
        }
        Ok(RunOptions { battles, seed, threads: threads_for(self.threads, copied), limits: self.bots.limits() })
    }

    /// The files and folders that the flags have the run write.
    pub(super) fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.save.as_deref().into_iter().chain(self.bots.bot_log.as_deref())
    }

    pub(super) fn saves(&self) -> bool {
        self.save.is_some()
    }

    /// Saves battle `number` of `battles` if the flags ask for it. No file is ever overwritten.
    pub(super) fn save<G: FileFormat>(
        &self,
        (number, battles): (u64, u64),
        bots: &[Bot],
        seats: [usize; 2],
        record: &Record<G>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let Some(folder) = &self.save else { return Ok(()) };
        let lost = |side: Side| seats[side] == 0 && record.ending().is_some_and(|ending| ending.halves()[side] == 0);
        if self.only_lost && !Side::BOTH.into_iter().any(lost) {
            return Ok(());
        }
        let text = replay_text(record, seats.map(|place| &bots[place]), lang);
        disk::publish_new(folder, &replay_stem(number, battles), &text).map(drop).map_err(Failure::Other)
    }
}

pub(super) fn replay_stem(number: u64, battles: u64) -> String {
    format!("battle-{:0width$}", number + 1, width = battles.to_string().len())
}

pub(super) fn replay_text<G: FileFormat>(record: &Record<G>, bots: [&Bot; 2], lang: Lang) -> String {
    let seats = Some(bots.map(Bot::seat)).filter(|seats| seats.iter().all(|seat| seat.ai().is_some()));
    let (text, dropped_notes) = Record { seats, ..record.clone() }.to_json_that_fits();
    if dropped_notes {
        console::warn(&t!(lang, "cli-notes-dropped", a = &record.names[0], b = &record.names[1]));
    }
    text
}

pub(super) fn seed_or_fresh(seed: Option<u64>, lang: Lang) -> u64 {
    seed.unwrap_or_else(|| {
        let fresh = rand::random::<u64>() >> (u64::BITS - SEED_BITS);
        console::warn(&t!(lang, "cli-fresh-seed", seed = fresh.to_string()));
        fresh
    })
}

/// Copies of a program would overwrite what each other saves, so they run only when asked for.
pub(super) fn threads_for(asked: Option<u16>, copied: &[Bot]) -> usize {
    match asked {
        Some(threads) => threads.into(),
        None if copied.iter().any(|bot| matches!(bot, Bot::Program(_))) => 1,
        None => thread::available_parallelism().map_or(1, NonZero::get),
    }
}

/// The last word of a run that has printed what it has.
pub(super) fn conclude(played: u64, planned: u64) -> Result<(), Failure> {
    if is_interrupted() && played < planned {
        return Err(Failure::Other(Problem::new(phrase!("cli-interrupted", played = played, planned = planned))));
    }
    Ok(())
}

/// A line for each kind of forfeit, with the first example of it.
pub(super) fn fault_lines(lang: Lang, name: &str, faults: &Faults) -> Vec<String> {
    let line = |(fault, times)| t!(lang, "cli-forfeits", name = name, times = times, fault = text::fault(lang, fault));
    faults.iter().map(line).collect()
}

pub(super) fn faults_json(faults: &Faults) -> Value {
    faults.iter().map(|(fault, times)| (fault.kind.id(), times)).collect()
}

/// `value` without the digits that mean nothing.
pub(super) fn rounded(value: f64, places: i32) -> f64 {
    // Adding 0 turns -0 into 0.
    (value * 10_f64.powi(places)).round() / 10_f64.powi(places) + 0.0
}
