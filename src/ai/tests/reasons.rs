//! Reasons as a watcher reads them.

use super::*;
use crate::{
    ai::{Budget, Prediction},
    data::{Matchup, challenge, tests::set},
    lang::Lang,
    rules::{
        Setup,
        free_fight::{self, RuleSet},
    },
    text::{Commentary, Narrator},
};

fn told<G: Commentary>(battle: &Battle<G>, reason: &Reason) -> String {
    let narrator = Narrator { lang: Lang::En, setup: &battle.setup, names: &["Red".into(), "Blue".into()] };
    G::reason(&narrator, &battle.state, Side::B, reason)
}

fn opening(id: &str) -> Battle<Classic> {
    Battle::new(Matchup::of_challenge(challenge(id).unwrap()).dealer().deal(0), 0)
}

fn rivals_reason(battle: &Battle<Classic>) -> String {
    told(battle, &ask(&mut *agent(Ai::Improved), battle, Side::B, 0).note.reason.unwrap())
}

#[test]
fn a_priority_knock_out_names_its_move() {
    let mut battle = opening("first-strike");
    battle.state.squads[Side::A].team[0].hp = 1;
    assert_eq!(rivals_reason(&battle), "Queue Jump KOs first");
}

#[test]
fn a_prediction_names_its_target() {
    let mut battle = opening("expected-switch");
    for (place, attack) in [(3, 0), (2, 1), (3, 0)] {
        battle.step([Choice::Switch(place), Choice::Move(attack)]).unwrap();
    }
    battle.state.squads[Side::A].team[2].hp = 1;
    assert_eq!(rivals_reason(&battle), "3 switches in a row: aiming at Matron. Old One-Two should KO");
}

#[test]
fn a_replacement_says_what_it_has_over_the_foe() {
    for (id, attack, foe_hp, expected) in [
        ("fishing-float", "ice-cube", 1, "Bobbins has a quick move that should finish Blunt"),
        ("toaster", "dent", 1, "Crumbs should knock Blunt out in one blow"),
        ("kettle", "cold-tap", 140, "Hissy Fit can hit Blunt on a weak spot"),
        ("pinwheel", "glitter", 140, "Giddy has the type to stand up to Blunt"),
        ("purse", "hard-sell", 140, "Tightwad looks no worse than the rest against Blunt"),
    ] {
        let set = |id, attack| set(id, 50, &[attack]);
        let rival = vec![set("gong", "haggle"), set("battery", "haggle"), set(id, attack)];
        let mut battle =
            Battle::new(Setup::<Classic>::new(Default::default(), [vec![set("spade", "spadework")], rival]), 0);
        battle.state.squads[Side::A].team[0].hp = foe_hp;
        battle.state.squads[Side::B].team[0].hp = 0;
        assert_eq!(rivals_reason(&battle), expected);
    }
}

#[test]
fn master_says_how_it_stands_and_what_it_does_with_no_figure() {
    let master = Ai::Master(Budget::Work(1));
    let mut battle = opening("first-strike");
    battle.state.squads[Side::A].team.iter_mut().for_each(|fighter| fighter.hp = 0);
    battle.state.squads[Side::A].team[0].hp = 1;
    let reason = ask(&mut *agent(master), &battle, Side::B, 0).note.reason.unwrap();
    let words = told(&battle, &reason);
    assert!(words.starts_with("Thinks it is well ahead, and "), "{words}");

    let mut battle = free_fight::tests::battle(RuleSet::ORIGINAL);
    battle.state.corners[Side::A].hp = 20;
    battle.state.corners[Side::B].rage = 3;
    let reason = ask(&mut *agent(master), &battle, Side::B, 0).note.reason.unwrap();
    assert_eq!(told(&battle, &reason), "Thinks it is well ahead, and spends its rage on Red");
}

#[test]
fn a_search_stored_with_no_choice_or_an_impossible_one_still_reads() {
    let battle = opening("first-strike");
    for (stored, expected) in [
        (r#"{"searched": {"win-chance": 61}}"#, "Thinks it is ahead"),
        (r#"{"explored": {"win-chance": 3, "iterations": 50000}}"#, "Thinks it is in deep trouble"),
        (r#"{"explored": {"win-chance": 50, "iterations": 1, "choice": 200}}"#, "Thinks the fight is close"),
        (
            r#"{"explored": {"win-chance": 20, "iterations": 1, "choice": 5}}"#,
            "Thinks it is behind, and counts on Grim Weeder",
        ),
    ] {
        assert_eq!(told(&battle, &serde_json::from_str(stored).unwrap()), expected);
    }
}

#[test]
fn a_reason_that_fits_nothing_in_the_battle_is_no_reason() {
    let rule = MoveRule::KnockOut;
    let nobody = Some(Prediction { switches: 3, target: 5 });
    for (slot, prediction) in [(200, None), (0, nobody)] {
        assert_eq!(told(&opening("expected-switch"), &Reason::Move { rule, slot, prediction }), "No reason given");
    }
    for reason in [Reason::Habit { expects: 200, percent: 50 }, Reason::NextInLine] {
        assert_eq!(told(&free_fight::tests::battle(RuleSet::ORIGINAL), &reason), "No reason given");
    }
}
