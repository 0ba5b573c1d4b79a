//! What couldn't be stored. It is marked on every screen, and tried again until it is.

use std::collections::BTreeSet;

use crate::{data::Problem, store::Store};

const RETRY_SECONDS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum UserData {
    Settings,
    /// Replays and progress.
    Results,
    Battle,
    Career,
}

/// It must be safe to repeat.
type Write = Box<dyn FnMut(&Store) -> Result<(), Problem> + Send + Sync>;

#[derive(Default)]
pub(super) struct Unsaved {
    failing: BTreeSet<UserData>,
    /// Those that are to be tried again in this frame.
    due: BTreeSet<UserData>,
    /// The results that are still to be stored, oldest first.
    backlog: Vec<Write>,
    seconds_waited: f32,
}

impl Unsaved {
    pub(super) fn is_empty(&self) -> bool {
        self.failing.is_empty()
    }

    pub(super) fn is_due(&self, data: UserData) -> bool {
        self.due.contains(&data)
    }

    pub(super) fn note(&mut self, data: UserData, is_saved: bool) {
        if is_saved {
            self.failing.remove(&data);
        } else {
            self.failing.insert(data);
        }
    }

    pub(super) fn retry_later(&mut self, write: impl FnMut(&Store) -> Result<(), Problem> + Send + Sync + 'static) {
        self.backlog.push(Box::new(write));
        self.note(UserData::Results, false);
    }

    /// Runs first in each frame. The settings, the battle and the Career are tried again by their owners.
    pub(super) fn pass_time(&mut self, seconds: f32, store: &Store) {
        self.due.clear();
        self.seconds_waited = if self.is_empty() { 0.0 } else { self.seconds_waited + seconds };
        if self.seconds_waited >= RETRY_SECONDS {
            self.retry(store);
        }
    }

    fn retry(&mut self, store: &Store) {
        self.seconds_waited = 0.0;
        self.due.clone_from(&self.failing);
        self.backlog.retain_mut(|write| write(store).is_err());
        self.note(UserData::Results, self.backlog.is_empty());
        // A battle that has been left can't be saved any more, so this is all that would clear its mark.
        if self.is_due(UserData::Battle) {
            self.note(UserData::Battle, store.try_saving().is_ok());
        }
    }
}
