//! `--out`: starting or resuming a tournament's folder, and filling it.

use std::{
    collections::BTreeMap,
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{csv, field::Field, html, report::Report};
use crate::{
    arena::{
        Bot, RunOptions, Schedule,
        folder::{EntrantFolder, Folder, breaking_changes, data_changes, digest, with_digests},
    },
    cli::{
        Failure, console,
        runs::{replay_stem, replay_text},
    },
    data::{FileFormat, Matchup, Played, Problem, Record, Terms},
    lang::{Lang, phrase, t},
    rules::Side,
    text,
};

pub(super) struct Out {
    pub(super) folder: Folder,
    /// Those of the run that this one resumes.
    earlier: Option<Terms>,
    terms: Terms,
    /// Everyone's at first. Once the run has begun, only those of the bots that play.
    entrants: Vec<EntrantFolder>,
}

impl Out {
    pub(super) fn open(path: &Path) -> Result<Self, Failure> {
        let folder = Folder::open(path).map_err(Failure::Other)?;
        // Until it has a result, a folder binds nobody: a mistyped command can simply be given again.
        let earlier = folder.terms().map_err(Failure::BadInput)?.filter(|_| folder.has_results());
        Ok(Self { folder, earlier, terms: Terms::default(), entrants: Vec::new() })
    }

    pub(super) fn earlier_seed(&self) -> Option<u64> {
        self.earlier.as_ref().map(|terms| terms.seed)
    }

    pub(super) fn is_version_1(&self) -> bool {
        self.earlier.as_ref().is_some_and(|terms| terms.is_version_1)
    }

    pub(super) fn is_resumed(&self) -> bool {
        self.earlier.is_some()
    }

    /// Refuses a run that isn't the one to be resumed. Returns each program's name and log.
    pub(super) fn admit<G: FileFormat>(
        &mut self,
        field: &mut Field,
        matchup: &Matchup<G>,
        plan: RunOptions,
        lang: Lang,
    ) -> Result<Vec<(String, PathBuf)>, Failure> {
        let entrants = field
            .0
            .iter()
            .map(|member| with_digests(member.entrant.clone(), member.bot.as_ref(), member.folder.as_deref()));
        self.terms = Terms {
            seed: plan.seed,
            settings: settings(matchup, plan),
            entrants: entrants.collect(),
            is_version_1: self.is_version_1(),
        };
        if let Some(earlier) = &self.earlier {
            let changes = breaking_changes(earlier, &self.terms);
            if !changes.is_empty() {
                let problem = Problem::new(phrase!("out-other-run")).listing(changes);
                return Err(Failure::BadInput(problem.in_file(self.folder.path())));
            }
            data_changes(earlier, &self.terms).iter().for_each(|change| console::warn(&change.say(lang)));
            field.0.iter_mut().zip(&earlier.entrants).for_each(|(member, entrant)| member.entrant = entrant.clone());
        }
        let mut logs = Vec::new();
        for (place, member) in field.0.iter().enumerate() {
            let folder = self.folder.make_entrant(place, &member.entrant.name).map_err(Failure::Other)?;
            if matches!(member.bot, Some(Bot::Program(_))) {
                logs.push((member.entrant.name.clone(), folder.log()));
            }
            self.entrants.push(folder);
        }
        Ok(logs)
    }

    /// Records who plays.
    pub(super) fn begin(&mut self, field: &Field) -> Result<(), Failure> {
        if !self.is_resumed() {
            for ((entrant, member), folder) in self.terms.entrants.iter_mut().zip(&field.0).zip(&self.entrants) {
                entrant.absent.clone_from(&member.entrant.absent);
                entrant.absent.iter().try_for_each(|why| log(folder, why))?;
            }
            self.folder.begin(&self.terms).map_err(Failure::Other)?;
        }
        let mut members = field.0.iter();
        self.entrants.retain(|_| members.next().is_some_and(|member| member.player().is_some()));
        Ok(())
    }

    pub(super) fn keep<G: FileFormat>(
        &self,
        (number, planned): (u64, u64),
        bots: &[Bot],
        seats: [usize; 2],
        record: &Record<G>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let Some(played) = Played::of(number, seats, record) else { return Ok(()) };
        let sides = seats.map(|place| &self.entrants[place]);
        let file = replay_stem(number, planned) + ".json";
        for side in Side::BOTH {
            if let Some(fault) = record.forfeit.as_ref().and_then(|forfeit| forfeit.fault_of(side)) {
                log(sides[side], &t!(lang, "out-log-forfeit", file = &file, fault = text::fault(lang, fault)))?;
            }
        }
        let replay = || replay_text(record, seats.map(|place| &bots[place]), lang);
        self.folder.keep(&played, sides, &file, replay).map_err(Failure::Other)
    }

    /// Tries every file, since a spreadsheet may be holding one of them.
    pub(super) fn finish(&self, report: &Report, schedule: &Schedule, lang: Lang) -> Result<(), Failure> {
        let results = self.folder.results(schedule).map_err(Failure::Other)?;
        let written = [
            self.folder.write(Folder::REPORT, &html::page(report, lang)),
            self.folder.write(Folder::STANDINGS, &csv::standings(report)),
            self.folder.write(Folder::BATTLES, &csv::battles(&results, schedule, &report.names)),
        ];
        written.into_iter().collect::<Result<(), _>>().map_err(Failure::Other)
    }

    pub(super) fn whereabouts(&self, is_complete: bool, lang: Lang) -> String {
        let report = self.folder.path().join(Folder::REPORT).to_string_lossy().into_owned();
        if is_complete { t!(lang, "out-report", file = report) } else { t!(lang, "out-resume", file = report) }
    }
}

fn log(entrant: &EntrantFolder, line: &str) -> Result<(), Failure> {
    let path = entrant.log();
    let opened = File::options().create(true).append(true).open(&path);
    let written = opened.and_then(|mut file| file.write_all(console::printable(&format!("== {line}")).as_bytes()));
    written.map_err(|error| Failure::cannot_write(&path, &error))
}

/// By content, so that an edited file is noticed and a moved one isn't.
fn settings<G: FileFormat>(matchup: &Matchup<G>, plan: RunOptions) -> BTreeMap<String, String> {
    let content = |member: &G::Member| {
        let mut json = G::member_json(member);
        // One of our cast is renamed on screen by an English translation, which must not end a stored tournament.
        if let (Some(_), Some(Value::Object(names))) = (G::cast_id(member), json.get_mut("names")) {
            names.shift_remove("en");
        }
        json
    };
    let members =
        |members: &[G::Member]| format!("#{}", digest(&members.iter().map(content).collect::<Value>().to_string()));
    let team = |side: Side| matchup.teams[side].as_deref().map_or_else(|| "-".into(), members);
    let values = [
        Terms::rules_text::<G>(&matchup.rules),
        matchup.challenge.map_or("-", |challenge| &challenge.id).to_owned(),
        members(&matchup.pool),
        team(Side::A),
        team(Side::B),
        plan.battles.to_string(),
        format!("{}ms", plan.limits.move_time.as_millis()),
    ];
    Terms::SETTINGS.map(str::to_owned).into_iter().zip(values).collect()
}
