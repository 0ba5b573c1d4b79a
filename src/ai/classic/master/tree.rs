//! Simultaneous-move tree search: at each node, each side picks by its own statistics, blind to the other's pick.

use arrayvec::ArrayVec;

use super::{duels::Arsenal, evaluation, instinct::appeal, node::Arms};
use crate::{
    ai::search::Table,
    rules::{
        Battle, Classic, Dice, Engine, Legal, Listed, Setup, Side,
        classic::{Choice, State},
    },
};

const DEEPEST: usize = 24;
/// Past this many positions the tree stops growing, which bounds its memory under any budget.
const MOST_POSITIONS: usize = 1 << 19;
/// A position gets a node only once it has been evaluated this often, since most are seldom seen again.
const VISITS_AS_A_LEAF: u8 = 2;

struct Node {
    arms: [Arms; 2],
    visits: f32,
}

#[derive(Clone, Copy)]
enum Child {
    Leaf { visits: u8, score: f32 },
    Node(u32),
}

pub(super) struct Tree<'a> {
    setup: &'a Setup<Classic>,
    root: State,
    arsenal: Arsenal,
    nodes: Vec<Node>,
    /// From a node, both choices and how they turned out, to the next node.
    children: Table<u64, Child>,
    dice: Dice,
}

impl<'a> Tree<'a> {
    /// `battle` must not be over.
    pub(super) fn new(battle: &'a Battle<Classic>, seed: u64) -> Self {
        let (setup, root) = (&battle.setup, battle.state);
        let arsenal = Arsenal::new(setup, &root);
        let mut tree =
            Self { setup, root, arsenal, nodes: Vec::new(), children: Table::default(), dice: Dice::new(seed) };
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
        let (mut state, mut node, mut legal) = (self.root, 0, openings);
        let score = loop {
            let Node { arms, visits } = &self.nodes[node as usize];
            let picks = [arms[0].pick(legal[0], visits.sqrt()), arms[1].pick(legal[1], visits.sqrt())];
            path.push((node, picks));
            let choices = [Choice::ALL[picks[0]], Choice::ALL[picks[1]]];
            Classic::step(self.setup, &mut state, choices, &mut self.dice, &mut ());
            if let Some(ending) = state.ending {
                break ending.outcome().score(Side::A);
            }
            let key = self.key(node, picks, &state);
            let has_room = self.children.len() < MOST_POSITIONS && !path.is_full();
            let next = self.nodes.len() as u32;
            node = match self.children.get_mut(&key) {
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
                    self.children.insert(key, Child::Leaf { visits: 1, score });
                    break score;
                }
            };
            legal = [Classic::legal(self.setup, &state, Side::A), Classic::legal(self.setup, &state, Side::B)];
        };
        for &(node, [a, b]) in &path {
            let Node { arms, visits } = &mut self.nodes[node as usize];
            *visits += 1.0;
            arms[Side::A].record(a, score);
            arms[Side::B].record(b, 1.0 - score);
        }
        score
    }

    /// Tells apart the outcomes that call for different play: faints, conditions, and HP to the nearest third.
    #[inline]
    fn key(&self, node: u32, picks: [usize; 2], state: &State) -> u64 {
        Side::BOTH.into_iter().fold(u64::from(node), |key, side| {
            let (squad, full) = (&state.squads[side], u32::from(state.active(self.setup, side).stats.hp));
            let thirds = (3 * u32::from(squad.fighter().hp)).div_ceil(full);
            let condition = squad.fighter().condition.map_or(0, |condition| condition as u64 + 1);
            let outcome = u64::from(thirds) << 4 | condition << 1 | u64::from(squad.field.recharging);
            key << 16 | (picks[side] as u64) << 8 | outcome
        })
    }

    fn grow(&mut self, state: &State, score: f32) {
        let arms = Side::BOTH.map(|side| {
            let appeals = Classic::legal(self.setup, state, side).iter().map(|choice| {
                // The jitter breaks ties at random.
                let jitter = 1.0 + 0.01 * self.dice.fraction();
                (choice, jitter * appeal(self.setup, &self.arsenal, state, side, choice))
            });
            Arms::new([score, 1.0 - score][side], appeals)
        });
        self.nodes.push(Node { arms, visits: 1.0 });
    }
}
