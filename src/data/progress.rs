//! The user's record against each AI and the badges won, and their file.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde_json::{Value, json};

use super::{
    Challenge, Damage, Grade, Salvage,
    input::{Node, Parsed},
    migrations::current_badge,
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
    /// Marks that backups carry with them, by which two copies know that they have a past in common.
    pub(crate) origins: BTreeSet<u64>,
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
            Outcome::Win(_) => &mut tally.wins,
        };
        *count = count.saturating_add(1);
    }

    pub(crate) fn award_badge(&mut self, game: &str, ai: Ai) {
        self.badges.insert(victory_badge(game, ai));
    }

    pub(crate) fn has_passed(&self, challenge: &Challenge) -> bool {
        self.badges.contains(&challenge_badge(challenge))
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
        self.badges.insert(challenge_badge(challenge));
        self.hints.remove(&challenge.id);
        self.keep_grade(challenge.id.clone(), grade);
    }

    /// Takes in another copy of the same progress.
    pub(crate) fn catch_up(&mut self, copy: Self) {
        self.join(copy, u32::max);
    }

    fn join(&mut self, later: Self, combine: fn(u32, u32) -> u32) {
        for (rival, more) in later.records {
            let tally = self.records.entry(rival).or_default();
            tally.wins = combine(tally.wins, more.wins);
            tally.draws = combine(tally.draws, more.draws);
            tally.losses = combine(tally.losses, more.losses);
        }
        self.badges.extend(later.badges);
        self.origins.extend(later.origins);
        for (id, grade) in later.grades {
            self.keep_grade(id, grade);
        }
        for (id, count) in later.hints {
            let opened = self.hints.entry(id).or_default();
            *opened = count.max(*opened);
        }
        for id in later.counted.into_iter().rev() {
            self.once(id, |_| {});
        }
    }

    fn keep_grade(&mut self, id: String, grade: Grade) {
        let best = self.grades.entry(id).or_insert(grade);
        *best = std::cmp::max_by_key(grade, *best, |grade| (grade.stars, Reverse(grade.turns)));
    }
}

fn record_key(game: &str, ai: Ai) -> String {
    format!("{game}/{}", ai.id())
}

fn victory_badge(game: &str, ai: Ai) -> String {
    format!("beat/{}", record_key(game, ai))
}

fn challenge_badge(challenge: &Challenge) -> String {
    format!("challenge/{}", challenge.id)
}

impl Salvage for Progress {
    fn read_parts(file: Node, damage: &mut Damage) -> Self {
        damage.part(file.no_slips(&["grades", "hints", "counted", "origins"]));
        // Records and badges are always written, so a file without either has lost it.
        let records: Vec<_> = damage.parts(by_id(file, "records", read_tally));
        let badges: Vec<_> = damage.parts(file.get("badges").and_then(Node::list).map(|list| list.map(Node::label)));
        let mut progress = Self {
            records: records.into_iter().map(|(rival, tally)| (rival.to_lowercase(), tally)).collect(),
            badges: badges.into_iter().map(current_badge).collect(),
            ..Self::default()
        };
        if file.has("grades") {
            progress.grades = damage.parts(by_id(file, "grades", read_grade));
        }
        if file.has("hints") {
            progress.hints = damage.parts(by_id(file, "hints", |count| count.whole(0..=Grade::MOST_HINTS)));
        }
        let ids = |key| file.get(key).and_then(Node::list).map(|ids| ids.map(|id| id.whole(0..=u64::MAX)));
        if file.has("counted") {
            progress.counted = damage.parts(ids("counted"));
        }
        if file.has("origins") {
            progress.origins = damage.parts(ids("origins"));
        }
        progress
    }

    fn merge(&mut self, later: Self) {
        // Two files that have counted the same battle have a past in common, which must not count twice.
        let overlaps = *self == later
            || later.counted.iter().any(|id| self.counted.contains(id))
            || !self.origins.is_disjoint(&later.origins);
        self.join(later, if overlaps { u32::max } else { u32::saturating_add });
    }
}

impl Stored for Progress {
    const FORMAT: Format = Format::Progress;

    fn read_fields(file: Node) -> Parsed<Self> {
        Self::read_whole(file)
    }

    fn write_fields(&self, file: &mut Value) {
        let tally_json = |tally: &Tally| {
            let counts = [("wins", tally.wins), ("draws", tally.draws), ("losses", tally.losses)];
            counts.into_iter().map(|(key, count)| (key, count.min(MAX_BATTLES))).collect::<Value>()
        };
        file["records"] = self.records.iter().map(|(rival, tally)| (rival, tally_json(tally))).collect();
        file["badges"] = json!(self.badges);
        let grade_json = |grade: &Grade| json!({ "stars": grade.stars, "hints": grade.hints, "turns": grade.turns });
        file["grades"] = self.grades.iter().map(|(id, grade)| (id, grade_json(grade))).collect();
        file["counted"] = json!(self.counted);
        file["hints"] = json!(self.hints);
        if !self.origins.is_empty() {
            file["origins"] = json!(self.origins);
        }
    }
}

fn read_tally(tally: Node) -> Parsed<Tally> {
    let count = |key| tally.get(key)?.whole(0..=MAX_BATTLES);
    Ok(Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? })
}

fn read_grade(grade: Node) -> Parsed<Grade> {
    Ok(Grade {
        stars: grade.get("stars")?.whole(1..=Grade::MOST_STARS)?,
        hints: grade.get("hints")?.whole(0..=Grade::MOST_HINTS)?,
        turns: grade.get("turns")?.figure(0)?,
    })
}

/// Each entry of the table under `key`.
fn by_id<T>(file: Node, key: &str, read: fn(Node) -> Parsed<T>) -> Parsed<impl Iterator<Item = Parsed<(String, T)>>> {
    Ok(file.get(key)?.fields()?.map(move |(id, value)| Ok((plain(id), read(value)?))))
}
