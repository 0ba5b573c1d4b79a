//! A challenge's words.

use crate::{data::Challenge, lang::Lang};

/// Its `title`, `goal`, `flaw`, `hint` or `mended`.
pub(crate) fn challenge_text(lang: Lang, challenge: &Challenge, part: &str) -> String {
    lang.term("challenge", &format!("{}-{part}", challenge.id))
}

/// Its rival's `name` or `stall`, or what they say `before` the battle and once they have `won` or `lost`.
pub(crate) fn host_text(lang: Lang, challenge: &Challenge, part: &str) -> String {
    lang.term("rival", &format!("{}-{part}", challenge.host))
}
