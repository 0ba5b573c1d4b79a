//! A roster entry.

use super::{MOST_KEEPSAKES, Quirk, Quirks};
use crate::{lang::Name, rules::Type};

/// A Free Fight scrapper's fixed figures.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Scrapper {
    /// Its number in its roster.
    pub number: u16,
    /// Its name.
    pub name: Name,
    /// Its type, which counts under rules with `types`.
    pub kind: Type,
    /// Its HP when unhurt, before [`RuleSet::team_hp`](super::RuleSet::team_hp) scales it.
    pub hp: u16,
    /// Its speed, which counts under rules with `speed`.
    pub speed: u16,
    /// The free attack, also used to counter.
    pub basic: Attack,
    /// The attack that costs rage.
    pub power: Attack,
    /// The rage that the power attack costs.
    pub cost: u16,
    /// Its stable id, such as `kettle`, if it is one of the game's own cast.
    pub id: Option<&'static str>,
    /// Its own quirk, if it has one, then its trainer's keepsakes.
    pub(crate) quirks: Quirks,
}

/// A basic or a power attack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Attack {
    /// Its name.
    pub name: Name,
    /// Its type.
    pub kind: Type,
    /// Its damage, before the type chart and the order table.
    pub damage: u16,
}

impl Scrapper {
    #[inline]
    pub(crate) fn attack(&self, power: bool) -> &Attack {
        std::hint::select_unpredictable(power, &self.power, &self.basic)
    }

    /// Its own quirk.
    pub(crate) fn quirk(&self) -> Option<&Quirk> {
        self.quirks.first().filter(|quirk| !quirk.keepsake)
    }

    pub(crate) fn keepsakes(&self) -> impl Iterator<Item = &Quirk> {
        self.quirks.iter().filter(|quirk| quirk.keepsake)
    }

    /// Lends it a keepsake, unless it carries the most that it can.
    pub(crate) fn keep(&mut self, keepsake: Quirk) {
        if self.keepsakes().count() < MOST_KEEPSAKES {
            self.quirks.push(Quirk { keepsake: true, ..keepsake });
        }
    }
}
