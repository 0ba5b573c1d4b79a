//! An agent for a long series. The cheapest AIs are held by type, since a call through a pointer costs more than they do.

use super::{Bot, BotProtocol, CannotStart, Limits};
use crate::ai::{Agent, Ai, Briefing, BuiltinAis, Random};

pub(super) enum Player<G: BuiltinAis> {
    Random(Random),
    Simple(G::Simple),
    Other(Box<dyn Agent<G>>),
}

impl<G: BuiltinAis + BotProtocol> Player<G> {
    pub(super) fn new(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, CannotStart> {
        Ok(match bot {
            Bot::Builtin(Ai::Random) => Self::Random(Random),
            Bot::Builtin(Ai::Simple) => Self::Simple(G::Simple::default()),
            _ => Self::Other(bot.agent(briefing, limits)?),
        })
    }
}

/// Runs `$body` with the player's agent as its own type, so that the code is compiled once for each.
macro_rules! with_agent {
    ($player:expr, $agent:ident => $body:expr) => {
        match $player {
            Player::Random($agent) => $body,
            Player::Simple($agent) => $body,
            Player::Other(boxed) => {
                let $agent = boxed.as_mut();
                $body
            }
        }
    };
}
pub(super) use with_agent;
