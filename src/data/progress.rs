//! The user's record against each AI and the badges won, and their file.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde_json::{Value, json};

use super::{
    Challenge, challenge,
    input::{Node, Read},
    stored::{Format, Stored},
};
use crate::{
    ai::Ai,
    lang::plain,
    rules::{Outcome, Side},
};

/// Far beyond anyone's play, and small enough for a few counts to be added up safely.
const MAX_BATTLES: u32 = 100_000_000;
const COUNTED_KEPT: usize = 32;
const CHALLENGE_BADGE: &str = "challenge/";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By `<game id>/<AI id>`.
    pub(crate) records: BTreeMap<String, Tally>,
    pub(crate) badges: BTreeSet<String>,
    /// The best win at each challenge, by its id.
    pub(crate) grades: BTreeMap<String, Grade>,
    /// How many of a challenge's hints have been opened since it was last won.
    pub(crate) hints: BTreeMap<String, u8>,
    /// The last battles counted, so that one which is stored again after a crash isn't counted again.
    pub(crate) counted: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub(crate) stars: u8,
    pub(crate) hints: u8,
    pub(crate) turns: u16,
}

impl Grade {
    pub(crate) const MOST_STARS: u8 = 3;
    /// The flaw, then the hint itself.
    pub(crate) const MOST_HINTS: u8 = 2;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Progress {
    /// Applies `change` for the battle `id`, unless that has been done before.
    pub(crate) fn once(&mut self, id: u64, change: impl FnOnce(&mut Self)) {
        if !self.counted.contains(&id) {
            self.counted.insert(0, id);
            self.counted.truncate(COUNTED_KEPT);
            change(self);
        }
    }

    pub(crate) fn tally(&self, game: &str, ai: Ai) -> Tally {
        self.records.get(&record_key(game, ai)).copied().unwrap_or_default()
    }

    pub(crate) fn has_beaten(&self, game: &str, ai: Ai) -> bool {
        self.badges.contains(&victory_badge(game, ai))
    }

    /// Counts a battle that a person played on `side` against `ai`.
    pub(crate) fn count(&mut self, game: &str, ai: Ai, outcome: Outcome, side: Side) {
        let tally = self.records.entry(record_key(game, ai)).or_default();
        let count = match outcome {
            Outcome::Draw => &mut tally.draws,
            Outcome::Win(winner) if winner != side => &mut tally.losses,
            Outcome::Win(_) => {
                self.badges.insert(victory_badge(game, ai));
                &mut tally.wins
            }
        };
        *count = count.saturating_add(1);
    }

    /// A badge from an earlier challenge with the same lesson counts too.
    pub(crate) fn has_passed(&self, wanted: &Challenge) -> bool {
        let ids = self.badges.iter().filter_map(|badge| badge.strip_prefix(CHALLENGE_BADGE));
        ids.filter_map(|id| challenge(id).ok()).any(|passed| passed.counts_as == wanted.counts_as)
    }

    pub(crate) fn hints_opened(&self, challenge: &Challenge) -> u8 {
        self.hints.get(&challenge.id).copied().unwrap_or_default()
    }

    pub(crate) fn open_hints(&mut self, challenge: &Challenge, count: u8) {
        let opened = self.hints_opened(challenge).max(count.min(Grade::MOST_HINTS));
        self.hints.insert(challenge.id.clone(), opened);
    }

    /// Keeps the better grade, and closes the hints for the next try.
    pub(crate) fn pass(&mut self, challenge: &Challenge, grade: Grade) {
        self.badges.insert(format!("{CHALLENGE_BADGE}{}", challenge.id));
        self.hints.remove(&challenge.id);
        if challenge.host.is_some() {
            let best = self.grades.entry(challenge.id.clone()).or_insert(grade);
            *best = std::cmp::max_by_key(grade, *best, |grade| (grade.stars, Reverse(grade.turns)));
        }
    }
}

fn record_key(game: &str, ai: Ai) -> String {
    format!("{game}/{}", ai.id())
}

fn victory_badge(game: &str, ai: Ai) -> String {
    format!("beat/{}", record_key(game, ai))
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
            grades: read_by_id(file, "grades", read_grade)?,
            hints: read_by_id(file, "hints", |count| count.whole(0..=Grade::MOST_HINTS))?,
            counted: file
                .get_or("counted", Vec::new(), |ids| ids.list()?.map(|id| id.whole(0..=u64::MAX)).collect())?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        let tally_json = |tally: &Tally| {
            let counts = [("wins", tally.wins), ("draws", tally.draws), ("losses", tally.losses)];
            counts.into_iter().map(|(key, count)| (key, count.min(MAX_BATTLES))).collect::<Value>()
        };
        file["records"] = self.records.iter().map(|(rival, tally)| (rival, tally_json(tally))).collect();
        file["badges"] = json!(self.badges);
        for (id, Grade { stars, hints, turns }) in &self.grades {
            file["grades"][id] = json!({ "stars": stars, "hints": hints, "turns": turns });
        }
        if !self.counted.is_empty() {
            file["counted"] = json!(self.counted);
        }
        for (id, &count) in &self.hints {
            file["hints"][id] = count.into();
        }
    }
}

fn read_tally(tally: Node) -> Read<Tally> {
    let count = |key| tally.get(key)?.whole(0..=MAX_BATTLES);
    Ok(Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? })
}

fn read_grade(grade: Node) -> Read<Grade> {
    Ok(Grade {
        stars: grade.get("stars")?.whole(1..=Grade::MOST_STARS)?,
        hints: grade.get("hints")?.whole(0..=Grade::MOST_HINTS)?,
        turns: grade.get("turns")?.figure(0)?,
    })
}

fn read_by_id<T>(file: Node, key: &str, read: fn(Node) -> Read<T>) -> Read<BTreeMap<String, T>> {
    let all = |object: Node| object.fields()?.map(|(id, value)| Ok((plain(id), read(value)?))).collect();
    Ok(file.optional(key, all)?.unwrap_or_default())
}
