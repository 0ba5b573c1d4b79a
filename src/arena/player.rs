//! An agent for a long series. The cheapest AIs are held by type, since a call through a pointer costs more than they do.

use super::{Bot, BotProtocol, Limits};
use crate::{
    ai::{Agent, Ai, Ask, Briefing, BuiltinAis, Decision, Random},
    data::Problem,
    rules::{Fault, Lineup, Outcome, Side, View},
};

pub(super) enum Player<G: BuiltinAis> {
    Random(Random),
    Simple(G::Simple),
    Other(Box<dyn Agent<G>>),
}

impl<G: BuiltinAis + BotProtocol> Player<G> {
    pub(super) fn new(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, Problem> {
        Ok(match bot {
            Bot::Builtin(Ai::Random) => Self::Random(Random),
            Bot::Builtin(Ai::Simple) => Self::Simple(G::Simple::default()),
            _ => Self::Other(bot.agent(briefing, limits)?),
        })
    }
}

macro_rules! forward {
    ($player:expr, $method:ident($($argument:expr),*)) => {
        match $player {
            Player::Random(agent) => Agent::<G>::$method(agent, $($argument),*),
            Player::Simple(agent) => agent.$method($($argument),*),
            Player::Other(agent) => agent.$method($($argument),*),
        }
    };
}

impl<G: BuiltinAis> Agent<G> for Player<G> {
    #[inline(always)]
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        forward!(self, start(view, seed))
    }

    #[inline(always)]
    fn order_team(&mut self, view: View<G>, seed: u64) -> Result<Lineup, Fault> {
        forward!(self, order_team(view, seed))
    }

    #[inline(always)]
    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        forward!(self, choose(ask))
    }

    #[inline(always)]
    fn observe(&mut self, view: View<G>, choices: [G::Choice; 2]) {
        forward!(self, observe(view, choices));
    }

    #[inline(always)]
    fn finish(&mut self, side: Side, outcome: Outcome) {
        forward!(self, finish(side, outcome));
    }
}
