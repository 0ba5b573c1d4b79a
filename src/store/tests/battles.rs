//! Saves, replays and exhibitions.

use super::*;
use crate::data::{AnyRecord, read_replay};

fn saved(store: &Store) -> Vec<AnyRecord> {
    store.saves().0.into_iter().map(|save| save.record).collect()
}

fn kept(store: &Store) -> Vec<AnyRecord> {
    store.replays().iter().map(|file| read_replay(&file.path).unwrap()).collect()
}

fn battles<const N: usize>(rows: [usize; N]) -> [AnyRecord; N] {
    rows.map(battle).map(AnyRecord::Classic)
}

#[test]
fn a_save_can_be_continued_only_once_its_slot_is_let_go() {
    let (_home, store) = home();
    let mut slot = store.new_save();
    slot.write(&battle(1)).unwrap();
    slot.write(&battle(2)).unwrap();
    assert_eq!(saved(&store), []);
    drop(slot);

    let path = store.saves().0.remove(0).path;
    let (mut slot, record) = store.claim_save(&path).unwrap().unwrap();
    assert_eq!([record], battles([2]));
    assert!(saved(&store).is_empty() && store.claim_save(&path).unwrap().is_none());
    slot.write(&battle(3)).unwrap();
    slot.discard();
    assert!(store.claim_save(&path).unwrap().is_none());
    assert_eq!(fs::read_dir(store.data.join("saves")).unwrap().count(), 0);
}

#[test]
fn every_save_is_listed_newest_first_and_a_damaged_one_hides_no_other() {
    let (_home, store) = home();
    let mut slots = [(); 3].map(|()| store.new_save());
    slots.iter_mut().zip(1..).for_each(|(slot, rows)| slot.write(&battle(rows)).unwrap());
    drop(slots);
    let damaged = store.data.join("saves/battle-x.json");
    put(&damaged, DAMAGED);
    assert_eq!(saved(&store), battles([3, 2, 1]));
    assert_eq!(store.saves().1.len(), 1);
    assert_eq!(fs::read_to_string(damaged).unwrap(), DAMAGED);
}

#[test]
fn replays_are_all_kept_and_listed_newest_first() {
    let (_home, store) = home();
    for id in [1, 2, 3] {
        store.keep_replay(id, &battle(id as usize)).unwrap();
    }
    put(&store.data.join("replays/._classic.json"), "");
    assert_eq!(kept(&store), battles([3, 2, 1]));
}

#[test]
fn a_replay_kept_twice_is_kept_once() {
    let (_home, store) = home();
    store.keep_replay(7, &battle(1)).unwrap();
    store.keep_replay(7, &battle(2)).unwrap();
    assert_eq!(kept(&store), battles([1]));
}

#[test]
fn only_the_last_hundred_exhibitions_are_kept_and_no_replay_makes_way() {
    let (_home, store) = home();
    store.keep_replay(1, &battle(1)).unwrap();
    date(&store.replays()[0].path, SystemTime::now() - 200 * HOUR);
    let path = |age| store.data.join(format!("exhibitions/classic-{age}.json"));
    for age in 1..=100 {
        put(&path(age), "");
        date(&path(age), SystemTime::now() - age * HOUR);
    }
    store.keep_exhibition(&battle(2)).unwrap();

    let (exhibitions, replays): (Vec<_>, Vec<_>) = store.replays().into_iter().partition(|file| file.exhibition);
    assert_eq!((exhibitions.len(), replays.len()), (100, 1));
    assert_eq!([path(99).exists(), path(100).exists()], [true, false]);
    assert_eq!([&exhibitions, &replays].map(|files| read_replay(&files[0].path).unwrap()), battles([2, 1]));
}

#[test]
fn a_deleted_replay_is_gone_and_deleting_it_again_is_no_problem() {
    let (_home, store) = home();
    store.keep_replay(1, &battle(1)).unwrap();
    let path = store.replays().remove(0).path;
    store.keep_replay(2, &battle(2)).unwrap();
    assert_eq!([store.delete_replay(&path), store.delete_replay(&path)], [Ok(()), Ok(())]);
    assert_eq!(kept(&store), battles([2]));
    assert!(store.delete_replay(&store.data).is_err());
}
