//! What signals and a full disk do to a run.

use std::{
    process::{Child, Command},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::{
    bots::grandchild_is_gone,
    program::{Folder, Ran, puppet, wait_until},
    tournament::column,
};

pub fn send(signal: &str, child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]).status().unwrap().success());
}

/// Sends `signal` once `file` exists.
fn interrupt(folder: &Folder, line: &str, file: &str, signal: &str) -> Ran {
    let child = folder.command_after("ulimit -c 0", line).spawn().unwrap();
    folder.wait_for(file);
    send(signal, &child);
    child.wait_with_output().unwrap().into()
}

#[test]
fn ctrl_c_prints_the_standings_so_far_and_leaves_no_process() {
    let folder = Folder::new();
    let line = format!("tournament {} simple --battles 999998 --threads 1 --save out --json", puppet("parent"));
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

#[test]
fn quitting_ends_the_bots_too() {
    let folder = Folder::new();
    let line = format!("simulate --a {} --move-time 1000s", puppet("sleepy-parent"));
    assert_ne!(interrupt(&folder, &line, "locked", "QUIT").status, Some(0));
    assert!(grandchild_is_gone(&folder));
}

#[test]
fn ctrl_c_does_not_wait_for_master_to_finish_thinking() {
    for rules in ["championship", "classic"] {
        let folder = Folder::new();
        let line = format!("simulate --rules {rules} --a master:30000s --save out --json");
        let mut child = folder.command(&line).spawn().unwrap();
        folder.wait_for("out");
        thread::sleep(Duration::from_millis(300));
        send("INT", &child);
        wait_until(|| child.try_wait().unwrap().is_some());
        assert!(Ran::from(child.wait_with_output().unwrap()).out.contains(r#""battles":0"#));
    }
}

#[test]
fn a_hang_up_ends_a_run_unless_it_is_under_nohup() {
    for (setting, status) in [("trap '' HUP", 0), ("true", 1)] {
        // The tests may be under `nohup` themselves, which a shell can't undo.
        if status == 1 && Command::new("sh").args(["-c", "kill -s HUP $$"]).status().unwrap().success() {
            continue;
        }
        let folder = Folder::new();
        let line = format!("tournament {} simple --battles 6 --threads 1", puppet("slow"));
        let mut child = folder.command_after(setting, &line).spawn().unwrap();
        folder.wait_for("thinking");
        send("HUP", &child);
        assert_eq!(child.wait().unwrap().code(), Some(status), "{setting}");
    }
}

#[test]
fn time_for_which_the_run_was_stopped_is_not_charged_to_a_bot() {
    let folder = Folder::new();
    let line = format!("simulate --a {} --battles 6 --threads 3 --move-time 1s --json", puppet("slow"));
    let child = folder.command(&line).spawn().unwrap();
    folder.wait_for("thinking");
    send("STOP", &child);
    thread::sleep(Duration::from_millis(1500));
    send("CONT", &child);
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).json()["forfeits"], json!([0, 0]));
}

/// A limit on the size of files fails a write half-way, as a full disk does.
const LITTLE_ROOM: &str = "trap '' XFSZ; ulimit -f 1";

#[test]
fn a_full_disk_leaves_no_part_of_a_replay() {
    let folder = Folder::new();
    let ran: Ran = folder.command_after(LITTLE_ROOM, "simulate --battles 9 --save out").output().unwrap().into();
    assert!(ran.status == Some(1) && ran.err.contains("error: out"), "{}", ran.err);
    assert!(folder.replays("out").is_empty());
}

#[test]
fn a_log_that_cannot_be_written_is_reported_once_and_nothing_is_lost() {
    let folder = Folder::new();
    let line = format!("simulate --a {} --battles 30 --bot-log bot.log --json", puppet("chatty"));
    let ran: Ran = folder.command_after(LITTLE_ROOM, &line).output().unwrap().into();
    assert_eq!(ran.err.matches("Can't add to the log").count(), 1, "{}", ran.err);
    assert!(ran.err.contains("[puppet] pondering"));
}
