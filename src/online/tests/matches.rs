//! Each kind of match, from its first ask to the end of its room.

use serde_json::{Value, json};

use super::table::{Table, refused, seconds};
use crate::{
    data::{FileFormat, from_json, read_any_record},
    online::{AnyMatchSpec, room::Input},
    rules::{
        Classic, Dice, FreeFight,
        Side::{A, B},
        either,
    },
};

const HOUR: u64 = 3600;

fn names(team: &Value) -> Vec<&str> {
    let mut names: Vec<_> = team.as_array().unwrap().iter().map(|member| member["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

#[test]
fn every_rule_set_ends_in_one_replay_for_both_players_and_a_watcher() {
    for rules in [json!("original"), json!("championship"), json!("league"), json!({"turn-limit": 3, "power-from": 2})]
    {
        let mut table = Table::<FreeFight>::seated(json!({"rules": rules}), 7);
        let watcher = table.watch();
        table.play_until("over", &mut Dice::new(1));
        let ends = [table.last(A, "end"), table.last(B, "end"), table.all(watcher, "end").remove(0)];
        assert!(ends.iter().all(|end| end["replay"] == ends[0]["replay"]));
        let record = from_json(&ends[0]["replay"].to_string(), read_any_record).unwrap();
        let outcome = either!(record, record => record.ending()).unwrap().outcome();
        assert_eq!(
            ends.map(|end| end["result"].clone()),
            [json!(outcome.result_for(A)), json!(outcome.result_for(B)), Value::Null]
        );
    }
}

#[test]
fn a_draft_goes_in_turn_and_gives_its_teams() {
    let mut table = Table::<FreeFight>::seated(json!({"teams": "drafted"}), 7);
    let offered = table.last(B, "picks")["offered"].clone();
    assert!(table.ask(B).is_none());
    table.answer(A, 18).unwrap();
    assert_eq!(table.answer(B, 18), refused("illegal-choice"));
    for (side, place) in [B, B, A, A, B, B, A, A, B, B, A].into_iter().zip(1..) {
        table.answer(side, place).unwrap();
    }
    let picked: Value = [18, 3, 4, 7, 8, 11].map(|place| offered[place - 1].clone()).into();
    assert_eq!(names(&table.last(A, "battle")["teams"][0]), names(&picked));
}

#[test]
fn a_player_brings_a_team_by_name_and_keeps_it_through_a_best_of_three() {
    let mut table = Table::<FreeFight>::seated(json!({"teams": "own", "best-of-three": true}), 7);
    let team: Value = FreeFight::builtin_pool()[3..9].iter().map(FreeFight::member_json).collect();
    assert_eq!(table.answer(A, &names(&team)[..5]), refused("illegal-choice"));
    table.answer(A, names(&team)).unwrap();
    table.answer(B, "dealt").unwrap();
    let first = table.last(A, "battle");
    table.command(B, "resign").unwrap();
    table.answer(A, "ready").unwrap();
    table.answer(B, "ready").unwrap();
    let second = table.last(A, "battle");
    assert_eq!([names(&first["teams"][0]), names(&second["teams"][0])], [names(&team), names(&team)]);
    assert_ne!(names(&first["teams"][1]), names(&second["teams"][1]));
    table.command(B, "resign").unwrap();
    assert_eq!((&table.status(B)["winner"], &table.status(B)["score"]["wins"]), (&json!("a"), &json!([2, 0])));
}

#[test]
fn the_timer_answers_for_a_player_outside_a_battle_and_ends_a_match_that_nobody_plays() {
    let mut table = Table::<Classic>::seated(json!({"teams": "drafted", "timer": 5, "best-of-three": true}), 7);
    table.wait(seconds(12 * 5));
    assert_eq!(table.stage(), "battle");
    table.wait(seconds(5));
    assert_eq!((table.stage().as_str(), &table.status(A)["winner"]), ("over", &Value::Null));
}

#[test]
fn a_timed_series_goes_on_for_a_slow_player_but_not_past_a_battle_that_one_has_missed() {
    for (is_away, stage) in [(false, "battle"), (true, "over")] {
        let mut table = Table::<Classic>::seated(json!({"timer": 5, "best-of-three": true}), 7);
        table.answer(A, "move 1").unwrap();
        if is_away {
            table.disconnect(B);
        }
        table.wait(seconds(10));
        if is_away {
            table.connect(B);
        }
        assert_eq!((table.stage().as_str(), &table.last(B, "end")["number"]), (stage, &json!(1)));
    }
}

#[test]
fn an_answer_after_the_deadline_is_too_late_even_before_the_tick() {
    let mut table = Table::<Classic>::seated(json!({"timer": 5}), 7);
    table.answer(A, "move 1").unwrap();
    table.now += seconds(5);
    assert_eq!(table.answer(B, "move 1"), refused("stale-id"));
    assert_eq!(table.last(B, "end")["result"], "loss");
}

#[test]
fn a_room_lasts_while_anyone_could_lose_by_its_going() {
    let lifetime = |prepare: fn(&mut Table<Classic>)| {
        let mut table = Table::open(json!({}), 7);
        prepare(&mut table);
        table.wait(seconds(1000 * HOUR));
        table.watch();
        table.disconnect(A);
        table.disconnect(B);
        (1..).find(|_| {
            table.wait(seconds(HOUR));
            table.room.is_closed()
        })
    };
    assert_eq!(lifetime(|_| ()), Some(1));
    assert_eq!(lifetime(|table| table.connect(B)), Some(7 * 24));
    let both_saw_the_end = |table: &mut Table<Classic>| {
        table.connect(B);
        table.command(A, "resign").unwrap();
    };
    assert_eq!(lifetime(both_saw_the_end), Some(1));
    let one_missed_the_end = |table: &mut Table<Classic>| {
        table.connect(B);
        table.disconnect(B);
        table.command(A, "resign").unwrap();
    };
    assert_eq!(lifetime(one_missed_the_end), Some(7 * 24));
}

#[test]
fn a_room_closes_once_both_have_left_and_its_watchers_have_the_end() {
    let mut table = Table::<Classic>::seated(json!({}), 7);
    let watcher = table.watch();
    table.command(A, "leave").unwrap();
    assert!(!table.room.is_closed());
    assert_eq!(table.command(B, "leave"), refused("no-room"));
    assert!(table.room.is_closed() && table.closed.contains(&watcher) && table.all(watcher, "end").len() == 1);
}

#[test]
fn a_guest_who_leaves_before_the_start_frees_the_seat() {
    let mut table = Table::<Classic>::open(json!({}), 7);
    table.disconnect(A);
    table.connect(B);
    table.command(B, "leave").unwrap();
    let next = table.enter(json!({"name": "Cy\u{202e}\n<b>"}));
    let welcome = &table.all(next, "welcome")[0];
    assert_eq!((&welcome["side"], welcome["token"].as_str().unwrap().len()), (&json!("b"), 32));
    assert_eq!(table.all(next, "room")[0]["players"][1]["name"], "Cy <b>");
}

#[test]
fn a_guest_that_floods_the_room_is_sent_away_and_keeps_its_seat() {
    let mut table = Table::<Classic>::seated(json!({}), 7);
    for _ in 0..200 {
        table.handle(Input::Say { guest: table.seats[A], text: "{".to_owned() });
    }
    assert_eq!(table.closed, [table.seats[A]]);
    table.connect(A);
    assert_eq!(table.answer(A, "move 1"), Ok(()));
}

#[test]
fn a_match_that_cannot_be_played_is_refused_with_its_cause() {
    let roster: Value = FreeFight::builtin_pool()[..8].iter().map(FreeFight::member_json).collect();
    for (spec, cause) in [
        (json!({"rules": "leage"}), "league"),
        (json!({"seed": 5}), "seed"),
        (json!({"timer": 0}), "3600"),
        (json!({"roster": roster, "teams": "drafted"}), "12"),
        (json!({"game": "classic", "rules": "league"}), "classic"),
        (json!({"rules": {"habits": {}}}), "habits"),
    ] {
        let problem = from_json(&spec.to_string(), AnyMatchSpec::read_spec).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
