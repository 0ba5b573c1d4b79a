//! The rival's items.

use super::*;
use Event::*;

const POTION: Choice = Choice::Item(Item::MaxPotion);
const FULL_HEAL: Choice = Choice::Item(Item::FullHeal);

fn stocked(a: &[&str], b: &[&str]) -> Battle<Classic> {
    let mut battle = battle(&[dummy(a), dummy(a)], &[dummy(b)]);
    battle.state.squads[B].bag = Bag([1, 1]);
    battle
}

#[test]
fn a_potion_comes_before_any_move_and_takes_the_whole_turn() {
    let mut battle = stocked(&["Quick Attack"], &["Tackle"]);
    fighter(&mut battle, B).hp = 1;
    assert_eq!(
        play(&mut battle, [FIRST, POTION], &[HIT]),
        [ItemUsed { side: B, item: Item::MaxPotion }, Healed { side: B, amount: 159 }, used(A, 0), hit(B, 19)]
    );
}

#[test]
fn items_come_after_switches_and_are_spent_even_to_no_effect() {
    let mut battle = stocked(&["Splash"], &["Splash"]);
    assert_eq!(legal(&battle, B), [FIRST, POTION, FULL_HEAL]);
    for (place, item) in [(1, Item::MaxPotion), (0, Item::FullHeal)] {
        assert_eq!(
            play(&mut battle, [Choice::Switch(place), Choice::Item(item)], &[]),
            [Withdrew(A), SentOut(A), ItemUsed { side: B, item }, NothingHappened(B)]
        );
    }
    assert_eq!(legal(&battle, B), [FIRST]);
}

#[test]
fn a_full_heal_cures_every_condition_with_its_penalty_and_confusion_too() {
    for condition in Condition::ALL {
        let mut battle = stocked(&["Splash"], &["Tackle"]);
        fighter(&mut battle, B).condition = Some(condition);
        battle.state.squads[B].field.confusion = Some(0);
        assert_eq!(play(&mut battle, [FIRST, FULL_HEAL], &[])[1..3], [Cured { side: B, condition }, ConfusionEnded(B)]);
        assert_eq!(battle.state.speed(&battle.setup, B), 60);
        assert_eq!(play(&mut battle, [FIRST; 2], &[HIT])[2..], [used(B, 0), hit(A, 19)]);
    }
}

#[test]
fn the_toxic_count_does_not_survive_a_cure() {
    let mut battle = stocked(&["Toxic"], &["Splash"]);
    play(&mut battle, [FIRST; 2], &[LUCKY]);
    play(&mut battle, [FIRST; 2], &[LUCKY]);
    assert_eq!(play(&mut battle, [FIRST, FULL_HEAL], &[LUCKY]).last(), Some(&hurt(B, 10, Condition::Toxic)));
}
