//! A client that knows neither the seed nor the line-ups sees the battle that the replay holds.

use serde_json::{Value, json};

use super::table::{Table, is_kind, parse};
use crate::{
    arena::BotProtocol,
    data::{Record, from_json},
    online::{Change, Follower},
    rules::{Battle, Classic, Dice, FreeFight, Redaction, Side},
};

fn check<G: BotProtocol>(spec: &Value, seed: u64) -> usize {
    let mut table = Table::<G>::seated(spec.clone(), seed);
    let watcher = table.watch();
    table.play_until("over", &mut Dice::new(seed));
    let record = from_json(&table.last(Side::A, "end")["replay"].to_string(), Record::<G>::read).unwrap();
    let mut battle = Battle::new(record.setup.clone(), record.seed);
    let mut truth = Vec::new();
    record.rows.iter().for_each(|row| battle.step_into(row.choices, &mut truth).unwrap());

    for (guest, present) in [(table.seats[0], [true, false]), (table.seats[1], [false, true]), (watcher, [false; 2])] {
        let seen = |setup, &(event, state): &(G::Event, G::State)| {
            (event, Redaction::during::<G>(&state, present).apply(setup, &state))
        };
        let mut follower = Follower::<G>::new(record.setup.rules);
        let mut expected = truth.iter();
        for story in table.heard[&guest].iter().filter(|text| is_kind(text, "battle")) {
            let Change::Progress { rows, .. } = follower.follow(story).unwrap() else { continue };
            let mirror = follower.battle.as_ref().unwrap();
            for event in mirror.steps(rows).iter().flat_map(|step| &step.events) {
                let shown = (event.0, Redaction::during::<G>(&event.1, present).apply(&mirror.setup, &event.1));
                assert_eq!(shown, seen(&record.setup, expected.next().unwrap()), "{}", parse(story));
            }
        }
        assert!(expected.next().is_none());
    }
    record.rows.len()
}

#[test]
fn every_event_is_the_referees() {
    let long = json!({"rules": {"trainer-hp": 3000, "quirks": true, "speed": true, "types": true, "fresh-legs": true}});
    let with_items = json!({"rules": {"items": [{"max-potion": 2}, {"full-heal": 1}]}});
    let mut rows = 0;
    for seed in 0..12 {
        rows += check::<FreeFight>(&json!({"rules": "league"}), seed) + check::<FreeFight>(&long, seed);
    }
    for seed in 0..3 {
        rows += check::<Classic>(&with_items, seed);
    }
    assert!(rows > 500, "{rows}");
}

#[test]
fn a_server_cannot_change_the_teams_or_the_past() {
    let mut table = Table::<Classic>::seated(json!({}), 1);
    Side::BOTH.into_iter().for_each(|side| table.answer(side, "switch 2").unwrap());
    table.connect(Side::A);
    let whole = table.last(Side::A, "battle");
    let changes: [fn(&mut Value); 4] = [
        |update| _ = update["teams"][1].as_array_mut().unwrap().pop(),
        |update| update["turns"][0]["choices"][0] = "switch 3".into(),
        |update| update["turns"] = json!([update["turns"][0], update["turns"][0]]),
        |update| update["from"] = 2.into(),
    ];
    for change in changes {
        let mut follower = Follower::<Classic>::new(Default::default());
        let mut update = whole.clone();
        change(&mut update);
        assert_eq!(follower.follow(&whole.to_string()), Ok(Change::NewBattle));
        assert!(follower.follow(&update.to_string()).is_err(), "{}", update["turns"]);
    }
}
