//! A Career that was stored before version 0.2 opens whole, and its run can be finished.

use std::fs;

use serde_json::Value;

use super::{
    saving::{concede_the_stored_bout, home, open, run_of},
    *,
};
use crate::data::Stored;

const MID_RUN: &str = include_str!("../../../tests/fixtures/career-v1.json");
const IN_A_BOUT: &str = include_str!("../../../tests/fixtures/91d7184/career-in-a-bout.json");
const AT_A_REWARD: &str = include_str!("../../../tests/fixtures/91d7184/career-at-a-reward.json");

fn opened(text: &str) -> (tempfile::TempDir, CareerFile) {
    let (folder, store) = home();
    fs::write(folder.path().join("career.json"), text).unwrap();
    (folder, open(&store))
}

/// Every value of `old` is in `new`, at the same place.
#[track_caller]
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match old {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| assert_kept(it, &new[key], &format!("{place}/{key}")))
        }
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(it, at)| assert_kept(it, &new[at], &format!("{place}/{at}")))
        }
        _ if place.ends_with("/version") => {}
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[test]
fn nothing_is_lost_and_the_run_plays_to_its_end() {
    for text in [MID_RUN, IN_A_BOUT, AT_A_REWARD] {
        let (_folder, mut file) = opened(text);
        let mut old: Value = serde_json::from_str(text).unwrap();
        let new: Value = serde_json::from_str(&file.career().to_json()).unwrap();
        if old["run"]["step"] == "rummage" {
            let rewards = old["run"].as_object_mut().unwrap().remove("offers").unwrap();
            assert_kept(&rewards, &new["run"]["stall"]["lots"], "rewards");
            old["run"]["step"] = "planning".into();
        }
        assert_kept(&old, &new, "");

        if let Some(bout) = run_of(&file).bout() {
            let rules = bout.record.as_ref().unwrap().setup.rules;
            assert!(rules.old_order && rules.habits.is_none());
            concede_the_stored_bout(&mut file);
        }
        while !run_of(&file).is_over() {
            let run = run_of(&file);
            file.act(Action::Play(if run.bout().is_some() { rigged(run, Side::B) } else { next_move(run) })).unwrap();
        }
        assert_eq!(
            (file.career().past[0].wins, file.career().past[0].code.to_string()),
            (BOUTS, old["run"]["code"].as_str().unwrap().into())
        );
    }
}

#[test]
fn what_its_wins_had_opened_stays_open() {
    let (_folder, file) = opened(MID_RUN);
    let feats = file.career().code(Tier::FIRST, 1).feats;
    assert_eq!(["seaside", "spare-key", "dressing-up"].map(|id| feats.open(id)), [true, true, false]);
}

#[test]
fn a_reward_that_was_due_is_free_and_a_choice_of_rivals_gets_a_stall() {
    let (_folder, mut file) = opened(&AT_A_REWARD.replace("\"upgrade\",", "\"overhaul\","));
    let pennies = run_of(&file).pennies;
    file.act(Action::Play(Move::Buy { lot: 3, member: 0 })).unwrap();
    assert_eq!((run_of(&file).pennies, run_of(&file).keepsakes[0].id.as_str()), (pennies, "oven-gloves"));

    let mut old: Value = serde_json::from_str(MID_RUN).unwrap();
    old["run"]["step"] = "rivals".into();
    old["run"]["offers"] = vec![old["run"]["opponent"].take()].into();
    let (_folder, file) = opened(&old.to_string());
    assert_eq!(
        (run_of(&file).offered()[0].rival.id.as_str(), run_of(&file).stall.lots.len()),
        ("dj", Stall::MOST_LOTS)
    );
}
