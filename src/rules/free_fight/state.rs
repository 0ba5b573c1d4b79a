//! Everything that changes during a Free Fight battle.

use std::hint::select_unpredictable;

use super::{Aim, Order, Scouting, Scrapper, Setup, Target};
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
    /// Each scrapper's HP, as lined up.
    pub(crate) team: [u16; TEAM_SIZE],
    /// The place of the scrapper that is out; `TEAM_SIZE` once none is left.
    pub(crate) active: u8,
    /// The latest order revealed.
    pub(crate) order: Order,
    /// Whether a scrapper fainted this turn and its rage is still to be gained.
    pub(crate) avenging: bool,
    pub(crate) perks: Perks,
    /// Only a Career rival's corner has any.
    pub(crate) scouting: Scouting,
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
    #[inline(always)]
    pub(super) fn new(setup: &Setup) -> Self {
        let corner = |side| Corner {
            hp: setup.rules.trainer_hp,
            rage: 0,
            team: std::array::from_fn(|slot| setup.full_hp(side, slot)),
            active: 0,
            order: Order::Pass,
            avenging: false,
            perks: Perks::default(),
            scouting: Scouting::default(),
        };
        Self { corners: [corner(Side::A), corner(Side::B)], turn: 0, ending: None }
    }

    #[inline(always)]
    pub(super) fn both_defend(&self) -> bool {
        // One comparison, which is seldom true, where two would each be unpredictable.
        let [a, b] = self.corners.map(|corner| corner.order as u8);
        u16::from_le_bytes([a, b]) == u16::from_le_bytes([Order::Defend as u8; 2])
    }

    #[inline]
    pub(crate) fn active<'a>(&self, setup: &'a Setup, side: Side) -> Option<&'a Scrapper> {
        let place = setup.teams[side].get(self.corners[side].slot())?;
        Some(&setup.pool[usize::from(*place)])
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
        (self.active > 0) & (self.active_hp() > 0) & (self.perks.turns_out == 0)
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

    /// The scrapper must be there, if it is the target.
    #[inline(always)]
    pub(super) fn hp_mut(&mut self, target: Target) -> &mut u16 {
        let scrapper_hp = &mut self.team[usize::from(self.active).min(TEAM_SIZE - 1)];
        select_unpredictable(target == Target::Trainer, &mut self.hp, scrapper_hp)
    }

    /// Takes `damage` from the target, and returns the HP that it lost.
    #[inline(always)]
    pub(super) fn wound(&mut self, target: Target, damage: u16) -> u16 {
        let take = |hp: &mut u16, damage: u16| {
            let lost = damage.min(*hp);
            *hp -= lost;
            lost
        };
        // Both are written, since a write to one or the other would hold up every later read.
        let to_trainer = select_unpredictable(target == Target::Trainer, damage, 0);
        let scrapper_hp = self.team.get_mut(usize::from(self.active));
        take(&mut self.hp, to_trainer) + scrapper_hp.map_or(0, |hp| take(hp, damage - to_trainer))
    }
}

impl Perks {
    #[inline(always)]
    pub(super) fn cover_mut(&mut self, target: Target) -> &mut u16 {
        select_unpredictable(target == Target::Trainer, &mut self.shield, &mut self.padding)
    }
}
