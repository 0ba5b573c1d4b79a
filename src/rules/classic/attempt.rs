//! One attempt to move: what may prevent it, accuracy, and the hit.

use super::{
    Cause, Classic, Condition, Effect, Event, Hindrance, Move, MoveSlot,
    damage::{Blow, Combatant, ROLLS},
    turn::Turn,
};
use crate::rules::{Roll, Side, Sink, Type};

pub(crate) const LONGEST_SLEEP: u8 = 3;
const REST_SLEEP: u8 = 2;
pub(crate) const LONGEST_CONFUSION: u8 = 4;

impl<'a, R: Roll, S: Sink<Classic>> Turn<'a, R, S> {
    /// Returns whether the foe was made to flinch.
    #[inline(always)]
    pub(super) fn attempt(&mut self, side: Side, slot: MoveSlot, flinched: bool) -> bool {
        let used = self.active(side).move_in(slot);
        if !self.can_move(side, used, flinched) {
            return false;
        }
        let squad = self.squad(side);
        if let MoveSlot::Known(slot) = slot {
            squad.fighter_mut().pp[usize::from(slot)] -= 1;
        }
        squad.field.stage_moves = squad.field.stage_moves.saturating_add(u8::from(used.is_stage_move()));
        self.emit(Event::MoveUsed { side, slot });
        if used.targets_foe() && !self.connects(side, used) {
            return false;
        }
        let damage = if used.is_attack() { self.hit(side, slot, used) } else { 0 };
        self.apply_effects(side, used, damage)
    }

    #[inline(always)]
    fn can_move(&mut self, side: Side, used: &Move, flinched: bool) -> bool {
        let condition = self.squad(side).fighter().condition;
        if let Some(stupor @ (Condition::Sleep | Condition::Freeze)) = condition {
            let recovers = match stupor {
                Condition::Sleep => self.wakes(side),
                _ => used.has(Effect::ThawsUser) || self.dice.one_in(4),
            };
            if !recovers {
                return self.hindered(side, Hindrance::Condition(stupor));
            }
            self.cure(side);
        }
        if flinched {
            return self.hindered(side, Hindrance::Flinch);
        }
        if self.hurts_itself(side) {
            return false;
        }
        if condition == Some(Condition::Paralysis) && self.dice.one_in(4) {
            return self.hindered(side, Hindrance::Condition(Condition::Paralysis));
        }
        true
    }

    fn hindered(&mut self, side: Side, by: Hindrance) -> bool {
        self.emit(Event::Hindered { side, by });
        false
    }

    /// Whether something that lasts 1 to `longest` attempts, each length as likely, is over after
    /// `attempts`. Rolling as it goes, not up front, leaves no secret in the state.
    fn wears_off(&mut self, attempts: u8, longest: u8) -> bool {
        attempts > 0 && self.dice.one_in(u32::from(longest + 1 - attempts))
    }

    fn wakes(&mut self, side: Side) -> bool {
        let sleeper = *self.squad(side).fighter();
        self.squad(side).fighter_mut().slept += 1;
        if sleeper.resting { sleeper.slept >= REST_SLEEP } else { self.wears_off(sleeper.slept, LONGEST_SLEEP) }
    }

    #[inline(always)]
    fn hurts_itself(&mut self, side: Side) -> bool {
        let Some(attempts) = self.squad(side).field.confusion else { return false };
        if self.wears_off(attempts, LONGEST_CONFUSION) {
            self.end_confusion(side);
            return false;
        }
        self.squad(side).field.confusion = Some(attempts + 1);
        let stumbles = self.dice.one_in(4);
        if stumbles {
            let damage = Blow::in_confusion(self.combatant(side)).damage(self.damage_roll());
            self.hurt(side, damage, Cause::Confusion);
        }
        stumbles
    }

    #[inline(always)]
    fn connects(&mut self, side: Side, used: &Move) -> bool {
        let user = self.active(side);
        let sure = || used.has(Effect::SureFromOwnType) && used.kind.is_some_and(|kind| user.has_type(kind));
        let failure = if self.hp(side.foe()) == 0 {
            Event::NothingHappened(side)
        } else if used.is_stopped_by(self.active(side.foe()).types()) {
            Event::Unaffected(side.foe())
        } else if used.accuracy.is_none_or(|accuracy| accuracy >= 100 || sure() || self.dice.percent(accuracy)) {
            return true;
        } else {
            Event::Missed(side)
        };
        self.emit(failure);
        false
    }

    /// Returns the HP that the foe lost.
    #[inline(always)]
    fn hit(&mut self, side: Side, slot: MoveSlot, used: &Move) -> u16 {
        let foe = side.foe();
        let critical = self.dice.one_in(if used.has(Effect::HighCrit) { 8 } else { 24 });
        let blow = Blow::new(self.combatant(side), self.combatant(foe), used, self.state.rain > 0, critical);
        let rolled = blow.damage(self.damage_roll());
        let damage = self.take_hp(foe, rolled);
        self.emit(Event::Hit { side: foe, slot, damage, critical, effectiveness: blow.effectiveness });
        self.faint_if_down(foe);
        let frozen = self.squad(foe).fighter().condition == Some(Condition::Freeze);
        if frozen && (used.kind == Some(Type::Fire) || used.has(Effect::ThawsUser)) {
            self.cure(foe);
        }
        damage
    }

    fn damage_roll(&mut self) -> u8 {
        ROLLS.start() + self.dice.roll(ROLLS.len() as u32) as u8
    }

    #[inline]
    fn combatant(&self, side: Side) -> Combatant<'a> {
        let squad = &self.state.squads[side];
        Combatant { set: self.active(side), stages: squad.field.stages, condition: squad.fighter().condition }
    }
}
