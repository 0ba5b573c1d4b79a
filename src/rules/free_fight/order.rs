//! A trainer's orders.

use std::{fmt, hint::select_unpredictable};

use serde::{Deserialize, Serialize};

use crate::rules::{Legal, Listed};

/// What a trainer tells its scrapper to do. It displays as files and the bot protocol write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Order {
    /// The basic attack, at the other trainer.
    Trainer,
    /// The basic attack, at the other scrapper.
    Scrapper,
    /// Stand in front of the trainer.
    Defend,
    /// The power attack, at the other trainer.
    TrainerPower,
    /// The power attack, at the other scrapper.
    ScrapperPower,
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
    pub(crate) const CHOSEN: [Self; 3] = [Self::Trainer, Self::Scrapper, Self::Defend];

    pub(crate) fn id(self) -> &'static str {
        ["trainer", "scrapper", "defend", "pass"][self as usize]
    }

    /// A guard beats an attack on the trainer, which beats an attack on the scrapper, which beats a guard.
    pub(crate) fn beaten_by(self) -> Self {
        match self {
            Self::Trainer => Self::Defend,
            Self::Defend => Self::Scrapper,
            Self::Scrapper | Self::Pass => Self::Trainer,
        }
    }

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

    /// The rage that this order takes.
    #[inline]
    pub(super) fn cost(self, power_cost: u16) -> u16 {
        // A mask, for the same reason as in `aim`.
        const PAYS: &[u16; 6] = &[0, 0, 0, !0, !0, 0];
        PAYS[self as usize] & power_cost
    }

    /// The orders of a trainer that has a scrapper.
    #[inline]
    pub(super) fn legal(foe_has_scrapper: bool, can_pay: bool) -> Legal<Self> {
        let bits = |orders: &[Self]| orders.iter().fold(0, |bits, &order| bits | 1 << order as u16);
        let all = bits(&Self::ALL[..Self::Pass as usize]);
        let in_reach = if foe_has_scrapper { all } else { bits(&[Self::Trainer, Self::TrainerPower]) };
        let free = bits(&[Self::Trainer, Self::Scrapper, Self::Defend]);
        Legal::from_bits(in_reach & select_unpredictable(can_pay, all, free))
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

    /// Unlike reading `ALL`, this compiles to nothing.
    #[inline]
    fn at(index: usize) -> Self {
        match index {
            0 => Self::Trainer,
            1 => Self::Scrapper,
            2 => Self::Defend,
            3 => Self::TrainerPower,
            4 => Self::ScrapperPower,
            _ => Self::Pass,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["trainer", "pokemon", "defend", "trainer-power", "pokemon-power", "pass"][self.index()])
    }
}
