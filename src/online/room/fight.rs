//! One battle of a room, with all its secrets.

use crate::{
    ai::{Decision, SeatDriver},
    data::{Record, Row},
    online::protocol::Turn,
    rules::{Battle, Dice, Ending, Forfeit, Game, Lineup, Roll, Side},
};

/// Later reasons are dropped, so that an endless battle can't swell its file.
const MOST_ROWS_WITH_REASONS: usize = 1000;

#[derive(Clone, Debug)]
pub(super) struct Fight<G: Game> {
    pub(super) record: Record<G>,
    pub(super) battle: Battle<G>,
    /// One for each of the record's rows.
    pub(super) turns: Vec<Turn<G>>,
}

/// Dice that note what they show.
struct NotedDice<'a> {
    dice: &'a mut Dice,
    rolls: Vec<u32>,
}

impl Roll for NotedDice<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        *self.rolls.push_mut(self.dice.roll(sides))
    }
}

impl<G: Game> Fight<G> {
    /// Goes on from the end of `record`.
    pub(super) fn new(mut record: Record<G>) -> Self {
        let rows = std::mem::take(&mut record.rows);
        let mut fight = Self { battle: record.battle_at(0), record, turns: Vec::new() };
        rows.into_iter().for_each(|row| fight.play_row(row));
        fight
    }

    /// `seed` is for the seat's own chance. It must not be the battle's, which a seat could then search for.
    pub(super) fn seat(&self, side: Side, seed: u64) -> SeatDriver<'_, G> {
        let Battle { setup, state, .. } = &self.battle;
        SeatDriver { setup, state, side, seed, rows: self.turns.len() as u32 }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.record.forfeit.as_ref().map(Forfeit::ending).or(G::ending(&self.battle.state))
    }

    pub(super) fn line_up(&mut self, lineups: [Lineup; 2]) {
        for side in Side::BOTH {
            self.record.setup.line_up(side, lineups[side]);
        }
        self.battle = self.record.battle_at(0);
    }

    /// Both must be legal.
    pub(super) fn play(&mut self, [a, b]: [Decision<G>; 2]) {
        let notes = if self.turns.len() < MOST_ROWS_WITH_REASONS { [a.note, b.note] } else { Default::default() };
        self.play_row(Row { choices: [a.choice, b.choice], notes });
    }

    fn play_row(&mut self, row: Row<G>) {
        let Battle { setup, state, dice } = &mut self.battle;
        let mut dice = NotedDice { dice, rolls: Vec::new() };
        G::step(setup, state, row.choices, &mut dice, &mut ());
        self.turns.push(Turn { choices: row.choices, rolls: dice.rolls });
        self.record.rows.push(row);
    }
}
