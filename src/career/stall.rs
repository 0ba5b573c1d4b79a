//! The stall, and what is on it.

use super::{Keepsake, Member, Upgrade};

const UPGRADE_PRICE: u16 = 4;
const REPAIR_PRICE: u16 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stall {
    pub(crate) lots: Vec<Lot>,
    /// In this visit.
    pub(crate) rummages: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lot {
    pub(crate) ware: Ware,
    /// Before any discount.
    pub(crate) price: u16,
    /// It stays through a rummage, and for the next visit.
    pub(crate) is_held: bool,
    pub(crate) is_sold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ware {
    /// Merges with its twin, or else takes the place of one of the team.
    Scrapper(Member),
    Keepsake(&'static Keepsake),
    /// For one of the team.
    Upgrade(Upgrade),
    /// Takes out the whole team's dents.
    Repair,
}

impl Lot {
    pub(super) fn new(ware: Ware) -> Self {
        let price = match &ware {
            Ware::Scrapper(found) => u16::from(found.stars) + 2,
            Ware::Keepsake(keepsake) => keepsake.price(),
            Ware::Upgrade(_) => UPGRADE_PRICE,
            Ware::Repair => REPAIR_PRICE,
        };
        Self { ware, price, is_held: false, is_sold: false }
    }
}

impl Ware {
    /// The same thing, whatever its stars.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Scrapper(one), Self::Scrapper(other)) => one.is(other.entry),
            _ => self == other,
        }
    }
}
