//! The states that a turn goes through.

use bevy::prelude::*;

use crate::rules::{Game, Phase};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum TurnPhase {
    /// There is no battle.
    #[default]
    Idle,
    Lineup,
    OrderCollection,
    Resolution,
    EndOfTurn,
    FaintReplacement,
    RageGain,
    Over,
}

impl From<Phase> for TurnPhase {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::OrderCollection => Self::OrderCollection,
            Phase::Resolution => Self::Resolution,
            Phase::EndOfTurn => Self::EndOfTurn,
            Phase::FaintReplacement => Self::FaintReplacement,
            Phase::RageGain => Self::RageGain,
            Phase::Over => Self::Over,
        }
    }
}

impl TurnPhase {
    /// Whether this phase needs both seats' answers.
    pub(crate) fn waits<G: Game>(self) -> bool {
        match self {
            Self::Lineup | Self::OrderCollection => true,
            Self::FaintReplacement => G::waits_in(Phase::FaintReplacement),
            _ => false,
        }
    }
}

pub(crate) fn is_waiting<G: Game>(phase: Res<State<TurnPhase>>) -> bool {
    phase.waits::<G>()
}

/// False from a change of phase until the frame in which the new one is entered.
pub(crate) fn is_settled(next: Res<NextState<TurnPhase>>) -> bool {
    matches!(*next, NextState::Unchanged)
}
