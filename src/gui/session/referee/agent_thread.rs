//! An agent on a thread of its own, so that neither a search nor a stuck program can stall the window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock, mpsc},
};

use crate::{
    ai::{Agent, SeatDriver},
    rules::{Fault, FaultKind, Game},
};

type Job<G> = Box<dyn FnOnce(&mut Worker<G>) + Send>;

/// Where an answer will appear. Dropping it discards an answer that comes too late to matter.
pub(super) type Reply<T> = Arc<OnceLock<Result<T, Fault>>>;

struct Worker<G: Game> {
    agent: Box<dyn Agent<G>>,
    /// A fault in something that needed no reply, kept for the next thing that does.
    fault: Option<Fault>,
}

impl<G: Game> Worker<G> {
    /// An agent that panics has crashed, and forfeits like any other.
    fn call<T>(&mut self, call: impl FnOnce(&mut dyn Agent<G>) -> Result<T, Fault>) -> Result<T, Fault> {
        let called = panic::catch_unwind(AssertUnwindSafe(|| call(&mut *self.agent)));
        called.unwrap_or_else(|_| Err(Fault::new(FaultKind::Crashed, "")))
    }
}

/// The thread ends, and drops its agent, when the last clone of this is dropped.
#[derive(Clone)]
pub(in crate::gui::session) struct AgentThread<G: Game> {
    jobs: mpsc::Sender<Job<G>>,
}

impl<G: Game> AgentThread<G> {
    pub(in crate::gui::session) fn new(agent: Box<dyn Agent<G>>) -> Self {
        let (jobs, inbox) = mpsc::channel::<Job<G>>();
        let mut worker = Worker { agent, fault: None };
        std::thread::spawn(move || inbox.into_iter().for_each(|job| job(&mut worker)));
        Self { jobs }
    }

    pub(super) fn tell(
        &self,
        seat: SeatDriver<G>,
        news: impl FnOnce(SeatDriver<G>, &mut dyn Agent<G>) -> Result<(), Fault> + Send + 'static,
    ) {
        self.send(seat, |seat, worker| {
            if let Err(fault) = worker.call(|agent| news(seat, agent)) {
                worker.fault = Some(fault);
            }
        });
    }

    pub(super) fn ask<T: Send + Sync + 'static>(
        &self,
        seat: SeatDriver<G>,
        question: impl FnOnce(SeatDriver<G>, &mut dyn Agent<G>) -> Result<T, Fault> + Send + 'static,
    ) -> Reply<T> {
        let reply = Reply::default();
        let slot = Arc::clone(&reply);
        self.send(seat, move |seat, worker| {
            slot.get_or_init(|| worker.fault.take().map_or_else(|| worker.call(|agent| question(seat, agent)), Err));
        });
        reply
    }

    /// The job gets a driver over its own copy of the battle.
    fn send(&self, seat: SeatDriver<G>, job: impl FnOnce(SeatDriver<G>, &mut Worker<G>) + Send + 'static) {
        let SeatDriver { setup, state: &state, side, seed, rows } = seat;
        let setup = setup.clone();
        let job = move |worker: &mut _| job(SeatDriver { setup: &setup, state: &state, side, seed, rows }, worker);
        // The thread outlives every sender, so this can't fail.
        self.jobs.send(Box::new(job)).ok();
    }
}
