//! One side's order, with the quirks that bend its blow.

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

impl<S: Sink<FreeFight>> Turn<'_, S> {
    pub(super) fn act(&mut self, side: Side) {
        let Some(scrapper) = self.outset.actives[side] else { return };
        let (aim, reply) = (self.aim(side), self.aim(side.foe()));
        let [at_trainer, at_scrapper] = [TO_TRAINER, TO_SCRAPPER].map(|table| table[aim as usize][reply as usize]);
        if at_trainer > 0 {
            self.strike(side, scrapper, Target::Trainer, at_trainer);
        } else if at_scrapper > 0 && self.state.corners[side.foe()].active_hp() > 0 {
            self.strike(side, scrapper, Target::Scrapper, at_scrapper);
        } else if aim == Aim::Defend && reply == Aim::Defend {
            let amount = self.missing(side, Target::Scrapper) / HEALING_PARTS;
            self.heal(side, Target::Scrapper, amount);
        }
    }

    fn strike(&mut self, side: Side, scrapper: &Scrapper, target: Target, mut quarters: u8) {
        let (foe, power) = (side.foe(), self.state.corners[side].order.is_power());
        let (counter, mut guarded) = (self.aim(side) == Aim::Defend, self.aim(foe) == Aim::Defend);
        if power {
            self.pay(side, scrapper);
        }
        let moment = if counter { Moment::Counter } else { Moment::Attack };
        self.fire(side, moment);
        if guarded && let Some(firing) = self.bending(side, moment, Action::Pierce).next() {
            self.announce(firing);
            (quarters, guarded) = (WHOLE, false);
        }
        let attack = scrapper.attack(power);
        let effectiveness = match self.outset.actives[foe] {
            Some(other) if target == Target::Scrapper && self.outset.rules.types => attack.kind.against(other.kind),
            _ => Effectiveness::NEUTRAL,
        };
        let force = self.force(side, moment, attack.damage);
        let dealt = effectiveness.scale(force) * u64::from(quarters) / u64::from(WHOLE);

        let landing = if target == Target::Trainer { Moment::TrainerHit } else { Moment::Hit };
        let softened = self.soften(foe, landing, u16::try_from(dealt).unwrap_or(u16::MAX));
        let damage = self.wound(foe, target, softened);
        self.state.corners[side].perks.boost = 0;
        self.emit(Event::Struck(Strike { by: side, target, damage, power, counter, guarded, effectiveness }));
        if dealt > 0 {
            self.fire(foe, landing);
        }
    }

    /// An order that was legal stands, even if a quirk has since taken the rage for it.
    fn pay(&mut self, side: Side, scrapper: &Scrapper) {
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
