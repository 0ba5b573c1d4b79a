//! What gives a trainer's orders.

use std::sync::Arc;

use bevy::prelude::*;

use super::agent_thread::AgentThread;
use crate::{
    ai::{Agent, SeatDriver},
    data::Record,
    rules::{Game, Outcome},
};

#[derive(Component, Clone)]
pub(in crate::gui::session) enum Controller<G: Game> {
    /// Its picks arrive as messages.
    Person,
    Agent(AgentThread<G>),
    /// This record's choices are played again.
    Script(Arc<Record<G>>),
}

impl<G: Game> Controller<G> {
    pub(super) fn greet(&self, seat: SeatDriver<G>) {
        if let Self::Agent(thread) = self {
            thread.tell(seat, |seat, agent| seat.greet(agent));
        }
    }

    pub(super) fn observe(&self, seat: SeatDriver<G>, choices: [G::Choice; 2]) {
        self.inform(seat, move |seat, agent| seat.observe(agent, choices));
    }

    pub(super) fn finish(&self, seat: SeatDriver<G>, outcome: Outcome) {
        self.inform(seat, move |seat, agent| seat.finish(agent, outcome));
    }

    fn inform(&self, seat: SeatDriver<G>, news: impl FnOnce(SeatDriver<G>, &mut dyn Agent<G>) + Send + 'static) {
        if let Self::Agent(thread) = self {
            thread.tell(seat, |seat, agent| {
                news(seat, agent);
                Ok(())
            });
        }
    }
}
