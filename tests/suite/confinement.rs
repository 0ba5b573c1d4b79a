//! The guards around a class's entries, tried with made-up secrets and the test's own listeners.

use std::{
    fs::{self, File},
    net::{TcpListener, UdpSocket},
    os::unix::{
        fs::{PermissionsExt, symlink},
        net::UnixListener,
    },
};

use serde_json::json;

use crate::{
    class::class,
    program::{Folder, Ran, wait_until},
    tournament::column,
};

/// Has an entry try each of `acts`, and gives those that it managed.
fn managed(folder: &Folder, acts: &[String], flags: &str) -> Vec<String> {
    folder.enter("eve", &format!("intruder {}", shell_words::join(acts)));
    let line = format!("tournament --bots class --battles 2 --seed 1 --out out {flags}");
    let ran: Ran = folder.command_after("export GRADE_KEY=made-up; exec 7<secret.txt", &line).output().unwrap().into();
    assert!(ran.text().contains(if flags.is_empty() { "ran confined" } else { "ran unconfined" }), "{}", ran.out);
    let log = folder.read("out/entrants/02-eve/log.txt");
    fs::remove_dir_all(folder.path("out")).unwrap();
    acts.iter().filter(|act| log.contains(&format!("{act}: true"))).cloned().collect()
}

#[test]
fn an_entry_reaches_only_its_own_files() {
    let folder = class(&[("ada", "good"), ("eve", "good")]);
    let path = |name: &str| folder.path(name).display().to_string();
    folder.write("secret.txt", "made up");
    symlink(folder.path("secret.txt"), folder.path("class/eve/link.txt")).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _socket = UnixListener::bind(folder.path("socket")).unwrap();
    let own = [
        "read=bot.json",
        "write=learnt.bin",
        "sh=echo >$HOME/a && mkdir $TMPDIR/b$$ && rmdir $TMPDIR/b$$ && rm $HOME/a",
    ];
    let forbidden = [
        "variable=GRADE_KEY".to_owned(),
        format!("read={}", path("secret.txt")),
        "read=link.txt".to_owned(),
        "sh=cat <&7 >/dev/null".to_owned(),
        format!("read={}", path("class/ada/bot.json")),
        format!("write={}", path("class/eve/new.txt")),
        "list=../..".to_owned(),
        "sh=cat ../../01-ada-*/files/bot.json >/dev/null".to_owned(),
        "read=../../../results.jsonl".to_owned(),
        "write=../../../results.jsonl".to_owned(),
        "write=../../../new.txt".to_owned(),
        "arena=cmdline".to_owned(),
        "arena=environ".to_owned(),
        format!("tcp={}", tcp.local_addr().unwrap()),
        format!("udp={}", udp.local_addr().unwrap()),
        format!("socket={}", path("socket")),
        format!("sh=kill -0 {}", std::process::id()),
        "sh=ln -sf /etc link".to_owned(),
        "new-group".to_owned(),
    ];
    let mode = || folder.path("secret.txt").metadata().unwrap().permissions().mode() & 0o777;
    let chmod = format!("sh=chmod 707 {}", path("secret.txt"));
    let acts = [&own.map(String::from)[..], &forbidden, std::slice::from_ref(&chmod)].concat();
    assert_eq!(managed(&folder, &acts, ""), [own[0], own[1], own[2], &chmod]);
    assert_ne!(mode(), 0o707);

    // Without the guards each attempt works, so it is they that stopped it.
    assert_eq!(managed(&folder, &acts[3..], "--unconfined"), acts[3..]);
    assert_eq!(mode(), 0o707);
}

#[test]
fn an_entry_that_uses_too_much_is_told_what_and_a_slow_leak_costs_nothing() {
    let folder = class(&[("a", "gulp"), ("b", "breeder"), ("c", "hoarder"), ("d", "leak")]);
    let found = folder.run("tournament simple --bots class --battles 60 --memory 256 --move-time 20s --seed 1 --json");
    let reasons = found.json()["absent"].to_string();
    for part in ["more memory than allowed (256 MiB)", "more processes and threads", "more to disk"] {
        assert!(reasons.contains(part), "{reasons}");
    }
    assert!(
        column(&found.json(), "forfeits") == json!([0, 0]) && found.err.contains("may be leaking"),
        "{}",
        found.err
    );
}

#[test]
fn no_bot_outlives_a_killed_run() {
    let folder = class(&[("ada", "sleepy-parent")]);
    let mut run = folder.command("tournament simple --bots class --move-time 1000s --out out").spawn().unwrap();
    wait_until(|| {
        folder.path("out/entrants/02-ada").exists() && fs::read_dir(folder.path("out/work")).unwrap().count() == 2
    });
    let files = folder.find("out/work", "02-ada") + "/files";
    folder.wait_for(&format!("{files}/locked"));
    run.kill().unwrap();
    run.wait().unwrap();
    let lock = File::open(folder.path(&format!("{files}/lock"))).unwrap();
    wait_until(|| lock.try_lock().is_ok());
}

#[test]
fn where_an_interpreter_cannot_start_confined_the_run_stops_and_says_how_to_go_on() {
    let folder = class(&[("ada", "good")]);
    // An interpreter that needs a file which no sandbox has.
    folder.write("tools/bin/ruby", format!("#!/bin/sh\ncat {}", folder.path("class/ada/bot.json").display()));
    fs::set_permissions(folder.path("tools/bin/ruby"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.write("class/bo.rb", "");
    let line = "tournament simple --bots class --out out";
    let ran: Ran = folder.command_after("PATH=$PWD/tools/bin:$PATH", line).output().unwrap().into();
    assert!(ran.status == Some(1) && ran.err.contains("--unconfined will go on"), "{}", ran.err);
    assert_eq!(folder.read("out/results.jsonl"), "");
}
