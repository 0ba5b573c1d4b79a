//! Damaged messages and files, in any order. `FREEFIGHT_FUZZ` sets how many seeds are tried.

use std::ops::Range;

use serde_json::{Value, json};

use super::table::{TOKENS, Table, any_choice, is_kind, parse, read_contest, seconds};
use crate::{
    arena::BotProtocol,
    data::{FileFormat, Stored, from_json},
    online::{
        AnyMatchSpec, Code, Command, Follower, Link, MatchSpec,
        protocol::Hello,
        room::{Contest, Input},
    },
    rules::{ByGame, Classic, Dice, FreeFight, Side},
};

fn seeds() -> Range<u64> {
    0..std::env::var("FREEFIGHT_FUZZ").map_or(24, |count| count.parse().unwrap())
}

fn any<'a, T>(dice: &mut Dice, options: &'a [T]) -> &'a T {
    &options[dice.below(options.len() as u32) as usize]
}

fn odd_value(dice: &mut Dice) -> Value {
    let odd = json!([
        null,
        true,
        false,
        0,
        1,
        2,
        6,
        7,
        19,
        -1,
        0.5,
        30_000,
        65_536,
        u32::MAX,
        u64::MAX,
        1e300,
        "",
        "pass",
        "move 9",
        "switch 6",
        "dealt",
        "ready",
        "over",
        "lineup",
        "battle",
        "draft",
        "\u{0}\u{202e}",
        "é".repeat(300),
        [],
        [[]],
        {},
        [1, 1, 1, 1, 1, 1],
        [null, null]
    ]);
    any(dice, odd.as_array().unwrap()).clone()
}

/// Replaces, removes or repeats one part.
fn damage(value: &mut Value, dice: &mut Dice) {
    let size = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    let place = dice.below(size as u32) as usize;
    match (&mut *value, dice.below(10)) {
        (Value::Array(items), 0) if size > 0 => _ = items.remove(place),
        (Value::Array(items), 1) if size > 0 => items.push(items[place].clone()),
        (Value::Array(items), 3..) if size > 0 => damage(&mut items[place], dice),
        (Value::Object(fields), 0) if size > 0 => _ = fields.remove(&fields.keys().nth(place).unwrap().clone()),
        (Value::Object(fields), 2..) if size > 0 => damage(fields.values_mut().nth(place).unwrap(), dice),
        _ => *value = odd_value(dice),
    }
}

fn damaged(mut value: Value, dice: &mut Dice) -> String {
    damage(&mut value, dice);
    let mut bytes = value.to_string().into_bytes();
    let place = dice.below(bytes.len() as u32) as usize;
    match dice.below(12) {
        0 => bytes.truncate(place),
        1 => bytes[place] = *any(dice, b"\"\\/{}[],:*\n\xff"),
        _ => {}
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn any_spec<G: FileFormat>(dice: &mut Dice) -> Value {
    let mut spec = json!({
        "game": G::ID,
        "rules": G::rules_json(&G::Rules::default()),
        "teams": any(dice, &["dealt", "drafted", "own"]),
        "best-of-three": dice.below(2) == 0,
        "timer": any(dice, &[None, Some(30)]),
    });
    if spec["teams"] == "dealt" {
        spec["team-b"] = G::builtin_pool()[..6].iter().map(G::member_json).collect();
    }
    spec
}

fn do_anything<G: BotProtocol>(table: &mut Table<G>, dice: &mut Dice) {
    let side = *any(dice, &Side::BOTH);
    let ask = table.ask(side).unwrap_or(json!({"id": dice.below(9)}));
    let mut answer = json!({"id": ask["id"], "choice": any_choice(&ask, dice), "reason": "why not"});
    if ask["ask"] == "team" {
        answer["choice"] = G::builtin_pool()[6..12].iter().map(G::member_json).collect();
    }
    let guest = table.seats[side];
    let say = |guest, text| Input::Say { guest, text };
    match dice.below(40) {
        0 => table.connect(side),
        1 => _ = table.watch(),
        2 => table.disconnect(side),
        3 => table.handle(Input::Silence { guest, is_silent: dice.below(2) == 0 }),
        4 => table.wait(seconds(*any(dice, &[1, 10, 200]))),
        5 => table.handle(say(dice.below(table.heard.len() as u32).into(), answer.to_string())),
        6..9 => {
            // Leaving soon ends all else, so it is rare.
            let command = *any(dice, &Command::ALL);
            let command = if command == Command::Leave && dice.below(8) > 0 { Command::Rematch } else { command };
            table.handle(say(guest, command.to_message()));
        }
        9..12 if !table.room.has_guest(guest) => table.connect(side),
        9..22 => {
            let before = (table.file.clone(), table.heard[&guest].len());
            table.handle(say(guest, damaged(answer, dice)));
            let reply = table.heard[&guest].get(before.1).filter(|reply| is_kind(reply, "refused"));
            assert!(reply.is_none() || table.file == before.0, "{reply:?} changed the room");
        }
        _ => table.handle(say(guest, answer.to_string())),
    }
}

fn mishandled<G: BotProtocol>(mut table: Table<G>, steps: usize, dice: &mut Dice) -> Table<G> {
    for _ in 0..steps {
        if table.room.is_closed() {
            break;
        }
        table.wait(seconds(1) / 10);
        do_anything(&mut table, dice);
    }
    table
}

fn seated<G: BotProtocol>(contest: Contest<G>) -> Table<G> {
    let mut table = Table::of(contest);
    Side::BOTH.into_iter().for_each(|side| table.connect(side));
    table
}

/// Gives the codes of the refusals.
fn try_room<G: BotProtocol>(seed: u64) -> Vec<String> {
    let dice = &mut Dice::new(seed);
    let spec = any_spec::<G>(dice);
    let table = mishandled(Table::<G>::seated(spec.clone(), seed), 120, dice);
    assert_eq!(read_contest::<G>(&table.file).unwrap().to_json(), table.file);

    let rules = from_json(&spec.to_string(), MatchSpec::<G>::read).unwrap().matchup.rules;
    for heard in table.heard.values() {
        let mut follower = Follower::<G>::new(rules);
        for story in heard.iter().filter(|text| is_kind(text, "battle") || is_kind(text, "picks")) {
            let mut misled = Follower::<G>::new(rules);
            misled.battle.clone_from(&follower.battle);
            if misled.follow(&damaged(parse(story), dice)).is_ok() {
                misled.battle.iter().for_each(|battle| assert_eq!(battle.steps(0).len(), battle.rows()));
            }
            follower.follow(story).unwrap();
        }
    }
    for _ in 0..8 {
        if let Ok(contest) = read_contest::<G>(&damaged(parse(&table.file), dice)) {
            mishandled(seated(contest), 10, dice);
        }
    }
    let refusals = table.heard.values().flatten().filter(|text| is_kind(text, "refused"));
    refusals.map(|text| parse(text)["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn no_message_or_file_breaks_a_room_or_a_follower() {
    let mut codes: Vec<_> =
        seeds().flat_map(|seed| [try_room::<FreeFight>(seed), try_room::<Classic>(seed)].concat()).collect();
    codes.sort_unstable();
    codes.dedup();
    assert!(codes.iter().all(|code| Code::ALL.map(Code::id).contains(&code.as_str())));
    for expected in ["bad-message", "illegal-choice", "no-seat", "not-now", "replaced", "stale-id"] {
        assert!(codes.iter().any(|code| code == expected), "{expected} is not among {codes:?}");
    }
}

#[test]
fn any_first_message_is_refused_or_opens_a_room_that_plays() {
    let mut opened = 0;
    for seed in seeds().flat_map(|seed| seed * 10..seed * 10 + 10) {
        let dice = &mut Dice::new(seed);
        let spec = if seed % 2 == 0 { any_spec::<FreeFight>(dice) } else { any_spec::<Classic>(dice) };
        let hello = json!({"protocol": 1, "name": "Ann", "trainer": "baker", "token": TOKENS[0], "watch": false});
        _ = from_json(&damaged(hello, dice), |hello| Ok(Hello::read(hello)));
        _ = Link::parse(&damaged(json!("https://[::1]:80/é/#room=AB12"), dice));
        match from_json(&damaged(spec, dice), AnyMatchSpec::read_spec) {
            Ok(ByGame::FreeFight(spec)) => _ = mishandled(seated(Contest::new(spec, seed)), 30, dice),
            Ok(ByGame::Classic(spec)) => _ = mishandled(seated(Contest::new(spec, seed)), 30, dice),
            Err(_) => continue,
        }
        opened += 1;
    }
    assert!(opened > 5, "{opened}");
}
