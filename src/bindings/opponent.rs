//! A built-in AI that plays one side through a battle, and remembers what it sees.

use super::{
    Battle, Error, Playable,
    battle::map_game,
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
}

impl Opponent {
    /// Seats the AI of this name. Before a Free Fight's first turn, it puts its team in order.
    ///
    /// # Errors
    /// If there is no such AI.
    pub fn new(name: &str, battle: &mut Battle, side: Side) -> Result<Self, Error> {
        let agent = map_game!(&mut battle.0, seeded => {
            let mut agent = builtin_agent(name)?;
            seeded.seat(agent.as_mut(), side)?;
            agent
        });
        Ok(Self { agent, side })
    }

    /// Plays the other side's `choice` against the AI's own, which it returns.
    ///
    /// # Errors
    /// If the choice is illegal, or the battle is of the other game.
    pub fn step(&mut self, battle: &mut Battle, choice: &str) -> Result<&'static str, Error> {
        match (&mut self.agent, &mut battle.0) {
            (ByGame::FreeFight(agent), ByGame::FreeFight(seeded)) => reply(seeded, agent.as_mut(), self.side, choice),
            (ByGame::Classic(agent), ByGame::Classic(seeded)) => reply(seeded, agent.as_mut(), self.side, choice),
            _ => Err(Error::invalid("The AI was seated in the other game.")),
        }
    }
}

fn reply<G: Playable>(
    seeded: &mut SeededBattle<G>,
    agent: &mut dyn Agent<G>,
    side: Side,
    choice: &str,
) -> Result<&'static str, Error> {
    let choice = seeded.allowed(side.foe(), choice)?;
    Ok(&G::layout().choices[seeded.step_against(agent, side, choice)?.index()])
}
