//! Classic `simple`, blunders and all.

use super::*;
use crate::rules::{
    Type,
    classic::{Bag, Condition, Item, tests::*},
};
use Side::A;

#[test]
fn it_uses_a_potion_on_a_quarter_of_turns_at_full_hp_and_never_a_full_heal() {
    let mut battle = duel(&["Tackle"], &["Splash"]);
    battle.state.squads[A].bag = Bag([1, 1]);
    fighter(&mut battle, A).condition = Some(Condition::Paralysis);
    assert_eq!(shares(Ai::Simple, &battle), [(FIRST, 75), (Choice::Item(Item::MaxPotion), 25)]);
    battle.state.squads[A].bag = Bag([0, 1]);
    assert_eq!(sure_move(Ai::Simple, &battle), (0, MoveRule::AnyMove));
}

#[test]
fn it_picks_among_types_that_beat_either_of_the_foes_even_for_no_damage() {
    let moves = ["Earthquake", "Rest", "Surf", "Ice Beam"];
    let battle = battle(&[dummy(&moves)], &[typed(&[Type::Poison, Type::Flying], &["Splash"])]);
    assert_eq!(shares(Ai::Simple, &battle), [0, 1, 3].map(|slot| (Choice::Move(slot), 33)));
    assert!(matches!(reason(Ai::Simple, &battle), Reason::Move { rule: MoveRule::SuperEffectiveType, .. }));
}

#[test]
fn with_no_such_move_in_reach_it_picks_among_all_that_have_pp_and_never_switches() {
    let mut battle = battle(&vec![dummy(&["Bite", "Splash", "Tackle"]); 2], &[dummy(&["Splash"])]);
    fighter(&mut battle, A).pp[0] = 0;
    assert_eq!(shares(Ai::Simple, &battle), [(SECOND, 50), (Choice::Move(2), 50)]);
    fighter(&mut battle, A).pp = [0; 4];
    assert_eq!(sure_move(Ai::Simple, &battle), (0, MoveRule::AnyMove));
}
