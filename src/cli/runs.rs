//! What `simulate`, `tournament` and `career` share: threads, the seed, saved replays and forfeits.

use std::{
    fs,
    io::{ErrorKind, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

use serde_json::Value;

use super::{Failure, bots::BotArgs, console};
use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, Faults, RunOptions, is_interrupted},
    data::{Problem, Record},
    lang::{Lang, phrase, t},
    rules::{Ending, Outcome, Side},
    text,
    text::Commentary,
};

/// Far more than anyone waits for, and far from overflowing a count.
pub(super) const MOST_BATTLES: u64 = 1_000_000_000_000;
/// Fresh seeds survive JSON readers that hold every number as a double.
const SEED_BITS: u32 = 53;

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// How many battles to play at once [default: one for each core]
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
    bots: BotArgs,
}

impl RunArgs {
    pub(super) fn plan(&self, battles: u64, seed: Option<u64>, lang: Lang) -> Result<RunOptions, Failure> {
        let move_time = self.bots.apply(lang)?;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
        }
        Ok(RunOptions { battles, seed: seed_or_fresh(seed, lang), threads: threads_or_cores(self.threads), move_time })
    }

    pub(super) fn saves(&self) -> bool {
        self.save.is_some()
    }

    /// Saves battle `number` of `battles` if the flags ask for it. No file is ever overwritten.
    pub(super) fn save<G: BuiltinAis + BotProtocol + Commentary>(
        &self,
        (number, battles): (u64, u64),
        bots: &[Bot],
        seats: [usize; 2],
        record: &Record<G>,
    ) -> Result<(), Failure> {
        let Some(folder) = &self.save else { return Ok(()) };
        let outcome = record.ending().map(Ending::outcome);
        let lost = |side: Side| seats[side] == 0 && outcome == Some(Outcome::Win(side.foe()));
        if self.only_lost && !Side::BOTH.into_iter().any(lost) {
            return Ok(());
        }
        // A command line may hold private paths, and replays get passed around.
        let seats =
            Some(seats.map(|place| bots[place].seat())).filter(|seats| seats.iter().all(|seat| seat.ai().is_some()));
        let text = Record { seats, ..record.clone() }.to_json();
        let stem = format!("battle-{:0width$}", number + 1, width = battles.to_string().len());
        let (mut path, mut copy) = (folder.join(format!("{stem}.json")), 1);
        loop {
            match fs::File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    copy += 1;
                    path = folder.join(format!("{stem}-{copy}.json"));
                }
                written => return written.map_err(|error| Failure::cannot_write(&path, &error)),
            }
        }
    }
}

pub(super) fn seed_or_fresh(seed: Option<u64>, lang: Lang) -> u64 {
    seed.unwrap_or_else(|| {
        let fresh = rand::random::<u64>() >> (u64::BITS - SEED_BITS);
        console::warn(&t!(lang, "cli-fresh-seed", seed = fresh.to_string()));
        fresh
    })
}

pub(super) fn threads_or_cores(threads: Option<u16>) -> usize {
    threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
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
