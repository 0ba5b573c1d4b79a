//! Damage costs only the damaged part, and play on a stand-in is never lost.

use super::*;
use std::path::PathBuf;

fn copies(folder: &Path, state: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let is_copy = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().contains(state);
    paths.filter(is_copy).map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn count_win(store: &Store, id: u64) {
    store.update_progress(|progress| progress.once(id, win)).unwrap();
}

#[test]
fn a_damaged_record_costs_only_itself_and_the_file_is_kept() {
    let text = r#"{"format": "freefight-progress", "version": 1, "badges": ["beat/classic/simple", 7],
        "records": {"classic/simple": {"wins": 4, "draws": 0, "losses": 1}, "classic/master": {"wins": -1}}}"#;
    let (_home, store) = home();
    put(&store.data.join("progress.json"), text);
    let (progress, problems) = store.progress();
    assert_eq!((progress.records.len(), progress.badges.len(), problems.len()), (1, 1, 2));
    assert!(problems[0].say(Lang::En).contains("progress.json, field records.classic/master.wins"));
    assert!(problems[1].say(Lang::En).contains("keeps the whole file as progress-damaged-"));
    assert_eq!(copies(&store.data, "damaged"), [""; 0], "reading changes nothing");

    count_win(&store, 1);
    count_win(&store, 2);
    assert_eq!((wins(&store), store.progress().1), (6, vec![]));
    assert_eq!(copies(&store.data, "damaged"), [text]);
}

#[test]
fn a_slip_in_the_settings_is_reported_and_costs_no_other() {
    let (_home, store) = home();
    let text = r#"{"format": "freefight-settings", "version": 1, "watching-sped": 3, "scale": null, "music": 5}"#;
    put(&store.config.join("settings.json"), text);
    let (settings, problems) = store.settings();
    assert_eq!((settings, problems.len()), (Settings { music: 5, ..Settings::default() }, 2));
}

#[test]
fn play_on_a_stand_in_is_merged_once_when_the_first_file_reads_again() {
    let (_home, store) = home();
    let [path, stand_in] = ["progress.json", "progress-2.json"].map(|name| store.data.join(name));
    count_win(&store, 1);
    let sound = fs::read_to_string(&path).unwrap();
    put(&path, DAMAGED);
    count_win(&store, 2);
    count_win(&store, 3);
    let played = fs::read_to_string(&stand_in).unwrap();

    put(&path, &sound);
    assert_eq!((wins(&store), store.progress().1), (3, vec![]));
    count_win(&store, 4);
    assert_eq!((wins(&store), stand_in.exists()), (4, false));
    assert_eq!(copies(&store.data, "merged"), [played.as_str()]);

    // As if the game had been killed between writing the one and retiring the other.
    put(&stand_in, &played);
    assert_eq!(wins(&store), 4);
}

#[test]
fn a_passing_read_error_strands_nothing() {
    let (home, store) = home();
    let path = store.data.join("progress.json");
    let away = home.path().join("away");
    count_win(&store, 1);
    fs::rename(&path, &away).unwrap();
    fs::create_dir(&path).unwrap();
    count_win(&store, 2);
    fs::remove_dir(&path).unwrap();
    fs::rename(&away, &path).unwrap();
    assert_eq!(wins(&store), 2);
}
