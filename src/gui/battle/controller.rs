//! What gives a trainer's orders.

use std::sync::Arc;

use bevy::prelude::*;

use super::agent_thread::AgentThread;
use crate::{
    ai::Agent,
    data::Record,
    rules::{Fault, Game, Outcome, Setup, Side, Stream, View},
};

#[derive(Component, Clone)]
pub(in crate::gui) enum Controller<G: Game> {
    /// Its picks arrive as messages.
    Person,
    Agent(AgentThread<G>),
    /// This record's choices are played again.
    Script(Arc<Record<G>>),
}

impl<G: Game> Controller<G> {
    pub(super) fn greet(&self, side: Side, record: &Record<G>) {
        let (setup, seed) = (record.setup.clone(), Stream::Greeting(side).of(record.seed));
        let state = G::start(&setup);
        self.tell(move |agent| {
            let look = if G::SECRET_LINEUP { View::before_lineup } else { View::new };
            agent.start(look(&setup, &state, side), seed)
        });
    }

    /// Tells which choices were made in `state`.
    pub(super) fn announce(&self, side: Side, setup: &Setup<G>, state: G::State, choices: [G::Choice; 2]) {
        let setup = setup.clone();
        self.tell(move |agent| {
            agent.observe(View::new(&setup, &state, side), choices);
            Ok(())
        });
    }

    pub(super) fn finish(&self, side: Side, outcome: Outcome) {
        self.tell(move |agent| {
            agent.finish(side, outcome);
            Ok(())
        });
    }

    fn tell(&self, news: impl FnOnce(&mut dyn Agent<G>) -> Result<(), Fault> + Send + 'static) {
        if let Self::Agent(thread) = self {
            thread.tell(news);
        }
    }
}
