//! Waits with a deadline, which count only the time that a bot really had.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use super::usage::Activity;

const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const LONGEST_SLICE: Duration = Duration::from_millis(50);
/// A slice that ends this late was cut into by Ctrl-Z or a sleeping machine.
const PAUSE: Duration = Duration::from_millis(100);
/// A bot that hasn't had its time after this many times as long, and a minute, is taken never to get it.
const MOST_SLOWDOWN: u32 = 30;

#[derive(Debug, PartialEq)]
pub(super) enum Late {
    TimeIsUp,
    /// The machine is too busy to give the bot its time.
    Starved,
}

/// Adds up a bot's time: all the while that it sleeps, and of the while that it wants a processor, what it gets.
#[derive(Default)]
struct Stopwatch {
    last: Option<Activity>,
    asleep: Duration,
    ready: Duration,
    running: Duration,
}

impl Stopwatch {
    /// `now` is `None` on a system that doesn't say.
    fn add(&mut self, slice: Duration, now: Option<Activity>) {
        let last = std::mem::replace(&mut self.last, now);
        match now {
            Some(now) if now.is_ready || last.is_some_and(|last| last.is_ready) => {
                self.ready += slice;
                self.running +=
                    last.map_or(Duration::ZERO, |last| now.processor_time.saturating_sub(last.processor_time));
            }
            _ => self.asleep += slice,
        }
    }

    fn used(&self) -> Duration {
        // Threads that run at once use the same time.
        self.asleep + self.running.min(self.ready)
    }
}

/// Has `wait` wait a slice at a time, until it gives something or the bot that `look` looks at has had `time`.
/// Time for which this program was stopped doesn't count, since the bot may have answered unheard.
pub(super) fn within_own_time<T>(
    time: Duration,
    look: impl Fn() -> Option<Activity>,
    mut wait: impl FnMut(Duration) -> Option<T>,
) -> Result<T, Late> {
    let longest = (time / 10).clamp(SHORTEST_SLICE, LONGEST_SLICE);
    let mut stopwatch = Stopwatch::default();
    loop {
        let slice = time.saturating_sub(stopwatch.used()).min(longest);
        let began = Instant::now();
        if let Some(found) = wait(slice) {
            return Ok(found);
        }
        let waited = began.elapsed();
        if waited < slice + PAUSE {
            stopwatch.add(waited, look());
        }
        if stopwatch.used() >= time {
            // It may have answered, and gone to sleep, since the wait ended.
            return wait(Duration::ZERO).ok_or(Late::TimeIsUp);
        } else if stopwatch.ready > MOST_SLOWDOWN * time + Duration::from_secs(60) {
            return Err(Late::Starved);
        }
    }
}

/// The same, by the clock.
pub(super) fn within<T>(time: Duration, wait: impl FnMut(Duration) -> Option<T>) -> Option<T> {
    within_own_time(time, || None, wait).ok()
}

/// One slice of a wait on a channel: `Some(None)` if nothing will ever come.
pub(super) fn poll<T>(from: &Receiver<T>, slice: Duration) -> Option<Option<T>> {
    match from.recv_timeout(slice) {
        Err(RecvTimeoutError::Timeout) => None,
        heard => Some(heard.ok()),
    }
}

/// `None` if nothing comes in time, or ever will.
pub(super) fn receive<T>(from: &Receiver<T>, time: Duration) -> Option<T> {
    within(time, |slice| poll(from, slice))?
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds charged for slices of 50, each given as whether the bot was ready and its processor time.
    fn charged(slices: &[(bool, u64)]) -> u128 {
        let mut stopwatch = Stopwatch::default();
        for &(is_ready, time) in slices {
            stopwatch.add(LONGEST_SLICE, Some(Activity { is_ready, processor_time: Duration::from_millis(time) }));
        }
        stopwatch.used().as_millis()
    }

    #[test]
    fn a_bot_is_charged_for_sleeping_and_running_but_not_for_queueing() {
        assert_eq!(charged(&[(false, 900), (false, 900), (false, 900)]), 150);
        assert_eq!(charged(&[(true, 900), (true, 950), (true, 1000)]), 100);
        assert_eq!(charged(&[(true, 900), (true, 900), (true, 910), (false, 910)]), 10);
    }

    #[test]
    fn many_threads_use_no_more_than_the_clock_shows() {
        assert_eq!(charged(&[(true, 0), (true, 400), (true, 800)]), 150);
    }
}
