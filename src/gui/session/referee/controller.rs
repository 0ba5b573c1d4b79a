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
    /// Tells an agent of something that happened once `rows` of the record's rows had been played.
    pub(super) fn tell(&self, side: Side, record: &Record<G>, rows: usize, topic: Topic<G>) {
        if let Self::Agent(thread) = self {
            thread.send(Call { record: record.up_to(rows), side, topic });
        }
    }
}
