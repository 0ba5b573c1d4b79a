//! Stats and their stages.

use std::ops::{Index, IndexMut};

pub(crate) const MAX_STAGE: i8 = 6;

/// A stat that has stages: every one but HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stat {
    /// Powers physical moves.
    Attack,
    /// Softens physical moves.
    Defence,
    /// Powers special moves.
    SpecialAttack,
    /// Softens special moves.
    SpecialDefence,
    /// Decides who moves first.
    Speed,
}

impl Stat {
    pub(crate) const ALL: [Self; 5] =
        [Self::Attack, Self::Defence, Self::SpecialAttack, Self::SpecialDefence, Self::Speed];

    pub(crate) fn id(self) -> &'static str {
        ["atk", "def", "spa", "spd", "spe"][self as usize]
    }
}

/// A scrapper's six stats. Index it with a [`Stat`] for the five besides HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    /// HP when unhurt.
    pub hp: u16,
    pub(crate) others: [u16; 5],
}

impl Stats {
    /// The stats at `level` of a species with these base stats.
    pub(crate) fn at_level(self, level: u8) -> Self {
        let grown = |base: u16| (2 * u32::from(base) * u32::from(level) / 100) as u16;
        Self { hp: grown(self.hp) + u16::from(level) + 10, others: self.others.map(|base| grown(base) + 5) }
    }
}

impl Index<Stat> for Stats {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.others[stat as usize]
    }
}

/// A stage, or a change of stage, for each stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stages(pub(crate) [i8; 5]);

impl Stages {
    /// The stats whose stage isn't 0.
    pub(crate) fn changed(self) -> impl Iterator<Item = (Stat, i8)> {
        Stat::ALL.into_iter().zip(self.0).filter(|&(_, stage)| stage != 0)
    }
}

impl Index<Stat> for Stages {
    type Output = i8;

    fn index(&self, stat: Stat) -> &i8 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stages {
    fn index_mut(&mut self, stat: Stat) -> &mut i8 {
        &mut self.0[stat as usize]
    }
}

#[inline]
pub(crate) fn staged(stat: u16, stage: i8) -> u32 {
    let stat = u32::from(stat);
    let steps = 2 + u32::from(stage.unsigned_abs());
    if stage >= 0 { stat * steps / 2 } else { (stat * 2 / steps).max(1) }
}
