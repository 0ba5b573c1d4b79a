//! What a Classic move does besides its damage, as data.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{
    input::{Glossary, Node, Parsed},
    names::read_condition,
    stats::{read_stages, stages_json},
};
use crate::rules::classic::{Condition, Effect, Stages, Whom};

const CERTAIN: u8 = 100;

/// One effect of each kind. The figures stand in for those that a file gives.
pub(crate) const KINDS: [Effect; 16] = [
    Effect::Inflict { condition: Condition::Sleep, chance: CERTAIN },
    Effect::Confuse { chance: CERTAIN },
    Effect::Flinch { chance: CERTAIN },
    Effect::Stages { whom: Whom::User, stages: Stages([0; 5]), chance: CERTAIN },
    Effect::Heal(0),
    Effect::Drain(0),
    Effect::Recoil(0),
    Effect::Struggle,
    Effect::HighCrit,
    Effect::Recharge,
    Effect::Rest,
    Effect::Rain,
    Effect::Powder,
    Effect::NeedsTypeContact,
    Effect::SureFromOwnType,
    Effect::ThawsUser,
];

fn id(effect: Effect) -> &'static str {
    match effect {
        Effect::Inflict { .. } => "inflict",
        Effect::Confuse { .. } => "confuse",
        Effect::Flinch { .. } => "flinch",
        Effect::Stages { .. } => "stages",
        Effect::Heal(_) => "heal",
        Effect::Drain(_) => "drain",
        Effect::Recoil(_) => "recoil",
        Effect::Struggle => "struggle",
        Effect::HighCrit => "high-crit",
        Effect::Recharge => "recharge",
        Effect::Rest => "rest",
        Effect::Rain => "rain",
        Effect::Powder => "powder",
        Effect::NeedsTypeContact => "needs-type-contact",
        Effect::SureFromOwnType => "sure-from-own-type",
        Effect::ThawsUser => "thaws-user",
    }
}

fn whom_id(whom: Whom) -> &'static str {
    match whom {
        Whom::User => "user",
        Whom::Foe => "foe",
    }
}

pub(super) fn read(effect: Node) -> Parsed<Effect> {
    static IDS: LazyLock<Glossary<Effect>> = LazyLock::new(|| Glossary::of_ids(&KINDS, id));
    let kind = effect.get("effect")?.word(&IDS)?;
    effect.only(match kind {
        Effect::Inflict { .. } => &["effect", "condition", "chance"],
        Effect::Confuse { .. } | Effect::Flinch { .. } => &["effect", "chance"],
        Effect::Stages { .. } => &["effect", "target", "stages", "chance"],
        Effect::Heal(_) | Effect::Drain(_) | Effect::Recoil(_) => &["effect", "percent"],
        _ => &["effect"],
    })?;
    let chance = effect.get_or("chance", CERTAIN, |chance| chance.whole(1..=CERTAIN))?;
    let percent = || effect.get("percent")?.whole(1..=100);
    Ok(match kind {
        Effect::Inflict { .. } => Effect::Inflict { condition: read_condition(effect.get("condition")?)?, chance },
        Effect::Confuse { .. } => Effect::Confuse { chance },
        Effect::Flinch { .. } => Effect::Flinch { chance },
        Effect::Stages { .. } => Effect::Stages {
            whom: effect.get("target")?.one_of(&[Whom::User, Whom::Foe], whom_id)?,
            stages: read_stages(effect.get("stages")?)?,
            chance,
        },
        Effect::Heal(_) => Effect::Heal(percent()?),
        Effect::Drain(_) => Effect::Drain(percent()?),
        Effect::Recoil(_) => Effect::Recoil(percent()?),
        without_figures => without_figures,
    })
}

pub(super) fn to_json(effect: Effect) -> Value {
    let id = id(effect);
    match effect {
        Effect::Inflict { condition, chance } => {
            json!({ "effect": id, "condition": condition.id(), "chance": chance })
        }
        Effect::Confuse { chance } | Effect::Flinch { chance } => json!({ "effect": id, "chance": chance }),
        Effect::Stages { whom, stages, chance } => {
            json!({ "effect": id, "target": whom_id(whom), "stages": stages_json(stages), "chance": chance })
        }
        Effect::Heal(percent) | Effect::Drain(percent) | Effect::Recoil(percent) => {
            json!({ "effect": id, "percent": percent })
        }
        _ => json!({ "effect": id }),
    }
}
