//! The two corners.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides of a battle. It indexes any array of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The red corner, on the left.
    A,
    /// The blue corner, on the right.
    B,
}

impl Side {
    /// Both sides, a first.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The other side.
    #[must_use]
    pub const fn foe(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// A pair in a-then-b order, from this side's value and its foe's.
    pub fn pair<T>(self, mine: T, theirs: T) -> [T; 2] {
        match self {
            Self::A => [mine, theirs],
            Self::B => [theirs, mine],
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["a", "b"][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
