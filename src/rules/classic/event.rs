//! What happens in a Classic battle. Each event is reported with the state just after it, and a
//! side stands for its active scrapper in that state.

use super::{Choice, Condition, Item, MoveSlot, Stat};
use crate::rules::{Effectiveness, Ending, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    ChoicesRevealed([Choice; 2]),
    Withdrew(Side),
    SentOut(Side),
    ItemUsed {
        side: Side,
        item: Item,
    },
    MoveUsed {
        side: Side,
        slot: MoveSlot,
    },
    /// The attempt to move was lost.
    Hindered {
        side: Side,
        by: Hindrance,
    },
    /// This side's move missed.
    Missed(Side),
    /// This side is immune to the move.
    Unaffected(Side),
    /// This side's move or item changed nothing.
    NothingHappened(Side),
    /// `side` is the one hit, by the other side's move in `slot`.
    Hit {
        side: Side,
        slot: MoveSlot,
        damage: u16,
        critical: bool,
        effectiveness: Effectiveness,
    },
    Hurt {
        side: Side,
        damage: u16,
        cause: Cause,
    },
    Healed {
        side: Side,
        amount: u16,
    },
    /// `change` is what really changed: 0 at the limit.
    StageChanged {
        side: Side,
        stat: Stat,
        change: i8,
    },
    Afflicted {
        side: Side,
        condition: Condition,
    },
    Cured {
        side: Side,
        condition: Condition,
    },
    Confused(Side),
    ConfusionEnded(Side),
    RainStarted,
    RainStopped,
    Fainted(Side),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Condition(Condition),
    Flinch,
    Recharge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Condition(Condition),
    Confusion,
    Recoil,
}
