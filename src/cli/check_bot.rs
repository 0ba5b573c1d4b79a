//! `check-bot`: an external bot against the protocol.

use std::{
    env,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{Failure, bots::BotArgs, confine::ConfinementArgs, console, matchup::read_rules, runs::rounded};
use crate::{
    arena::{
        Blame, Bot, Checkup, Limits, check_bot,
        class::{self, Installer},
    },
    data::{Problem, Program},
    lang::{Lang, phrase, plain, t},
    rules::{ByGame, Classic, Engine, FreeFight, free_fight::RuleSet},
    text,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The bot, such as "cmd:python3 my_bot.py", or the folder, archive or script to be handed in to a class
    bot: String,
    /// Check one game only [default: both]
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// Check under these rules only: original, championship, league, classic, or a Free Fight rule set's file
    #[arg(long)]
    rules: Option<PathBuf>,
    /// Print the findings as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bots: BotArgs,
    #[command(flatten)]
    entries: ConfinementArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GameName {
    FreeFight,
    Classic,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let games = self.games()?;
        let path = Path::new(&self.bot);
        let staging = path.exists().then(tempfile::tempdir).transpose();
        let staging = staging.map_err(|error| Failure::cannot_write(&env::temp_dir(), &error))?;
        let program = match &staging {
            Some(staging) => self.entry(path, staging.path(), lang)?,
            None => self.command()?,
        };
        let limits = self.bots.apply(lang)?;
        let mut checked = Vec::new();
        for game in games {
            let (id, checkup) = match game {
                ByGame::FreeFight(rules) => {
                    (FreeFight::ID, check_bot::<FreeFight>(&program, rules, limits).map_err(Failure::BadInput)?)
                }
                ByGame::Classic(()) => (
                    Classic::ID,
                    check_bot::<Classic>(&program, Default::default(), limits).map_err(Failure::BadInput)?,
                ),
            };
            if !self.json {
                console::print(&text(id, &checkup, limits, lang))?;
            }
            checked.push((id, checkup));
        }
        let passed: Vec<_> =
            checked.iter().filter(|(_, checkup)| checkup.failure.is_none()).map(|(id, _)| id).collect();
        let all_passed = passed.len() == checked.len();
        if self.json {
            let games: Value = checked.iter().map(|(id, checkup)| json(id, checkup)).collect();
            console::print(&json!({"passed": all_passed, "games": games}).to_string())?;
        }
        match passed.first() {
            _ if all_passed && self.json => Ok(()),
            _ if all_passed => console::print(&t!(lang, "checkup-passed")),
            Some(game) => Err(Failure::Other(Problem::new(phrase!("checkup-one-game", game = game)))),
            None => Err(Failure::Other(Problem::new(phrase!("checkup-failed")))),
        }
    }

    fn command(&self) -> Result<Program, Failure> {
        match Bot::parse(&self.bot) {
            Ok(Bot::Program(program)) => Ok(program),
            Err(problem) if Program::parse(&self.bot).is_some() => Err(Failure::BadInput(problem)),
            _ => Err(Failure::bad_input(phrase!("checkup-no-bot", name = plain(&self.bot)))),
        }
    }

    /// The program that a class would find at `path`, set up as it would be there.
    fn entry(&self, path: &Path, staging: &Path, lang: Lang) -> Result<Program, Failure> {
        let submission = class::submission(path, staging).map_err(Failure::Other)?;
        let mut installer = Installer::new(self.entries.confinement(), staging, &[]);
        let program = installer.install(&submission, &staging.join("entry")).map_err(|blame| match blame {
            Blame::Bot(problem) => Failure::BadInput(problem),
            Blame::Machine(problem) => Failure::Other(problem),
        })?;
        if let Ok(found) = &submission.program {
            console::warn(&t!(lang, "checkup-entry", command = found.to_string()));
        }
        Ok(program)
    }

    fn games(&self) -> Result<Vec<ByGame<RuleSet, ()>>, Failure> {
        let mut games = match &self.rules {
            Some(rules) => vec![read_rules(rules)?],
            None => vec![ByGame::FreeFight(RuleSet::ORIGINAL), ByGame::Classic(())],
        };
        games.retain(|game| self.game.is_none_or(|only| (only == GameName::Classic) == (*game == ByGame::Classic(()))));
        if games.is_empty() { Err(Failure::bad_input(phrase!("checkup-other-game"))) } else { Ok(games) }
    }
}

fn json(game: &str, Checkup { passed, failure, slowest }: &Checkup) -> Value {
    let fault = failure.as_ref().map(|failure| {
        let fault = &failure.fault;
        let advice = failure.advice.say(Lang::En);
        json!({"ask": failure.ask, "reason": fault.kind.id(), "detail": fault.detail, "advice": advice})
    });
    json!({
        "game": game,
        "passed": failure.is_none(),
        "asks": passed.iter().copied().collect::<Value>(),
        "slowest-ms": rounded(slowest.as_secs_f64() * 1000.0, 3),
        "fault": fault,
    })
}

fn text(game: &str, Checkup { passed, failure, slowest }: &Checkup, limits: Limits, lang: Lang) -> String {
    let name = |ask| lang.term("checkup-ask", ask);
    let mut lines = Vec::new();
    for &(ask, times) in passed {
        if failure.as_ref().is_none_or(|failure| failure.ask != ask) {
            lines.push(t!(lang, "checkup-right", ask = name(ask), times = times));
        }
    }
    match failure {
        Some(failure) => lines.extend([
            t!(lang, "checkup-wrong", ask = name(failure.ask), fault = text::fault(lang, &failure.fault)),
            failure.advice.say(lang),
        ]),
        None => {
            let slowest = lang.decimal(slowest.as_secs_f64() * 1000.0, 1);
            let limit = limits.move_time.as_millis();
            lines.push(t!(lang, "checkup-slowest", slowest = slowest, limit = limit.to_string()));
        }
    }
    format!("{}\n  {}\n", lang.term("game", game), lines.join("\n").replace('\n', "\n  "))
}
