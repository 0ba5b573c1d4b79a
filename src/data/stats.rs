//! Classic stats and stages, under the short keys `hp`, `atk`, `def`, `spa`, `spd` and `spe`.

use serde_json::Value;

use super::input::{Node, Parsed};
use crate::rules::classic::{MAX_STAGE, Stages, Stat, Stats};

/// Six stats from 1 to `most`. Given `defaults`, any may be left out.
pub(super) fn read_stats(stats: Node, most: u16, defaults: Option<Stats>) -> Parsed<Stats> {
    stats.only(&[&["hp"], &Stat::ALL.map(Stat::id)[..]].concat())?;
    let read = |key, default: Option<u16>| match default {
        Some(default) => stats.get_or(key, default, |stat| stat.whole(1..=most)),
        None => stats.get(key)?.whole(1..=most),
    };
    let mut all = Stats { hp: read("hp", defaults.map(|usual| usual.hp))?, others: [0; 5] };
    for (value, stat) in all.others.iter_mut().zip(Stat::ALL) {
        *value = read(stat.id(), defaults.map(|usual| usual[stat]))?;
    }
    Ok(all)
}

pub(super) fn stats_json(stats: Stats) -> Value {
    [("hp", stats.hp)].into_iter().chain(Stat::ALL.map(|stat| (stat.id(), stats[stat]))).collect()
}

pub(super) fn read_stages(stages: Node) -> Parsed<Stages> {
    stages.only(&Stat::ALL.map(Stat::id))?;
    let mut all = Stages::default();
    for stat in Stat::ALL {
        all[stat] = stages.get_or(stat.id(), 0, |stage| stage.whole(-MAX_STAGE..=MAX_STAGE))?;
    }
    Ok(all)
}

pub(super) fn stages_json(stages: Stages) -> Value {
    stages.changed().map(|(stat, stage)| (stat.id(), stage)).collect()
}
