//! One place in a batch, where one battle follows another.

use serde::{Deserialize, Serialize};

use super::{
    Error, Playable,
    history::Event,
    seeded::{SeededBattle, builtin_agent},
};
use crate::{ai::Agent, data::Dealer, rules::Side};

pub(super) struct Ring<G: Playable> {
    pub(super) seeded: SeededBattle<G>,
    /// The battle's number in the series.
    number: u64,
    /// It plays side b.
    opponent: Option<Box<dyn Agent<G>>>,
    /// What the opponent has done towards the next step. Its thinking is kept if that step is interrupted.
    is_seated: bool,
    reply: Option<G::Choice>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct PickledRing {
    seed: u64,
    number: u64,
    is_seated: bool,
    events: Vec<Event>,
}

impl<G: Playable> Ring<G> {
    pub(super) fn new(seeded: SeededBattle<G>, number: u64, opponent: Option<&str>) -> Result<Self, Error> {
        Ok(Self { seeded, number, opponent: opponent.map(builtin_agent).transpose()?, is_seated: false, reply: None })
    }

    pub(super) fn pickle(&self) -> PickledRing {
        let history = &self.seeded.history;
        PickledRing {
            seed: history.seed,
            number: self.number,
            is_seated: self.is_seated,
            events: history.events.clone(),
        }
    }

    pub(super) fn unpickle(pickled: &PickledRing, dealer: &Dealer<G>, opponent: Option<&str>) -> Result<Self, Error> {
        let mut ring = Self::new(SeededBattle::new(dealer.deal(pickled.seed), pickled.seed), pickled.number, opponent)?;
        ring.seeded.apply(&pickled.events)?;
        ring.is_seated = pickled.is_seated;
        if let Some(agent) = ring.opponent.as_mut().filter(|_| pickled.is_seated) {
            ring.seeded.remind(agent.as_mut(), Side::B, 0, |_| true)?;
        }
        Ok(ring)
    }

    pub(super) fn is_over(&self) -> bool {
        self.seeded.battle.outcome().is_some()
    }

    /// Has the opponent line up, unless it has.
    pub(super) fn seat(&mut self) -> Result<(), Error> {
        if let Some(agent) = self.opponent.as_mut().filter(|_| !self.is_seated) {
            self.seeded.seat(agent.as_mut(), Side::B)?;
            self.is_seated = true;
        }
        Ok(())
    }

    /// Has the opponent choose, unless it has or the battle is over.
    pub(super) fn think(&mut self) -> Result<(), Error> {
        self.seat()?;
        let is_due = self.reply.is_none() && !self.is_over();
        if let Some(agent) = self.opponent.as_mut().filter(|_| is_due) {
            self.reply = Some(self.seeded.ask(agent.as_mut(), Side::B)?);
        }
        Ok(())
    }

    pub(super) fn forget_reply(&mut self) {
        self.reply = None;
    }

    /// Plays a legal choice for each side that has no opponent. That must have thought.
    #[inline]
    pub(super) fn step(&mut self, choices: &[G::Choice]) -> Result<(), Error> {
        match (&mut self.opponent, self.reply.take(), choices) {
            (Some(agent), Some(reply), &[choice]) => self.seeded.step_with(agent.as_mut(), Side::B, [choice, reply]),
            (None, _, &[a, b]) => {
                self.seeded.step_legal([a, b]);
                Ok(())
            }
            _ => Err(Error::invalid("Each side needs one choice.")),
        }
    }

    /// Deals the battle that is `stride` further on in the series of `seed`.
    pub(super) fn deal_next(&mut self, dealer: &Dealer<G>, seed: u64, stride: u64) {
        self.number = self.number.wrapping_add(stride);
        self.seeded.deal_again(dealer, seed, self.number);
        self.is_seated = false;
    }
}
