//! Two rooms that differ only in a secret send the same bytes to everyone who may not know it.

use serde_json::{Value, json};

use super::table::{Table, is_kind, parse};
use crate::{
    arena::BotProtocol,
    data::FileFormat,
    rules::{Classic, Dice, FreeFight, Side},
};

fn given_teams<G: FileFormat>(mut spec: Value) -> Value {
    let pool = G::builtin_pool();
    spec["team-a"] = pool[..6].iter().map(G::member_json).collect();
    spec["team-b"] = pool[6..12].iter().map(G::member_json).collect();
    spec
}

/// All that side b and a watcher are sent: live, on coming back, and on coming back to a restarted server.
fn seen_by_others<G: BotProtocol>(mut table: Table<G>, play: impl FnOnce(&mut Table<G>)) -> Vec<Vec<String>> {
    table.watch();
    play(&mut table);
    let mut restarted = table.restarted();
    let mut seen = Vec::new();
    for table in [&mut table, &mut restarted] {
        table.connect(Side::B);
        table.watch();
        seen.extend(
            table.heard.iter().filter(|(guest, _)| **guest != table.seats[Side::A]).map(|(_, all)| all.clone()),
        );
    }
    assert!(seen.len() == 6 && seen.iter().all(|all| all.len() >= 2));
    seen
}

#[test]
fn a_pending_order_and_its_reason_are_secret() {
    let seen = |order: &str| {
        seen_by_others(Table::<FreeFight>::seated(json!({"rules": "league"}), 1), |table| {
            table.line_up();
            let id = table.ask(Side::A).unwrap()["id"].clone();
            table.send(table.seats[Side::A], &json!({"id": id, "choice": order, "reason": order})).unwrap();
        })
    };
    assert_eq!(seen("defend"), seen("trainer"));
    let seen =
        |choice| seen_by_others(Table::<Classic>::seated(json!({}), 1), |table| table.answer(Side::A, choice).unwrap());
    assert_eq!(seen("move 1"), seen("switch 2"));
}

#[test]
fn a_line_up_is_secret_until_each_scrapper_comes_out() {
    let seen = |lineup: [u8; 6]| {
        seen_by_others(
            Table::<FreeFight>::seated(json!({"rules": {"trainer-hp": 30000, "quirks": true}}), 2),
            |table| {
                table.answer(Side::A, lineup).unwrap();
                table.answer(Side::B, [1, 2, 3, 4, 5, 6]).unwrap();
                let fallen = |table: &Table<_>| {
                    let team = table.last(Side::A, "action")["view"]["you"]["team"].clone();
                    team.as_array().unwrap().iter().filter(|scrapper| scrapper["hp"] == 0).count()
                };
                while fallen(table) == 0 {
                    table.answer(Side::A, "defend").unwrap();
                    table.answer(Side::B, "pokemon").unwrap();
                }
            },
        )
    };
    assert_eq!(seen([3, 5, 1, 2, 4, 6]), seen([3, 5, 6, 4, 2, 1]));
    assert_ne!(seen([3, 5, 1, 2, 4, 6]), seen([3, 6, 1, 2, 4, 5]));
}

#[test]
fn the_order_in_which_a_team_was_given_or_brought_is_secret() {
    let team = |is_reversed: bool| {
        let mut team = given_teams::<FreeFight>(json!({}))["team-a"].as_array().unwrap().clone();
        team[..if is_reversed { 6 } else { 0 }].reverse();
        team
    };
    let given =
        |is_reversed| seen_by_others(Table::<FreeFight>::seated(json!({"team-a": team(is_reversed)}), 3), |_| ());
    assert_eq!(given(false), given(true));
    let brought = |is_reversed| {
        seen_by_others(Table::<FreeFight>::seated(json!({"teams": "own"}), 3), |table| {
            table.answer(Side::A, team(is_reversed)).unwrap();
            table.answer(Side::B, "dealt").unwrap();
        })
    };
    assert_eq!(brought(false), brought(true));
}

#[test]
fn a_team_is_secret_until_both_have_chosen() {
    let seen = |team: Value| {
        seen_by_others(Table::<Classic>::seated(json!({"teams": "own"}), 3), |table| {
            table.answer(Side::A, team).unwrap()
        })
    };
    assert_eq!(seen("dealt".into()), seen(given_teams::<Classic>(json!({}))["team-a"].clone()));
}

#[test]
fn the_seed_is_told_only_with_the_replay() {
    let heard = |secret| {
        let mut table = Table::<FreeFight>::seated(given_teams::<FreeFight>(json!({"rules": "league"})), secret);
        table.watch();
        table.play_until("over", &mut Dice::new(4));
        table.heard.into_values().flatten().partition::<Vec<_>, _>(|text| is_kind(text, "end"))
    };
    let [(first_ends, first), (second_ends, second)] = [1, 2].map(heard);
    assert_eq!(first, second);
    assert_ne!(parse(&first_ends[0])["replay"]["seed"], parse(&second_ends[0])["replay"]["seed"]);
}

#[test]
fn nothing_tells_how_long_a_sleep_will_last() {
    let asleep = |table: &Table<Classic>| table.last(Side::A, "action")["view"]["you"]["active"]["status"] == "sleep";
    let sets = Classic::builtin_pool();
    let sleeper = Classic::member_json(&sets[0]);
    let (luller, slot) = sets
        .iter()
        .map(Classic::member_json)
        .find_map(|set| {
            let is_lullaby =
                |known: &Value| known["power"].as_u64().unwrap_or(0) == 0 && known.to_string().contains(r#""sleep""#);
            let slot = set["moves"].as_array()?.iter().position(is_lullaby)?;
            Some((set, slot + 1))
        })
        .unwrap();
    let spec = json!({"team-a": [&sleeper, &sleeper], "team-b": [&luller, &luller]});
    let play = |secret| {
        let mut table = Table::<Classic>::seated(spec.clone(), secret);
        table.answer(Side::A, "switch 2").unwrap();
        table.answer(Side::B, format!("move {slot}")).unwrap();
        // The rolls of the turn just played are no secret. They are all that may differ.
        let without_rolls = |text: &String| {
            text.split(r#""rolls":["#)
                .enumerate()
                .map(|(place, part)| if place == 0 { part } else { part.split_once(']').unwrap().1 })
                .collect::<String>()
        };
        let heard: Vec<_> = table.heard.values().flatten().map(without_rolls).collect();
        let rolls = table.last(Side::A, "battle")["turns"][0]["rolls"].as_array().unwrap().len();
        let mut turns = 0;
        while asleep(&table) {
            table.answer(Side::A, "move 1").unwrap();
            table.answer(Side::B, format!("switch {}", 2 - turns % 2)).unwrap();
            turns += 1;
        }
        (turns > 0).then_some((turns, heard, rolls))
    };
    let sleeps: Vec<_> = (0..20).filter_map(play).collect();
    assert!(sleeps.iter().any(|sleep| sleep.0 != sleeps[0].0));
    for (_, heard, rolls) in &sleeps {
        assert_eq!(heard, &sleeps[0].1);
        assert!(*rolls <= 1, "only the move's accuracy is rolled");
    }
}
