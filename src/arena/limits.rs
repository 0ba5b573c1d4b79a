//! The time that a bot is given.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) move_time: Duration,
    /// From the closing of its input until it is killed.
    pub(crate) exit_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { move_time: Duration::from_secs(2), exit_time: Duration::from_secs(20) }
    }
}

impl Limits {
    /// A process's first answer also has to wait for it to load.
    pub(super) fn first_move_time(self) -> Duration {
        self.move_time + (2 * self.move_time).max(Duration::from_secs(2))
    }
}
