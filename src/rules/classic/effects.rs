//! What a move does besides its damage, and the changes that moves, items and conditions share.

use super::{
    Cause, Classic, Condition, Effect, Event, Field, MAX_STAGE, Move, Stages, SwitchHistory, Whom, turn::Turn,
};
use crate::rules::{Roll, Side, Sink};

const RAIN_TURNS: u8 = 5;

impl<R: Roll, S: Sink<Classic>> Turn<'_, R, S> {
    /// Applies the effects of a move that has connected. Returns whether the foe flinches.
    #[inline(always)]
    pub(super) fn apply_effects(&mut self, side: Side, used: &Move, damage: u16) -> bool {
        let foe = side.foe();
        let max_hp = self.active(side).stats.hp;
        let share = |whole: u16, percent: u8| (u64::from(whole) * u64::from(percent) / 100).max(1);
        let mut changed = used.is_attack();
        let mut flinched = false;
        for &effect in &used.effects {
            let user_stands = self.hp(side) > 0;
            let foe_stands = self.hp(foe) > 0;
            match effect {
                Effect::Inflict { condition, chance } if foe_stands && self.dice.percent(chance) => {
                    changed |= self.inflict(foe, condition);
                }
                Effect::Confuse { chance } if foe_stands && self.dice.percent(chance) => changed |= self.confuse(foe),
                Effect::Flinch { chance } if foe_stands => flinched |= self.dice.percent(chance),
                Effect::Stages { whom, stages, chance } => {
                    let target = if whom == Whom::User { side } else { foe };
                    if self.hp(target) > 0 && self.dice.percent(chance) {
                        self.change_stages(target, stages);
                        changed = true;
                    }
                }
                _ if !user_stands => {}
                Effect::Heal(percent) => changed |= self.heal(side, share(max_hp, percent)),
                Effect::Drain(percent) => changed |= self.heal(side, share(damage, percent)),
                Effect::Recoil(percent) => self.hurt(side, share(damage, percent), Cause::Recoil),
                Effect::Struggle => self.hurt(side, share(max_hp, 25), Cause::Recoil),
                Effect::Recharge => self.squad(side).field.recharging = true,
                Effect::Rest => {
                    self.rest(side);
                    changed = true;
                }
                Effect::Rain if self.state.rain == 0 => {
                    self.state.rain = RAIN_TURNS;
                    self.emit(Event::RainStarted);
                    changed = true;
                }
                _ => {}
            }
        }
        if !changed {
            self.emit(Event::NothingHappened(side));
        }
        flinched
    }

    fn inflict(&mut self, side: Side, condition: Condition) -> bool {
        let takes_it = self.squad(side).fighter().condition.is_none() && !condition.spares(self.active(side).types());
        if takes_it {
            self.squad(side).set_condition(Some(condition));
            self.emit(Event::Afflicted { side, condition });
        }
        takes_it
    }

    fn confuse(&mut self, side: Side) -> bool {
        let takes_it = self.squad(side).field.confusion.is_none();
        if takes_it {
            self.squad(side).field.confusion = Some(0);
            self.emit(Event::Confused(side));
        }
        takes_it
    }

    fn change_stages(&mut self, side: Side, changes: Stages) {
        for (stat, wanted) in changes.changed() {
            let stage = &mut self.squad(side).field.stages[stat];
            let change = (*stage + wanted).clamp(-MAX_STAGE, MAX_STAGE) - *stage;
            *stage += change;
            self.emit(Event::StageChanged { side, stat, change });
        }
    }

    fn rest(&mut self, side: Side) {
        let squad = self.squad(side);
        squad.set_condition(Some(Condition::Sleep));
        squad.fighter_mut().resting = true;
        self.emit(Event::Afflicted { side, condition: Condition::Sleep });
        self.heal(side, u64::MAX);
    }

    /// Returns whether any HP was missing.
    pub(super) fn heal(&mut self, side: Side, most: u64) -> bool {
        let amount = most.min(u64::from(self.active(side).stats.hp - self.hp(side))) as u16;
        if amount > 0 {
            self.squad(side).fighter_mut().hp += amount;
            self.emit(Event::Healed { side, amount });
        }
        amount > 0
    }

    /// Returns whether there was a condition.
    pub(super) fn cure(&mut self, side: Side) -> bool {
        let Some(condition) = self.squad(side).fighter().condition else { return false };
        self.squad(side).set_condition(None);
        self.emit(Event::Cured { side, condition });
        true
    }

    /// Returns whether it was confused.
    pub(super) fn end_confusion(&mut self, side: Side) -> bool {
        let confused = self.squad(side).field.confusion.take().is_some();
        if confused {
            self.emit(Event::ConfusionEnded(side));
        }
        confused
    }

    /// Damage that isn't the foe's hit; always at least 1.
    pub(super) fn hurt(&mut self, side: Side, damage: u64, cause: Cause) {
        let damage = self.take_hp(side, damage.max(1));
        self.emit(Event::Hurt { side, damage, cause });
        self.faint_if_down(side);
    }

    /// Returns the HP lost.
    #[inline]
    pub(super) fn take_hp(&mut self, side: Side, damage: u64) -> u16 {
        let hp = &mut self.squad(side).fighter_mut().hp;
        let lost = damage.min(u64::from(*hp)) as u16;
        *hp -= lost;
        lost
    }

    #[inline]
    pub(super) fn faint_if_down(&mut self, side: Side) {
        if self.hp(side) == 0 {
            let squad = self.squad(side);
            squad.set_condition(None);
            squad.field = Field::default();
            squad.switches = SwitchHistory::default();
            self.is_replacing = true;
            self.emit(Event::Fainted(side));
        }
    }
}
