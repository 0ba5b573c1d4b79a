//! A battle that keeps its seed, so that its AIs choose as they do in `simulate`.

use std::sync::Arc;

use rand::{TryRng, rngs::SysRng};

use super::{
    Error, Playable,
    history::{Event, History, Origin},
    restore::restore,
    seal::damaged,
};
use crate::{
    ai::{Agent, Ai, Briefing, SeatDriver},
    data::{Dealer, Record, Row},
    rules::{Battle, Dice, Fault, Lineup, Listed, Setup, Side, Stream, View},
};

#[derive(Clone, Debug)]
pub(super) struct SeededBattle<G: Playable> {
    pub(super) battle: Battle<G>,
    seed: u64,
    /// The steps taken since it got its seed.
    rows: u32,
    has_final_lineups: bool,
    pub(super) history: History,
}

/// A seed from the system. One from a generator of our own would be the same in every forked process.
///
/// # Errors
/// If the system has none to give.
pub fn fresh_seed() -> Result<u64, Error> {
    SysRng.try_next_u64().map_err(|error| Error::System(error.to_string()))
}

/// The built-in AI of this name.
pub(super) fn builtin_agent<G: Playable>(name: &str) -> Result<Box<dyn Agent<G>>, Error> {
    Ai::parse(name).and_then(|ai| G::agent(ai, &Briefing::default())).ok_or_else(|| {
        let known = Ai::BY_STRENGTH.map(Ai::id).join(", ");
        Error::Invalid(format!("There is no AI {name:?}. Expected one of {known}, master:20ms or master:10%."))
    })
}

impl<G: Playable> SeededBattle<G> {
    pub(super) fn new(setup: Setup<G>, seed: u64) -> Self {
        let origin = Origin::Dealt(setup.teams.clone());
        Self::at(Battle::new(setup, seed), origin, seed)
    }

    /// The battle that the protocol's `start` and a view describe.
    pub(super) fn seen(messages: Arc<[String; 2]>, seed: u64) -> Result<Self, Error> {
        Ok(Self::at(restore(&messages[0], &messages[1], seed)?, Origin::Seen(messages), seed))
    }

    fn at(battle: Battle<G>, origin: Origin, seed: u64) -> Self {
        Self { battle, seed, rows: 0, has_final_lineups: false, history: History { origin, seed, events: Vec::new() } }
    }

    /// The battle with this `number` in the series of `seed`.
    pub(super) fn deal(dealer: &Dealer<G>, seed: u64, number: u64) -> Self {
        let seed = Stream::Battle(number).of(seed);
        Self::new(dealer.deal(seed), seed)
    }

    /// The same with no allocation, in place of a battle that `dealer` has dealt.
    pub(super) fn deal_again(&mut self, dealer: &Dealer<G>, seed: u64, number: u64) {
        self.seed = Stream::Battle(number).of(seed);
        let Battle { setup, state, dice } = &mut self.battle;
        dealer.deal_into(setup, self.seed);
        *state = G::start(setup);
        *dice = Dice::new(self.seed);
        self.rows = 0;
        self.history.origin = Origin::Dealt(setup.teams.clone());
        self.history.seed = self.seed;
        self.history.events.clear();
    }

    /// With `lining_up`, the foe's lead is guessed too.
    pub(super) fn imagine(&mut self, side: Side, seed: u64, lining_up: bool) {
        let Battle { setup, state, .. } = &self.battle;
        let look = if lining_up && self.driver(side).can_line_up() { View::before_lineup } else { View::new };
        self.battle = look(setup, state, side).imagine(seed);
        self.seed = seed;
        self.rows = 0;
        self.history.events.push(Event::Imagine { side: side as u8, seed, lining_up });
    }

    /// As it was after the first `events` of its history.
    pub(super) fn rewound(&self, events: usize) -> Result<Self, Error> {
        let mut earlier = match &self.history.origin {
            Origin::Dealt(teams) => {
                Self::new(Setup { teams: teams.clone(), ..self.battle.setup.clone() }, self.history.seed)
            }
            Origin::Seen(messages) => Self::seen(Arc::clone(messages), self.history.seed)?,
        };
        earlier.apply(&self.history.events[..events])?;
        Ok(earlier)
    }

    /// The `events` may be anything.
    pub(super) fn apply(&mut self, events: &[Event]) -> Result<(), Error> {
        let side = |place: u8| Side::BOTH.get(usize::from(place)).copied().ok_or_else(damaged);
        for &event in events {
            match event {
                Event::LineUp(place, order) => {
                    self.line_up(side(place)?, Lineup::new(order.map(usize::from)).ok_or_else(damaged)?)?
                }
                Event::Begin => self.begin(),
                Event::Step(places) => self.step(choices_at::<G>(places)?)?,
                Event::Imagine { side: place, seed, lining_up } => self.imagine(side(place)?, seed, lining_up),
            }
        }
        Ok(())
    }

    /// The battle as it was at its start or its last guess, and a record of the rows played since.
    pub(super) fn story(&self, names: [String; 2]) -> Result<(Battle<G>, Record<G>), Error> {
        let events = &self.history.events;
        let guess = self.history.last_guess().unwrap_or(0);
        let first_step = (guess..events.len()).find(|&place| matches!(events[place], Event::Step(_)));
        let start = self.rewound(first_step.unwrap_or(events.len()))?;
        let mut record = Record::new(start.battle.setup.clone(), names, start.seed);
        for event in &events[guess..] {
            if let &Event::Step(places) = event {
                record.rows.push(Row { choices: choices_at::<G>(places)?, notes: Default::default() });
            }
        }
        Ok((start.battle, record))
    }

    /// Has a new `agent` live through what one on `side` did, which was seated after `seated` of the events.
    pub(super) fn remind(
        &self,
        agent: &mut dyn Agent<G>,
        side: Side,
        seated: usize,
        was_asked: impl Fn(usize) -> bool,
    ) -> Result<(), Error> {
        let later = self.history.events.get(seated..).ok_or_else(damaged)?;
        let mut earlier = self.rewound(seated)?;
        earlier.clone().seat(agent, side)?;
        for (place, &event) in (seated..).zip(later) {
            if let (Event::Step(places), true) = (event, was_asked(place)) {
                earlier.ask(agent, side)?;
                earlier.driver(side).observe(agent, choices_at::<G>(places)?);
            }
            earlier.apply(&[event])?;
        }
        Ok(())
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
        self.note_step(choices);
        Ok(())
    }

    /// As [`step`](Self::step), for `choices` that the caller has found legal.
    #[inline]
    pub(super) fn step_legal(&mut self, choices: [G::Choice; 2]) {
        self.battle.step_legal(choices, &mut ());
        self.note_step(choices);
    }

    #[inline]
    fn note_step(&mut self, choices: [G::Choice; 2]) {
        self.rows += 1;
        self.history.events.push(Event::Step(choices.map(|choice| choice.index() as u8)));
    }

    pub(super) fn line_up(&mut self, side: Side, lineup: Lineup) -> Result<(), Error> {
        if !self.driver(side).can_line_up() {
            return Err(Error::invalid("A team is put in order only in Free Fight, before the first turn."));
        } else if self.has_final_lineups {
            return Err(Error::invalid(
                "This battle's first observation has been given, so its line-ups are final. \
                 Give the environment a `line_up` function.",
            ));
        }
        self.battle.setup.line_up(side, lineup);
        self.battle.state = G::start(&self.battle.setup);
        self.history.events.push(Event::LineUp(side as u8, lineup.0));
        Ok(())
    }

    pub(super) fn begin(&mut self) {
        self.has_final_lineups = true;
        self.history.events.push(Event::Begin);
    }

    /// Tells `agent` of the battle, and has it put its team in order if there is still time.
    pub(super) fn seat(&mut self, agent: &mut dyn Agent<G>, side: Side) -> Result<(), Error> {
        let driver = self.driver(side);
        driver.greet(agent).map_err(gave_up)?;
        if driver.can_line_up() && !self.has_final_lineups {
            let lineup = driver.ask_lineup(agent).map_err(gave_up)?;
            self.line_up(side, lineup)?;
        }
        Ok(())
    }

    pub(super) fn ask(&self, agent: &mut dyn Agent<G>, side: Side) -> Result<G::Choice, Error> {
        self.check_unfinished()?;
        Ok(self.driver(side).ask_choice(agent).map_err(gave_up)?.choice)
    }

    /// Plays both legal `choices`, one of which `agent` has made for `side`.
    pub(super) fn step_with(
        &mut self,
        agent: &mut dyn Agent<G>,
        side: Side,
        choices: [G::Choice; 2],
    ) -> Result<(), Error> {
        self.driver(side).observe(agent, choices);
        self.step(choices)?;
        if let Some(outcome) = self.battle.outcome() {
            self.driver(side).finish(agent, outcome);
        }
        Ok(())
    }

    fn driver(&self, side: Side) -> SeatDriver<'_, G> {
        SeatDriver { setup: &self.battle.setup, state: &self.battle.state, side, seed: self.seed, rows: self.rows }
    }

    fn check_unfinished(&self) -> Result<(), Error> {
        self.battle.outcome().map_or(Ok(()), |_| Err(Error::Illegal("The battle is over.".to_owned())))
    }
}

/// Places count from 1, as in the protocol.
pub(super) fn lineup_of(places: &[i64]) -> Result<Lineup, Error> {
    let from_zero = |place: i64| usize::try_from(place).unwrap_or(0).wrapping_sub(1);
    let lineup = <[i64; 6]>::try_from(places).ok().and_then(|places| Lineup::new(places.map(from_zero)));
    lineup.ok_or_else(|| Error::Invalid(format!("Expected each of 1 to 6 once, found {places:?}.")))
}

fn choices_at<G: Playable>(places: [u8; 2]) -> Result<[G::Choice; 2], Error> {
    let [a, b] = places.map(|place| G::Choice::ALL.get(usize::from(place)).copied());
    a.zip(b).map(Into::into).ok_or_else(damaged)
}

fn gave_up(fault: Fault) -> Error {
    Error::Invalid(format!("The AI gave up: {}", fault.kind.id()))
}
