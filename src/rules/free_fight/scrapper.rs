//! A roster entry.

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
    /// Its HP when unhurt.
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
}
