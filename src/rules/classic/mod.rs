//! Classic: one-on-one battles of moves, types and switching.

mod attempt;
mod choice;
mod condition;
pub(crate) mod damage;
mod effects;
mod event;
mod moves;
mod set;
mod state;
mod stats;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;

pub(crate) use choice::Bag;
pub use choice::{Choice, Item};
pub use condition::Condition;
pub(crate) use event::{Cause, Event, Hindrance};
pub use moves::{Category, Move};
pub(crate) use moves::{Effect, MoveSlot, Whom};
pub(crate) use set::MOVE_SLOTS;
pub use set::Set;
pub(crate) use state::{Field, Fighter, Squad, State, SwitchHistory};
pub(crate) use stats::{MAX_STAGE, Stages};
pub use stats::{Stat, Stats};
pub(crate) use turn::TURN_LIMIT;
#[cfg(feature = "bindings")]
pub(crate) use {
    attempt::{LONGEST_CONFUSION, LONGEST_SLEEP},
    turn::MAX_TOXIC_TURNS,
};

use super::{Dice, Ending, Engine, Game, Legal, Listed, Phase, Roll, Side, Sink, Type};
use crate::lang::Name;
use turn::Turn;

type Setup = super::Setup<Classic>;

/// The Classic game. Its choices are [`Choice`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

impl Game for Classic {}

impl Engine for Classic {
    type Choice = Choice;
    type Member = Set;
    /// All that varies between Classic battles is the items that each side starts with.
    type Rules = [Bag; 2];
    type State = State;
    type Event = Event;

    const ID: &'static str = "classic";
    const SMALLEST_TEAM: usize = 1;
    const SECRET_LINEUP: bool = false;

    fn start(setup: &Setup) -> State {
        State::new(setup)
    }

    #[inline(always)]
    fn legal(_: &Setup, state: &State, side: Side) -> Legal<Choice> {
        let squad = &state.squads[side];
        let bit = |choice: Choice, allowed: bool| u16::from(allowed) << choice.index();
        let bench = (0..)
            .zip(&squad.team)
            .map(|(slot, fighter)| bit(Choice::Switch(slot), (fighter.hp > 0) & (slot != squad.active)));
        let switches: u16 = bench.sum();
        Legal::from_bits(if state.is_replacing() {
            if squad.fighter().hp == 0 { switches } else { 0 }
        } else if squad.field.recharging {
            0
        } else {
            let moves: u16 = (0..).zip(squad.fighter().pp).map(|(slot, pp)| bit(Choice::Move(slot), pp > 0)).sum();
            let items: u16 = Item::ALL.into_iter().map(|item| bit(Choice::Item(item), squad.bag[item] > 0)).sum();
            moves | bit(Choice::Move(0), moves == 0) | switches | items
        })
    }

    #[inline]
    fn waits_in(phase: Phase) -> bool {
        matches!(phase, Phase::OrderCollection | Phase::FaintReplacement)
    }

    #[inline]
    fn resting_phase(state: &State) -> Phase {
        match state.ending {
            Some(_) => Phase::Over,
            None if state.is_replacing() => Phase::FaintReplacement,
            None => Phase::OrderCollection,
        }
    }

    #[inline]
    fn commit(state: &mut State, [a, b]: [Choice; 2]) {
        (state.squads[0].choice, state.squads[1].choice) = (a, b);
    }

    #[inline(always)]
    fn run(phase: Phase, setup: &Setup, state: &mut State, dice: &mut impl Roll, sink: &mut impl Sink<Self>) -> Phase {
        let mut turn = Turn::new(setup, state, dice, sink);
        match phase {
            Phase::OrderCollection => turn.reveal_choices(),
            Phase::Resolution => turn.resolve(),
            Phase::EndOfTurn => turn.wind_down(),
            Phase::FaintReplacement => turn.replace_fainted(),
            Phase::RageGain => Phase::OrderCollection,
            Phase::Over => Phase::Over,
        }
    }

    /// The phases always come in this order, and saying so spares a jump between each two.
    #[inline(always)]
    fn step(setup: &Setup, state: &mut State, choices: [Choice; 2], dice: &mut impl Roll, sink: &mut impl Sink<Self>) {
        Self::commit(state, choices);
        let mut turn = Turn::new(setup, state, dice, sink);
        if turn.is_replacing {
            turn.replace_fainted();
        } else {
            turn.reveal_choices();
            if turn.resolve() != Phase::Over {
                turn.wind_down();
            }
        }
    }

    #[inline]
    fn turn(state: &State) -> u16 {
        state.turn
    }

    #[inline]
    fn ending(state: &State) -> Option<Ending> {
        state.ending
    }

    fn last_choice(state: &State, side: Side) -> Option<Choice> {
        (state.turn > 0).then_some(state.squads[side].choice)
    }

    fn active_slot(state: &State, side: Side) -> usize {
        state.squads[side].slot()
    }

    #[inline]
    fn member_hp(state: &State, side: Side, slot: usize) -> u16 {
        state.squads[side].team[slot].hp
    }

    fn health(setup: &Setup, state: &State, side: Side) -> f32 {
        let team = setup.team(side).zip(&state.squads[side].team);
        let shares = team.map(|(set, fighter)| f32::from(fighter.hp) / f32::from(set.stats.hp));
        shares.sum::<f32>() / setup.team_size(side) as f32
    }

    fn name(set: &Set) -> &Name {
        &set.name
    }

    fn cast_id(set: &Set) -> Option<&'static str> {
        set.id
    }

    fn number(set: &Set) -> u16 {
        set.number
    }

    fn types(set: &Set) -> &[Type] {
        set.types()
    }

    fn max_hp(set: &Set) -> u16 {
        set.stats.hp
    }

    /// Nothing to guess: the end of sleep and confusion is rolled as it comes, so only the dice are hidden.
    fn guess_hidden(_: &mut Setup, _: &mut State, _: Side, _: usize, _: &mut Dice) {}
}
