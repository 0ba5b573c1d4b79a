//! The coach's searches, as jobs for the background.

use serde::{Deserialize, Serialize};

use crate::{
    ai::BuiltinAis,
    coach::{self, Analysis, Hint},
    data::{FileFormat, Record},
    gui::background::Job,
    rules::{Side, Stream},
};

/// Of the position at the end of the record.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Analyse<G: FileFormat>(pub(super) Record<G>);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct FindHint<G: FileFormat> {
    pub(super) record: Record<G>,
    pub(super) side: Side,
}

impl<G: BuiltinAis + FileFormat> Job for Analyse<G> {
    type Output = Analysis;
    const WORKER: &str = "coach";

    fn run(self) -> Analysis {
        Analysis::of(&self.0.latest(), seed(&self.0))
    }
}

impl<G: BuiltinAis + FileFormat> Job for FindHint<G> {
    type Output = Option<Hint<G>>;
    const WORKER: &str = "coach";

    fn run(self) -> Self::Output {
        coach::hint(self.record.latest().view(self.side), seed(&self.record))
    }
}

fn seed<G: FileFormat>(record: &Record<G>) -> u64 {
    Stream::Coach(record.rows.len() as u32).of(record.seed)
}
