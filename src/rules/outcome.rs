//! How a battle ends.

use serde::{Deserialize, Serialize};

use super::Side;

/// The result of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// Each side's half points, which add up exactly.
    #[inline]
    pub(crate) fn halves(self) -> [u8; 2] {
        match self {
            Self::Win(winner) => winner.pair(2, 0),
            Self::Draw => [1, 1],
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Win(side) => side.id(),
            Self::Draw => "draw",
        }
    }

    /// What a bot on `side` is told.
    pub(crate) fn result_for(self, side: Side) -> &'static str {
        ["loss", "draw", "win"][usize::from(self.halves()[side])]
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
    /// Both bots failed on the same ask. Nobody won, and nobody scores.
    DoubleForfeit,
}

impl Ending {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::KnockOut(loser) | Self::WipeOut(loser) | Self::Forfeit(loser) => Outcome::Win(loser.foe()),
            Self::DoubleKnockOut | Self::NoScrapperLeft | Self::TurnLimit | Self::DoubleForfeit => Outcome::Draw,
        }
    }

    /// Each side's half points.
    #[inline]
    pub(crate) fn halves(self) -> [u8; 2] {
        if self == Self::DoubleForfeit { [0, 0] } else { self.outcome().halves() }
    }

    pub(crate) fn is_forfeit(self) -> bool {
        matches!(self, Self::Forfeit(_) | Self::DoubleForfeit)
    }
}

/// Why a bot could not choose. It forfeits the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    OutOfMemory,
    OutOfDisk,
    TooManyProcesses,
    /// It wasn't asked, having run out of time too often.
    Dropped,
    /// It left a match between machines, or stayed away until its foe claimed the win.
    Left,
}

impl FaultKind {
    pub(crate) const ALL: [Self; 14] = [
        Self::Crashed,
        Self::TimedOut,
        Self::NotReading,
        Self::FloodedOutput,
        Self::FloodedErrors,
        Self::NotJson,
        Self::WrongId,
        Self::IllegalChoice,
        Self::Resigned,
        Self::OutOfMemory,
        Self::OutOfDisk,
        Self::TooManyProcesses,
        Self::Dropped,
        Self::Left,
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
            Self::OutOfMemory => "out-of-memory",
            Self::OutOfDisk => "out-of-disk",
            Self::TooManyProcesses => "too-many-processes",
            Self::Dropped => "dropped",
            Self::Left => "left",
        }
    }

    pub(crate) fn is_over_limit(self) -> bool {
        matches!(self, Self::OutOfMemory | Self::OutOfDisk | Self::TooManyProcesses)
    }

    /// Whether the arena waited out the whole move time for it, or would have.
    pub(crate) fn is_silence(self) -> bool {
        matches!(self, Self::TimedOut | Self::NotReading | Self::Dropped)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub(crate) side: Side,
    pub(crate) fault: Fault,
    /// The other side's fault, if it failed on the same ask.
    pub(crate) foe: Option<Fault>,
}

impl Forfeit {
    pub(crate) fn new(side: Side, fault: Fault) -> Self {
        Self { side, fault, foe: None }
    }

    /// `None` if neither side has a fault.
    #[inline]
    pub(crate) fn of(faults: [Option<Fault>; 2]) -> Option<Self> {
        match faults {
            [Some(fault), foe] => Some(Self { side: Side::A, fault, foe }),
            [None, fault] => Some(Self::new(Side::B, fault?)),
        }
    }

    pub(crate) fn ending(&self) -> Ending {
        if self.foe.is_some() { Ending::DoubleForfeit } else { Ending::Forfeit(self.side) }
    }

    pub(crate) fn fault_of(&self, side: Side) -> Option<&Fault> {
        if side == self.side { Some(&self.fault) } else { self.foe.as_ref() }
    }

    pub(crate) fn faults(&self) -> impl Iterator<Item = (Side, &Fault)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.fault_of(side)?)))
    }
}
