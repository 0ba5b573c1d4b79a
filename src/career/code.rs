//! A run's code, which holds all that its offers depend on, so that it gives everyone the same run.

use std::fmt;

use super::{Day, Feats, Tier};
use crate::{
    lang::{Phrase, phrase},
    rules::{Dice, Stream},
};

/// Crockford's base 32, which has no letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const FEAT_DIGITS: usize = 4;
const SEED_DIGITS: usize = 6;
/// The tier, the feats, the seed and a check digit.
const LENGTH: usize = 1 + FEAT_DIGITS + SEED_DIGITS + 1;
const GROUP: usize = 4;
/// Before version 0.2, a code's letter counted the first four feats.
const OLD_LETTERS: &[u8] = b"ABCDE";
const DAILY_SALT: u64 = 0x0044_4149_4C59;

/// It displays as `2000-F7K3-M9QB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub(crate) tier: Tier,
    /// Those whose boxes and keepsakes are offered.
    pub(crate) feats: Feats,
    seed: u32,
    /// Whether its run began before version 0.2, so that no one can play it again. It displays as `2C-7K3M9Q`.
    pub(crate) is_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BadCode {
    Malformed,
    /// The check digit doesn't fit.
    Mistyped,
    Old,
}

impl BadCode {
    pub(crate) fn phrase(self) -> Phrase {
        match self {
            Self::Malformed => phrase!("career-code-malformed"),
            Self::Mistyped => phrase!("career-code-mistyped"),
            Self::Old => phrase!("career-code-old"),
        }
    }
}

/// The separate uses of a code's seed. Stored bouts depend on their sequence.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Boxes,
    Rivals,
    Bout,
    Stall,
    Bosses,
    Habits,
    Happenings,
    Choice,
}

impl Code {
    /// Keeps as many bits of `seed` as a code has room for.
    pub(crate) fn new(tier: Tier, feats: Feats, seed: u64) -> Self {
        Self { tier, feats, seed: (seed % (1 << (DIGIT_BITS * SEED_DIGITS as u32))) as u32, is_old: false }
    }

    pub(crate) fn daily(day: Day) -> Self {
        Self::new(Tier::FIRST, Feats::all(), Stream::Battle(day.0.into()).of(DAILY_SALT))
    }

    pub(super) fn is_daily(self, day: Day) -> bool {
        self.tier == Tier::FIRST && self.seed == Self::daily(day).seed
    }

    /// Reads a code in any letter case and with any spaces or dashes, alone or in a line or a link that was copied.
    pub(crate) fn parse(text: &str) -> Result<Self, BadCode> {
        let mut likeliest = BadCode::Malformed;
        for part in [text].into_iter().chain(text.split(|letter: char| letter.is_whitespace() || letter == '=')) {
            match Self::parse_any(part) {
                Ok(code) if !code.is_old => return Ok(code),
                other => likeliest = likeliest.max(other.err().unwrap_or(BadCode::Old)),
            }
        }
        Err(likeliest)
    }

    /// An old code too, as a save may hold.
    pub(super) fn parse_any(text: &str) -> Result<Self, BadCode> {
        let letters: String = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
        let letters = letters.to_ascii_uppercase().into_bytes();
        let digits: Vec<u32> = letters.iter().map(|&letter| digit(letter)).collect::<Option<_>>().unwrap_or_default();
        let is_old = digits.len() == 2 + SEED_DIGITS;
        let (feats, seed) = match digits.split_last() {
            Some(_) if is_old => {
                let count = OLD_LETTERS.iter().position(|&letter| letter == letters[1]).ok_or(BadCode::Malformed)?;
                ((1 << count) - 1, &digits[2..])
            }
            Some((&check, rest)) if digits.len() == LENGTH && check == check_digit(rest) => {
                (number(&rest[1..=FEAT_DIGITS]), &rest[1 + FEAT_DIGITS..])
            }
            _ if digits.len() == LENGTH => return Err(BadCode::Mistyped),
            _ => return Err(BadCode::Malformed),
        };
        let tier = Tier::new(digits[0] as u8).ok_or(BadCode::Malformed)?;
        Ok(Self { tier, feats: Feats(feats), seed: number(seed), is_old })
    }

    /// Whether it is the run of someone who has yet to win a bout, which opens gently.
    pub(crate) fn is_tutorial(self) -> bool {
        self.feats.0 & 1 == 0
    }

    /// The seed of the `count`th draw of its kind.
    pub(super) fn seed_for(self, draw: Draw, count: usize) -> u64 {
        Stream::Battle(count as u64).of(Stream::Battle(draw as u64).of(self.seed.into()))
    }

    pub(super) fn dice(self, draw: Draw, count: usize) -> Dice {
        Dice::new(self.seed_for(draw, count))
    }
}

/// All of `things`, by lot. Filtering afterwards keeps two runs with one code alike, whatever else they hold.
pub(super) fn shuffled<T>(things: impl IntoIterator<Item = T>, dice: &mut Dice) -> std::vec::IntoIter<T> {
    let mut all: Vec<T> = things.into_iter().collect();
    dice.shuffle(&mut all);
    all.into_iter()
}

fn digit(letter: u8) -> Option<u32> {
    let meant = match letter {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    DIGITS.iter().position(|&digit| digit == meant).map(|place| place as u32)
}

fn number(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |number, digit| number << DIGIT_BITS | digit)
}

fn digits_of(number: u32, count: usize) -> impl Iterator<Item = u32> {
    (0..count as u32).rev().map(move |place| (number >> (DIGIT_BITS * place)) % DIGITS.len() as u32)
}

/// Odd weights catch every wrong digit, and different ones nearly every swap.
fn check_digit(digits: &[u32]) -> u32 {
    digits.iter().zip((1..).step_by(2)).map(|(digit, weight)| digit * weight).sum::<u32>() % DIGITS.len() as u32
}

fn spelt(digits: &[u32]) -> String {
    digits.iter().map(|&digit| char::from(DIGITS[digit as usize])).collect()
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let tier = u32::from(self.tier.number());
        let seed: Vec<_> = digits_of(self.seed, SEED_DIGITS).collect();
        if self.is_old {
            let letter = char::from(OLD_LETTERS[self.feats.0.count_ones() as usize]);
            return write!(formatter, "{tier}{letter}-{}", spelt(&seed));
        }
        let mut digits: Vec<_> = [tier].into_iter().chain(digits_of(self.feats.0, FEAT_DIGITS)).chain(seed).collect();
        digits.push(check_digit(&digits));
        formatter.write_str(&digits.chunks(GROUP).map(spelt).collect::<Vec<_>>().join("-"))
    }
}
