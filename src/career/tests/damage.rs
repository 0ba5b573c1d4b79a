//! Damage to the save costs only the damaged part, and play on a stand-in is never lost.

use std::fs;

use serde_json::{Value, json};

use super::{
    saving::{FIXTURE, home, open, run_of},
    *,
};
use crate::data::{Stored, inspect};

/// The fixture, whole and with `value` at `pointer`. The damaged file must be reported, and outlast a save.
#[track_caller]
fn damaged(pointer: &str, value: Value) -> (Career, Career) {
    let (folder, store) = home();
    let path = folder.path().join("career.json");
    fs::write(&path, FIXTURE).unwrap();
    let whole = open(&store).career().clone();

    let mut file: Value = serde_json::from_str(FIXTURE).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    fs::write(&path, file.to_string()).unwrap();
    let (mut opened, problems) = CareerFile::open(&store);
    assert!(!problems.is_empty() && inspect(&path, summary).is_err());
    let salvaged = opened.career().clone();

    opened.save_again().unwrap();
    assert_eq!(CareerFile::open(&store).0.career(), opened.career());
    let mut files =
        fs::read_dir(folder.path()).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let written = file.to_string();
    assert!(files.any(|text| text == written));
    (whole, salvaged)
}

fn run_mut(career: &mut Career) -> &mut Run {
    career.run.as_mut().unwrap()
}

#[test]
fn an_unknown_keepsake_costs_that_keepsake() {
    let (mut whole, salvaged) = damaged("/run/keepsakes/0", json!("retired"));
    run_mut(&mut whole).keepsakes.remove(0);
    assert_eq!(salvaged, whole);

    let (mut whole, salvaged) = damaged("/past/0/keepsakes", json!(["retired"]));
    whole.past[0].keepsakes.clear();
    assert_eq!(salvaged, whole);
}

#[test]
fn a_damaged_lot_or_medal_costs_only_itself() {
    let (mut whole, salvaged) = damaged("/run/stall/lots/0/kind", json!("pony"));
    run_mut(&mut whole).stall.lots.remove(0);
    assert_eq!(salvaged, whole);

    let (whole, salvaged) = damaged("/medals/0/box", json!("cellar"));
    assert_eq!(salvaged, Career { medals: Vec::new(), ..whole });
}

#[test]
fn a_damaged_record_costs_the_bout_s_turns() {
    let mut misspelt: Value = serde_json::from_str::<Value>(FIXTURE).unwrap()["run"]["record"].take();
    misspelt["rule"] = misspelt.as_object_mut().unwrap().remove("rules").unwrap();
    for (pointer, value) in [("/turns/0/0", json!("dance")), ("/seed", json!(1)), ("", misspelt)] {
        let (mut whole, salvaged) = damaged(&format!("/run/record{pointer}"), value);
        let Step::Bout(bout) = &mut run_mut(&mut whole).step else { panic!("no bout") };
        bout.record = None;
        assert_eq!(salvaged, whole);
    }
}

#[test]
fn a_damaged_step_goes_back_to_the_choice_of_rival() {
    for pointer in ["/run/step", "/run/opponent/rival"] {
        let (mut whole, mut salvaged) = damaged(pointer, json!("plumber"));
        assert!(matches!(run_mut(&mut salvaged).step, Step::Planning(_)));
        run_mut(&mut whole).step = run_mut(&mut salvaged).step.clone();
        assert_eq!(salvaged, whole);
    }
}

#[test]
fn a_run_that_cannot_go_on_costs_no_unlock_and_no_past_run() {
    for (pointer, value) in [("/run/team/0/stars", json!(200)), ("/run/history/0/winner", json!("c"))] {
        let (whole, salvaged) = damaged(pointer, value);
        assert_eq!(salvaged, Career { run: None, ..whole });
    }
    let (whole, salvaged) = damaged("/past/0/wins", Value::Null);
    assert_eq!(salvaged, Career { past: Vec::new(), ..whole });
}

#[test]
fn lost_totals_are_counted_again_from_the_runs() {
    for pointer in ["/top-tier", "/bouts-won"] {
        let (whole, salvaged) = damaged(pointer, json!("many"));
        assert_eq!(salvaged, whole);
    }
}

#[test]
fn a_newer_save_is_not_picked_through() {
    assert_eq!(damaged("/version", json!(3)).1, Career::default());
}

#[test]
fn a_stand_in_s_career_is_merged_and_both_runs_can_be_finished() {
    let (folder, store) = home();
    let [path, stand_in] = ["career.json", "career-2.json"].map(|name| folder.path().join(name));
    fs::write(&path, &FIXTURE[..100]).unwrap();
    let (mut file, _) = CareerFile::open(&store);
    file.act(Action::Start(code(1), Day(1))).unwrap();
    while run_of(&file).wins() == 0 {
        file.act(Action::Play(rigged(run_of(&file), Side::B))).unwrap();
    }
    let later = run_of(&file).clone();
    let played = fs::read(&stand_in).unwrap();

    fs::write(&path, FIXTURE).unwrap();
    let first = Career::load(&path).unwrap();
    let mut file = open(&store);
    let merged = file.career();
    assert_eq!((run_of(&file), merged.bouts_won), (&later, first.bouts_won + 1));
    assert_eq!((merged.top_tier, &merged.past), (first.top_tier, &first.past));

    assert_eq!(file.act(Action::TakeUp), Err(Setback::Refused));
    file.act(Action::Play(Move::GiveUp)).unwrap();
    let mut file = open(&store);
    file.act(Action::TakeUp).unwrap();
    assert_eq!((&file.career().run, stand_in.exists()), (&first.run, false));

    // As if the stand-in couldn't be retired.
    fs::write(&stand_in, played).unwrap();
    assert_eq!(open(&store).career(), file.career());
}

#[test]
fn a_step_that_was_saved_during_a_read_error_is_kept_and_counted_once() {
    let (folder, store) = home();
    let path = folder.path().join("career.json");
    fs::write(&path, FIXTURE).unwrap();
    let mut file = open(&store);
    fs::write(&path, "").unwrap();
    file.act(Action::Play(Move::GiveUp)).unwrap();
    fs::write(&path, FIXTURE).unwrap();
    assert_eq!(open(&store).career(), file.career());
    assert_eq!(file.act(Action::Start(code(1), Day(1))), Ok(()));
}
