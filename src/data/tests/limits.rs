//! Files at each limit are read and played, and files past it are refused.

use super::*;
use crate::rules::{Ending, Engine, free_fight::RuleSet};

#[test]
fn a_file_may_have_16_mebibytes_and_no_more() {
    let mut bytes = vec![b' '; 16 << 20];
    bytes[..2].copy_from_slice(b"{}");
    assert_eq!(on_disk(&bytes, read_rule_set), Ok(RuleSet::ORIGINAL));
    bytes.push(b' ');
    assert!(refusal(on_disk(&bytes, read_rule_set)).ends_with("larger than the limit of 16 MiB."));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert!(refusal(inspect(Path::new("/dev/zero"), summary)).ends_with("larger than the limit of 16 MiB."));
}

#[test]
fn a_roster_has_6_to_10000_entries() {
    let roster = |count| format!("[{}]", format!("{},", course_entry()).repeat(count));
    assert_eq!(verdict(roster(10_000)), "A Free Fight roster of 10000 scrappers.");
    assert_eq!(verdict(roster(10_001)), "Too many scrappers: expected at most 10000, found 10001.");
    assert_eq!(verdict(roster(5)), "Too few scrappers for a team: expected at least 6, found 5.");
}

#[test]
fn nesting_stops_at_64_levels() {
    let nested = |levels| from_json(&("[".repeat(levels) + &"]".repeat(levels)), |_| Ok(()));
    assert_eq!(nested(64), Ok(()));
    for levels in [65, 100_000] {
        assert!(refusal(nested(levels)).ends_with("deeper than the limit of 64 levels."));
    }
}

#[test]
fn the_longest_free_fight_battle_reads_and_keeps_its_rage() {
    let file = with(free_fight_replay(), "/rules", json!({ "turn-limit": 30_000 }));
    let file = with(file, "/turns", vec![json!(["defend", "defend"]); 30_000]);
    let Ok(AnyRecord::FreeFight(record)) = parse_replay(&file.to_string()) else { panic!("unreadable") };
    let end = record.battle_at(usize::MAX).state;
    assert_eq!((end.ending, end.corners[0].rage), (Some(Ending::TurnLimit), 30_000));
}

#[test]
fn the_largest_and_smallest_classic_figures_play_to_an_end() {
    let set = |stat: u16, stage: i8| {
        let stages = json!({ "atk": stage, "def": -stage, "spe": stage });
        let effects = json!([
            { "effect": "stages", "target": "user", "stages": stages },
            { "effect": "drain", "percent": 100 },
            { "effect": "recoil", "percent": 100 },
            { "effect": "inflict", "condition": "toxic" }
        ]);
        let attack = |power: u16| json!({ "name": "X", "type": "ice", "category": "physical", "power": power, "pp": 255, "effects": effects });
        let stats = json!({ "hp": stat, "atk": stat, "def": stat, "spa": stat, "spd": stat, "spe": stat });
        json!({ "species": "Shook", "level": 100, "stats": stats, "moves": [attack(30_000), attack(1)] })
    };
    let text = json!([set(30_000, 6), set(1, -6), set(30_000, -6), set(1, 6)]).to_string();
    let team = Some(parse_team::<Classic>(&text, &[]).unwrap().members);
    let matchup = Matchup::<Classic> { teams: [team.clone(), team], ..Matchup::new(Default::default()) };
    for seed in 0..200 {
        let end = random_record(&matchup, seed, usize::MAX).battle_at(usize::MAX);
        assert!(Classic::ending(&end.state).is_some_and(|ending| ending != Ending::TurnLimit));
    }
}

#[test]
fn nothing_that_the_rules_cannot_play_gets_through() {
    let set = "/sides/0/team/0";
    for (file, place) in [
        (with(free_fight_replay(), "/rules/trainer-hp", 0), "field rules.trainer-hp"),
        (with(free_fight_replay(), "/rules/trainer-hp", ()), "field rules.trainer-hp"),
        (with(free_fight_replay(), "/rules/turn-limit", 0), "field rules.turn-limit"),
        (with(free_fight_replay(), "/sides/1/team", roster_of(5)), "side b, field team"),
        (with(free_fight_replay(), "/sides/1/team", roster_of(7)), "side b, field team"),
        (with(free_fight_replay(), "/sides", json!([])), "field sides"),
        (with(classic_replay(), "/sides/1/team", json!([])), "side b, field team"),
        (with(classic_replay(), "/sides/1/items/max-potion", -1), "side b, field items.max-potion"),
        (with(classic_replay(), &format!("{set}/level"), 0), "(Glug), field level"),
        (with(classic_replay(), &format!("{set}/level"), 101), "(Glug), field level"),
        (with(classic_replay(), &format!("{set}/moves"), json!([])), "(Glug), field moves"),
        (with(classic_replay(), &format!("{set}/moves"), vec!["Dent"; 5]), "(Glug), field moves"),
        (with(classic_replay(), &format!("{set}/stats"), json!({ "def": 0 })), "(Glug), field stats.def"),
    ] {
        let said = refusal(parse_replay(&file.to_string()));
        assert!(said.contains(&format!("{place}: Expected")), "{said}");
    }
}
