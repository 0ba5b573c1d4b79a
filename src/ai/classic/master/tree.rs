//! Simultaneous-move tree search: at each node, each side picks by its own statistics, blind to the other's pick.

use arrayvec::ArrayVec;

use super::{duels::Arsenal, evaluation, instinct::appeal};
use crate::{
    ai::search::Table,
    rules::{
        Battle, Classic, Dice, Engine, Legal, Listed, MAX_CHOICES, Setup, Side,
        classic::{Choice, State},
    },
};

const DEEPEST: usize = 24;
/// Past this many positions the tree stops growing, which bounds its memory under any budget.
const MOST_POSITIONS: usize = 1 << 19;
const EXPLORATION: f32 = 0.5;
/// Stands for a position that has been evaluated once and has no node yet. The root is nobody's child.
const LEAF: u32 = 0;

/// One side's statistics for one choice.
#[derive(Clone, Copy, Default)]
pub(super) struct Arm {
    pub(super) visits: f32,
    pub(super) score: f32,
    prior: f32,
    /// The prior over one more than the visits.
    novelty: f32,
}

struct Node {
    arms: [[Arm; MAX_CHOICES]; 2],
    visits: f32,
}

pub(super) struct Tree<'a> {
    setup: &'a Setup<Classic>,
    root: State,
    arsenal: Arsenal,
    nodes: Vec<Node>,
    /// From a node, both choices and how they turned out, to the next node.
    children: Table<u64, u32>,
    dice: Dice,
}

impl<'a> Tree<'a> {
    /// `battle` must not be over.
    pub(super) fn new(battle: &'a Battle<Classic>, seed: u64) -> Self {
        let (setup, root) = (&battle.setup, battle.state);
        let arsenal = Arsenal::new(setup, &root);
        let mut tree = Self {
            setup,
            root,
            arsenal,
            nodes: Vec::new(),
            children: Table::default(),
            dice: Dice::new(seed),
        };
        tree.grow(&root);
        tree
    }

    pub(super) fn root_arm(&self, side: Side, choice: Choice) -> Arm {
        self.nodes[0].arms[side][choice.index()]
    }

    /// Plays one line, with fresh dice, that starts with one of each side's `openings`.
    /// Returns side a's score, and the turns played.
    pub(super) fn iterate(&mut self, openings: [Legal<Choice>; 2]) -> (f32, u64) {
        let mut path = ArrayVec::<(u32, [Choice; 2]), DEEPEST>::new();
        let (mut state, mut node, mut legal) = (self.root, 0, openings);
        let score = loop {
            let choices = Side::BOTH.map(|side| self.nodes[node as usize].pick(side, legal[side]));
            path.push((node, choices));
            Classic::step(self.setup, &mut state, choices, &mut self.dice, &mut ());
            if let Some(ending) = state.ending {
                break ending.outcome().score(Side::A);
            }
            let key = self.key(node, choices, &state);
            let has_room = self.children.len() < MOST_POSITIONS;
            node = match self.children.get(&key).copied().filter(|_| !path.is_full()) {
                Some(LEAF) if has_room => {
                    let child = self.grow(&state);
                    self.children.insert(key, child);
                    child
                }
                Some(child) if child != LEAF => child,
                _ => {
                    if has_room {
                        self.children.entry(key).or_insert(LEAF);
                    }
                    break evaluation::score(&self.arsenal, &state);
                }
            };
            legal = Side::BOTH.map(|side| Classic::legal(self.setup, &state, side));
        };
        for &(node, choices) in &path {
            self.nodes[node as usize].record(choices, score);
        }
        (score, path.len() as u64)
    }

    /// Tells apart the outcomes that call for different play: faints, conditions, and HP to the nearest third.
    #[inline]
    fn key(&self, node: u32, choices: [Choice; 2], state: &State) -> u64 {
        Side::BOTH.into_iter().fold(u64::from(node), |key, side| {
            let (squad, full) = (&state.squads[side], u32::from(state.active(self.setup, side).stats.hp));
            let thirds = (3 * u32::from(squad.fighter().hp)).div_ceil(full);
            let condition = squad.fighter().condition.map_or(0, |condition| condition as u64 + 1);
            let outcome = u64::from(thirds) << 4 | condition << 1 | u64::from(squad.field.recharging);
            key << 16 | (choices[side].index() as u64) << 8 | outcome
        })
    }

    fn grow(&mut self, state: &State) -> u32 {
        let score = evaluation::score(&self.arsenal, state);
        let arms = Side::BOTH.map(|side| {
            let mut arms = [Arm { score: [score, 1.0 - score][side], ..Arm::default() }; MAX_CHOICES];
            let mut total = 0.0;
            for choice in Classic::legal(self.setup, state, side).iter() {
                // The jitter breaks ties at random.
                let jitter = 1.0 + 0.01 * self.dice.fraction();
                arms[choice.index()].prior = jitter * appeal(self.setup, &self.arsenal, state, side, choice);
                total += arms[choice.index()].prior;
            }
            let scale = 1.0 / total;
            arms.map(|arm| Arm { prior: arm.prior * scale, novelty: arm.prior * scale, ..arm })
        });
        self.nodes.push(Node { arms, visits: 1.0 });
        self.nodes.len() as u32 - 1
    }
}

impl Node {
    #[inline]
    fn pick(&self, side: Side, legal: Legal<Choice>) -> Choice {
        let curiosity = EXPLORATION * self.visits.sqrt();
        let (mut best, mut highest) = (0, f32::MIN);
        for index in legal.iter().map(Choice::index) {
            let arm = &self.arms[side][index];
            let promise = arm.score + curiosity * arm.novelty;
            (best, highest) = if promise > highest { (index, promise) } else { (best, highest) };
        }
        Choice::ALL[best]
    }

    #[inline]
    fn record(&mut self, choices: [Choice; 2], score: f32) {
        self.visits += 1.0;
        for side in Side::BOTH {
            let arm = &mut self.arms[side][choices[side].index()];
            arm.visits += 1.0;
            arm.score += ([score, 1.0 - score][side] - arm.score) / arm.visits;
            arm.novelty = arm.prior / (arm.visits + 1.0);
        }
    }
}
