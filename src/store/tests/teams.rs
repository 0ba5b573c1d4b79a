//! Saved teams.

use super::*;
use crate::{data::read_team, rules::FreeFight};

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
