//! Halls, tiers, feats and how runs ended.

use crate::{
    career::{Feat, Hall, PastRun, Tier},
    lang::{Lang, t},
};

pub(crate) fn hall(lang: Lang, hall: &Hall) -> String {
    lang.term("career-hall", &hall.id)
}

/// Its name, and what it adds to those below it.
pub(crate) fn tier(lang: Lang, tier: Tier) -> [String; 2] {
    let handicap = t!(lang, &format!("career-handicap-{}", tier.number()), percent = tier.habit_percent());
    [t!(lang, "career-tier", tier = tier.number()), handicap]
}

/// Its name, and what it takes.
pub(crate) fn feat(lang: Lang, feat: &Feat) -> [String; 2] {
    [lang.term("feat", &feat.id), t!(lang, &format!("goal-{}", feat.measure.id()), goal = feat.goal)]
}

/// How it ended: "Cleared, with 1 defeat".
pub(crate) fn past_run(lang: Lang, past: &PastRun) -> String {
    if past.is_cleared() {
        t!(lang, "career-past-cleared", defeats = past.defeats)
    } else {
        t!(lang, "career-past-ended", wins = past.wins)
    }
}

/// For a friend, who can paste all of it as a code.
pub(crate) fn result_line(lang: Lang, past: &PastRun) -> String {
    let result = past_run(lang, past);
    let score = past.score.unwrap_or(0).to_string();
    let tier = past.code.tier.number();
    t!(lang, "career-result-line", code = past.code.to_string(), tier = tier, result = result, score = score)
}
