//! Replays of version 1 keep the old order of quirks, and nothing new gets it.

use super::*;
use crate::rules::free_fight::RuleSet;

fn read(file: &Value) -> Record<FreeFight> {
    let Ok(AnyRecord::FreeFight(record)) = parse_replay(&file.to_string()) else { panic!("unreadable") };
    record
}

fn twins(version: u8, rules: Value) -> Record<FreeFight> {
    let side = json!({ "team": vec!["punchbag"; 6] });
    read(&json!({
        "format": "freefight-replay", "version": version, "game": "free-fight", "rules": rules,
        "sides": [side, side], "turns": [["trainer", "trainer"]]
    }))
}

#[test]
fn the_version_says_what_the_rules_and_the_cast_s_names_mean() {
    let damage = |record: Record<FreeFight>| record.latest().state.corners.map(|corner| 500 - corner.hp);
    assert_eq!(twins(1, json!("league")).setup.rules, RuleSet::OLD_LEAGUE);
    assert_eq!(twins(2, json!("league")).setup.rules, RuleSet::LEAGUE);
    for rules in [json!("league"), json!({ "quirks": true })] {
        assert_eq!(damage(twins(1, rules.clone())), [118, 38]);
        assert_eq!(damage(twins(2, rules)), [38, 38]);
    }
    assert_eq!(damage(twins(1, json!({ "quirks": true, "fresh-legs": false }))), [38, 38]);
}

#[test]
fn an_old_battle_that_is_saved_again_keeps_its_order() {
    let old = twins(1, json!("league"));
    let file = old.to_value();
    assert_eq!((&file["version"], &file["rules"]["old-order"]), (&json!(2), &json!(true)));
    assert_eq!(read(&file), old);
}

#[test]
fn a_rule_set_can_t_ask_for_the_old_order() {
    let copied = FreeFight::rules_json(&RuleSet::OLD_LEAGUE).to_string();
    assert!(refusal(on_disk(copied, read_rule_set)).ends_with("Remove it to play new ones."));
}
