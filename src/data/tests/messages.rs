//! What is said of good files and of bad ones.

use super::*;

#[test]
fn a_problem_names_the_file_the_entry_and_the_field() {
    on_disk(with(roster_of(6), "/2/stats/hp", -5).to_string(), |path| {
        let what = "entry 3 (Spectrum), field stats.hp: Expected a whole number from 1 to 30000, found -5.";
        assert_eq!(refusal(read_roster(path)), format!("{}, {what}", path.display()));
    });
}

#[test]
fn bad_values_in_a_roster_are_explained() {
    let number = |least, found| format!("Expected a whole number from {least} to 30000, found {found}.");
    for (field, value, what) in [
        ("stats.hp", json!(0), number(1, "0")),
        ("stats.hp", json!(1.5), number(1, "1.5")),
        ("stats.hp", json!("1.000"), number(1, "\"1.000\"")),
        ("stats.speed", json!(null), number(0, "null")),
        ("power-attack.cost", json!(30_001), number(0, "30001")),
        ("basic-attack.damage", json!("\u{1b}[0m"), number(0, "\"[0m\"")),
        ("name", json!(" "), "Expected a name, found empty text.".into()),
        ("stats", json!([1]), "Expected an object in braces, found […].".into()),
        (
            "type",
            json!("gohst"),
            "Expected one of the 18 types, found “gohst”. The nearest known name is “ghost”.".into(),
        ),
    ] {
        let said = verdict(with(roster_of(6), &format!("/1/{}", field.replace('.', "/")), value));
        assert!(said.starts_with("entry 2") && said.ends_with(&format!("field {field}: {what}")), "{said}");
    }
}

#[test]
fn bad_keys_are_explained() {
    let roster = roster_of(6).to_string();
    assert_eq!(
        verdict(roster.replace("speed", "sped")),
        "entry 1 (Spectrum), field stats: The key “speed” is missing. Is “sped” a slip for it?"
    );
    assert_eq!(
        verdict(roster.replace("\"hp\"", "\"HP\":1,\"hp\"")),
        "entry 1 (Spectrum), field stats: The key “hp” is there twice, with different values. Keep one."
    );
    assert_eq!(
        verdict(r#"{"backslash": 5}"#),
        "Unknown key “backslash”. Expected one of trainer-hp, backlash, types, speed, turn-limit, team-hp, quirks, fresh-legs, power-from, slower-first. \
         The nearest known name is “backlash”."
    );
    let misspelt = free_fight_replay().to_string().replace("\"rules\"", "\"rule\"");
    assert!(verdict(misspelt).contains("Is it a slip for “rules”?"));
}

/// These also pin the wording of `serde_json`'s errors, by which each is told from the rest.
#[test]
fn broken_json_is_placed_by_line_and_character() {
    for (text, said) in [
        ("/* a\nb */ [\n\"é\" \"b\"]", "line 3, column 5: Expected a comma"),
        ("{\"types\" true}", "line 1, column 10: Expected a colon before “true}”."),
        ("{“types”: true}", "line 1, column 2: Expected a key in straight double quotes"),
        ("{\"types\": / }", "line 1, column 11: Expected JSON"),
        ("{} {}", "line 1, column 4: Expected nothing after"),
        ("[{\"name\": \"Pika", "line 1, column 15: The JSON stops too early."),
        ("[\"a\tb\"]", "line 1, column 4: Expected a closing quote, found a line break"),
        (" // nothing\n", "It is empty."),
    ] {
        assert!(verdict(text).starts_with(said), "{}", verdict(text));
    }
}

#[test]
fn what_is_not_a_text_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal(inspect(folder.path(), summary)).ends_with("Expected a file, found a folder."));
    assert!(refusal(inspect(&folder.path().join("x"), summary)).ends_with("x: There is no such file or folder."));
    assert!(
        refusal(on_disk(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", |path| inspect(path, summary)))
            .contains("isn't text in UTF-8")
    );
    assert!(verdict("Dear diary,\nnothing today.").starts_with("Expected JSON, or a team"));
}

#[test]
fn a_newer_version_is_refused_before_anything_else_is_read() {
    for format in ["replay", "team", "settings", "progress"] {
        let said = verdict(json!({ "format": format!("freefight-{format}"), "version": 3, "turns": 0 }));
        assert!(said.starts_with("field version: It comes from a newer version"), "{said}");
    }
}

#[test]
fn each_kind_of_file_is_recognised() {
    let six = ["Clonk", "Shook", "Glug", "Fluke", "Plinky", "Giddy"];
    let fighter = json!({"species": "Crumbs", "level": 50});
    let question = json!({"attacker": fighter, "defender": fighter, "move": "Dent"});
    for (text, start) in [
        (roster_of(7).to_string(), "A Free Fight roster of 7 scrappers."),
        (roster_of(6).to_string(), "A Free Fight roster of 6 scrappers. It also serves as a team."),
        (with(roster_of(6), "/0", "Clonk").to_string(), "A Free Fight team of 6 scrappers. Members: Clonk, Spe"),
        (json!(six).to_string(), "A team of 6 scrappers, for either game."),
        (json!([{ "species": "Lourdingue" }]).to_string(), "A Classic team of 1 scrapper. Members: Clonk."),
        ("Clonk\n- Dent".into(), "A Classic team of 1 scrapper, in Showdown's text."),
        ("{}".into(), "A Free Fight rule set: trainer HP 500, backlash 0, turn limit 200. Types don't count."),
        (free_fight_replay().to_string(), "A Free Fight replay: Ana against Bo, 3 turns. Ana wins."),
        (classic_replay().to_string(), "A Classic replay: Red against Blue, 2 turns. The battle is unfinished."),
        (fixtures::SAVE.into(), "A saved Classic game:"),
        (fixtures::FREE_FIGHT_TEAM.into(), "A saved Free Fight team of 2 scrappers, called “Début”."),
        (include_str!("../../../resources/cast/species.json").into(), "A list of Classic species: 48 in all."),
        (include_str!("../../../resources/cast/moves.json").into(), "A list of Classic moves:"),
        (include_str!("../../../resources/cast/sets.json").into(), "A list of 48 Classic sets"),
        (include_str!("../../../resources/challenges/final.json").into(), "The Classic challenge “final”."),
        (format!("// two\n{question}\n{question}"), "Damage questions for calc: 2 in all."),
        (format!("{question:#}"), "This is a damage question, which must be all on one line."),
        (r#"{"Command": ["./my bot", "-v"]}"#.into(), "A bot's manifest, with the command: './my bot' -v"),
        (fixtures::SETTINGS.into(), "The game's settings."),
        (fixtures::PROGRESS.into(), "A player's progress: 2 records against AIs and 1 badge."),
    ] {
        assert!(verdict(&text).starts_with(start), "{}", verdict(&text));
    }
}

#[test]
fn members_are_named_in_the_readers_language() {
    let lines = inspect::describe(r#"["Fluke", "Lourdingue"]"#, summary).unwrap();
    assert_eq!(lines[1].say(Lang::Fr), "Membres\u{a0}: Veinard, Lourdingue.");
}
