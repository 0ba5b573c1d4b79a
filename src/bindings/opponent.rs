//! A built-in AI that plays one side through a battle, and remembers what it sees.

use serde::{Deserialize, Serialize};

use super::{
    Battle, Error, Playable,
    battle::map_game,
    seal::{damaged, seal, unseal},
    seeded::{SeededBattle, builtin_agent},
};
use crate::{
    ai::Agent,
    rules::{ByGame, Classic, FreeFight, Listed, Side},
};

/// A built-in AI in its seat.
pub struct Opponent {
    agent: ByGame<Box<dyn Agent<FreeFight>>, Box<dyn Agent<Classic>>>,
    side: Side,
    past: Past,
}

/// What it takes to give a new AI the same memory. The numbers are places in the battle's history.
#[derive(Deserialize, Serialize)]
struct Past {
    ai: String,
    side: usize,
    seated: usize,
    asked: Vec<usize>,
}

impl Opponent {
    /// Seats the AI of this name. Before a Free Fight's first turn, it puts its team in order.
    ///
    /// # Errors
    /// If there is no such AI.
    pub fn new(name: &str, battle: &mut Battle, side: Side) -> Result<Self, Error> {
        let mut past = Past { ai: name.to_owned(), side: side as usize, seated: 0, asked: Vec::new() };
        let agent = map_game!(&mut battle.0, seeded => {
            let mut agent = builtin_agent(name)?;
            past.seated = seeded.history.events.len();
            seeded.seat(agent.as_mut(), side)?;
            agent
        });
        Ok(Self { agent, side, past })
    }

    /// All but its battle.
    pub fn pickle(&self) -> String {
        seal(&self.past)
    }

    /// Thinks through its turns of `battle` again.
    ///
    /// # Errors
    /// If the text is damaged.
    pub fn unpickle(text: &str, battle: &Battle) -> Result<Self, Error> {
        let past: Past = unseal(text)?;
        let side = *Side::BOTH.get(past.side).ok_or_else(damaged)?;
        let agent = map_game!(&battle.0, seeded => {
            let mut agent = builtin_agent(&past.ai)?;
            seeded.remind(agent.as_mut(), side, past.seated, |place| past.asked.contains(&place))?;
            agent
        });
        Ok(Self { agent, side, past })
    }

    /// Plays the other side's `choice` against the AI's own, which it returns.
    ///
    /// # Errors
    /// If the choice is illegal, or the battle is of the other game.
    pub fn step(&mut self, battle: &mut Battle, choice: &str) -> Result<&'static str, Error> {
        let Self { agent, side, past } = self;
        match (agent, &mut battle.0) {
            (ByGame::FreeFight(agent), ByGame::FreeFight(seeded)) => past.reply(seeded, agent.as_mut(), *side, choice),
            (ByGame::Classic(agent), ByGame::Classic(seeded)) => past.reply(seeded, agent.as_mut(), *side, choice),
            _ => Err(Error::invalid("The AI was seated in the other game.")),
        }
    }
}

impl Past {
    fn reply<G: Playable>(
        &mut self,
        seeded: &mut SeededBattle<G>,
        agent: &mut dyn Agent<G>,
        side: Side,
        choice: &str,
    ) -> Result<&'static str, Error> {
        let choice = seeded.allowed(side.foe(), choice)?;
        let reply = seeded.ask(agent, side)?;
        self.asked.push(seeded.history.events.len());
        seeded.step_with(agent, side, side.pair(reply, choice))?;
        Ok(&G::layout().choices[reply.index()])
    }
}
