//! Tests of the user's folders, on real files.

use std::{fs, io, path::Path, thread};

use tempfile::TempDir;

use super::*;
use crate::{
    data::{AnyRecord, FileFormat, Matchup, Record, read_replay, read_team, tests::random_record},
    lang::Lang,
    rules::{Classic, FreeFight},
};

const NEWER: &str = r#"{"format": "freefight-progress", "version": 2, "medals": 9}"#;
const DAMAGED: &str = r#"{"format": "freefight-pro"#;

fn home() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().join("config"), home.path().join("data"));
    (home, store)
}

fn put(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn battle(rows: usize) -> Record<Classic> {
    random_record(&Matchup::new(Default::default()), 5, rows)
}

fn team<G: Portable>(name: &str, size: usize) -> SavedTeam<G> {
    SavedTeam { name: name.into(), members: G::builtin_pool()[..size].to_vec(), file: None }
}

fn win(progress: &mut Progress) {
    progress.records.entry("classic/simple".into()).or_default().wins += 1;
}

fn wins(store: &Store) -> u32 {
    store.progress().0.records["classic/simple"].wins
}

#[test]
fn a_new_user_has_defaults_no_problems_and_no_files() {
    let (home, store) = home();
    assert_eq!((store.settings(), store.progress()), Default::default());
    assert_eq!((store.teams::<Classic>(), store.replays()), Default::default());
    assert!(matches!(store.latest_save(), (None, problems) if problems.is_empty()));
    store.new_save().discard();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn settings_come_back_and_figures_out_of_range_do_no_damage() {
    let (_home, store) = home();
    let settings = Settings { lang: Some(Lang::Es), speed: 0, scale: 255, ..Settings::default() };
    store.save_settings(&settings).unwrap();
    assert_eq!(store.settings(), (Settings { scale: 100, ..settings }, None));
}

#[test]
fn an_unreadable_file_is_kept_and_reported_while_a_stand_in_takes_over() {
    for (text, why) in [(NEWER, "newer version"), (DAMAGED, "stops too early"), ("", "empty")] {
        let (_home, store) = home();
        let path = store.data.join("progress.json");
        put(&path, text);
        store.update_progress(win).unwrap();
        store.update_progress(win).unwrap();
        assert_eq!((wins(&store), fs::read_to_string(&path).unwrap().as_str()), (2, text));
        let said = store.progress().1.unwrap().say(Lang::En);
        assert!(said.contains(why) && said.ends_with("the game uses progress-2.json beside it."), "{said}");

        fs::remove_file(path).unwrap();
        store.update_progress(win).unwrap();
        assert_eq!((wins(&store), store.progress().1), (3, None));
    }
}

#[test]
fn two_copies_lose_none_of_each_others_progress_and_a_reader_never_sees_half_a_file() {
    let (_home, store) = home();
    thread::scope(|scope| {
        let writers = [(); 2].map(|()| scope.spawn(|| (0..25).for_each(|_| store.update_progress(win).unwrap())));
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert_eq!(store.progress().1, None);
        }
    });
    assert_eq!(wins(&store), 50);
}

#[test]
fn a_folder_that_cannot_be_written_gives_problems_until_it_can() {
    let (_home, store) = home();
    // A file in a folder's place stops even an administrator, on every system.
    put(&store.config, "");
    put(&store.data, "");
    let (mut slot, mut team) = (store.new_save(), team::<Classic>("A", 1));
    for result in [
        store.save_settings(&Settings::default()),
        store.update_progress(win),
        store.save_team(&mut team),
        store.export_team(&team).map(drop),
        store.keep_replay(&battle(1)).map(drop),
        slot.write(&battle(1)),
    ] {
        assert!(result.unwrap_err().say(Lang::En).ends_with("Nothing was saved."));
    }
    assert_eq!(team.file, None);
    fs::remove_file(&store.data).unwrap();
    assert_eq!(slot.write(&battle(2)), Ok(()));
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_written_through_its_link() {
    let (home, store) = home();
    let real = home.path().join("dotfiles/freefight.json");
    put(&real, r#"{"format": "freefight-settings", "version": 1}"#);
    fs::create_dir(&store.config).unwrap();
    std::os::unix::fs::symlink(&real, store.config.join("settings.json")).unwrap();
    store.save_settings(&Settings { mute: true, ..Settings::default() }).unwrap();
    assert!(fs::read_to_string(real).unwrap().contains(r#""mute": true"#));
}

#[test]
fn a_full_disk_is_called_that() {
    let problem = disk::not_saved(Path::new("a.json"), &io::ErrorKind::StorageFull.into());
    assert_eq!(problem.say(Lang::En), "a.json: The disk is full. Nothing was saved.");
}

#[test]
fn teams_are_saved_changed_listed_by_name_and_deleted() {
    let (_home, store) = home();
    let mut teams = [team::<FreeFight>("zèbre", 6), team("Émeu", 0), team("Émeu", 3)];
    teams.iter_mut().for_each(|team| store.save_team(team).unwrap());
    teams[0].name = "abeille".into();
    store.save_team(&mut teams[0]).unwrap();
    assert_eq!(store.teams(), (teams.to_vec(), Vec::new()));
    assert_eq!(store.teams::<Classic>().0, []);

    assert_eq!([store.delete_team(&teams[1]), store.delete_team(&teams[1])], [Ok(()), Ok(())]);
    assert_eq!(store.teams().0, [teams[0].clone(), teams[2].clone()]);
}

#[test]
fn a_name_is_never_a_path_and_saved_and_exported_teams_can_be_played() {
    let (_home, store) = home();
    let mut team = team::<Classic>("../../../CON", 2);
    store.save_team(&mut team).unwrap();
    for (path, folder) in [(store.export_team(&team).unwrap(), "exports"), (team.file.unwrap(), "teams/classic")] {
        assert_eq!(path.parent().unwrap(), store.data.join(folder));
        assert!(!path.file_name().unwrap().to_string_lossy().contains("CON"));
        assert_eq!(read_team::<Classic>(&path, &[]).unwrap().members, team.members);
    }
}

#[test]
fn a_team_whose_file_was_damaged_is_saved_elsewhere() {
    let (_home, store) = home();
    let mut team = team::<Classic>("A", 2);
    store.save_team(&mut team).unwrap();
    let damaged = team.file.clone().unwrap();
    put(&damaged, DAMAGED);
    assert!(store.delete_team(&team).is_err());
    store.save_team(&mut team).unwrap();
    let (teams, problems) = store.teams();
    assert_eq!((teams, problems.len()), (vec![team], 1));
    assert_eq!(fs::read_to_string(damaged).unwrap(), DAMAGED);
}

#[test]
fn a_save_can_be_continued_only_once_its_slot_is_let_go() {
    let (_home, store) = home();
    let mut slot = store.new_save();
    slot.write(&battle(1)).unwrap();
    slot.write(&battle(2)).unwrap();
    assert!(store.latest_save().0.is_none());
    drop(slot);

    let (mut slot, record) = store.latest_save().0.unwrap();
    assert_eq!(record, AnyRecord::Classic(battle(2)));
    assert!(store.latest_save().0.is_none());
    slot.write(&battle(3)).unwrap();
    slot.discard();
    assert_eq!(fs::read_dir(store.data.join("saves")).unwrap().count(), 0);
}

#[test]
fn battles_never_share_a_save_and_a_damaged_one_hides_no_other() {
    let (_home, store) = home();
    let mut slots = [store.new_save(), store.new_save()];
    slots.iter_mut().zip(1..).for_each(|(slot, rows)| slot.write(&battle(rows)).unwrap());
    drop(slots);
    let damaged = store.data.join("saves/battle-x.json");
    put(&damaged, DAMAGED);
    for rows in [2, 1] {
        let (found, problems) = store.latest_save();
        let (slot, record) = found.unwrap();
        assert_eq!((record, problems.len()), (AnyRecord::Classic(battle(rows)), 1));
        slot.discard();
    }
    assert_eq!(fs::read_to_string(damaged).unwrap(), DAMAGED);
}

#[test]
fn replays_are_all_kept_and_listed_newest_first() {
    let (_home, store) = home();
    let records = [1, 2, 3].map(battle);
    records.iter().for_each(|record| _ = store.keep_replay(record).unwrap());
    put(&store.data.join("replays/._classic.json"), "");
    let listed = store.replays().into_iter().rev().map(|(path, _)| read_replay(&path).unwrap());
    assert!(listed.eq(records.map(AnyRecord::Classic)));
}
