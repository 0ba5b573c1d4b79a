//! The flags for `cmd:` bots, where their standard error goes, and what to call each bot.

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use super::{Failure, console};
use crate::{
    arena::{Bot, DEFAULT_MOVE_TIME, relay_bot_errors},
    lang::{Lang, t},
};

const LONGEST_MOVE_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// How much of the bots' standard error one run passes on, in bytes.
const TERMINAL_ALLOWANCE: usize = 32 << 10;
const FILE_ALLOWANCE: usize = 64 << 20;

#[derive(Default, clap::Args)]
#[command(next_help_heading = "External bots")]
pub(super) struct BotArgs {
    /// The time that a cmd: bot has for each answer, such as 500ms or 10s [default: 2s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    move_time: Option<Duration>,
    /// Add the bots' standard error to this file instead of showing it
    #[arg(long, value_name = "FILE")]
    bot_log: Option<PathBuf>,
}

impl BotArgs {
    /// Sets up the relay of standard error, and returns the time for a move.
    pub(super) fn apply(&self, lang: Lang) -> Result<Duration, Failure> {
        let open = |path: &PathBuf| {
            File::options().create(true).append(true).open(path).map_err(|error| Failure::cannot_write(path, &error))
        };
        let log = self.bot_log.as_ref().map(open).transpose()?;
        let allowance = if log.is_some() { FILE_ALLOWANCE } else { TERMINAL_ALLOWANCE };
        let relayed = AtomicUsize::new(0);
        relay_bot_errors(move |name, line| {
            if relayed.load(Ordering::Relaxed) > allowance {
                return;
            }
            let line = format!("[{name}] {line}");
            let before = relayed.fetch_add(line.len(), Ordering::Relaxed);
            let logged = log.as_ref().map(|mut log| log.write_all(console::printable(&line).as_bytes()));
            if !matches!(logged, Some(Ok(()))) {
                console::warn(&line);
            }
            if before <= allowance && before + line.len() > allowance {
                console::warn(&if log.is_some() { t!(lang, "cli-bot-log-full") } else { t!(lang, "cli-bots-muted") });
            }
        });
        Ok(self.move_time.unwrap_or(DEFAULT_MOVE_TIME))
    }
}

fn parse_time(text: &str) -> Result<Duration, String> {
    let text = text.trim();
    let with_unit = |unit, scale| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * scale);
    let seconds = with_unit("ms", 0.001).or_else(|| with_unit("s", 1.0));
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| (Duration::from_millis(1)..=LONGEST_MOVE_TIME).contains(time))
        .ok_or_else(|| "expected a time from 1ms to 86400s, with its unit".into())
}

/// Each bot's short name, numbered where two would be the same.
pub(super) fn distinct_names(bots: &[Bot], lang: Lang) -> Vec<String> {
    let names: Vec<_> = bots.iter().map(|bot| bot.name(lang)).collect();
    let numbered = |(place, name): (usize, &String)| {
        let alike = |names: &[String]| names.iter().filter(|&other| other == name).count();
        if alike(&names) > 1 { format!("{name} #{}", alike(&names[..=place])) } else { name.clone() }
    };
    names.iter().enumerate().map(numbered).collect()
}
