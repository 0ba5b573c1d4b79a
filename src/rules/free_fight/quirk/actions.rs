//! Carries out what quirks do. Nothing here sets off another quirk.

use super::{Action, MOST_AMOUNT, snapshot::Firing, turn::Turn};
use crate::rules::{
    Side, Sink, TEAM_SIZE,
    free_fight::{Event, FreeFight, Target},
};

impl<S: Sink<FreeFight>> Turn<'_, S> {
    /// The most that `action` could do now.
    pub(super) fn room(&self, side: Side, action: Action) -> u16 {
        let own = &self.state.corners[side];
        let foe = &self.state.corners[side.foe()];
        let up_to_most = |held: u16| MOST_AMOUNT.saturating_sub(held);
        let has_a_user = own.active_hp() > 0 || own.slot() + 1 < TEAM_SIZE;
        match action {
            Action::Rage => up_to_most(own.rage),
            Action::Drain => foe.rage,
            Action::Steal => foe.rage.min(up_to_most(own.rage)),
            Action::Heal => self.missing(side, Target::Scrapper),
            Action::HealTrainer => self.missing(side, Target::Trainer),
            Action::Hurt if foe.active_hp() > 0 => MOST_AMOUNT,
            Action::HurtTrainer if foe.hp > 0 => MOST_AMOUNT,
            Action::Shield => up_to_most(own.perks.shield),
            Action::Pad if has_a_user => up_to_most(own.perks.padding),
            Action::Boost if has_a_user => MOST_AMOUNT.saturating_add_signed(-own.perks.boost),
            Action::Weaken if foe.has_scrapper() => MOST_AMOUNT.saturating_add_signed(foe.perks.boost),
            Action::Cushion => self.snapshot.rules.backlash.saturating_sub(own.perks.cushion),
            _ => 0,
        }
    }

    /// Whether it would heal a scrapper that has fallen since its amount was worked out.
    pub(super) fn would_revive(&self, firing: Firing) -> bool {
        firing.action == Action::Heal && self.state.corners[firing.side].active_fainted()
    }

    pub(super) fn carry_out(&mut self, Firing { side, action, amount, .. }: Firing) {
        let foe = side.foe();
        let change = amount.cast_signed();
        match action {
            Action::Rage => self.change_rage(side, change),
            Action::Drain => self.change_rage(foe, -change),
            Action::Steal => {
                self.change_rage(foe, -change);
                self.change_rage(side, change);
            }
            Action::Heal => self.heal(side, Target::Scrapper, amount),
            Action::HealTrainer => self.heal(side, Target::Trainer, amount),
            Action::Hurt => self.hurt(foe, Target::Scrapper, amount),
            Action::HurtTrainer => self.hurt(foe, Target::Trainer, amount),
            Action::Shield => self.cover(side, Target::Trainer, amount),
            Action::Pad => self.cover(side, Target::Scrapper, amount),
            Action::Boost => self.change_boost(side, change),
            Action::Weaken => self.change_boost(foe, -change),
            Action::Cushion => self.state.corners[side].perks.cushion += amount,
            // These have no room: the rules that they modify look for them.
            Action::Harder
            | Action::Pierce
            | Action::CarryOver
            | Action::Cheaper
            | Action::Soften
            | Action::Cap
            | Action::First => {}
        }
    }

    fn change_rage(&mut self, side: Side, change: i16) {
        let rage = &mut self.state.corners[side].rage;
        *rage = rage.saturating_add_signed(change);
        self.emit(Event::RageChanged { side, change });
    }

    fn change_boost(&mut self, side: Side, change: i16) {
        self.state.corners[side].perks.boost += change;
        self.emit(Event::Boosted { side, change });
    }

    fn cover(&mut self, side: Side, target: Target, amount: u16) {
        *self.state.corners[side].perks.cover_mut(target) += amount;
        self.emit(Event::Covered { side, target, amount });
    }

    fn hurt(&mut self, side: Side, target: Target, amount: u16) {
        let damage = self.wound(side, target, amount);
        if damage > 0 {
            self.emit(Event::Hurt { side, target, damage });
        }
    }

    /// Takes `damage` from the target's cover and then from its HP, and returns the HP lost.
    #[inline(always)]
    pub(super) fn wound(&mut self, side: Side, target: Target, damage: u16) -> u16 {
        let cover = self.state.corners[side].perks.cover_mut(target);
        let amount = damage.min(*cover);
        *cover -= amount;
        if amount > 0 {
            self.emit(Event::Absorbed { side, target, amount });
        }
        self.state.corners[side].wound(target, damage - amount)
    }

    /// The HP that the target could regain: none once it is down.
    pub(super) fn missing(&self, side: Side, target: Target) -> u16 {
        let rules = self.snapshot.rules;
        let corner = &self.state.corners[side];
        match (target, self.snapshot.actives[side]) {
            (Target::Trainer, _) if corner.hp > 0 => rules.trainer_hp - corner.hp,
            (Target::Scrapper, Some(active)) if corner.active_hp() > 0 => rules.full_hp(active) - corner.active_hp(),
            _ => 0,
        }
    }

    pub(super) fn heal(&mut self, side: Side, target: Target, amount: u16) {
        *self.state.corners[side].hp_mut(target) += amount;
        self.emit(match target {
            Target::Trainer => Event::TrainerHealed { side, amount },
            Target::Scrapper => Event::Healed { side, amount },
        });
    }
}
