//! How a battle ends.

use super::Side;

/// The result of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// 1 for a win by `side`, ½ for a draw and 0 for a loss.
    pub fn score(self, side: Side) -> f32 {
        match self {
            Self::Win(winner) => f32::from(winner == side),
            Self::Draw => 0.5,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Win(side) => side.id(),
            Self::Draw => "draw",
        }
    }
}

/// The rule that ended a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side's trainer is at 0 HP.
    KnockOut(Side),
    DoubleKnockOut,
    /// This side has no scrapper left, which loses in Classic.
    WipeOut(Side),
    NoScrapperLeft,
    TurnLimit,
    Forfeit(Side),
}

impl Ending {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::KnockOut(loser) | Self::WipeOut(loser) | Self::Forfeit(loser) => Outcome::Win(loser.foe()),
            Self::DoubleKnockOut | Self::NoScrapperLeft | Self::TurnLimit => Outcome::Draw,
        }
    }
}

/// Why a bot could not choose. It forfeits the battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    /// What the bot said or did, as plain text; may be empty.
    pub(crate) detail: String,
}

impl Fault {
    /// Gives up the battle, saying why.
    pub fn resign(why: &str) -> Self {
        Self::new(FaultKind::Resigned, why)
    }

    pub(crate) fn new(kind: FaultKind, detail: &str) -> Self {
        Self { kind, detail: crate::lang::plain(detail) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FaultKind {
    Crashed,
    TimedOut,
    NotReading,
    FloodedOutput,
    FloodedErrors,
    NotJson,
    WrongId,
    IllegalChoice,
    Resigned,
}

impl FaultKind {
    pub(crate) const ALL: [Self; 9] = [
        Self::Crashed,
        Self::TimedOut,
        Self::NotReading,
        Self::FloodedOutput,
        Self::FloodedErrors,
        Self::NotJson,
        Self::WrongId,
        Self::IllegalChoice,
        Self::Resigned,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::NotReading => "not-reading",
            Self::FloodedOutput => "flooded-output",
            Self::FloodedErrors => "flooded-errors",
            Self::NotJson => "not-json",
            Self::WrongId => "wrong-id",
            Self::IllegalChoice => "illegal-choice",
            Self::Resigned => "resigned",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub(crate) side: Side,
    pub(crate) fault: Fault,
}
