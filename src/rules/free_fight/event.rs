//! What happens in a Free Fight battle. Each event is reported with the state just after it.

use super::Order;
use crate::rules::{Effectiveness, Ending, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    OrdersRevealed([Order; 2]),
    /// This side has read the other, so its blow will be doubled.
    Read(Side),
    /// The rival's hidden habit has shown often enough to be known.
    HabitSpotted,
    /// The rival has been read so often that it takes up another habit.
    HabitChanged,
    /// This side's scrapper steps in front of its trainer.
    Guarded(Side),
    /// This side's scrapper has just replaced a fallen one, and so acts first.
    FreshLegs(Side),
    RageSpent {
        side: Side,
        cost: u16,
    },
    Struck(Strike),
    Healed {
        side: Side,
        amount: u16,
    },
    /// This side's order came too late: its scrapper or its trainer had already fallen.
    Outsped(Side),
    Fainted(Side),
    Backlash {
        side: Side,
        damage: u16,
    },
    SentOut(Side),
    RageGained([u16; 2]),
    Ended(Ending),
    /// One of the `quirks` of this side's scrapper fires. The events of what it does follow.
    Quirk {
        side: Side,
        index: u8,
        amount: u16,
    },
    /// A quirk takes HP from this side.
    Hurt {
        side: Side,
        target: Target,
        damage: u16,
    },
    TrainerHealed {
        side: Side,
        amount: u16,
    },
    RageChanged {
        side: Side,
        change: i16,
    },
    /// This side's next blow gains damage, or loses it.
    Boosted {
        side: Side,
        change: i16,
    },
    /// The trainer gains shield, or the scrapper padding.
    Covered {
        side: Side,
        target: Target,
        amount: u16,
    },
    /// Shield or padding soaks up some of the damage that comes next.
    Absorbed {
        side: Side,
        target: Target,
        amount: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub(crate) by: Side,
    pub(crate) target: Target,
    /// The HP that the target lost.
    pub(crate) damage: u16,
    pub(crate) power: bool,
    /// A defender's answer to an attack on its trainer.
    pub(crate) counter: bool,
    /// Whether the other side's defence softened it.
    pub(crate) guarded: bool,
    pub(crate) effectiveness: Effectiveness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Trainer,
    Scrapper,
}
