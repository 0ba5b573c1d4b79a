//! Whom the Classic AIs send out.

use super::*;
use crate::rules::{
    Type::*,
    classic::{Set, tests::*},
};
use Side::{A, B};

/// a's lead has fainted against a Fire and Flying type with this much HP.
fn replacing(bench: &[Set], foe_hp: u16) -> Battle<Classic> {
    let foe = typed(&[Fire, Flying], &["Splash"]);
    let mut battle = battle(&[&[dummy(&["Splash"])], bench].concat(), &[foe.clone(), foe]);
    fighter(&mut battle, A).hp = 0;
    fighter(&mut battle, B).hp = foe_hp;
    battle
}

fn points(set: Set, foe_hp: u16) -> i8 {
    match reason(Ai::Improved, &replacing(&[set], foe_hp)) {
        Reason::Points([None, Some(points), None, None, None, None]) => points,
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_the_best_move_scores() {
    let armed = || dummy(&["Surf", "Thunderbolt", "Quick Attack"]);
    assert_eq!([17, 18, 160].map(|hp| points(armed(), hp)), [99, 2, 1]);
    assert_eq!(points(dummy(&["Rain Dance", "Ice Beam", "Earthquake"]), 160), 0);
}

#[test]
fn a_move_without_pp_scores_nothing() {
    let mut battle = replacing(&[dummy(&["Quick Attack", "Splash"])], 1);
    battle.state.squads[A].team[1].pp[0] = 0;
    assert_eq!(reason(Ai::Improved, &battle), Reason::Points([None, Some(0), None, None, None, None]));
}

#[test]
fn resisting_adds_one_and_a_weakness_takes_one() {
    let of = |kind| points(typed(&[kind], &["Splash"]), 160);
    assert_eq!([Water, Rock, Ice, Grass, Steel, Normal].map(of), [1, 1, -1, -1, 0, 0]);
}

#[test]
fn improved_sends_the_most_points_with_ties_in_team_order_and_simple_the_next_in_line() {
    let battle = replacing(&[typed(&[Grass], &["Tackle"]), dummy(&["Surf"]), dummy(&["Thunderbolt"])], 160);
    assert_eq!(shares(Ai::Improved, &battle), [(Choice::Switch(2), 100)]);
    assert_eq!(shares(Ai::Simple, &battle), [(Choice::Switch(1), 100)]);
}

#[test]
fn improved_keeps_to_team_order_if_the_foe_has_fainted_too() {
    let battle = replacing(&[typed(&[Grass], &["Splash"]), dummy(&["Aqua Jet"])], 0);
    assert_eq!(shares(Ai::Improved, &battle), [(Choice::Switch(1), 100)]);
    assert_eq!(reason(Ai::Improved, &battle), Reason::NextInLine);
}
