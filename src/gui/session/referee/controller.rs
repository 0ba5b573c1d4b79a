//! What gives a trainer's orders.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    agent_thread::AgentThread,
    call::{Call, Topic},
};
use crate::{
    data::Record,
    rules::{Game, Side},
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
    /// Only an agent is told anything.
    pub(super) fn tell(&self, side: Side, record: &Record<G>, topic: Topic<G>) {
        if let Self::Agent(thread) = self {
            thread.send(Call { record: record.clone(), side, topic });
        }
    }
}
