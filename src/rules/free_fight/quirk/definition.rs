//! Quirks, as data.

use std::ops::Deref;

use super::{Action, Effect, Moment, Test};
use crate::lang::Name;

/// At a moment, if a test holds, an effect.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quirk {
    pub(crate) id: Box<str>,
    pub(crate) name: Name,
    pub(crate) when: Moment,
    pub(crate) test: Option<Test>,
    pub(crate) effect: Effect,
    /// Whether it is the trainer's, and only lent to the scrapper.
    pub(crate) keepsake: bool,
}

/// A scrapper's quirks, with what every turn asks about them worked out once.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quirks {
    list: Vec<Quirk>,
    moments: MomentBits,
    saving: u16,
}

/// A bit for each moment that has a quirk. Most have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MomentBits {
    /// The quirks that change the state themselves.
    pub(super) firing: u16,
    /// Those that a rule has to look for.
    pub(super) modifying: u16,
}

impl Quirks {
    pub(crate) fn push(&mut self, quirk: Quirk) {
        let Effect { action, amount, .. } = quirk.effect;
        // A cushion waits in the corner for the backlash, so it fires like any other effect.
        let is_looked_for = action.is_modifier() && action != Action::Cushion;
        let bits = if is_looked_for { &mut self.moments.modifying } else { &mut self.moments.firing };
        *bits |= 1 << quirk.when as u16;
        if action == Action::Cheaper {
            self.saving = self.saving.saturating_add(amount);
        }
        self.list.push(quirk);
    }

    /// The rage that they would take off the cost of a power attack.
    #[inline]
    pub(crate) fn saving(&self) -> u16 {
        self.saving
    }

    #[inline]
    pub(super) fn moments(&self) -> MomentBits {
        self.moments
    }
}

impl Deref for Quirks {
    type Target = [Quirk];

    #[inline]
    fn deref(&self) -> &[Quirk] {
        &self.list
    }
}

impl FromIterator<Quirk> for Quirks {
    fn from_iter<I: IntoIterator<Item = Quirk>>(list: I) -> Self {
        let mut quirks = Self::default();
        list.into_iter().for_each(|quirk| quirks.push(quirk));
        quirks
    }
}
