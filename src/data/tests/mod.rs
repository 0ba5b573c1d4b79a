//! Tests of every kind of file, and the samples that they share.

mod cast;
mod dealing;
mod fixtures;
mod league_before_0_2;
mod limits;
mod messages;
mod mutations;
mod quirks;
mod released;
mod replays;
mod slips;
mod teams;
mod tolerance;

use std::{fmt::Debug, fs, path::Path};

use serde_json::{Value, json};

use super::{
    input::from_json,
    migrations::{team_text_move, team_text_species},
    *,
};
use crate::{
    career::summary,
    lang::Lang,
    rules::{Battle, Classic, Dice, FreeFight, Side, classic::Set},
};

/// It takes the first release's names too, whose figures no retuning of the cast will change.
pub(crate) fn set(species: &str, level: u8, moves: &[&str]) -> Set {
    let moves: Vec<_> = moves.iter().map(|name| team_text_move(name).unwrap().clone()).collect();
    team_text_species(species).unwrap().set(level, &moves)
}

/// A battle of at most `rows` random rows.
pub(crate) fn random_record<G: FileFormat>(matchup: &Matchup<G>, seed: u64, rows: usize) -> Record<G> {
    let mut record = Record::new(matchup.dealer().deal(seed), ["Red".into(), "Blue".into()], seed);
    let mut battle = Battle::new(record.setup.clone(), seed);
    let mut dice = Dice::new(!seed);
    while battle.outcome().is_none() && record.rows.len() < rows {
        let choices = Side::BOTH.map(|side| battle.legal(side)).map(|legal| legal.nth(dice.below(legal.count())));
        battle.step(choices).unwrap();
        record.rows.push(Row { choices, notes: Default::default() });
    }
    record
}

fn course_entry() -> Value {
    json!({
        "number": 93, "name": "Spectrum", "type": "ghost", "stats": { "hp": 135, "speed": 95 },
        "basic-attack": { "name": "représailles", "type": "dark", "damage": 45 },
        "power-attack": { "name": "vibrobscur", "type": "electric", "damage": 80, "cost": 4 }
    })
}

fn roster_of(count: usize) -> Value {
    vec![course_entry(); count].into()
}

fn free_fight_replay() -> Value {
    json!({
        "format": "freefight-replay", "version": 1, "game": "free-fight", "rules": { "trainer-hp": 100 },
        "sides": [{ "name": "Ana", "team": roster_of(6) }, { "name": "Bo", "team": roster_of(6) }],
        "turns": [["trainer", "defend"], ["trainer", "pokemon"], ["trainer", "pokemon"]]
    })
}

fn classic_replay() -> Value {
    json!({
        "format": "freefight-replay", "version": 1, "game": "classic", "seed": 7,
        "sides": [
            { "team": [{ "species": "Glug", "level": 70, "moves": ["Long Soak", "Boil Over"] }, "Clonk"] },
            { "items": { "max-potion": 3 }, "team": [{ "species": "Shook", "level": 70, "moves": ["Haggle"] }] }
        ],
        "turns": [["move 2", "move 1"], ["switch 2", "item max-potion"]]
    })
}

/// `file` with `value` at `pointer`, such as `/0/stats/hp`.
fn with(mut file: Value, pointer: &str, value: impl Into<Value>) -> Value {
    let (parent, last) = pointer.rsplit_once('/').unwrap();
    match file.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[last.parse::<usize>().unwrap()] = value.into(),
        object => object[last] = value.into(),
    }
    file
}

/// A replay of version 1 with neither quirks nor scaled HP, as it is written today.
fn in_version_2(text: &str) -> Value {
    let mut file = with(serde_json::from_str(text).unwrap(), "/version", 2);
    if let Some(rules) = file.get_mut("rules") {
        rules["team-hp"] = json!(100);
        rules["quirks"] = json!(false);
        rules["fresh-legs"] = json!(false);
    }
    if let Some(id) = file["challenge"].as_str().and_then(migrations::replacement_challenge) {
        file["challenge"] = id.into();
        file["sides"][1]["name"] = Lang::En.term("rival", &format!("{}-name", challenge(id).unwrap().host)).into();
    }
    file
}

/// `written` has every value that `stored` has, in the same place. It may have keys that were added since.
#[track_caller]
fn assert_holds(written: &Value, stored: &Value) {
    match stored.as_object() {
        Some(fields) => fields.iter().for_each(|(key, value)| assert_holds(&written[key], value)),
        None => assert_eq!(written, stored),
    }
}

fn unnamed<G: FileFormat>(members: &[G::Member]) -> SavedTeam<G> {
    SavedTeam { name: String::new(), members: members.to_vec(), file: None }
}

fn parse_replay(text: &str) -> Result<AnyRecord, Problem> {
    from_json(text, replay::read)
}

fn on_disk<T>(bytes: impl AsRef<[u8]>, read: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample.json");
    fs::write(&path, bytes).unwrap();
    read(&path)
}

#[track_caller]
fn refusal<T: Debug>(result: Result<T, Problem>) -> String {
    result.unwrap_err().say(Lang::En)
}

/// What `check` says of `text`, good or bad.
fn verdict(text: impl ToString) -> String {
    match inspect::describe(&text.to_string(), summary) {
        Ok(lines) => lines.iter().map(|line| line.say(Lang::En)).collect::<Vec<_>>().join(" "),
        Err(problem) => problem.say(Lang::En),
    }
}

#[test]
fn a_question_gives_each_side_its_own_figures() {
    let question = json!({
        "attacker": { "species": "Tintamarre", "level": "50", "stages": { "ATK": 2 }, "status": "Burn" },
        "defender": { "species": "shook", "level": 70, "stages": { "def": -1 }, "stats": { "def": 78 } },
        "move": "old one-two", "crit": true
    });
    let read = parse_question(question.to_string().as_bytes()).unwrap();
    assert_eq!((read.attacker.number, read.attacker.level, read.attacker_stages.0), (2031, 50, [2, 0, 0, 0, 0]));
    assert_eq!((read.defender.stats.hp, read.defender.stats.others[1]), (192, 78));
    assert_eq!((read.defender_stages.0, read.status.map(|status| status.id())), ([0, -1, 0, 0, 0], Some("burn")));
    assert_eq!((read.attack.name.as_str(), read.crit, read.rain), ("Old One-Two", true, false));

    let steep = with(question, "/attacker/stages/ATK", 7).to_string();
    assert_eq!(
        refusal(parse_question(steep.as_bytes())),
        "field attacker.stages.ATK: Expected a whole number from -6 to 6, found 7."
    );
}
