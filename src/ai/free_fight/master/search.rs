//! Iterative deepening over the matrix game of each turn.

use arrayvec::ArrayVec;

use super::{evaluation::Evaluator, habits::Forecast};
use crate::{
    ai::search::{Matrix, Meter, Table},
    rules::{
        Battle, Dice, Engine, FreeFight, Setup, Side, TEAM_SIZE,
        free_fight::{Aim, Corner, Order, Perks, State},
    },
};

/// The most orders that are ever legal at once.
pub(super) const ORDERS: usize = 5;
const DEEPEST: u8 = 60;
/// An order is searched to the full depth if it scores within this of the best.
const MARGIN: f32 = 0.02;
const MOST_ENTRIES: usize = 1 << 20;
/// Against a habit, a score keeps this much of its distance from a draw each turn, so wins come sooner.
const PATIENCE: f32 = 0.998;

/// One guess at the order of the foe's bench.
struct World {
    setup: Setup<FreeFight>,
    evaluator: Evaluator,
}

/// Both corners, both corners' perks, and the world with the turn.
type Key = (u64, u64, u64, u64, u64);

#[derive(Clone, Copy)]
struct Entry {
    score: f32,
    /// How many turns were searched; `u8::MAX` if every line reached the end.
    depth: u8,
}

/// A search of one position, for one side.
pub(super) struct Search<'a> {
    /// One for each scrapper that the foe may send out next.
    worlds: ArrayVec<World, TEAM_SIZE>,
    root: State,
    side: Side,
    /// What the foe is taken to do. Without one it plays its best mix.
    forecast: Option<&'a Forecast>,
    table: Table<Key, Entry>,
    /// How many scores so far rest on the evaluation.
    guesses: u64,
    /// The rules ask for dice, and never roll them.
    dice: Dice,
}

impl<'a> Search<'a> {
    /// Treats the order of the foe's bench in `battle` as a guess.
    pub(super) fn new(battle: &Battle<FreeFight>, side: Side) -> Self {
        let bench = (battle.state.corners[side.foe()].slot() + 1).min(TEAM_SIZE)..TEAM_SIZE;
        let worlds = (0..bench.len().max(1)).map(|turns| {
            let mut setup = battle.setup.clone();
            setup.teams[side.foe()][bench.clone()].rotate_left(turns);
            World { evaluator: Evaluator::new(&setup), setup }
        });
        let (root, dice) = (battle.state, battle.dice.clone());
        Self { worlds: worlds.collect(), root, side, forecast: None, table: Table::default(), guesses: 0, dice }
    }

    /// The same position, against a foe that keeps to `forecast`.
    pub(super) fn against(mut self, forecast: &'a Forecast) -> Self {
        self.table.clear();
        Self { forecast: Some(forecast), ..self }
    }

    /// The scores of this side's orders, by the foe's, at the greatest depth that `meter` allows.
    /// Against a forecast there is one column.
    pub(super) fn deepen(&mut self, mut meter: Meter) -> Matrix<ORDERS> {
        let mut game = self.at_depth(1, &mut meter);
        for depth in 2..=DEEPEST {
            // Stopping at the first sure win picks the shortest.
            if game.value() >= 1.0 {
                break;
            }
            let guesses = self.guesses;
            let deeper = self.at_depth(depth, &mut meter);
            if meter.is_spent() {
                break;
            }
            game = deeper;
            if self.guesses == guesses {
                break;
            }
        }
        game
    }

    /// Beyond depth 1, the result means nothing if `meter` is spent by the end.
    pub(super) fn at_depth(&mut self, depth: u8, meter: &mut Meter) -> Matrix<ORDERS> {
        let root = self.root;
        self.game(0, &root, depth, meter)
    }

    /// The turn's game. Orders that look bad at half the depth stay at that depth.
    fn game(&mut self, world: usize, state: &State, depth: u8, meter: &mut Meter) -> Matrix<ORDERS> {
        let (setup, sides) = (&self.worlds[world].setup, [self.side, self.side.foe()]);
        let legal = sides.map(|side| FreeFight::legal(setup, state, side));
        let [mine, theirs] = legal.map(|legal| legal.iter().collect::<ArrayVec<_, ORDERS>>());
        let habit = self.forecast.map(|forecast| forecast.likely(legal, sides.map(|side| state.corners[side].order)));
        let mut game = Matrix::new(mine.len(), if habit.is_some() { 1 } else { theirs.len() });

        let mut cell = |search: &mut Self, row: usize, column: usize, depth: u8| {
            #[cfg(test)]
            if super::tests::handicaps::is_denied(mine[row], legal[0]) {
                return 0.0;
            }
            let mut after = |reply| search.after(world, state, [mine[row], reply], depth - 1, meter);
            let Some(replies) = &habit else { return after(theirs[column]) };
            let score: f32 = replies.iter().map(|&(reply, chance)| chance * after(reply)).sum();
            0.5 + PATIENCE * (score - 0.5)
        };
        // The cells whose score may change with more depth.
        let mut unsettled = ArrayVec::<(usize, usize), { ORDERS * ORDERS }>::new();
        for row in 0..game.rows {
            for column in 0..game.columns {
                let guesses = self.guesses;
                game.cells[row][column] = cell(self, row, column, depth.div_ceil(2));
                if depth > 1 && self.guesses != guesses {
                    unsettled.push((row, column));
                }
            }
        }
        // At the root one good order is enough: a bad order's score is the price of a habit or a mistake.
        let needed = if state.turn == self.root.turn { 1 } else { 2 };
        while !unsettled.is_empty() {
            let ([good_rows, good_columns], before) = (game.contenders(MARGIN), unsettled.len());
            unsettled.retain(|&mut (row, column)| {
                let matters = u8::from(good_rows[row]) + u8::from(good_columns[column]) >= needed;
                if matters {
                    game.cells[row][column] = cell(self, row, column, depth);
                }
                !matters
            });
            if unsettled.len() == before {
                break;
            }
        }
        game
    }

    /// The score after this side's order and the foe's.
    #[inline]
    fn after(&mut self, world: usize, before: &State, orders: [Order; 2], depth: u8, meter: &mut Meter) -> f32 {
        let (mut state, foe) = (*before, self.side.foe());
        let orders = self.side.pair(orders[0], orders[1]);
        FreeFight::step(&self.worlds[world].setup, &mut state, orders, &mut self.dice, &mut ());
        meter.spend(1);
        if let Some(ending) = state.ending {
            return ending.outcome().score(self.side);
        }
        let known = self.root.corners[foe].slot();
        if before.corners[foe].slot() != known || state.corners[foe].slot() == known {
            return self.score(world, &state, depth, meter);
        }
        // The foe's next scrapper comes out, and each candidate is as likely as the others.
        let worlds = self.worlds.len();
        meter.spend(worlds as u64 / 2);
        let scores = (0..worlds).map(|world| {
            for slot in known + 1..TEAM_SIZE {
                state.corners[foe].team[slot] = self.worlds[world].setup.full_hp(foe, slot);
            }
            self.score(world, &state, depth, meter)
        });
        scores.sum::<f32>() / worlds as f32
    }

    #[inline]
    fn score(&mut self, world: usize, state: &State, depth: u8, meter: &mut Meter) -> f32 {
        if depth == 0 || meter.is_spent() {
            self.guesses += 1;
            return self.worlds[world].evaluator.score(state, self.side);
        }
        let key = self.key(world, state);
        if let Some(entry) = self.table.get(&key).filter(|entry| entry.depth >= depth) {
            self.guesses += u64::from(entry.depth != u8::MAX);
            return entry.score;
        }
        let guesses = self.guesses;
        let score = self.game(world, state, depth, meter).value();
        if self.table.len() < MOST_ENTRIES {
            self.table.insert(key, Entry { score, depth: if self.guesses == guesses { u8::MAX } else { depth } });
        }
        score
    }

    /// Benches are unhurt, so the scrappers that are out tell all. Only a forecast looks at the last orders.
    #[inline]
    fn key(&self, world: usize, state: &State) -> Key {
        let pack = |corner: &Corner| {
            let last = if self.forecast.is_some() { corner.order.aim() as u16 } else { 0 };
            let parts = [corner.hp, corner.rage, corner.active_hp(), u16::from(corner.active) << 8 | last];
            parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part))
        };
        let [a, b] = &state.corners;
        (pack(a), pack(b), pack_perks(a.perks), pack_perks(b.perks), (world as u64) << 16 | u64::from(state.turn))
    }
}

#[inline]
fn pack_perks(perks: Perks) -> u64 {
    // Spelt out, so that a new perk can't be forgotten. No cushion outlasts its turn.
    let Perks { shield, padding, boost, cushion: _, turns_out, last_aim } = perks;
    let last = last_aim.map_or(Aim::Pass as u16 + 1, |aim| aim as u16);
    let parts = [shield, padding, boost.cast_unsigned(), u16::from(turns_out) << 8 | last];
    parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part))
}
