//! `tournament`: a round robin of the bots named, of a class, or of both.

mod csv;
mod field;
mod html;
mod out;
mod report;

use std::path::PathBuf;

use field::Field;
use out::Out;
use report::Report;

use super::{
    Failure,
    console::{self, Progress},
    matchup::MatchArgs,
    runs::{MOST_BATTLES, RunArgs, conclude, seed_or_fresh},
};
use crate::{
    ai::{BuiltinAis, is_interrupted},
    arena::{BotProtocol, RunOptions, Tournament, Watch},
    data::{Matchup, Record},
    lang::{Lang, t},
    rules::either,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Any of: random, simple, improved, master, master:20ms, "cmd:python3 my_bot.py", "NAME=cmd:python3 my_bot.py"
    #[arg(value_name = "BOT", required_unless_present = "class", num_args = 1..)]
    bots: Vec<String>,
    /// Also enter each subfolder of this folder that has a bot.py, a bot.js or a bot.json, under its own name
    #[arg(long = "bots", value_name = "DIR")]
    class: Option<PathBuf>,
    /// Keep results, logs, lost replays and a report in this folder. The same command resumes from it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many battles each pair of bots plays. Every deal is played twice, from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_BATTLES))]
    battles: u64,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let field =
            Field::gather(&self.bots, self.class.as_deref(), self.out.as_deref(), lang).map_err(Failure::BadInput)?;
        either!(self.matchup.load(lang)?, matchup => self.hold(&matchup, field, lang))
    }

    fn hold<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        mut field: Field,
        lang: Lang,
    ) -> Result<(), Failure> {
        let mut out = self.out.as_deref().map(Out::open).transpose()?;
        let as_begun = out.as_ref().is_some_and(Out::is_version_1).then(|| matchup.in_version_1());
        let has_old_rules = as_begun.as_ref().is_some_and(|as_begun| as_begun.rules != matchup.rules);
        let matchup = as_begun.as_ref().unwrap_or(matchup);
        let plan = self.prepare(matchup, &mut field, &mut out, lang)?;
        if has_old_rules {
            console::warn(&t!(lang, "out-old-rules"));
        }
        let (bots, names) = field.playing();
        let tournament = Tournament { matchup, bots: &bots, names: &names, plan };
        let schedule = tournament.schedule();
        let planned = schedule.battles();
        let earlier =
            out.as_ref().map_or(Ok(Vec::new()), |out| out.folder.results(&schedule)).map_err(Failure::BadInput)?;
        if !earlier.is_empty() {
            console::warn(&t!(lang, "out-resuming", played = earlier.len(), planned = planned));
        }

        let progress = Progress::new(planned - earlier.len() as u64);
        let keeper = |number, seats: [usize; 2], record: &Record<G>| {
            self.run.save((number, planned), &bots, seats, record, lang)?;
            out.as_ref().map_or(Ok(()), |out| out.keep((number, planned), &bots, seats, record, lang))
        };
        let watch = Watch { progress: &|battles| progress.advance(battles), keeper: Some(&keeper) };
        let standings = tournament.run(&earlier, &watch);
        let seconds = progress.finish();
        let standings = standings?;

        let ranking = standings.ranking();
        let absent = field.absent();
        let rules = self.matchup.label();
        let report = Report { bots, names, standings, ranking, absent, rules, planned, seed: plan.seed, seconds };
        // The files come first, since whoever reads the output may already have gone.
        let written = out.as_ref().map_or(Ok(()), |out| out.finish(&report, &schedule, lang));
        console::print(&if self.run.json { report.json().to_string() } else { report.text(lang) })?;
        written?;
        if let Some(out) = &out {
            console::warn(&out.whereabouts(report.is_complete(), lang));
        }
        conclude(report.standings.battles(), planned)
    }

    /// Settles who plays, and with which seed: afresh, or as the folder of a run to be resumed says.
    fn prepare<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        field: &mut Field,
        out: &mut Option<Out>,
        lang: Lang,
    ) -> Result<RunOptions, Failure> {
        let seed = seed_or_fresh(self.matchup.seed.or(out.as_ref().and_then(Out::earlier_seed)), lang);
        let plan = self.run.plan(self.battles, seed)?;
        let logs = out.as_mut().map_or(Ok(Vec::new()), |out| out.admit(field, matchup, plan, lang))?;
        self.run.bots.relay(&logs, lang)?;
        if !out.as_ref().is_some_and(Out::is_resumed) {
            field.try_out(matchup, plan, lang);
        }
        if is_interrupted() {
            conclude(0, plan.battles)?;
        }
        field.announce(lang).map_err(Failure::BadInput)?;
        out.as_mut().map_or(Ok(()), |out| out.begin(field))?;
        Ok(plan)
    }
}
