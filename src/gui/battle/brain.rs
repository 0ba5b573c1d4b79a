//! An agent on a thread of its own, so that neither a search nor a stuck program can stall the window.

use std::sync::{Arc, OnceLock, mpsc};

use crate::{
    ai::Agent,
    rules::{Fault, Game},
};

type Job<G> = Box<dyn FnOnce(&mut Mind<G>) + Send>;

/// Where an answer will appear. Dropping it discards an answer that comes too late to matter.
pub(super) type Reply<T> = Arc<OnceLock<Result<T, Fault>>>;

struct Mind<G: Game> {
    agent: Box<dyn Agent<G>>,
    /// A fault in something that needed no reply, kept for the next thing that does.
    fault: Option<Fault>,
}

/// The thread ends, and drops its agent, when this is dropped.
pub(super) struct Brain<G: Game> {
    jobs: mpsc::Sender<Job<G>>,
}

impl<G: Game> Brain<G> {
    pub(super) fn new(agent: Box<dyn Agent<G>>) -> Self {
        let (jobs, inbox) = mpsc::channel::<Job<G>>();
        let mut mind = Mind { agent, fault: None };
        std::thread::spawn(move || inbox.into_iter().for_each(|job| job(&mut mind)));
        Self { jobs }
    }

    pub(super) fn tell(&self, news: impl FnOnce(&mut dyn Agent<G>) -> Result<(), Fault> + Send + 'static) {
        self.send(Box::new(|mind| {
            if let Err(fault) = news(&mut *mind.agent) {
                mind.fault = Some(fault);
            }
        }));
    }

    pub(super) fn ask<T: Send + Sync + 'static>(
        &self,
        question: impl FnOnce(&mut dyn Agent<G>) -> Result<T, Fault> + Send + 'static,
    ) -> Reply<T> {
        let reply = Reply::default();
        let slot = Arc::clone(&reply);
        self.send(Box::new(move |mind| {
            slot.get_or_init(|| mind.fault.take().map_or_else(|| question(&mut *mind.agent), Err));
        }));
        reply
    }

    fn send(&self, job: Job<G>) {
        // Sending fails only if the agent has panicked, which has then been printed.
        self.jobs.send(job).ok();
    }
}
