//! Classic as the layers above see it: what is legal, and the phases of a turn.

use super::{Bag, Choice, Classic, Event, Item, Set, Setup, State, turn::Turn};
use crate::{
    lang::Name,
    rules::{Ending, Engine, Game, Legal, Listed, Members, Phase, Roll, Side, Sink, Type},
};

impl Game for Classic {}

impl Engine for Classic {
    type Choice = Choice;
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
        state.squads[0].choice = a;
        state.squads[1].choice = b;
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
}

impl Members for Classic {
    type Member = Set;
    /// All that varies between Classic battles is the items that each side starts with.
    type Rules = [Bag; 2];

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
}
