//! An agent in a browser's worker, which stands in for its thread.

use std::{any::Any, cell::RefCell, collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::call::{Call, Callee, Reply};
use crate::{
    ai::{Briefing, BuiltinAis},
    arena::{Bot, BotProtocol, CannotStart, Limits},
    data::FileFormat,
    gui::{
        background::{self, Job},
        feed::Pick,
    },
    rules::{Fault, Game},
};

const WORKER: &str = "agents";

thread_local! {
    /// In the worker, each `Callee` by its recipe's id.
    static AGENTS: RefCell<HashMap<u64, Box<dyn Any>>> = RefCell::default();
}

/// The worker drops its agent when the last clone of this is dropped.
#[derive(Clone)]
pub(in crate::gui::session) struct AgentThread<G: Game> {
    lease: Arc<Lease>,
    post: fn(Recipe, Call<G>) -> Reply<G>,
}

/// What the worker makes the agent from.
#[derive(Clone, Serialize, Deserialize)]
struct Recipe {
    id: u64,
    bot: String,
    briefing: Briefing,
}

struct Lease(Recipe);

impl<G: Game> AgentThread<G> {
    pub(in crate::gui::session) fn start(bot: &Bot, briefing: &Briefing, limits: Limits) -> Result<Self, CannotStart>
    where
        G: BuiltinAis + BotProtocol + FileFormat,
    {
        // So that the worker is given none that it can't make.
        bot.agent::<G>(briefing, limits)?;
        let recipe = Recipe { id: rand::random(), bot: bot.to_string(), briefing: briefing.clone() };
        Ok(Self { lease: Arc::new(Lease(recipe)), post })
    }

    pub(super) fn send(&self, call: Call<G>) -> Reply<G> {
        (self.post)(self.lease.0.clone(), call)
    }
}

fn post<G: BuiltinAis + BotProtocol + FileFormat>(recipe: Recipe, call: Call<G>) -> Reply<G> {
    let reply = Reply::default();
    let slot = Arc::clone(&reply);
    let answer = background::run(AgentCall { recipe, call });
    spawn_local(async move {
        if let Some(answer) = answer.await {
            slot.get_or_init(|| answer);
        }
    });
    reply
}

impl Drop for Lease {
    fn drop(&mut self) {
        spawn_local(background::run(DismissAgent(self.0.id)));
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct AgentCall<G: FileFormat> {
    recipe: Recipe,
    call: Call<G>,
}

impl<G: BuiltinAis + BotProtocol + FileFormat> Job for AgentCall<G> {
    type Output = Option<Result<Pick<G>, Fault>>;
    const WORKER: &str = WORKER;

    fn run(self) -> Self::Output {
        let Recipe { id, bot, briefing } = &self.recipe;
        let make = || {
            let agent = Bot::parse(bot).ok().and_then(|bot| bot.agent::<G>(briefing, Limits::default()).ok());
            Box::new(Callee::new(agent.expect("the page has made the same agent"))) as _
        };
        AGENTS.with_borrow_mut(|agents| {
            agents.entry(*id).or_insert_with(make).downcast_mut::<Callee<G>>()?.take(&self.call)
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DismissAgent(u64);

impl Job for DismissAgent {
    type Output = ();
    const WORKER: &str = WORKER;

    fn run(self) {
        AGENTS.with_borrow_mut(|agents| agents.remove(&self.0));
    }
}
