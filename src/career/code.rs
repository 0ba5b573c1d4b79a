//! A run's code, which holds all that its offers depend on, so that it gives everyone the same run.

use std::fmt;

use super::{Day, Tier};
use crate::rules::Stream;

/// Crockford's base 32, which has no letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const SEED_DIGITS: u32 = 6;
const DAILY_SALT: u64 = 0x0044_4149_4C59;
/// The bouts to win, over all runs, for each shelf of boxes and keepsakes after the first.
pub(super) const SHELF_WINS: [u32; 4] = [1, 8, 18, 30];
pub(crate) const TOP_SHELF: u8 = SHELF_WINS.len() as u8;

/// It displays as `2C-7K3M9Q`: the tier, the shelf as a letter, and the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub(crate) tier: Tier,
    /// The highest shelf whose boxes and keepsakes are offered, from 0.
    pub(super) shelf: u8,
    seed: u32,
}

/// The separate uses of a code's seed.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Boxes,
    Rivals,
    Bout,
    Rummage,
}

impl Code {
    /// Keeps as many bits of `seed` as a code has room for.
    pub(crate) fn new(tier: Tier, shelf: u8, seed: u64) -> Self {
        Self { tier, shelf, seed: (seed % (1 << (DIGIT_BITS * SEED_DIGITS))) as u32 }
    }

    pub(crate) fn daily(day: Day) -> Self {
        Self::new(Tier::FIRST, TOP_SHELF, Stream::Battle(day.0.into()).of(DAILY_SALT))
    }

    /// Reads what `Display` writes, in any letter case and with any spaces or dashes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let letters: Vec<u8> = text.to_ascii_uppercase().bytes().filter(|byte| !b" \t\r\n-".contains(byte)).collect();
        let [tier, shelf, seed @ ..] = &letters[..] else { return None };
        let tier = Tier::new(digit(*tier)?)?;
        let shelf = shelf.checked_sub(b'A').filter(|&shelf| shelf <= TOP_SHELF)?;
        if seed.len() != SEED_DIGITS as usize {
            return None;
        }
        let seed = seed.iter().try_fold(0, |seed, &letter| Some(seed << DIGIT_BITS | u32::from(digit(letter)?)))?;
        Some(Self { tier, shelf, seed })
    }

    /// Whether it is the run of someone who has yet to win a bout, which opens gently.
    pub(crate) fn is_tutorial(self) -> bool {
        self.shelf == 0
    }

    /// The seed of the `count`th draw of its kind.
    pub(super) fn seed_for(self, draw: Draw, count: usize) -> u64 {
        Stream::Battle(count as u64).of(Stream::Battle(draw as u64).of(self.seed.into()))
    }
}

fn digit(letter: u8) -> Option<u8> {
    let meant = match letter {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    DIGITS.iter().position(|&digit| digit == meant).map(|place| place as u8)
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digit = |place| char::from(DIGITS[(self.seed >> (DIGIT_BITS * place)) as usize % DIGITS.len()]);
        let seed: String = (0..SEED_DIGITS).rev().map(digit).collect();
        write!(formatter, "{}{}-{seed}", self.tier.number(), char::from(b'A' + self.shelf))
    }
}
