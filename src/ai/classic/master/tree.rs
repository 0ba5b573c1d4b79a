//! Monte Carlo tree search for simultaneous moves (decoupled UCT): at each node, each side picks by its own
//! statistics, blind to the other's pick. Leaves are scored by the evaluation, with no playouts.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::{
    children::{Child, Edge},
    duels::Arsenal,
    evaluation,
    node::Node,
    prior::prior,
    puct::Arms,
};
use crate::rules::{
    Battle, Classic, Dice, Engine, Legal, Listed, Setup, Side,
    classic::{Choice, Condition, MOVE_SLOTS, State},
};

const DEEPEST: usize = 24;
/// Past this many positions the tree stops growing, which bounds its memory under any budget.
const MOST_POSITIONS: usize = 1 << 19;
/// A position gets a node only once it has been evaluated this often, since most are seldom seen again.
const VISITS_AS_A_LEAF: u8 = 2;
/// Few searches make nodes more often than this.
const ITERATIONS_A_NODE: usize = 4;

pub(super) struct Tree<'a> {
    setup: &'a Setup<Classic>,
    root: State,
    arsenal: Arsenal,
    nodes: Vec<Node>,
    /// Each node's, kept up to date. They lie apart so that a turn can start while its node comes from memory.
    selections: Vec<[Option<u8>; 2]>,
    /// How many nodes and leaves lie below the root.
    positions: usize,
    dice: Dice,
}

impl<'a> Tree<'a> {
    /// `battle` must not be over. Room is made for about `iterations`, since growing means copying.
    pub(super) fn new(battle: &'a Battle<Classic>, seed: u64, iterations: usize) -> Self {
        let setup = &battle.setup;
        let root = battle.state;
        let arsenal = Arsenal::new(setup, &root);
        let nodes = Vec::with_capacity(iterations.min(MOST_POSITIONS) / ITERATIONS_A_NODE);
        let mut tree =
            Self { setup, root, arsenal, nodes, selections: Vec::new(), positions: 0, dice: Dice::new(seed) };
        tree.grow(&root, evaluation::score(&tree.arsenal, &root));
        tree
    }

    pub(super) fn root_arms(&self, side: Side) -> &Arms {
        &self.nodes[0].arms[side]
    }

    /// Plays one line, with fresh dice, that starts with one of each side's `openings`.
    /// Returns side a's score.
    pub(super) fn iterate(&mut self, openings: [Legal<Choice>; 2]) -> f32 {
        let mut path = ArrayVec::<(u32, [usize; 2]), DEEPEST>::new();
        let mut state = self.root;
        let mut node = 0;
        let mut picks = [self.open(Side::A, openings[0]), self.open(Side::B, openings[1])];
        let score = loop {
            path.push((node, picks));
            let choices = [Choice::ALL[picks[0]], Choice::ALL[picks[1]]];
            Classic::step(self.setup, &mut state, choices, &mut self.dice, &mut ());
            if let Some(ending) = state.ending {
                break ending.outcome().score(Side::A);
            }
            let edge = self.edge(picks, &state);
            let has_room = self.positions < MOST_POSITIONS && !path.is_full();
            let next = self.nodes.len() as u32;
            let children = &mut self.nodes[node as usize].children;
            node = match children.get_mut(edge) {
                Some(&mut Child::Node(child)) => child,
                _ if !has_room => break evaluation::score(&self.arsenal, &state),
                Some(child @ &mut Child::Leaf { visits: VISITS_AS_A_LEAF, score }) => {
                    *child = Child::Node(next);
                    self.grow(&state, score);
                    next
                }
                Some(Child::Leaf { visits, score }) => {
                    let fresh = evaluation::score(&self.arsenal, &state);
                    *visits += 1;
                    *score += (fresh - *score) / f32::from(*visits);
                    break fresh;
                }
                None => {
                    let score = evaluation::score(&self.arsenal, &state);
                    children.insert(edge, Child::Leaf { visits: 1, score });
                    self.positions += 1;
                    break score;
                }
            };
            picks = [self.pick(node, &state, Side::A), self.pick(node, &state, Side::B)];
            self.nodes[node as usize].fetch();
        };
        for &(node, picks) in &path {
            self.nodes[node as usize].record(picks, score);
        }
        // A pass of its own, since reading four figures at once stalls just after writing one of them.
        for &(node, _) in &path {
            self.selections[node as usize] = self.nodes[node as usize].selections();
        }
        score
    }

    /// The index of the best-scoring of `openings`.
    #[inline]
    fn open(&self, side: Side, openings: Legal<Choice>) -> usize {
        match self.selections[0][side].map(usize::from) {
            Some(index) if openings.contains(Choice::ALL[index]) => index,
            _ => self.nodes[0].best_of(side, openings),
        }
    }

    /// The index of the best-scoring legal choice. The edges to a node fix who is out, who is standing,
    /// who recharges and what is in the bags, so only PP can rule out its selection.
    #[inline(always)]
    fn pick(&self, node: u32, state: &State, side: Side) -> usize {
        let pp = &state.squads[side].fighter().pp;
        let is_spent = |index: usize| select_unpredictable(index < MOVE_SLOTS, pp[index % MOVE_SLOTS], 1) == 0;
        let best_legal = || self.nodes[node as usize].best_of(side, Classic::legal(self.setup, state, side));
        match self.selections[node as usize][side].map(usize::from) {
            Some(index) if !is_spent(index) => {
                debug_assert_eq!(index, best_legal());
                index
            }
            _ => best_legal(),
        }
    }

    /// Tells apart the outcomes that call for different play: faints, conditions, and HP to the nearest third.
    #[inline(always)]
    fn edge(&self, picks: [usize; 2], state: &State) -> Edge {
        let half = |side: Side| {
            let squad = &state.squads[side];
            let hp = 3 * u32::from(squad.fighter().hp);
            let full = self.arsenal.full_hp[side][squad.slot()];
            let thirds = u32::from(hp > 0) + u32::from(hp > full) + u32::from(hp > 2 * full);
            let condition = squad.fighter().condition.map_or(Condition::ALL.len() as u32, |condition| condition as u32);
            (picks[side] as u32 + 1) << 8 | thirds << 4 | condition << 1 | u32::from(squad.field.recharging)
        };
        Edge(half(Side::A) << 16 | half(Side::B))
    }

    fn grow(&mut self, state: &State, score: f32) {
        let arms = [self.fresh_arms(state, Side::A, score), self.fresh_arms(state, Side::B, 1.0 - score)];
        let node = Node::new(arms);
        self.selections.push(node.selections());
        self.nodes.push(node);
    }

    fn fresh_arms(&mut self, state: &State, side: Side, score: f32) -> Arms {
        let priors = Classic::legal(self.setup, state, side).iter().map(|choice| {
            // The jitter breaks ties at random.
            let jitter = 1.0 + 0.01 * self.dice.fraction();
            (choice, jitter * prior(self.setup, &self.arsenal, state, side, choice))
        });
        Arms::new(score, priors)
    }
}
