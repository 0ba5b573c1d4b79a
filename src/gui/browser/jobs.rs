//! Every kind of job that a worker can be sent.

use crate::{
    ai::BuiltinAis,
    arena::BotProtocol,
    data::FileFormat,
    gui::{
        background::Handlers,
        screens::Simulate,
        session::{AgentCall, Analyse, DismissAgent, FindHint},
        sound::RenderSound,
        stage::DrawPicture,
    },
    rules::{Classic, FreeFight},
};

pub(super) fn serve() {
    let mut handlers = Handlers::default();
    add_game::<FreeFight>(&mut handlers);
    add_game::<Classic>(&mut handlers);
    handlers.add::<DismissAgent>();
    handlers.add::<DrawPicture>();
    handlers.add::<RenderSound>();
    handlers.add::<Simulate>();
    handlers.serve();
}

fn add_game<G: BuiltinAis + BotProtocol + FileFormat>(handlers: &mut Handlers) {
    handlers.add::<AgentCall<G>>();
    handlers.add::<Analyse<G>>();
    handlers.add::<FindHint<G>>();
}
