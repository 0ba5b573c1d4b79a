//! Which feats a player has done, and what they have opened.

use std::ops::BitOr;

use super::{Feat, content::feats};

/// A bit for each feat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feats(pub(super) u32);

impl Feats {
    pub(crate) fn all() -> Self {
        Self::matching(|_| true)
    }

    pub(super) fn matching(suits: impl Fn(&Feat) -> bool) -> Self {
        Self(feats().iter().zip(0..).filter(|(feat, _)| suits(feat)).map(|(_, place)| 1 << place).sum())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = &'static Feat> {
        feats().iter().zip(0..).filter(move |(_, place)| self.0 >> place & 1 == 1).map(|(feat, _)| feat)
    }

    pub(crate) fn has(self, feat: &Feat) -> bool {
        self.iter().any(|done| done.id == feat.id)
    }

    #[must_use]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the box or keepsake with this id needs no other feat.
    pub(crate) fn open(self, id: &str) -> bool {
        !Self(!self.0).iter().any(|undone| undone.opens.iter().any(|opened| opened == id))
    }
}

impl BitOr for Feats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
