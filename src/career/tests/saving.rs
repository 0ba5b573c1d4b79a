//! The save: every step reads back, damage is left alone, and two copies don't undo each other.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::{
    data::{Stored, inspect},
    lang::Lang,
    store::Store,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v1.json");

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::new(folder.path().into(), folder.path().into());
    (folder, store)
}

fn open(store: &Store) -> CareerFile {
    let (file, problem) = CareerFile::open(store);
    assert_eq!(problem, None);
    file
}

fn run_of(file: &CareerFile) -> &Run {
    file.career().run.as_ref().unwrap()
}

#[test]
fn a_run_that_is_reopened_at_every_step_is_the_run_that_never_was() {
    let (_folder, store) = home();
    let mut run = Run::new(code(8));
    open(&store).act(Action::Start(run.code, Day(1))).unwrap();
    while let Some(last) = if run.wins() < 2 { next_move(&run, &mut Improved).unwrap() } else { rigged(&run, Side::B) }
    {
        let mut moves = vec![last];
        if let Move::Fight(record) = &mut moves[0] {
            (record.names, record.seats) = (["Red".into(), "Blue".into()], Some(run.bout().unwrap().opponent.seats()));
            let begun = Move::Fight(Box::new(record.up_to(2)));
            moves.insert(0, begun);
        }
        for chosen in moves {
            open(&store).act(Action::Play(chosen.clone())).unwrap();
            run.play(chosen).unwrap();
            assert_eq!(run_of(&open(&store)), &run);
        }
    }
    assert_eq!(open(&store).career().past[0].wins, run.wins());
}

#[test]
fn a_version_1_career_opens_whole_and_plays_on() {
    let (folder, store) = home();
    let path = folder.path().join("career.json");
    fs::write(&path, FIXTURE).unwrap();
    let mut file = open(&store);
    assert!(file.career().to_json().lines().eq(FIXTURE.lines()));
    let said: Vec<_> = inspect(&path, summary).unwrap().iter().map(|line| line.say(Lang::En)).collect();
    assert_eq!(said[1], "The run 2C-00000B is in progress. Wins: 4. Defeats: 1.");

    let mut record = run_of(&file).bout().unwrap().record.clone().unwrap();
    record.forfeit = Some(Forfeit::new(PLAYER.foe(), Fault::resign("")));
    file.act(Action::Play(Move::Fight(Box::new(record)))).unwrap();
    assert!(matches!(run_of(&open(&store)).step, Step::Rummage(_)));
}

#[test]
fn a_damaged_or_newer_save_is_left_alone() {
    let edits = [
        ("\"version\": 1,\n  \"revision", "\"version\": 2,\n  \"revision"),
        ("\"past\"", "\"lost\""),
        ("\"winner\":\"a\"", "\"winner\":\"b\""),
        ("\"stars\":2", "\"stars\":200"),
        ("\"rival\":\"smith\"", "\"rival\":\"plumber\""),
        ("2C-00000B", "2C-00000C"),
    ];
    for (good, bad) in edits {
        let (folder, store) = home();
        let (path, text) = (folder.path().join("career.json"), FIXTURE.replace("\r\n", "\n").replace(good, bad));
        fs::write(&path, &text).unwrap();
        let (mut file, problem) = CareerFile::open(&store);
        assert!(problem.is_some() && inspect(&path, summary).is_err(), "{bad}");
        file.act(Action::Start(code(1), Day(1))).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(CareerFile::open(&store).0.career(), file.career());
    }
}

#[test]
fn a_copy_that_has_fallen_behind_cannot_undo_a_defeat() {
    let (_folder, store) = home();
    let mut first = open(&store);
    first.act(Action::Start(Code::new(Tier::FIRST, 0, 1), Day(1))).unwrap();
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
