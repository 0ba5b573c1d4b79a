//! Chance. Replays depend on these numbers, so they never go through `rand`'s range sampling,
//! which has changed between versions.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Side;

/// A seeded source of chance that gives the same numbers on every platform and in every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that always give the same numbers for the same `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to `limit - 1`, or 0 if `limit` is 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        reduce(self.0.next_u64(), limit)
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f32 {
        const STEPS: u32 = 1 << 24;
        self.below(STEPS) as f32 / STEPS as f32
    }

    #[inline]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// What the rules roll. Tests script it.
pub trait Roll {
    fn roll(&mut self, sides: u32) -> u32;

    #[inline]
    fn one_in(&mut self, sides: u32) -> bool {
        sides <= 1 || self.roll(sides) == 0
    }

    #[inline]
    fn percent(&mut self, chance: u8) -> bool {
        chance >= 100 || self.roll(100) < u32::from(chance)
    }
}

impl Roll for Dice {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        self.below(sides)
    }
}

/// Maps 64 random bits to `0..limit`.
#[inline]
pub(crate) fn reduce(bits: u64, limit: u32) -> u32 {
    (((bits >> 32) * u64::from(limit)) >> 32) as u32
}

/// The separate uses of one seed. Each gets numbers of its own, so none shifts another's.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    /// The nth battle of a series.
    Battle(u64),
    Deal,
    /// What a seat's agent is told at the start.
    Greeting(Side),
    Lineup(Side),
    /// A seat's nth decision.
    Decision(Side, u32),
    /// The coach's look at the nth decision.
    Coach(u32),
}

impl Stream {
    #[inline]
    pub(crate) fn of(self, seed: u64) -> u64 {
        let (tag, count) = match self {
            Self::Battle(number) => (0, number),
            Self::Deal => (1, 0),
            Self::Greeting(side) => (2 + side as u64, 0),
            Self::Lineup(side) => (4 + side as u64, 0),
            Self::Decision(side, number) => (6 + side as u64, u64::from(number)),
            Self::Coach(number) => (8, u64::from(number)),
        };
        let step = (count << 4 | tag).wrapping_add(1).wrapping_mul(0xD1B5_4A32_D192_ED03);
        // SplitMix64's finaliser.
        let mut bits = seed.wrapping_add(step);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_that_replays_depend_on_never_change() {
        let mut dice = Dice::new(7);
        assert_eq!([100, 100, 24, 16, 2, 1000].map(|limit| dice.below(limit)), [5, 17, 17, 6, 1, 465]);
        assert_eq!(Stream::Decision(Side::B, 3).of(7), 2_911_802_490_619_223_100);
    }
}
