//! The orders that are carried out at one time, with the quirks that bend their blows.

use super::{Action, Moment, outset::Firing, turn::Turn};
use crate::rules::{
    Effectiveness, Side, Sink,
    free_fight::{
        Aim, Event, FreeFight, Scrapper, Strike, Target,
        resolution::{HEALING_PARTS, TO_SCRAPPER, TO_TRAINER},
    },
};

/// An undefended blow's share of the attack's damage, in quarters.
const WHOLE: u8 = 4;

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
    /// Carries out one side's order, or both at once. Each step is over for both before the next begins.
    #[inline(always)]
    pub(super) fn act<const N: usize>(&mut self, sides: [Side; N]) {
        let mut blows = [None; 2];
        for side in sides {
            blows[side] = self.blow(side);
            if let Some(blow) = blows[side].filter(|_| self.has_old_order()) {
                self.pay(side, blow.scrapper);
            }
        }
        let moment = |side: Side| blows[side].map(|blow: Blow| blow.moment);
        let has_fired = self.fire(None, [moment(Side::A), moment(Side::B)]);
        if has_fired && !self.has_old_order() {
            // Those quirks may have felled someone.
            for side in sides {
                blows[side] = self.blow(side);
            }
        }
        let mut landings = [None; 2];
        for side in sides {
            match blows[side] {
                Some(blow) => landings[side.foe()] = self.strike(side, blow),
                None if self.is_up(side) => self.rest(side),
                None => self.miss_out(side),
            }
        }
        self.fire(None, landings);
    }

    /// What the order table gives `side` as things stand.
    #[inline(always)]
    fn blow(&self, side: Side) -> Option<Blow<'a>> {
        let scrapper = self.outset.actives[side].filter(|_| self.takes_part(side))?;
        let aim = self.aim(side);
        let reply = self.reply(side);
        let at_trainer = TO_TRAINER[aim as usize][reply as usize];
        let at_scrapper = TO_SCRAPPER[aim as usize][reply as usize];
        let moment = if aim == Aim::Defend { Moment::Counter } else { Moment::Attack };
        if at_trainer > 0 {
            Some(Blow { scrapper, moment, target: Target::Trainer, quarters: at_trainer, reply })
        } else if at_scrapper > 0 && self.state.corners[side.foe()].active_hp() > 0 {
            Some(Blow { scrapper, moment, target: Target::Scrapper, quarters: at_scrapper, reply })
        } else {
            None
        }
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
        let mut guarded = reply == Aim::Defend;
        if guarded && let Some(firing) = self.bending(side, moment, Action::Pierce).next() {
            self.announce(firing);
            quarters = WHOLE;
            guarded = false;
        }
        let power = self.state.corners[side].order.is_power();
        let attack = scrapper.attack(power);
        let effectiveness = match self.outset.actives[foe] {
            Some(other) if target == Target::Scrapper && self.outset.rules.types => attack.kind.against(other.kind),
            _ => Effectiveness::NEUTRAL,
        };
        let force = self.force(side, moment, attack.damage);
        let dealt = effectiveness.scale(force) * u64::from(quarters) / u64::from(WHOLE);
        let dealt = u16::try_from(dealt).unwrap_or(u16::MAX);

        let landing = if target == Target::Trainer { Moment::TrainerHit } else { Moment::Hit };
        let softened = if reply == Aim::Pass { dealt } else { self.soften(foe, landing, dealt) };
        let damage = self.wound(foe, target, softened);
        self.state.corners[side].perks.boost = 0;
        let counter = moment == Moment::Counter;
        self.emit(Event::Struck(Strike { by: side, target, damage, power, counter, guarded, effectiveness }));
        (dealt > 0).then_some(landing)
    }

    /// An order that was legal stands, even if a quirk has since taken the rage for it.
    fn pay(&mut self, side: Side, scrapper: &Scrapper) {
        if !self.state.corners[side].order.is_power() {
            return;
        }
        let full_cost = self.outset.rules.power_cost(scrapper);
        let mut saving = scrapper.cost - full_cost;
        for firing in self.bending(side, Moment::Attack, Action::Cheaper) {
            let amount = firing.amount.min(saving);
            saving -= amount;
            if amount > 0 {
                self.announce(Firing { amount, ..firing });
            }
        }
        let cost = full_cost.min(self.state.corners[side].rage);
        self.state.corners[side].rage -= cost;
        self.emit(Event::RageSpent { side, cost });
    }

    /// The attack's damage with all that adds to it.
    fn force(&mut self, side: Side, moment: Moment, damage: u16) -> u64 {
        let mut force = u64::from(damage);
        for firing in self.bending(side, moment, Action::Harder) {
            self.announce(firing);
            force += u64::from(firing.amount);
        }
        force.saturating_add_signed(self.state.corners[side].perks.boost.into())
    }

    fn soften(&mut self, side: Side, moment: Moment, mut damage: u16) -> u16 {
        for firing in self.outset.firings(side, moment) {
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
