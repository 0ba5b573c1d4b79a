//! Keepsakes: a quirk that the team carries, changes to the run's rules, or both.

use std::sync::LazyLock;

use serde::Deserialize;

use super::reading::{deserialized, read_all};
use crate::{
    data::{Node, Parsed, read_name, read_quirk_named},
    lang::Name,
    rules::free_fight::Quirk,
};

#[derive(Debug)]
pub(crate) struct Keepsake {
    pub(crate) id: String,
    pub(crate) name: Name,
    pub(crate) family: Family,
    pub(crate) is_rare: bool,
    pub(crate) quirk: Option<Quirk>,
    pub(crate) carriers: Carriers,
    /// The quirk's amount is for each so many of something, counted as a bout begins.
    pub(crate) for_each: Option<(u16, Tally)>,
    pub(crate) modifiers: Vec<Modifier>,
}

/// The way of playing that it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    #[default]
    Brawl,
    Guard,
    Rage,
    Reads,
    Thrift,
}

/// Which of the team get its quirk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Carriers {
    #[default]
    All,
    /// Those with at least two team-mates from their room.
    RoomTrio,
    /// Those with a team-mate of their type.
    TypePair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tally {
    Pennies,
    Keepsakes,
    /// The scrapper's own.
    Dents,
    /// In the whole run.
    Reads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Modifier {
    /// In percent, for the whole team.
    Hp(i16),
    Damage(i16),
    Speed(i16),
    /// More pennies for each read.
    ReadPay(u16),
    WinPay(u16),
    /// After a bout, a penny for each so many that are held.
    Interest(u16),
    /// Off every price at the stall.
    Discount(u16),
    FreeRummages(u16),
    /// More room for keepsakes.
    Shelf(u16),
    /// Every scrapper at the stall is a twin of one of the team.
    Twins,
    NoDents,
    Tireless,
    /// Rivals never bluff, hide a habit or change one.
    Foresight,
}

impl Tally {
    /// Without a limit, the best play would be never to shop.
    pub(crate) const MOST_PENNIES: u16 = 12;
}

impl Modifier {
    /// Of one that changes the run's economy.
    pub(crate) fn amount(self) -> Option<u16> {
        match self {
            Self::ReadPay(amount)
            | Self::WinPay(amount)
            | Self::Interest(amount)
            | Self::Discount(amount)
            | Self::FreeRummages(amount)
            | Self::Shelf(amount) => Some(amount),
            _ => None,
        }
    }
}

impl Keepsake {
    pub(crate) fn price(&self) -> u16 {
        if self.is_rare { 9 } else { 6 }
    }

    /// What the stall gives for it.
    pub(crate) fn resale(&self) -> u16 {
        self.price() / 2
    }
}

impl PartialEq for Keepsake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

pub(crate) fn keepsakes() -> &'static [Keepsake] {
    static ALL: LazyLock<Vec<Keepsake>> = LazyLock::new(|| {
        read_all("keepsakes.json", include_str!("../../../resources/career/keepsakes.json"), read_keepsake)
    });
    &ALL
}

pub(crate) fn keepsake(id: &str) -> Option<&'static Keepsake> {
    keepsakes().iter().find(|keepsake| keepsake.id == id)
}

pub(super) fn read_keepsake(keepsake: Node) -> Parsed<Keepsake> {
    Ok(Keepsake {
        id: keepsake.get("id")?.name()?,
        name: read_name(keepsake, "name")?,
        family: keepsake.get_or("family", Family::default(), deserialized)?,
        is_rare: keepsake.get_or("rare", false, Node::flag)?,
        quirk: keepsake.optional("quirk", |quirk| read_quirk_named(quirk, keepsake))?,
        carriers: keepsake.get_or("carriers", Carriers::default(), deserialized)?,
        for_each: keepsake.optional("for-each", deserialized)?,
        modifiers: keepsake.get_or("modifiers", Vec::new(), deserialized)?,
    })
}
