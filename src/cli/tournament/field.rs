//! Who is entered in a tournament, and who of them can play.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    ai::BuiltinAis,
    arena::{
        Blame, Bot, BotProtocol, Contestant, RunOptions,
        class::{self, Installer, Submission, Trial},
        folder::{EntrantFolder, command_fingerprint},
        map_on_threads,
    },
    cli::{bots::distinct, console},
    data::{Entrant, Matchup, Problem, Program, label},
    lang::{Lang, phrase, t},
    rules::Fault,
    text,
};

/// Keeps the count of battles, and the ratings' matrix, within reason.
const MOST_BOTS: usize = 500;

/// The bots named on the command line, then a class by name.
pub(super) struct Field(pub(super) Vec<Member>);

#[derive(Default)]
pub(super) struct Member {
    pub(super) entrant: Entrant,
    /// An entry has one once it is installed.
    pub(super) bot: Option<Bot>,
    /// Only a class's entries have one.
    pub(super) submission: Option<Submission>,
    /// The fault that kept it out.
    pub(super) trial_fault: Option<Fault>,
    /// Whether these very files were let in by an earlier run.
    pub(super) has_passed: bool,
    pub(super) version_1_place: Option<usize>,
    /// With `--out`: its key in the results, and its folder.
    pub(super) key: usize,
    pub(super) folder: Option<Arc<EntrantFolder>>,
}

impl Member {
    fn entry(submission: Submission) -> Self {
        let id = format!("{}{}", Entrant::ENTRY, submission.name);
        let entrant = Entrant {
            id: if submission.number.is_empty() { id } else { format!("{id}:{}", submission.number) },
            name: submission.name.clone(),
            files: [(String::new(), submission.version.clone())].into(),
            ..Entrant::default()
        };
        Self { entrant, submission: Some(submission), ..Self::default() }
    }

    pub(super) fn name(&self) -> &str {
        &self.entrant.name
    }

    pub(super) fn is_entry(&self) -> bool {
        self.submission.is_some()
    }

    pub(super) fn gets_feedback(&self) -> bool {
        self.is_entry() || self.program().is_some()
    }

    pub(super) fn program(&self) -> Option<&Program> {
        if let Some(Bot::Program(program)) = &self.bot { Some(program) } else { None }
    }

    fn contestant(&self) -> Option<Contestant> {
        let bot = self.bot.clone().filter(|_| self.entrant.absent.is_none())?;
        let mut contestant = Contestant::new(bot, self.name().to_owned());
        contestant.version_1_place = self.version_1_place;
        if let Some(submission) = &self.submission {
            contestant.identity.clone_from(&submission.fingerprint);
        } else if let Some(program) = self.program() {
            contestant.identity = command_fingerprint(program);
        }
        Some(contestant)
    }
}

impl Field {
    pub(super) fn gather(
        named: &[String],
        class: Option<&Path>,
        out: Option<&Path>,
        staging: &Path,
        lang: Lang,
    ) -> Result<Self, Problem> {
        let mut members = Vec::new();
        for text in named {
            let bot = Bot::parse(text)?;
            let entrant = Entrant { name: bot.name(lang), id: bot.seat().to_string(), ..Entrant::default() };
            members.push(Member { entrant, bot: Some(bot), ..Member::default() });
        }
        if let Some(class) = class {
            let submissions = class::submissions(class, out, staging, MOST_BOTS)?;
            if submissions.is_empty() {
                return Err(Problem::new(phrase!("class-empty")).in_file(class));
            }
            members.extend(submissions.into_iter().map(Member::entry));
        }
        if !(2..=MOST_BOTS).contains(&members.len()) {
            return Err(Problem::new(phrase!("cli-field-size", most = MOST_BOTS)));
        }
        let mut field = Self(members);
        field.tell_namesakes_apart();
        Ok(field)
    }

    fn tell_namesakes_apart(&mut self) {
        let with_number = |member: &Member| match &member.submission {
            Some(own)
                if !own.number.is_empty() && self.0.iter().filter(|other| other.name() == own.name).count() > 1 =>
            {
                label(&format!("{} ({})", own.name, own.number))
            }
            _ => member.name().to_owned(),
        };
        let names = distinct(&self.0.iter().map(with_number).collect::<Vec<_>>());
        for (member, name) in self.0.iter_mut().zip(names) {
            member.bot = member.bot.take().map(|bot| bot.named(&name));
            member.entrant.name = name;
        }
    }

    /// Sets each entry up in the folder that `root_of` gives for it and its version.
    pub(super) fn install(
        &mut self,
        installer: &mut Installer,
        root_of: impl Fn(usize, &Entrant, &str) -> PathBuf,
        lang: Lang,
    ) -> Result<(), Problem> {
        for (place, member) in self.0.iter_mut().enumerate() {
            let Some(submission) = &member.submission else { continue };
            match installer.install(submission, &root_of(place, &member.entrant, &submission.version)) {
                Ok(program) => member.bot = Some(Bot::Program(program).named(&member.entrant.name)),
                Err(Blame::Bot(problem)) if !member.has_passed => member.entrant.absent = Some(problem.say(lang)),
                Err(Blame::Bot(problem)) => return Err(problem.and([phrase!("bot-not-blamed", name = member.name())])),
                Err(Blame::Machine(problem)) => return Err(problem),
            }
        }
        Ok(())
    }

    /// Leaves out each entry that can't play. One that was left out before gets another trial.
    pub(super) fn try_out<G: BuiltinAis + BotProtocol>(
        &mut self,
        matchup: &Matchup<G>,
        plan: RunOptions,
        lang: Lang,
    ) -> Result<(), Problem> {
        let trials = map_on_threads(&self.0, plan.threads, |member| {
            let program = member.program().filter(|_| member.is_entry() && !member.has_passed)?;
            Some(class::try_out(program, matchup, plan.limits))
        });
        for (member, trial) in self.0.iter_mut().zip(trials) {
            match trial {
                None => {}
                Some(Ok(Trial::Passed(imitated))) => member.entrant.imitates = imitated,
                Some(Ok(Trial::Failed(fault))) => {
                    member.entrant.absent = Some(failed_trial(&fault, lang));
                    member.trial_fault = Some(fault);
                }
                Some(Err(Blame::Bot(problem))) => member.entrant.absent = Some(problem.say(lang)),
                Some(Err(Blame::Machine(problem))) => return Err(problem),
            }
        }
        Ok(())
    }

    /// Fails if an entry that has played before no longer can.
    pub(super) fn retry<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        plan: RunOptions,
        lang: Lang,
    ) -> Result<(), Problem> {
        let retried = map_on_threads(&self.0, plan.threads, |member| {
            let Some(program) = member.program().filter(|_| member.is_entry() && member.has_passed) else {
                return Ok(());
            };
            let Some(fault) = class::retry(program, matchup, plan.limits)? else { return Ok(()) };
            let folder = program.folder.clone().unwrap_or_default();
            let fault = text::fault(lang, &fault);
            Err(Problem::new(phrase!(
                "class-fails-now",
                name = member.name(),
                fault = fault,
                folder = folder.display()
            )))
        });
        retried.into_iter().collect()
    }

    /// Says who doesn't play, and fails if too few do.
    pub(super) fn announce(&self, lang: Lang) -> Result<(), Problem> {
        for (member, why) in self.absent() {
            console::warn(&t!(lang, "class-absent", name = member.name(), why = why));
        }
        if self.playing().count() < 2 { Err(Problem::new(phrase!("class-too-few"))) } else { Ok(()) }
    }

    pub(super) fn playing(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().filter(|member| member.entrant.absent.is_none())
    }

    pub(super) fn contestants(&self) -> Vec<Contestant> {
        self.0.iter().filter_map(Member::contestant).collect()
    }

    /// The rest, each with the reason.
    pub(super) fn absent(&self) -> impl Iterator<Item = (&Member, &str)> {
        self.0.iter().filter_map(|member| Some((member, member.entrant.absent.as_deref()?)))
    }
}

fn failed_trial(fault: &Fault, lang: Lang) -> String {
    let is_module =
        ["No module named", "Cannot find module", "Cannot find package"].iter().any(|sign| fault.detail.contains(sign));
    let advice = if is_module { t!(lang, "class-hint-module") } else { t!(lang, "class-hint-check") };
    format!("{} {advice}", t!(lang, "class-failed-trial", fault = text::fault(lang, fault)))
}
