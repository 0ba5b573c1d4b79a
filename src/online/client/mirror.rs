//! A client's copy of a battle. It has no seed and no hidden line-up: it plays the turns that it is told, with the
//! rolls that it is told. So whatever a server sends, only a state that the rules can reach is ever shown.

use std::slice;

use crate::{
    data::{Problem, SeriesScore},
    lang::phrase,
    online::protocol::{BattleUpdate, Turn},
    rules::{Game, Roll, Setup, Side, TEAM_SIZE},
};

#[derive(Clone, Debug)]
pub(crate) struct Mirror<G: Game> {
    pub(crate) number: u32,
    /// Before this battle.
    pub(crate) score: SeriesScore,
    pub(crate) lining_up: bool,
    /// With the secret part of each line-up sorted.
    pub(crate) setup: Setup<G>,
    pub(crate) state: G::State,
    turns: Vec<Turn<G>>,
}

/// A turn, played out.
#[derive(Clone, Debug)]
pub(crate) struct Step<G: Game> {
    pub(crate) before: G::State,
    pub(crate) choices: [G::Choice; 2],
    /// Each with the state just after it.
    pub(crate) events: Vec<(G::Event, G::State)>,
}

struct ToldDice<'a>(slice::Iter<'a, u32>);

impl Roll for ToldDice<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.next().and_then(|roll| roll.checked_rem(sides)).unwrap_or_default()
    }
}

impl<G: Game> Mirror<G> {
    /// Goes on from `earlier`, if that is the same battle.
    pub(super) fn updated(earlier: Option<&Self>, update: BattleUpdate<G>) -> Result<Self, Problem> {
        let out_of_step = || Problem::new(phrase!("online-out-of-step"));
        let BattleUpdate { number, score, lining_up, setup, from, turns: new_turns } = update;
        let earlier = earlier.filter(|earlier| earlier.number == number);
        let setup = setup.or_else(|| Some(earlier?.setup.clone())).ok_or_else(out_of_step)?;
        let known = earlier.map_or(&[][..], |earlier| &earlier.turns);
        let turns = [known.get(..from).ok_or_else(out_of_step)?, &new_turns].concat();
        let agrees = earlier.is_none_or(|earlier| earlier.agrees_with(&setup));
        if !agrees || !turns.starts_with(known) || (lining_up && !turns.is_empty()) {
            return Err(out_of_step());
        }
        // From the start, since a scrapper that has come out changes the order of the bench.
        let mut state = G::start(&setup);
        for turn in &turns {
            let is_legal = |side| G::legal(&setup, &state, side).contains(turn.choices[side]);
            if G::ending(&state).is_some() || !Side::BOTH.into_iter().all(is_legal) {
                return Err(out_of_step());
            }
            G::step(&setup, &mut state, turn.choices, &mut ToldDice(turn.rolls.iter()), &mut ());
        }
        Ok(Self { number, score, lining_up, setup, state, turns })
    }

    /// Whether every scrapper whose place is known has the same one in `setup`.
    fn agrees_with(&self, setup: &Setup<G>) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let known = match (self.lining_up, G::SECRET_LINEUP) {
                (true, _) => 0,
                (false, true) => G::active_slot(&self.state, side) + 1,
                (false, false) => TEAM_SIZE,
            };
            self.setup.team(side).take(known).eq(setup.team(side).take(known))
        })
    }

    pub(crate) fn rows(&self) -> usize {
        self.turns.len()
    }

    /// The turns from number `first` on.
    pub(crate) fn steps(&self, first: usize) -> Vec<Step<G>> {
        let mut state = G::start(&self.setup);
        let play = |turn: &Turn<G>| {
            let mut step = Step { before: state, choices: turn.choices, events: Vec::new() };
            G::step(&self.setup, &mut state, turn.choices, &mut ToldDice(turn.rolls.iter()), &mut step.events);
            step
        };
        self.turns.iter().map(play).skip(first).collect()
    }
}
