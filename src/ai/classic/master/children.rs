//! The positions that follow a node.

use std::hint::black_box;

use rustc_hash::FxHashMap;

/// Most nodes have no more children than this.
const NEAR: usize = 8;
const UNUSED: Edge = Edge(0);

/// Both sides' choices in a position, and how they turned out. Never 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edge(pub(super) u32);

#[derive(Clone, Copy)]
pub(super) enum Child {
    Leaf { visits: u8, score: f32 },
    Node(u32),
}

/// The first few lie in the node itself, so finding one costs no further wait for memory.
#[repr(C)]
pub(super) struct Children {
    edges: [Edge; NEAR],
    near: [Child; NEAR],
    far: FxHashMap<Edge, Child>,
}

impl Children {
    #[inline]
    pub(super) fn new() -> Self {
        Self { edges: [UNUSED; NEAR], near: [Child::Node(0); NEAR], far: FxHashMap::default() }
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, edge: Edge) -> Option<&mut Child> {
        match self.place_of(edge) {
            Some(place) => Some(&mut self.near[place]),
            None => self.far.get_mut(&edge),
        }
    }

    /// `edge` must be new.
    #[inline]
    pub(super) fn insert(&mut self, edge: Edge, child: Child) {
        let place = self.edges.iter().filter(|&&known| known != UNUSED).count();
        if place < NEAR {
            self.edges[place] = edge;
            self.near[place] = child;
        } else {
            self.far.insert(edge, child);
        }
    }

    /// Compares them all at once, with no branch to mispredict.
    #[inline(always)]
    fn place_of(&self, edge: Edge) -> Option<usize> {
        let ranks = self.edges.iter().zip(1..).map(|(&known, rank)| if known == edge { rank } else { 0 });
        (ranks.sum::<u32>() as usize).checked_sub(1)
    }

    /// Reads something from each cache line.
    #[inline(always)]
    pub(super) fn fetch(&self) {
        black_box(self.edges[0]);
        black_box(self.far.len());
    }
}
