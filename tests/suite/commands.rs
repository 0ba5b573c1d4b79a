//! `simulate`, `replay`, `check` and `calc`, and what bad input gets.

use std::io::Read;

use serde_json::{Value, json};

use crate::program::{Folder, wait_until};

#[test]
fn one_battle_is_told_and_its_printed_seed_repeats_it() {
    let folder = Folder::new();
    let first = folder.run("simulate");
    assert!(first.text().contains("\nTurn 1\n"));
    let seed = first.err.split(' ').find_map(|word| word.parse::<u64>().ok()).unwrap();
    let again = folder.run(&format!("simulate --seed {seed}"));
    assert_eq!((again.text(), again.err.as_str()), (first.text(), ""));
}

#[test]
fn the_totals_add_up() {
    let totals = Folder::new().run("simulate --a improved --battles 200 --swap --by-species --json").json();
    let sum = |values: Vec<&Value>| values.into_iter().map(|value| value.as_f64().unwrap()).sum::<f64>();
    assert_eq!(sum(vec![&totals["a"], &totals["b"], &totals["draws"]]), 200.0);
    assert_eq!(totals["turns"], sum(totals["actions"][1].as_object().unwrap().values().collect()) as u64);
    assert!((sum(totals["shares"].as_object().unwrap().values().collect()) - 1.0).abs() < 0.001);
    let teams = totals["species"].as_array().unwrap().iter().map(|species| &species["teams"]);
    assert_eq!(sum(teams.collect()), 200.0 * 12.0);
}

#[test]
fn a_saved_battle_replays_as_it_was_told() {
    for game in ["--rules championship --a improved", "--challenge wasted-kits --a exploit"] {
        let folder = Folder::new();
        let told = folder.run(&format!("simulate {game} --b simple --log --save out"));
        assert!(told.text().contains("    > Simple, "), "{}", told.out);
        assert_eq!(folder.run("replay out/battle-1.json").text(), told.text());
        assert!(folder.run("check out/battle-1.json").text().starts_with("out/battle-1.json: "));
    }
}

#[test]
fn saving_again_overwrites_nothing() {
    let folder = Folder::new();
    for seed in [1, 2] {
        folder.run(&format!("simulate --battles 2 --save out --seed {seed}")).text();
    }
    assert_eq!(folder.replays("out").len(), 4);
}

#[test]
fn a_classic_replay_prints_a_line_for_each_row() {
    let folder = Folder::new();
    let set = |species, level, known| json!({"species": species, "level": level, "moves": [known]});
    let sides = json!([
        {"name": "Red", "team": [set("Glug", 100, "Boil Over")]},
        {"name": "Blue", "team": [set("Clonk", 5, "Dent"), set("Blunt", 5, "Haggle")]},
    ]);
    let turns = json!([["move 1", "move 1"], ["pass", "switch 2"], ["move 1", "move 1"]]);
    let replay = json!({"format": "freefight-replay", "version": 1, "game": "classic", "seed": 1, "sides": sides, "turns": turns});
    folder.write("replay.json", replay.to_string());
    let ran = folder.run("replay replay.json --json");
    let lines: Vec<Value> = ran.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[1]["sides"][1], json!({"active": 1, "team": [0, 23], "status": [null, null]}));
    let progress: Value = lines.iter().map(|line| json!([line["turn"], line["result"]])).collect();
    assert_eq!(progress, json!([[1, null], [1, null], [2, "a"]]));
}

#[test]
fn calc_answers_flags_and_lines_in_any_encoding_alike() {
    let folder = Folder::new();
    let flags = "calc --attacker dinnertime --attacker-stages atk=2 --defender Floconfus --move 'old one-two'";
    assert!(folder.run(flags).text().contains("132 to 156 damage"));
    let answer = folder.run(&format!("{flags} --json"));
    let question = json!({"attacker": {"species": "Dinnertime", "level": 50, "stages": {"atk": 2}},
        "defender": {"species": "Shook", "level": 50}, "move": "Old One-Two"});
    let lines = format!("\u{feff}// two\r\n{question}\r\n\r\n{question}");
    let utf16: Vec<u8> = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [lines.as_bytes(), &utf16] {
        assert_eq!(folder.feed("calc --json", input).text(), answer.text().repeat(2));
    }
    let ran = folder.feed("calc --json", format!("{question}\n{{}}\n").as_bytes());
    assert_eq!((ran.status, ran.out.as_str()), (Some(2), answer.text()));
    assert!(ran.err.contains("question 2"), "{}", ran.err);
}

#[test]
fn bad_input_gets_status_2_and_a_message_that_helps() {
    let folder = Folder::new();
    folder.write("rules.json", r#"{"turn-limit": 0}"#);
    for (line, hint) in [
        ("simulate --battles 0", "--battles"),
        ("simulate --threads 0", "--threads"),
        ("simulate --move-time 5", "with its unit"),
        ("simulate --rules clasic", "Did you mean classic?"),
        ("simulate --rules rules.json", "turn-limit"),
        ("simulate --rules classic --roster rules.json", "for Free Fight"),
        ("simulate --challenge first-strik", "“first-strike”"),
        ("simulate --challenge final --rules original", "leave out --rules"),
        ("simulate --a exploit", "needs a challenge"),
        ("simulate --a '\u{1b}[2J'", "no bot called"),
        ("simulate '--\u{1b}c'", "unexpected"),
        ("tournament simple", "from 2"),
        ("check-bot simple", "\"cmd:python3 my_bot.py\""),
        ("check-bot cmd:x --rules league --game classic", "different games"),
        ("compare simple improvd", "Did you mean improved?"),
        ("tournament --bots nowhere", "no such file or folder"),
        ("review missing.json", "missing.json"),
        ("replay missing.json", "missing.json"),
        ("watch rules.json", "rules.json"),
        ("play --b exploit", "needs a challenge"),
        ("play --sprites missing", "needs a folder"),
        ("calc --attacker crumbz --defender anvil --move dent", "“Crumbs”"),
    ] {
        let ran = folder.run(line);
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{line}: {}", ran.err);
        assert!(ran.err.contains(hint) && !ran.err.contains('\u{1b}'), "{line}: {}", ran.err);
    }
}

#[test]
fn check_goes_on_after_a_bad_file() {
    let folder = Folder::new();
    folder.write("bad.json", "{");
    folder.write("good.json", r#"{"backlash": 50}"#);
    let ran = folder.run("check bad.json good.json");
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains("bad.json") && ran.out.starts_with("good.json"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_folder_that_cannot_be_made_gets_status_1() {
    let folder = Folder::new();
    folder.write("taken", "");
    assert_eq!(folder.run("simulate --save taken/out").status, Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("simulate --battles 999999999 --log --seed 1").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn so_does_a_closed_pipe_for_the_log_beside_json() {
    let folder = Folder::new();
    let mut child = folder.command("simulate --battles 999999999 --log --json --seed 1").spawn().unwrap();
    child.stderr.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn the_language_changes_the_words_and_not_the_battle() {
    let folder = Folder::new();
    let [en, fr, es] = ["en", "fr", "es"].map(|lang| folder.run(&format!("simulate --seed 1 --lang {lang}")));
    assert!(fr.text().contains("\nTour 1\n") && es.text().contains("\nTurno 1\n"));
    assert_eq!([fr, es].map(|ran| ran.out.lines().count()), [en.text().lines().count(); 2]);
}

#[cfg(not(feature = "gui"))]
#[test]
fn a_build_with_no_window_points_to_simulate() {
    let ran = Folder::new().run("play");
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.contains("freefight simulate"), "{}", ran.err);
}
