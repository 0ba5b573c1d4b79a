//! `review`.

use serde_json::{Value, json};

use crate::program::Folder;

/// One turn from the end, `Ada` defends when any attack on the trainer would have won.
fn missed_knock_out(foe: &str) -> String {
    let attack = |damage| json!({"name": "Jab", "type": "normal", "damage": damage, "cost": 9});
    let team = |damage| {
        let entry = json!({"number": 1, "name": "Mop", "type": "normal", "stats": {"hp": 900, "speed": 1},
            "basic-attack": attack(damage), "power-attack": attack(damage)});
        vec![entry; 6]
    };
    let replay = json!({"format": "freefight-replay", "version": 1, "game": "free-fight",
        "rules": {"trainer-hp": 10, "turn-limit": 1}, "turns": [["defend", "defend"]],
        "sides": [{"name": "Ada", "team": team(100)}, {"name": foe, "team": team(0)}]});
    replay.to_string()
}

#[test]
fn the_costliest_mistakes_are_added_up_for_the_player_in_every_replay() {
    let folder = Folder::new();
    ["Bo", "Cy"].into_iter().for_each(|foe| folder.write(&format!("lost/{foe}.json"), missed_knock_out(foe)));
    let review = folder.run("review lost --json").json();
    let mistake = &review["replays"][1]["mistakes"][0];
    assert_eq!(["turn", "chosen", "better"].map(|key| &mistake[key]), [&json!(1), &json!("defend"), &json!("trainer")]);
    let costliest = ["name", "kind", "times", "cost"].map(|key| &review["costliest"][0][key]);
    assert_eq!(costliest, [&json!("Ada"), &json!("missed-sure-knock-out"), &json!(2), &json!(1.0)]);
    let ran = folder.run("review lost");
    assert!(ran.text().contains("Ada missed the knock-out") && ran.out.contains("Ada: missing a sure knock-out"));
    assert_eq!(folder.run("review lost --player cy --json").json()["costliest"], json!([]));
    assert!(folder.run("review lost --player Di").err.contains("Ada, Bo, Cy"));
}

#[test]
fn a_bad_or_unfinished_file_is_reported_and_the_rest_are_reviewed() {
    let folder = Folder::new();
    folder.write("good.json", missed_knock_out("Bo"));
    folder.write("unfinished.json", missed_knock_out("Bo").replace(r#"[["defend","defend"]]"#, "[]"));
    folder.write("bad.json", "{");
    let ran = folder.run("review bad.json unfinished.json good.json --json");
    assert!(ran.status == Some(2) && ran.err.contains("bad.json") && ran.err.contains("only finished"), "{}", ran.err);
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["replays"][0]["file"], "good.json");
}
