//! The resolution phase under rules with quirks. The plain one is kept apart, and stays free of branches.
//!
//! Only this file and `blow` name a moment, each at most once a side, and no effect leads back to either.
//! So quirks can't set one another off for ever.

use super::{
    Action, Moment,
    outset::{Firing, Outset},
};
use crate::rules::{
    Phase, Side, Sink,
    free_fight::{Aim, Event, FreeFight, Setup, State, phases::end_on_knock_out, resolution::faster},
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
    Turn { outset: &outset, state, sink, fallen: [false; 2] }.play();
    end_on_knock_out(state, sink).unwrap_or(Phase::FaintReplacement)
}

impl<S: Sink<FreeFight>> Turn<'_, S> {
    fn play(&mut self) {
        let by_speed = faster(self.outset.rules, self.outset.actives);
        // When both act at once, a counter comes after the attack that it answers.
        let tie = if self.aim(Side::A) == Aim::Defend { Side::B } else { Side::A };
        let quicker = by_speed.unwrap_or(tie);
        let sides = [quicker, quicker.foe()];
        self.square_up(sides);
        match self.jump_the_queue(by_speed) {
            Some(first) => {
                for side in [first, first.foe()] {
                    self.act_or_miss_out(side, self.is_up(side));
                }
            }
            None => {
                for (side, is_up) in sides.map(|side| (side, self.is_up(side))) {
                    self.act_or_miss_out(side, is_up);
                }
            }
        }
        self.tell_faints();
        for side in sides {
            if self.is_up(side) && self.is_undecided() {
                self.fire(side, Moment::TurnEnd);
            }
        }
        self.tell_faints();
        for corner in &mut self.state.corners {
            let stays = corner.active_hp() > 0;
            corner.perks.turns_out = if stays { corner.perks.turns_out.saturating_add(1) } else { 0 };
            corner.perks.last_aim = Some(corner.order.aim());
        }
    }

    /// All that comes before the blows.
    fn square_up(&mut self, sides: [Side; 2]) {
        for side in sides {
            if self.state.corners[side].perks.turns_out == 0 {
                self.fire(side, Moment::Enter);
            }
            self.fire(side, Moment::TurnStart);
        }
        for side in Side::BOTH {
            if self.aim(side) == Aim::Defend {
                self.emit(Event::Guarded(side));
                self.fire(side, Moment::Defend);
            }
        }
    }

    /// The side that acts first. If both have a quirk for it, speed decides as usual.
    fn jump_the_queue(&mut self, by_speed: Option<Side>) -> Option<Side> {
        if Side::BOTH.iter().all(|&side| !self.outset.has_quirk_at(side, Moment::TurnStart)) {
            return by_speed;
        }
        match Side::BOTH.map(|side| self.bending(side, Moment::TurnStart, Action::First).next()) {
            [Some(firing), None] | [None, Some(firing)] if by_speed != Some(firing.side) => {
                self.announce(firing);
                Some(firing.side)
            }
            _ => by_speed,
        }
    }

    fn act_or_miss_out(&mut self, side: Side, is_up: bool) {
        if is_up {
            self.act(side);
        } else if matches!(self.aim(side), Aim::Trainer | Aim::Scrapper) {
            self.emit(Event::Outsped(side));
        }
    }

    /// A quirk of the fallen may fell the other scrapper, whose faint is then told too.
    #[inline(always)]
    fn tell_faints(&mut self) {
        while let Some(side) = Side::BOTH.into_iter().find(|&side| self.has_untold_faint(side)) {
            self.fallen[side] = true;
            self.emit(Event::Fainted(side));
            if self.is_undecided() {
                self.fire(side, Moment::Faint);
            }
            if self.is_undecided() {
                self.fire(side.foe(), Moment::KnockOut);
            }
        }
    }

    fn has_untold_faint(&self, side: Side) -> bool {
        !self.fallen[side] && self.state.corners[side].active_fainted()
    }

    /// Whether both `side`'s trainer and its scrapper are standing.
    fn is_up(&self, side: Side) -> bool {
        self.state.corners[side].hp > 0 && self.state.corners[side].active_hp() > 0
    }

    fn is_undecided(&self) -> bool {
        self.state.corners.iter().all(|corner| corner.hp > 0)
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
}

impl<'a, S> Turn<'a, S> {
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
