//! The events of each thing that a quirk can do.

use super::*;
use crate::rules::{Ending, free_fight::MOST_AMOUNT};
use Event::*;
use Side::{A, B};

const RACE: [Order; 2] = [Order::Trainer; 2];
const BRAWL: [Order; 2] = [Order::Scrapper; 2];

fn fired(amount: u16) -> Event {
    Event::Quirk { side: A, index: 0, amount }
}

fn at_trainer(by: Side, damage: u16) -> Event {
    Struck(strike(by, Target::Trainer, damage))
}

fn at_scrapper(by: Side, damage: u16) -> Event {
    Struck(strike(by, Target::Scrapper, damage))
}

/// A turn's events without the rage that ends it.
fn turn(battle: &mut Battle<FreeFight>, orders: [Order; 2]) -> Vec<Event> {
    play(battle, orders).into_iter().filter(|event| !matches!(event, RageGained(_))).collect()
}

#[test]
fn each_action_is_announced_and_then_told() {
    let trainer = Target::Trainer;
    let scrapper = Target::Scrapper;
    for (action, amount, told) in [
        (Action::Rage, 9, vec![RageChanged { side: A, change: 9 }]),
        (Action::Drain, 2, vec![RageChanged { side: B, change: -2 }]),
        (Action::Steal, 2, vec![RageChanged { side: B, change: -2 }, RageChanged { side: A, change: 2 }]),
        (Action::Heal, 5, vec![Healed { side: A, amount: 5 }]),
        (Action::HealTrainer, 9, vec![TrainerHealed { side: A, amount: 9 }]),
        (Action::Hurt, 9, vec![Hurt { side: B, target: scrapper, damage: 9 }]),
        (Action::HurtTrainer, 9, vec![Hurt { side: B, target: trainer, damage: 9 }]),
        (Action::Shield, 9, vec![Covered { side: A, target: trainer, amount: 9 }]),
        (Action::Pad, 9, vec![Covered { side: A, target: scrapper, amount: 9 }]),
        (Action::Boost, 9, vec![Boosted { side: A, change: 9 }]),
        (Action::Weaken, 9, vec![Boosted { side: B, change: -9 }]),
    ] {
        // There are only 2 rage to take and 5 HP to regain.
        let mut battle = battle_with(quirk(Moment::TurnEnd, action, 9));
        battle.state.corners[A].team[0] = 195;
        battle.state.corners[B].rage = 2;
        let before = vec![at_trainer(A, 45), at_trainer(B, 45), fired(amount)];
        assert_eq!(turn(&mut battle, RACE), [before, told].concat(), "{action:?}");
    }
}

#[test]
fn a_quirk_that_would_change_nothing_is_not_announced() {
    for action in [Action::Heal, Action::HealTrainer, Action::Drain, Action::Steal] {
        let mut battle = battle_with(quirk(Moment::Enter, action, 9));
        assert_eq!(turn(&mut battle, RACE), [at_trainer(A, 45), at_trainer(B, 45)]);
    }
}

#[test]
fn harder_soften_and_cap_bend_one_blow() {
    for (when, action, orders, told) in [
        (Moment::Attack, Action::Harder, RACE, [fired(30), at_trainer(A, 75), at_trainer(B, 45)]),
        (Moment::TrainerHit, Action::Soften, RACE, [at_trainer(A, 45), fired(30), at_trainer(B, 15)]),
        (Moment::Hit, Action::Cap, BRAWL, [at_scrapper(A, 45), fired(30), at_scrapper(B, 30)]),
    ] {
        assert_eq!(turn(&mut battle_with(quirk(when, action, 30)), orders), told);
    }
}

#[test]
fn pierce_ignores_a_defence_but_not_its_counter() {
    let events = turn(&mut battle_with(quirk(Moment::Attack, Action::Pierce, 1)), [Order::Trainer, Order::Defend]);
    let counter = Struck(Strike { counter: true, ..strike(B, Target::Scrapper, 22) });
    assert_eq!(events, [Guarded(B), fired(1), at_trainer(A, 45), counter]);
}

#[test]
fn first_overrules_speed_unless_both_have_it() {
    let slow =
        Scrapper { speed: 1, quirks: [quirk(Moment::TurnStart, Action::First, 1)].into_iter().collect(), ..scrapper() };
    let events = turn(&mut battle_of(QUIRKY, [slow.clone(), scrapper()]), RACE);
    assert_eq!(events, [fired(1), at_trainer(A, 45), at_trainer(B, 45)]);
    let events = turn(&mut battle_of(QUIRKY, [slow.clone(), Scrapper { speed: 2, ..slow }]), RACE);
    assert_eq!(events, [at_trainer(B, 45), at_trainer(A, 45)]);
}

#[test]
fn cheaper_lowers_the_cost_but_never_to_nothing() {
    let mut battle = battle_with(quirk(Moment::Attack, Action::Cheaper, 9));
    assert!(!battle.legal(A).contains(Order::TrainerPower));
    turn(&mut battle, RACE);
    let events = turn(&mut battle, [Order::TrainerPower, Order::Trainer]);
    assert_eq!(events[..2], [fired(2), RageSpent { side: A, cost: 1 }]);
}

#[test]
fn a_power_attack_stands_when_its_rage_is_taken_first() {
    let mut battle = battle_with(quirk(Moment::Attack, Action::Drain, 2));
    battle.state.corners[B].rage = 3;
    let blow = Struck(Strike { power: true, ..strike(B, Target::Trainer, 90) });
    assert!(
        turn(&mut battle, [Order::Trainer, Order::TrainerPower]).ends_with(&[RageSpent { side: B, cost: 1 }, blow])
    );
}

#[test]
fn cushion_lessens_one_backlash_and_a_shield_does_not() {
    for (action, damage) in [(Action::Cushion, 50), (Action::Shield, 80)] {
        let mut battle = battle_with(quirk(Moment::Faint, action, 30));
        battle.state.corners[A].team[0] = 1;
        let events = turn(&mut battle, BRAWL);
        assert_eq!(events[2..4], [Fainted(A), fired(30)]);
        assert!(events.ends_with(&[Backlash { side: A, damage }, SentOut(A)]));
        assert_eq!(battle.state.corners[A].perks.cushion, 0);
    }
}

#[test]
fn a_shield_soaks_up_blows_until_it_is_gone() {
    let mut battle = battle_with(quirk(Moment::Enter, Action::Shield, 50));
    for (amount, damage) in [(45, 0), (5, 40)] {
        let soaked = Absorbed { side: A, target: Target::Trainer, amount };
        assert!(turn(&mut battle, RACE).ends_with(&[soaked, at_trainer(B, damage)]));
    }
}

#[test]
fn padding_and_a_boost_are_left_for_the_next_one_in() {
    let soaked = Absorbed { side: A, target: Target::Scrapper, amount: 30 };
    for (action, told) in [
        (Action::Pad, vec![at_scrapper(A, 45), soaked, at_scrapper(B, 15)]),
        (Action::Boost, vec![at_scrapper(A, 75), at_scrapper(B, 45)]),
    ] {
        let mut battle = battle_with(quirk(Moment::Faint, action, 30));
        battle.state.corners[A].team[0] = 1;
        turn(&mut battle, BRAWL);
        assert_eq!(turn(&mut battle, BRAWL), told);
        assert_eq!(turn(&mut battle, BRAWL), [at_scrapper(A, 45), at_scrapper(B, 45)]);
    }
}

#[test]
fn quirks_never_answer_one_another_and_each_faint_is_told_once() {
    let spiky =
        |when, amount| Scrapper { quirks: [quirk(when, Action::Hurt, amount)].into_iter().collect(), ..scrapper() };
    let mut battle = battle_of(QUIRKY, [spiky(Moment::Hit, 1), spiky(Moment::Hit, 1)]);
    turn(&mut battle, BRAWL);
    assert_eq!(leads(&battle), [154; 2]);

    let mut battle = battle_of(QUIRKY, [spiky(Moment::Faint, MOST_AMOUNT), spiky(Moment::Faint, MOST_AMOUNT)]);
    battle.state.corners[B].team[0] = 1;
    let burst = [
        Event::Quirk { side: B, index: 0, amount: MOST_AMOUNT },
        Hurt { side: A, target: Target::Scrapper, damage: 155 },
    ];
    let backlash = |side| Backlash { side, damage: 80 };
    let told = [Fainted(B), burst[0], burst[1], Fainted(A), backlash(A), backlash(B), SentOut(A), SentOut(B)];
    assert_eq!(turn(&mut battle, BRAWL)[2..], told);
}

#[test]
fn a_quirk_can_win_the_battle_and_none_revives_a_trainer() {
    let mut battle = battle_with(quirk(Moment::Enter, Action::HurtTrainer, 600));
    assert!(turn(&mut battle, RACE).ends_with(&[Outsped(B), Ended(Ending::KnockOut(B))]));
    let mut battle = battle_with(quirk(Moment::TrainerHit, Action::HealTrainer, 600));
    battle.state.corners[A].hp = 45;
    assert!(turn(&mut battle, RACE).ends_with(&[at_trainer(B, 45), Ended(Ending::KnockOut(A))]));
}

#[test]
fn team_hp_scales_what_a_scrapper_starts_with_and_heals_towards() {
    let mut battle = battle(RuleSet { team_hp: 40, ..RuleSet::ORIGINAL });
    turn(&mut battle, BRAWL);
    turn(&mut battle, [Order::Defend; 2]);
    assert_eq!(battle.state.corners[A].team, [39, 80, 80, 80, 80, 80]);
    assert_eq!(RuleSet::LEAGUE.full_hp(&Scrapper { hp: 1, ..scrapper() }), 1);
}
