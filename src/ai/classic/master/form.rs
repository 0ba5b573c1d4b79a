//! What HP, conditions and stages make of one side's scrappers.

use super::lanes::{Lanes, larger};
use crate::rules::classic::{Condition, MAX_STAGE, Squad, Stages, Stat};

/// One side's scrappers as they are now.
pub(super) struct Form {
    pub(super) hp: Lanes,
    /// Factors on physical and special damage dealt, and taken.
    pub(super) offence: [Lanes; 2],
    pub(super) exposure: [Lanes; 2],
    pub(super) speed: Lanes,
    /// Turns that it will lose before it attacks.
    pub(super) delay: Lanes,
    /// HP lost each turn to its condition.
    pub(super) drain: Lanes,
    /// The HP of the scrappers that can't move, that are paralysed, and that are wasting away.
    pub(super) burdens: [f32; 3],
}

#[inline]
fn stage_factor(stage: i8) -> f32 {
    const FACTORS: [f32; 2 * MAX_STAGE as usize + 1] =
        [1.0 / 4.0, 1.0 / 3.5, 1.0 / 3.0, 1.0 / 2.5, 1.0 / 2.0, 1.0 / 1.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0];
    FACTORS[(stage + MAX_STAGE) as usize]
}

impl Form {
    pub(super) const BLANK: Self = Self {
        hp: [0.0; 8],
        offence: [[1.0; 8]; 2],
        exposure: [[1.0; 8]; 2],
        speed: [0.0; 8],
        delay: [0.0; 8],
        drain: [0.0; 8],
        burdens: [0.0; 3],
    };

    /// Fills in a blank form where it lies, since a returned one would be copied.
    #[inline]
    pub(super) fn fill(&mut self, squad: &Squad, one_hp: &Lanes, speed: &Lanes) {
        self.speed = *speed;
        for (place, fighter) in squad.team.iter().enumerate() {
            self.hp[place] = f32::from(fighter.hp) * one_hp[place];
            if let Some(condition) = fighter.condition {
                self.afflict(place, condition, fighter.slept);
            }
        }
        let active = squad.slot();
        let field = &squad.field;
        self.delay[active] += f32::from(field.recharging) + 0.4 * f32::from(field.confusion.is_some());
        self.drain[active] += 0.0625 * f32::from(field.toxic_turns);
        if field.stages != Stages::default() {
            self.offence[0][active] *= stage_factor(field.stages[Stat::Attack]);
            self.offence[1][active] *= stage_factor(field.stages[Stat::SpecialAttack]);
            self.exposure[0][active] = stage_factor(-field.stages[Stat::Defence]);
            self.exposure[1][active] = stage_factor(-field.stages[Stat::SpecialDefence]);
            self.speed[active] *= stage_factor(field.stages[Stat::Speed]);
        }
    }

    /// Kept out of line, so that a healthy scrapper costs one test and no jump through a table.
    #[inline(never)]
    fn afflict(&mut self, place: usize, condition: Condition, slept: u8) {
        match condition {
            Condition::Sleep => self.delay[place] = larger(2.0 - 0.8 * f32::from(slept), 0.0),
            Condition::Freeze => self.delay[place] = 3.0,
            Condition::Paralysis => (self.speed[place], self.delay[place]) = (self.speed[place] / 4.0, 0.4),
            Condition::Poison | Condition::Toxic => self.drain[place] = 0.125,
            Condition::Burn => (self.offence[0][place], self.drain[place]) = (0.5, 0.0625),
        }
        let burden = match condition {
            Condition::Sleep | Condition::Freeze => 0,
            Condition::Paralysis => 1,
            Condition::Poison | Condition::Toxic | Condition::Burn => 2,
        };
        self.burdens[burden] += self.hp[place];
    }
}
