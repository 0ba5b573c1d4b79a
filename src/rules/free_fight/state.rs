//! Everything that changes during a Free Fight battle.

use super::{Aim, Order, Scrapper, Setup, Target};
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
    pub(crate) perks: Perks,
}

/// What quirks leave in a corner, and what they and fresh legs need remembered. It never changes under rules with neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Perks {
    /// Soaks up damage to the trainer, backlash aside.
    pub(crate) shield: u16,
    /// Soaks up damage to the scrapper that is out.
    pub(crate) padding: u16,
    /// Added to the next blow's damage.
    pub(crate) boost: i16,
    /// Taken from this turn's backlash; 0 between turns.
    pub(crate) cushion: u16,
    /// The turns that the scrapper that is out has finished.
    pub(crate) turns_out: u8,
    /// The aim of the last order to be resolved.
    pub(crate) last_aim: Option<Aim>,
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
            perks: Perks::default(),
        };
        let mut corners = [corner(Side::A), corner(Side::B)];
        if setup.rules.scales_hp() {
            for side in Side::BOTH {
                corners[side].team = std::array::from_fn(|slot| setup.full_hp(side, slot));
            }
        }
        Self { corners, turn: 0, ending: None }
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

    /// Whether the scrapper that is out has replaced a fallen one, and has yet to finish a turn.
    #[inline]
    pub(crate) fn is_replacement(&self) -> bool {
        self.active > 0 && self.active_hp() > 0 && self.perks.turns_out == 0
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

    /// The scrapper must be there.
    pub(super) fn hp_mut(&mut self, target: Target) -> &mut u16 {
        match target {
            Target::Trainer => &mut self.hp,
            Target::Scrapper => &mut self.team[usize::from(self.active)],
        }
    }
}

impl Perks {
    pub(super) fn cover_mut(&mut self, target: Target) -> &mut u16 {
        match target {
            Target::Trainer => &mut self.shield,
            Target::Scrapper => &mut self.padding,
        }
    }
}
