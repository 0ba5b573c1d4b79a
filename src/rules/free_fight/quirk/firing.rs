//! Which quirks of a moment fire, and in what order.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::{MOST_KEEPSAKES, Moment, snapshot::Firing, turn::Turn};
use crate::rules::{Side, Sink, free_fight::FreeFight};

/// A scrapper's own quirk and its keepsakes.
type Firings = ArrayVec<Firing, { 1 + MOST_KEEPSAKES }>;

impl<S: Sink<FreeFight>> Turn<'_, S> {
    /// Brings `moment` about for the sides to which it `has_come`.
    #[inline(always)]
    pub(super) fn fire(&mut self, first: Option<Side>, moment: Moment, has_come: [bool; 2]) {
        let is_due = |side: Side| has_come[side] & self.snapshot.fires_at(side, moment);
        // One branch that is seldom taken, where two would be harder to predict.
        match u8::from(is_due(Side::A)) + u8::from(is_due(Side::B)) {
            0 => {}
            1 => self.fire_alone(select_unpredictable(is_due(Side::A), Side::A, Side::B), moment, |_| {}),
            _ => self.fire_both(first, [Some(moment); 2]),
        }
    }

    /// Brings `moment` about for one side. Returns whether it has a quirk for it.
    #[inline(always)]
    pub(super) fn fire_one(&mut self, side: Side, moment: Moment) -> bool {
        let is_due = self.snapshot.fires_at(side, moment);
        if is_due {
            self.fire_alone(side, moment, |_| {});
        }
        is_due
    }

    /// Fires `first`'s quirks and then the other side's, or without a `first` both at once.
    #[inline(never)]
    pub(super) fn fire_both(&mut self, first: Option<Side>, moments: [Option<Moment>; 2]) {
        let due = |side: Side| moments[side].filter(|&moment| self.snapshot.fires_at(side, moment));
        let moments = [due(Side::A), due(Side::B)];
        if let (None, [Some(a), Some(b)]) = (first, moments) {
            return self.fire_together([a, b]);
        }
        let first = first.unwrap_or(Side::A);
        for side in [first, first.foe()] {
            if let Some(moment) = moments[side] {
                self.fire_alone(side, moment, |_| {});
            }
        }
    }

    /// Fires each of `side`'s quirks that would change something, and tells `on_fired` how much it did.
    #[inline(never)]
    fn fire_alone(&mut self, side: Side, moment: Moment, mut on_fired: impl FnMut(Firing)) {
        if !self.may_fire(side, moment) {
            return;
        }
        for firing in self.snapshot.firings(side, moment) {
            let firing = Firing { amount: firing.amount.min(self.room(side, firing.action)), ..firing };
            if firing.amount > 0 {
                self.announce(firing);
                self.carry_out(firing);
                on_fired(firing);
            }
            if !self.is_undecided() && !self.has_old_order() {
                return;
            }
        }
    }

    /// Each side does what it would have done alone.
    #[cold]
    fn fire_together(&mut self, moments: [Moment; 2]) {
        let firings = Side::BOTH.map(|side| self.rehearse(side, moments[side]));
        match Side::BOTH.into_iter().find(|&side| firings[side.foe()].is_empty()) {
            Some(side) => self.fire_alone(side, moments[side], |_| {}),
            None => self.carry_out_together(&firings),
        }
    }

    /// Harm comes first, so that none of it meets what the foe gains at the same moment.
    fn carry_out_together(&mut self, firings: &[Firings; 2]) {
        let all = || firings.iter().flatten().copied();
        for firing in all().filter(|firing| firing.action.harms_the_foe()) {
            self.announce(firing);
            self.carry_out(firing);
        }
        for firing in all().filter(|firing| !firing.action.harms_the_foe()) {
            if self.is_undecided() && !self.would_revive(firing) {
                self.announce(firing);
                self.carry_out(firing);
            }
        }
    }

    /// What `side`'s quirks would do if the foe had none.
    fn rehearse(&self, side: Side, moment: Moment) -> Firings {
        let mut state = *self.state;
        let mut firings = Firings::new();
        Turn::new(self.snapshot, &mut state, &mut ()).fire_alone(side, moment, |firing| firings.push(firing));
        firings
    }

    /// A fallen scrapper answers only the blow that felled it, and its own fall.
    fn may_fire(&self, side: Side, moment: Moment) -> bool {
        match (moment, self.has_old_order()) {
            (Moment::Faint, _) | (Moment::Hit, false) | (Moment::KnockOut, true) => self.is_undecided(),
            (Moment::TurnEnd, _) | (_, false) => self.is_in_play(side),
            (_, true) => true,
        }
    }
}
