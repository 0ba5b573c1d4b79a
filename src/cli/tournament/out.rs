//! `--out`: starting a tournament's folder or taking it up again, and writing its reports.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use serde_json::Value;

use super::{
    csv, feedback,
    field::{Field, Member},
    html,
    report::{Ran, Report},
    workbook,
};
use crate::{
    arena::{
        RunOptions, Schedule, digest,
        folder::{Applicant, Arrival, Folder, changed_settings, command_files, register, with_own_writes},
    },
    cli::{Failure, console},
    data::{Entrant, FileFormat, Matchup, Played, Problem, Program, Terms},
    lang::{Lang, phrase, t},
    rules::Side,
};

pub(super) struct Out {
    pub(super) folder: Folder,
    terms: Terms,
    /// Whether `terms` are those of an earlier run.
    is_resumed: bool,
}

impl Out {
    pub(super) fn open(path: &Path) -> Result<Self, Failure> {
        let folder = Folder::open(path).map_err(Failure::Other)?;
        let earlier = folder.terms().map_err(Failure::BadInput)?;
        Ok(Self { folder, is_resumed: earlier.is_some(), terms: earlier.unwrap_or_default() })
    }

    pub(super) fn earlier_seed(&self) -> Option<u64> {
        self.is_resumed.then_some(self.terms.seed)
    }

    /// How many played in it, if it was started before version 0.2.
    pub(super) fn version_1_players(&self) -> Option<usize> {
        self.terms.version_1_players.as_ref().map(Vec::len)
    }

    pub(super) fn ran(&self) -> Ran {
        Ran { confined: self.terms.ran_confined, unconfined: self.terms.ran_unconfined }
    }

    /// Refuses other settings than the earlier run's, and gives each member its key and its folder.
    pub(super) fn admit<G: FileFormat>(
        &mut self,
        field: &mut Field,
        matchup: &Matchup<G>,
        plan: RunOptions,
        ours: &[&Path],
        lang: Lang,
    ) -> Result<(), Failure> {
        let now = Terms { seed: plan.seed, settings: settings(matchup, plan), ..Terms::default() };
        let changes = changed_settings(&self.terms, &now);
        if !self.is_resumed {
            self.terms = now;
        } else if !changes.is_empty() {
            let problem = Problem::new(phrase!("out-other-run")).listing(changes);
            return Err(Failure::BadInput(problem.in_file(self.folder.path())));
        }
        for member in &mut field.0 {
            if let Some(files) = member.program().map(|program| command_files(program, ours)) {
                member.entrant.files = files;
            }
        }
        let arrivals = register(&mut self.terms.entrants, &field.0.iter().map(applicant).collect::<Vec<_>>());
        for (member, (key, arrival)) in field.0.iter_mut().zip(arrivals) {
            let stored = &self.terms.entrants[key];
            member.key = key;
            member.has_passed = arrival == Arrival::Known && stored.absent.is_none();
            member.version_1_place = self.terms.version_1_players.iter().flatten().position(|&player| player == key);
            member.entrant = Entrant { absent: None, ..stored.clone() };
            let folder = self.folder.entrant(stored);
            folder.make().map_err(Failure::Other)?;
            if !member.has_passed {
                folder.forget();
            }
            member.folder = Some(Arc::new(folder));
            match arrival {
                Arrival::New if self.is_resumed => console::warn(&t!(lang, "out-entrant-new", name = member.name())),
                Arrival::Changed(file) if file.is_empty() => {
                    console::warn(&t!(lang, "out-changed", name = member.name()))
                }
                Arrival::Changed(file) => {
                    console::warn(&t!(lang, "out-file-changed", name = member.name(), file = file))
                }
                _ => {}
            }
        }
        self.gone(field).for_each(|entrant| console::warn(&t!(lang, "out-entrant-gone", name = &entrant.name)));
        Ok(())
    }

    /// The latest version of each entrant that isn't in `field`.
    fn gone<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = &'a Entrant> {
        let latest: BTreeMap<_, _> = self.terms.entrants.iter().map(|entrant| (&entrant.folder, entrant)).collect();
        latest.into_values().filter(|entrant| field.0.iter().all(|member| member.entrant.folder != entrant.folder))
    }

    /// Those of earlier runs that count in this one.
    pub(super) fn results(&self, field: &Field, schedule: &Schedule) -> Result<Vec<Played>, Failure> {
        let keys: Vec<_> = field.playing().map(|member| member.key).collect();
        self.folder.results(&self.terms, &keys, schedule.deals).map_err(Failure::BadInput)
    }

    /// Records who plays, and how.
    pub(super) fn begin(&mut self, field: &Field, ran: Ran) -> Result<(), Failure> {
        for member in &field.0 {
            self.terms.entrants[member.key] = member.entrant.clone();
            if let Some((folder, why)) = member.folder.as_ref().zip(member.entrant.absent.as_ref()) {
                folder.note(why).map_err(Failure::Other)?;
                member
                    .trial_fault
                    .iter()
                    .try_for_each(|fault| folder.keep_last_lines(fault.kind))
                    .map_err(Failure::Other)?;
            }
        }
        let mut entries = self.terms.entrants.iter().filter(|entrant| entrant.id.starts_with(Entrant::ENTRY));
        entries.try_for_each(|entrant| self.folder.set_old_replays_aside(entrant)).map_err(Failure::Other)?;
        // Their pages would give a rank that no longer holds.
        self.gone(field).for_each(|entrant| self.folder.entrant(entrant).remove_page());
        self.terms.ran_confined = ran.confined;
        self.terms.ran_unconfined = ran.unconfined;
        self.folder.keep_terms(&self.terms).map_err(Failure::Other)
    }

    /// Notes what the `cmd:` bots have written, so that the next run doesn't take it for a change.
    pub(super) fn end(&mut self, field: &Field, ours: &[&Path]) -> Result<(), Failure> {
        let mut has_changed = false;
        for member in field.0.iter().filter(|member| !member.is_entry()) {
            let Some(program) = member.program() else { continue };
            let files = with_own_writes(program, &member.entrant.files, command_files(program, ours));
            has_changed |= files != member.entrant.files;
            self.terms.entrants[member.key].files = files;
        }
        if has_changed { self.folder.keep_terms(&self.terms).map_err(Failure::Other) } else { Ok(()) }
    }

    /// Tries every file, since a spreadsheet may be holding one of them.
    pub(super) fn publish(
        &self,
        report: &Report,
        mut results: Vec<Played>,
        schedule: &Schedule,
        threads: usize,
        lang: Lang,
    ) -> Result<(), Failure> {
        results.sort_unstable_by_key(|played| schedule.number(played.deal, played.seats));
        let written = [
            self.folder.write(Folder::REPORT, html::page(report, lang)),
            self.folder.write(Folder::STANDINGS, csv::standings(report)),
            self.folder.write(Folder::BATTLES, csv::battles(&results, schedule, report)),
            workbook::standings(report, lang).and_then(|workbook| self.folder.write(Folder::WORKBOOK, workbook)),
            feedback::write_all(report, threads, lang),
        ];
        written.into_iter().collect::<Result<(), _>>().map_err(Failure::Other)
    }

    pub(super) fn whereabouts(&self, is_complete: bool, lang: Lang) -> String {
        let report = self.folder.path().join(Folder::REPORT).to_string_lossy().into_owned();
        if is_complete { t!(lang, "out-report", file = report) } else { t!(lang, "out-resume", file = report) }
    }
}

fn applicant(member: &Member) -> Applicant<'_> {
    let entrant = &member.entrant;
    let Some(submission) = &member.submission else {
        return Applicant { entrant, old_ids: Vec::new(), all_files: &entrant.files };
    };
    let old_id = |source: &String| Some(format!("{}{}", Entrant::ENTRY, Program::default().named(source).name?));
    Applicant { entrant, old_ids: submission.sources.iter().filter_map(old_id).collect(), all_files: &submission.files }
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
        |members: &[G::Member]| format!("#{}", digest(members.iter().map(content).collect::<Value>().to_string()));
    let team = |side: Side| matchup.teams[side].as_deref().map_or_else(|| "-".into(), members);
    let values = [
        Terms::rules_text::<G>(&matchup.rules),
        matchup.challenge.map_or("-", |challenge| &challenge.id).to_owned(),
        members(&matchup.pool),
        team(Side::A),
        team(Side::B),
        format!("{}ms", plan.limits.move_time.as_millis()),
    ];
    Terms::SETTINGS.map(str::to_owned).into_iter().zip(values).collect()
}
