//! The resolution phase under rules with quirks or fresh legs. The plain one is kept apart, and stays free of branches.
//!
//! Only this file and `blow` bring a moment about, each at most once a side, and no effect leads back to either.
//! So quirks can't set one another off for ever.
//!
//! Neither corner has an advantage, except where `has_old_order` is asked: that replays battles stored before 0.2.

use super::{
    Action, Moment,
    outset::{Firing, Outset},
};
use crate::rules::{
    Phase, Side, Sink,
    free_fight::{
        Aim, Event, FreeFight, Setup, State,
        phases::end_on_knock_out,
        resolution::{fresher, quicker},
    },
};

pub(super) struct Turn<'a, S> {
    pub(super) outset: &'a Outset<'a>,
    pub(super) state: &'a mut State,
    sink: &'a mut S,
    /// Whose faint has been told.
    fallen: [bool; 2],
}

#[inline(never)]
pub(in crate::rules::free_fight) fn resolve(
    setup: &Setup,
    state: &mut State,
    sink: &mut impl Sink<FreeFight>,
) -> Phase {
    let before = *state;
    let outset = Outset::new(setup, &before);
    Turn::new(&outset, state, sink).play();
    end_on_knock_out(state, sink).unwrap_or(Phase::FaintReplacement)
}

impl<'a, S: Sink<FreeFight>> Turn<'a, S> {
    pub(super) fn new(outset: &'a Outset<'a>, state: &'a mut State, sink: &'a mut S) -> Self {
        Self { outset, state, sink, fallen: [false; 2] }
    }

    fn play(&mut self) {
        let quicker = quicker(self.outset.rules, self.outset.state, self.outset.actives);
        let first_to_fire = if self.has_old_order() { quicker.or(Some(self.first_told())) } else { quicker };
        self.start(first_to_fire);
        self.guard(first_to_fire);
        match self.first_to_act(quicker) {
            Some(first) => self.act_in_turn(first),
            None => self.act_at_once(),
        }
        self.tell_faints(first_to_fire);
        self.fire(first_to_fire, [Some(Moment::TurnEnd); 2]);
        self.tell_faints(first_to_fire);
        for corner in &mut self.state.corners {
            let stays = corner.active_hp() > 0;
            corner.perks.turns_out = if stays { corner.perks.turns_out.saturating_add(1) } else { 0 };
            corner.perks.last_aim = Some(corner.order.aim());
        }
    }

    fn start(&mut self, first: Option<Side>) {
        let enters = |side: Side| (self.state.corners[side].perks.turns_out == 0).then_some(Moment::Enter);
        let entering = [enters(Side::A), enters(Side::B)];
        match first.filter(|_| self.has_old_order()) {
            None => {
                self.fire(first, entering);
                self.fire(first, [Some(Moment::TurnStart); 2]);
            }
            Some(first) => {
                for side in [first, first.foe()] {
                    self.fire(None, side.pair(entering[side], None));
                    self.fire(None, side.pair(Some(Moment::TurnStart), None));
                }
            }
        }
    }

    fn guard(&mut self, first: Option<Side>) {
        let mut guards = [None; 2];
        for side in Side::BOTH {
            if self.aim(side) == Aim::Defend && self.takes_part(side) {
                self.emit(Event::Guarded(side));
                guards[side] = Some(Moment::Defend);
            }
        }
        self.fire(if self.has_old_order() { Some(Side::A) } else { first }, guards);
    }

    /// A quirk can overrule `quicker`, unless both sides have one. `None` if both act at once.
    fn first_to_act(&mut self, quicker: Option<Side>) -> Option<Side> {
        if !(self.takes_part(Side::A) && self.takes_part(Side::B)) {
            return quicker;
        }
        match [self.claim_to_be_first(Side::A), self.claim_to_be_first(Side::B)] {
            [Some(firing), None] | [None, Some(firing)] if quicker != Some(firing.side) => {
                self.announce(firing);
                Some(firing.side)
            }
            _ => {
                if S::HEARD
                    && let Some(side) = fresher(self.outset.rules, self.outset.state)
                {
                    self.emit(Event::FreshLegs(side));
                }
                quicker
            }
        }
    }

    #[inline(always)]
    fn claim_to_be_first(&self, side: Side) -> Option<Firing> {
        if !self.outset.has_quirk_at(side, Moment::TurnStart) {
            return None;
        }
        self.bending(side, Moment::TurnStart, Action::First).next()
    }

    fn act_in_turn(&mut self, first: Side) {
        for side in [first, first.foe()] {
            self.act_alone(side, self.is_up(side));
        }
    }

    fn act_at_once(&mut self) {
        let sides = [self.first_told(), self.first_told().foe()];
        if self.has_old_order() {
            for (side, was_up) in sides.map(|side| (side, self.is_up(side))) {
                self.act_alone(side, was_up);
            }
        } else {
            self.act(sides);
        }
    }

    fn act_alone(&mut self, side: Side, is_up: bool) {
        if is_up { self.act([side]) } else { self.miss_out(side) }
    }

    /// When both act at once, a counter is told after the attack that it answers.
    fn first_told(&self) -> Side {
        if self.aim(Side::A) == Aim::Defend { Side::B } else { Side::A }
    }

    /// A quirk of the fallen may fell the other scrapper, whose faint is then told too.
    #[inline(always)]
    fn tell_faints(&mut self, first: Option<Side>) {
        while self.has_untold_faint(Side::A) || self.has_untold_faint(Side::B) {
            let mut faints = [None; 2];
            let mut knock_outs = [None; 2];
            let at_once = if self.has_old_order() { 1 } else { 2 };
            let untold = Side::BOTH.map(|side| self.has_untold_faint(side));
            for side in Side::BOTH.into_iter().filter(|&side| untold[side]).take(at_once) {
                self.fallen[side] = true;
                self.emit(Event::Fainted(side));
                faints[side] = Some(Moment::Faint);
                knock_outs[side.foe()] = Some(Moment::KnockOut);
            }
            self.fire(first, faints);
            self.fire(first, knock_outs);
        }
    }

    fn has_untold_faint(&self, side: Side) -> bool {
        !self.fallen[side] && self.state.corners[side].active_fainted()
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
        self.outset.rules.old_order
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

    /// The quirks that bend one rule at this moment.
    #[inline]
    pub(super) fn bending(
        &self,
        side: Side,
        moment: Moment,
        action: Action,
    ) -> impl Iterator<Item = Firing> + use<'a, S> {
        self.outset.firings(side, moment).filter(move |firing| firing.action == action)
    }
}
