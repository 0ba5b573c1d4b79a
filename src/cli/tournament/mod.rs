//! `tournament`: a round robin of the bots named, of a class, or of both.

mod csv;
mod feedback;
mod field;
mod html;
mod keeper;
mod out;
mod page;
mod report;
mod workbook;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use field::Field;
use keeper::Keeper;
use out::Out;
use report::Report;
use same_file::is_same_file;

use super::{
    Failure,
    confine::ConfinementArgs,
    console::{self, Progress},
    matchup::MatchArgs,
    runs::{MOST_BATTLES, RunArgs, conclude, seed_or_fresh},
};
use crate::{
    ai::{BuiltinAis, is_interrupted},
    arena::{BotProtocol, RunOptions, Tournament, Watch, class::Installer},
    data::{Entrant, Matchup, Problem, Record},
    lang::{Lang, phrase, t},
    rules::either,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Any of: random, simple, improved, master, master:20ms, "cmd:python3 my_bot.py", "NAME=cmd:python3 my_bot.py"
    #[arg(value_name = "BOT", required_unless_present = "class", num_args = 1..)]
    bots: Vec<String>,
    /// Also enter a class: a folder of submissions, or the zip that Moodle, Canvas or Gradescope exports
    #[arg(long = "bots", value_name = "PATH")]
    class: Option<PathBuf>,
    /// Keep results, reports and each student's feedback in this folder. The next run there plays only what is new
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many battles each pair of bots plays. Every deal is played from both sides, so an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_BATTLES))]
    battles: u64,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    entries: ConfinementArgs,
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let matchup = self.matchup.load(lang)?;
        if let Some(class) = &self.class {
            // Before anything is made, so that a mistyped name leaves nothing behind.
            class.metadata().map_err(|error| Failure::BadInput(Problem::io(class, &error)))?;
            if self.out.as_ref().is_some_and(|out| is_same_file(class, out).unwrap_or(false)) {
                return Err(Failure::bad_input(phrase!("out-is-class")));
            }
        }
        let out = self.out.as_deref().map(Out::open).transpose()?;
        let temporary = (out.is_none() && self.class.is_some()).then(tempfile::tempdir).transpose();
        let temporary = temporary.map_err(|error| Failure::cannot_write(&env::temp_dir(), &error))?;
        let staging = match (&out, &temporary) {
            (Some(out), _) => out.folder.scratch(),
            (_, Some(temporary)) => temporary.path().to_owned(),
            _ => PathBuf::new(),
        };
        either!(matchup, matchup => self.hold(&matchup, out, &staging, lang))
    }

    fn hold<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        mut out: Option<Out>,
        staging: &Path,
        lang: Lang,
    ) -> Result<(), Failure> {
        let version_1_players = out.as_ref().and_then(Out::version_1_players);
        let as_begun = version_1_players.map(|_| matchup.in_version_1());
        let has_old_rules = as_begun.as_ref().is_some_and(|as_begun| as_begun.rules != matchup.rules);
        let matchup = as_begun.as_ref().unwrap_or(matchup);
        let (field, plan) = self.prepare(matchup, out.as_mut(), staging, lang)?;
        if has_old_rules {
            console::warn(&t!(lang, "out-old-rules"));
        }
        let contestants = field.contestants();
        let bots: Vec<_> = contestants.iter().map(|contestant| contestant.bot.clone()).collect();
        let version_1_players = version_1_players.unwrap_or_default();
        let tournament = Tournament { matchup, contestants: &contestants, plan, version_1_players };
        let schedule = tournament.schedule();
        let planned = schedule.battles();
        let mut results = out.as_ref().map_or(Ok(Vec::new()), |out| out.results(&field, &schedule))?;
        let left = planned - results.len() as u64;
        if !results.is_empty() {
            console::warn(&t!(lang, "out-resuming", played = results.len(), planned = planned));
        }
        let mut ran = out.as_ref().map(Out::ran).unwrap_or_default();
        if left > 0 {
            field.retry(matchup, plan, lang).map_err(Failure::Other)?;
            ran.note(&field, self.entries.confinement());
        }
        out.as_mut().map_or(Ok(()), |out| out.begin(&field, ran))?;

        let keeper = out.as_ref().map(|out| Keeper::new(&out.folder, &field, &schedule, &results, plan.seed, lang));
        let keep = |number, seats: [usize; 2], record: &Record<G>| {
            self.run.save((number, planned), &bots, seats, record, lang)?;
            keeper.as_ref().map_or(Ok(()), |keeper| keeper.keep(number, seats, record).map_err(Failure::Other))
        };
        let progress = Progress::new(left);
        let standings =
            tournament.run(&results, &Watch { progress: &|battles| progress.advance(battles), keeper: Some(&keep) });
        let seconds = progress.finish();
        results.extend(keeper.into_iter().flat_map(Keeper::into_results));
        let ended = out.as_mut().map_or(Ok(()), |out| out.end(&field, &self.own_paths()));
        let standings = standings?;

        let report = Report::new(&field, standings, ran, self.matchup.label(), planned, plan.seed, seconds);
        // The files come first, since whoever reads the output may already have gone.
        let written = out.as_ref().map_or(Ok(()), |out| out.publish(&report, results, &schedule, plan.threads, lang));
        console::print(&if self.run.json { report.json().to_string() } else { report.text(lang) })?;
        ended.and(written)?;
        if let Some(out) = &out {
            console::warn(&out.whereabouts(report.is_complete(), lang));
        }
        conclude(report.standings.battles(), planned)
    }

    /// Settles who plays, and with which seed: afresh, or as the folder of an earlier run says.
    fn prepare<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        mut out: Option<&mut Out>,
        staging: &Path,
        lang: Lang,
    ) -> Result<(Field, RunOptions), Failure> {
        if self.class.is_some() {
            fs::create_dir_all(staging).map_err(|error| Failure::cannot_write(staging, &error))?;
        }
        let gathered = Field::gather(&self.bots, self.class.as_deref(), self.out.as_deref(), staging, lang);
        let mut field = gathered.map_err(Failure::BadInput)?;
        let seed = seed_or_fresh(self.matchup.seed.or(out.as_ref().and_then(|out| out.earlier_seed())), lang);
        let plan = self.run.plan(self.battles, seed, &[])?;
        out.as_mut().map_or(Ok(()), |out| out.admit(&mut field, matchup, plan, &self.own_paths(), lang))?;
        let folders = field.0.iter().filter_map(|member| Some((member.name().to_owned(), member.folder.clone()?)));
        self.run.bots.relay(&folders.collect::<Vec<_>>(), lang)?;

        let root_of = |place: usize, entrant: &Entrant, version: &str| match &out {
            Some(out) => out.folder.working_folder(entrant, version),
            None => staging.join(format!("entry-{place}")),
        };
        let mut installer = Installer::new(self.entries.confinement(), staging, &self.own_paths());
        field.install(&mut installer, root_of, lang).map_err(Failure::Other)?;
        let tried = field.try_out(matchup, plan, lang);
        if is_interrupted() {
            conclude(0, plan.battles)?;
        }
        tried.map_err(Failure::Other)?;
        field.announce(lang).map_err(Failure::BadInput)?;
        Ok((field, plan))
    }

    /// What belongs to the run, and to no bot.
    fn own_paths(&self) -> Vec<&Path> {
        self.run.outputs().chain(self.class.as_deref()).chain(self.out.as_deref()).collect()
    }
}
