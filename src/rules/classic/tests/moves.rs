//! Accuracy, PP, and what moves do besides damage.

use super::*;
use Event::*;

#[test]
fn a_move_hits_on_a_roll_below_its_accuracy_and_spends_pp_either_way() {
    let mut battle = duel(&["Hydro Pump"], &["Splash"]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[&[(100, 80)]])[1], Missed(A));
    assert_eq!(play(&mut battle, [FIRST; 2], &[&[(100, 79)], HIT])[1], hit(B, 50));
    assert_eq!(fighter(&mut battle, A).pp, [3, 0, 0, 0]);
}

#[test]
fn an_immune_target_escapes_the_side_effects_too() {
    let mut battle = battle(&[dummy(&["Hyper Beam"])], &[typed(&[Type::Ghost], &["Splash"])]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[..2], [used(A, 0), Unaffected(B)]);
    assert_eq!(legal(&battle, A), [FIRST]);
}

#[test]
fn a_poison_types_toxic_never_misses() {
    let mut battle = battle(&[typed(&[Type::Poison], &["Toxic"])], &[dummy(&["Splash"])]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[1], Afflicted { side: B, condition: Condition::Toxic });
}

#[test]
fn leaf_blade_is_critical_one_time_in_eight() {
    let events = play(&mut duel(&["Leaf Blade"], &["Splash"]), [FIRST; 2], &[&[(8, 0), (16, 15)]]);
    assert!(matches!(events[1], Hit { damage: 61, critical: true, .. }));
}

#[test]
fn stages_stop_at_six_either_way() {
    let mut battle = duel(&["Swords Dance"], &["Growl"]);
    battle.state.squads[A].field.stages[Stat::Attack] = 5;
    let changed = |change| StageChanged { side: A, stat: Stat::Attack, change };
    assert_eq!(play(&mut battle, [FIRST; 2], &[]), [used(A, 0), changed(1), used(B, 0), changed(-1)]);

    let mut battle = duel(&["Splash"], &["Charm"]);
    let changes = [(); 4].map(|()| play(&mut battle, [FIRST; 2], &[])[3]);
    assert_eq!(changes, [-2, -2, -2, 0].map(changed));
}

#[test]
fn rest_works_at_full_hp_and_costs_exactly_two_attempts() {
    let mut battle = duel(&["Rest"], &["Splash"]);
    let falls_asleep = [used(A, 0), Afflicted { side: A, condition: Condition::Sleep }];
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[..2], falls_asleep);
    for _ in 0..2 {
        assert_eq!(play(&mut battle, [FIRST; 2], &[])[0], hindered(A, Condition::Sleep));
    }
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[1..3], falls_asleep);
}

#[test]
fn rest_replaces_paralysis_and_its_speed_penalty() {
    let mut battle = duel(&["Rest"], &["Splash"]);
    fighter(&mut battle, A).hp = 10;
    fighter(&mut battle, A).condition = Some(Condition::Paralysis);
    assert_eq!(
        play(&mut battle, [FIRST; 2], &[NO_QUARTER])[2..],
        [used(A, 0), Afflicted { side: A, condition: Condition::Sleep }, Healed { side: A, amount: 150 }]
    );
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[0], hindered(A, Condition::Sleep));
}

#[test]
fn hyper_beam_costs_the_next_turn_only_if_it_hits_and_a_replacement_is_no_turn() {
    let mut battle = battle(&vec![dummy(&["Hyper Beam"]); 2], &vec![dummy(&["Splash"]); 2]);
    play(&mut battle, [FIRST; 2], &[UNLUCKY]);
    fighter(&mut battle, B).hp = 1;
    play(&mut battle, [FIRST; 2], &[LUCKY, HIT]);
    play(&mut battle, [Choice::Pass, Choice::Switch(1)], &[]);
    assert_eq!(legal(&battle, A), [Choice::Pass]);
    assert_eq!(play(&mut battle, [Choice::Pass, FIRST], &[])[0], Hindered { side: A, by: Hindrance::Recharge });
    assert_eq!(legal(&battle, A), [FIRST, Choice::Switch(1)]);
}

#[test]
fn rain_lasts_five_turns_and_a_second_dance_does_not_extend_it() {
    let mut battle = duel(&["Rain Dance"], &["Aqua Jet", "Splash"]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[HIT]), [used(B, 0), hit(A, 19), used(A, 0), RainStarted]);
    for _ in 2..5 {
        assert_eq!(play(&mut battle, [FIRST; 2], &[HIT])[1..], [hit(A, 28), used(A, 0), NothingHappened(A)]);
    }
    assert_eq!(play(&mut battle, [FIRST, SECOND], &[]).last(), Some(&RainStopped));
}

#[test]
fn recoil_and_drain_go_by_the_hp_really_lost_and_recover_by_max_hp() {
    let effect = |name, rolls: &[Rolls]| {
        let mut battle = duel(&[name], &["Splash"]);
        fighter(&mut battle, A).hp = 50;
        fighter(&mut battle, B).hp = 21;
        play(&mut battle, [FIRST; 2], rolls);
        fighter(&mut battle, A).hp
    };
    assert_eq!([effect("Double-Edge", &[HIT]), effect("Giga Drain", &[HIT]), effect("Recover", &[])], [44, 60, 130]);
}

#[test]
fn only_the_side_without_pp_struggles_and_it_hits_ghosts() {
    let mut battle = battle(&[dummy(&["Splash", "Tackle"])], &[typed(&[Type::Ghost], &["Splash"])]);
    fighter(&mut battle, A).pp = [0, 1, 0, 0];
    assert_eq!(legal(&battle, A), [SECOND]);
    play(&mut battle, [SECOND, FIRST], &[]);
    assert_eq!(legal(&battle, A), [FIRST]);
    let slot = MoveSlot::Struggle;
    let effectiveness = Effectiveness::NEUTRAL;
    assert_eq!(
        play(&mut battle, [FIRST; 2], &[HIT]),
        [
            MoveUsed { side: A, slot },
            Hit { side: B, slot, damage: 24, critical: false, effectiveness },
            Hurt { side: A, damage: 40, cause: Cause::Recoil },
            used(B, 0),
            NothingHappened(B),
        ]
    );
}
