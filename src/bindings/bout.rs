//! A battle that seeds its AIs as the arena does, so that a seed gives the battle that `simulate` plays.

use super::{Error, Playable};
use crate::{
    ai::{Agent, Ai, Ask, Briefing},
    data::Dealer,
    rules::{Battle, Fault, Lineup, Listed, Side, Stream, View},
};

#[derive(Clone, Debug)]
pub(super) struct Bout<G: Playable> {
    pub(super) battle: Battle<G>,
    seed: u64,
    /// The steps taken since it got its seed.
    rows: u32,
}

/// The built-in AI of this name.
pub(super) fn hire<G: Playable>(name: &str) -> Result<Box<dyn Agent<G>>, Error> {
    Ai::parse(name).and_then(|ai| G::agent(ai, &Briefing::default())).ok_or_else(|| {
        let known = Ai::RIVALS.map(Ai::id).join(", ");
        Error::Invalid(format!("There is no AI {name:?}. Expected one of {known}, master:20ms or master:10%."))
    })
}

impl<G: Playable> Bout<G> {
    pub(super) fn new(battle: Battle<G>, seed: u64, rows: usize) -> Self {
        Self { battle, seed, rows: rows as u32 }
    }

    /// The battle with this `number` in the series of `seed`.
    pub(super) fn deal(dealer: &Dealer<G>, seed: u64, number: u64) -> Self {
        let seed = Stream::Battle(number).of(seed);
        Self::new(Battle::new(dealer.deal(seed), seed), seed, 0)
    }

    pub(super) fn imagine(&self, side: Side, seed: u64) -> Self {
        Self::new(self.battle.view(side).imagine(seed), seed, 0)
    }

    pub(super) fn turns_played(&self) -> u16 {
        G::turn(&self.battle.state)
    }

    pub(super) fn health(&self, side: Side) -> f32 {
        G::health(&self.battle.setup, &self.battle.state, side)
    }

    /// For each of the game's choices, whether `side` may make it. Once the battle is over, none.
    pub(super) fn mask(&self, side: Side) -> impl Iterator<Item = bool> + use<G> {
        let (legal, goes_on) = (self.battle.legal(side), self.battle.outcome().is_none());
        G::Choice::ALL.iter().map(move |&choice| goes_on & legal.contains(choice))
    }

    /// The choice of this name, if `side` may make it.
    pub(super) fn allowed(&self, side: Side, name: &str) -> Result<G::Choice, Error> {
        self.check_unfinished()?;
        let place = G::layout().choices.iter().position(|known| known == name);
        let legal = self.battle.legal(side);
        place.map(|place| G::Choice::ALL[place]).filter(|&choice| legal.contains(choice)).ok_or_else(|| {
            Error::Illegal(format!("Side {} can't choose {name:?} now. Expected one of {legal}.", side.id()))
        })
    }

    pub(super) fn step(&mut self, choices: [G::Choice; 2]) -> Result<(), Error> {
        self.battle.step(choices).map_err(|illegal| Error::Illegal(illegal.to_string()))?;
        self.rows += 1;
        Ok(())
    }

    pub(super) fn line_up(&mut self, side: Side, lineup: Lineup) -> Result<(), Error> {
        if !self.can_line_up() {
            return Err(Error::invalid("A team is put in order only in Free Fight, before the first turn."));
        }
        self.battle.setup.line_up(side, lineup);
        self.battle.state = G::start(&self.battle.setup);
        Ok(())
    }

    /// Tells `agent` of the battle, and has it put its team in order if there is still time.
    pub(super) fn seat(&mut self, agent: &mut dyn Agent<G>, side: Side) -> Result<(), Error> {
        let look = if self.can_line_up() { View::before_lineup } else { View::new };
        let view = look(&self.battle.setup, &self.battle.state, side);
        agent.start(view, Stream::Greeting(side).of(self.seed)).map_err(gave_up)?;
        if self.can_line_up() {
            let lineup = agent.order_team(view, Stream::Lineup(side).of(self.seed)).map_err(gave_up)?;
            self.line_up(side, lineup)?;
        }
        Ok(())
    }

    pub(super) fn ask(&self, agent: &mut dyn Agent<G>, side: Side) -> Result<G::Choice, Error> {
        self.check_unfinished()?;
        let (view, legal) = (self.battle.view(side), self.battle.legal(side));
        if legal.must_pass() {
            return Ok(G::Choice::PASS);
        }
        let seed = Stream::Decision(side, self.rows).of(self.seed);
        Ok(agent.choose(&Ask { view, legal, seed }).map_err(gave_up)?.choice)
    }

    /// Plays the legal `choice` against `agent`, which sits on `side`, and returns its reply.
    pub(super) fn step_against(
        &mut self,
        agent: &mut dyn Agent<G>,
        side: Side,
        choice: G::Choice,
    ) -> Result<G::Choice, Error> {
        let reply = self.ask(agent, side)?;
        let choices = side.pair(reply, choice);
        agent.observe(self.battle.view(side), choices);
        self.step(choices)?;
        Ok(reply)
    }

    fn can_line_up(&self) -> bool {
        G::SECRET_LINEUP && self.turns_played() == 0
    }

    fn check_unfinished(&self) -> Result<(), Error> {
        self.battle.outcome().map_or(Ok(()), |_| Err(Error::Illegal("The battle is over.".to_owned())))
    }
}

fn gave_up(fault: Fault) -> Error {
    Error::Invalid(format!("The AI gave up: {}", fault.kind.id()))
}
