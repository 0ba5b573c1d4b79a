//! What is to be played, and by whom.

use super::Start;
use crate::{
    ai::Ai,
    arena::Bot,
    data::{Challenge, Matchup, Portable, Record, challenge},
    lang::Lang,
    rules::Side,
};

#[derive(Clone)]
pub(in crate::gui) struct Plan<G: Portable> {
    pub(in crate::gui) matchup: Matchup<G>,
    /// A seat with no bot is a person's.
    pub(in crate::gui) seats: [Option<Bot>; 2],
    /// Whether two people each have their own keys, rather than taking turns at the screen.
    pub(in crate::gui) shared_keys: bool,
    pub(in crate::gui) best_of_three: bool,
    pub(in crate::gui) purpose: Purpose<G>,
}

#[derive(Clone)]
pub(in crate::gui) enum Purpose<G: Portable> {
    Contest,
    /// Taken up from the middle of another battle, so it counts for nothing.
    Practice,
    /// A challenge's trick, played for the viewer against each AI in turn.
    Showcase,
    /// This record's choices are played again.
    Viewing(Box<Record<G>>),
}

impl<G: Portable> Plan<G> {
    pub(in crate::gui) fn new(matchup: Matchup<G>, seats: [Option<Bot>; 2]) -> Self {
        Self { matchup, seats, shared_keys: false, best_of_three: false, purpose: Purpose::Contest }
    }

    /// A plan with the rules and teams of `record`.
    pub(in crate::gui) fn like(record: &Record<G>, seats: [Option<Bot>; 2]) -> Self {
        let teams = Side::BOTH.map(|side| Some(record.setup.team(side).cloned().collect()));
        let challenge = record.challenge.as_deref().and_then(|id| challenge(id).ok());
        Self::new(Matchup { teams, challenge, ..Matchup::new(record.setup.rules) }, seats)
    }

    pub(in crate::gui) fn viewing(record: Record<G>) -> (Self, Start<G>) {
        let start = Start::midway(&record, 0);
        let plan = Self::like(&record, [None, None]);
        (Self { purpose: Purpose::Viewing(Box::new(record)), ..plan }, start)
    }

    pub(in crate::gui) fn script(&self) -> Option<&Record<G>> {
        match &self.purpose {
            Purpose::Viewing(record) => Some(record),
            _ => None,
        }
    }

    pub(in crate::gui) fn is_human(&self, side: Side) -> bool {
        self.seats[side].is_none() && self.script().is_none()
    }

    pub(in crate::gui) fn is_hot_seat(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_human(side))
    }

    pub(in crate::gui) fn is_watched(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_human(side))
    }

    /// The side of a person who plays against a bot.
    pub(in crate::gui) fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(side.foe()))
    }

    pub(in crate::gui) fn builtin(&self, side: Side) -> Option<Ai> {
        match self.seats[side] {
            Some(Bot::Builtin(ai)) => Some(ai),
            _ => None,
        }
    }

    /// What the commentary calls each side.
    pub(in crate::gui) fn names(&self, lang: Lang) -> [String; 2] {
        let corners = Side::BOTH.map(|side| lang.term("side", side.id()));
        let seated =
            Side::BOTH.map(|side| self.seats[side].as_ref().map_or(corners[side].clone(), |bot| bot.name(lang)));
        match (self.script(), self.matchup.challenge) {
            (Some(record), _) => record.names.clone(),
            (None, Some(challenge)) => [corners[Side::A].clone(), host_text(lang, challenge, "name")],
            (None, None) if seated[0] == seated[1] => corners,
            (None, None) => seated,
        }
    }
}

pub(in crate::gui) fn challenge_text(lang: Lang, challenge: &Challenge, part: &str) -> String {
    lang.term("challenge", &format!("{}-{part}", challenge.id))
}

/// What a challenge's rival is called, or says.
pub(in crate::gui) fn host_text(lang: Lang, challenge: &Challenge, part: &str) -> String {
    lang.term("rival", &format!("{}-{part}", challenge.host.as_deref().unwrap_or("plain")))
}

pub(in crate::gui) fn fresh_seed() -> u64 {
    u64::from(rand::random::<u32>())
}
