//! A tournament's agent. A program is held as itself, so that it can be asked whose a fault was.

use crate::{
    ai::{Agent, Briefing, BuiltinAis},
    arena::{
        Bot, BotProtocol, CannotStart, Limits,
        external::{Blame, External},
    },
    data::Problem,
    rules::{Fault, Game},
};

pub(super) enum Seated<G: Game> {
    Program(Box<External>),
    Builtin(Box<dyn Agent<G>>),
}

impl<G: BuiltinAis + BotProtocol> Seated<G> {
    /// Starts a program at once, to see that it can be.
    pub(super) fn started(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, CannotStart> {
        match bot {
            Bot::Program(program) => {
                let external = External::start(program, limits).map_err(Blame::problem).map_err(CannotStart)?;
                Ok(Self::Program(external.into()))
            }
            _ => Self::idle(bot, briefing, limits),
        }
    }

    pub(super) fn idle(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, CannotStart> {
        match bot {
            Bot::Program(program) => Ok(Self::Program(External::idle(program, limits).map_err(CannotStart)?.into())),
            builtin => builtin.agent(briefing, limits).map(Self::Builtin),
        }
    }

    pub(super) fn agent(&mut self) -> &mut dyn Agent<G> {
        match self {
            Self::Program(external) => external.as_mut(),
            Self::Builtin(agent) => agent.as_mut(),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self, Self::Program(external) if external.is_running())
    }

    /// Ends a program's process. Its next ask starts another.
    pub(super) fn dismiss(&mut self) {
        if let Self::Program(external) = self {
            external.dismiss();
        }
    }

    pub(super) fn check_blame(&mut self, fault: &Fault) -> Result<(), Problem> {
        match self {
            Self::Program(external) => external.check_blame(fault),
            Self::Builtin(_) => Ok(()),
        }
    }
}
