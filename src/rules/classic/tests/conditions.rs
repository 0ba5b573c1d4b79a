//! The seven conditions.

use super::*;
use Condition::*;
use Event::*;

fn suffering(condition: Condition) -> Battle<Classic> {
    let mut battle = duel(&["Splash"], &["Splash"]);
    fighter(&mut battle, A).condition = Some(condition);
    battle
}

#[test]
fn sleep_costs_one_to_three_attempts_whoever_is_faster() {
    // After the first lost attempt it wakes one time in three, then one in two, then always.
    let wakings: [&[Rolls]; 3] = [&[&[(3, 0)]], &[&[(3, 1)], &[(2, 0)]], &[&[(3, 2)], &[(2, 1)], &[]]];
    for (sleeper, waking) in Side::BOTH.into_iter().flat_map(|side| wakings.map(|waking| (side, waking))) {
        let mut battle = duel(&["Splash", "Spore"], &["Splash", "Spore"]);
        let mut events = play(&mut battle, sleeper.pair(FIRST, SECOND), &[]);
        if sleeper == A {
            events.extend(play(&mut battle, [FIRST; 2], &[]));
        }
        for &rolls in waking {
            events.extend(play(&mut battle, [FIRST; 2], &[rolls]));
        }
        assert_eq!(events.iter().filter(|&&event| event == hindered(sleeper, Sleep)).count(), waking.len());
        let wakes_and_acts = [Cured { side: sleeper, condition: Sleep }, used(sleeper, 0)];
        assert!(events.windows(2).any(|pair| pair == wakes_and_acts));
    }
}

#[test]
fn paralysis_loses_one_attempt_in_four() {
    let mut battle = suffering(Paralysis);
    assert_eq!(play(&mut battle, [FIRST; 2], &[QUARTER])[2..], [hindered(A, Paralysis)]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[NO_QUARTER])[2], used(A, 0));
}

#[test]
fn the_frozen_thaw_and_act_one_time_in_four() {
    let mut battle = suffering(Freeze);
    assert_eq!(play(&mut battle, [FIRST; 2], &[NO_QUARTER])[0], hindered(A, Freeze));
    assert_eq!(play(&mut battle, [FIRST; 2], &[QUARTER])[..2], [Cured { side: A, condition: Freeze }, used(A, 0)]);
}

#[test]
fn heat_thaws_its_target_and_some_moves_their_user() {
    for (heat, frozen) in [("Ember", B), ("Scald", B), ("Scald", A)] {
        let mut battle = duel(&[heat], &["Splash"]);
        fighter(&mut battle, frozen).condition = Some(Freeze);
        assert!(play(&mut battle, [FIRST; 2], &[HIT, UNLUCKY]).contains(&Cured { side: frozen, condition: Freeze }));
    }
}

/// Stored replays depend on the roll for the burn.
#[test]
fn a_hit_that_thaws_its_target_can_also_burn_it() {
    let mut battle = duel(&["Ember"], &["Splash"]);
    fighter(&mut battle, B).condition = Some(Freeze);
    play(&mut battle, [FIRST; 2], &[HIT, LUCKY]);
    assert_eq!(fighter(&mut battle, B).condition, Some(Burn));
}

#[test]
fn poison_burn_and_toxic_hurt_at_the_end_of_each_turn() {
    for (condition, losses) in [(Poison, [20, 20, 20]), (Burn, [10, 10, 10]), (Toxic, [10, 20, 30])] {
        let mut battle = suffering(condition);
        for loss in losses {
            assert_eq!(play(&mut battle, [FIRST; 2], &[])[4..], [hurt(A, loss, condition)]);
        }
    }
}

#[test]
fn toxic_rounds_first_stops_growing_at_fifteen_and_takes_at_least_one() {
    for (max_hp, each, least) in [(175, 10, 0), (15, 0, 1)] {
        let mut victim = dummy(&["Splash"]);
        victim.stats.hp = max_hp;
        let mut battle = battle(&[victim], &[dummy(&["Splash"])]);
        for turn in 1..=17 {
            fighter(&mut battle, A).hp = max_hp;
            fighter(&mut battle, A).condition = Some(Toxic);
            assert_eq!(play(&mut battle, [FIRST; 2], &[])[4], hurt(A, each * turn.min(15) + least, Toxic));
        }
    }
}

#[test]
fn some_types_are_spared() {
    let inflicted = |name, kind, rolls: &[Rolls]| {
        let mut battle = battle(&[dummy(&["Splash"]), typed(&[kind], &["Splash"])], &[dummy(&[name])]);
        play(&mut battle, [Choice::Switch(1), FIRST], rolls);
        fighter(&mut battle, A).condition
    };
    let cases: [(_, _, &[Type], &[Rolls]); 6] = [
        ("Thunder Wave", Paralysis, &[Type::Electric], &[LUCKY]),
        ("Body Slam", Paralysis, &[Type::Electric], &[HIT, LUCKY]),
        ("Ice Beam", Freeze, &[Type::Ice], &[HIT, LUCKY]),
        ("Toxic", Toxic, &[Type::Poison, Type::Steel], &[LUCKY]),
        ("Poison Powder", Poison, &[Type::Poison, Type::Steel], &[LUCKY]),
        ("Will-O-Wisp", Burn, &[Type::Fire], &[LUCKY]),
    ];
    for (name, condition, spared, rolls) in cases {
        assert_eq!(inflicted(name, Type::Water, rolls), Some(condition), "{name}");
        assert!(spared.iter().all(|&kind| inflicted(name, kind, rolls).is_none()), "{name}");
    }
    assert_eq!(inflicted("Thunder Wave", Type::Ground, &[]), None);
    assert_eq!(inflicted("Sleep Powder", Type::Grass, &[]), None);
}

#[test]
fn one_condition_at_a_time_with_confusion_on_top() {
    let mut battle = duel(&["Splash"], &["Spore", "Confuse Ray"]);
    fighter(&mut battle, A).condition = Some(Burn);
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[2..], [used(B, 0), NothingHappened(B), hurt(A, 10, Burn)]);
    assert_eq!(play(&mut battle, [FIRST, SECOND], &[])[2..], [used(B, 1), Confused(A), hurt(A, 10, Burn)]);
}

#[test]
fn confusion_lasts_up_to_four_attempts_and_its_blow_has_no_type() {
    let mut battle = battle(&[typed(&[Type::Ghost], &["Splash"])], &[dummy(&["Splash", "Confuse Ray"])]);
    play(&mut battle, [FIRST, SECOND], &[]);
    assert_eq!(
        play(&mut battle, [FIRST, SECOND], &[QUARTER, &[(16, 15)]]),
        [Hurt { side: A, damage: 19, cause: Cause::Confusion }, used(B, 1), NothingHappened(B)]
    );
    let lasts: [Rolls; 3] = [&[(4, 1)], &[(3, 1)], &[(2, 1)]];
    for rolls in lasts {
        assert_eq!(play(&mut battle, [FIRST; 2], &[rolls, NO_QUARTER])[0], used(A, 0));
    }
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[..2], [ConfusionEnded(A), used(A, 0)]);
}
