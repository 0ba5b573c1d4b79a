//! What the release before 0.2 stored under `league`, and in `states/` what it made of each file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::program::Folder;

const TOURNAMENT: &str = "tournament improved simple random --battles 20 --threads 1 --out results --json";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/91d7184").join(name)
}

fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

#[track_caller]
fn assert_same_states(name: &str, replay: &str) {
    let folder = Folder::new();
    folder.write("replay.json", replay);
    let states = text_of(&format!("states/{name}.jsonl"));
    assert!(folder.run("replay replay.json --json").text().lines().eq(states.lines()), "{name}");
}

fn half_played() -> Folder {
    let folder = Folder::new();
    for name in ["tournament.json", "results.jsonl"] {
        folder.write(&format!("results/{name}"), text_of(&format!("tournament/{name}")));
    }
    folder
}

#[test]
fn its_replays_and_saves_reach_the_same_states() {
    let files = ["replays", "saves"].into_iter().flat_map(|folder| fs::read_dir(fixture(folder)).unwrap());
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert_eq!(paths.len(), 6);
    for path in paths {
        assert_same_states(path.file_stem().unwrap().to_str().unwrap(), &fs::read_to_string(&path).unwrap());
    }
}

#[test]
fn so_does_a_career_s_bout() {
    let career: Value = serde_json::from_str(&text_of("career-in-a-bout.json")).unwrap();
    assert_same_states("career-in-a-bout", &career["run"]["record"].to_string());
}

#[test]
fn its_tournament_finishes_as_that_release_finished_it() {
    let folder = half_played();
    let ran = folder.run(&format!("{TOURNAMENT} --rules league"));
    assert!(ran.json()["complete"] == true && ran.err.contains("began before version 0.2"), "{}", ran.err);
    let names = ["Improved", "Simple", "Random"];
    let row = |line: &str| {
        let result: Value = serde_json::from_str(line).unwrap();
        let number = result["battle"].as_u64().unwrap();
        let [a, b] = [0, 1].map(|side| names[result["bots"][side].as_u64().unwrap() as usize - 1]);
        format!(
            "{number},{},{a},{b},{},{},,,,",
            number.div_ceil(6),
            result["result"].as_str().unwrap(),
            result["turns"]
        )
    };
    let rows: Vec<_> = text_of("states/tournament.jsonl").lines().map(row).collect();
    assert_eq!(folder.read("results/battles.csv").lines().skip(1).collect::<Vec<_>>(), rows);
}

#[test]
fn its_tournament_still_refuses_other_rules() {
    let ran = half_played().run(&format!("{TOURNAMENT} --rules championship"));
    assert!(ran.status == Some(2) && ran.err.contains("--rules"), "{}", ran.err);
}

#[test]
fn a_new_tournament_has_today_s_rules() {
    let folder = Folder::new();
    folder.run(&format!("{TOURNAMENT} --rules league --save replays")).text();
    let rules = &folder.replays("replays")[0]["rules"];
    assert!(rules["fresh-legs"] == true && rules["old-order"].is_null(), "{rules}");
    assert!(!folder.run(&format!("{TOURNAMENT} --rules league")).err.contains("version 0.2"));
}
