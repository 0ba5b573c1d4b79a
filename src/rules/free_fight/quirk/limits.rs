//! Bounds on what quirks can do.

/// The most that a quirk does at once, and the most rage, shield, padding or boost that quirks build up.
pub(crate) const MOST_AMOUNT: u16 = 999;

/// The most keepsakes that one scrapper carries.
pub(crate) const MOST_KEEPSAKES: usize = 10;
