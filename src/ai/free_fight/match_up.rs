//! What one Free Fight scrapper is worth against another, in HP of the trainers.

use super::quirk_worth::{STAY, Worth};
use crate::rules::free_fight::{Attack, RuleSet, Scrapper};

/// What a faint costs besides its backlash: a step towards having no scrapper.
const FAINT: f32 = 20.0;
/// What acting first is worth each turn.
const FIRST_BLOW: f32 = 4.0;

pub(super) fn price_of_faint(rules: &RuleSet) -> f32 {
    FAINT + f32::from(rules.backlash)
}

/// What `scrapper` gains on `foe` in a turn, from the second place of its team.
pub(in crate::ai) fn edge(rules: &RuleSet, scrapper: &Scrapper, foe: &Scrapper) -> f32 {
    let quirks = if rules.quirks { Worth::of(rules, scrapper, 1).total() / STAY } else { 0.0 };
    bare_edge(rules, scrapper, foe) + quirks
}

/// The same without quirks: its blows at the trainer, and the race to make the other faint.
pub(super) fn bare_edge(rules: &RuleSet, scrapper: &Scrapper, foe: &Scrapper) -> f32 {
    let threat = |attacker: &Scrapper, target: &Scrapper| {
        let factor = |attack: &Attack| if rules.types { attack.kind.against(target.kind).factor() } else { 1.0 };
        (damage_a_turn(attacker, factor) / f32::from(rules.full_hp(target))).min(1.0)
    };
    let race = (threat(scrapper, foe) - threat(foe, scrapper)) * price_of_faint(rules);
    let first_blow = f32::from(rules.initiative(scrapper) > rules.initiative(foe)) * FIRST_BLOW;
    damage_a_turn(scrapper, |_| 1.0) + race + first_blow
}

/// The average, using the power attack as often as rage allows.
fn damage_a_turn(scrapper: &Scrapper, factor: impl Fn(&Attack) -> f32) -> f32 {
    let [basic, power] = [&scrapper.basic, &scrapper.power].map(|attack| f32::from(attack.damage) * factor(attack));
    basic + (power - basic).max(0.0) / f32::from(scrapper.cost.max(1))
}
