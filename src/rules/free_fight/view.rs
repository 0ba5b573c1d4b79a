//! A Free Fight seat's view.

use arrayvec::ArrayVec;

use super::{
    FreeFight, Order, Perks, RuleSet, Scrapper,
    engine::resolve,
    initiative::{fresher, quicker},
    phases::{replace_fainted, reveal_orders},
    resolution::resolve_plainly,
};
use crate::rules::{Engine, Phase, Side, Sink, TEAM_SIZE, View};

impl<'a> View<'a, FreeFight> {
    /// The rule set.
    pub fn rules(&self) -> &'a RuleSet {
        &self.setup.rules
    }

    /// A trainer's HP.
    pub fn hp(&self, side: Side) -> u16 {
        self.state.corners[side].hp
    }

    /// A trainer's rage.
    pub fn rage(&self, side: Side) -> u16 {
        self.state.corners[side].rage
    }

    /// What quirks have left in a corner.
    pub(crate) fn perks(&self, side: Side) -> Perks {
        self.state.corners[side].perks
    }

    /// The scrapper that `side` has out, and its HP. `None` before the line-up, or if it has none left.
    pub fn active(&self, side: Side) -> Option<(&'a Scrapper, u16)> {
        let scrapper = self.state.active(self.setup, side).filter(|_| !self.lining_up)?;
        Some((scrapper, self.state.corners[side].active_hp()))
    }

    /// Whether `side`'s scrapper has just replaced a fallen one, under rules with `fresh_legs`.
    pub fn has_fresh_legs(&self, side: Side) -> bool {
        self.rules().fresh_legs && self.state.corners[side].is_replacement()
    }

    /// Whether `side` may give a power attack this turn.
    pub(crate) fn has_power(&self, side: Side) -> bool {
        let turn = self.turns_played().saturating_add(1);
        self.active(side).is_some_and(|(scrapper, _)| self.rules().allows_power(scrapper, self.rage(side), turn))
    }

    /// The side that fresh legs put first this turn: neither, if both scrappers are new.
    pub(crate) fn fresher(&self) -> Option<Side> {
        fresher(self.rules(), self.state)
    }

    /// The side that acts first this turn by fresh legs or speed, unless a quirk says otherwise.
    /// `None` if both act at once, or before the line-up.
    #[inline]
    pub fn quicker(&self) -> Option<Side> {
        let actives = Side::BOTH.map(|side| self.active(side).map(|(scrapper, _)| scrapper));
        quicker(self.rules(), self.state, actives)
    }

    /// A side's six scrappers and their HP: yours in order, the foe's sorted so as not to tell its order.
    pub fn team(&self, side: Side) -> impl Iterator<Item = (&'a Scrapper, u16)> + use<'a> {
        let mut team: ArrayVec<_, TEAM_SIZE> = self.setup.team(side).zip(self.state.corners[side].team).collect();
        if side != self.side {
            team.sort_unstable();
        }
        team.into_iter()
    }

    /// What the resolution phase would do if this seat gave `mine` and the foe `theirs`, both legal.
    #[inline]
    pub(crate) fn exchange(&self, mine: Order, theirs: Order) -> Exchange {
        // Two copies, so that `improved` pays little for quirks under rules without them.
        if self.rules().has_perks() {
            self.exchange_by::<true>(mine, theirs)
        } else {
            self.exchange_by::<false>(mine, theirs)
        }
    }

    #[inline(never)]
    fn exchange_by<const QUIRKS: bool>(&self, mine: Order, theirs: Order) -> Exchange {
        let mut after = *self.state;
        FreeFight::commit(&mut after, self.side.pair(mine, theirs));
        if QUIRKS {
            reveal_orders(&mut after, &mut ());
            resolve(self.setup, &mut after, &mut ());
        } else {
            resolve_plainly(self.setup, &mut after, &mut ());
        }
        let before = &self.state.corners;
        let after = &after.corners;
        Exchange {
            trainer_loss: Side::BOTH.map(|side| i32::from(before[side].hp) - i32::from(after[side].hp)),
            scrapper_loss: Side::BOTH
                .map(|side| i32::from(before[side].active_hp()) - i32::from(after[side].active_hp())),
            rage_spent: Side::BOTH.map(|side| i32::from(before[side].rage) - i32::from(after[side].rage)),
            perks: if QUIRKS { [after[0].perks, after[1].perks] } else { Default::default() },
        }
    }

    /// What the whole turn would cost each side if this seat gave `mine` and the foe `theirs`.
    /// A power attack is shown as if it could be paid for. Before the line-up, nothing happens.
    pub(crate) fn preview(&self, mine: Order, theirs: Order) -> Preview {
        self.preview_into(mine, theirs, &mut ())
    }

    /// The same, with that turn's events.
    pub(crate) fn preview_into(&self, mine: Order, theirs: Order, sink: &mut impl Sink<FreeFight>) -> Preview {
        if self.lining_up {
            return Preview::default();
        }
        let mut state = *self.state;
        FreeFight::commit(&mut state, self.side.pair(mine, theirs));
        for side in Side::BOTH {
            // No more than the cost, since quirks may count rage.
            let cost = state.active(self.setup, side).map_or(0, |scrapper| self.rules().power_cost(scrapper));
            let corner = &mut state.corners[side];
            if corner.order.is_power() {
                corner.rage = corner.rage.max(cost);
            }
        }
        reveal_orders(&mut state, &mut ());
        let next = resolve(self.setup, &mut state, sink);
        let struck = state.corners;
        if next != Phase::Over {
            replace_fainted(self.setup, &mut state, &mut ());
        }
        let before = self.state.corners;
        let after = state.corners;
        Preview {
            trainer_loss: Side::BOTH.map(|side| before[side].hp.saturating_sub(after[side].hp)),
            trainer_gain: Side::BOTH.map(|side| after[side].hp.saturating_sub(before[side].hp)),
            backlash: Side::BOTH.map(|side| struck[side].hp - after[side].hp),
            scrapper_loss: Side::BOTH
                .map(|side| i32::from(before[side].active_hp()) - i32::from(struck[side].active_hp())),
            scrapper_out: struck.map(|corner| corner.active_fainted()),
            trainer_out: after.map(|corner| corner.hp == 0),
        }
    }
}

/// What each side loses in one resolution phase. A gain is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    pub(crate) trainer_loss: [i32; 2],
    pub(crate) scrapper_loss: [i32; 2],
    pub(crate) rage_spent: [i32; 2],
    /// What is in each corner afterwards.
    pub(crate) perks: [Perks; 2],
}

/// What each side loses in one whole turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preview {
    /// Backlash included, less any healing.
    pub(crate) trainer_loss: [u16; 2],
    /// The HP by which healing outdoes the losses.
    pub(crate) trainer_gain: [u16; 2],
    pub(crate) backlash: [u16; 2],
    /// Negative when the scrapper heals.
    pub(crate) scrapper_loss: [i32; 2],
    pub(crate) scrapper_out: [bool; 2],
    pub(crate) trainer_out: [bool; 2],
}
