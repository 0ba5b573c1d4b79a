//! The rules and effects that the Career's bosses and keepsakes bring.

use super::*;
use crate::rules::free_fight::Count;
use Side::{A, B};

#[test]
fn no_power_attack_comes_before_its_turn_however_much_rage_there_is() {
    let mut battle = battle(RuleSet { power_from: 3, ..RuleSet::ORIGINAL });
    battle.state.corners[A].rage = 9;
    let allowed = [(); 3].map(|()| {
        let is_allowed = battle.legal(A).contains(Order::TrainerPower);
        play(&mut battle, [Order::Defend; 2]);
        is_allowed
    });
    assert_eq!(allowed, [false, false, true]);
}

#[test]
fn the_slower_scrapper_can_be_made_to_go_first() {
    for rules in [RuleSet::CHAMPIONSHIP, RuleSet::LEAGUE] {
        let scrappers = [60, 50].map(|speed| Scrapper { hp: 1, speed, ..scrapper() });
        let mut battle = battle_of(RuleSet { slower_first: true, ..rules }, scrappers);
        assert_eq!(battle.view(A).quicker(), Some(B));
        play(&mut battle, [Order::Scrapper; 2]);
        assert_eq!(leads(&battle), [0, 1]);
    }
}

#[test]
fn only_damage_that_a_knock_out_did_not_need_carries_over() {
    for (hp, padding, spare) in [(10, 0, 30), (10, 20, 15), (45, 0, 0), (200, 0, 0)] {
        let mut battle = battle_with(quirk(Moment::Attack, Action::CarryOver, 30));
        battle.state.corners[B].team[0] = hp;
        battle.state.corners[B].perks.padding = padding;
        play(&mut battle, [Order::Scrapper, Order::Trainer]);
        assert_eq!(battle.state.corners[A].perks.boost, spare);
    }
}

#[test]
fn shield_is_counted_in_whole_tens() {
    let mut harder = quirk(Moment::Attack, Action::Harder, 2);
    harder.effect.per = Some(Count::TenShield);
    let mut battle = battle_with(harder);
    battle.state.corners[A].perks.shield = 39;
    play(&mut battle, [Order::Trainer, Order::Scrapper]);
    assert_eq!(trainers(&battle), [500, 500 - 45 - 6]);
}
