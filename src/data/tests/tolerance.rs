//! Files as people really save them read the same as clean ones.

use super::*;
use crate::rules::{Type, free_fight::RuleSet};

fn clean() -> String {
    serde_json::to_string_pretty(&roster_of(6)).unwrap()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    vec![utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into_bytes(), text.into()]
}

/// `text` with comments, in every encoding and with every kind of line end.
fn saved_every_way(text: &str) -> impl Iterator<Item = Vec<u8>> {
    let commented = format!("// it's \"mine\"\n/* été\n 2016 */\n{text}\n// the end");
    ["\n", "\r\n", "\r"].into_iter().flat_map(move |end| encodings(&commented.replace('\n', end)))
}

#[test]
fn every_kind_of_file_reads_the_same_in_every_encoding() {
    fn same<T: PartialEq + Debug>(text: impl ToString, read: impl Fn(&Path) -> Result<T, Problem>) {
        let clean = on_disk(text.to_string(), &read).unwrap();
        for bytes in saved_every_way(&text.to_string()) {
            assert_eq!(on_disk(bytes, &read).unwrap(), clean);
        }
    }
    same(clean(), read_roster);
    same(r#"{"backlash": 7}"#, read_rule_set);
    same(free_fight_replay(), read_replay);
    same(classic_replay(), read_replay);
    same(r#"["Borné"]"#, |path| read_team::<Classic>(path, &Classic::builtin_pool()));
    same("Léviator\nLevel: 9\n- Séisme", |path| read_team::<Classic>(path, &[]));
    same(fixtures::SETTINGS, Settings::load);
    same(fixtures::PROGRESS, Progress::load);
    same(fixtures::CLASSIC_TEAM, SavedTeam::<Classic>::load);
    let questions = format!("{0}\n\n{0} /* again,\nand */ {0}", mutations::QUESTION.replace('\n', ""));
    same(questions, |path| {
        let read: Vec<_> = read_questions(&fs::read(path).unwrap()[..]).collect::<Result<_, _>>()?;
        assert_eq!(read, vec![parse_question(mutations::QUESTION.as_bytes())?; 3]);
        Ok(read)
    });
}

#[test]
fn no_other_encoding_is_guessed() {
    let text = clean();
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect());
    let code_pages =
        [encoding_rs::WINDOWS_1252, encoding_rs::WINDOWS_1250].map(|page| page.encode(&text).0.into_owned());
    for bytes in unmarked.into_iter().chain(code_pages) {
        assert!(refusal(on_disk(&bytes, read_roster)).ends_with("with UTF-8 as the encoding."));
    }
}

#[test]
fn a_question_is_read_without_waiting_for_the_next() {
    let text = format!("{}\n{{}}\n", mutations::QUESTION.replace('\n', ""));
    let mut input = text.as_bytes();
    assert!(read_questions(&mut input).next().unwrap().is_ok());
    assert_eq!(input, b"{}\n");
    let second = read_questions(text.as_bytes()).nth(1).unwrap();
    assert_eq!(refusal(second), "question 2: The key “move” is missing.");
}

#[test]
fn a_team_pasted_from_a_chat_loses_its_fences() {
    let read = |text: &str| parse_team::<Classic>(text, &Classic::builtin_pool()).unwrap();
    for team in ["Clonk\n- Dent", r#"["Clonk"]"#] {
        assert_eq!(read(&format!("```text\r\n{team}\r\n```\r\n")), read(team));
    }
}

#[test]
fn loose_spellings_read_the_same() {
    let expected = from_json(&clean(), roster::read).unwrap();
    for (usual, loose) in [
        ("\"cost\": 4", "\"cost\": 4, /* rage */"),
        ("}\n]", "},\n]"),
        ("basic-attack", "Basic_Attack"),
        ("power-attack", "powerAttack"),
        ("\"hp\"", "\"HP\""),
        ("135", "\" 135\""),
        ("135", "135.0"),
        ("135", "\"135.0\""),
        ("135", "1.35e2"),
        ("Spectrum", "  Spectrum\u{a0}"),
        ("ghost", " GHOST "),
        ("ghost", "Spectre"),
        ("ghost", "fantasma"),
        ("dark", "tenebres"),
        ("electric", "Eléctrico"),
        ("electric", "electrik"),
        ("\"number\"", "\"note\": 1, \"note\": [2], \"names\": [], \"number\""),
        ("\"hp\"", "\"hp\": 135, \"hp\""),
    ] {
        assert!(clean().contains(usual), "{usual}");
        assert_eq!(from_json(&clean().replace(usual, loose), roster::read).as_ref(), Ok(&expected), "{loose}");
    }
}

#[test]
fn the_courses_type_spellings_are_known() {
    let kinds =
        ["insect", "psy", "electrik", "combat"].map(|kind| from_json(&json!(kind).to_string(), names::read_type));
    assert_eq!(kinds, [Type::Bug, Type::Psychic, Type::Electric, Type::Fighting].map(Ok));
}

#[test]
fn comment_marks_inside_a_name_are_part_of_it() {
    let name = "a // b /* c */ # d, ]";
    let roster = from_json(&with(roster_of(6), "/0/name", name).to_string(), roster::read).unwrap();
    assert_eq!(roster[0].name.as_str(), name);
}

#[test]
fn a_rule_set_takes_what_it_lacks_from_the_original() {
    let rules = from_json(r#"{"Trainer_HP": "800", "types": "TRUE",}"#, rule_set::read);
    assert_eq!(rules, Ok(RuleSet { trainer_hp: 800, types: true, ..RuleSet::ORIGINAL }));
}

#[test]
fn names_lose_their_control_characters_and_their_excess() {
    let file = with(with(roster_of(6), "/0/name", "\u{1b}[2JEvil\u{202e}\n"), "/1/name", "é".repeat(5000));
    let roster = from_json(&file.to_string(), roster::read).unwrap();
    assert_eq!(roster[0].name.as_str(), "[2JEvil");
    assert_eq!(roster[1].name.as_str(), "é".repeat(119) + "…");
}
