//! An agent on a thread of its own, so that neither a search nor a stuck program can stall the window.

use std::sync::{Arc, mpsc};

use super::call::{Call, Callee, Reply};
use crate::{
    ai::{Agent, Briefing, BuiltinAis},
    arena::{Bot, BotProtocol, CannotStart, Limits},
    rules::Game,
};

/// The thread ends, and drops its agent, when the last clone of this is dropped.
#[derive(Clone)]
pub(in crate::gui::session) struct AgentThread<G: Game> {
    calls: mpsc::Sender<(Call<G>, Reply<G>)>,
}

impl<G: Game> AgentThread<G> {
    pub(in crate::gui::session) fn start(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, CannotStart>
    where
        G: BuiltinAis + BotProtocol,
    {
        bot.agent(briefing, limits).map(Self::new)
    }

    pub(super) fn new(agent: Box<dyn Agent<G>>) -> Self {
        let (calls, inbox) = mpsc::channel::<(Call<G>, Reply<G>)>();
        let mut callee = Callee::new(agent);
        std::thread::spawn(move || {
            for (call, reply) in inbox {
                if let Some(answer) = callee.take(&call) {
                    reply.get_or_init(|| answer);
                }
            }
        });
        Self { calls }
    }

    pub(super) fn send(&self, call: Call<G>) -> Reply<G> {
        let reply = Reply::default();
        // The thread outlives every sender, so this can't fail.
        self.calls.send((call, Arc::clone(&reply))).ok();
        reply
    }
}
