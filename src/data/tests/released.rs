//! What the first release really wrote, in `tests/fixtures/0.1.0`, and the names that it knew.

use std::path::PathBuf;

use super::*;
use crate::{rules::either, store::Store};

fn home() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0")
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(home().join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{folder}");
    files
}

#[test]
fn its_replays_and_saves_open_whole() {
    for path in ["replays", "saves"].into_iter().flat_map(files_in) {
        let written = either!(read_replay(&path).unwrap(), record => record.to_value());
        assert_holds(&written, &in_version_2(&fs::read_to_string(&path).unwrap()));
    }
}

#[test]
fn its_teams_and_exports_open_as_they_were_with_none_of_our_drawings() {
    fn check<G: FileFormat>(export: &str) {
        let (teams, problems) = Store::new(home(), home()).teams::<G>();
        let [team] = &teams[..] else { panic!("{problems:?}") };
        assert!(team.to_json().lines().eq(fs::read_to_string(team.file.as_ref().unwrap()).unwrap().lines()));
        assert!(team.members.iter().all(|member| G::cast_id(member).is_none()));
        let exported = read_team::<G>(&home().join("exports").join(export), &G::builtin_pool());
        assert_eq!(exported.unwrap().members, team.members);
    }
    check::<FreeFight>("free-fight-team.json");
    check::<Classic>("classic-team.txt");
}

#[test]
fn its_badge_counts_for_the_challenge_with_the_same_lesson() {
    let store = Store::new(home(), home());
    let (progress, damaged_progress) = store.progress();
    let (settings, damaged_settings) = store.settings();
    assert_eq!([damaged_progress, damaged_settings], [[], []]);
    let passed: Vec<_> = challenges().iter().filter(|one| progress.has_passed(one)).map(|one| &one.id).collect();
    assert_eq!(passed, ["replacement"]);
    assert!(progress.tally("free-fight", crate::ai::Ai::Random).losses == 1 && settings.speed == 0);
}

#[test]
fn each_of_its_challenges_stands_for_one_of_ours() {
    let replacements = ["lorelei", "blaine", "joserra", "jorge", "miku", "sans"].map(migrations::replacement_challenge);
    assert!(replacements.into_iter().eq(challenges().iter().map(|one| Some(one.id.as_str()))));
}

#[test]
fn its_names_are_understood_in_team_text_alone_and_never_suggested() {
    for species in &migrations::earlier_catalogue().species {
        assert!(
            species.name.spellings().all(|name| team_text_species(name) == Ok(species) && species_named(name).is_err())
        );
        let slip = format!("{}x", species.name);
        assert!(!refusal(team_text_species(&slip)).contains(&format!("“{}”", species.name)));
    }
    for known in &migrations::earlier_catalogue().moves {
        assert!(known.name.spellings().all(|name| team_text_move(name) == Ok(known)));
    }
}
