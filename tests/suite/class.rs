//! `tournament --bots` and `--out`.

use std::fs;

use serde_json::json;

use crate::{
    program::{Folder, puppet, wait_until},
    tournament::column,
};

pub fn class(entries: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, role) in entries {
        folder.enter(name, role);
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
    assert!(folder.read("out/entrants/05-di/log.txt").contains("only: essay.txt"));

    let ada = standings["standings"].as_array().unwrap().iter().find(|entry| entry["name"] == "ada").unwrap();
    assert!(ada["losses"].as_u64() > Some(0) && ada["losses"] == folder.replays("out/entrants/02-ada/lost").len());
    assert_eq!(["out/standings.csv", "out/battles.csv"].map(|file| folder.read(file).lines().count()), [1 + 6, 1 + 18]);
    assert!(folder.run("check out/tournament.json out/results.jsonl").text().contains("18 in all"));
}

#[test]
fn a_command_that_no_system_could_run_keeps_only_its_own_entry_out() {
    let folder = class(&[("ada", "good"), ("bo", "good"), ("cy", "good")]);
    // Wine, unlike Windows, takes a command of any length.
    let too_long = "x".repeat(200_000) + if cfg!(windows) { "\0" } else { "" };
    for (entry, word) in [("bo", "a\0b".to_owned()), ("cy", too_long)] {
        folder.write(&format!("class/{entry}/bot.json"), json!({"command": ["./puppet.exe", word]}).to_string());
    }
    let found = folder.run("tournament simple --bots class --battles 2 --json").json();
    assert_eq!((&found["battles"], found["absent"].as_array().unwrap().len()), (&json!(2), 2));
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
    folder.write("out/results.jsonl", format!(r#"{before}{{"deal":4,"bots":[3,"#));

    let resumed = folder.run(&format!("{line} --out out --threads 3")).json();
    let after = folder.read("out/results.jsonl");
    assert!(before.lines().count() < 24 && after.starts_with(&before) && after.lines().count() == 24, "{after}");
    let unbroken = folder.run(&format!("{line} --out unbroken --threads 4 --seed {}", resumed["seed"])).json();
    assert_eq!(resumed["standings"], unbroken["standings"]);
    for file in ["standings.csv", "battles.csv", "report.html", "entrants/03-bo/feedback.html"] {
        assert_eq!(folder.read(&format!("out/{file}")), folder.read(&format!("unbroken/{file}")));
    }
}

#[test]
fn a_folder_resumes_after_a_power_cut() {
    let folder = class(&[("ada", "dice"), ("bo", "good")]);
    let line = "tournament random --bots class --battles 4 --out out --json";
    let unbroken = folder.run(line).json();
    let results = folder.read("out/results.jsonl");
    let zeros = "\0".repeat(100);
    folder.write("out/results.jsonl", format!("{}{zeros}{}{zeros}", &results[..130], &results[230..400]));
    folder.write("out/tournament.json", "");
    let resumed = folder.run(line);
    assert!(
        resumed.json()["standings"] == unbroken["standings"] && resumed.err.contains("Resuming"),
        "{}",
        resumed.err
    );
    assert!(folder.run("check out/tournament.json out/results.jsonl").text().contains("12 in all"));
}

#[test]
fn identical_bots_share_a_rank_and_every_deal_is_played_from_both_sides() {
    let folder = class(&[("a", "dice"), ("b", "dice"), ("c", "dice"), ("d", "dice"), ("e", "dice")]);
    for rules in ["league", "classic"] {
        let line = format!("tournament random improved --bots class --rules {rules} --battles 3 --out {rules} --json");
        let found = folder.run(&line).json();
        let entries =
            found["standings"].as_array().unwrap().iter().filter(|entry| entry["bot"] == "cmd:./puppet.exe dice");
        let marks: Vec<_> = entries.map(|entry| (&entry["rank"], &entry["score"])).collect();
        assert!(marks == [marks[0]; 5] && found["battles"] == 21 * 4, "{found}");
        assert_eq!(found["identical"], json!([["a", "b", "c", "d", "e"]]));
        assert!(folder.read(&format!("{rules}/standings.csv")).contains(&format!("\n{},e,", marks[0].0)));
    }
}

#[test]
fn a_bot_that_keeps_hanging_is_dropped_and_told_so() {
    let folder = class(&[("ada", "hang")]);
    let line =
        format!("tournament simple Bo={} --bots class --battles 50 --move-time 50ms --out out --json", puppet("hang"));
    let found = folder.run(&line).json();
    assert!(found["absent"][0]["reason"].as_str().unwrap().contains("ran out of time"), "{found}");
    assert_eq!(found["standings"][1]["faults"], json!({"timed-out": 4, "dropped": 46}));
    assert!(folder.read("out/entrants/02-Bo/feedback.html").contains("loop that never ends"));
}

#[test]
fn check_bot_runs_a_submission_as_a_class_would() {
    let folder = class(&[("ada/src", "reader")]);
    let flags = if cfg!(target_os = "linux") { "" } else { "--unconfined" };
    let failed = folder.run(&format!("check-bot class/ada {flags}"));
    assert!(failed.status == Some(1) && failed.err.contains("cd src && ./puppet.exe reader"), "{}", failed.err);
    folder.write("class/ada/src/data.txt", "my weights");
    assert!(folder.run(&format!("check-bot class/ada {flags}")).text().contains("follows the protocol"));
    assert!(!folder.path("class/ada/src/heard").exists());
    assert_eq!(folder.run("check-bot class/bo").status, Some(2));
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
    assert!(folder.read("out/entrants/02-____script_x__script_/log.txt").contains("forfeited a battle of deal 1"));
}

#[test]
fn a_folder_with_other_files_of_the_same_names_is_left_alone() {
    let folder = Folder::new();
    folder.write("out/report.html", "mine");
    assert_eq!(folder.run("tournament simple random --out out").status, Some(2));
    assert_eq!(folder.read("out/report.html"), "mine");
}

#[test]
fn the_results_may_lie_within_the_class_but_not_be_it() {
    let folder = class(&[("ada", "good")]);
    let line = "tournament simple --bots class --battles 2 --json --out";
    assert_eq!(folder.run(&format!("{line} class")).status, Some(2));
    assert_eq!(folder.run(&format!("{line} class/marks/week-1")).json()["absent"], json!([]));
}
