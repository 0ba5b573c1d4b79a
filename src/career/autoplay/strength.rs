//! A rough measure of how well a run stands, in HP of the trainers.

use crate::{
    ai::free_fight::Worth,
    career::{BOUTS, Modifier, Run},
    rules::{
        TEAM_SIZE,
        free_fight::{Habits, RuleSet, Scrapper},
    },
};

/// What a penny can be expected to buy.
pub(super) const PENNY: f32 = 13.0;
/// What a keepsake is taken to be worth for each penny of its price, since they are priced to be about as good.
const KEEPSAKE_PENNY: f32 = 16.0;
/// The share that counts of what the AIs reckon a quirk is worth. Theirs is a poor guide to a keepsake.
const TRUST_IN_QUIRKS: f32 = 0.25;
/// The same for one that is still to be earned.
const LATER_PENNY: f32 = 6.0;
const LIFE: f32 = 200.0;
/// How much each of the team counts, from the strongest down.
const SHARES: [f32; TEAM_SIZE] = [1.1, 1.0, 0.95, 0.85, 0.65, 0.45];
/// A rival's usual blow.
const BLOW: f32 = 55.0;

/// Without its pennies.
pub(super) fn strength(run: &Run) -> f32 {
    let habits = run.hall().regulars.first().map(|rival| Habits { percent: 100, ..rival.usual_habits() });
    let rules = RuleSet { habits, ..run.hall().rules };
    let mut worths: Vec<_> = run.scrappers().iter().map(|scrapper| worth(&rules, scrapper)).collect();
    worths.sort_by(|one, other| other.total_cmp(one));
    let team: f32 = worths.iter().zip(SHARES).map(|(worth, share)| worth * share).sum();
    let bouts_left = (BOUTS - run.wins()) as f32;
    let shelf: u16 = run.keepsakes.iter().map(|keepsake| keepsake.price()).sum();
    team + KEEPSAKE_PENNY * f32::from(shelf)
        + LIFE * f32::from(run.lives)
        + run.modifiers().map(|modifier| outlook(modifier, bouts_left)).sum::<f32>()
}

/// The damage that it deals before it falls, and what its quirks bring.
fn worth(rules: &RuleSet, scrapper: &Scrapper) -> f32 {
    let basic = f32::from(scrapper.basic.damage);
    let damage = basic + (f32::from(scrapper.power.damage) - basic) / f32::from(rules.power_cost(scrapper) + 1);
    let turns = 0.8 + f32::from(rules.full_hp(scrapper)) / BLOW + f32::from(scrapper.speed.min(150)) / 150.0;
    damage * turns + TRUST_IN_QUIRKS * Worth::of(rules, scrapper, 2).total()
}

/// What a modifier brings that the team's figures don't show.
fn outlook(modifier: Modifier, bouts_left: f32) -> f32 {
    let stalls_left = bouts_left - 1.0;
    let pennies_a_stall = match modifier {
        Modifier::Foresight => return 150.0,
        Modifier::ReadPay(more) => 3.5 * f32::from(more),
        Modifier::WinPay(more) | Modifier::FreeRummages(more) => more.into(),
        Modifier::Discount(less) => 2.0 * f32::from(less),
        Modifier::Interest(_) => 1.0,
        Modifier::NoDents => 2.5,
        Modifier::Tireless => 1.5,
        _ => 0.0,
    };
    LATER_PENNY * pennies_a_stall * stalls_left
}
