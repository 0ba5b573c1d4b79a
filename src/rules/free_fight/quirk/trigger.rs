//! When a quirk fires: its moment and its test.

use std::ops::RangeInclusive;

use super::MOST_AMOUNT;
use crate::rules::{TEAM_SIZE, Type, free_fight::words::words};

words! {
    /// A point in a turn. They come in this order.
    Moment {
        /// Its trainer reads the foe's order, which only happens in the Career.
        Read = "read",
        /// The start of its first turn out. Any earlier, and no preview could be both exact and blind to the bench.
        Enter = "enter",
        TurnStart = "turn-start",
        Defend = "defend",
        Attack = "attack",
        Counter = "counter",
        Hit = "hit",
        TrainerHit = "trainer-hit",
        Faint = "faint",
        /// The foe's scrapper faints.
        KnockOut = "knock-out",
        TurnEnd = "turn-end",
    }
}

/// Something that is true or not of the battle as the turn began, with both orders known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Test {
    Fact(Fact),
    Gauge(Gauge, u16),
    Type(Type),
    FoeType(Type),
}

words! {
    /// A test that needs no figure.
    Fact {
        Unhurt = "unhurt",
        /// Its trainer has less HP than the other.
        Behind = "behind",
        Ahead = "ahead",
        Faster = "faster",
        Slower = "slower",
        AtTrainer = "at-trainer",
        AtScrapper = "at-scrapper",
        Defending = "defending",
        Power = "power",
        FoeAtTrainer = "foe-at-trainer",
        FoeAtScrapper = "foe-at-scrapper",
        FoeDefending = "foe-defending",
        FoePower = "foe-power",
        AfterTrainer = "after-trainer",
        AfterScrapper = "after-scrapper",
        AfterDefend = "after-defend",
        /// Its trainer's aim is the same as last turn.
        Repeat = "repeat",
        Change = "change",
    }
}

words! {
    /// A test against a figure.
    Gauge {
        HpBelow = "hp-below",
        FoeHpBelow = "foe-hp-below",
        TrainerBelow = "trainer-below",
        FoeTrainerBelow = "foe-trainer-below",
        RageFrom = "rage-from",
        RageBelow = "rage-below",
        FoeRageFrom = "foe-rage-from",
        /// Its place in the line-up, from 1.
        Slot = "slot",
        SlotFrom = "slot-from",
        TurnFrom = "turn-from",
        TurnUntil = "turn-until",
        TurnEvery = "turn-every",
        /// Which of its own turns this is, from 1.
        TurnOut = "turn-out",
    }
}

impl Test {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Fact(fact) => fact.id(),
            Self::Gauge(gauge, _) => gauge.id(),
            Self::Type(_) => "type",
            Self::FoeType(_) => "foe-type",
        }
    }
}

impl Gauge {
    /// The figures that make sense.
    pub(crate) fn figures(self) -> RangeInclusive<u16> {
        match self {
            Self::HpBelow | Self::FoeHpBelow | Self::TrainerBelow | Self::FoeTrainerBelow | Self::TurnOut => 1..=100,
            Self::Slot | Self::SlotFrom => 1..=TEAM_SIZE as u16,
            _ => 1..=MOST_AMOUNT,
        }
    }
}
