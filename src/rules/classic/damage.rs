//! The damage formula. Every step rounds down, and 64 bits hold the largest figures that a file may give.

use std::ops::RangeInclusive;

use super::{Category, Condition, Move, Set, Stages, Stat, stats::staged};
use crate::rules::{Effectiveness, Type};

/// The random factor, in percent.
pub(crate) const ROLLS: RangeInclusive<u8> = 85..=100;
const CONFUSION_POWER: u16 = 40;

/// A scrapper as the formula sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Combatant<'a> {
    pub(crate) set: &'a Set,
    pub(crate) stages: Stages,
    pub(crate) condition: Option<Condition>,
}

/// One attack, worked out as far as the roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    before_roll: u64,
    same_type: bool,
    burnt: bool,
    pub(crate) effectiveness: Effectiveness,
}

impl Blow {
    /// `attack` must not be a status move.
    #[inline(always)]
    pub(crate) fn new(attacker: Combatant, defender: Combatant, attack: &Move, rain: bool, critical: bool) -> Self {
        let physical = attack.category == Category::Physical;
        let mut damage = base(attacker, defender, attack.power, physical, critical);
        if rain {
            match attack.kind {
                Some(Type::Water) => damage = damage * 3 / 2,
                Some(Type::Fire) => damage /= 2,
                _ => {}
            }
        }
        Self {
            before_roll: if critical { damage * 3 / 2 } else { damage },
            same_type: attack.kind.is_some_and(|kind| attacker.set.has_type(kind)),
            burnt: physical && attacker.condition == Some(Condition::Burn),
            effectiveness: attack.kind.map_or(Effectiveness::NEUTRAL, |kind| kind.against_all(defender.set.types())),
        }
    }

    /// A confused scrapper's blow at itself, which a burn doesn't soften.
    pub(super) fn in_confusion(victim: Combatant) -> Self {
        let before_roll = base(victim, victim, CONFUSION_POWER, true, false);
        Self { before_roll, same_type: false, burnt: false, effectiveness: Effectiveness::NEUTRAL }
    }

    /// The damage with this roll, in percent.
    #[inline]
    pub(crate) fn damage(self, roll: u8) -> u64 {
        let rolled = self.before_roll * u64::from(roll) / 100;
        let boosted = rolled * (2 + u64::from(self.same_type)) / 2;
        let damage = self.effectiveness.scale(boosted) >> u8::from(self.burnt);
        damage.max(u64::from(self.effectiveness != Effectiveness::IMMUNE))
    }

    pub(crate) fn range(self) -> RangeInclusive<u64> {
        self.damage(*ROLLS.start())..=self.damage(*ROLLS.end())
    }
}

#[inline]
fn base(attacker: Combatant, defender: Combatant, power: u16, physical: bool, critical: bool) -> u64 {
    let (offence, guard) =
        if physical { (Stat::Attack, Stat::Defence) } else { (Stat::SpecialAttack, Stat::SpecialDefence) };
    let mut offence_stage = attacker.stages[offence];
    let mut guard_stage = defender.stages[guard];
    if critical {
        offence_stage = offence_stage.max(0);
        guard_stage = guard_stage.min(0);
    }
    let offence = u64::from(staged(attacker.set.stats[offence], offence_stage));
    let guard = u64::from(staged(defender.set.stats[guard], guard_stage));
    (2 * u64::from(attacker.set.level) / 5 + 2) * u64::from(power) * offence / (guard * 50) + 2
}
