//! `serve` and `join`, as separate programs on loopback.

use std::{
    io::{BufRead, BufReader, Lines},
    process::{Child, ChildStdout},
};

use serde_json::{Value, json};

use crate::program::{Folder, Ran, puppet, wait_until};

/// A program that is killed when this is dropped.
struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(folder: &Folder, line: &str) -> Self {
        let mut child = folder.command(line).env("FREEFIGHT_HOME", folder.path("home")).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Gives its address too.
    fn server(folder: &Folder, listen: &str) -> (Self, String) {
        let mut server = Self::start(folder, &format!("serve --listen {listen} --data rooms"));
        let line = server.lines.next().unwrap().unwrap();
        (server, line.split(' ').next().unwrap().to_owned())
    }

    /// Gives its first line too.
    fn bot(folder: &Folder, arguments: &str) -> (Self, Value) {
        let mut bot = Self::start(folder, &format!("join --json {arguments}"));
        let first = bot.next();
        (bot, first)
    }

    fn next(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    fn last(mut self) -> Value {
        wait_until(|| self.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
        serde_json::from_str(&self.lines.by_ref().last().unwrap().unwrap()).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn link(first: &Value) -> String {
    format!("'{}'", first["link"].as_str().unwrap())
}

fn files(folder: &Folder, name: &str) -> Vec<Value> {
    let paths = std::fs::read_dir(folder.path(name)).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|end| end == "json")).flat_map(std::fs::read);
    texts.map(|text| serde_json::from_slice(&text).unwrap()).collect()
}

fn assert_opposite(a: &Value, b: &Value) {
    let results = json!([a["result"], b["result"]]);
    assert!([json!(["win", "loss"]), json!(["loss", "win"]), json!(["draw", "draw"])].contains(&results), "{results}");
    assert!(a["turns"] == b["turns"] && a["turns"].as_u64() > Some(0), "{a} {b}");
}

#[test]
fn bots_play_each_kind_of_match_and_both_keep_the_replay() {
    let folder = Folder::new();
    let (_server, address) = Running::server(&folder, "127.0.0.1:0");
    let program = format!("--a {}", puppet("good"));
    for (number, (opener, joiner)) in [
        ("--a master:1% --rules league", program.as_str()),
        ("--a improved --rules classic --draft --best-of-three --timer 60", "--a master:1%"),
        ("--a simple --rules championship --own-teams", "--a random"),
        ("--a exploit --challenge wasted-kits", "--a simple"),
    ]
    .into_iter()
    .enumerate()
    {
        let (a, first) = Running::bot(&folder, &format!("{address} {opener} --save a{number}"));
        let (watcher, watching) = Running::bot(&folder, &format!("{} --a random --watch", link(&first)));
        let (b, second) = Running::bot(&folder, &format!("{} {joiner} --save b{number}", link(&first)));
        assert_eq!(json!([first["side"], second["side"], watching["side"]]), json!(["a", "b", null]));
        let [a, b, watcher] = [a, b, watcher].map(Running::last);
        assert_opposite(&a, &b);
        assert_eq!(a, watcher);
        let replays = folder.replays(&format!("a{number}"));
        assert_eq!((json!(replays.len()), &replays), (a["battles"].clone(), &folder.replays(&format!("b{number}"))));
        folder.run(&format!("replay a{number}/battle.json")).text();
    }
    wait_until(|| files(&folder, "rooms").is_empty() && files(&folder, "home/tickets").is_empty());
}

#[test]
fn a_battle_outlives_a_killed_server_and_a_killed_bot() {
    let folder = Folder::new();
    folder.write("long.json", json!({"trainer-hp": 30000, "turn-limit": 300}).to_string());
    let (mut server, address) = Running::server(&folder, "127.0.0.1:0");
    let (a, first) = Running::bot(&folder, &format!("{address} --a simple --rules long.json --save saved"));
    let joining = format!("{} --a {} --move-time 60s", link(&first), puppet("gated"));
    let (b, _) = Running::bot(&folder, &joining);
    wait_until(|| {
        files(&folder, "rooms").first().is_some_and(|room| room["stage"] == "battle" && room["answers"][0].is_object())
    });
    let before = files(&folder, "rooms");

    drop(server);
    drop(b);
    (server, _) = Running::server(&folder, address.trim_start_matches("http://").trim_end_matches('/'));
    assert_eq!(files(&folder, "rooms"), before);
    folder.write("gate", "");
    let (b, again) = Running::bot(&folder, &joining);
    assert_eq!(again["side"], "b");
    assert_opposite(&a.last(), &b.last());
    assert_eq!(folder.replays("saved")[0]["seed"], before[0]["replay"]["seed"]);
    drop(server);
}

#[test]
fn a_bot_brings_its_own_team_and_stays_for_rematches() {
    let folder = Folder::new();
    folder.write("team.json", r#"["Crumbs"]"#);
    let (_server, address) = Running::server(&folder, "127.0.0.1:0");
    let (mut a, first) =
        Running::bot(&folder, &format!("{address} --a simple --rules classic --own-teams --rematch --save saved"));
    let (b, _) = Running::bot(&folder, &format!("{} --a simple --team-a team.json --rematch", link(&first)));
    assert!((0..6).map(|_| a.next()).filter(|line| line["result"] == "win").count() == 3);
    drop(b);
    let replays = files(&folder, "saved");
    assert!(
        replays.len() >= 3 && replays.iter().all(|replay| replay["sides"][1]["team"].as_array().unwrap().len() == 1)
    );
}

#[test]
fn a_bot_that_crashes_resigns() {
    let folder = Folder::new();
    let (_server, address) = Running::server(&folder, "127.0.0.1:0");
    let (a, first) = Running::bot(&folder, &format!("{address} --a {} --best-of-three", puppet("crash")));
    let (b, _) = Running::bot(&folder, &format!("{} --a simple", link(&first)));
    assert_eq!([a, b].map(|bot| bot.last()["result"].clone()), ["loss", "win"]);
}

#[test]
fn join_says_why_it_failed() {
    let folder = Folder::new();
    let (server, address) = Running::server(&folder, "127.0.0.1:0");
    let fails = |arguments: &str, status, cause: &str| {
        let mut command = folder.command(&format!("join {arguments}"));
        let ran = Ran::from(command.env("FREEFIGHT_HOME", folder.path("home")).output().unwrap());
        assert!(ran.status == Some(status) && ran.err.contains(cause), "{arguments}: {:?} {}", ran.status, ran.err);
    };
    fails("'what link' --a simple", 2, "isn't a link");
    fails(&format!("'{address}#room=GONE' --a simple"), 1, "no such room");
    fails(&format!("'{address}#room=GONE' --a simple --rules league"), 2, "has set the match");
    fails(&format!("'{address}#room=GONE' --a simple --team-a lost.json"), 2, "lost.json");
    fails(&format!("{address} --a cmd:./no-such-bot"), 2, "no-such-bot");
    fails(&format!("{address}elsewhere --a simple"), 1, "404");
    fails(&format!("{} --a simple", address.replace("http", "https")), 1, "No secure connection");
    folder.write("home/tickets/cut.json", "{");
    fails(&format!("'{address}#room=GONE' --a simple"), 1, "cut.json");
    std::fs::remove_file(folder.path("home/tickets/cut.json")).unwrap();
    drop(server);
    fails(&format!("{address} --a simple"), 1, "Nothing is listening");
    assert!(files(&folder, "rooms").is_empty() && files(&folder, "home/tickets").is_empty());
}

#[test]
fn serve_listens_on_loopback_unless_told_otherwise() {
    assert!(Folder::new().run("serve --help").text().contains("[default: 127.0.0.1:7520]"));
}
