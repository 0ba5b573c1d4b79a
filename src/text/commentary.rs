//! What each game has to be able to say.

use super::Narrator;
use crate::{
    ai::Reason,
    coach::Mistake,
    data::Record,
    rules::{Battle, Game, Side},
};

pub(crate) trait Commentary: Game {
    /// One short line; `None` for an event that isn't worth one.
    fn event(n: &Narrator<Self>, event: &Self::Event, after: &Self::State) -> Option<String>;
    /// A label, such as "Switch to Kettle".
    fn choice(n: &Narrator<Self>, before: &Self::State, side: Side, choice: Self::Choice) -> String;
    fn reason(n: &Narrator<Self>, before: &Self::State, side: Side, reason: &Reason) -> String;
    /// What a choice sets out to do, as a clause in the present tense.
    fn plan(n: &Narrator<Self>, before: &Self::State, side: Side, choice: Self::Choice) -> Option<String>;
    /// What a side did with its turn, as a clause; `None` if it had nothing to do.
    fn deed(n: &Narrator<Self>, played: &PlayedRow<Self>, side: Side) -> Option<String>;
    /// What was wrong with a costly choice; `None` if no plain reason fits.
    fn flaw(n: &Narrator<Self>, record: &Record<Self>, mistake: &Mistake<Self>) -> Option<Flaw>;
    /// How a side stands, in one line.
    fn standing(n: &Narrator<Self>, state: &Self::State, side: Side) -> String;
}

pub(crate) struct Flaw {
    pub(super) key: &'static str,
    pub(super) text: String,
}

/// One row of a record, played out.
pub(crate) struct PlayedRow<G: Game> {
    pub(super) before: G::State,
    pub(super) choices: [G::Choice; 2],
    pub(super) events: Vec<(G::Event, G::State)>,
    pub(super) after: G::State,
}

impl<G: Game> PlayedRow<G> {
    pub(super) fn of(record: &Record<G>, row: usize) -> Option<Self> {
        Self::play(&mut record.battle_at(row), record.rows.get(row)?.choices)
    }

    pub(super) fn play(battle: &mut Battle<G>, choices: [G::Choice; 2]) -> Option<Self> {
        let before = battle.state;
        let mut events = Vec::new();
        battle.step_into(choices, &mut events).ok()?;
        Some(Self { before, choices, events, after: battle.state })
    }

    pub(super) fn has(&self, wanted: G::Event) -> bool {
        self.events.iter().any(|(event, _)| *event == wanted)
    }
}
