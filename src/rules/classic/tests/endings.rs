//! Every way that a battle ends, and double faints that don't end it.

use super::*;
use crate::rules::{Ending, Outcome, classic::TURN_LIMIT};
use Event::*;

/// Teams of these sizes, whose leads have 1 HP.
fn on_the_brink(sizes: [usize; 2], moves: &[&str]) -> Battle<Classic> {
    let mut battle = battle(&vec![dummy(moves); sizes[A]], &vec![dummy(moves); sizes[B]]);
    for side in Side::BOTH {
        fighter(&mut battle, side).hp = 1;
    }
    battle
}

const AFTER_DOUBLE_FAINT: [([usize; 2], Option<Ending>); 4] = [
    ([1, 1], Some(Ending::NoScrapperLeft)),
    ([1, 2], Some(Ending::WipeOut(A))),
    ([2, 1], Some(Ending::WipeOut(B))),
    ([2, 2], None),
];

#[test]
fn both_faint_by_recoil() {
    for (sizes, ending) in AFTER_DOUBLE_FAINT {
        let recoil = Hurt { side: A, damage: 1, cause: Cause::Recoil };
        let mut expected = vec![used(A, 0), hit(B, 1), Fainted(B), recoil, Fainted(A)];
        expected.extend(ending.map(Ended));
        assert_eq!(play(&mut on_the_brink(sizes, &["Double-Edge"]), [FIRST; 2], &[HIT]), expected);
    }
}

#[test]
fn both_faint_by_poison() {
    for (sizes, ending) in AFTER_DOUBLE_FAINT {
        let mut battle = on_the_brink(sizes, &["Poison Powder"]);
        let mut expected = vec![hurt(A, 1, Condition::Poison), Fainted(A), hurt(B, 1, Condition::Poison), Fainted(B)];
        expected.extend(ending.map(Ended));
        assert_eq!(play(&mut battle, [FIRST; 2], &[LUCKY, LUCKY])[4..], expected);
        assert_eq!(battle.outcome(), ending.map(Ending::outcome));
        if ending.is_none() {
            assert_eq!(play(&mut battle, [Choice::Switch(1); 2], &[]), [SentOut(A), SentOut(B)]);
        }
    }
}

#[test]
fn the_last_faint_ends_the_battle_before_poison_can_hurt_the_winner() {
    let mut battle = on_the_brink([1, 1], &["Tackle"]);
    fighter(&mut battle, A).condition = Some(Condition::Poison);
    assert_eq!(play(&mut battle, [FIRST; 2], &[HIT]), [used(A, 0), hit(B, 1), Fainted(B), Ended(Ending::WipeOut(B))]);
    assert_eq!(battle.outcome(), Some(Outcome::Win(A)));
}

#[test]
fn a_move_finds_no_target_once_the_foe_has_felled_itself() {
    let mut battle = on_the_brink([2, 1], &["Tackle"]);
    battle.state.squads[A].field.confusion = Some(0);
    assert_eq!(
        play(&mut battle, [FIRST; 2], &[QUARTER, &[(16, 0)]])[1..],
        [Fainted(A), used(B, 0), NothingHappened(B)]
    );
}

#[test]
fn turn_500_is_a_draw() {
    let mut battle = on_the_brink([2, 2], &["Splash"]);
    for turn in 1..=TURN_LIMIT {
        play(&mut battle, [Choice::Switch((turn % 2) as u8); 2], &[]);
    }
    assert_eq!((battle.state.turn, battle.state.ending), (500, Some(Ending::TurnLimit)));
}
