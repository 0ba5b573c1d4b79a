//! What is fixed for a whole battle: the rules and both teams.

use std::{fmt, sync::Arc};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Members, Side};

pub(crate) const TEAM_SIZE: usize = 6;

/// A team, as places in a pool of scrappers.
pub(crate) type Team = ArrayVec<u16, TEAM_SIZE>;

/// Teams are indices into a shared pool, so dealing or reordering one copies no scrapper.
#[derive(Clone)]
pub struct Setup<G: Members> {
    pub(crate) rules: G::Rules,
    pub(crate) pool: Arc<[G::Member]>,
    pub(crate) teams: [Team; 2],
}

impl<G: Members> Setup<G> {
    /// Takes up to six scrappers of each team.
    pub(crate) fn new(rules: G::Rules, members: [Vec<G::Member>; 2]) -> Self {
        let mut pool = Vec::new();
        let teams = members.map(|team| {
            let first = pool.len() as u16;
            pool.extend(team.into_iter().take(TEAM_SIZE));
            (first..pool.len() as u16).collect()
        });
        Self { rules, pool: pool.into(), teams }
    }

    #[inline]
    pub(crate) fn member(&self, side: Side, slot: usize) -> &G::Member {
        &self.pool[usize::from(self.teams[side][slot])]
    }

    /// A member's HP when unhurt, under these rules.
    #[inline]
    pub(crate) fn full_hp(&self, side: Side, slot: usize) -> u16 {
        G::full_hp(&self.rules, self.member(side, slot))
    }

    #[inline]
    pub(crate) fn team(&self, side: Side) -> impl ExactSizeIterator<Item = &G::Member> + Clone {
        self.teams[side].iter().map(|&index| &self.pool[usize::from(index)])
    }

    #[inline]
    pub(crate) fn team_size(&self, side: Side) -> usize {
        self.teams[side].len()
    }

    /// Lines up a team of six.
    #[inline(always)]
    pub(crate) fn line_up(&mut self, side: Side, lineup: Lineup) {
        let dealt = self.teams[side].clone();
        for (fighter, place) in self.teams[side].iter_mut().zip(lineup.0) {
            *fighter = dealt[usize::from(place)];
        }
    }
}

impl<G: Members> PartialEq for Setup<G> {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && Side::BOTH.into_iter().all(|side| self.team(side).eq(other.team(side)))
    }
}

/// Leaves out the pool, whose order can be a team's hidden one.
impl<G: Members> fmt::Debug for Setup<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let teams = Side::BOTH.map(|side| self.team(side).collect::<Vec<_>>());
        formatter.debug_struct("Setup").field("rules", &self.rules).field("teams", &teams).finish()
    }
}

/// A Free Fight team's line-up: the order in which it fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup(pub(crate) [u8; TEAM_SIZE]);

impl Lineup {
    /// The order in which the team was dealt.
    pub const AS_DEALT: Self = Self([0, 1, 2, 3, 4, 5]);

    /// The team's places (from 0) in the order in which they fight. `None` unless each is there once.
    ///
    /// ```
    /// use freefight::Lineup;
    ///
    /// assert_eq!(Lineup::new([0, 1, 2, 3, 4, 5]), Some(Lineup::AS_DEALT));
    /// assert_eq!(Lineup::new([5, 5, 2, 3, 4, 0]), None);
    /// ```
    pub fn new(places: [usize; 6]) -> Option<Self> {
        (0..TEAM_SIZE).all(|place| places.contains(&place)).then(|| Self(places.map(|place| place as u8)))
    }

    /// From a bot's answer, which counts from 1.
    pub(crate) fn from_numbers(numbers: [usize; TEAM_SIZE]) -> Option<Self> {
        Self::new(numbers.map(|number| number.wrapping_sub(1)))
    }
}
