//! The flags for `cmd:` bots, and what to call each bot.

use std::{collections::HashSet, path::PathBuf, sync::Arc, time::Duration};

use super::{Failure, bot_log::BotLog};
use crate::{
    ai::parse_time_limit,
    arena::{Limits, folder::EntrantFolder, listen_to_bots},
    lang::Lang,
};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "External bots")]
pub(super) struct BotArgs {
    /// The time that a cmd: bot has for each answer, such as 500ms or 10s [default: 2s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    move_time: Option<Duration>,
    /// The time that a cmd: bot has to save its files and exit once its input closes [default: 20s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    exit_time: Option<Duration>,
    /// Add the bots' standard error to this file instead of showing it
    #[arg(long, value_name = "FILE")]
    pub(super) bot_log: Option<PathBuf>,
}

impl BotArgs {
    /// Sets up the relay of standard error, and returns the bots' times.
    pub(super) fn apply(&self, lang: Lang) -> Result<Limits, Failure> {
        self.relay(&[], lang).map(|()| self.limits())
    }

    /// Each of `entrants` is a name and its own folder.
    pub(super) fn relay(&self, entrants: &[(String, Arc<EntrantFolder>)], lang: Lang) -> Result<(), Failure> {
        let log = BotLog::open(self.bot_log.as_deref(), entrants, lang)?;
        listen_to_bots(move |name, news| log.hear(name, news));
        Ok(())
    }

    pub(super) fn limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            move_time: self.move_time.unwrap_or(usual.move_time),
            exit_time: self.exit_time.unwrap_or(usual.exit_time),
        }
    }
}

fn parse_time(text: &str) -> Result<Duration, String> {
    parse_time_limit(text).ok_or_else(|| "expected a time from 1ms to 86400s, with its unit".into())
}

/// `names`, numbered where two would be the same.
pub(super) fn distinct(names: &[String]) -> Vec<String> {
    let mut taken: HashSet<String> = names.iter().cloned().collect();
    let numbered = |name: &String| {
        if names.iter().filter(|&other| other == name).count() == 1 {
            return name.clone();
        }
        (1..).map(|number| format!("{name} #{number}")).find(|free| taken.insert(free.clone())).unwrap_or_default()
    };
    names.iter().map(numbered).collect()
}
