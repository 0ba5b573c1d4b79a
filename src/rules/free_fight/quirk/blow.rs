//! Carries out the orders, with the quirks that modify their blows.

use std::hint::select_unpredictable;

use super::{Action, Moment, snapshot::Firing, turn::Turn};
use crate::rules::{
    Side, Sink,
    free_fight::{
        Aim, Event, FreeFight, Scrapper, Strike, Target,
        order_table::{HEALING_PARTS, READ, WHOLE, landing, share},
    },
};

/// A blow that is about to land.
#[derive(Clone, Copy)]
struct Blow<'a> {
    scrapper: &'a Scrapper,
    /// `Attack` or `Counter`.
    moment: Moment,
    target: Target,
    quarters: u8,
    /// What the other scrapper is doing: `Pass` if it has fallen.
    reply: Aim,
}

impl<'a, S: Sink<FreeFight>> Turn<'a, S> {
    /// Carries out one side's order.
    #[inline(always)]
    pub(super) fn act(&mut self, side: Side) {
        let mut blow = self.blow(side);
        if let Some(Blow { scrapper, moment, .. }) = blow {
            if self.has_old_order() {
                self.pay(side, scrapper);
            }
            if self.fire_one(side, moment) && !self.has_old_order() {
                // Those quirks may have felled someone.
                blow = self.blow(side);
            }
        }
        if let Some(landing) = self.follow_through(side, blow) {
            self.fire_one(side.foe(), landing);
        }
    }

    /// Carries out both orders at once. Each step is over for both before the next begins.
    pub(super) fn act_together(&mut self, sides: [Side; 2]) {
        self.fire_both(None, Side::BOTH.map(|side| Some(self.blow(side)?.moment)));
        let blows = Side::BOTH.map(|side| self.blow(side));
        let mut landings = [None; 2];
        for side in sides {
            landings[side.foe()] = self.follow_through(side, blows[side]);
        }
        self.fire_both(None, landings);
    }

    /// Returns the moment that this brings for the foe, if any.
    #[inline(always)]
    fn follow_through(&mut self, side: Side, blow: Option<Blow>) -> Option<Moment> {
        match blow {
            Some(blow) => return self.strike(side, blow),
            None if self.is_up(side) => self.rest(side),
            None => self.miss_out(side),
        }
        None
    }

    /// What the order table gives `side` as things stand.
    #[inline(always)]
    fn blow(&self, side: Side) -> Option<Blow<'a>> {
        let scrapper = self.snapshot.actives[side].filter(|_| self.takes_part(side))?;
        let aim = self.aim(side);
        let reply = self.reply(side);
        let (target, quarters) = landing(aim, reply);
        let quarters = if self.reader == Some(side) && quarters > 0 { READ } else { quarters };
        let moment = select_unpredictable(aim == Aim::Defend, Moment::Counter, Moment::Attack);
        // A scrapper that has fallen has no reply, so only in the old order can a blow be aimed at one.
        let is_wasted =
            self.has_old_order() && target == Target::Scrapper && self.state.corners[side.foe()].active_hp() == 0;
        (quarters > 0 && !is_wasted).then_some(Blow { scrapper, moment, target, quarters, reply })
    }

    fn reply(&self, side: Side) -> Aim {
        if self.takes_part(side.foe()) { self.aim(side.foe()) } else { Aim::Pass }
    }

    /// Two defenders both recover.
    fn rest(&mut self, side: Side) {
        if self.aim(side) == Aim::Defend && self.reply(side) == Aim::Defend {
            let amount = self.missing(side, Target::Scrapper) / HEALING_PARTS;
            self.heal(side, Target::Scrapper, amount);
        }
    }

    pub(super) fn miss_out(&mut self, side: Side) {
        if matches!(self.aim(side), Aim::Trainer | Aim::Scrapper) {
            self.emit(Event::Outsped(side));
        }
    }

    /// Returns the moment that this brings for the foe, unless the blow had no force.
    #[inline(always)]
    fn strike(&mut self, side: Side, blow: Blow) -> Option<Moment> {
        let Blow { scrapper, moment, target, mut quarters, reply } = blow;
        let foe = side.foe();
        if !self.has_old_order() {
            self.pay(side, scrapper);
        }
        let power = self.state.corners[side].order.is_power();
        let attack = scrapper.attack(power);
        let mut guarded = reply == Aim::Defend && self.reader != Some(side);
        let mut force = u64::from(attack.damage);
        if self.snapshot.has_modifier_at(side, moment) {
            if guarded && self.pierces(side, moment) {
                quarters = WHOLE;
                guarded = false;
            }
            force += self.extra_force(side, moment);
        }
        if moment == Moment::Counter && self.reader == Some(side) {
            // Otherwise a team that is built to attack would do better to ignore the tell.
            force += self.extra_force(side, Moment::Attack);
        }
        let force = force.saturating_add_signed(self.state.corners[side].perks.boost.into());
        let effectiveness = self.snapshot.rules.effectiveness(attack, target, self.snapshot.actives[foe]);
        let dealt = share(effectiveness.scale(force), quarters);

        let landing = select_unpredictable(target == Target::Trainer, Moment::TrainerHit, Moment::Hit);
        let may_soften = self.snapshot.has_modifier_at(foe, landing) && reply != Aim::Pass;
        let softened = if may_soften { self.soften(foe, landing, dealt) } else { dealt };
        let padding = self.state.corners[foe].perks.padding;
        let damage = self.wound(foe, target, softened);
        self.state.corners[side].perks.boost = 0;
        let counter = moment == Moment::Counter;
        self.emit(Event::Struck(Strike { by: side, target, damage, power, counter, guarded, effectiveness }));
        if self.snapshot.has_modifier_at(side, moment) && target == Target::Scrapper {
            self.carry_over(side, moment, softened.saturating_sub(padding) - damage);
        }
        (dealt > 0).then_some(landing)
    }

    /// `spare` is the damage that a knock-out didn't need.
    fn carry_over(&mut self, side: Side, moment: Moment, spare: u16) {
        for firing in self.modifiers(side, moment, Action::CarryOver).take(1) {
            let amount = spare.min(firing.amount).min(self.room(side, Action::Boost));
            if amount > 0 {
                self.announce(Firing { amount, ..firing });
                self.carry_out(Firing { action: Action::Boost, amount, ..firing });
            }
        }
    }

    /// An order that was legal stands, even if a quirk has since taken the rage for it.
    #[inline(always)]
    fn pay(&mut self, side: Side, scrapper: &Scrapper) {
        let corner = &self.state.corners[side];
        let is_power = corner.order.is_power();
        let full_cost = self.snapshot.rules.power_cost(scrapper);
        let cost = corner.order.cost(full_cost).min(corner.rage);
        if S::HEARD && is_power {
            self.announce_savings(side, scrapper.cost - full_cost);
        }
        self.state.corners[side].rage -= cost;
        if is_power {
            self.emit(Event::RageSpent { side, cost });
        }
    }

    fn announce_savings(&mut self, side: Side, mut saving: u16) {
        for firing in self.modifiers(side, Moment::Attack, Action::Cheaper) {
            let amount = firing.amount.min(saving);
            saving -= amount;
            if amount > 0 {
                self.announce(Firing { amount, ..firing });
            }
        }
    }

    fn pierces(&mut self, side: Side, moment: Moment) -> bool {
        self.modifiers(side, moment, Action::Pierce).next().inspect(|&firing| self.announce(firing)).is_some()
    }

    fn extra_force(&mut self, side: Side, moment: Moment) -> u64 {
        let firings = self.modifiers(side, moment, Action::Harder).inspect(|&firing| self.announce(firing));
        firings.map(|firing| u64::from(firing.amount)).sum()
    }

    fn soften(&mut self, side: Side, moment: Moment, mut damage: u16) -> u16 {
        for firing in self.snapshot.firings(side, moment) {
            let (left, amount) = match firing.action {
                Action::Soften => (damage.saturating_sub(firing.amount), firing.amount.min(damage)),
                Action::Cap => (damage.min(firing.amount), firing.amount),
                _ => continue,
            };
            if left < damage {
                self.announce(Firing { amount, ..firing });
                damage = left;
            }
        }
        damage
    }
}
