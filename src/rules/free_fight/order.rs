//! A trainer's orders.

use std::fmt;

use crate::rules::{Legal, Listed};

/// What a trainer tells its scrapper to do. It displays as files and the bot protocol write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The basic attack, at the other trainer.
    Trainer,
    /// The basic attack, at the other scrapper. [`Order::Scrapper`] is the same order.
    Pokemon,
    /// Stand in front of the trainer.
    Defend,
    /// The power attack, at the other trainer.
    TrainerPower,
    /// The power attack, at the other scrapper. [`Order::ScrapperPower`] is the same order.
    PokemonPower,
    /// The only order of a trainer with no scrapper left.
    Pass,
}

/// An order without its choice of attack: a row or column of the order table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Trainer,
    Scrapper,
    Defend,
    Pass,
}

impl Aim {
    #[cfg(test)]
    pub(crate) const CHOSEN: [Self; 3] = [Self::Trainer, Self::Scrapper, Self::Defend];

    pub(crate) fn order(self, power: bool) -> Order {
        match (self, power) {
            (Self::Trainer, false) => Order::Trainer,
            (Self::Trainer, true) => Order::TrainerPower,
            (Self::Scrapper, false) => Order::Scrapper,
            (Self::Scrapper, true) => Order::ScrapperPower,
            (Self::Defend, _) => Order::Defend,
            (Self::Pass, _) => Order::Pass,
        }
    }
}

// The variants keep their released names, because `use Order::Pokemon` can't import a constant.
#[expect(non_upper_case_globals, reason = "they stand in for variants")]
impl Order {
    /// The basic attack, at the other scrapper.
    pub const Scrapper: Self = Self::Pokemon;
    /// The power attack, at the other scrapper.
    pub const ScrapperPower: Self = Self::PokemonPower;
}

impl Order {
    #[inline]
    pub(crate) fn aim(self) -> Aim {
        // A `match` compiles to a branch, which is mispredicted as often as not.
        const AIMS: &[Aim; 6] = &[Aim::Trainer, Aim::Scrapper, Aim::Defend, Aim::Trainer, Aim::Scrapper, Aim::Pass];
        AIMS[self as usize]
    }

    #[inline]
    pub(crate) fn is_power(self) -> bool {
        matches!(self, Self::TrainerPower | Self::ScrapperPower)
    }

    /// The orders of a trainer that has a scrapper.
    #[inline]
    pub(super) fn legal(foe_has_scrapper: bool, can_pay: bool) -> Legal<Self> {
        let bit = |order: Self, allowed: bool| u16::from(allowed) << order as u16;
        Legal::from_bits(
            bit(Self::Trainer, true)
                | bit(Self::Scrapper, foe_has_scrapper)
                | bit(Self::Defend, foe_has_scrapper)
                | bit(Self::TrainerPower, can_pay)
                | bit(Self::ScrapperPower, foe_has_scrapper & can_pay),
        )
    }
}

impl Listed for Order {
    const ALL: &'static [Self] =
        &[Self::Trainer, Self::Scrapper, Self::Defend, Self::TrainerPower, Self::ScrapperPower, Self::Pass];
    const PASS: Self = Self::Pass;

    #[inline]
    fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["trainer", "pokemon", "defend", "trainer-power", "pokemon-power", "pass"][self.index()])
    }
}
