//! Valid files of every kind, damaged at random: each is then refused cleanly, or is fit to play.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{input::decode, *};
use crate::{
    rules::either,
    text::{Commentary, transcript},
};

pub(super) const QUESTION: &str = r#"{"attacker":{"species":"Borné","level":50,"stages":{"atk":2},
    "status":"burn"},"defender":{"species":"Shook","level":70},"move":"Dent","crit":true,"rain":false}"#;

static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let written = [
        roster_of(6),
        FreeFight::rules_json(&Default::default()),
        json!(["Clonk", "Shook", "Glug", "Fluke", "Plinky", "Giddy"]),
        json!([{ "species": "Shook", "level": 50, "moves": ["Dent"], "stats": { "def": 78 } }]),
        free_fight_replay(),
        classic_replay(),
    ];
    let showdown = "Rocky (Golem) (M) @ Leftovers\nLevel: 50\nEVs: 4 HP / 8 Atk\n- Séisme\n\nLapras\n- Surf\n";
    let texts = fixtures::ALL.into_iter().chain([QUESTION, showdown]).map(str::to_owned);
    written.iter().map(Value::to_string).chain(texts).collect()
});

static ODD_VALUES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let numbers = [0, 1, 2, 5, 6, 7, 100, 101, 255, 256, 30_000, 30_001, 65_536, -1, -6, -128, i64::MIN];
    let texts = ["", "\u{1b}[2J", "pass", "move 4", "switch 6", "status", "classic", "Struggle", "rest", "é"];
    let others = [json!(null), json!(true), json!([]), json!({}), json!(1e300), json!(u64::MAX), course_entry()];
    numbers.map(Value::from).into_iter().chain(texts.map(Value::from)).chain(others).collect()
});

const ODD_TEXT: [&str; 14] = ["\"", "/*", "//", "/", ",", "[", "}", "\n", "\r", "\0", "é", "\\u001b", "(", "-"];

fn pointers(value: &Value, here: &str, all: &mut Vec<String>) {
    all.push(here.to_owned());
    let children: Vec<(String, _)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        Value::Object(pairs) => pairs.iter().map(|(key, item)| (key.replace('/', "~1"), item)).collect(),
        _ => Vec::new(),
    };
    for (step, child) in children {
        pointers(child, &format!("{here}/{step}"), all);
    }
}

/// Drops or repeats one of a value's parts, or replaces the value.
fn reshape(file: &mut Value, (place, pick, grow): (Index, Index, bool)) {
    let mut all = Vec::new();
    pointers(file, "", &mut all);
    match file.pointer_mut(place.get::<String>(&all)).unwrap() {
        Value::Array(items) if !items.is_empty() && grow => items.push(pick.get(items).clone()),
        Value::Array(items) if !items.is_empty() => _ = items.remove(pick.index(items.len())),
        Value::Object(pairs) if !pairs.is_empty() && !grow => {
            let key = pairs.keys().nth(pick.index(pairs.len())).unwrap().clone();
            pairs.shift_remove(&key);
        }
        value => *value = pick.get(&ODD_VALUES).clone(),
    }
}

fn scratch(bytes: &mut Vec<u8>, (place, byte, kind): (Index, u8, u8)) {
    let at = place.index(bytes.len() + 1);
    let rest = bytes.split_off(at);
    match kind {
        0 => {}
        1 => bytes.extend(rest.iter().skip(usize::from(byte % 8))),
        2 => bytes.extend([byte].iter().chain(rest.iter().skip(1))),
        _ => bytes.extend(ODD_TEXT[usize::from(byte) % ODD_TEXT.len()].bytes().chain(rest)),
    }
}

/// Tells `record`, plays on from wherever it stops, and returns its file.
fn play_on<G: FileFormat + Commentary>(record: &Record<G>) -> String {
    assert!(!transcript(Lang::En, record, true).contains(|c: char| c.is_control() && c != '\n'));
    let mut battle = record.battle_at(usize::MAX);
    let mut dice = Dice::new(1);
    while battle.outcome().is_none() {
        let legal = Side::BOTH.map(|side| battle.legal(side));
        battle.step(legal.map(|legal| legal.nth(dice.below(legal.count())))).unwrap();
    }
    record.to_json()
}

fn try_team<G: FileFormat>(text: &str) -> Result<(), Problem> {
    let team = parse_team::<G>(text, &G::builtin_pool())?.members;
    assert_eq!(parse_team::<G>(&team_text(&unnamed::<G>(&team)), &[]).unwrap().members, team);
    let matchup = Matchup::<G> { teams: [Some(team), None], ..Matchup::new(Default::default()) };
    assert!(random_record(&matchup, 1, usize::MAX).ending().is_some());
    Ok(())
}

/// The only control character in a message is its own break before each line of a list.
fn is_plain(said: &str) -> bool {
    !said.replace("\n  ", "").contains(char::is_control)
}

fn try_every_reader(bytes: &[u8]) {
    let mut results = vec![parse_question(bytes).map(drop), read_questions(bytes).try_for_each(|read| read.map(drop))];
    if let Ok(text) = decode(bytes) {
        let replay = parse_replay(&text).map(|record| {
            assert_eq!(parse_replay(&either!(&record, record => play_on(record))), Ok(record));
        });
        results.extend([replay, try_team::<FreeFight>(&text), try_team::<Classic>(&text)]);
        assert!(is_plain(&verdict(&text)), "{:?}", verdict(&text));
    }
    for said in results.into_iter().filter_map(Result::err).map(|problem| problem.say(Lang::En)) {
        assert!(is_plain(&said) && !said.contains("{$"), "{said:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn changed_values_never_panic(sample: Index, edits in prop::collection::vec(any::<(Index, Index, bool)>(), 1..3)) {
        // The last sample is Showdown's text, which has no values to change.
        let mut file = serde_json::from_str(sample.get::<String>(&SAMPLES[..SAMPLES.len() - 1])).unwrap();
        edits.into_iter().for_each(|edit| reshape(&mut file, edit));
        try_every_reader(file.to_string().as_bytes());
    }

    #[test]
    fn changed_bytes_never_panic(
        sample: Index,
        edits in prop::collection::vec((any::<Index>(), any::<u8>(), 0..5u8), 1..3),
    ) {
        let mut bytes = sample.get(&SAMPLES).clone().into_bytes();
        edits.into_iter().for_each(|edit| scratch(&mut bytes, edit));
        try_every_reader(&bytes);
    }
}
