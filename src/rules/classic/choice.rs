//! What a Classic side can do with its turn.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use crate::rules::{Listed, MAX_CHOICES};

/// A Classic choice. Places count from 0 here, and from 1 when displayed, as in files and the bot protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Choice {
    /// Use the move in this place. With no PP left at all, `Move(0)` is Struggle.
    Move(u8),
    /// Send out the scrapper in this place.
    Switch(u8),
    /// Use an item on the active scrapper.
    Item(Item),
    /// Do nothing: while recharging, or while only the other side replaces a scrapper.
    Pass,
}

impl Listed for Choice {
    const ALL: &'static [Self] = &[
        Self::Move(0),
        Self::Move(1),
        Self::Move(2),
        Self::Move(3),
        Self::Switch(0),
        Self::Switch(1),
        Self::Switch(2),
        Self::Switch(3),
        Self::Switch(4),
        Self::Switch(5),
        Self::Item(Item::MaxPotion),
        Self::Item(Item::FullHeal),
        Self::Pass,
    ];
    const PASS: Self = Self::Pass;

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Move(slot @ 0..4) => usize::from(slot),
            Self::Switch(slot @ 0..6) => 4 + usize::from(slot),
            Self::Item(item) => 10 + item as usize,
            Self::Pass => 12,
            Self::Move(_) | Self::Switch(_) => MAX_CHOICES,
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Move(slot) => write!(formatter, "move {}", usize::from(slot) + 1),
            Self::Switch(slot) => write!(formatter, "switch {}", usize::from(slot) + 1),
            Self::Item(item) => write!(formatter, "item {}", item.id()),
            Self::Pass => formatter.write_str("pass"),
        }
    }
}

/// Something that a computer rival may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Item {
    /// Restores all HP.
    MaxPotion,
    /// Cures the condition and confusion.
    FullHeal,
}

impl Item {
    pub(crate) const ALL: [Self; 2] = [Self::MaxPotion, Self::FullHeal];

    pub(crate) fn id(self) -> &'static str {
        ["max-potion", "full-heal"][self as usize]
    }
}

/// How many of each item a side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bag(pub(crate) [u16; 2]);

impl Index<Item> for Bag {
    type Output = u16;

    fn index(&self, item: Item) -> &u16 {
        &self.0[item as usize]
    }
}

impl IndexMut<Item> for Bag {
    fn index_mut(&mut self, item: Item) -> &mut u16 {
        &mut self.0[item as usize]
    }
}
