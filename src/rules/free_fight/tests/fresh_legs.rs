//! A scrapper that replaces a fallen one acts first on its first turn.

use super::*;
use Side::{A, B};

const RULES: RuleSet = RuleSet { fresh_legs: true, ..QUIRKY };

/// Side a's scrappers are the slower. Each side has lost as many as `fallen` says, the last of them just now.
fn after_replacing(rules: RuleSet, fast: Scrapper, fallen: [u8; 2]) -> Battle<FreeFight> {
    let mut battle = battle_of(rules, [scrapper(), Scrapper { speed: 99, ..fast }]);
    for side in Side::BOTH {
        leave(&mut battle, side, 6 - fallen[side]);
    }
    battle
}

/// Who strikes first in a turn, and whose fresh legs are told.
fn first(battle: &mut Battle<FreeFight>) -> (Side, Option<Side>) {
    let events = play(battle, [Order::Trainer; 2]);
    let striker = events.iter().find_map(|event| if let Event::Struck(blow) = event { Some(blow.by) } else { None });
    (striker.unwrap(), Side::BOTH.into_iter().find(|&side| events.contains(&Event::FreshLegs(side))))
}

#[test]
fn a_replacement_is_first_once_with_or_without_quirks() {
    for rules in [RULES, RuleSet { quirks: false, ..RULES }] {
        let mut battle = after_replacing(rules, scrapper(), [0, 0]);
        assert_eq!(first(&mut battle), (B, None), "a lead replaces nobody");
        battle.state.corners[A].team[0] = 1;
        play(&mut battle, [Order::Scrapper; 2]);
        assert!(battle.view(B).has_fresh_legs(A) && battle.view(B).quicker() == Some(A));
        assert_eq!([first(&mut battle), first(&mut battle)], [(A, Some(A)), (B, None)]);
    }
}

#[test]
fn speed_decides_if_both_are_new_or_the_rule_is_off() {
    assert_eq!(first(&mut after_replacing(RULES, scrapper(), [1, 2])), (B, None));
    assert_eq!(first(&mut after_replacing(QUIRKY, scrapper(), [1, 0])), (B, None));
}

#[test]
fn a_quirk_that_acts_first_overrules_them() {
    let eager = Scrapper { quirks: [quirk(Moment::TurnStart, Action::First, 1)].into_iter().collect(), ..scrapper() };
    assert_eq!(first(&mut after_replacing(RULES, eager, [1, 0])), (B, None));
}

#[test]
fn they_cancel_the_blow_of_whoever_they_fell_and_previews_know_it() {
    for rules in [RULES, RuleSet { speed: false, quirks: false, ..RULES }] {
        let mut battle = after_replacing(rules, scrapper(), [1, 0]);
        battle.state.corners[B].team[0] = 45;
        let orders = [Order::Scrapper, Order::Trainer];
        assert_eq!(battle.view(A).preview(orders[A], orders[B]).trainer_loss[A], 0);
        assert_eq!(battle.view(A).exchange(orders[A], orders[B]).trainer_loss[A], 0);
        assert!(play(&mut battle, orders).contains(&Event::Outsped(B)));
    }
}
