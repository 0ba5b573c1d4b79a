//! A battle that keeps its seed, so that its AIs choose as they do in `simulate`.

use super::{Error, Playable};
use crate::{
    ai::{Agent, Ai, Briefing, SeatDriver},
    data::Dealer,
    rules::{Battle, Fault, Lineup, Listed, Side, Stream},
};

#[derive(Clone, Debug)]
pub(super) struct SeededBattle<G: Playable> {
    pub(super) battle: Battle<G>,
    seed: u64,
    /// The steps taken since it got its seed.
    rows: u32,
}

/// The built-in AI of this name.
pub(super) fn builtin_agent<G: Playable>(name: &str) -> Result<Box<dyn Agent<G>>, Error> {
    Ai::parse(name).and_then(|ai| G::agent(ai, &Briefing::default())).ok_or_else(|| {
        let known = Ai::BY_STRENGTH.map(Ai::id).join(", ");
        Error::Invalid(format!("There is no AI {name:?}. Expected one of {known}, master:20ms or master:10%."))
    })
}

impl<G: Playable> SeededBattle<G> {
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
        let legal = self.battle.legal(side);
        let goes_on = self.battle.outcome().is_none();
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
        if !self.driver(side).can_line_up() {
            return Err(Error::invalid("A team is put in order only in Free Fight, before the first turn."));
        }
        self.battle.setup.line_up(side, lineup);
        self.battle.state = G::start(&self.battle.setup);
        Ok(())
    }

    /// Tells `agent` of the battle, and has it put its team in order if there is still time.
    pub(super) fn seat(&mut self, agent: &mut dyn Agent<G>, side: Side) -> Result<(), Error> {
        let driver = self.driver(side);
        driver.greet(agent).map_err(gave_up)?;
        if driver.can_line_up() {
            let lineup = driver.ask_lineup(agent).map_err(gave_up)?;
            self.line_up(side, lineup)?;
        }
        Ok(())
    }

    pub(super) fn ask(&self, agent: &mut dyn Agent<G>, side: Side) -> Result<G::Choice, Error> {
        self.check_unfinished()?;
        Ok(self.driver(side).ask_choice(agent).map_err(gave_up)?.choice)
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
        self.driver(side).observe(agent, choices);
        self.step(choices)?;
        if let Some(outcome) = self.battle.outcome() {
            self.driver(side).finish(agent, outcome);
        }
        Ok(reply)
    }

    fn driver(&self, side: Side) -> SeatDriver<'_, G> {
        SeatDriver { setup: &self.battle.setup, state: &self.battle.state, side, seed: self.seed, rows: self.rows }
    }

    fn check_unfinished(&self) -> Result<(), Error> {
        self.battle.outcome().map_or(Ok(()), |_| Err(Error::Illegal("The battle is over.".to_owned())))
    }
}

fn gave_up(fault: Fault) -> Error {
    Error::Invalid(format!("The AI gave up: {}", fault.kind.id()))
}
