//! External bots, as real child processes: good ones, and each way of being bad.

use std::{
    fs::{self, File},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::program::{Folder, Ran, puppet};

/// Plays three battles in which only the bot's first process misbehaves, and expects one forfeit.
#[track_caller]
fn forfeits_once(role: &str, fault: &str, flags: &str) -> (Folder, Ran) {
    let folder = Folder::new();
    let bot = puppet(&format!("{role} once"));
    let ran = folder.run(&format!("simulate --a {bot} --battles 3 --threads 1 --seed 1 --save out --json {flags}"));
    let totals = ran.json();
    assert_eq!(totals["faults"], json!([{fault: 1}, {}]));
    assert_eq!((&totals["battles"], &totals["forfeits"]), (&json!(3), &json!([1, 0])));
    let replayed = folder.run("replay out/battle-1.json --json");
    let last: serde_json::Value = serde_json::from_str(replayed.text().lines().last().unwrap()).unwrap();
    assert_eq!((&last["result"], &last["forfeit"]), (&json!("b"), &json!({"side": "a", "reason": fault})));
    (folder, ran)
}

#[test]
fn a_crash_is_recorded_with_its_status_and_last_words() {
    let (folder, ran) = forfeits_once("crash", "crashed", "");
    assert!(ran.err.contains("[puppet] Traceback"), "{}", ran.err);
    assert!(folder.run("replay out/battle-1.json").text().contains("3; KeyError: 'hp'"));
}

#[test]
fn a_bot_that_hangs_runs_out_of_time() {
    forfeits_once("hang", "timed-out", "--move-time 500ms");
}

#[test]
fn a_bot_that_never_reads_is_told_apart_from_a_slow_one() {
    forfeits_once("deaf", "not-reading", "--move-time 500ms");
}

#[test]
fn a_bot_that_lets_its_input_fill_up_stalls_nothing() {
    // Against scrappers that do no damage, the battle outlasts any pipe.
    let folder = Folder::new();
    let attack = json!({"name": "Splash", "type": "water", "damage": 0, "cost": 0});
    let fish = json!({"number": 129, "name": "Fish", "type": "water", "stats": {"hp": 9, "speed": 9},
        "basic-attack": attack, "power-attack": attack});
    folder.write("team.json", json!(vec![fish; 6]).to_string());
    folder.write("rules.json", r#"{"turn-limit": 30000}"#);
    let flags = "--team-a team.json --team-b team.json --rules rules.json --json";
    let totals = folder.run(&format!("simulate --a {} {flags}", puppet("clairvoyant"))).json();
    assert_eq!(totals["faults"][0], json!({"not-reading": 1}));
}

#[test]
fn a_flood_of_output_forfeits_whatever_its_shape() {
    for role in ["flood-lines", "flood-line", "flood-blanks"] {
        forfeits_once(role, "flooded-output", "--move-time 30s");
    }
}

#[test]
fn a_flood_of_errors_forfeits_and_only_its_start_is_shown() {
    let (_, ran) = forfeits_once("flood-errors", "flooded-errors", "--move-time 30s");
    assert!(ran.err.len() < 50_000 && ran.err.contains("--bot-log"), "{} bytes", ran.err.len());
}

#[test]
fn a_line_that_is_not_json_forfeits() {
    forfeits_once("not-json", "not-json", "");
}

#[test]
fn an_old_id_forfeits() {
    forfeits_once("old-id", "wrong-id", "");
}

#[test]
fn an_illegal_choice_or_team_order_forfeits() {
    forfeits_once("illegal", "illegal-choice", "--rules classic");
    forfeits_once("bad-order", "illegal-choice", "");
}

#[test]
fn a_bot_that_cannot_start_is_an_error_before_any_battle() {
    for line in ["simulate --b cmd:./no-such-bot", "tournament simple cmd:./no-such-bot", "check-bot cmd:./no-such-bot"]
    {
        let ran = Folder::new().run(line);
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""));
        assert!(ran.err.contains("no program \"./no-such-bot\""), "{}", ran.err);
    }
}

#[test]
fn a_mistyped_script_is_an_error_before_any_battle() {
    let ran = Folder::new().run("simulate --b 'cmd:python3 my_bto.py'");
    assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""));
    assert!(ran.err.contains("no file \"my_bto.py\""), "{}", ran.err);
}

#[test]
fn one_process_plays_a_whole_series_and_hears_its_last_end() {
    let folder = Folder::new();
    folder.run(&format!("simulate --b {} --battles 2 --threads 1", puppet("good"))).text();
    let heard = fs::read_to_string(folder.path("heard")).unwrap();
    let mut asks: Vec<_> = heard.lines().collect();
    asks.dedup();
    assert_eq!(asks, ["start", "team-order", "action", "end"].repeat(2));
}

#[test]
fn what_a_bot_says_is_shown_as_plain_text() {
    let folder = Folder::new();
    let line = format!("simulate --rules classic --a {} --log --seed 1", puppet("chatty"));
    let ran = folder.run(&line);
    assert!(ran.text().contains("first[2J thing") && !ran.out.contains("forfeit"), "{}", ran.out);
    assert!(ran.err.contains("[puppet] pondering [31m2\n"), "{}", ran.err);
    assert_eq!(folder.run(&format!("{line} --bot-log bot.log")).err, "");
    assert_eq!(fs::read_to_string(folder.path("bot.log")).unwrap(), ran.err);
}

/// Whether the puppet's child is gone. A killed process takes a moment to let go of its files.
pub fn grandchild_is_gone(folder: &Folder) -> bool {
    let lock = File::open(folder.path("lock")).unwrap();
    (0..200).any(|_| lock.try_lock().inspect_err(|_| thread::sleep(Duration::from_millis(10))).is_ok())
}

#[test]
fn a_bots_own_children_end_with_the_run() {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("simulate --a {} --json", puppet("parent"))).json()["forfeits"][0], 0);
    assert!(grandchild_is_gone(&folder));
}

#[test]
fn a_bot_that_exits_has_crashed_even_if_its_child_holds_the_pipes() {
    let (folder, _) = forfeits_once("leaver", "crashed", "--move-time 500ms");
    assert!(grandchild_is_gone(&folder));
}

#[test]
fn check_bot_passes_a_good_bot_on_every_kind_of_ask() {
    let ran = Folder::new().run(&format!("check-bot {}", puppet("good")));
    for part in ["Free Fight", "team-order", "Classic", "replace a scrapper", "next battle", "doesn't know"] {
        assert!(ran.text().contains(part), "{}", ran.out);
    }
}

#[test]
fn check_bot_says_what_is_wrong() {
    let cases = [
        ("unflushed", "wasn't flushed"),
        ("hang", "never answered"),
        ("not-json", "thinking..."),
        ("old-id", "had to be the number 2"),
        ("illegal", "They were: trainer, pokemon, defend."),
        ("bad-order", "places 1 to 6"),
        ("one-battle", "keep reading"),
        ("strict", "Ignore any that you don't know"),
    ];
    thread::scope(|scope| {
        for (role, advice) in cases {
            scope.spawn(move || {
                let ran = Folder::new().run(&format!("check-bot {} --game free-fight --move-time 500ms", puppet(role)));
                assert_eq!(ran.status, Some(1));
                assert!(ran.out.contains(advice) && !ran.out.contains("Classic"), "{role}: {}", ran.out);
            });
        }
    });
}

#[test]
fn check_bot_takes_rules_and_gives_json() {
    let folder = Folder::new();
    let good = folder.run(&format!("check-bot {} --rules league --json", puppet("good"))).json();
    assert_eq!((&good["passed"], &good["games"][0]["asks"]["team-order"]), (&json!(true), &json!(10)));
    assert_eq!(good["games"].as_array().unwrap().len(), 1);
    let bad = folder.run(&format!("check-bot {} --rules classic --json", puppet("throw")));
    let found: serde_json::Value = serde_json::from_str(&bad.out).unwrap();
    assert_eq!((bad.status, &found["passed"], &found["games"][0]["game"]), (Some(1), &json!(false), &json!("classic")));
    assert!(found["games"][0]["fault"]["detail"].as_str().unwrap().ends_with("TypeError: <b>no</b> hp"), "{found}");
}

#[test]
fn a_bot_that_is_slow_to_save_is_given_its_time_or_reported() {
    for (time, saved) in [("50ms", false), ("30s", true)] {
        let folder = Folder::new();
        let ran = folder.run(&format!("simulate --a {} --exit-time {time} --seed 1", puppet("saver")));
        assert_eq!((folder.path("heard").exists(), ran.err.contains("--exit-time")), (saved, !saved), "{}", ran.err);
    }
}

#[test]
fn a_missing_script_after_a_flag_is_an_error_only_if_the_bot_gives_up() {
    let ran = Folder::new().run(&format!("simulate --a {}", puppet("stillborn -u missing.py")));
    assert!(ran.status == Some(2) && ran.err.contains("no file \"missing.py\""), "{}", ran.err);
    Folder::new().run(&format!("simulate --a {}", puppet("good --write later.py"))).text();
}

#[test]
fn copies_of_a_bot_run_only_when_threads_are_asked_for() {
    let bot = puppet("counted");
    let processes = |line: String| {
        let folder = Folder::new();
        folder.run(&line).text();
        fs::read_dir(folder.path("alive")).unwrap().count()
    };
    assert_eq!(processes(format!("simulate --a {bot} --battles 200")), 1);
    assert_eq!(processes(format!("compare {bot} random --battles 200")), 1);
    assert_eq!(processes(format!("career --a {bot} --runs 8")), 1);
    assert!(processes(format!("simulate --a {bot} --battles 200 --threads 2")) > 1);
}

#[test]
fn a_reason_in_another_encoding_is_no_forfeit() {
    let folder = Folder::new();
    folder.run(&format!("simulate --a {} --b simple --battles 1 --save out", puppet("latin-1"))).text();
    let replay = folder.replays("out")[0].to_string();
    assert!(replay.contains("d\u{fffd}fense") && !replay.contains("forfeit"), "{replay}");
}
