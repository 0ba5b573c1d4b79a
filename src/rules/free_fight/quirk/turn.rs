//! The resolution phase under rules with quirks or fresh legs. The plain one is kept apart, and stays free of branches.
//!
//! Only this file, `read` and `blow` bring a moment about, each at most once a side, and no effect leads back to them.
//! So quirks can't set one another off for ever.
//!
//! Neither corner has an advantage, except where `has_old_order` is asked: that replays battles stored before 0.2.

use std::hint::select_unpredictable;

use super::{
    Action, Moment,
    snapshot::{Firing, Snapshot},
};
use crate::rules::{
    Phase, Side, Sink,
    free_fight::{
        Aim, Event, FreeFight, Order, Setup, State,
        initiative::{fresher, quicker},
        phases::end_on_knock_out,
    },
};

pub(super) struct Turn<'a, S> {
    pub(super) snapshot: &'a Snapshot<'a>,
    pub(super) state: &'a mut State,
    sink: &'a mut S,
    /// Whose faint has been told.
    fallen: [bool; 2],
    /// The side that has read the other's order.
    pub(super) reader: Option<Side>,
}

#[inline(never)]
pub(in crate::rules::free_fight) fn resolve(
    setup: &Setup,
    state: &mut State,
    sink: &mut impl Sink<FreeFight>,
) -> Phase {
    let actives = [state.active(setup, Side::A), state.active(setup, Side::B)];
    let before = *state;
    let snapshot = Snapshot::new(&setup.rules, &before, actives);
    Turn::new(&snapshot, state, sink).play();
    end_on_knock_out(state, sink).unwrap_or(Phase::FaintReplacement)
}

impl<'a, S: Sink<FreeFight>> Turn<'a, S> {
    pub(super) fn new(snapshot: &'a Snapshot<'a>, state: &'a mut State, sink: &'a mut S) -> Self {
        Self { snapshot, state, sink, fallen: [false; 2], reader: None }
    }

    fn play(&mut self) {
        let quicker = quicker(self.snapshot.rules, self.state, self.snapshot.actives);
        let first_to_fire = if self.has_old_order() { quicker.or(Some(self.first_told())) } else { quicker };
        if let Some(habits) = self.snapshot.rules.habits {
            self.judge_read(habits);
        }
        self.start(first_to_fire);
        self.guard(first_to_fire);
        match self.first_to_act(quicker) {
            Some(first) => self.act_in_turn(first),
            None => self.act_at_once(),
        }
        self.tell_faints(first_to_fire);
        self.fire(first_to_fire, Moment::TurnEnd, [true; 2]);
        self.tell_faints(first_to_fire);
        for corner in &mut self.state.corners {
            let stays = corner.active_hp() > 0;
            corner.perks.turns_out = select_unpredictable(stays, corner.perks.turns_out.saturating_add(1), 0);
            corner.perks.last_aim = Some(corner.order.aim());
        }
    }

    #[inline(always)]
    fn start(&mut self, first: Option<Side>) {
        let entering = self.state.corners.map(|corner| corner.perks.turns_out == 0);
        match first.filter(|_| self.has_old_order()) {
            None => {
                self.fire(first, Moment::Enter, entering);
                self.fire(first, Moment::TurnStart, [true; 2]);
            }
            Some(first) => {
                for side in [first, first.foe()] {
                    self.fire(None, Moment::Enter, side.pair(entering[side], false));
                    self.fire_one(side, Moment::TurnStart);
                }
            }
        }
    }

    #[inline(always)]
    fn guard(&mut self, first: Option<Side>) {
        let defending = self.state.corners.map(|corner| corner.order == Order::Defend);
        for side in Side::BOTH {
            if defending[side] && self.takes_part(side) {
                self.emit(Event::Guarded(side));
            }
        }
        self.fire(if self.has_old_order() { Some(Side::A) } else { first }, Moment::Defend, defending);
    }

    /// A quirk can overrule `quicker`, unless both sides have one. `None` if both act at once.
    fn first_to_act(&mut self, quicker: Option<Side>) -> Option<Side> {
        let both_take_part = || self.takes_part(Side::A) && self.takes_part(Side::B);
        match [self.claim_to_be_first(Side::A), self.claim_to_be_first(Side::B)] {
            [Some(firing), None] | [None, Some(firing)] if quicker != Some(firing.side) && both_take_part() => {
                self.announce(firing);
                Some(firing.side)
            }
            _ => {
                if S::HEARD
                    && both_take_part()
                    && let Some(side) = fresher(self.snapshot.rules, self.snapshot.state)
                {
                    self.emit(Event::FreshLegs(side));
                }
                quicker
            }
        }
    }

    #[inline(always)]
    fn claim_to_be_first(&self, side: Side) -> Option<Firing> {
        if !self.snapshot.has_modifier_at(side, Moment::TurnStart) {
            return None;
        }
        self.modifiers(side, Moment::TurnStart, Action::First).next()
    }

    fn act_in_turn(&mut self, first: Side) {
        // Not a loop, so that each has branches of its own to predict.
        if self.is_up(first) {
            self.act(first)
        } else {
            self.miss_out(first)
        }
        if self.is_up(first.foe()) { self.act(first.foe()) } else { self.miss_out(first.foe()) }
    }

    #[cold]
    fn act_at_once(&mut self) {
        let sides = [self.first_told(), self.first_told().foe()];
        if self.has_old_order() {
            for (side, was_up) in sides.map(|side| (side, self.is_up(side))) {
                if was_up { self.act(side) } else { self.miss_out(side) }
            }
        } else {
            self.act_together(sides);
        }
    }

    /// When both act at once, a counter is told after the attack that it answers.
    fn first_told(&self) -> Side {
        if self.aim(Side::A) == Aim::Defend { Side::B } else { Side::A }
    }

    /// A quirk of the fallen may fell the other scrapper, whose faint is then told too.
    #[inline(always)]
    fn tell_faints(&mut self, first: Option<Side>) {
        while self.has_untold_faint(Side::A) | self.has_untold_faint(Side::B) {
            let a = self.has_untold_faint(Side::A);
            let b = self.has_untold_faint(Side::B) & !(a & self.has_old_order());
            for (side, has_fallen) in [(Side::A, a), (Side::B, b)] {
                self.fallen[side] |= has_fallen;
                if has_fallen {
                    self.emit(Event::Fainted(side));
                }
            }
            self.fire(first, Moment::Faint, [a, b]);
            self.fire(first, Moment::KnockOut, [b, a]);
        }
    }

    fn has_untold_faint(&self, side: Side) -> bool {
        !self.fallen[side] & self.state.corners[side].active_fainted()
    }

    /// Whether both `side`'s trainer and its scrapper are standing.
    pub(super) fn is_up(&self, side: Side) -> bool {
        self.state.corners[side].hp > 0 && self.state.corners[side].active_hp() > 0
    }

    pub(super) fn is_undecided(&self) -> bool {
        self.state.corners.iter().all(|corner| corner.hp > 0)
    }

    /// Whether `side`'s scrapper is standing, in a battle that is undecided.
    pub(super) fn is_in_play(&self, side: Side) -> bool {
        self.state.corners[side].active_hp() > 0 && self.is_undecided()
    }

    /// Whether `side`'s order still counts. In the old order, even that of the fallen did.
    pub(super) fn takes_part(&self, side: Side) -> bool {
        self.is_in_play(side) || self.has_old_order()
    }

    pub(super) fn has_old_order(&self) -> bool {
        self.snapshot.rules.old_order
    }

    pub(super) fn aim(&self, side: Side) -> Aim {
        self.state.corners[side].order.aim()
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.sink.emit(event, self.state);
    }

    pub(super) fn announce(&mut self, Firing { side, index, amount, .. }: Firing) {
        self.emit(Event::Quirk { side, index, amount });
    }

    /// The quirks that modify one rule at this moment.
    #[inline]
    pub(super) fn modifiers(
        &self,
        side: Side,
        moment: Moment,
        action: Action,
    ) -> impl Iterator<Item = Firing> + use<'a, S> {
        self.snapshot.firings(side, moment).filter(move |firing| firing.action == action)
    }
}
