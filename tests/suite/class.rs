//! `tournament --bots` and `--out`.

use std::fs;

use serde_json::json;

use crate::{
    program::{Folder, puppet, puppet_command, wait_until},
    tournament::column,
};

fn class(entries: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, role) in entries {
        folder.write(&format!("class/{name}/bot.json"), json!({"command": puppet_command(role)}).to_string());
    }
    folder
}

#[test]
fn broken_entries_are_reported_and_the_rest_play_in_their_own_folders() {
    let folder = class(&[("ada", "reader"), ("bo", "good"), ("cy", "stillborn")]);
    folder.write("class/ada/data.txt", "my weights");
    folder.write("class/di/essay.txt", "");
    folder.write("class/ed/bot.json", r#"{"command": "./no-such-bot"}"#);
    let ran = folder.run("tournament simple --bots class --battles 6 --out out --seed 1 --json");
    let standings = ran.json();
    assert_eq!((&standings["battles"], column(&standings, "forfeits")), (&json!(18), json!([0, 0, 0])));
    let absent: Vec<_> = standings["absent"].as_array().unwrap().iter().map(|entry| &entry["name"]).collect();
    assert_eq!(absent, ["cy", "di", "ed"]);
    assert!(ran.err.contains("cy doesn't play.") && !ran.err.contains("my weights"), "{}", ran.err);
    assert!(folder.read("out/entrants/02-ada/log.txt").contains("my weights"));
    assert!(folder.read("out/entrants/05-di/log.txt").contains("no bot.py"));

    let ada = standings["standings"].as_array().unwrap().iter().find(|entry| entry["name"] == "ada").unwrap();
    assert!(ada["losses"].as_u64() > Some(0) && ada["losses"] == folder.replays("out/entrants/02-ada/lost").len());
    assert_eq!(["out/standings.csv", "out/battles.csv"].map(|file| folder.read(file).lines().count()), [1 + 6, 1 + 18]);
    assert!(folder.run("check out/tournament.json out/results.jsonl").text().contains("18 in all"));
}

#[test]
fn a_killed_run_resumes_and_ends_as_an_unbroken_one() {
    let folder = class(&[("ada", "slow"), ("bo", "good")]);
    let line = "tournament random --bots class --battles 8 --json";
    let mut child = folder.command(&format!("{line} --out out --threads 1")).spawn().unwrap();
    wait_until(|| fs::read_to_string(folder.path("out/results.jsonl")).is_ok_and(|text| text.lines().count() >= 3));
    assert!(folder.run(&format!("{line} --out out")).err.contains("Another tournament is running"));
    child.kill().unwrap();
    child.wait().unwrap();
    let before = folder.read("out/results.jsonl");
    folder.write("out/results.jsonl", format!(r#"{before}{{"battle":24,"bots":[3,"#));

    let resumed = folder.run(&format!("{line} --out out --threads 3")).json();
    let after = folder.read("out/results.jsonl");
    assert!(before.lines().count() < 24 && after.starts_with(&before) && after.lines().count() == 24, "{after}");
    let unbroken = folder.run(&format!("{line} --out unbroken --threads 4 --seed {}", resumed["seed"])).json();
    assert_eq!(resumed["standings"], unbroken["standings"]);
    for file in ["standings.csv", "battles.csv", "report.html"] {
        assert_eq!(folder.read(&format!("out/{file}")), folder.read(&format!("unbroken/{file}")));
    }
}

#[test]
fn other_settings_and_changed_entries_are_refused_by_name() {
    let folder = class(&[("ada", "good"), ("bo", "good")]);
    folder.write("class/ada/brain/search.py", "depth = 1");
    folder.write("class/ada/weights.bin", "1");
    let line = "tournament --bots class --out out";
    folder.run(&format!("{line} --battles 2 --seed 1")).text();
    let results = folder.read("out/results.jsonl");
    let refuses = |flags: &str, why: &str| {
        let ran = folder.run(&format!("{line} {flags}"));
        assert!(ran.status == Some(2) && ran.err.contains(why), "{flags}: {}", ran.err);
    };
    refuses("--battles 4", "--battles was 2, and is now 4.");
    refuses("--battles 2 --seed 2", "--seed was 1");
    refuses("--battles 2 --rules league", "--rules was");
    refuses("--battles 2 --move-time 1s", "--move-time was");
    refuses("--battles 2 simple", "Simple wasn't entered before.");

    folder.write("class/ada/weights.bin", "2");
    let ran = folder.run(&format!("{line} --battles 2"));
    assert!(ran.status == Some(0) && ran.err.contains("weights.bin"), "{}", ran.err);
    folder.write("class/ada/brain/search.py", "depth = 2");
    refuses("--battles 2", "ada has changed: brain/search.py.");
    fs::remove_dir_all(folder.path("class/bo")).unwrap();
    refuses("--battles 2 simple", "bo is no longer entered.");
    assert_eq!(folder.read("out/results.jsonl"), results);
}

#[test]
fn names_and_what_bots_print_stay_text_in_the_page_and_the_spreadsheets() {
    let folder = Folder::new();
    let good = puppet("good");
    let thrower = puppet("throw");
    folder
        .run(&format!(r#"tournament '=SUM(A1),"x";@y='{good} '../<script>x</script>='{thrower} --battles 2 --out out"#))
        .text();
    let page = folder.read("out/report.html");
    assert!(page.contains("&lt;script&gt;x") && page.contains("TypeError: &lt;b&gt;no"), "{page}");
    assert!(!page.contains("<script") && !page.contains("<b>no"));
    assert!(folder.read("out/standings.csv").contains(r#"1,"'=SUM(A1),""x"";'@y","#));
    assert!(folder.read("out/entrants/02-____script_x__script_/log.txt").contains("Forfeited battle-2.json"));
}

#[test]
fn a_folder_with_other_files_of_the_same_names_is_left_alone() {
    let folder = Folder::new();
    folder.write("out/report.html", "mine");
    assert_eq!(folder.run("tournament simple random --out out").status, Some(2));
    assert_eq!(folder.read("out/report.html"), "mine");
}
