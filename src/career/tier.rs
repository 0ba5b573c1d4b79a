//! The five tiers. Each keeps the handicaps of those below it.

use crate::data::CareerRival;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tier(u8);

impl Tier {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(5);
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.0 == number)
    }

    /// From 1.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn next(self) -> Self {
        Self::new(self.0 + 1).unwrap_or(self)
    }

    /// How often a rival keeps to a habit that is due.
    pub(crate) fn habit_percent(self) -> u8 {
        CareerRival::USUAL_PERCENT - 5 * (self.0 - 1).min(2)
    }

    /// Whether even the easier rival brings a keepsake.
    pub(super) fn arms_every_rival(self) -> bool {
        self.0 >= 2
    }

    /// Whether every rival changes its habit as a boss does.
    pub(super) fn has_wary_rivals(self) -> bool {
        self.0 >= 3
    }

    /// Whether every rival thinks ahead as a boss does, and hides a habit.
    pub(super) fn has_sharp_rivals(self) -> bool {
        self.0 >= 4
    }

    /// What a run starts with.
    pub(crate) fn lives(self) -> u8 {
        if self.0 >= 5 { 1 } else { 2 }
    }
}
