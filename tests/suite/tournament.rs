//! `tournament`, and what Ctrl-C does to a run.

use serde_json::{Value, json};

use crate::program::{Folder, puppet};

fn column(standings: &Value, key: &str) -> Value {
    standings["standings"].as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn bots_are_ranked_by_strength_alike_on_any_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let line = format!("tournament simple random improved --rules classic --seed 2 --threads {threads} --json");
        Folder::new().run(&line).json()
    });
    assert_eq!(column(&one, "bot"), json!(["improved", "simple", "random"]));
    assert_eq!((&one["battles"], &one["complete"]), (&json!(300), &json!(true)));
    assert_eq!(one["standings"], three["standings"]);
    assert_eq!(one["standings"][0]["against"][1]["wins"], one["standings"][1]["against"][0]["losses"]);
}

#[test]
fn each_pair_of_teams_is_played_from_both_sides() {
    let folder = Folder::new();
    let ran = folder.run("tournament simple simple --rules classic --battles 2 --save out");
    assert!(ran.text().contains("1. Simple #1") && ran.out.contains("50.0%"), "{}", ran.out);
    let replays = folder.replays("out");
    let [first, second] = [0, 1].map(|battle| &replays[battle]["sides"]);
    assert_eq!((&first[0]["name"], &first[0]["team"]), (&second[1]["name"], &second[0]["team"]));
    assert_ne!(first[0]["name"], first[1]["name"]);
}

#[test]
fn saved_replays_name_built_in_seats_and_never_a_command_line() {
    let folder = Folder::new();
    folder.run("tournament simple random --battles 2 --save round").text();
    folder.run("simulate --a improved --b master:1ms --save pair").text();
    folder.run(&format!("simulate --a {} --save program", puppet("crash"))).text();
    let seats = |name| folder.replays(name).iter().map(|replay| replay["seats"].clone()).collect::<Value>();
    assert_eq!(seats("round"), json!([["simple", "random"], ["random", "simple"]]));
    assert_eq!(seats("pair"), json!([["improved", "master:1ms"]]));
    assert_eq!(seats("program"), json!([null]));
}

#[test]
fn only_the_first_bots_losses_are_saved_if_asked() {
    let folder = Folder::new();
    let line = "tournament simple random improved --rules classic --battles 20 --seed 1 --save out --only-lost --json";
    let simple = folder.run(line).json()["standings"][1].take();
    assert_eq!(simple["bot"], "simple");
    assert!(simple["losses"].as_u64() > Some(0));
    assert_eq!(simple["losses"], folder.replays("out").len());
}

#[test]
fn a_bot_that_always_crashes_comes_last_with_its_forfeits() {
    let line = format!("tournament {} random simple --battles 4 --threads 2 --json", puppet("crash"));
    let standings = Folder::new().run(&line).json();
    assert_eq!(column(&standings, "faults"), json!([{}, {}, {"crashed": 8}]));
}

#[cfg(unix)]
mod signals {
    use std::{process::Command, thread, time::Duration};

    use super::*;
    use crate::{bots::grandchild_is_gone, program::Ran};

    /// Sends `signal` once `file` exists.
    fn interrupt(folder: &Folder, line: &str, file: &str, signal: &str) -> Ran {
        let child = folder.command(line).spawn().unwrap();
        for _ in (0..2000).take_while(|_| !folder.path(file).exists()) {
            thread::sleep(Duration::from_millis(10));
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait_with_output().unwrap().into()
    }

    #[test]
    fn ctrl_c_prints_the_standings_so_far_and_leaves_no_process() {
        let folder = Folder::new();
        let line = format!("tournament {} simple --battles 999999 --threads 1 --save out --json", puppet("parent"));
        let ran = interrupt(&folder, &line, "out/battle-000003.json", "INT");
        let standings: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.status, &standings["complete"]), (Some(1), &json!(false)));
        assert_eq!(standings["battles"], folder.replays("out").len());
        assert_eq!(column(&standings, "forfeits"), json!([0, 0]), "being killed is no fault of the bot's");
        assert!(grandchild_is_gone(&folder));
    }

    #[test]
    fn a_signal_ends_any_command_without_waiting_for_a_hung_bot() {
        for command in ["simulate --a", "check-bot"] {
            let folder = Folder::new();
            let line = format!("{command} {} --move-time 1000s", puppet("sleepy-parent"));
            assert_eq!(interrupt(&folder, &line, "locked", "TERM").status, Some(1));
            assert!(grandchild_is_gone(&folder));
        }
    }
}
