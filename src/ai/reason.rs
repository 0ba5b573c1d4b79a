//! Why an AI chose as it did, as data, so that it can be stored and told in any language.

use serde::{Deserialize, Serialize};

use crate::rules::TEAM_SIZE;

/// Replays store these, so a variant's name and fields never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub(crate) enum Reason {
    /// A bot's own words.
    Said(Box<str>),
    AtRandom,
    /// The rule of thumb behind a Free Fight order.
    Order(OrderRule),
    /// The rule that picked the Classic move in `slot`.
    Move {
        rule: MoveRule,
        slot: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prediction: Option<Prediction>,
    },
    PotionByChance,
    PotionWhenLow,
    CureWhenHealthy,
    NextInLine,
    /// The points of each scrapper that could come out, by place.
    Points([Option<i8>; TEAM_SIZE]),
    /// A switch that the trick calls for.
    TrickSwitch,
    /// `master`'s search, and the chance to win that it saw, in percent.
    Searched {
        win_chance: u8,
        /// The index of the choice that it made. The first release didn't store it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        choice: Option<u8>,
    },
    /// The same from its Classic tree search, with the lines that it played out.
    Explored {
        win_chance: u8,
        iterations: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        choice: Option<u8>,
    },
    /// `master` leans on a habit: it expects the choice with this index, this often in percent.
    Habit {
        expects: u8,
        percent: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OrderRule {
    AlwaysTrainer,
    PowerWhenAffordable,
    WinningBlow,
    /// Both trainers can be knocked out this turn, and defending would only put it off.
    TradesKnockOuts,
    AvoidsKnockOut,
    BluntsPower,
    GuardPays,
    #[serde(rename = "pokemon-pays")]
    ScrapperPays,
    TrainerPays,
    /// Not the order that paid most, but near enough to keep the foe guessing.
    Mixing,
    /// A Career rival's habit.
    OutOfHabit,
    /// Against the answer to that habit.
    Bluff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MoveRule {
    SuperEffectiveType,
    AnyMove,
    PriorityKnockOut,
    KnockOut,
    Heal,
    Status,
    MostDamage,
    Trick,
}

/// After this many switches in a row, the target is the foe's scrapper in place `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Prediction {
    pub(crate) switches: u8,
    pub(crate) target: u8,
}
