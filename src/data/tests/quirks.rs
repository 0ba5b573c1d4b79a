//! Quirks, keepsakes and the league's keys in files.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{
    free_fight::{RuleSet, tests::invariants::any_quirk},
    invariants::seeded,
};

pub(super) fn thorns() -> Value {
    json!({ "name": "Thorns", "when": "hit", "if": { "test": "slot", "figure": 2 }, "do": { "effect": "hurt", "amount": 5 } })
}

#[test]
fn a_bad_quirk_is_explained() {
    for (pointer, value, what) in [
        ("/do/amount", json!(0), "field quirk.do.amount: Expected a whole number from 1 to 999, found 0."),
        ("/if/figure", json!(7), "field quirk.if.figure: Expected a whole number from 1 to 6, found 7."),
        ("/when", json!("hitt"), "The nearest known name is “hit”."),
        ("/do/effect", json!("hrut"), "The nearest known name is “hurt”."),
        ("/do", json!("hurt"), "field quirk.do: Expected an object in braces, found \"hurt\"."),
        ("/do/effect", json!("cushion"), "field quirk.when: The effect “cushion” only works at: faint. Found “hit”."),
    ] {
        let said = verdict(with(roster_of(6), "/1/quirk", with(thorns(), pointer, value)));
        assert!(said.starts_with("entry 2 (Spectrum)") && said.ends_with(what), "{said}");
    }
    let cheaper = with(with(thorns(), "/when", "attack"), "/do/effect", "cheaper");
    assert!(verdict(with(roster_of(6), "/1/quirk", cheaper)).ends_with("takes no “if” and no “per”."));
    assert!(verdict(with(roster_of(6), "/1/keepsakes", vec![thorns(); 11])).contains("found 11"));
}

#[test]
fn a_replay_has_all_of_its_rules_or_their_name() {
    for rules in RuleSet::BUILT_IN {
        let record = random_record(&Matchup::<FreeFight>::new(rules), 1, usize::MAX);
        let file = replay::to_json(&record);
        assert!(file["rules"].as_object().unwrap().keys().eq(rule_set::KEYS));
        for file in [file.clone(), with(file, "/rules", rules.id())] {
            assert_eq!(parse_replay(&file.to_string()), Ok(AnyRecord::FreeFight(record.clone())));
        }
    }
}

#[test]
fn all_of_the_cast_have_a_translated_quirk_and_no_two_play_alike() {
    let roster = FreeFight::builtin_pool();
    let quirks: Vec<_> = roster.iter().map(|scrapper| scrapper.quirk().unwrap()).collect();
    let kinds: BTreeSet<_> = quirks.iter().map(|it| (it.when, it.test, it.effect.action, it.effect.per)).collect();
    assert_eq!(kinds.len(), roster.len());
    assert!(quirks.iter().all(|quirk| quirk.name.spellings().count() == 3));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_quirk_and_keepsake_are_read_back(own in any_quirk(), keepsake in any_quirk()) {
        let mut scrapper = FreeFight::builtin_pool()[0].clone();
        scrapper.quirks = [own].into_iter().collect();
        scrapper.keep(keepsake.clone());
        let text = FreeFight::member_json(&scrapper).to_string();
        prop_assert_eq!(from_json(&text, |entry| FreeFight::read_member(entry, &[])), Ok(scrapper));
    }
}
