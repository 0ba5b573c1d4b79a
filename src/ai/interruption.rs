//! Whether the user has asked the program to stop. Searches and battles both heed it.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The work was cut short by that, so it has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interrupted;

pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

#[inline]
pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
