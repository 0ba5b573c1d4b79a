//! What each order does against each other.

use super::{Aim, Target};

/// An undefended blow's share of the attack's damage, in quarters.
pub(super) const WHOLE: u8 = 4;
/// The share of a read's blow, even if it is a counter or meets a guard.
pub(super) const READ: u8 = 2 * WHOLE;
/// Two defenders each regain one part in this many of their missing HP.
pub(super) const HEALING_PARTS: u16 = 10;

/// Where a blow with this `aim` lands against `reply`, and its share of the attack's damage in quarters.
/// A share of 0 is no blow. It is a table, since random orders make any branch on them unpredictable.
#[inline(always)]
pub(super) fn landing(aim: Aim, reply: Aim) -> (Target, u8) {
    use Target::{Scrapper, Trainer};
    const NONE: (Target, u8) = (Trainer, 0);
    // Rows are the aim and columns the reply: trainer, scrapper, defend, pass.
    static TABLE: [[(Target, u8); 4]; 4] = [
        [(Trainer, WHOLE), (Trainer, WHOLE), (Trainer, 1), (Trainer, WHOLE)],
        [(Scrapper, WHOLE), (Scrapper, WHOLE), (Scrapper, 3), NONE],
        [(Scrapper, 2), NONE, NONE, NONE],
        [NONE; 4],
    ];
    TABLE[aim as usize][reply as usize]
}

#[inline(always)]
pub(super) fn share(force: u64, quarters: u8) -> u16 {
    u16::try_from(force * u64::from(quarters) / u64::from(WHOLE)).unwrap_or(u16::MAX)
}
