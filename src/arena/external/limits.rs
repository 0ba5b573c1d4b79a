//! The time that a bot is given, and how it is counted.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

const SLICE: Duration = Duration::from_millis(50);
/// A slice that ends this late was cut into by Ctrl-Z or a sleeping machine.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) move_time: Duration,
    /// From the closing of its input until it is killed.
    pub(crate) exit_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { move_time: Duration::from_secs(2), exit_time: Duration::from_secs(1) }
    }
}

impl Limits {
    /// A process's first answer also has to wait for it to load.
    pub(super) fn first_move_time(self) -> Duration {
        self.move_time + (2 * self.move_time).max(Duration::from_secs(2))
    }
}

/// Has `wait` wait a slice at a time, until it gives something or `time` is up. Time for which this program
/// was stopped doesn't count, since the bot may have been stopped too, or have answered unheard.
pub(super) fn within<T>(time: Duration, mut wait: impl FnMut(Duration) -> Option<T>) -> Option<T> {
    let mut left = time;
    loop {
        let slice = left.min(SLICE);
        let began = Instant::now();
        if let Some(found) = wait(slice) {
            return Some(found);
        }
        let waited = began.elapsed();
        if waited < slice + PAUSE {
            left = left.checked_sub(waited).filter(|left| !left.is_zero())?;
        }
    }
}

/// `None` if nothing comes in time, or ever will.
pub(super) fn receive<T>(from: &Receiver<T>, time: Duration) -> Option<T> {
    within(time, |slice| match from.recv_timeout(slice) {
        Err(RecvTimeoutError::Timeout) => None,
        heard => Some(heard.ok()),
    })?
}
