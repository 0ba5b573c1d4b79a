//! A misspelt, misplaced or null key is refused by name, and other people's keys still pass.

use super::{quirks::thorns, *};

#[track_caller]
fn assert_refused(file: Value, what: &str) {
    let said = refusal(inspect::describe(&file.to_string(), summary));
    assert!(said.contains(what), "{said}");
}

fn thorny_roster() -> Value {
    with(roster_of(6), "/0/quirk", thorns())
}

#[test]
fn in_a_roster() {
    for (pointer, value, what) in [
        ("/1/qurik", thorns(), "“qurik”. Is it a slip for “quirk”?"),
        ("/1/quirks", json!([thorns()]), "“quirks”. Is it a slip for “quirk”?"),
        ("/0/second-quirk", thorns(), "Is it a slip for “quirk”?"),
        ("/1/keepsake", json!([thorns()]), "Is it a slip for “keepsakes”?"),
        ("/1/ability", thorns(), "field ability: The key “if” would count for nothing here."),
        ("/1/stats/quirk", thorns(), "field stats: The key “quirk” would count"),
        ("/0/per", json!("waiting"), "The key “per” would count"),
        ("/0/quirk/per", json!("waiting"), "field quirk: The key “per” would count"),
        ("/0/quirk/test", json!("power"), "field quirk: The key “test” would count"),
        ("/0/quirk/unless", json!("power"), "field quirk: Unknown key “unless”."),
        ("/0/quirk", json!([thorns()]), "field quirk: Expected an object"),
        ("/0/quirk", json!("late-shift"), "field quirk: Expected an object"),
        ("/0/keepsakes", json!({}), "field keepsakes: Expected a list"),
        ("/0/keepsakes", thorns(), "field keepsakes: Expected a list"),
        ("/0/quirk", Value::Null, "field quirk: Expected an object in braces, found null."),
        ("/0/quirk/if", Value::Null, "field quirk.if: Expected an object in braces, found null."),
        ("/0/quirk/do/per", Value::Null, "field quirk.do.per: Expected text in double quotes, found null."),
    ] {
        assert_refused(with(thorny_roster(), pointer, value), what);
    }
}

#[test]
fn in_a_replay() {
    let mut no_rules = free_fight_replay();
    no_rules.as_object_mut().unwrap().remove("rules");
    for (pointer, value, what) in [
        ("/ruleset", json!("league"), "“ruleset”. Is it a slip for “rules”?"),
        ("/rule", json!({ "backlash": 5 }), "Is it a slip for “rules”?"),
        ("/mode", json!("league"), "“mode”. Is it a slip for “rules”?"),
        ("/options", json!({ "backlash": 5 }), "field options: The key “backlash” would count"),
        ("/trainer-hp", json!(5), "The key “trainer-hp” would count"),
        ("/sides/0/rules", json!("league"), "side a: The key “rules” would count"),
        ("/sides/1/keepsakes", json!([thorns()]), "side b: The key “keepsakes” would count"),
        ("/rules", Value::Null, "field rules: Expected an object in braces, found null."),
        ("/forfeit", Value::Null, "field forfeit: Expected an object in braces, found null."),
    ] {
        assert_refused(with(no_rules.clone(), pointer, value), what);
    }
    assert_refused(with(classic_replay(), "/items", json!({ "max-potion": 1 })), "The key “items” would count");
    assert_refused(with(classic_replay(), "/rules", json!({ "turn-limit": 1 })), "field rules");
}

#[test]
fn in_a_move() {
    let jab = json!({ "name": "Jab", "type": "normal", "category": "physical", "power": 40, "pp": 9 });
    for key in ["accuracy", "effects"] {
        let team = json!([{ "species": "Crumbs", "moves": [with(jab.clone(), &format!("/{key}"), Value::Null)] }]);
        assert_refused(team, &format!("field {key}: Expected"));
    }
}

#[test]
fn in_the_settings() {
    let settings: Value = serde_json::from_str(fixtures::SETTINGS).unwrap();
    assert_refused(with(settings.clone(), "/watching-sped", 3), "Is it a slip for “watching-speed”?");
    assert_refused(with(settings, "/music", Value::Null), "field music: Expected a whole number");
}

#[test]
fn in_a_tournament_s_terms() {
    let text = include_str!("../../../tests/fixtures/91d7184/tournament/tournament.json");
    for (good, bad, what) in [
        ("\"rules\"", "\"rule\"", "The key “rules” is missing."),
        ("free-fight {", "freefight {", "field settings.rules: Expected free-fight or classic"),
        ("backlash", "backlsh", "field settings.rules: The key “backlash” is missing."),
        ("85", "null", "field settings.rules, field backlash: Expected a whole number"),
        ("absent", "absnt", "The key “absent” is missing."),
    ] {
        assert_refused(serde_json::from_str(&text.replace(good, bad)).unwrap(), what);
    }
}

#[test]
fn other_people_s_keys_pass() {
    let read = |roster: &Value| from_json(&roster.to_string(), roster::read).unwrap();
    let mut roster = with(thorny_roster(), "/0/quirk/description", "Ouch");
    roster[0]["ability"] = json!({ "name": "Shy", "effect": "hides", "when": "at night" });
    roster[0]["sprite"] = Value::Null;
    assert_eq!(read(&roster), read(&thorny_roster()));

    let replay = with(with(free_fight_replay(), "/comment", "A good one"), "/sides/0/colour", "red");
    assert_eq!(parse_replay(&replay.to_string()).unwrap(), parse_replay(&free_fight_replay().to_string()).unwrap());
}

#[test]
fn a_file_of_no_known_kind_is_called_that() {
    let career = Path::new(env!("CARGO_MANIFEST_DIR")).join("resources/career");
    let mut texts: Vec<_> =
        fs::read_dir(career).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    texts.push(json!({ "name": "a package", "main": "index.js" }).to_string());
    for text in texts {
        assert!(verdict(&text).starts_with("This is not a file that I know."), "{}", verdict(&text));
    }
    assert!(verdict(json!({ "backlsh": 5 })).ends_with("The nearest known name is “backlash”."));
}

#[test]
fn only_a_save_holds_a_program_s_command() {
    let seats = Some([Seat::Person, Seat::parse("cmd:bot --token=hush")]);
    let replay = Record { seats, ..random_record(&Matchup::<FreeFight>::new(Default::default()), 1, 1) };
    assert_eq!(replay.to_value()["seats"], json!(["human", "program"]));
    assert!(!replay.to_json().contains("hush"));
    assert!(Record { resume: Some(Resume::default()), ..replay }.to_json().contains("cmd:bot --token=hush"));
}
