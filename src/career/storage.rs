//! The Career as one running copy holds it, kept in step with `career.json`.

use super::{Action, Career, Refused};
use crate::{
    data::{Problem, Salvage},
    store::Store,
};

#[derive(Debug)]
pub(crate) struct CareerFile {
    store: Store,
    /// Its revision is the last that this copy read or wrote.
    career: Career,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Setback {
    /// The action doesn't fit the step. Nothing has changed.
    Refused,
    /// Another running copy has moved on. The action was dropped, and this copy now has the other's Career.
    Overtaken,
    /// The action was taken, but isn't on disk. The next that can be written takes it along.
    NotSaved(Problem),
}

impl CareerFile {
    /// There is always a Career to play, whatever the problem.
    pub(crate) fn open(store: &Store) -> (Self, Vec<Problem>) {
        let (career, problems) = store.career_file().read();
        (Self { store: store.clone(), career }, problems)
    }

    pub(crate) fn career(&self) -> &Career {
        &self.career
    }

    /// Takes up whatever another running copy has done.
    pub(crate) fn refresh(&mut self) {
        let (stored, _): (Career, _) = self.store.career_file().read();
        if stored.revision > self.career.revision {
            self.career = stored;
        }
    }

    /// Takes one step, in one atomic write.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), Setback> {
        let mut next = self.career.clone();
        next.apply(action).map_err(|Refused| Setback::Refused)?;
        self.save(next)
    }

    /// Joins the Career from a backup with this one.
    pub(crate) fn import(&mut self, other: Career) -> Result<(), Setback> {
        self.refresh();
        let mut next = self.career.clone();
        next.merge(other);
        self.save(next)
    }

    /// Tries again after [`Setback::NotSaved`].
    pub(crate) fn save_again(&mut self) -> Result<(), Setback> {
        self.save(self.career.clone())
    }

    fn save(&mut self, mut next: Career) -> Result<(), Setback> {
        let mut newer = None;
        let written = self.store.career_file().update(|stored: &mut Career| {
            if stored.revision > next.revision {
                newer = Some(stored.clone());
            } else {
                *stored = Career { revision: next.revision + 1, ..next.clone() };
            }
        });
        if let Some(newer) = newer {
            self.career = newer;
            return Err(Setback::Overtaken);
        }
        next.revision += u64::from(written.is_ok());
        self.career = next;
        written.map_err(Setback::NotSaved)
    }
}
