//! Replays come back exactly as they were written, and only legal ones are read.

use std::sync::Arc;

use super::*;
use crate::{
    ai::{Ai, Note, Odds, Reason},
    rules::{
        Ending, Fault, FaultKind, Forfeit, Setup,
        classic::{Bag, Choice, Item},
        free_fight::{Order, RuleSet, Scrapper, tests::scrapper},
    },
};

#[test]
fn random_battles_of_both_games_round_trip() {
    let free_fight = Matchup::<FreeFight>::new(RuleSet::CHAMPIONSHIP);
    let classic = Matchup::<Classic>::new([Bag([0, 2]), Bag([3, 1])]);
    for seed in (0..30).chain([u64::MAX, (1 << 53) + 1]) {
        let record = random_record(&free_fight, seed, usize::MAX);
        assert_eq!(parse_replay(&record.to_json()), Ok(AnyRecord::FreeFight(record)));
        let record = random_record(&classic, seed, usize::MAX);
        assert_eq!(parse_replay(&record.to_json()), Ok(AnyRecord::Classic(record)));
    }
}

#[test]
fn every_built_in_move_round_trips() {
    for known in &catalogue().moves {
        assert_eq!(from_json(&moves::to_json(known).to_string(), moves::read).as_ref(), Ok(known));
    }
}

#[test]
fn a_replay_owes_nothing_to_the_built_in_data() {
    let mut set = Classic::builtin_pool()[0].clone();
    set.number = 999;
    set.name = crate::lang::Name::new("Doorknob");
    set.stats.hp = 7;
    set.moves[0].power += 1;
    let setup = Setup::<Classic>::new(Default::default(), [vec![set.clone()], vec![set]]);
    let record = Record::new(setup, ["".into(), "\"B\"".into()], 1);
    assert_eq!(parse_replay(&record.to_json()), Ok(AnyRecord::Classic(record)));
}

fn roster_with_a_stranger() -> Arc<[Scrapper]> {
    FreeFight::builtin_pool()[..6].iter().cloned().chain([scrapper()]).collect()
}

fn annotated() -> Record<FreeFight> {
    let mut record = random_record(&Matchup::new(RuleSet::ORIGINAL), 3, 4);
    let odds = Odds::from_weights([Order::Trainer, Order::Scrapper, Order::Defend].map(|order| (order, 1.0)));
    record.rows[1].notes[1] =
        Note { reason: Some(Reason::Searched { win_chance: 61, choice: Some(2) }), odds: Some(odds) };
    record.rows[2].notes[0].reason = Some(Reason::Said("Très \"sûr\"".into()));
    record.challenge = Some("expected-switch".into());
    record.forfeit = Some(Forfeit::new(Side::B, Fault::new(FaultKind::NotJson, "Traceback")));
    record.seats = Some([Seat::Person, Seat::parse(&format!("Ada=cmd:python3 '{}.py'", "long ".repeat(99)))]);
    record.resume = Some(Resume {
        shared_keys: true,
        practice: true,
        series: Some([1, 0]),
        draws: 2,
        dealt: [false, true],
        roster: Some(roster_with_a_stranger()),
        result_id: Some(u64::MAX),
    });
    record
}

#[test]
fn notes_forfeit_challenge_and_resume_round_trip() {
    assert_eq!(parse_replay(&annotated().to_json()), Ok(AnyRecord::FreeFight(annotated())));
    assert_eq!(annotated().ending(), Some(Ending::Forfeit(Side::B)));
}

#[test]
fn a_seat_reads_back_as_written_even_one_of_an_unknown_kind() {
    for text in ["human", "simple", "exploit", "master", "master:20ms", "cmd:python3 'My Bot.py'", "Remote:Table 4"] {
        assert_eq!(Seat::parse(text).to_string(), text);
    }
    assert_eq!(
        [" Human", "IMPROVED", "CMD: ./Bot", "Remote:Table 4"].map(Seat::parse),
        [
            Seat::Person,
            Seat::Ai(Ai::Improved),
            Seat::Program(Program::new("./Bot")),
            Seat::Unknown("Remote:Table 4".into())
        ]
    );
}

#[test]
fn a_replay_keeps_its_seats_and_opens_whatever_else_that_key_holds() {
    let seats = Some([Seat::Ai(Ai::Simple), Seat::Unknown("remote".into())]);
    let record = Record { seats, resume: None, ..annotated() };
    let file: Value = serde_json::from_str(&record.to_json()).unwrap();
    assert_eq!(file["seats"], json!(["simple", "remote"]));
    assert_eq!(parse_replay(&file.to_string()), Ok(AnyRecord::FreeFight(record.clone())));
    let unseated = AnyRecord::FreeFight(Record { seats: None, ..record });
    assert_eq!(parse_replay(&with(file, "/seats", 400).to_string()), Ok(unseated));
}

#[test]
fn an_unknown_reason_is_dropped_and_a_known_one_made_plain() {
    let text = annotated().to_json().replace("searched", "dreamt").replace("Très", "\\u001bTrès");
    let mut expected = annotated();
    expected.rows[1].notes[1].reason = None;
    assert_eq!(parse_replay(&text), Ok(AnyRecord::FreeFight(expected)));
}

#[test]
fn notes_too_big_for_a_file_are_left_out() {
    let mut record = annotated();
    record.rows[0].notes[0].reason = Some(Reason::Said("a".repeat(16 << 20).into()));
    let text = record.to_json();
    record.rows.iter_mut().for_each(|row| row.notes = Default::default());
    assert_eq!(on_disk(text, read_replay), Ok(AnyRecord::FreeFight(record)));
}

#[test]
fn a_classic_replay_written_by_a_person_reads() {
    let Ok(AnyRecord::Classic(record)) = parse_replay(&classic_replay().to_string()) else { panic!("unreadable") };
    assert_eq!(record.setup.rules, [Bag([0, 0]), Bag([3, 0])]);
    assert_eq!(record.setup.member(Side::A, 0).stats.hp, 192);
    assert_eq!(record.rows[1].choices, [Choice::Switch(1), Choice::Item(Item::MaxPotion)]);
    assert_eq!([0, 1, 2].map(|rows| record.battle_at(rows).state.squads[0].active), [0, 0, 1]);
    assert_eq!(record.ending(), None);
}

#[test]
fn a_row_that_cannot_be_played_is_refused_by_its_turn() {
    assert_eq!(
        verdict(with(free_fight_replay(), "/turns/1/1", "Trainer_Power")),
        "turn 2, side b: “trainer-power” is not legal here. Expected one of trainer, pokemon, defend."
    );
    let unknown = verdict(with(free_fight_replay(), "/turns/0/0", "defense"));
    assert!(unknown.starts_with("turn 1, side a: Expected one of") && unknown.ends_with("“defend”."));
    assert_eq!(
        verdict(with(free_fight_replay(), "/rules/turn-limit", 2)),
        "turn 3: The battle is already over, so nothing more was expected."
    );
    let late = with(free_fight_replay(), "/forfeit", json!({ "side": "a", "reason": "resigned" }));
    assert!(verdict(late).starts_with("field forfeit: The battle is already over"));
    assert!(verdict(with(classic_replay(), "/turns/0/1", "move 2")).starts_with("turn 1, side b: “move 2” is not"));
}

#[test]
fn a_classic_replay_needs_its_exact_seed() {
    assert_eq!(verdict(classic_replay().to_string().replace("\"seed\":7,", "")), "The key “seed” is missing.");
    assert!(verdict(with(classic_replay(), "/seed", 1e17)).starts_with("field seed: Expected a whole number"));
}

#[test]
fn reasons_read_with_their_numbers_in_any_form() {
    let notes = |chance: Value| json!([[{"reason": {"searched": {"win-chance": chance}}}, {"reason": {"said": "12"}}]]);
    for chance in [json!(64), json!("64"), json!(64.0)] {
        let file = with(free_fight_replay(), "/notes", notes(chance)).to_string();
        let record = from_json(&file, Record::<FreeFight>::read).unwrap();
        let expected = [Reason::Searched { win_chance: 64, choice: None }, Reason::Said("12".into())];
        assert_eq!(record.rows[0].notes.clone().map(|note| note.reason), expected.map(Some));
    }
}

#[test]
fn notes_too_big_to_keep_are_reported() {
    let mut record = from_json(&free_fight_replay().to_string(), Record::<FreeFight>::read).unwrap();
    assert!(!record.to_json_that_fits().1);
    record.rows[0].notes[0].reason = Some(Reason::Said("x".repeat(input::MAX_BYTES).into()));
    let (text, dropped) = record.to_json_that_fits();
    assert!(dropped && verdict(text).ends_with("The bots' reasons were too long to keep."));
}
