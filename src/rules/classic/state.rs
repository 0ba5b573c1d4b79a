//! Everything that changes during a Classic battle. All of it is open to both sides.

use super::{Bag, Choice, Condition, MOVE_SLOTS, MoveSlot, Set, Setup, Stages, Stat, damage::Combatant, stats::staged};
use crate::rules::{Ending, Side, TEAM_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) squads: [Squad; 2],
    /// Turns of rain left.
    pub(crate) rain: u8,
    pub(crate) turn: u16,
    pub(crate) ending: Option<Ending>,
}

/// One side. Places beyond the team's size hold a fainted nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squad {
    pub(crate) team: [Fighter; TEAM_SIZE],
    pub(crate) active: u8,
    pub(crate) field: Field,
    pub(crate) bag: Bag,
    pub(crate) switches: SwitchHistory,
    /// The latest choice revealed.
    pub(crate) choice: Choice,
}

/// What a scrapper keeps when it switches out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub(crate) hp: u16,
    pub(crate) pp: [u8; MOVE_SLOTS],
    pub(crate) condition: Option<Condition>,
    /// Attempts lost to this sleep so far.
    pub(crate) slept: u8,
    /// Whether this sleep is Rest's, whose length is fixed.
    pub(crate) resting: bool,
}

/// What the active scrapper loses when it switches out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) stages: Stages,
    /// Attempts made in this confusion so far.
    pub(crate) confusion: Option<u8>,
    /// Turns of toxic damage so far.
    pub(crate) toxic_turns: u8,
    pub(crate) recharging: bool,
    /// Stage moves used since it came out.
    pub(crate) stage_moves: u8,
}

/// What anyone watching would remember. Kept here so that AIs need no memory and a battle can resume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SwitchHistory {
    /// Voluntary switches since the side last used a move or lost a scrapper.
    pub(crate) switches_in_a_row: u8,
    pub(crate) last_withdrawn: u8,
}

impl State {
    pub(super) fn new(setup: &Setup) -> Self {
        let squad = |side| {
            let mut team = [Fighter::default(); TEAM_SIZE];
            for (fighter, set) in team.iter_mut().zip(setup.team(side)) {
                fighter.hp = set.stats.hp;
                fighter.pp = std::array::from_fn(|slot| set.moves.get(slot).map_or(0, |known| known.pp));
            }
            let (field, switches) = Default::default();
            Squad { team, active: 0, field, bag: setup.rules[side], switches, choice: Choice::Pass }
        };
        Self { squads: Side::BOTH.map(squad), rain: 0, turn: 0, ending: None }
    }

    #[inline]
    pub(crate) fn is_replacing(&self) -> bool {
        self.squads.iter().any(|squad| squad.fighter().hp == 0)
    }

    #[inline]
    pub(crate) fn active<'a>(&self, setup: &'a Setup, side: Side) -> &'a Set {
        setup.member(side, self.squads[side].slot())
    }

    /// The scrapper in `slot` as it would fight now: on the bench it has no stages.
    #[inline]
    pub(crate) fn combatant<'a>(&self, setup: &'a Setup, side: Side, slot: usize) -> Combatant<'a> {
        let squad = &self.squads[side];
        let stages = if slot == squad.slot() { squad.field.stages } else { Stages::default() };
        Combatant { set: setup.member(side, slot), stages, condition: squad.team[slot].condition }
    }

    #[inline]
    pub(crate) fn speed(&self, setup: &Setup, side: Side) -> u32 {
        self.squads[side].speed(self.active(setup, side))
    }
}

impl Squad {
    #[inline]
    pub(crate) fn slot(&self) -> usize {
        usize::from(self.active)
    }

    #[inline]
    pub(crate) fn fighter(&self) -> &Fighter {
        &self.team[self.slot()]
    }

    #[inline]
    pub(super) fn fighter_mut(&mut self) -> &mut Fighter {
        &mut self.team[usize::from(self.active)]
    }

    /// The speed of the active scrapper, whose set is `active`.
    #[inline]
    pub(super) fn speed(&self, active: &Set) -> u32 {
        let speed = staged(active.stats[Stat::Speed], self.field.stages[Stat::Speed]);
        if self.fighter().condition == Some(Condition::Paralysis) { (speed / 4).max(1) } else { speed }
    }

    #[inline]
    pub(super) fn is_beaten(&self) -> bool {
        self.fighter().hp == 0 && self.team.iter().all(|fighter| fighter.hp == 0)
    }

    /// Gives the active scrapper this condition or none, and forgets all about the one before.
    pub(super) fn set_condition(&mut self, condition: Option<Condition>) {
        self.field.toxic_turns = 0;
        let fighter = self.fighter_mut();
        *fighter = Fighter { condition, slept: 0, resting: false, ..*fighter };
    }
}

impl Fighter {
    /// The move that choosing `slot` would use.
    #[inline]
    pub(crate) fn move_slot(&self, slot: u8) -> MoveSlot {
        if self.pp == [0; MOVE_SLOTS] { MoveSlot::Struggle } else { MoveSlot::Known(slot) }
    }
}
