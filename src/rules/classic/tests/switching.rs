//! What a switch clears, keeps and redirects.

use super::*;
use crate::rules::classic::Field;
use Choice::Switch;
use Event::*;

fn pairs(a: &[&str], b: &[&str]) -> Battle<Classic> {
    battle(&[dummy(a), dummy(a)], &[dummy(b), dummy(b)])
}

#[test]
fn even_a_priority_move_hits_whoever_came_in() {
    let mut battle = pairs(&["Quick Attack"], &["Splash"]);
    assert_eq!(play(&mut battle, [FIRST, Switch(1)], &[HIT]), [Withdrew(B), SentOut(B), used(A, 0), hit(B, 19)]);
    assert_eq!(battle.view(A).team(B).map(|(_, hp)| hp).collect::<Vec<_>>(), [160, 141]);
}

#[test]
fn a_switch_clears_stages_and_confusion_but_not_sleep_or_pp() {
    let mut battle = pairs(&["Swords Dance"], &["Confuse Ray", "Spore"]);
    play(&mut battle, [FIRST; 2], &[]);
    play(&mut battle, [FIRST, SECOND], &[NO_QUARTER]);
    play(&mut battle, [Switch(1); 2], &[]);
    play(&mut battle, [Switch(0); 2], &[]);
    assert_eq!(battle.state.squads[A].field, Field::default());
    let Fighter { condition, pp, .. } = *fighter(&mut battle, A);
    assert_eq!((condition, pp[0]), (Some(Condition::Sleep), 18));
}

#[test]
fn poison_hurts_only_the_newcomer_once_and_the_toxic_count_restarts() {
    let mut battle = pairs(&["Splash"], &["Splash"]);
    battle.state.squads[A].team[0].condition = Some(Condition::Toxic);
    battle.state.squads[A].team[1].condition = Some(Condition::Poison);
    play(&mut battle, [FIRST; 2], &[]);
    assert_eq!(play(&mut battle, [FIRST; 2], &[])[4..], [hurt(A, 20, Condition::Toxic)]);
    assert_eq!(play(&mut battle, [Switch(1); 2], &[])[4..], [hurt(A, 20, Condition::Poison)]);
    assert_eq!(play(&mut battle, [Switch(0); 2], &[])[4..], [hurt(A, 10, Condition::Toxic)]);
}

#[test]
fn a_replacement_is_not_hurt_on_the_turn_that_it_comes_out() {
    let mut battle = pairs(&["Splash"], &["Tackle"]);
    fighter(&mut battle, A).hp = 1;
    battle.state.squads[A].team[1].condition = Some(Condition::Poison);
    play(&mut battle, [FIRST; 2], &[HIT]);
    assert_eq!(play(&mut battle, [Switch(1), Choice::Pass], &[]), [SentOut(A)]);
}

#[test]
fn a_rematch_starts_afresh() {
    let mut battle = pairs(&["Rain Dance"], &["Toxic"]);
    let fresh = battle.state;
    play(&mut battle, [FIRST; 2], &[LUCKY]);
    assert_ne!(battle.state, fresh);
    assert_eq!(Battle::new(battle.setup, 1).state, fresh);
}
