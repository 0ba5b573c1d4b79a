//! The five tiers. Each keeps the handicaps of those below it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tier(u8);

impl Tier {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(5);
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.0 == number)
    }

    /// From 1.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(super) fn next(self) -> Self {
        Self::new(self.0 + 1).unwrap_or(self)
    }

    /// Whether even the easier rival brings a keepsake.
    pub(super) fn arms_every_rival(self) -> bool {
        self.0 >= 2
    }

    /// The dents that a scrapper gets when it is knocked out.
    pub(super) fn dents_for_a_faint(self) -> u8 {
        if self.0 >= 3 { 2 } else { 1 }
    }

    /// The stars added to every rival's team.
    pub(super) fn extra_stars(self) -> u8 {
        if self.0 >= 4 { 2 } else { 0 }
    }

    /// The defeats that end a run.
    pub(crate) fn lives(self) -> usize {
        if self.0 >= 5 { 1 } else { 2 }
    }
}
