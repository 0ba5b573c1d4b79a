//! The save: every step reads back, and two copies don't undo each other.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::*;
use crate::{
    data::{Stored, inspect},
    lang::Lang,
    store::Store,
};

pub(super) const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v2.json");

pub(super) fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::new(folder.path().into(), folder.path().into());
    (folder, store)
}

pub(super) fn open(store: &Store) -> CareerFile {
    let (file, problems) = CareerFile::open(store);
    assert_eq!(problems, []);
    file
}

pub(super) fn run_of(file: &CareerFile) -> &Run {
    file.career().run.as_ref().unwrap()
}

/// The rival gives up, from where the bout was left.
pub(super) fn concede_the_stored_bout(file: &mut CareerFile) {
    let mut record = run_of(file).bout().unwrap().record.clone().unwrap();
    record.forfeit = Some(Forfeit::new(PLAYER.foe(), Fault::resign("")));
    file.act(Action::Play(Move::Fight(Box::new(record)))).unwrap();
}

#[test]
fn a_run_that_is_reopened_at_every_step_is_the_run_that_never_was() {
    let (_folder, store) = home();
    let mut run = Run::new(code(8));
    open(&store).act(Action::Start(run.code, Day(1))).unwrap();
    while !run.is_over() {
        let last = if run.wins() < 2 || run.bout().is_none() { next_move(&run) } else { rigged(&run, Side::B) };
        let mut moves = vec![last];
        if let Move::Fight(record) = &mut moves[0] {
            record.names = ["Red".into(), "Blue".into()];
            record.seats = Some(run.bout().unwrap().opponent.seats());
            let begun = Move::Fight(Box::new(record.up_to(2)));
            moves.insert(0, begun);
        }
        for chosen in moves {
            open(&store).act(Action::Play(chosen.clone())).unwrap();
            run.play(chosen).unwrap();
            let reopened = Run { new_feats: run.new_feats, ..run_of(&open(&store)).clone() };
            assert_eq!(reopened, run);
        }
    }
    assert_eq!(open(&store).career().past[0].wins, run.wins());
}

#[test]
fn a_version_2_career_opens_whole_and_plays_on() {
    let (folder, store) = home();
    let path = folder.path().join("career.json");
    fs::write(&path, FIXTURE).unwrap();
    let mut file = open(&store);
    let [written, read]: [Value; 2] =
        [&file.career().to_json(), FIXTURE].map(|text| serde_json::from_str(text).unwrap());
    assert_eq!(written, read);
    let said: Vec<_> = inspect(&path, summary).unwrap().iter().map(|line| line.say(Lang::En)).collect();
    assert!(said[1].ends_with("is in progress. Wins: 4. Defeats: 1."), "{said:?}");
    concede_the_stored_bout(&mut file);
    assert_eq!(run_of(&open(&store)).wins(), 5);
}

#[test]
fn a_copy_that_has_fallen_behind_cannot_undo_a_defeat() {
    let (_folder, store) = home();
    let mut first = open(&store);
    first.act(Action::Start(Code::new(Tier::FIRST, Feats::default(), 1), Day(1))).unwrap();
    first.act(Action::Play(Move::TakeBox(0))).unwrap();
    let mut second = open(&store);
    first.act(Action::Play(conceded(run_of(&first), PLAYER))).unwrap();

    let win = Action::Play(conceded(run_of(&second), PLAYER.foe()));
    assert_eq!(second.act(win), Err(Setback::Overtaken));
    assert_eq!((run_of(&second).defeats(), second.career()), (1, open(&store).career()));
    second.act(Action::Play(Move::Challenge(1))).unwrap();
    first.refresh();
    assert_eq!(first.career(), second.career());
    assert_eq!(first.act(Action::Start(code(2), Day(1))), Err(Setback::Refused));
}

#[test]
fn a_step_that_cannot_be_saved_goes_along_with_the_next() {
    let folder = TempDir::new().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let store = Store::new(blocked.clone(), blocked.clone());
    let mut file = open(&store);
    assert!(matches!(file.act(Action::Start(code(1), Day(1))), Err(Setback::NotSaved(_))));
    fs::remove_file(&blocked).unwrap();
    file.act(Action::Play(Move::TakeBox(2))).unwrap();
    assert_eq!(open(&store).career(), file.career());
}
