//! A tournament that is run again with other entries, or more battles.

use std::fs;

use serde_json::Value;

use crate::{
    class::class,
    program::{Folder, puppet_command},
};

const LINE: &str = "tournament improved --bots class --rules league --seed 1 --json";

/// Runs the tournament in `out` again, expects the standings of a fresh one, and counts the battles that it played.
#[track_caller]
fn played_anew(folder: &Folder, flags: &str) -> usize {
    let lines = || fs::read_to_string(folder.path("out/results.jsonl")).unwrap_or_default().lines().count();
    let before = lines();
    let grown = folder.run(&format!("{LINE} {flags} --out out")).json();
    let fresh = folder.run(&format!("{LINE} {flags} --threads 3")).json();
    assert_eq!((&grown["standings"], &grown["complete"]), (&fresh["standings"], &Value::Bool(true)));
    lines() - before
}

#[test]
fn only_what_is_new_is_played_and_the_standings_are_those_of_a_fresh_run() {
    let folder = class(&[("bo", "dice"), ("cy", "good"), ("di", "stillborn")]);
    assert_eq!(played_anew(&folder, "--battles 2"), 3 * 2);
    folder.enter("ada", "chatty");
    assert_eq!(played_anew(&folder, "--battles 2"), 3 * 2, "a late entry");
    folder.enter("di", "reader");
    folder.write("class/di/data.txt", "1");
    assert_eq!(played_anew(&folder, "--battles 2"), 4 * 2, "a mended one");
    assert_eq!(played_anew(&folder, "--battles 4"), 10 * 2, "more battles");
    folder.write("class/di/data.txt", "2");
    assert_eq!(played_anew(&folder, "--battles 4"), 4 * 4, "other weights");
    assert_eq!(folder.read("out/entrants/04-di/log.txt").lines().next(), Some("2"));

    fs::rename(folder.path("class/bo"), folder.path("bo")).unwrap();
    assert_eq!(played_anew(&folder, "--battles 2"), 0, "fewer of both");
    assert!(!folder.path("out/entrants/02-bo/feedback.html").exists());
    fs::rename(folder.path("bo"), folder.path("class/bo")).unwrap();
    assert_eq!(played_anew(&folder, "--battles 4"), 0, "and back again");
}

#[test]
fn other_settings_are_refused_by_name() {
    let folder = Folder::new();
    let line = "tournament simple random --out out";
    folder.run(&format!("{line} --seed 1")).text();
    let results = folder.read("out/results.jsonl");
    for (flags, why) in
        [("--seed 2", "--seed was 1"), ("--rules league", "--rules was"), ("--move-time 1s", "--move-time was")]
    {
        let ran = folder.run(&format!("{line} {flags}"));
        assert!(ran.status == Some(2) && ran.err.contains(why), "{flags}: {}", ran.err);
    }
    assert_eq!(folder.read("out/results.jsonl"), results);
}

#[test]
fn a_command_plays_again_when_a_file_beside_it_changes_but_not_for_what_it_wrote() {
    let folder = Folder::new();
    folder.write("brain/search.pyc", "1");
    let bot = shell_words::quote(&format!("Ada=cmd:{}", puppet_command("good"))).into_owned();
    let run = || folder.run(&format!("tournament {bot} simple --battles 2 --out out --save saved"));
    run().text();
    assert!(folder.path("heard").exists() && run().err.contains("2 of 2 battles are already played"));
    for file in ["brain/search.pyc", "weights.bin"] {
        folder.write(file, "2");
        let ran = run();
        assert!(ran.err.contains(&format!("since {file} has")) && !ran.err.contains("Resuming"), "{}", ran.err);
    }
    assert_eq!(folder.read("out/results.jsonl").lines().count(), 6);
}

#[test]
fn a_class_from_before_version_0_2_keeps_its_results_and_folders() {
    let folder = class(&[("Ada Li_71_assignsubmission_file_", "good"), ("bo", "good")]);
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/91d7184/tournament/tournament.json");
    let mut terms: Value = serde_json::from_slice(&fs::read(fixture).unwrap()).unwrap();
    // The first 12 bytes of the SHA-256 of "abc".
    let code = serde_json::json!({"helper.py": "ba7816bf8f01cfea414140de"});
    for (place, name) in [(1, "Ada Li_71_assignsubmission_file_"), (2, "bo")] {
        let entrant = &mut terms["entrants"][place];
        entrant["name"] = name.into();
        entrant["id"] = format!("entry:{name}").into();
        entrant["code"] = code.clone();
    }
    folder.write("class/Ada Li_71_assignsubmission_file_/helper.py", "abc");
    folder.write("class/bo/helper.py", "mended");
    folder.write("out/tournament.json", terms.to_string());
    let result = |battle, bots| format!("{{\"battle\":{battle},\"bots\":{bots},\"result\":\"b\",\"turns\":777}}\n");
    folder.write("out/results.jsonl", result(1, "[2,3]") + &result(2, "[1,2]"));
    folder.write("out/entrants/03-bo/lost/battle-01.json", "{}");
    for _ in 0..2 {
        let found = folder.run("tournament improved --bots class --rules league --battles 2 --out out --json").json();
        let kept: Vec<_> =
            folder.read("out/battles.csv").lines().filter(|row| row.contains("777")).map(String::from).collect();
        assert_eq!(kept, ["2,1,Improved,Ada Li,b,777,,,,"]);
        assert_eq!(found["confinement"], if cfg!(target_os = "linux") { "mixed" } else { "unconfined" });
    }
    assert!(folder.path("out/entrants/02-Ada_Li_71_assignsubmission_file_/feedback.html").exists());
    assert!(!folder.path("out/entrants/03-bo/lost/battle-01.json").exists());
    assert_eq!(folder.read("out/work/old-replays/03-bo/battle-01.json"), "{}");
}
