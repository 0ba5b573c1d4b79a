//! A bot that has been started before its game is known.

use super::{Bot, BotProtocol, CannotStart, Limits, external::External};
use crate::{
    ai::{Agent, Briefing, BuiltinAis},
    rules::FreeFight,
};

pub(crate) struct ReadyBot {
    bot: Bot,
    briefing: Briefing,
    limits: Limits,
    /// A program's process, which can play either game.
    process: Option<External>,
}

impl Bot {
    pub(crate) fn prepare(&self, briefing: Briefing, limits: Limits) -> Result<ReadyBot, CannotStart> {
        let process = match self {
            Self::Program(program) => {
                Some(External::start(program, limits).map_err(|blame| CannotStart(blame.problem()))?)
            }
            // Classic has no rivals, and Free Fight no tricks.
            _ if briefing.trick.is_some() => None,
            _ => self.agent::<FreeFight>(&briefing, limits).map(|_| None)?,
        };
        Ok(ReadyBot { bot: self.clone(), briefing, limits, process })
    }
}

impl ReadyBot {
    pub(crate) fn agent<G: BuiltinAis + BotProtocol>(self) -> Result<Box<dyn Agent<G>>, CannotStart> {
        match self.process {
            Some(process) => Ok(Box::new(process)),
            None => self.bot.agent(&self.briefing, self.limits),
        }
    }
}
