//! A trainer's orders.

use std::fmt;

use crate::rules::{Legal, Listed};

/// What a trainer tells its Pokémon to do. It displays as files and the bot protocol write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The basic attack, at the other trainer.
    Trainer,
    /// The basic attack, at the other Pokémon.
    Pokemon,
    /// Stand in front of the trainer.
    Defend,
    /// The power attack, at the other trainer.
    TrainerPower,
    /// The power attack, at the other Pokémon.
    PokemonPower,
    /// The only order of a trainer with no Pokémon left.
    Pass,
}

/// An order without its choice of attack: a row or column of the order table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Trainer,
    Pokemon,
    Defend,
    Pass,
}

impl Aim {
    pub(crate) const CHOSEN: [Self; 3] = [Self::Trainer, Self::Pokemon, Self::Defend];

    pub(crate) fn order(self, power: bool) -> Order {
        match (self, power) {
            (Self::Trainer, false) => Order::Trainer,
            (Self::Trainer, true) => Order::TrainerPower,
            (Self::Pokemon, false) => Order::Pokemon,
            (Self::Pokemon, true) => Order::PokemonPower,
            (Self::Defend, _) => Order::Defend,
            (Self::Pass, _) => Order::Pass,
        }
    }
}

impl Order {
    #[inline]
    pub(crate) fn aim(self) -> Aim {
        // A `match` compiles to a branch, which is mispredicted as often as not.
        const AIMS: &[Aim; 6] = &[Aim::Trainer, Aim::Pokemon, Aim::Defend, Aim::Trainer, Aim::Pokemon, Aim::Pass];
        AIMS[self as usize]
    }

    #[inline]
    pub(crate) fn is_power(self) -> bool {
        matches!(self, Self::TrainerPower | Self::PokemonPower)
    }

    /// The orders of a trainer that has a Pokémon.
    #[inline]
    pub(super) fn legal(foe_has_pokemon: bool, can_pay: bool) -> Legal<Self> {
        let bit = |order: Self, allowed: bool| u16::from(allowed) << order as u16;
        Legal::from_bits(
            bit(Self::Trainer, true)
                | bit(Self::Pokemon, foe_has_pokemon)
                | bit(Self::Defend, foe_has_pokemon)
                | bit(Self::TrainerPower, can_pay)
                | bit(Self::PokemonPower, foe_has_pokemon & can_pay),
        )
    }
}

impl Listed for Order {
    const ALL: &'static [Self] =
        &[Self::Trainer, Self::Pokemon, Self::Defend, Self::TrainerPower, Self::PokemonPower, Self::Pass];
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
