//! What goes wrong with the machine is never held against an entry.

use std::{fs, process::Child};

use serde_json::{Value, json};

use crate::{
    class::class,
    program::{Folder, Ran, puppet, wait_until},
    signals::send,
    tournament::column,
};

const ENDLESS: &str = "--battles 999999 --out out --json";

fn under_way(folder: &Folder, line: &str) -> Child {
    let run = folder.command(line).spawn().unwrap();
    wait_until(|| fs::read_to_string(folder.path("out/results.jsonl")).is_ok_and(|text| text.lines().count() > 3));
    run
}

#[track_caller]
fn assert_stopped_blameless(folder: &Folder, ran: &Ran, part: &str) {
    assert!(ran.status == Some(1) && ran.err.contains(part), "{}", ran.err);
    assert!(!folder.read("out/results.jsonl").contains("forfeit"));
}

#[test]
fn a_missing_interpreter_stops_the_run_until_it_is_there() {
    for (file, text) in [("bo/bot.js", ""), ("bo/bot.json", r#"{"command": "sh -c 'node bot.js'"}"#)] {
        let folder = class(&[("ada", "good")]);
        folder.write(&format!("class/{file}"), text);
        let setting = "mkdir bin; ln -s /bin/sh bin; PATH=$PWD/bin";
        let line = "tournament simple --bots class --out out --unconfined";
        let ran = folder.command_after(setting, line).output().unwrap().into();
        assert_stopped_blameless(&folder, &ran, "bo needs node, and this machine has none");
        assert!(!folder.path("out/standings.csv").exists());
    }
}

#[test]
fn a_class_plays_on_from_its_copies_when_its_folder_drops_out() {
    let folder = class(&[("ada", "slow"), ("bo", "good")]);
    let run = under_way(&folder, "tournament --bots class --battles 8 --out out --json");
    fs::remove_dir_all(folder.path("class")).unwrap();
    assert_eq!(column(&Ran::from(run.wait_with_output().unwrap()).json(), "forfeits"), json!([0, 0]));
}

#[test]
fn a_bot_that_fails_once_its_files_are_gone_is_not_blamed() {
    let folder = Folder::new();
    folder.write("mount/bot.py", "");
    let run = under_way(&folder, &format!("tournament {} simple {ENDLESS}", puppet("fragile mount/bot.py")));
    fs::remove_dir_all(folder.path("mount")).unwrap();
    folder.write("broken", "");
    assert_stopped_blameless(&folder, &run.wait_with_output().unwrap().into(), "nothing is recorded against it");
}

#[test]
fn an_entry_that_has_played_and_now_crashes_at_once_stops_the_run() {
    let folder = class(&[("ada", "fragile")]);
    folder.run("tournament simple --bots class --battles 2 --out out").text();
    folder.write(&(folder.find("out/work", "02-ada") + "/files/broken"), "");
    let ran = folder.run("tournament simple --bots class --battles 4 --out out");
    assert_stopped_blameless(&folder, &ran, "ada has played before with the same files");
}

#[test]
fn an_entry_has_one_process_and_ctrl_c_lets_it_save() {
    let folder = class(&[("ada", "saver"), ("bo", "counted")]);
    let run = under_way(&folder, &format!("tournament simple random improved --bots class --threads 6 {ENDLESS}"));
    let saved = folder.find("out/work", "04-ada") + "/files/heard";
    fs::remove_file(folder.path(&saved)).unwrap();
    wait_until(|| folder.read("out/results.jsonl").contains("[4,"));
    send("INT", &run);
    let found: Value = serde_json::from_slice(&run.wait_with_output().unwrap().stdout).unwrap();
    assert!(found["complete"] == false && folder.read(&saved).contains("end"));
    let counts = fs::read_dir(folder.path(&(folder.find("out/work", "05-bo") + "/files/alive"))).unwrap();
    let others: Vec<_> = counts.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(others, ["0", "0"], "one process for the trial, and then one for the rest");
}
