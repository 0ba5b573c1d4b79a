//! How the AIs draft.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{
    FreeFight, Type,
    classic::tests::typed,
    free_fight::{RuleSet, Scrapper, tests::scrapper},
};

#[test]
fn random_drafts_anything_and_simple_the_biggest_figure() {
    let mut bruiser = scrapper();
    bruiser.power.damage += 1;
    let free = [&scrapper(), &bruiser, &scrapper()];
    let picks = |ai| {
        (0..30).map(|seed| FreeFight::draft(ai, &RuleSet::ORIGINAL, &free, &[], &[], seed)).collect::<BTreeSet<_>>()
    };
    assert_eq!([Ai::Random, Ai::Simple].map(picks), [BTreeSet::from([0, 1, 2]), BTreeSet::from([1])]);
}

#[test]
fn improved_drafts_an_answer_to_the_foes_picks() {
    let kinds = [Type::Fire, Type::Water, Type::Grass];
    let scrapper = kinds.map(|kind| {
        let mut scrapper = Scrapper { kind, ..scrapper() };
        scrapper.basic.kind = kind;
        scrapper.power.kind = kind;
        scrapper
    });
    let sets = [0, 1, 2].map(|n| typed(&[kinds[n]], &[["Flamethrower", "Surf", "Energy Ball"][n]]));
    for (foe, answer) in [(0, 1), (1, 2), (2, 0)] {
        let rules = RuleSet::CHAMPIONSHIP;
        assert_eq!(FreeFight::draft(Ai::Improved, &rules, &scrapper.each_ref(), &[], &[&scrapper[foe]; 5], 1), answer);
        assert_eq!(
            Classic::draft(Ai::Improved, &Default::default(), &sets.each_ref(), &[], &[&sets[foe]; 5], 1),
            answer
        );
    }
}
