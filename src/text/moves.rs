//! What a Classic move does, told from its data.

use super::sentence::sentence;
use crate::{
    lang::{Lang, t},
    rules::{
        Effectiveness, Type,
        classic::{Effect, Move, Stages, Whom},
    },
};

/// Short sentences on all that a card's type, power and accuracy leave out.
pub(crate) fn move_description(lang: Lang, described: &Move) -> String {
    let mut sentences = Vec::new();
    match described.priority {
        0 => {}
        priority @ 1.. => sentences.push(t!(lang, "move-goes-first", priority = signed(priority))),
        priority => sentences.push(t!(lang, "move-goes-last", priority = signed(priority))),
    }
    if described.accuracy.is_none() && described.targets_foe() {
        sentences.push(t!(lang, "move-never-misses"));
    }
    sentences.extend(described.effects.iter().filter_map(|&each| effect(lang, described, each)));
    if sentences.is_empty() {
        return t!(lang, if described.is_attack() { "move-plain" } else { "move-idle" });
    }
    sentences.join(" ")
}

/// `None` for an effect that does nothing on this move, as a user's file may give.
fn effect(lang: Lang, described: &Move, effect: Effect) -> Option<String> {
    let type_name = || described.kind.map(|kind| lang.term("type", kind.id()));
    Some(match effect {
        Effect::Inflict { condition, chance } => by_chance(lang, chance, &lang.term("move-inflicts", condition.id()))?,
        Effect::Confuse { chance } => by_chance(lang, chance, &t!(lang, "move-confuses"))?,
        Effect::Flinch { chance } => by_chance(lang, chance, &t!(lang, "move-rattles"))?,
        Effect::Stages { whom, stages, chance } => by_chance(lang, chance, &stage_changes(lang, whom, stages)?)?,
        Effect::Heal(percent) => t!(lang, "move-heals", percent = percent),
        Effect::Drain(_) | Effect::Recoil(_) | Effect::HighCrit if !described.is_attack() => return None,
        Effect::Drain(percent) => t!(lang, "move-drains", percent = percent),
        Effect::Recoil(percent) => t!(lang, "move-recoils", percent = percent),
        Effect::HighCrit => t!(lang, "move-high-crit"),
        Effect::Struggle => t!(lang, "move-last-legs"),
        Effect::Recharge => t!(lang, "move-recharges"),
        Effect::Rest => t!(lang, "move-rests"),
        Effect::Rain => t!(lang, "move-rain"),
        Effect::Powder | Effect::NeedsTypeContact | Effect::SureFromOwnType if !described.targets_foe() => return None,
        Effect::Powder => t!(lang, "move-powder"),
        Effect::NeedsTypeContact => t!(lang, "move-stopped-by", types = immune_types(lang, described)?),
        Effect::SureFromOwnType => t!(lang, "move-sure-from-own-type", kind = type_name()?),
        Effect::ThawsUser => t!(lang, "move-thaws"),
    })
}

fn by_chance(lang: Lang, chance: u8, clause: &str) -> Option<String> {
    match chance {
        0 => None,
        1..100 => Some(t!(lang, "move-by-chance", chance = chance, effect = clause)),
        _ => (!clause.is_empty()).then(|| sentence(&format!("{clause}."))),
    }
}

fn stage_changes(lang: Lang, whom: Whom, stages: Stages) -> Option<String> {
    let changes = stages.changed().map(|(stat, change)| format!("{} {}", lang.term("stat", stat.id()), signed(change)));
    let changes = listed(changes)?;
    Some(match whom {
        Whom::User => t!(lang, "move-own-stages", changes = changes),
        Whom::Foe => t!(lang, "move-foe-stages", changes = changes),
    })
}

fn immune_types(lang: Lang, described: &Move) -> Option<String> {
    let kind = described.kind?;
    let immune = Type::ALL.into_iter().filter(|&target| kind.against(target) == Effectiveness::IMMUNE);
    listed(immune.map(|target| lang.term("type", target.id())))
}

fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| format!("{list}, {item}"))
}

fn signed(number: i8) -> String {
    format!("{number:+}").replace('-', "−")
}
