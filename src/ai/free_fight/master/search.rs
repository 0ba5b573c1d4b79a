//! A search over the matrix game of each turn, which gives each line effort in step with its chance of being played.
//!
//! Effort is counted in positions. A line whose share is less than one is left to the evaluation.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{
    evaluation::Evaluator,
    habits::Forecast,
    node::{ByOrder, Estimate, Exploration, Node, ORDERS},
    position_key::{Key, key},
};
use crate::{
    ai::search::{Matrix, Meter},
    rules::{
        Battle, Dice, Engine, FreeFight, Setup, Side, TEAM_SIZE, View,
        free_fight::{Order, RIVAL, State},
    },
};

/// How much more effort each round gets than the one before.
const GROWTH: f32 = 1.5;
/// A position's effort grows at most this much before its game is solved again.
const LONGEST_STRIDE: f32 = 4.0;
/// A line is looked at again once its share has grown this much.
const WORTH_A_VISIT: f32 = 1.4;
/// With less effort than this, hardly any line would get a whole position.
const WORTH_SHARING: f32 = 3.0;
/// The share of its effort that a position passes on. With `MOST_EFFORT`, it bounds the depth of a forced line.
const PASSED_ON: f32 = 0.9;
const MOST_EFFORT: f32 = 1e9;
const MOST_NODES: usize = 1 << 18;

/// Says which orders the searching side does without, unless it has no others.
pub(super) type Ban = fn(Order) -> bool;

/// One guess at the order of the foe's bench.
struct World {
    setup: Setup<FreeFight>,
    evaluator: Evaluator,
    /// The foe's scrappers' HP when unhurt.
    foe_hp: [u16; TEAM_SIZE],
}

/// A search of one position, for one side.
pub(super) struct Search<'a> {
    /// One for each scrapper that the foe may send out next.
    worlds: ArrayVec<World, TEAM_SIZE>,
    root: State,
    side: Side,
    /// What the foe is taken to do. Without one it plays its best mix.
    forecast: Option<&'a Forecast>,
    ban: Option<Ban>,
    nodes: Vec<Node>,
    /// Each position's place in `nodes`.
    places: FxHashMap<Key, usize>,
    /// The rules ask for dice, and never roll them.
    dice: Dice,
}

impl<'a> Search<'a> {
    /// Treats the order of the foe's bench in `battle` as a guess.
    pub(super) fn new(battle: &Battle<FreeFight>, side: Side) -> Self {
        Self::among(TEAM_SIZE, battle, side)
    }

    /// The same, with only the first `candidates` on the foe's bench taken to come out next.
    pub(super) fn among(candidates: usize, battle: &Battle<FreeFight>, side: Side) -> Self {
        let bench = (battle.state.corners[side.foe()].slot() + 1).min(TEAM_SIZE)..TEAM_SIZE;
        let scouting = battle.state.corners[RIVAL].scouting;
        let worlds = (0..bench.len().clamp(1, candidates)).map(|turns| {
            let mut setup = battle.setup.clone();
            setup.rules.habits = setup.rules.habits.map(|habits| habits.known(scouting));
            setup.teams[side.foe()][bench.clone()].rotate_left(turns);
            let foe_hp = std::array::from_fn(|slot| setup.full_hp(side.foe(), slot));
            World { evaluator: Evaluator::new(&setup), foe_hp, setup }
        });
        let worlds = worlds.collect();
        let root = battle.state;
        let dice = battle.dice.clone();
        Self { worlds, root, side, forecast: None, ban: None, nodes: Vec::new(), places: FxHashMap::default(), dice }
    }

    pub(super) fn without(self, ban: Option<Ban>) -> Self {
        Self { ban, ..self }
    }

    /// The same position, against a foe that keeps to `forecast`.
    pub(super) fn against(mut self, forecast: &'a Forecast) -> Self {
        self.nodes.clear();
        self.places.clear();
        Self { forecast: Some(forecast), ..self }
    }

    /// The scores of this side's orders, by the foe's, after all the work that `meter` allows.
    /// Against a forecast, the columns that it rules out are left at 0.
    pub(super) fn deepen(&mut self, mut meter: Meter) -> Matrix<ORDERS> {
        let root = self.root;
        let mut effort = 1.0;
        loop {
            let node = self.grow(0, &root, effort, &mut meter);
            if node.score().is_exact || effort > MOST_EFFORT || meter.is_spent() {
                return self.heeding_tell(node.game);
            }
            effort *= GROWTH;
        }
    }

    /// The same after `effort`, or less if `meter` runs out. An effort of 1 looks one turn ahead.
    pub(super) fn with_effort(&mut self, effort: f32, meter: &mut Meter) -> Matrix<ORDERS> {
        let root = self.root;
        let game = self.grow(0, &root, effort, meter).game;
        self.heeding_tell(game)
    }

    /// While a rival's tell shows, an order has one score, which is against the odds on the note.
    fn heeding_tell(&self, game: Matrix<ORDERS>) -> Matrix<ORDERS> {
        let Some(odds) = self.told_odds(0, &self.root) else { return game };
        let scores = game.row_scores(&odds);
        game.leaning(1.0, |row| scores[row])
    }

    #[inline]
    fn told_odds(&self, world: usize, state: &State) -> Option<ByOrder> {
        let view = View::new(&self.worlds[world].setup, state, self.side);
        let chance = view.told_odds()?;
        let mut odds = ByOrder::default();
        odds.iter_mut().zip(view.foe_legal().iter()).for_each(|(slot, order)| *slot = chance(order));
        Some(odds)
    }

    /// Brings the effort behind a position up to `effort`. It may stop anywhere, and nothing is lost.
    fn grow(&mut self, world: usize, state: &State, effort: f32, meter: &mut Meter) -> Node {
        let key = key(world, state, self.forecast.is_some());
        let place = self.places.get(&key).copied();
        let known = place.map(|place| self.nodes[place]);
        if let Some(node) = known.filter(|node| node.effort >= effort) {
            return node;
        }
        let setup = &self.worlds[world].setup;
        let sides = [self.side, self.side.foe()];
        let legal = sides.map(|side| FreeFight::legal(setup, state, side));
        let forecast = || Some(self.forecast?.likely(legal, sides.map(|side| state.corners[side].order)));
        let habit = self.told_odds(world, state).or_else(forecast);
        let rows = legal[0].count() as usize;
        let columns = legal[1].count() as usize;
        let exploration = if state.turn == self.root.turn { Exploration::AT_THE_ROOT } else { Exploration::FURTHER_ON };
        let mut visit = |node: &mut Node, row: usize, column: usize, effort: f32, meter: &mut Meter| {
            let orders = [legal[0].nth(row as u32), legal[1].nth(column as u32)];
            if self.ban.is_some_and(|ban| ban(orders[0]) && !legal[0].iter().all(ban)) {
                return;
            }
            node.set(row, column, effort, self.after(world, state, orders, effort, meter));
        };

        let mut node = known.unwrap_or_else(|| {
            let mut node = Node::new(rows, columns);
            for column in (0..columns).filter(|&column| habit.is_none_or(|habit| habit[column] > 0.0)) {
                (0..rows).for_each(|row| visit(&mut node, row, column, 0.0, meter));
            }
            node
        });
        while effort >= WORTH_SHARING && node.effort < effort && !meter.is_spent() {
            node.effort = effort.min(LONGEST_STRIDE * node.effort);
            let [by_row, by_column] = node.attention(habit, exploration);
            for (row, row_share) in by_row[..rows].iter().enumerate() {
                for (column, column_share) in by_column[..columns].iter().enumerate() {
                    let share = PASSED_ON * node.effort * row_share * column_share;
                    if share >= 1.0 && share > WORTH_A_VISIT * node.efforts[row][column] && !meter.is_spent() {
                        visit(&mut node, row, column, share, meter);
                    }
                }
            }
        }
        node.conclude(habit);
        self.store(key, place, node);
        node
    }

    #[inline]
    fn store(&mut self, key: Key, place: Option<usize>, node: Node) {
        if let Some(place) = place {
            self.nodes[place] = node;
        } else if self.nodes.len() < MOST_NODES {
            self.places.insert(key, self.nodes.len());
            self.nodes.push(node);
        }
    }

    /// The score after this side's order and the foe's.
    #[inline]
    fn after(&mut self, world: usize, before: &State, orders: [Order; 2], effort: f32, meter: &mut Meter) -> Estimate {
        let mut state = *before;
        let setup = &self.worlds[world].setup;
        let foe = self.side.foe();
        FreeFight::step(setup, &mut state, self.side.pair(orders[0], orders[1]), &mut self.dice, &mut ());
        // A turn with quirks takes about twice as long.
        meter.spend(1 + u64::from(setup.rules.quirks));
        if let Some(ending) = state.ending {
            return Estimate::exact(ending.outcome().score(self.side));
        }
        let known = self.root.corners[foe].slot();
        if before.corners[foe].slot() != known || state.corners[foe].slot() == known {
            return self.score(world, &state, effort, meter);
        }
        // The foe's next scrapper comes out, and each candidate is as likely as the others.
        let worlds = self.worlds.len();
        meter.spend(worlds as u64 - 1);
        let mut total = 0.0;
        let mut is_exact = true;
        for world in 0..worlds {
            state.corners[foe].team[known + 1..].copy_from_slice(&self.worlds[world].foe_hp[known + 1..]);
            let score = self.score(world, &state, effort / worlds as f32, meter);
            total += score.value;
            is_exact &= score.is_exact;
        }
        Estimate { value: total / worlds as f32, is_exact }
    }

    #[inline]
    fn score(&mut self, world: usize, state: &State, effort: f32, meter: &mut Meter) -> Estimate {
        if effort < 1.0 {
            return Estimate { value: self.worlds[world].evaluator.score(state, self.side), is_exact: false };
        }
        self.grow(world, state, effort, meter).score()
    }
}
