//! Every way that a battle ends.

use super::*;
use crate::rules::{Ending, Outcome};
use Event::*;
use Side::{A, B};

#[test]
fn a_knock_out_ends_the_battle_before_any_replacement_or_backlash() {
    let mut battle = battle(RuleSet::CHAMPIONSHIP);
    battle.state.corners[B].hp = 40;
    battle.state.corners[A].hp = 100;
    battle.state.corners[A].team[0] = 5;
    assert_eq!(
        play(&mut battle, [Order::Trainer, Order::Scrapper]),
        [
            Struck(strike(A, Target::Trainer, 40)),
            Struck(strike(B, Target::Scrapper, 5)),
            Fainted(A),
            Ended(Ending::KnockOut(B)),
        ]
    );
    assert_eq!((battle.outcome(), rages(&battle)), (Some(Outcome::Win(A)), [0, 0]));
    assert!(battle.step([Order::Trainer; 2]).is_err());
}

#[test]
fn two_knock_outs_are_a_draw() {
    let mut battle = battle(RuleSet { trainer_hp: 45, ..RuleSet::ORIGINAL });
    assert_eq!(play(&mut battle, [Order::Trainer; 2]).last(), Some(&Ended(Ending::DoubleKnockOut)));
    assert_eq!(battle.outcome(), Some(Outcome::Draw));
}

#[test]
fn backlash_can_knock_out_either_trainer_or_both() {
    for (hp, ending) in
        [([150, 151], Ending::KnockOut(A)), ([151, 20], Ending::KnockOut(B)), ([1, 150], Ending::DoubleKnockOut)]
    {
        let mut battle = battle(RuleSet::CHAMPIONSHIP);
        for side in Side::BOTH {
            battle.state.corners[side].hp = hp[side];
            battle.state.corners[side].team[0] = 1;
        }
        let backlash = |side| Backlash { side, damage: hp[side].min(150) };
        assert_eq!(
            play(&mut battle, [Order::Scrapper; 2])[2..],
            [Fainted(A), Fainted(B), backlash(A), backlash(B), Ended(ending)]
        );
    }
}

#[test]
fn no_scrapper_left_on_either_side_is_a_draw_after_rage_gain() {
    let mut battle = battle(RuleSet::ORIGINAL);
    for side in Side::BOTH {
        leave(&mut battle, side, 1);
        battle.state.corners[side].team[5] = 1;
    }
    battle.state.corners[A].hp = 1;
    assert_eq!(
        play(&mut battle, [Order::Scrapper; 2])[2..],
        [Fainted(A), Fainted(B), RageGained([2, 2]), Ended(Ending::NoScrapperLeft)]
    );
    assert_eq!(battle.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_turn_limit_is_a_draw_unless_that_turn_brings_a_knock_out() {
    for (trainer_hp, ending) in [(91, Ending::TurnLimit), (90, Ending::KnockOut(B))] {
        let mut battle = battle(RuleSet { trainer_hp, turn_limit: 2, ..RuleSet::ORIGINAL });
        play(&mut battle, [Order::Trainer, Order::Scrapper]);
        assert_eq!(play(&mut battle, [Order::Trainer, Order::Scrapper]).last(), Some(&Ended(ending)));
    }
}
