//! Tests of the user's folders, on real files.

mod battles;
mod damage;
mod teams;

use std::{
    fs, io,
    path::Path,
    thread,
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

use super::*;
use crate::{
    data::{FileFormat, Matchup, Record, tests::random_record},
    lang::Lang,
    rules::Classic,
};

const NEWER: &str = r#"{"format": "freefight-progress", "version": 2, "medals": 9}"#;
const DAMAGED: &str = r#"{"format": "freefight-pro"#;
const HOUR: Duration = Duration::from_secs(3600);

fn home() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().join("config"), home.path().join("data"));
    (home, store)
}

fn put(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn date(path: &Path, time: SystemTime) {
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn battle(rows: usize) -> Record<Classic> {
    random_record(&Matchup::new(Default::default()), 5, rows)
}

fn team<G: FileFormat>(name: &str, size: usize) -> SavedTeam<G> {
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
    assert!(matches!(store.saves(), (saves, problems) if saves.is_empty() && problems.is_empty()));
    store.new_save().discard();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn settings_come_back_and_figures_out_of_range_do_no_damage() {
    let (_home, store) = home();
    let settings = Settings { lang: Some(Lang::Es), speed: 0, scale: 255, ..Settings::default() };
    store.save_settings(&Settings::default(), &settings).unwrap();
    assert_eq!(store.settings(), (Settings { scale: 200, ..settings }, vec![]));
}

#[test]
fn the_settings_added_since_the_first_release_come_back() {
    let (_home, store) = home();
    let settings = Settings {
        watching_speed: 3,
        tips_seen: ["rage".into(), "team-order".into()].into(),
        pin_replies: true,
        names: ["Zoé".into(), String::new()],
        trainers: [String::new(), "smith".into()],
        ..Settings::default()
    };
    store.save_settings(&Settings::default(), &settings).unwrap();
    assert_eq!(store.settings(), (settings.clone(), vec![]));
    store.save_settings(&settings, &Settings::default()).unwrap();
    assert_eq!(store.settings(), Default::default());
}

#[test]
fn two_copies_that_each_change_one_setting_keep_both() {
    let (_home, store) = home();
    let at_start = store.settings().0;
    store.save_settings(&at_start, &Settings { music: 5, ..at_start.clone() }).unwrap();
    store.save_settings(&at_start, &Settings { mute: true, ..at_start.clone() }).unwrap();
    assert_eq!(store.settings().0, Settings { music: 5, mute: true, ..at_start });
}

#[test]
fn a_battle_stored_again_is_counted_once() {
    let (_home, store) = home();
    for id in [u64::MAX, 7, u64::MAX, 7] {
        store.update_progress(|progress| progress.once(id, win)).unwrap();
    }
    assert_eq!(wins(&store), 2);
}

#[test]
fn only_drafts_that_are_old_and_unlocked_are_cleared() {
    let (_home, store) = home();
    let names = [".freefight-draft-abandoned", ".freefight-draft-locked", ".freefight-draft-fresh", "battle-1.json"];
    let paths = names.map(|name| store.data.join("saves").join(name));
    paths.iter().for_each(|path| put(path, DAMAGED));
    for old in [0, 1, 3] {
        date(&paths[old], SystemTime::now() - HOUR);
    }
    let writer = fs::File::open(&paths[1]).unwrap();
    writer.lock().unwrap();
    date(&paths[2], SystemTime::now());
    store.clear_drafts();
    assert_eq!(paths.map(|path| path.exists()), [false, true, true, true]);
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
        let said = store.progress().1[0].say(Lang::En);
        assert!(said.contains(why) && said.contains("the game uses progress-2.json beside it"), "{said}");

        fs::remove_file(path).unwrap();
        store.update_progress(win).unwrap();
        assert_eq!((wins(&store), store.progress().1), (3, vec![]));
    }
}

#[test]
fn two_copies_lose_none_of_each_others_progress_and_a_reader_never_sees_half_a_file() {
    let (_home, store) = home();
    thread::scope(|scope| {
        let writers = [(); 2].map(|()| scope.spawn(|| (0..25).for_each(|_| store.update_progress(win).unwrap())));
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert_eq!(store.progress().1, []);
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
    let mut slot = store.new_save();
    let mut team = team::<Classic>("A", 1);
    for result in [
        store.save_settings(&Settings::default(), &Settings::default()),
        store.update_progress(win),
        store.save_team(&mut team),
        store.export_team(&team).map(drop),
        store.keep_replay(1, &battle(1)),
        store.keep_exhibition(&battle(1)),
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
    store.save_settings(&Settings::default(), &Settings { mute: true, ..Settings::default() }).unwrap();
    assert!(fs::read_to_string(real).unwrap().contains(r#""mute": true"#));
}

#[test]
fn a_disk_without_hard_links_still_takes_new_files_and_overwrites_none() {
    let (home, _) = home();
    let path = home.path().join("team.json");
    let persist = |text: &str| {
        let file = tempfile::NamedTempFile::new_in(home.path()).unwrap();
        fs::write(&file, text).unwrap();
        let failure = tempfile::PersistError { error: io::ErrorKind::PermissionDenied.into(), file };
        disk::persist_without_a_link(failure, &path).map(drop).map_err(|failure| failure.error.kind())
    };
    assert_eq!([persist("first"), persist("second")], [Ok(()), Err(io::ErrorKind::AlreadyExists)]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
}

#[cfg(unix)]
#[test]
fn a_disk_that_cannot_flush_is_told_from_one_that_has_failed() {
    use nix::libc::{EINVAL, EIO, ENOSPC, ENOTSUP, ENOTTY};
    let found =
        [ENOTSUP, ENOTTY, EINVAL, EIO, ENOSPC].map(|code| disk::cannot_sync(&io::Error::from_raw_os_error(code)));
    assert_eq!(found, [true, true, true, false, false]);
}

#[test]
fn a_full_disk_is_called_that() {
    let problem = disk::not_saved(Path::new("a.json"), &io::ErrorKind::StorageFull.into());
    assert_eq!(problem.say(Lang::En), "a.json: The disk is full. Nothing was saved.");
}
