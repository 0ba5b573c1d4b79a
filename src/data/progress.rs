//! The user's record against each AI and the badges won, and their file.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    input::{Node, Read},
    stored::{Format, Stored},
};
use crate::lang::plain;

/// Far beyond anyone's play, and small enough for a few counts to be added up safely.
const MAX_BATTLES: u32 = 100_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By `<game id>/<AI id>`.
    pub(crate) records: BTreeMap<String, Tally>,
    pub(crate) badges: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Stored for Progress {
    const FORMAT: Format = Format::Progress;

    fn read_fields(file: Node) -> Read<Self> {
        // Both are required: a file that has lost either is damaged, and must not be written over.
        let records = file.get("records")?.fields()?;
        let records = records.map(|(rival, tally)| Ok((plain(rival).to_lowercase(), read_tally(tally)?)));
        Ok(Self {
            records: records.collect::<Read<_>>()?,
            badges: file.get("badges")?.list()?.map(Node::label).collect::<Read<_>>()?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        let tally_json = |tally: &Tally| {
            let counts = [("wins", tally.wins), ("draws", tally.draws), ("losses", tally.losses)];
            counts.into_iter().map(|(key, count)| (key, count.min(MAX_BATTLES))).collect::<Value>()
        };
        file["records"] = self.records.iter().map(|(rival, tally)| (rival, tally_json(tally))).collect();
        file["badges"] = json!(self.badges);
    }
}

fn read_tally(tally: Node) -> Read<Tally> {
    let count = |key| tally.get(key)?.whole(0..=MAX_BATTLES);
    Ok(Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? })
}
