//! What gives a habit away.

use super::{Aim, RuleSet, State, initiative::Actives, words::words};
use crate::rules::Side;

words! {
    /// From the side of the habit's owner. Each can be read off the screen before the orders are given.
    Tell {
        OddTurn = "odd-turn",
        EvenTurn = "even-turn",
        /// Turns 1, 4, 7 and so on.
        FirstOfThree = "first-of-three",
        PowerReady = "power-ready",
        AfterDefend = "after-defend",
        AfterFoeTrainer = "after-foe-trainer",
        AfterFoeDefend = "after-foe-defend",
        Faster = "faster",
        Hurt = "hurt",
        /// Its scrapper has just come in.
        Entering = "entering",
        FoeEntering = "foe-entering",
    }
}

/// The battle as `turn` begins. It is the same before and after that turn's orders are revealed.
#[derive(Clone, Copy)]
pub(super) struct TurnStart<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) state: &'a State,
    pub(super) actives: Actives<'a>,
    pub(super) turn: u16,
}

impl Tell {
    /// None does once either side has no scrapper.
    pub(super) fn shows(self, TurnStart { rules, state, actives, turn }: TurnStart, owner: Side) -> bool {
        let [Some(a), Some(b)] = actives else { return false };
        let scrappers = [a, b];
        let foe = owner.foe();
        let has_power = |side: Side| rules.allows_power(scrappers[side], state.corners[side].rage, turn);
        let last_aim = |side: Side| state.corners[side].perks.last_aim;
        let is_hurt = |side: Side| state.corners[side].active_hp() < rules.full_hp(scrappers[side]);
        let is_entering = |side: Side| state.corners[side].perks.turns_out == 0;
        match self {
            Self::OddTurn => !turn.is_multiple_of(2),
            Self::EvenTurn => turn.is_multiple_of(2),
            Self::FirstOfThree => turn % 3 == 1,
            Self::PowerReady => has_power(owner),
            Self::AfterDefend => last_aim(owner) == Some(Aim::Defend),
            Self::AfterFoeTrainer => last_aim(foe) == Some(Aim::Trainer),
            Self::AfterFoeDefend => last_aim(foe) == Some(Aim::Defend),
            Self::Faster => scrappers[owner].speed > scrappers[foe].speed,
            Self::Hurt => is_hurt(owner),
            Self::Entering => is_entering(owner),
            Self::FoeEntering => is_entering(foe),
        }
    }
}
