//! Who is entered in a tournament, and who of them can play.

use std::path::{Path, PathBuf};

use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, RunOptions, class, map_on_threads},
    cli::{bots::distinct, console},
    data::{Entrant, Matchup, Problem},
    lang::{Lang, phrase, t},
};

/// Keeps the count of battles, and the ratings' matrix, within reason.
const MOST_BOTS: usize = 200;

/// The bots named on the command line, then a class by name.
pub(super) struct Field(pub(super) Vec<Member>);

pub(super) struct Member {
    pub(super) entrant: Entrant,
    pub(super) bot: Option<Bot>,
    /// Only a class's entries have one.
    pub(super) folder: Option<PathBuf>,
}

impl Member {
    /// `None` if it doesn't play.
    pub(super) fn player(&self) -> Option<Bot> {
        self.bot.clone().filter(|_| self.entrant.absent.is_none()).map(|bot| bot.named(&self.entrant.name))
    }
}

impl Field {
    pub(super) fn gather(
        named: &[String],
        class: Option<&Path>,
        out: Option<&Path>,
        lang: Lang,
    ) -> Result<Self, Problem> {
        let mut members = Vec::new();
        for text in named {
            let bot = Bot::parse(text)?;
            let entrant = Entrant { name: bot.name(lang), id: bot.seat().to_string(), ..Entrant::default() };
            members.push(Member { entrant, bot: Some(bot), folder: None });
        }
        if let Some(folder) = class {
            let entries = class::entries(folder, out)?;
            if entries.is_empty() {
                return Err(Problem::new(phrase!("class-empty")).in_file(folder));
            }
            members.extend(entries.into_iter().map(|class::Entry { name, path, bot }| {
                let absent = bot.as_ref().err().map(|problem| problem.say(lang));
                let entrant = Entrant { id: format!("entry:{name}"), name, absent, ..Entrant::default() };
                Member { entrant, bot: bot.ok(), folder: Some(path) }
            }));
        }
        if !(2..=MOST_BOTS).contains(&members.len()) {
            return Err(Problem::new(phrase!("cli-field-size", most = MOST_BOTS)));
        }
        let names = distinct(&members.iter().map(|member| member.entrant.name.clone()).collect::<Vec<_>>());
        members.iter_mut().zip(names).for_each(|(member, name)| member.entrant.name = name);
        Ok(Self(members))
    }

    /// Leaves out each entry of the class that can't play.
    pub(super) fn try_out<G: BuiltinAis + BotProtocol>(&mut self, matchup: &Matchup<G>, plan: RunOptions, lang: Lang) {
        let failures = map_on_threads(&self.0, plan.threads, |member| {
            let bot = member.player().filter(|_| member.folder.is_some())?;
            class::try_out(&bot, matchup, plan.limits).err()
        });
        for (member, failure) in self.0.iter_mut().zip(failures) {
            if let Some(problem) = failure {
                member.entrant.absent = Some(problem.say(lang));
            }
        }
    }

    /// Says who doesn't play, and fails if too few do.
    pub(super) fn announce(&self, lang: Lang) -> Result<(), Problem> {
        for (name, why) in self.absent() {
            console::warn(&t!(lang, "class-absent", name = name, why = why));
        }
        if self.playing().0.len() < 2 { Err(Problem::new(phrase!("class-too-few"))) } else { Ok(()) }
    }

    /// The bots that play, and their names.
    pub(super) fn playing(&self) -> (Vec<Bot>, Vec<String>) {
        self.0.iter().filter_map(|member| Some((member.player()?, member.entrant.name.clone()))).unzip()
    }

    /// The names of the rest, each with the reason.
    pub(super) fn absent(&self) -> Vec<(String, String)> {
        self.0
            .iter()
            .filter_map(|Member { entrant, .. }| Some((entrant.name.clone(), entrant.absent.clone()?)))
            .collect()
    }
}
