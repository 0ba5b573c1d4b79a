//! `tournament`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::program::{Folder, puppet};

pub fn column(standings: &Value, key: &str) -> Value {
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
    assert!(
        ran.text().contains("1. Simple #1") && ran.out.contains("1. Simple #2") && ran.out.contains("50.0%"),
        "{}",
        ran.out
    );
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

#[test]
fn two_bots_that_both_crash_at_the_start_get_no_credit() {
    let folder = Folder::new();
    let bot = puppet("stillborn");
    for rules in ["original", "classic"] {
        let standings = folder.run(&format!("tournament {bot} {bot} --rules {rules} --battles 10 --json")).json();
        let found = ["score", "losses", "forfeits"].map(|key| column(&standings, key));
        assert_eq!(found, [json!([0.0, 0.0]), json!([10, 10]), json!([10, 10])]);
    }
    let totals = folder.run(&format!("simulate --a {bot} --b {bot} --save out --json")).json();
    assert_eq!(["a", "b", "draws", "double-forfeits"].map(|key| totals[key].as_u64().unwrap()), [0, 0, 0, 1]);
    assert!(folder.run("replay out/battle-1.json").text().contains("neither scores"));
}

#[test]
fn a_given_name_is_used_in_the_table_the_log_and_the_replays() {
    let folder = Folder::new();
    let ran = folder.run(&format!("tournament 'Zoë K='{} simple --battles 1 --save out", puppet("chatty")));
    assert!(ran.text().contains(". Zoë K ") && ran.err.contains("[Zoë K] pondering"), "{}{}", ran.out, ran.err);
    assert_eq!(folder.replays("out")[0]["sides"][0]["name"], "Zoë K");
}

#[test]
fn a_program_never_meets_the_same_dice_twice() {
    let folder = Folder::new();
    let bots = ["good", "dice", "chatty"].map(puppet).join(" ");
    folder.run(&format!("tournament {bots} --battles 2 --save out")).text();
    let seeds: HashSet<_> = folder.replays("out").iter().map(|replay| replay["seed"].as_u64()).collect();
    assert_eq!(seeds.len(), 6);
}

#[cfg(unix)]
#[test]
fn each_program_has_one_process_however_many_threads_there_are() {
    let folder = Folder::new();
    let line = format!("tournament {} --threads 8 --battles 8 --json", vec![puppet("counted"); 8].join(" "));
    let ran: crate::program::Ran = folder.command_after("ulimit -n 256", &line).output().unwrap().into();
    assert_eq!(column(&ran.json(), "forfeits"), json!(vec![0; 8]));
    let counts =
        std::fs::read_dir(folder.path("alive")).unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()));
    let most_others = counts.map(|count| count.unwrap().parse::<usize>().unwrap()).max().unwrap();
    assert_eq!(most_others, 7);
}
