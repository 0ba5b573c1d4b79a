//! Free Fight as the layers above see it: what is legal, and the phases of a turn.

use super::{Event, FreeFight, Order, RuleSet, Scrapper, Setup, State, phases, quirk, resolution::resolve_plainly};
use crate::{
    lang::Name,
    rules::{Ending, Engine, Game, Legal, Members, Phase, Roll, Side, Sink, TEAM_SIZE, Type},
};

impl Game for FreeFight {}

impl Engine for FreeFight {
    type Choice = Order;
    type State = State;
    type Event = Event;

    const ID: &'static str = "free-fight";
    const SMALLEST_TEAM: usize = TEAM_SIZE;
    const SECRET_LINEUP: bool = true;

    #[inline(always)]
    fn start(setup: &Setup) -> State {
        State::new(setup)
    }

    #[inline]
    fn legal(setup: &Setup, state: &State, side: Side) -> Legal<Order> {
        let Some(scrapper) = state.active(setup, side) else { return Legal::from_bits(0) };
        let can_pay = setup.rules.allows_power(scrapper, state.corners[side].rage, state.turn.saturating_add(1));
        Order::legal(state.corners[side.foe()].has_scrapper(), can_pay)
    }

    #[inline]
    fn waits_in(phase: Phase) -> bool {
        phase == Phase::OrderCollection
    }

    #[inline]
    fn resting_phase(state: &State) -> Phase {
        if state.ending.is_some() { Phase::Over } else { Phase::OrderCollection }
    }

    #[inline]
    fn commit(state: &mut State, orders: [Order; 2]) {
        for side in Side::BOTH {
            state.corners[side].order = orders[side];
        }
    }

    #[inline(always)]
    fn run(phase: Phase, setup: &Setup, state: &mut State, _: &mut impl Roll, sink: &mut impl Sink<Self>) -> Phase {
        match phase {
            Phase::OrderCollection => phases::reveal_orders(state, sink),
            Phase::Resolution => resolve(setup, state, sink),
            Phase::EndOfTurn | Phase::FaintReplacement => phases::replace_fainted(setup, state, sink),
            Phase::RageGain => phases::gain_rage(setup, state, sink),
            Phase::Over => Phase::Over,
        }
    }

    /// The phases always come in this order, and saying so spares a jump between each two.
    #[inline(always)]
    fn step(setup: &Setup, state: &mut State, orders: [Order; 2], _: &mut impl Roll, sink: &mut impl Sink<Self>) {
        Self::commit(state, orders);
        phases::reveal_orders(state, sink);
        if resolve(setup, state, sink) != Phase::Over && phases::replace_fainted(setup, state, sink) != Phase::Over {
            phases::gain_rage(setup, state, sink);
        }
    }

    fn calmer_rules(rules: &RuleSet) -> Option<RuleSet> {
        (!rules.speed).then_some(RuleSet::CHAMPIONSHIP)
    }

    fn current_rules(rules: &RuleSet) -> RuleSet {
        if *rules == RuleSet::OLD_LEAGUE { RuleSet::LEAGUE } else { RuleSet { old_order: false, ..*rules } }
    }

    #[inline]
    fn turn(state: &State) -> u16 {
        state.turn
    }

    #[inline]
    fn ending(state: &State) -> Option<Ending> {
        state.ending
    }

    fn last_choice(state: &State, side: Side) -> Option<Order> {
        (state.turn > 0).then_some(state.corners[side].order)
    }

    fn active_slot(state: &State, side: Side) -> usize {
        state.corners[side].slot()
    }

    #[inline]
    fn member_hp(state: &State, side: Side, slot: usize) -> u16 {
        state.corners[side].team[slot]
    }

    fn health(setup: &Setup, state: &State, side: Side) -> f32 {
        f32::from(state.corners[side].hp) / f32::from(setup.rules.trainer_hp)
    }

    fn hide_lineup(
        setup: &mut Setup,
        state: &mut State,
        side: Side,
        first_hidden: usize,
        shuffle: impl FnOnce(&mut [u16]),
    ) {
        let Some(bench) = setup.teams[side].get_mut(first_hidden..) else { return };
        bench.sort_by_key(|&index| &setup.pool[usize::from(index)]);
        shuffle(bench);
        for slot in first_hidden..TEAM_SIZE {
            state.corners[side].team[slot] = setup.full_hp(side, slot);
        }
    }
}

#[inline(always)]
pub(super) fn resolve<S: Sink<FreeFight>>(setup: &Setup, state: &mut State, sink: &mut S) -> Phase {
    if setup.rules.has_perks() { quirk::resolve(setup, state, sink) } else { resolve_plainly(setup, state, sink) }
}

impl Members for FreeFight {
    type Member = Scrapper;
    type Rules = RuleSet;

    fn name(scrapper: &Scrapper) -> &Name {
        &scrapper.name
    }

    fn cast_id(scrapper: &Scrapper) -> Option<&'static str> {
        scrapper.id
    }

    fn number(scrapper: &Scrapper) -> u16 {
        scrapper.number
    }

    fn types(scrapper: &Scrapper) -> &[Type] {
        std::slice::from_ref(&scrapper.kind)
    }

    fn max_hp(scrapper: &Scrapper) -> u16 {
        scrapper.hp
    }

    #[inline]
    fn full_hp(rules: &RuleSet, scrapper: &Scrapper) -> u16 {
        rules.full_hp(scrapper)
    }
}
