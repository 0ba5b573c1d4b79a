//! A bot's forfeits, added up.

use std::collections::BTreeMap;

use crate::rules::{Fault, FaultKind};

/// One bot's forfeits, by kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Faults(BTreeMap<FaultKind, Repeated>);

#[derive(Clone, Debug, PartialEq)]
struct Repeated {
    times: u64,
    first_battle: u64,
    first: Fault,
}

impl Faults {
    pub(crate) fn total(&self) -> u64 {
        self.iter().map(|(_, times)| times).sum()
    }

    /// The first fault of each kind, and how many there were of that kind.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Fault, u64)> {
        self.0.values().map(|repeated| (&repeated.first, repeated.times))
    }

    #[cold]
    pub(crate) fn count(&mut self, battle: u64, fault: &Fault) {
        self.add(&Self([(fault.kind, Repeated { times: 1, first_battle: battle, first: fault.clone() })].into()));
    }

    pub(crate) fn add(&mut self, other: &Self) {
        for (&kind, more) in &other.0 {
            let known = self.0.entry(kind).or_insert_with(|| Repeated { times: 0, ..more.clone() });
            known.times += more.times;
            if more.first_battle < known.first_battle {
                *known = Repeated { times: known.times, ..more.clone() };
            }
        }
    }
}
