//! Everything that changes during a Free Fight battle.

use super::{Order, Scrapper, Setup};
use crate::rules::{Ending, Side, TEAM_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) corners: [Corner; 2],
    pub(crate) turn: u16,
    pub(crate) ending: Option<Ending>,
}

/// One trainer and its team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner {
    pub(crate) hp: u16,
    pub(crate) rage: u16,
    /// Each scrapper's HP, in fighting order.
    pub(crate) team: [u16; TEAM_SIZE],
    /// The place of the scrapper that is out; `TEAM_SIZE` once none is left.
    pub(crate) active: u8,
    /// The latest order revealed.
    pub(crate) order: Order,
    /// Whether a scrapper fainted this turn and its rage is still to be gained.
    pub(crate) avenging: bool,
}

impl State {
    #[inline]
    pub(super) fn new(setup: &Setup) -> Self {
        let corner = |side| Corner {
            hp: setup.rules.trainer_hp,
            rage: 0,
            team: std::array::from_fn(|slot| setup.member(side, slot).hp),
            active: 0,
            order: Order::Pass,
            avenging: false,
        };
        Self { corners: [corner(Side::A), corner(Side::B)], turn: 0, ending: None }
    }

    #[inline]
    pub(crate) fn active<'a>(&self, setup: &'a Setup, side: Side) -> Option<&'a Scrapper> {
        let corner = &self.corners[side];
        corner.has_scrapper().then(|| setup.member(side, corner.slot()))
    }
}

impl Corner {
    #[inline]
    pub(crate) fn slot(&self) -> usize {
        usize::from(self.active)
    }

    #[inline]
    pub(crate) fn has_scrapper(&self) -> bool {
        self.slot() < TEAM_SIZE
    }

    /// The active scrapper's HP; 0 if there is none.
    #[inline]
    pub(crate) fn active_hp(&self) -> u16 {
        self.team.get(self.slot()).copied().unwrap_or(0)
    }

    /// Whether the scrapper that is out is at 0 HP.
    #[inline]
    pub(super) fn active_fainted(&self) -> bool {
        self.team.get(self.slot()) == Some(&0)
    }
}
