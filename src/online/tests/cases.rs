//! Faults that other games' servers have had.

use serde_json::{Value, json};

use super::table::{TOKENS, Table, refused, seconds};
use crate::{
    online::room::{CLAIM_AFTER, Input, USUAL_TIMER},
    rules::{
        Classic, Dice, FreeFight,
        Side::{self, A, B},
    },
};

fn in_battle(spec: Value) -> Table<FreeFight> {
    let mut table = Table::seated(spec, 1);
    table.line_up();
    table
}

fn forfeit(table: &Table<FreeFight>, side: Side) -> Value {
    let forfeit = &table.last(side, "end")["replay"]["forfeit"];
    json!([forfeit["side"], forfeit["reason"]])
}

#[test]
fn a_stale_or_repeated_id_changes_nothing() {
    let mut table = in_battle(json!({}));
    let id = table.ask(A).unwrap()["id"].as_u64().unwrap();
    let order = |id: u64, order: &str| json!({"id": id, "choice": order});
    table.send(table.seats[A], &order(id, "defend")).unwrap();
    let file = table.file.clone();
    for stale in [id - 1, id, id + 1] {
        assert_eq!(table.send(table.seats[A], &order(stale, "trainer")), refused("stale-id"));
    }
    assert_eq!(table.file, file);
    table.answer(B, "pokemon").unwrap();
    assert_eq!(table.send(table.seats[B], &order(id, "pokemon")), refused("stale-id"));
    assert_eq!(table.last(A, "battle")["turns"], json!([{"choices": ["defend", "pokemon"], "rolls": []}]));
    assert!(Side::BOTH.into_iter().all(|side| table.ask(side).is_some()));
}

#[test]
fn an_illegal_choice_leaves_the_ask_open() {
    let mut table = in_battle(json!({}));
    for choice in [json!("trainer-power"), json!("pass"), json!("move 1"), json!([1, 2]), Value::Null] {
        assert_eq!(table.answer(A, choice), refused("illegal-choice"));
    }
    assert_eq!(table.answer(A, "Defend"), Ok(()));
}

#[test]
fn a_seat_comes_back_at_every_stage_with_its_pending_answer() {
    fn stages<G: crate::arena::BotProtocol>(teams: &str) -> Vec<String> {
        let spec = json!({"teams": teams, "best-of-three": true});
        let mut steady = Table::<G>::seated(spec.clone(), 5);
        let mut table = Table::<G>::seated(spec, 5);
        let mut stages = Vec::new();
        for step in 0.. {
            stages.extend((!stages.contains(&table.stage())).then(|| table.stage()));
            let Some(side) = Side::BOTH.into_iter().find(|&side| table.ask(side).is_some()) else { break };
            let id = table.ask(side).unwrap()["id"].clone();
            for table in [&mut steady, &mut table] {
                table.answer_at_random(side, &mut Dice::new(step));
            }
            let receipt = table.last(side, "accepted");
            match step % 7 {
                0 | 1 => table = table.restarted(),
                2 => Side::BOTH.into_iter().for_each(|side| table.disconnect(side)),
                3 => {}
                _ => continue,
            }
            Side::BOTH.into_iter().for_each(|side| table.connect(side));
            if table.ask(side.foe()).is_some_and(|ask| ask["id"] == id) {
                assert_eq!(table.last(side, "accepted"), receipt);
            }
            assert_eq!(Side::BOTH.map(|side| table.ask(side)), Side::BOTH.map(|side| steady.ask(side)));
        }
        assert_eq!(table.file, steady.file);
        let mut after = table.restarted();
        after.connect(B);
        assert_eq!(after.last(B, "end"), steady.last(B, "end"));
        stages
    }
    assert_eq!(stages::<FreeFight>("drafted"), ["draft", "lineup", "battle", "between", "over"]);
    assert_eq!(stages::<Classic>("own"), ["teams", "battle", "between", "over"]);
}

#[test]
fn a_half_open_socket_gives_way() {
    let mut table = in_battle(json!({}));
    let old = table.seats[A];
    let polite = table.enter(json!({"token": TOKENS[A], "if-free": true}));
    assert_eq!(table.all(polite, "refused")[0]["code"], "seat-in-use");
    table.connect(A);
    assert_eq!(table.all(old, "refused")[0]["code"], "replaced");
    assert_eq!(table.closed, [polite, old]);
    // The old socket's end is heard of only now, and must not unseat the new one.
    table.handle(Input::Exit { guest: old });
    assert_eq!(table.status(B)["players"][0]["here"], true);
    assert_eq!(table.answer(A, "defend"), Ok(()));
}

#[test]
fn disconnecting_or_toggling_the_timer_gains_no_time() {
    let mut table = in_battle(json!({}));
    table.wait(seconds(1000));
    table.answer(A, "defend").unwrap();
    table.command(A, "timer-on").unwrap();
    for _ in 0..5 {
        table.wait(seconds(10));
        table.command(B, "timer-on").unwrap();
        table.command(B, "timer-off").unwrap();
        table.disconnect(B);
        table.connect(B);
    }
    assert_eq!(table.status(B)["seconds-left"], 10);
    table.wait(seconds(10));
    assert_eq!(forfeit(&table, A), json!(["b", "timed-out"]));
}

#[test]
fn toggling_the_timer_takes_no_time_from_the_foe() {
    let mut table = in_battle(json!({}));
    table.answer(A, "defend").unwrap();
    table.command(A, "timer-on").unwrap();
    table.wait(USUAL_TIMER - seconds(1));
    table.command(A, "timer-off").unwrap();
    table.wait(seconds(500));
    table.command(A, "timer-on").unwrap();
    assert_eq!(table.status(B)["seconds-left"], USUAL_TIMER.as_secs());

    let mut timed = in_battle(json!({"timer": 20}));
    timed.command(A, "timer-off").unwrap();
    assert_eq!(timed.status(A)["seconds-left"], 20);
}

#[test]
fn nobody_is_timed_for_a_server_that_was_down() {
    let mut table = in_battle(json!({"timer": 20})).restarted();
    table.connect(A);
    table.wait(seconds(100));
    table.connect(B);
    assert_eq!(table.status(B)["seconds-left"], 20);
}

#[test]
fn leaving_a_best_of_three_ends_it() {
    for is_between_battles in [false, true] {
        let mut table = in_battle(json!({"best-of-three": true}));
        if is_between_battles {
            table.command(A, "resign").unwrap();
            assert_eq!(table.stage(), "between");
        }
        table.command(B, "leave").unwrap();
        assert_eq!((table.stage().as_str(), &table.status(A)["winner"]), ("over", &json!("a")));
        assert_eq!(table.command(A, "rematch"), refused("not-now"));
        assert_eq!(table.command(B, "rematch"), refused("no-seat"));
    }
}

#[test]
fn there_is_no_claim_while_you_owe_an_order() {
    let mut table = in_battle(json!({"best-of-three": true}));
    table.disconnect(B);
    table.wait(CLAIM_AFTER - seconds(1));
    assert_eq!(table.command(A, "claim"), refused("not-now"));
    table.wait(seconds(1000));
    assert_eq!(table.command(A, "claim"), refused("not-now"));
    table.answer(A, "defend").unwrap();
    assert_eq!(table.command(A, "claim"), Ok(()));
    assert_eq!((table.stage().as_str(), forfeit(&table, A)), ("over", json!(["b", "left"])));
}

#[test]
fn a_foe_who_answered_before_going_has_its_whole_wait_for_the_next_ask() {
    let mut table = in_battle(json!({}));
    table.answer(B, "defend").unwrap();
    table.disconnect(B);
    table.wait(seconds(1000));
    for _ in 0..2 {
        table.answer(A, "defend").unwrap();
    }
    table.wait(CLAIM_AFTER - seconds(1));
    assert_eq!(table.command(A, "claim"), refused("not-now"));
    table.connect(B);
    table.wait(seconds(1000));
    assert_eq!(table.command(A, "claim"), refused("not-now"));
}

#[test]
fn a_rematch_offer_lapses_with_its_maker() {
    let mut table = in_battle(json!({}));
    table.command(A, "resign").unwrap();
    table.command(A, "rematch").unwrap();
    assert_eq!(table.status(B)["players"][0]["wants-rematch"], true);
    table.disconnect(A);
    table.command(B, "rematch").unwrap();
    table.connect(A);
    assert_eq!(table.stage(), "over");
    table.command(A, "rematch").unwrap();
    assert_eq!((table.stage().as_str(), &table.status(A)["score"]["wins"]), ("lineup", &json!([0, 1])));
}

#[test]
fn a_code_a_watcher_or_a_changed_clock_cannot_act_for_a_seat() {
    let mut table = in_battle(json!({"timer": 30}));
    let id = table.ask(A).unwrap()["id"].clone();
    table.disconnect(A);
    let file = table.file.clone();
    let digest = &serde_json::from_str::<Value>(&file).unwrap()["players"][0]["token-sha256"];
    let with_code_alone = table.enter(json!({"name": "Ann"}));
    let with_the_file = table.enter(json!({"token": digest.as_str().unwrap()[..32]}));
    for guest in [with_code_alone, with_the_file, table.watch()] {
        assert_eq!(table.all(guest, "welcome")[0]["side"], Value::Null);
        assert_eq!(table.send(guest, &json!({"id": id, "side": "a", "choice": "defend"})), refused("no-seat"));
        for command in ["resign", "leave", "claim", "rematch", "timer-on"] {
            assert_eq!(table.send(guest, &json!({"do": command, "token": TOKENS[A]})), refused("no-seat"));
        }
    }
    let early_claim = json!({"do": "claim", "now": 4_000_000_000_u64, "seconds-left": 0, "claim-in": 0});
    assert_eq!(table.send(table.seats[B], &early_claim), refused("not-now"));
    assert_eq!(table.file, file);
    assert!(TOKENS.iter().all(|token| !file.contains(token)));
}

#[test]
fn a_tab_that_is_hidden_for_five_minutes_keeps_its_seat() {
    type Step = fn(&mut Table<FreeFight>);
    let ways: [(Step, Step); 3] = [
        (|table| table.command(A, "away").unwrap(), |table| table.command(A, "back").unwrap()),
        (|table| table.disconnect(A), |table| table.connect(A)),
        (
            |table| table.handle(Input::Silence { guest: table.seats[A], is_silent: true }),
            |table| table.handle(Input::Silence { guest: table.seats[A], is_silent: false }),
        ),
    ];
    for (hide, show) in ways {
        let mut table = Table::open(json!({"timer": 10}), 1);
        hide(&mut table);
        table.connect(B);
        table.wait(seconds(300));
        assert_eq!(table.command(B, "claim"), refused("not-now"));
        assert_eq!((table.stage().as_str(), &table.status(B)["players"][0]["here"]), ("waiting", &json!(false)));
        show(&mut table);
        assert_eq!((&table.status(A)["seconds-left"], table.ask(A).is_some()), (&json!(20), true));
    }
}

#[test]
fn a_quick_bot_is_never_throttled_in_a_battle() {
    let mut table = in_battle(json!({}));
    let answers: Vec<_> = (0..30).map(|_| table.command(A, "ping")).collect();
    assert_eq!((&answers[0], &answers[29]), (&Ok(()), &refused("too-fast")));
    // The clock stands still all through.
    for _ in 0..60 {
        Side::BOTH.into_iter().for_each(|side| table.answer(side, "defend").unwrap());
    }
    assert_eq!(table.last(A, "action")["view"]["turn"], 61);
    for _ in 0..30 {
        table.command(A, "resign").unwrap();
        Side::BOTH.into_iter().for_each(|side| table.command(side, "rematch").unwrap());
    }
}
