//! Backups, and files that are dropped on the window.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{career::newcomer, player::Player};
use crate::{
    ai::Ai,
    data::{Backup, FileFormat, Matchup, Seat},
    gui::{
        navigation::Screen,
        session::{CareerSave, Plan},
    },
    lang::Lang,
    rules::{Engine, FreeFight, Outcome, Side, free_fight::RuleSet},
};

impl Player {
    fn drop_file(&mut self, path: &Path) {
        let event = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.to_owned() };
        self.app.world_mut().write_message(event);
        self.wait(6);
    }

    fn export(&mut self, home: &Path) -> PathBuf {
        self.clicks(&["title-settings", "backup-export", "ok", "back"]);
        fs::read_dir(home.join("exports")).unwrap().map(|file| file.unwrap().path()).max().unwrap()
    }

    fn import(&mut self, backup: &Path) {
        self.drop_file(backup);
        self.clicks(&["backup-add", "ok", "back"]);
    }

    fn wins(&mut self) -> u32 {
        self.profile().store.progress().0.tally(FreeFight::ID, Ai::Simple).wins
    }

    fn win(&mut self, battles: std::ops::Range<u64>) {
        self.profile().achieve(move |progress| {
            for id in battles.clone() {
                progress.once(id, |progress| progress.count(FreeFight::ID, Ai::Simple, Outcome::Win(Side::A), Side::A));
            }
        });
    }
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// With a Career at its first bout.
fn veteran(home: &tempfile::TempDir) -> Player {
    let mut player = newcomer(home);
    player.click("box-1");
    player.wait_for(&["order-trainer"]);
    Player::new(home.path())
}

#[test]
fn a_backup_brings_everything_once_and_costs_nothing_that_was_there() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut first = veteran(&old);
    first.win(0..5);
    first.profile().settings.names[0] = "Zoé".into();
    for (home, file) in [(&old, "the-cast"), (&new, "equal-speeds")] {
        fs::create_dir(home.path().join("replays")).unwrap();
        fs::copy(fixture(&format!("91d7184/replays/{file}.json")), home.path().join("replays/same-name.json")).unwrap();
    }
    let backup = first.export(old.path());

    let mut second = Player::new(new.path());
    second.clicks(&["title-career", "box-2"]);
    second.wait_for(&["order-trainer"]);
    let mut second = Player::new(new.path());
    let own_run = second.run();
    second.win(100..102);
    for _ in 0..2 {
        second.import(&backup);
        let mut reopened = Player::new(new.path());
        assert_eq!(reopened.run(), first.run());
        let shelved = &reopened.app.world().resource::<CareerSave>().career().shelved;
        assert_eq!(shelved.iter().map(|(run, _)| run).collect::<Vec<_>>(), [&own_run]);
        assert_eq!(reopened.wins(), 7);
        assert_eq!(reopened.profile().settings.names[0], "Zoé");
        assert_eq!(reopened.profile().store.replays().len(), 2);
    }

    // The second has now taken more steps in all, but the first gets further in their common run.
    first.clicks(&["title-career", "career-fight", "order-trainer"]);
    first.until(|first| first.run().bout()?.record.as_ref()?.rows.first().map(drop));
    let mut first = Player::new(old.path());
    second.import(&first.export(old.path()));
    assert_eq!(second.run(), first.run());

    // Long after the battles in the backup have been forgotten.
    first.win(200..300);
    first.import(&backup);
    assert_eq!(first.wins(), 105);
}

#[test]
fn the_first_released_backup_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(home.path());
    player.import(&fixture("0.2.0/backup.jsonl"));
    assert_eq!(player.run().bout().unwrap().record.as_ref().unwrap().rows.len(), 1);
    assert_eq!(player.profile().settings.names[0], "Zoé");
    assert_eq!(player.profile().store.replays().len(), 1);
    assert_eq!(player.profile().progress.records.len(), 1);
}

#[test]
fn a_backup_that_is_cut_short_is_refused_and_no_name_leads_out_of_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("backup.jsonl");
    let read = |files: usize, folder: &str| {
        let heading = format!(r#"{{"format": "freefight-backup", "version": 1, "files": {files}}}"#);
        let line = format!(r#"{{"folder": "{folder}", "name": "../../a\\b:c", "written": 0, "text": ""}}"#);
        fs::write(&path, format!("\u{feff}{heading}\r\n{line}\r\n")).unwrap();
        Backup::read(&path).map_err(|problem| problem.say(Lang::En))
    };
    assert_eq!(read(1, "saves").unwrap().files[0].name, "------a-b-c.json");
    assert!(read(2, "saves").unwrap_err().contains("cut short"));
    assert!(read(1, "../elsewhere").unwrap_err().contains("entry 1"));
}

#[test]
fn a_dropped_file_opens_where_it_belongs_but_never_in_a_battle() {
    let home = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(home.path().join(name), text).unwrap();
        home.path().join(name)
    };
    let entries: serde_json::Value = FreeFight::builtin_pool()[..7].iter().map(FreeFight::member_json).collect();
    let replay = fixture("91d7184/replays/the-cast.json");
    for (path, screen, words) in [
        (replay.clone(), Screen::Battle, "Buzzkill"),
        (fixture("0.1.0/exports/free-fight-team.json"), Screen::Builder, "Save"),
        (file("seven.json", &entries.to_string()), Screen::SetUp, "seven.json"),
        (file("rules.json", r#"{"trainer-hp": 123}"#), Screen::SetUp, "123"),
        (file("other.json", r#"{"colour": "red"}"#), Screen::Title, "none of them"),
        (home.path().to_owned(), Screen::Title, "folder"),
    ] {
        let mut player = Player::new(home.path());
        player.drop_file(&path);
        assert_eq!(player.screen(), screen, "{path:?}");
        player.until(|player| player.sees(words).then_some(()));
    }

    let mut player = Player::new(home.path());
    player.start(Plan::new(Matchup::<FreeFight>::new(RuleSet::ORIGINAL), [Seat::Person, Seat::Person]), 1);
    player.drop_file(&replay);
    assert!(player.sees("Leave this screen first"));
    assert_eq!(player.record::<FreeFight>().seed, 1);
}
