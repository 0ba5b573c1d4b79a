//! Descriptions of moves.

use std::{collections::HashSet, mem::discriminant};

use super::*;
use crate::{
    data::{catalogue, move_named},
    rules::classic::{Condition, Effect, Move, Stages, Whom},
};

fn described(id: &str) -> String {
    move_description(Lang::En, move_named(id).unwrap())
}

fn with_only(effect: Effect, id: &str) -> Move {
    Move { effects: vec![effect], ..move_named(id).unwrap().clone() }
}

#[test]
fn a_description_gives_the_real_figures() {
    for (id, expected) in [
        ("spadework", "A straight hit, with no side effect."),
        ("queue-jump", "Goes first (priority +2)."),
        ("dropped-on-toe", "Goes last (priority −1)."),
        ("break-the-bank", "Takes 25% of the damage dealt as recoil."),
        ("daylight-robbery", "Regains 33% of the damage dealt."),
        ("burnt-toast", "20% chance: burns (saps HP, halves physical hits)."),
        ("loose-contact", "Paralyses (slows, costs 1 turn in 4). Ground types are immune."),
        ("wind-up", "Attack +1, Speed +2 for itself."),
        ("cold-draught", "50% chance: Speed −1 for the foe."),
    ] {
        assert_eq!(described(id), expected);
    }
    assert_eq!(move_description(Lang::En, Move::struggle()), "Never misses. Costs a quarter of its full HP.");
}

#[test]
fn every_effect_has_words_of_its_own_in_every_language() {
    let stages = Stages([0, 0, 3, 0, 0]);
    let mut figured = vec![Effect::Heal(37), Effect::Drain(37), Effect::Recoil(37)];
    figured.extend([Effect::Confuse { chance: 37 }, Effect::Flinch { chance: 37 }]);
    figured.extend(Condition::ALL.map(|condition| Effect::Inflict { condition, chance: 37 }));
    figured.extend([Whom::User, Whom::Foe].map(|whom| Effect::Stages { whom, stages, chance: 37 }));
    let has_figures = |kind: &Effect| figured.iter().any(|other| discriminant(other) == discriminant(kind));
    let fixed: Vec<_> = crate::data::EFFECT_KINDS.into_iter().filter(|kind| !has_figures(kind)).collect();
    let mut seen = HashSet::new();
    for lang in Lang::ALL {
        assert!(seen.insert(move_description(lang, move_named("spadework").unwrap())));
        for &effect in figured.iter().chain(&fixed) {
            let words = move_description(lang, &with_only(effect, "spadework"));
            assert_whole(&words);
            assert_eq!(words.contains("37"), figured.contains(&effect), "{words}");
            assert!(seen.insert(words), "{effect:?} in {lang:?}");
        }
    }
}

#[test]
fn an_effect_that_does_nothing_on_its_move_is_not_promised() {
    let idle = [Effect::HighCrit, Effect::Drain(50), Effect::Powder, Effect::Flinch { chance: 0 }];
    for effect in idle {
        assert_eq!(move_description(Lang::En, &with_only(effect, "wind-up")), "Does nothing at all.");
    }
    assert_eq!(described("hot-handle"), "Burns (saps HP, halves physical hits).");
}

#[test]
fn our_moves_fit_a_card() {
    for lang in Lang::ALL {
        let moves = &catalogue().moves;
        let lengths = || moves.iter().map(|known| move_description(lang, known).chars().count());
        let long = lengths().filter(|&length| length > 70).count();
        let longest = lengths().max().unwrap();
        assert!(long <= moves.len() / 8 && longest <= 100, "{lang:?}: {long} are long, up to {longest}");
    }
}
