//! `check-bot`: an external bot against the protocol.

use std::time::Duration;

use super::{Failure, bots::BotArgs, console};
use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, Checkup, check_bot},
    data::Problem,
    lang::{Lang, phrase, t},
    rules::{Classic, FreeFight},
    text,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The bot, such as 'cmd:python3 my_bot.py'
    bot: String,
    /// Check one game only [default: both]
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GameName {
    FreeFight,
    Classic,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let Bot::Command(command) = Bot::parse(&self.bot)? else {
            return Err(Failure::bad_input(phrase!("checkup-built-in")));
        };
        let move_time = self.bots.apply(lang)?;
        let free_fight = self.game == Some(GameName::Classic) || passes::<FreeFight>(&command, move_time, lang)?;
        let classic = self.game == Some(GameName::FreeFight) || passes::<Classic>(&command, move_time, lang)?;
        match (free_fight, classic) {
            (true, true) => console::print(&t!(lang, "checkup-passed")),
            (false, false) => Err(Failure::Other(Problem::new(phrase!("checkup-failed")))),
            _ if self.game.is_some() => Err(Failure::Other(Problem::new(phrase!("checkup-failed")))),
            _ => {
                let game = if classic { "classic" } else { "free-fight" };
                Err(Failure::Other(Problem::new(phrase!("checkup-one-game", game = game))))
            }
        }
    }
}

/// Checks one game and prints what was found.
fn passes<G: BuiltinAis + BotProtocol>(command: &str, move_time: Duration, lang: Lang) -> Result<bool, Failure> {
    let Checkup { passed, failure, slowest } = check_bot::<G>(command, move_time)?;
    let name = |ask| lang.term("checkup-ask", ask);
    let mut lines = Vec::new();
    for (ask, times) in passed {
        if failure.as_ref().is_none_or(|failure| failure.ask != ask) {
            lines.push(t!(lang, "checkup-right", ask = name(ask), times = times));
        }
    }
    match &failure {
        Some(failure) => lines.extend([
            t!(lang, "checkup-wrong", ask = name(failure.ask), fault = text::fault(lang, &failure.fault)),
            failure.advice.say(lang),
        ]),
        None => {
            let slowest = lang.decimal(slowest.as_secs_f64() * 1000.0, 1);
            lines.push(t!(lang, "checkup-slowest", slowest = slowest, limit = move_time.as_millis().to_string()));
        }
    }
    console::print(&format!("{}\n  {}\n", lang.term("game", G::ID), lines.join("\n").replace('\n', "\n  ")))?;
    Ok(failure.is_none())
}
