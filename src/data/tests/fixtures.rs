//! One file of each format and version, as it was written. These files never change: a new version adds one.

use super::{super::progress::Tally, *};
use crate::{
    ai::Reason,
    rules::{
        Ending, FaultKind,
        classic::Bag,
        free_fight::{Order, RuleSet},
    },
};

pub(super) const REPLAY: &str = include_str!("../../../tests/fixtures/replay-v1.json");
pub(super) const SAVE: &str = include_str!("../../../tests/fixtures/save-v1.json");
pub(super) const FREE_FIGHT_TEAM: &str = include_str!("../../../tests/fixtures/team-free-fight-v1.json");
pub(super) const CLASSIC_TEAM: &str = include_str!("../../../tests/fixtures/team-classic-v1.json");
pub(super) const SETTINGS: &str = include_str!("../../../tests/fixtures/settings-v1.json");
pub(super) const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-v1.json");
pub(super) const ALL: [&str; 6] = [REPLAY, SAVE, FREE_FIGHT_TEAM, CLASSIC_TEAM, SETTINGS, PROGRESS];

/// Nothing in the file was dropped on the way in, if all of it comes out again.
#[track_caller]
fn assert_whole(written: &str, fixture: &str) {
    assert_holds(&serde_json::from_str(written).unwrap(), &serde_json::from_str(fixture).unwrap());
}

#[test]
fn a_version_1_replay_opens() {
    let Ok(AnyRecord::FreeFight(record)) = parse_replay(REPLAY) else { panic!("unreadable") };
    assert_eq!(record.to_value(), in_version_2(REPLAY));
    assert_eq!((record.setup.rules, record.seed), (RuleSet::CHAMPIONSHIP, u64::MAX));
    assert_eq!(record.rows[0].notes[1].reason, Some(Reason::Searched { win_chance: 61, choice: None }));
    assert_eq!(record.rows[0].notes[1].odds.unwrap().of(Order::Defend), 25);
    assert_eq!(record.battle_at(usize::MAX).state.corners.map(|corner| corner.hp), [620, 560]);
    assert_eq!(record.ending(), Some(Ending::Forfeit(Side::A)));
    assert_eq!(record.forfeit.unwrap().fault.kind, FaultKind::TimedOut);
}

#[test]
fn a_version_1_save_opens_and_its_dice_fall_the_same() {
    let Ok(AnyRecord::Classic(record)) = parse_replay(SAVE) else { panic!("unreadable") };
    assert_holds(&record.to_value(), &in_version_2(SAVE));
    assert_eq!((record.challenge.as_deref(), record.setup.rules[1]), (Some("wasted-kits"), Bag([3, 3])));
    let squads = record.battle_at(usize::MAX).state.squads;
    assert_eq!(squads.map(|squad| squad.team.map(|fighter| fighter.hp)), [[0, 0, 108, 0, 0, 0], [0, 0, 79, 0, 0, 0]]);
    assert_eq!(record.seats, Some([Seat::Person, Seat::Ai(crate::ai::Ai::Simple)]));
    assert_eq!(record.resume, Some(Resume { series: Some([1, 0]), dealt: [false, true], ..Resume::default() }));
}

#[test]
fn version_1_teams_open() {
    let team = on_disk(FREE_FIGHT_TEAM, SavedTeam::<FreeFight>::load).unwrap();
    assert_whole(&team.to_json(), FREE_FIGHT_TEAM);
    assert_eq!((team.members[1].name.get(Lang::Fr), team.members[1].hp), ("Spectrum", 135));

    let team = on_disk(CLASSIC_TEAM, SavedTeam::<Classic>::load).unwrap();
    assert_whole(&team.to_json(), CLASSIC_TEAM);
    assert_eq!((team.name.as_str(), team.members[0].stats.others[4]), ("Fast Milotic", 130));
    assert_eq!(parse_team::<Classic>(CLASSIC_TEAM, &[]).unwrap().members, team.members);
}

#[test]
fn version_1_settings_open() {
    let settings = on_disk(SETTINGS, Settings::load).unwrap();
    assert_whole(&settings.to_json(), SETTINGS);
    assert_eq!((settings.lang, settings.music, settings.effects), (Some(Lang::Fr), 10, 35));
    assert_eq!(settings.keys["pause"], "KeyP");
}

#[test]
fn version_1_progress_opens() {
    let progress = on_disk(PROGRESS, Progress::load).unwrap();
    assert_whole(&progress.to_json(), PROGRESS);
    assert_eq!(progress.records["free-fight/master"], Tally { wins: 1, draws: 2, losses: 3 });
    assert!(progress.badges.contains("lorelei"));
}
