//! A battle as a seed plus choices: a replay when it is finished, a saved game when it is not.

use std::sync::Arc;

use super::Seat;
use crate::{
    ai::Note,
    rules::{Battle, ByGame, Classic, Ending, Forfeit, FreeFight, Game, Outcome, Setup, Side},
};

pub(crate) type AnyRecord = ByGame<Record<FreeFight>, Record<Classic>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<G: Game> {
    /// With the teams as lined up.
    pub(crate) setup: Setup<G>,
    pub(crate) names: [String; 2],
    /// `None` in a file that doesn't say.
    pub(crate) seats: Option<[Seat; 2]>,
    pub(crate) seed: u64,
    pub(crate) challenge: Option<String>,
    /// Every one is legal where it stands.
    pub(crate) rows: Vec<Row<G>>,
    pub(crate) forfeit: Option<Forfeit>,
    pub(crate) resume: Option<Resume<G>>,
}

/// Both sides' choices for a turn, or for a Classic replacement.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row<G: Game> {
    pub(crate) choices: [G::Choice; 2],
    pub(crate) notes: [Note; 2],
}

/// What a saved game needs besides the battle and its seats.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resume<G: Game> {
    /// Whether two people play at once on one keyboard.
    pub(crate) shared_keys: bool,
    /// Whether it was taken up from the middle of another battle, and so counts for no record.
    pub(crate) practice: bool,
    /// In a best of three, the wins before this battle.
    pub(crate) series: Option<[u8; 2]>,
    /// The draws before this battle.
    pub(crate) draws: u32,
    /// Whether each side gets a new team for the next battle.
    pub(crate) dealt: [bool; 2],
    /// What those teams are dealt from, unless it is built in.
    pub(crate) roster: Option<Arc<[G::Member]>>,
    /// Names the battle until its result has been stored, so that storing it again does nothing.
    pub(crate) result_id: Option<u64>,
}

// Deriving this would ask for a default team member.
impl<G: Game> Default for Resume<G> {
    fn default() -> Self {
        Self {
            shared_keys: false,
            practice: false,
            series: None,
            draws: 0,
            dealt: [false; 2],
            roster: None,
            result_id: None,
        }
    }
}

/// The wins that end a best of three.
pub(crate) const SERIES_WINS: u8 = 2;

impl<G: Game> Record<G> {
    pub(crate) fn new(setup: Setup<G>, names: [String; 2], seed: u64) -> Self {
        Self { setup, names, seats: None, seed, challenge: None, rows: Vec::new(), forfeit: None, resume: None }
    }

    /// The battle after its first `rows` rows, or after all if there are fewer.
    pub(crate) fn battle_at(&self, rows: usize) -> Battle<G> {
        let mut battle = Battle::new(self.setup.clone(), self.seed);
        let played = self.rows.iter().take(rows).try_for_each(|row| battle.step(row.choices));
        debug_assert!(played.is_ok(), "a record holds only legal rows");
        battle
    }

    /// The same battle, cut short just before row number `row`.
    #[must_use]
    pub(crate) fn up_to(&self, row: usize) -> Self {
        Self { rows: self.rows.iter().take(row).cloned().collect(), forfeit: None, resume: None, ..self.clone() }
    }

    /// Drops what only this machine's own battles may say: a save's keys, a challenge, and which bot played.
    pub(crate) fn make_anonymous(&mut self) {
        self.resume = None;
        self.challenge = None;
        for seat in self.seats.iter_mut().flatten().filter(|seat| **seat != Seat::Person) {
            *seat = Seat::unnamed_program();
        }
    }

    pub(crate) fn is_won_by(&self, side: Side) -> bool {
        self.ending().map(Ending::outcome) == Some(Outcome::Win(side))
    }

    /// `None` while the battle is unfinished.
    pub(crate) fn ending(&self) -> Option<Ending> {
        match &self.forfeit {
            Some(forfeit) => Some(forfeit.ending()),
            None => G::ending(&self.latest().state),
        }
    }

    /// The battle after all its rows.
    pub(crate) fn latest(&self) -> Battle<G> {
        self.battle_at(self.rows.len())
    }
}
