//! A seat across the network, as the seat driver sees it. A room can't wait for an answer, so it drives the seat
//! twice: once to put the ask, and again when the answer has come.

use crate::{
    ai::{Agent, Ask, Decision},
    arena::{BotProtocol, protocol},
    rules::{Fault, Game, Lineup, View},
};

/// Writes the bot protocol's lines. What it answers is never used.
pub(super) struct Asker<'a> {
    pub(super) id: u64,
    pub(super) messages: &'a mut Vec<String>,
}

impl Asker<'_> {
    fn send(&mut self, line: &[u8]) {
        self.messages.push(String::from_utf8_lossy(line.trim_ascii_end()).into_owned());
    }
}

impl<G: BotProtocol> Agent<G> for Asker<'_> {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        self.send(&protocol::start(view, seed));
        Ok(())
    }

    fn order_team(&mut self, view: View<G>, _: u64) -> Result<Lineup, Fault> {
        self.send(&protocol::team_order(self.id, view));
        Ok(Lineup::AS_DEALT)
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        self.send(&protocol::action(self.id, ask.view, ask.legal));
        Ok(Decision::new(ask.legal.first()))
    }
}

/// Gives the choice that has come.
pub(super) struct Answerer<'a, G: Game>(pub(super) &'a Decision<G>);

impl<G: Game> Agent<G> for Answerer<'_, G> {
    fn choose(&mut self, _: &Ask<G>) -> Result<Decision<G>, Fault> {
        Ok(self.0.clone())
    }
}
