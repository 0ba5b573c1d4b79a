//! Whole turns, event by event.

use super::*;
use crate::rules::free_fight::State;
use Event::*;
use Side::{A, B};

#[test]
fn a_counter_is_told_after_the_attack_that_it_answers() {
    let mut battle = battle(RuleSet::ORIGINAL);
    battle.state.corners[B].rage = 3;
    assert_eq!(
        play(&mut battle, [Order::Defend, Order::TrainerPower]),
        [
            Guarded(A),
            RageSpent { side: B, cost: 3 },
            Struck(Strike { power: true, guarded: true, ..strike(B, Target::Trainer, 22) }),
            Struck(Strike { counter: true, ..strike(A, Target::Scrapper, 22) }),
            RageGained([1, 1]),
        ]
    );
}

#[test]
fn two_defenders_regain_a_tenth_of_what_they_miss() {
    let mut battle = battle(RuleSet::ORIGINAL);
    battle.state.corners[A].team[0] = 1;
    assert_eq!(
        play(&mut battle, [Order::Defend; 2]),
        [Guarded(A), Guarded(B), Healed { side: B, amount: 0 }, Healed { side: A, amount: 19 }, RageGained([1, 1])]
    );
}

#[test]
fn a_scrapper_that_faints_lands_its_blow_and_its_trainer_gains_more_rage() {
    let mut battle = battle(RuleSet::ORIGINAL);
    battle.state.corners[B].team[0] = 10;
    assert_eq!(
        play(&mut battle, [Order::Scrapper, Order::Trainer]),
        [
            Struck(strike(A, Target::Scrapper, 10)),
            Struck(strike(B, Target::Trainer, 45)),
            Fainted(B),
            SentOut(B),
            RageGained([1, 2]),
        ]
    );
    assert_eq!(battle.state.corners[B].team, [0, 200, 200, 200, 200, 200], "surplus damage is lost");
    assert_eq!(play(&mut battle, [Order::Trainer; 2]).last(), Some(&RageGained([1, 1])));
    assert_eq!(rages(&battle), [2, 3]);
}

#[test]
fn the_last_scrapper_costs_its_backlash_too_and_only_once() {
    let mut battle = battle(RuleSet::CHAMPIONSHIP);
    leave(&mut battle, B, 1);
    battle.state.corners[B].team[5] = 33;
    assert_eq!(
        play(&mut battle, [Order::Scrapper, Order::Defend]),
        [
            Guarded(B),
            Struck(Strike { guarded: true, ..strike(A, Target::Scrapper, 33) }),
            Fainted(B),
            Backlash { side: B, damage: 150 },
            RageGained([1, 2]),
        ]
    );
    assert_eq!(
        play(&mut battle, [Order::Trainer, Order::Pass]),
        [Struck(strike(A, Target::Trainer, 45)), RageGained([1, 1])]
    );
}

#[test]
fn an_illegal_order_is_refused_and_changes_nothing() {
    let mut battle = battle(RuleSet::ORIGINAL);
    let before = battle.state;
    assert_eq!(battle.step([Order::Trainer, Order::TrainerPower]).unwrap_err().side, B);
    assert_eq!(battle.step([Order::Pass, Order::Trainer]).unwrap_err().side, A);
    assert_eq!(battle.state, before);
}

#[test]
fn the_state_fits_in_a_cache_line() {
    assert_eq!(size_of::<State>(), 64);
}
