//! Who acts first, and who doesn't get to.

use super::*;
use Event::*;

#[test]
fn priority_comes_before_speed() {
    let mut battle = duel(&["Tackle", "Quick Attack"], &["Tackle", "Quick Attack", "Extreme Speed"]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[HIT, HIT]), [used(A, 0), hit(B, 19), used(B, 0), hit(A, 19)]);
    assert_eq!(play(&mut battle, [FIRST, SECOND], &[HIT, HIT])[0], used(B, 1));
    assert_eq!(play(&mut battle, [SECOND, SECOND], &[HIT, HIT])[0], used(A, 1));
    assert_eq!(play(&mut battle, [SECOND, Choice::Move(2)], &[HIT, HIT])[0], used(B, 2));
}

#[test]
fn stages_and_paralysis_change_speed() {
    let mut battle = duel(&["Splash"], &["Agility"]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[0], used(A, 0));
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[0], used(B, 0));
    fighter(&mut battle, B).condition = Some(Condition::Paralysis);
    assert_eq!(battle.state.speed(&battle.setup, B), 60 * 3 / 4);
    assert_eq!(play(&mut battle, [FIRST; 2], &[NO_QUARTER])[0], used(A, 0));
}

#[test]
fn a_speed_tie_is_a_fair_coin_flip_each_turn() {
    let mut tied = battle(&[slow(dummy(&["Splash"]))], &[dummy(&["Splash"])]);
    assert_eq!(play(&mut tied, [FIRST; 2], &[&[(2, 0)]])[0], used(A, 0));
    assert_eq!(play(&mut tied, [FIRST; 2], &[&[(2, 1)]])[0], used(B, 0));

    let a_first = (0..1000).filter(|&seed| {
        let mut told = Vec::new();
        Battle::new(tied.setup.clone(), seed).step_into([FIRST; 2], &mut told).unwrap();
        told[1].0 == used(A, 0)
    });
    assert!((450..550).contains(&a_first.count()));
}

#[test]
fn a_fainted_scrapper_does_not_act_and_its_replacement_costs_no_turn() {
    let mut battle = battle(&[dummy(&["Tackle"])], &vec![dummy(&["Tackle"]); 3]);
    fighter(&mut battle, B).hp = 5;
    assert_eq!(play(&mut battle, [FIRST; 2], &[HIT]), [used(A, 0), hit(B, 5), Fainted(B)]);
    assert_eq!(legal(&battle, A), [Choice::Pass]);
    assert_eq!(legal(&battle, B), [Choice::Switch(1), Choice::Switch(2)]);
    assert_eq!(play(&mut battle, [Choice::Pass, Choice::Switch(2)], &[]), [SentOut(B)]);
    assert_eq!((battle.state.turn, battle.state.squads[B].active), (1, 2));
}

#[test]
fn only_a_scrapper_that_has_yet_to_move_can_flinch() {
    let mut battle = duel(&["Headbutt", "Splash"], &["Headbutt"]);
    assert_eq!(
        play(&mut battle, [FIRST; 2], &[HIT, LUCKY]),
        [used(A, 0), hit(B, 32), Hindered { side: B, by: Hindrance::Flinch }]
    );
    assert_eq!(fighter(&mut battle, B).pp[0], 15);
    play(&mut battle, [SECOND, FIRST], &[HIT, LUCKY]);
    assert_eq!(play(&mut battle, [SECOND, FIRST], &[HIT, UNLUCKY])[0], used(A, 1));
}

#[test]
fn choices_that_name_nothing_are_refused() {
    let mut battle = duel(&["Tackle"], &["Tackle"]);
    let before = battle.state;
    let potion = Choice::Item(Item::MaxPotion);
    for choice in
        [SECOND, Choice::Move(4), Choice::Switch(0), Choice::Switch(1), Choice::Switch(255), potion, Choice::Pass]
    {
        assert_eq!(battle.step([FIRST, choice]).unwrap_err().side, B, "{choice}");
    }
    assert_eq!(battle.state, before);
}
