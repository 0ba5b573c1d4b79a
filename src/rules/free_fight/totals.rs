//! What a view shows of the teams, summed up without the cost of sorting the foe's.

use super::{FreeFight, Scrapper};
use crate::rules::{Side, TEAM_SIZE, View};

/// Sums over the scrappers that have HP left. They are the same in any order, so they can't tell it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) count: u8,
    pub(crate) hp: u32,
    pub(crate) speed: u32,
    pub(crate) basic_damage: u32,
    pub(crate) power_damage: u32,
}

impl<'a> View<'a, FreeFight> {
    #[inline]
    pub(crate) fn totals(&self, side: Side) -> Totals {
        let mut totals = Totals::default();
        for (scrapper, hp) in self.setup.team(side).zip(self.state.corners[side].team) {
            // No branch, which would be mispredicted.
            let stands = u32::from(hp > 0);
            totals.count += u8::from(hp > 0);
            totals.hp += u32::from(hp);
            totals.speed += stands * u32::from(scrapper.speed);
            totals.basic_damage += stands * u32::from(scrapper.basic.damage);
            totals.power_damage += stands * u32::from(scrapper.power.damage);
        }
        totals
    }

    /// This seat's scrapper that comes in after the one that is out.
    #[inline]
    pub(crate) fn next_up(&self) -> Option<&'a Scrapper> {
        let slot = self.state.corners[self.side].slot() + 1;
        (slot < TEAM_SIZE).then(|| self.setup.member(self.side, slot))
    }
}
