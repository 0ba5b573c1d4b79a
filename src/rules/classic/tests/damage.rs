//! Stats and the damage formula, against figures worked out by hand.

use super::*;
use crate::rules::classic::{
    Stages,
    damage::{Blow, Combatant},
    stats::staged,
};

fn plain(set: &Set) -> Combatant<'_> {
    Combatant { set, stages: Stages::default(), condition: None }
}

fn range(attacker: Combatant, defender: Combatant, rain: bool, critical: bool) -> (u64, u64) {
    Blow::new(attacker, defender, &attacker.set.moves[0], rain, critical).range().into_inner()
}

#[test]
fn stats_grow_with_level_and_round_down() {
    let base = Stats { hp: 80, others: [125, 75, 40, 95, 85] };
    assert_eq!(base.at_level(33), Stats { hp: 95, others: [87, 54, 31, 67, 61] });
}

#[test]
fn stages_scale_a_stat_but_never_below_one() {
    assert_eq!([-6, -2, -1, 0, 1, 2, 6].map(|stage| staged(101, stage)), [25, 50, 67, 101, 151, 202, 404]);
    assert_eq!(staged(1, -6), 1);
}

#[test]
fn the_factors_apply_in_order_each_rounding_down() {
    let water = typed(&[Type::Water], &["Waterfall"]);
    let target = typed(&[Type::Rock, Type::Ground], &["Splash"]);
    let burnt = Combatant { condition: Some(Condition::Burn), ..plain(&water) };
    // 37, in rain 55, critical 82, rolled 69 to 82, same type 103 to 123, then × 4 and halved.
    assert_eq!(range(burnt, plain(&target), true, true), (206, 246));
    assert_eq!(range(plain(&water), plain(&target), false, false), (184, 220));
}

#[test]
fn rain_halves_fire_and_a_burn_spares_special_moves() {
    let set = dummy(&["Flamethrower"]);
    let burnt = Combatant { condition: Some(Condition::Burn), ..plain(&set) };
    assert_eq!([false, true].map(|rain| range(burnt, plain(&set), rain, false).1), [41, 20]);
}

#[test]
fn a_critical_hit_ignores_only_the_stages_that_would_soften_it() {
    let set = dummy(&["Tackle"]);
    let at = |stage| Combatant { stages: Stages([stage; 5]), ..plain(&set) };
    assert_eq!(range(at(-2), at(2), false, false).1, 6);
    assert_eq!(range(at(-2), at(2), false, true).1, 28);
    assert_eq!(range(at(2), at(-2), false, true).1, 108);
}

#[test]
fn a_hit_deals_at_least_one_unless_the_target_is_immune() {
    let weakling = Set { level: 1, ..dummy(&["Tackle"]) };
    let against = |types| range(plain(&weakling), plain(&typed(types, &[])), false, false);
    assert_eq!(against(&[Type::Rock, Type::Steel]), (1, 1));
    assert_eq!(against(&[Type::Ghost]), (0, 0));
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let mut giant =
        Set { level: 100, stats: Stats { hp: 30_000, others: [30_000; 5] }, ..typed(&[Type::Water], &["Surf"]) };
    giant.moves[0].power = 30_000;
    let frail = Set { stats: Stats { hp: 30_000, others: [1; 5] }, ..typed(&[Type::Rock, Type::Fire], &["Splash"]) };
    let boosted = Combatant { stages: Stages([6; 5]), ..plain(&giant) };
    assert_eq!(range(boosted, plain(&frail), true, true).1, 40_824_000_024);

    let mut battle = battle(&[giant], &[frail]);
    play(&mut battle, [FIRST; 2], &[HIT]);
    assert_eq!(fighter(&mut battle, B).hp, 0);
}

#[test]
fn the_range_that_a_seat_sees_is_what_the_move_deals() {
    let mut battle = duel(&["Tackle", "Splash"], &["Splash"]);
    assert_eq!([0, 1, 2].map(|place| battle.view(A).damage_range(place)), [Some(16..=19), None, None]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[&[(24, 1), (16, 0)]])[1], hit(B, 16));
}
