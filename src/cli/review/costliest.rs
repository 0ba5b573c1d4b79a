//! The kinds of mistake that cost each player most over many replays.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::remarks::{Remark, Remarks};
use crate::{
    cli::{runs::rounded, table::table},
    lang::{Lang, t},
};

const MOST_SHOWN: usize = 10;

/// One player's mistakes of one kind.
pub(in crate::cli) struct Weakness<'a> {
    name: &'a str,
    pub(in crate::cli) times: u64,
    pub(in crate::cli) cost: f64,
    pub(in crate::cli) worst: &'a Remark,
    pub(in crate::cli) worst_file: &'a str,
}

/// The costliest first.
pub(in crate::cli) fn weaknesses(replays: &[Remarks]) -> Vec<Weakness<'_>> {
    let mut found = BTreeMap::new();
    for replay in replays {
        for remark in &replay.mistakes {
            let name = replay.names[remark.side].as_str();
            let first = Weakness { name, times: 0, cost: 0.0, worst: remark, worst_file: &replay.file };
            let weakness = found.entry((name, remark.kind)).or_insert(first);
            weakness.times += 1;
            weakness.cost += remark.cost;
            if remark.cost > weakness.worst.cost {
                weakness.worst = remark;
                weakness.worst_file = &replay.file;
            }
        }
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    found
}

pub(super) fn json(weaknesses: &[Weakness]) -> Value {
    let entry = |weakness: &Weakness| {
        let Weakness { name, times, cost, worst, worst_file } = weakness;
        let worst_case = json!({"file": worst_file, "turn": worst.turn, "remark": worst.text});
        json!({"name": name, "kind": worst.kind, "times": times, "cost": rounded(*cost, 3), "worst": worst_case})
    };
    weaknesses.iter().map(entry).collect()
}

pub(super) fn text(weaknesses: &[Weakness], replays: usize, lang: Lang) -> String {
    if weaknesses.is_empty() {
        return t!(lang, "review-no-mistakes");
    }
    let mut rows =
        vec![["review-costliest", "review-times", "review-points", "review-worst"].map(|key| t!(lang, key)).into()];
    rows.extend(weaknesses.iter().take(MOST_SHOWN).map(|weakness| {
        vec![
            t!(lang, "review-weakness", name = weakness.name, kind = lang.term("mistake", weakness.worst.kind)),
            weakness.times.to_string(),
            lang.decimal(100.0 * weakness.cost / replays as f64, 1),
            t!(lang, "review-where", file = weakness.worst_file, turn = weakness.worst.turn),
        ]
    }));
    table(&rows)
}
