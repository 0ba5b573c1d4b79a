//! What an agent is told or asked, as plain data that can go to a thread or to a browser's worker.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Agent, SeatDriver},
    data::{FileFormat, Record},
    gui::feed::Pick,
    rules::{Fault, FaultKind, Game, Outcome, Side},
};

/// Where an answer will appear. Dropping it discards an answer that comes too late to matter.
pub(super) type Reply<G> = Arc<OnceLock<Result<Pick<G>, Fault>>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) enum Topic<G: Game> {
    /// With all that the agent would have seen of the battle so far.
    Greeting,
    Lineup,
    Choice,
    Chosen([G::Choice; 2]),
    Finish(Outcome),
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "G: FileFormat")]
pub(super) struct Call<G: Game> {
    /// The battle so far.
    pub(super) record: Record<G>,
    pub(super) side: Side,
    pub(super) topic: Topic<G>,
}

/// The agent's end of the calls.
pub(super) struct Callee<G: Game> {
    agent: Box<dyn Agent<G>>,
    /// A fault in something that needed no answer, kept for the next thing that does.
    fault: Option<Fault>,
}

impl<G: Game> Callee<G> {
    pub(super) fn new(agent: Box<dyn Agent<G>>) -> Self {
        Self { agent, fault: None }
    }

    /// `None` unless the call is a question. An agent that panics has crashed, and forfeits like any other.
    pub(super) fn take(&mut self, call: &Call<G>) -> Option<Result<Pick<G>, Fault>> {
        let is_question = matches!(call.topic, Topic::Lineup | Topic::Choice);
        if let Some(fault) = self.fault.take_if(|_| is_question) {
            return Some(Err(fault));
        }
        let made = panic::catch_unwind(AssertUnwindSafe(|| call.make(&mut *self.agent)));
        match made.unwrap_or_else(|_| Err(Fault::new(FaultKind::Crashed, ""))) {
            Err(fault) if !is_question => {
                self.fault = Some(fault);
                None
            }
            made => made.transpose(),
        }
    }
}

impl<G: Game> Call<G> {
    fn make(&self, agent: &mut dyn Agent<G>) -> Result<Option<Pick<G>>, Fault> {
        let Record { setup, seed, rows, .. } = &self.record;
        let state = &self.record.latest().state;
        let seat = SeatDriver { setup, state, side: self.side, seed: *seed, rows: rows.len() as u32 };
        match self.topic {
            Topic::Lineup => return seat.ask_lineup(agent).map(Pick::Lineup).map(Some),
            Topic::Choice => return seat.ask_choice(agent).map(Pick::Choice).map(Some),
            Topic::Greeting => self.greet(agent)?,
            Topic::Chosen(choices) => seat.observe(agent, choices),
            Topic::Finish(outcome) => seat.finish(agent, outcome),
        }
        Ok(None)
    }

    fn greet(&self, agent: &mut dyn Agent<G>) -> Result<(), Fault> {
        let Self { record: Record { setup, seed, rows, .. }, side, .. } = self;
        let mut battle = self.record.battle_at(0);
        SeatDriver { setup, state: &battle.state, side: *side, seed: *seed, rows: 0 }.greet(agent)?;
        for (played, row) in (0..).zip(rows) {
            let seat = SeatDriver { setup, state: &battle.state, side: *side, seed: *seed, rows: played };
            seat.observe(agent, row.choices);
            battle.step_legal(row.choices, &mut ());
        }
        Ok(())
    }
}
